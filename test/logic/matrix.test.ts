import { expect, test } from 'vitest';
import { createMatrix, findUniformLines, formatMatrix, matrixOdds } from '../../source/logic/index.js';
import { describeLines, lineAt } from '../../source/logic/matrix/lines.js';
import { describeChance } from '../../source/logic/matrix/odds.js';
import { parseMatrix } from '../../source/logic/matrix/parse-matrix.js';
import { nextStep, previousStep, readsOf } from '../../source/logic/matrix/walk.js';
import { rowsOf, upTo } from '../support/grids.js';

const sentences = (matrix) => describeLines(findUniformLines(matrix)).map(({ text }) => text);

test("the exercise's example", () => {
  expect(formatMatrix('AZZZAAAAAZAAZZZZ')).toBe('AZZZ\nAAAA\nAZAA\nZZZZ');
  expect(sentences('AZZZAAAAAZAAZZZZ')).toEqual([
    'All As on row 2',
    'All Zs on row 4',
    'No same letters on a column',
    'No same letters on a diagonal',
  ]);
});

test('the other sentences', () => {
  expect(sentences('ZAAZ')).toEqual([
    'No same letters on a row',
    'No same letters on a column',
    'All Zs on the main diagonal',
    'All As on the anti-diagonal',
  ]);
  expect(sentences('AZAZAAAZA')).toContain('All As on column 3');
});

function plainLines(matrix) {
  const rows = rowsOf([...matrix]);
  const lines = {
    row: rows,
    column: rows.map((_, column) => rows.map((row) => row[column])),
    diagonal: [rows.map((row, at) => row[at]), rows.map((row, at) => row.at(-1 - at))],
  };
  return Object.entries(lines).flatMap(([kind, all]) =>
    all.flatMap((line, at) => (new Set(line).size === 1 ? [{ kind, index: at + 1, letter: line[0] }] : [])),
  );
}

test.each([1, 2, 3, 4])('the findings and the odds agree with brute force on every matrix of size %d', (size) => {
  const all = 2 ** (size * size);
  const shares = { row: 0, column: 0, diagonal: 0 };
  for (const bits of upTo(all)) {
    const matrix = bits
      .toString(2)
      .padStart(size * size, '0')
      .replaceAll('0', 'A')
      .replaceAll('1', 'Z');
    const expected = plainLines(matrix);
    if (JSON.stringify(findUniformLines(matrix)) !== JSON.stringify(expected)) expect.fail(matrix);
    for (const kind of new Set(expected.map(({ kind }) => kind))) shares[kind] += 1 / all;
  }
  expect(matrixOdds(size)).toEqual(shares);
});

test('the odds at size 5 are the known counts', () => {
  expect(matrixOdds(5)).toEqual({
    row: 9_254_432 / 2 ** 25,
    column: 9_254_432 / 2 ** 25,
    diagonal: 4_063_232 / 2 ** 25,
  });
});

test('odds read well at every size', () => {
  expect([1, 4, 12, 20].map((size) => describeChance(matrixOdds(size).row))).toEqual([
    '100%',
    '41.4%',
    '0.584%',
    '0.00381%',
  ]);
  for (const size of upTo(1000)) {
    for (const chance of Object.values(matrixOdds(size + 1)))
      expect(describeChance(chance)).toMatch(/^(?!0%)[\d.]+( × 10\^-\d+)?%$/);
  }
});

test('sizes run from 1 to 1,000', () => {
  expect(createMatrix(1000)).toMatch(/^[AZ]{1000000}$/);
  for (const size of [0, 2.5, 1001]) expect(() => createMatrix(size)).toThrow('from 1 to 1,000');
  for (const matrix of ['', 'AZA', 'AZAB']) expect(() => findUniformLines(matrix)).toThrow(RangeError);
});

test("the walk reads the exercise's example up to each first difference, and can be taken back", () => {
  const matrix = 'AZZZAAAAAZAAZZZZ';
  const steps = [];
  for (let step = { line: 0, read: 0 }; step; step = nextStep(matrix, step)) steps.push(step);
  const indices = steps.map(({ line, read }) => `${read ? ' ' : '/'}${readsOf(matrix, lineAt(line, 4))[read]}`);
  expect(indices.join('')).toBe('/0 1/4 5 6 7/8 9/12 13 14 15/0 4 8 12/1 5/2 6/3 7/0 5 10 15/3 6');
  expect(steps.map((step) => previousStep(matrix, step))).toEqual([undefined, ...steps.slice(0, -1)]);
});

test.each([
  'az/za',
  'A Z\r\nZ A\r\n',
  'AZZA',
  'az za',
  'ＡＺ\nＺＡ',
  '"A";"Z"\n;\n"Z";"A"\n',
  "[['A', 'Z'], ['Z', 'A']]",
  '2\nAZ\nZA',
  'My matrix\n\n01\n10',
  'Enter the size for the matrix: 2\nAZ\nZA\n\nNo same letters on a row\nAll As on the main diagonal\n',
])('%j is a matrix', (text) => {
  expect(parseMatrix(text)).toBe('AZZA');
});

test.each([
  ['AZA/AZ/AZA', 'row 2 has 2 letters'],
  ['AZ/AB', 'row 2 has "B"'],
  ['AZZA\nAZZA\nAZZA\nAZBB', 'row 4 has "B"'],
  ['Some words', 'row 1 has "S"'],
  ['AZA/AZA', 'row 1 has 3 letters'],
  ['', 'no letters'],
])('%j is refused', (text, cause) => {
  expect(() => parseMatrix(text)).toThrow(cause);
});
