import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate } from '../../../source/logic/index.js';
import { readGrids } from '../../../source/logic/sudoku/formats/read.js';
import { PUZZLE, SOLUTION, upTo } from '../../support/grids.js';
import { banded, CSV, read, rows, shown, text } from './read-samples.js';

const UNCLEAR = expect.stringMatching(/^line \d+ starts a grid with a line that could be a row, or a spacer or header/);
const SPACER = ',,,,,,,,';

const sizeOf = (line) => Math.sqrt(line.length);
const emptied = (line, row) =>
  [...line].map((cell, at) => (Math.floor(at / sizeOf(line)) === row ? '.' : cell)).join('');
const csv = (line) => rows(line, ',', '');
const readSlashed = (content) => read(text(content.split('/')));

/** Grids of one size, many with an empty row. */
function gridsOf(size) {
  const made = upTo(12).map((seed) => generate({ size, seed }));
  const line = fc.constantFrom(...made.flatMap(({ puzzle, solution }) => [puzzle, puzzle, solution]));
  const grid = fc.tuple(line, fc.nat(size * 2)).map(([each, row]) => emptied(each, row));
  return fc.array(grid, { minLength: 1, maxLength: 5 });
}

const LAYOUT = fc.record({
  style: fc.constantFrom([',', ''], ['\t', ''], [',', '-'], [' ', '*'], ['', '-']),
  headers: fc.constantFrom('none', 'first', 'each'),
  spacers: fc.nat(2),
  opens: fc.boolean(),
  closes: fc.boolean(),
});

function write(lines, { style: [between, blank], headers, spacers, opens, closes }) {
  const columns = upTo(sizeOf(lines[0]));
  const header = columns.map((column) => column + 1).join(between);
  const gap = upTo(spacers).map(() => columns.map(() => blank).join(between));
  const grids = lines.flatMap((line, at) => [
    ...(at > 0 || opens ? gap : []),
    ...(headers === 'each' || (headers === 'first' && at === 0) ? [header] : []),
    ...rows(line, between, blank),
  ]);
  return text(grids, closes ? gap : []);
}

test.each([
  [4, 0.9],
  [6, 0.98],
  [9, 0.99],
])('among headers and spacers, each grid of size %d is read rightly or reported in its place', (size, leastRead) => {
  const outcomes = [];
  fc.assert(
    fc.property(gridsOf(size), LAYOUT, (lines, layout) => {
      const content = write(lines, layout);
      const found = read(content);
      outcomes.push(...lines.map((line, at) => found[at] === line));
      expect(found, content).toEqual(lines.map((line, at) => (found[at] === line ? line : UNCLEAR)));
    }),
    { numRuns: 500, seed: 1 },
  );
  // Refusing everything would pass the property.
  expect(outcomes.filter(Boolean).length / outcomes.length).toBeGreaterThan(leastRead);
});

test('spacers that recur are not taken for rows, nor rows of blanks for spacers', () => {
  expect(readSlashed('****/4*12/21*3/****/****/3*41/****/****/24*3/****')[1]).toBe('3.41........24.3');
  // Four grids and their spacers have the rows for five.
  const sparse = ['1..........2....', '....2......3....', '.4..........3...', '......1..2......'];
  const layout = { style: [',', ''], headers: 'none', spacers: 1, closes: true };
  expect(read(write(sparse, layout))).toEqual(sparse);
});

test('a first row that counts up is a header where only that gives a sound grid', () => {
  expect(readSlashed('1234/3--4/4---/---1/----')).toEqual(['3..44......1....']);
  expect(readSlashed('1234/3412/2341/4123/----')).toEqual(['1234341223414123']);
});

test('a first row of 123456789 is not dropped to make room for a doubled line', () => {
  const lines = [0, 3, 6, 1, 4, 7, 2, 5, 8].map((shift) => '123456789123456789'.slice(shift, shift + 9));
  for (const at of upTo(9).slice(1)) expect(read(text(lines.toSpliced(at, 0, lines[at])))).toEqual([UNCLEAR]);
});

test('where two readings are as good, the grid is reported', () => {
  expect(readSlashed('1234/3--2/4---/---1/----')).toEqual([UNCLEAR]);
  expect(readSlashed('----/1---/--2-/-3--/----')).toEqual([UNCLEAR]);
});

test('wrong grids are not cut into more grids that happen to be sound', () => {
  const lines = ['4321213434121223', '2312213432411423', '43122134...23421', '431.2......1.42.'];
  expect(read(write(lines, { style: [' ', '*'], spacers: 1, opens: true, closes: true }))).toEqual(lines);
});

test('a row that counts up is passed over between grids only below a first header', () => {
  const spoilt = text(CSV, '1,2,3,4,5,6,7,8,9', CSV, SPACER, CSV);
  expect(read(spoilt)).toEqual([expect.stringContaining('19 rows'), PUZZLE]);
  expect(read(text(csv(emptied(PUZZLE, 4)), '1,2,3,4,5,6,7,8,9', CSV))).toEqual([expect.stringContaining('19 rows')]);
});

test('the end of one wrong grid, a header and the start of the next are no grid', () => {
  const lines = [emptied(`22${PUZZLE.slice(2)}`, 4), emptied(`55${PUZZLE.slice(2)}`, 4)];
  expect(read(write(lines, { style: [',', ''], headers: 'each', spacers: 0 }))).toEqual(lines);
});

test('an empty last row above the next header is not taken for a spacer in silence', () => {
  const lines = ['....4.1221.3....', '.13....41....42.'];
  expect(read(write(lines, { style: [',', '-'], headers: 'each', spacers: 0 }))).toEqual([UNCLEAR, lines[1]]);
});

test('spacers of any height part whole grids, and those with an empty row between them', () => {
  const middle = emptied(PUZZLE, 4);
  const content = text(CSV, SPACER, csv(middle), SPACER, SPACER, SPACER, csv(SOLUTION), SPACER, SPACER, CSV);
  expect(read(content)).toEqual([PUZZLE, middle, SOLUTION, PUZZLE]);
});

test('between spacers, a grid that has lost or gained a row is reported in its place', () => {
  for (const row of upTo(9))
    for (const spoilt of [CSV.toSpliced(row, 1), CSV.toSpliced(row, 0, CSV[row])])
      for (const at of upTo(3)) {
        const grids = [CSV, CSV, CSV].with(at, spoilt);
        expect(
          read(
            text(
              grids.flatMap((grid) => [...grid, SPACER]),
              CSV,
            ),
          ),
        ).toEqual(
          [PUZZLE, PUZZLE, PUZZLE, PUZZLE].with(at, expect.stringContaining(`a grid of ${spoilt.length} rows`)),
        );
      }
});

test('a spacer does not make up for a lost row', () => {
  const short = csv(SOLUTION).toSpliced(4, 1);
  expect(read(text(short, SPACER, SPACER))).toEqual([UNCLEAR]);
});

test('uneven spacers that happen to fill whole grids give none that was not written', () => {
  const lines = upTo(3).map((seed) => emptied(generate({ seed }).puzzle, 4));
  const spacers = (count) => upTo(count).map(() => SPACER);
  for (const heights of [
    [4, 5, 0],
    [9, 0, 0],
    [5, 4, 9],
  ]) {
    const content = text(lines.flatMap((line, at) => [...csv(line), ...spacers(heights[at])]));
    for (const found of read(content)) expect([...lines, UNCLEAR]).toContainEqual(found);
  }
});

test('rules that look like blanks part the bands of grids with empty rows', () => {
  const lines = [emptied(PUZZLE, 7), emptied(PUZZLE, 0), emptied(PUZZLE, 3)];
  const rule = '---------';
  expect(read(text(lines.flatMap((line) => [rule, ...banded(rows(line, '', '-'), rule)])))).toEqual(lines);
  expect(read(text(rows(lines[0], '', '-').flatMap((row) => [row, rule])))).toEqual([lines[0]]);
});

test('stacked grids may have row labels or a margin', () => {
  const lines = [emptied(PUZZLE, 0), emptied(PUZZLE, 8), PUZZLE];
  const labelled = (line) => csv(line).map((row, at) => `${at + 1},${row}`);
  const indented = (line) => csv(line).map((row) => `,${row}`);
  expect(read(text(lines.flatMap(labelled)))).toEqual(lines);
  for (const writeRows of [labelled, indented])
    expect(read(text(lines.flatMap((line) => [...writeRows(line), `,${SPACER}`])))).toEqual(lines);
});

test.each(['first', 'each'])('a batch too long to hold keeps its layout, with a header on %s', (headers) => {
  const lines = upTo(900).map((at) => emptied(PUZZLE, at % 20));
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
