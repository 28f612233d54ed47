import lz from 'lz-string';
import { expect, test } from 'vitest';
import { convert, solve } from '../../../source/logic/index.js';
import { createRandom } from '../../../source/logic/random.js';
import { codeOf } from '../../../source/logic/sudoku/codes/write-code.js';
import { readGrids } from '../../../source/logic/sudoku/formats/read.js';
import { withVariants } from '../../../source/logic/sudoku/rules/variants.js';
import { cellsOf, lineOf, PUZZLE, rowsOf, SOLUTION, upTo } from '../../support/grids.js';
import { generated, gridFrom, oddRules, VARIANTS } from '../../support/variants.js';

const link = (json) => `https://www.f-puzzles.com/?load=${lz.compressToBase64(JSON.stringify(json))}`;
const EMPTY = { size: 4, grid: rowsOf(upTo(16).map(() => ({}))) };
const cagesOf = ({ rules }) => rules.clues.filter(({ kind }) => kind === 'cage');
const KILLER = generated(['killer'], { level: 'medium' });

const forumLine = (grid) =>
  `3x3::k:${upTo(81)
    .map((cell) =>
      cagesOf(grid)
        .map(({ cells, value }, label) => (cells.includes(cell) ? `${256 * value + label}:` : ''))
        .join(''),
    )
    .join('')}`;

test('any rules come back the same from a link, and from a Solo ID where one can hold them', () => {
  for (const seed of upTo(60)) {
    const { rules, solution, random } = oddRules(seed, [4, 6, 9][seed % 3]);
    const grid = { size: rules.size, rules, cells: solution.map((digit) => (random(3) ? 0 : digit)) };
    for (const form of ['line', 'fpuzzles', 'sudokupad']) expect(gridFrom(convert(codeOf(grid), form))).toEqual(grid);
  }
  const grids = [['diagonal'], ['jigsaw'], ['killer'], ['jigsaw', 'killer']].map((mix) => generated(mix, { size: 6 }));
  for (const grid of [...grids, { ...grids[3], rules: withVariants(grids[3].rules, ['diagonal']) }]) {
    expect([codeOf(grid), gridFrom(codeOf(grid))]).toEqual([expect.stringMatching(/^(2x3|6j)x?k?:/), grid]);
  }
});

test('f-puzzles JSON, worked by hand, is read with each of its rules', () => {
  const grid = EMPTY.grid.with(0, [{ value: 3, given: true }, { value: 1 }, {}, {}]);
  const json = {
    size: 4,
    grid,
    title: 'T',
    'diagonal+': true,
    antiknight: false,
    thermometer: [],
    killercage: [{ cells: ['R2C1', 'R1C1'], value: '7' }, { cells: ['R4C4', 'R3C2'] }],
  };
  for (const text of [JSON.stringify(json, null, 1), link(json)]) {
    const { cells, rules } = gridFrom(text);
    expect([lineOf(cells), rules.clues]).toEqual([
      '3...............',
      [
        { kind: 'diagonal-up', cells: [] },
        { kind: 'cage', cells: [0, 4], value: 7 },
        { kind: 'cage', cells: [9, 15] },
      ],
    ]);
  }
});

test("the forums' line, SudokuWiki's links and a map of regions are read", () => {
  expect(gridFrom(forumLine(KILLER))).toEqual(KILLER);
  const jigsaw = generated(['jigsaw']);
  const [digits, map] = [jigsaw.cells.join(''), jigsaw.rules.regions.map((region) => region + 1).join('')];
  const asRows = (line) => line.match(/.{9}/g).join('\n');
  for (const text of [
    `https://www.sudokuwiki.org/jigsaw.aspx?bd=${digits}&jigmap=${map}`,
    `${digits} ${map}`,
    `${asRows(digits)}\n\n${asRows(map)}`,
  ])
    expect(
      [...readGrids([text])].map(({ grid }) => grid),
      text,
    ).toEqual([jigsaw]);
  const diagonal = generated(['diagonal']);
  expect(gridFrom(`https://www.sudokuwiki.org/sudokux.aspx?bd=${diagonal.cells.join('')}`)).toEqual(diagonal);
});

test.each([
  [link({ ...EMPTY, teleporter: [1] }), 'its field "teleporter"'],
  [link({ ...EMPTY, killercage: [{ cells: ['R2C2', 'R2C3'], value: '2' }] }), 'the cage at r2c2 cannot make 2'],
  [link({ ...EMPTY, killercage: [{ cells: ['R5C1'], value: '2' }] }), 'one cage has "R5C1", which is no cell'],
  [link({ ...EMPTY, grid: EMPTY.grid.with(3, [{}, {}, {}, { region: 0 }]) }), 'the region at r1c1 has 5 cells'],
  [link({ ...EMPTY, ruleset: 'Odd \x1b[2Jdigits glow.' }), /its text, "Odd [^\x1b]+digits glow\."/],
  [link({ ...EMPTY, title: 'a'.repeat(300_000) }), 'unpacks to more than 200,000'],
  [link(EMPTY).slice(0, -9), 'cut short'],
  ['https://sudokupad.app/abc123', 'add --fetch'],
  ['https://example.org/puzzle?id=7', 'link'],
  [forumLine(KILLER).slice(0, -3), 'cut short'],
])('code %# cannot be read whole, and is refused by its cause', (code, cause) => {
  expect(() => solve(code)).toThrow(cause);
});

test.each(['grid', 'csv', 'json', 'sdk', 'pencil', 'java', 'rows'])('the form %s refuses to drop a rule', (form) => {
  expect(() => convert(codeOf(KILLER), form)).toThrow('cannot hold the rules of this killer sudoku');
});

test('Solo refuses what it cannot hold, and holds a classic puzzle', () => {
  expect(() => convert(codeOf(generated(['anti-king'])), 'solo')).toThrow('the anti-king rule');
  expect(gridFrom(convert(PUZZLE, 'solo')).cells).toEqual(cellsOf(PUZZLE));
});

test('no Solo ID is written for cages that overlap', () => {
  const rows = upTo(4).map((row) => ({ cells: upTo(4).map((column) => `R${row + 1}C${column + 1}`), value: '10' }));
  expect(convert(link({ ...EMPTY, killercage: rows }), 'line')).toMatch(/^2x2k:/);
  const overlapping = link({ ...EMPTY, killercage: [...rows, { cells: ['R1C1', 'R2C1'], value: '3' }] });
  expect(() => convert(overlapping, 'solo')).toThrow('cannot hold cages that overlap');
  expect(gridFrom(convert(overlapping, 'line'))).toEqual(gridFrom(overlapping));
});

const CODES = VARIANTS.map((variant) => generated([variant]))
  .flatMap((grid) => [codeOf(grid), convert(codeOf(grid), 'sudokupad')])
  .concat(forumLine(KILLER));

test('a code that is cut anywhere is refused, or is the whole puzzle still', () => {
  for (const code of CODES) {
    const whole = gridFrom(code);
    for (let length = code.length - 1; length > 0; length -= length > code.length - 12 ? 1 : 7) {
      const grids = [...readGrids([code.slice(0, length)])].flatMap(({ grid }) => grid ?? []);
      // Nothing can show that the last sum of a Solo ID has lost a figure.
      const isLastSum = /^3x3k.*\d$/.test(code) && length === code.length - 1;
      if (grids.length > 0 && !isLastSum) expect(grids, code.slice(0, length)).toEqual([whole]);
    }
  }
});

test('a damaged code gets one answer, keeps its rules or is refused, and never crashes', () => {
  const random = createRandom('fuzz');
  const SIGNS = '0123456789abkxjz_,:#=&%+/AZ';
  for (const round of upTo(2600)) {
    const code = CODES[round % CODES.length];
    // Another letter in an ID's head makes another sound ID.
    const at = 5 + random(code.length - 5);
    const damaged =
      code.slice(0, at) + SIGNS[random(SIGNS.length)].repeat([0, 1, 1, 30][random(4)]) + code.slice(at + random(3));
    const readings = [...readGrids([damaged])];
    expect(readings.length, damaged).toBe(1);
    if (readings[0].grid) expect(codeOf(readings[0].grid), damaged).toMatch(/:/);
  }
});

test('f-puzzles JSON with any value in any field is read or refused', () => {
  const values = [
    null,
    0,
    -1,
    1e9,
    1.5,
    '',
    'x',
    true,
    [],
    [null],
    [[]],
    {},
    { cells: 3 },
    [{ cells: [null] }],
    [{ cells: ['R1C1'], value: {} }],
  ];
  const cellFields = ['value', 'region', 'givenPencilMarks', 'c'];
  for (const value of values) {
    const puzzles = [
      ...['size', 'grid', 'killercage', 'extraregion', 'cage', 'antiking', 'ruleset'].map((field) => ({
        ...EMPTY,
        [field]: value,
      })),
      ...cellFields.map((field) => ({
        ...EMPTY,
        grid: EMPTY.grid.with(1, [{ given: true, [field]: value }, {}, {}, {}]),
      })),
    ];
    for (const puzzle of puzzles) expect([...readGrids([link(puzzle)])].length).toBe(1);
  }
});

test.each(['\t', ';', ' '])('a code that is refused is not answered by the solution beside it (%j)', (between) => {
  const thermo = link({ ...EMPTY, thermometer: [{ lines: [['R1C1', 'R1C3']] }] });
  for (const code of [thermo, '3x3x:b2d9c7a3c4_1a6_8g1e5_6b3_7_9b2_4e7g3_8a1_3c']) {
    const readings = [...readGrids([`${code}${between}${SOLUTION}\n`.repeat(2)])];
    expect(readings.map(({ error }) => error)).toEqual(
      [1, 2].map((line) => expect.stringMatching(`^line ${line}: .*(thermometer|Solo ID)`)),
    );
  }
});
