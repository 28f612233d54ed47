import fc from 'fast-check';
import { expect, test } from 'vitest';
import { convert, explain, generate, solve } from '../../../source/logic/index.js';
import { readGrids } from '../../../source/logic/sudoku/formats/read.js';
import { cellsOf, PUZZLE, rowsOf, SOLUTION, upTo } from '../../support/grids.js';
import { ROWS, read, rows, text, ZEROS } from './read-samples.js';

const MADE = upTo(8).map((seed) => generate({ seed }));
const REPORTED = expect.stringMatching(/^line \d+ /);
const asList = (puzzle) => (puzzle.length === 81 ? `"[${cellsOf(puzzle).join(', ')}]"` : puzzle);
const table = (header, write) => (records) => text(header ? [header] : [], records.map(write));
const inJson = (write) => (records) => JSON.stringify(records.map(write), null, records.length % 2);

/** How each kind of list is written, and what may stand in place of a puzzle in it. */
const FIELDS = ['', 'N/A', '.1...9.34..8', '.1..', 'missing'];
const LISTS = {
  'a CSV table': [table('id,puzzle', ({ puzzle }, at) => `${at + 1},${puzzle}`), FIELDS],
  'a table with last commas': [table('name,puzzle', ({ puzzle }) => `al,${puzzle},`), FIELDS],
  'a table with no header': [table('', ({ puzzle }, at) => `${at + 1};${puzzle};easy`), FIELDS],
  'a table with solutions': [table('quizzes\tsolutions', ({ puzzle, solution }) => `${puzzle}\t${solution}`), FIELDS],
  'a table with a second list': [
    table('day,puzzle,blanks', ({ puzzle }, at) => `${at},${asList(puzzle)},"[${upTo(46)}]"`),
    FIELDS,
  ],
  'a table with line breaks in its fields': [
    table('note,givens,puzzle', ({ puzzle }, at) => `"day ${at},\n\nor ""so""",35,${puzzle}`),
    FIELDS,
  ],
  'a list of lines': [
    table('', ({ puzzle }) => puzzle),
    ['unreadable', 'none', 'multiple', 'gave-up', 'N/A', '.1...9.34..8'],
  ],
  'a JSON list of strings': [inJson(({ puzzle }) => puzzle), [null, '', '.1...9']],
  'a JSON list of objects': [
    inJson(({ puzzle, solution }) => ({ puzzle, solution, seen: upTo(40).map((at) => at % 7) })),
    [null, '', '.1...9'],
  ],
  'a JSON list of rows': [
    inJson(({ puzzle }) => ({ q: puzzle?.length === 81 ? rowsOf(cellsOf(puzzle)) : puzzle })),
    [null, []],
  ],
};

test.each(Object.keys(LISTS))('in %s, every record has one answer, in its place', (kind) => {
  const [write, gaps] = LISTS[kind];
  const lost = fc.constantFrom(...gaps).map((puzzle) => ({ puzzle, solution: SOLUTION, isLost: true }));
  const records = fc.array(fc.oneof(fc.constantFrom(...MADE), lost), { minLength: 1, maxLength: 7 });
  fc.assert(
    fc.property(
      records.filter((all) => all.some(({ isLost }) => !isLost)),
      (all) => {
        expect(read(write(all)), write(all)).toEqual(all.map(({ puzzle, isLost }) => (isLost ? REPORTED : puzzle)));
      },
    ),
    { numRuns: 200, seed: 1 },
  );
});

test('grids after a [State] section, and after anything over a limit, are still answered', () => {
  expect(read(text('[Puzzle]', ROWS, '[State]', rows(SOLUTION, ''), ROWS, '', ROWS))).toEqual([PUZZLE, PUZZLE, PUZZLE]);
  for (const tooMuch of ['1'.repeat(2 ** 24 + 1), '['.repeat(40), `[\n${`${'1,'.repeat(2 ** 20)}\n`.repeat(9)}]`]) {
    expect(read(text(PUZZLE, tooMuch, PUZZLE))).toEqual([PUZZLE, REPORTED, PUZZLE]);
  }
});

test('a link with no grid is a record among links, and a source above a puzzle', () => {
  const [link, empty] = [`https://example.org/?p=${ZEROS}`, 'https://example.org/?id=7'];
  expect(read(text(empty, link, empty, link))).toEqual([REPORTED, PUZZLE, REPORTED, PUZZLE]);
  expect(read(text(empty, PUZZLE))).toEqual([PUZZLE]);
});

test('rows on one line may be parted by dots', () => {
  expect(read(rows(ZEROS, '').join('.'))).toEqual([PUZZLE]);
});

test('a frame that draws upright boxes keeps them, however it is drawn', () => {
  const lines = ['.6...1', '1....6', '..1.2.', '..5.6.', '....34', '.43...'];
  const drawn = (bar, rule) =>
    text(lines.flatMap((row, at) => [...(at === 3 ? rule : []), row.match(/../g).join(bar)]));
  const boxed = lines.map(
    (row) =>
      `║${row
        .match(/../g)
        .map((pair) => ` ${pair[0]} │ ${pair[1]} `)
        .join('║')}║`,
  );
  for (const content of [
    drawn('|', []),
    drawn(' | ', ['---+----+---']),
    drawn(' ', ['']),
    drawn('', ['======']),
    text(boxed),
  ]) {
    expect(solve(content).solution, content).toBe('264351132546451623315462526134643215');
    expect(solve(convert(convert(content, 'grid'), 'line')).puzzle).toMatch(/^3x2:/);
  }
  expect(() => convert(drawn('|', []), 'csv')).toThrow('cannot hold upright boxes');
});

test("a HoDoKu line's deleted candidates stay deleted", () => {
  const [{ grid }] = readGrids([`:0000:x:${PUZZLE}:313 813::`]);
  expect(grid.candidates[2]).toBe(0b100001);
  expect(explain(`:0000:x:${PUZZLE}:113::`).warning).toMatch(/^r1c3 lacks its true candidate/);
});
