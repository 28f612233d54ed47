import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate, solve } from '../../../source/logic/index.js';
import { readGrids } from '../../../source/logic/sudoku/formats/read.js';
import { bruteForce, cellsOf, PUZZLE, SOLUTION, upTo } from '../../support/grids.js';
import { banded, CSV, FORMS, read, rows, shown, text } from './read-samples.js';

const SPACER = ',,,,,,,,';
const HEADER = '1,2,3,4,5,6,7,8,9';
const doubted = (line) => expect.stringMatching(new RegExp(`^line ${line} may be .* --all-rows$`));
const isGrid = (found) => !found.startsWith('line ');

const sizeOf = (line) => Math.sqrt(line.length);
const emptied = (line, row) =>
  [...line].map((cell, at) => (Math.floor(at / sizeOf(line)) === row ? '.' : cell)).join('');
const csv = (line) => rows(line, ',', '');
const readSlashed = (content, options) => read(text(content.split('/')), options);

/** The share of 4×4s that can be read turns on how many have a row that counts up, so these are fixed. */
const SMALL = `.2.1.3....4.3.1. 3.21........21.3 21...4....3...24 ...224....133... ..41.1....3.34.. ...23.4..1.32...
  2...1.2..1.2...4 2...34....31...4 ..13...42...14.. ..32.2....4.41.. 24....4..1....13 .2....3221....2.`.split(/\s+/);

/** Puzzles with one solution, and full grids. Some have an empty row. */
function gridsOf(size) {
  const made = upTo(12).map((seed) =>
    size === 4 ? solve(SMALL[seed]) : generate({ size, seed, difficulty: size === 9 ? 'medium' : 'easy' }),
  );
  const lines = made.flatMap(({ puzzle, solution }, at) => [puzzle, puzzle, solution, emptied(solution, at % size)]);
  return fc.array(fc.constantFrom(...lines), { minLength: 1, maxLength: 5 });
}

const LAYOUT = fc.record({
  style: fc.constantFrom([',', ''], ['\t', ''], [',', '-'], [' ', '*'], ['', '-']),
  headers: fc.constantFrom('none', 'first', 'each'),
  spacers: fc.nat(2),
  opens: fc.boolean(),
  closes: fc.boolean(),
});

function write(lines, { style: [between, blank], headers, spacers, opens, closes }, spoil = (own) => own) {
  const columns = upTo(sizeOf(lines[0]));
  const header = columns.map((column) => column + 1).join(between);
  const gap = upTo(spacers).map(() => columns.map(() => blank).join(between));
  const grids = lines.flatMap((line, at) => [
    ...(at > 0 || opens ? gap : []),
    ...(headers === 'each' || (headers === 'first' && at === 0) ? [header] : []),
    ...spoil(rows(line, between, blank), at),
  ]);
  return text(grids, closes ? gap : []);
}

test.each([
  [4, 0.75],
  [6, 0.85],
  [9, 0.9],
])(
  'among headers and spacers, a grid of size %d is read rightly or reported, and none is made up',
  (size, leastRead) => {
    const outcomes = [];
    fc.assert(
      fc.property(gridsOf(size), LAYOUT, (lines, layout) => {
        const content = write(lines, layout);
        const found = read(content);
        outcomes.push(...lines.map((line, at) => found[at] === line));
        // Three rows of a 4×4 and an empty one have one solution whichever way they are cut.
        if (size > 4 && found.every(isGrid)) expect(found, content).toEqual(lines);
        if (size > 4) for (const grid of found.filter(isGrid)) expect(lines, content).toContain(grid);
      }),
      { numRuns: 250, seed: 1 },
    );
    // Refusing everything would pass the property.
    expect(outcomes.filter(Boolean).length / outcomes.length).toBeGreaterThan(leastRead);
  },
);

test('a header or a spacer takes the place of a lost row only where the grid then proves itself', () => {
  const puzzles = upTo(12).map((seed) => generate({ seed, difficulty: 'medium' }).puzzle);
  const parted = LAYOUT.filter(({ spacers, headers }) => spacers > 0 || headers === 'each');
  fc.assert(
    fc.property(
      fc.shuffledSubarray(puzzles, { minLength: 3, maxLength: 3 }),
      parted,
      fc.nat(2),
      fc.nat(8),
      (lines, layout, which, row) => {
        const content = write(lines, layout, (own, at) => (at === which ? own.toSpliced(row, 1) : own));
        const found = read(content);
        expect(found.toSpliced(which, 1), content).toEqual(lines.toSpliced(which, 1));
        if (isGrid(found[which])) expect(bruteForce(cellsOf(found[which])), content).toHaveLength(1);
      },
    ),
    { numRuns: 150, seed: 1 },
  );
});

test('a line that fails its proof is named, and --all-rows settles it', () => {
  expect(read(text(HEADER, CSV.slice(1)))).toEqual([doubted(1)]);
  expect(read(text(CSV.toSpliced(4, 1), SPACER, '', CSV))).toEqual([doubted(9), PUZZLE]);
  expect(readSlashed('1---/----/--2-/-3--')).toEqual([doubted(2)]);
  expect(readSlashed('1---/----/--2-/-3--', { allRows: true })).toEqual(['1.........2..3..']);
  expect(read(text(HEADER, CSV.slice(1)), { allRows: true })).toEqual([`123456789${PUZZLE.slice(9)}`]);
});

test('a line that counts up is a row where the grid is full or can be solved, and a header above a whole grid', () => {
  expect(readSlashed('1234/1234/1234/1234')).toEqual(['1234123412341234']);
  expect(readSlashed('1234/3.../..../...1')).toEqual(['12343..........1']);
  expect(read(text(HEADER, CSV, HEADER, CSV))).toEqual([PUZZLE, PUZZLE]);
});

test('wrong grids are not cut into more grids that happen to be sound', () => {
  const lines = ['4321213434121223', '2312213432411423', '43122134...23421', '431.2......1.42.'];
  expect(read(write(lines, { style: [' ', '*'], spacers: 1, opens: true, closes: true }))).toEqual(lines);
});

test('the end of one wrong grid, a header and the start of the next are no grid', () => {
  const lines = [emptied(`22${PUZZLE.slice(2)}`, 4), emptied(`55${PUZZLE.slice(2)}`, 4)];
  expect(read(write(lines, { style: [',', ''], headers: 'each', spacers: 0 }))).toEqual(lines);
});

test('spacers of any height part whole grids, and those with an empty row within a band', () => {
  const middle = emptied(PUZZLE, 4);
  const content = text(CSV, SPACER, csv(middle), SPACER, SPACER, SPACER, csv(SOLUTION), SPACER, SPACER, CSV);
  expect(read(content)).toEqual([PUZZLE, middle, SOLUTION, PUZZLE]);
});

test('an empty line or row anywhere in a grid changes nothing', () => {
  for (const row of upTo(8))
    for (const empty of ['', '  ', SPACER]) {
      const grid = rows(PUZZLE, ',', '0').toSpliced(row + 1, 0, empty);
      expect(read(text(grid)), text(grid)).toEqual([PUZZLE]);
    }
  for (const name of ['rules of dashes', 'markdown', 'spaces in a frame', 'csv with a numbered header']) {
    const lines = FORMS[name].split('\n');
    for (const at of upTo(lines.length)) expect(read(text(lines.toSpliced(at, 0, ''))), name).toEqual([PUZZLE]);
  }
});

test('between spacers, a grid that has gained a row is reported in its place', () => {
  for (const row of upTo(9))
    for (const at of upTo(3)) {
      const grids = [CSV, CSV, CSV].with(at, CSV.toSpliced(row, 0, CSV[row]));
      expect(read(text(grids.flatMap((grid) => [...grid, SPACER])))).toEqual(
        [PUZZLE, PUZZLE, PUZZLE].with(at, expect.stringContaining('10 rows')),
      );
    }
});

test('rules that look like blanks part the bands of a grid, or all its rows', () => {
  const rule = '---------';
  const lines = rows(PUZZLE, '', '-');
  expect(read(text(rule, banded(lines, rule), rule, banded(lines, rule)))).toEqual([PUZZLE, PUZZLE]);
  expect(read(text(lines.flatMap((row) => [row, rule])))).toEqual([PUZZLE]);
});

test('stacked grids may have row labels or a margin', () => {
  const lines = [emptied(SOLUTION, 0), emptied(PUZZLE, 4), PUZZLE];
  const labelled = (line) => csv(line).map((row, at) => `${at + 1},${row}`);
  const indented = (line) => csv(line).map((row) => `,${row}`);
  expect(read(text(lines.flatMap(labelled)))).toEqual(lines);
  expect(read(text(lines.flatMap(indented)))).toEqual(lines);
  expect(read(text(lines.flatMap((line) => [...labelled(line), `,${SPACER}`])))).toEqual(lines);
});

test('among spacers, a grid whose first or last row is empty is refused in its place, with advice that works', () => {
  for (const edge of [emptied(SOLUTION, 0), emptied(SOLUTION, 8)]) {
    const among = (blank) => text(CSV, SPACER, rows(edge, ',', blank), SPACER, CSV);
    const refusal = expect.stringMatching(/^line 1[12] starts a grid of 8 rows.*write any empty row with \. or 0$/);
    expect(read(among(''))).toEqual([PUZZLE, refusal, PUZZLE]);
    expect(read(among('0'))).toEqual([PUZZLE, edge, PUZZLE]);
  }
});

test('--all-rows is advised only where it reads the grid, and never when it was given', () => {
  const open = upTo(12).map((seed) => emptied(generate({ seed }).puzzle, seed % 9));
  let advised = 0;
  fc.assert(
    fc.property(fc.shuffledSubarray(open, { minLength: 1, maxLength: 2 }), LAYOUT, (lines, layout) => {
      const content = write(lines, layout);
      const withFlag = read(content, { allRows: true });
      expect(withFlag.join()).not.toContain('--all-rows');
      for (const [at, { error = '', mayBeRow = false }] of [...readGrids([content])].entries()) {
        expect(error.includes('--all-rows'), content).toBe(mayBeRow);
        if (mayBeRow && ++advised) expect(withFlag[at], content).toBe(lines[at]);
      }
    }),
    { numRuns: 200, seed: 1 },
  );
  expect(advised).toBeGreaterThan(0);
});

test.each(['first', 'each'])('a batch too long to hold keeps its layout, with a header on %s', (headers) => {
  const lines = upTo(1700).map((at) => (at % 20 === 7 ? emptied(SOLUTION, 1 + (at % 7)) : PUZZLE));
  for (const spacers of [0, 1]) expect(read(write(lines, { style: [',', ''], headers, spacers }))).toEqual(lines);
});

test('on an open pipe, a grid is answered once a spacer closes it', () => {
  function* pipe() {
    yield text(SPACER, CSV, SPACER);
    throw new Error('waited for more');
  }
  const [first] = readGrids(pipe());
  expect(shown([first])).toEqual([PUZZLE]);
});

test('a pause between lines does not make a second header into a row', () => {
  const lines = ['.2.........3....', '....2.......4...'];
  const all = lines.flatMap((line) => ['1,2,3,4', ...rows(line, ',', '0')]);
  expect(shown(readGrids([text(all.slice(0, -1)), text(all.slice(-1))]))).toEqual(lines);
});
