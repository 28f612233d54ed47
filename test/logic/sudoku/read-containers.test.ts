import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readGrids } from '../../../source/logic/sudoku/formats/read.js';
import { cellsOf, lineOf, PUZZLE, rowsOf, SOLUTION, upTo } from '../../support/grids.js';
import { rows, soloOf, text } from './read-samples.js';

const OTHER = '4.57...6212...58.....3..5..8..6...4.3..8.7..6.6...3..8..1..4.....82...9524...86.1';
const CLASHING = `22${PUZZLE.slice(2)}`;
const JIGSAW = '.9...57.46..5.3129...4..8....5...498...6.8...849...2....6..1...9138.4..22.89...4.';
const MAP = '000011222000001222111111322444444332555544433566553333566777788566777778666888888';
const mapIn = (symbols) => MAP.replace(/\d/g, (region) => symbols[region]);

/** Each label becomes the place of its first cell, so that equal regions look the same. */
const shapeOf = (labels) => [...labels].map((label, _cell, all) => all.indexOf(label)).join();
const saying = (words) => expect.stringContaining(words);
const REFUSED = expect.stringMatching(/^line \d+/);

/** Each answer as its message, or as its digits and whether the regions of `MAP` came with them. */
function answers(content, options) {
  return [...readGrids([content].flat(), options)].map(
    ({ grid, error }) => error ?? lineOf(grid.cells) + (shapeOf(grid.rules.regions) === shapeOf(MAP) ? ' jigsaw' : ''),
  );
}

/** A record as a line, as a value of JSON where that can differ, and its answer. */
const RECORDS = [
  { line: PUZZLE, answer: PUZZLE },
  { line: OTHER, value: rowsOf(cellsOf(OTHER)), answer: OTHER },
  { line: SOLUTION, value: cellsOf(SOLUTION), answer: SOLUTION },
  { line: CLASHING, answer: CLASHING },
  { line: `9${SOLUTION.slice(1)}`, answer: `9${SOLUTION.slice(1)}` },
  { line: PUZZLE.slice(1), answer: REFUSED },
  { line: PUZZLE.slice(40), value: rowsOf(cellsOf(PUZZLE)).slice(1), answer: REFUSED },
  { line: 'N/A', value: null, answer: REFUSED },
  { line: `3x3x:${soloOf(OTHER)}`, answer: OTHER },
  { line: `${JIGSAW} ${MAP}`, value: text(rows(JIGSAW, ' ', '-'), rows(MAP, ' ')), answer: `${JIGSAW} jigsaw` },
  { line: `${mapIn('ABCDEFGHI')} ${JIGSAW}`, value: { grid: JIGSAW, regions: MAP }, answer: `${JIGSAW} jigsaw` },
  { line: 'SumoCueV1=0J0=9J0', value: { grid: OTHER, cages: [{ sum: 3, cells: [0, 1] }] }, answer: REFUSED },
];

const NAMES = ['zoe', 'ingrid', 'monday', 'second puzzle', 'b7', 'al'];
const jsonOf = ({ line, value = line }) => value;
const keyed = (records, keyOf, write) =>
  records.map((record, at) => `"${keyOf(at)}": ${JSON.stringify(write(record))}`);
const CONTAINERS = {
  'a list': (records) => JSON.stringify(records.map(jsonOf)),
  'a list of objects': (records) =>
    JSON.stringify(
      records.map((each, id) => ({ id, q: jsonOf(each) })),
      null,
      1,
    ),
  'an object keyed by name': (records) => `{${keyed(records, (at) => NAMES[at], jsonOf)}}`,
  'an object keyed by falling ids': (records) =>
    `{${keyed(
      records,
      (at) => 90 - at,
      ({ line }) => line,
    )}}`,
  'a collection of keyed objects': (records) => {
    const write = (each) => ({ source: 'https://example.org/7', problem: jsonOf(each), solution: SOLUTION });
    return `{"name": "Mine", "count": 3, "data": {\n${keyed(records, (at) => `${at}_9x9`, write).join(',\n')}}}`;
  },
  'an object a line': (records) => text(records.map((each) => JSON.stringify({ puzzle: jsonOf(each) }))),
  'a list of lines': (records) => text(records.map(({ line }) => line)),
  'a table': (records) =>
    text(
      'name,puzzle',
      records.map(({ line }, at) => `${NAMES[at]},${line}`),
    ),
};

test.each(Object.keys(CONTAINERS))('in %s, any mix of records gives one answer each, in order', (kind) => {
  const mixes = fc.array(fc.constantFrom(...RECORDS), { minLength: 1, maxLength: NAMES.length });
  fc.assert(
    fc.property(mixes, (records) => {
      // With nothing like a puzzle in it, a file has no records.
      fc.pre(records.some(({ value }) => value !== null));
      const content = CONTAINERS[kind](records);
      expect(answers(content), content).toEqual(records.map(({ answer }) => answer));
    }),
    { numRuns: 80, seed: 1 },
  );
});

test.each([
  [{ puzzle: PUZZLE, current: SOLUTION, fixed: cellsOf(PUZZLE).map(Boolean).map(Number), user: null }, [PUZZLE]],
  [{ puzzles: [PUZZLE], bonus: OTHER }, [PUZZLE, OTHER]],
  [{ unsolved: PUZZLE, solved: SOLUTION }, [PUZZLE]],
  [{ id: 7, solution: SOLUTION }, [SOLUTION]],
  [[{ q: PUZZLE, teacher: null }], [PUZZLE]],
  [{ al: PUZZLE, bo: 'absent', cy: OTHER, version: '1.2' }, [PUZZLE, 'line 1 has no puzzle under "bo"', OTHER]],
  [{ classic: PUZZLE, killer: OTHER }, [PUZZLE, saying('needs its cages')]],
  [{ a: { size: 4, title: '“A”', grid: upTo(4).map(() => [{}, {}, {}, {}]) }, b: PUZZLE }, ['.'.repeat(16), PUZZLE]],
])('the records of an object are told from its other members (%#)', (value, expected) => {
  expect(answers(JSON.stringify(value))).toEqual(expected);
});

test.each(['123456789', '012345678', 'ABCDEFGHI', 'jklmnopqr'])('a map in %s stands before or after', (symbols) => {
  const map = mapIn(symbols);
  for (const [write, between] of [
    [(line) => line, ' '],
    [(line) => line, '\n'],
    [(line) => rows(line, '').join('\n'), '\n'],
    [(line) => rows(line, ' ').join('\n'), '\n\n'],
    [(line) => rows(line, ',').join('\n'), '\nRegions\n'],
  ])
    for (const pair of [
      [JIGSAW, map],
      [map, JIGSAW],
    ]) {
      const record = pair.map(write).join(between);
      const content = [write(PUZZLE), record, record, write(OTHER)].join('\n\n');
      expect(answers(content), content).toEqual([PUZZLE, `${JIGSAW} jigsaw`, `${JIGSAW} jigsaw`, OTHER]);
    }
  for (const regions of [map, rows(map, ''), rowsOf([...map])])
    expect(answers(JSON.stringify({ regions, cells: JIGSAW }))).toEqual([`${JIGSAW} jigsaw`]);
});

test('a grid and its map are one answer, though either is wrong', () => {
  const [wrong, spoilt] = [`99${JIGSAW.slice(2)}`, MAP.replace('01', '11')];
  expect(answers(text(wrong, MAP, JIGSAW, MAP))).toEqual([`${wrong} jigsaw`, `${JIGSAW} jigsaw`]);
  expect(answers(text(JIGSAW.slice(1), MAP, PUZZLE))).toEqual([saying('80 cells'), PUZZLE]);
  expect(answers(text(JIGSAW, spoilt))).toEqual([saying('the region at r1c1 has 8 cells')]);
  expect(answers(text(MAP))).toEqual([saying('a map of regions that has no grid')]);
  expect(answers(text('regions,puzzle', `${MAP},`, `,${PUZZLE}`))).toEqual([saying('line 2 has nothing'), PUZZLE]);
});

test("a jigsaw's row of dashes is proved by its own regions", () => {
  const [line, map] = ['..15.........1..5353..2.........63..', '111222131242331442533466535446555666'];
  expect(answers(text(rows(line, ' ', '-'), rows(map, ' ')))).toEqual([line]);
});

test('on an open pipe a map waits for its grid, and one that comes too late is refused', () => {
  expect(answers([text(MAP), text(JIGSAW)])).toEqual([`${JIGSAW} jigsaw`]);
  expect(answers([text(JIGSAW), text(MAP), text(PUZZLE)])).toEqual([JIGSAW, saying('came after its grid'), PUZZLE]);
});

test('a rule that JSON names in full is added, with or without --variant', () => {
  for (const [fields, variant] of [
    [{ diagonals: true }, 'diagonal'],
    [{ type: 'Sudoku X' }, 'diagonal'],
    [{ variants: ['anti_knight'], antiKing: false }, 'anti-knight'],
  ]) {
    const byFlag = [...readGrids([PUZZLE], { variant: [variant] })];
    const content = JSON.stringify({ puzzle: PUZZLE, ...fields });
    for (const options of [{}, { variant: [variant] }]) expect([...readGrids([content], options)]).toEqual(byFlag);
  }
});

const FIVE = [PUZZLE, OTHER, PUZZLE, OTHER, PUZZLE];
const SUMS = ['13 14 . . 11 .', '. 8 8 4 . .', '. . . 6 . 9', '. . 11 7 11 .', '14 . . . . .', '. . 5 . 5 .'];
const CAGES = ['1 2 2 2 3 3', '1 4 5 6 6 3', '1 4 5 7 7 8', '1 4 9 10 11 8', '12 9 9 10 11 11', '12 12 13 13 14 14'];

test.each([
  ['samurai', JSON.stringify({ mode: 'samurai', grids: { ...FIVE } })],
  ['samurai', JSON.stringify({ title: 'Samurai 12', grids: FIVE })],
  ['samurai', text('# Samurai 12', FIVE)],
  ['samurai', text('Samurai', ...FIVE.map((line) => [...rows(line, ' '), '']))],
  ['SumoCue', text(`SumoCueV1${'=0J0'.repeat(81)}`)],
  ['killer', text('13: 1,1 2,1', '4: 1,2', '9: 2,2 2,3')],
  ['killer', text('cage 1, sum 13: (1,1) (2,1)', 'cage 2, sum 4: (1,2) (1,3)')],
  ['killer', text('r1c1+r1c2=13', 'r1c3=5', 'r2c1+r2c2=4')],
  ['killer', text(rows('.'.repeat(36), ' '), '', '13 A1 A2', '4 B1 B2')],
  ['killer', text(SUMS, CAGES)],
  ['killer', JSON.stringify([{ sum: 3, cells: [0, 1] }])],
  ['"cages"', JSON.stringify({ grid: PUZZLE, cages: [{ sum: 3, cells: [0, 1] }] })],
  ['"diagonal+"', JSON.stringify({ grid: PUZZLE, 'diagonal+': true })],
  ['"constraints"', JSON.stringify({ grid: PUZZLE, constraints: [{ type: 'teleporter' }] })],
  ['"regions"', JSON.stringify({ grid: PUZZLE, regions: [upTo(3), upTo(3)] })],
  ['needs its regions', JSON.stringify({ type: 'Jigsaw', puzzle: PUZZLE })],
])('what is not read is refused once, by its cause and with no flag: %s (%#)', (cause, content) => {
  const found = answers(`${PUZZLE}\n\n${content}\n\n${OTHER}`);
  expect(found).toEqual([PUZZLE, saying(cause), OTHER]);
  expect(found[1]).not.toContain('--');
});

test('--symbols is advised only where the 0 is all that is wrong', () => {
  const fromZero = '2..0.0..0.1....2';
  expect(answers(fromZero)).toEqual([saying('--symbols 0-F')]);
  expect(answers(fromZero.replace('1', 'q'))).toEqual([saying('"q", which is neither')]);
});
