import lz from 'lz-string';
import { expect, test } from 'vitest';
import { convert, explain, rate, solve } from '../../../source/logic/index.js';
import { creditOf, isAsDrawn } from '../../../source/logic/sudoku/codes/understanding.js';
import { toFpuzzles } from '../../../source/logic/sudoku/codes/write-code.js';
import { readGrids } from '../../../source/logic/sudoku/formats/read.js';
import { firstBoard } from '../../../source/logic/sudoku/game/board.js';
import { hintFor, preparePuzzle, reviewGame } from '../../../source/logic/sudoku/game/index.js';
import { figuresOf } from '../../../source/logic/sudoku/grid/drawing.js';
import { cellsOf, gridOf, PUZZLE, rowsOf, SOLUTION, upTo } from '../../support/grids.js';
import { gridFrom, lines, linkOf, named, solutionsOf } from '../../support/variants.js';

const FULL = '1234341221434321';
/** The four blanks are 1 and 2, either way round. */
const TWO_WAYS = '..343412..434321';
const ONE_WAY = '1.343412..434321';
const jsonOf = (link) => JSON.parse(lz.decompressFromBase64(/N4.*/.exec(decodeURIComponent(link))[0]));
const withCell = (fields) => ({
  grid: jsonOf(linkOf({}, TWO_WAYS)).grid.map((row, at) => (at ? row : row.with(0, fields))),
});

test('f-puzzles data is read under any host, and harmless fields are no cause to refuse it', () => {
  const fields = { size: undefined, metadata: { source: 'x' }, killercage: [{ cells: named('11 12'), value: '0' }] };
  const link = linkOf({ ...withCell({ value: 1, given: true, _region: 0 }), ...fields }, TWO_WAYS);
  for (const start of ['https://example.org/play?load=', 'https://example.org/fpuzzles', 'fpuzzles'])
    expect(solve(link.replace(/.*load=/, start)).solution).toBe(FULL);
});

test('a puzzle that needs its candidates keeps them, or is refused unless its digits are all that is wanted', () => {
  const link = linkOf(withCell({ givenPencilMarks: [1, 3] }), TWO_WAYS);
  const written = ['line', 'pencil', 'fpuzzles', 'sudokupad'].map((form) => convert(link, form));
  for (const text of [...written, solve(link).puzzle, rate(link).puzzle]) expect(solve(text).solution).toBe(FULL);
  expect(jsonOf(written[3]).grid[0][0]).toEqual({ givenPencilMarks: [1, 3], centerPencilMarks: [1, 3] });
  for (const form of ['grid', 'csv', 'solo']) expect(() => convert(link, form)).toThrow(/candidates.*--digits-only/);
  expect(convert(link, 'line', { digitsOnly: true })).toBe(TWO_WAYS);
  expect(gridFrom(linkOf(withCell({ value: 1, given: true, givenPencilMarks: [1] })))).toEqual(gridOf(ONE_WAY));
});

test('a link keeps its title, setter, text and drawings, and they never act as control codes', () => {
  const own = {
    title: 'Warm \x1b[2J front',
    author: 'A. Setter',
    ruleset: 'Digits rise.\nThe ring is for show.',
    circle: [{ cells: named('22'), baseC: '#ff0000', outlineC: '#000000', width: 0.5, height: 0.5 }],
    thermometer: lines('11 12'),
  };
  const link = linkOf(own, TWO_WAYS);
  for (const form of ['fpuzzles', 'sudokupad']) expect(jsonOf(convert(link, form))).toMatchObject(own);
  expect(solve(link)).toMatchObject({ solution: FULL, title: own.title, setter: own.author, variants: ['thermo'] });
  expect(creditOf(gridFrom(link))).toBe('Warm ?[2J front, by A. Setter');
  expect(convert(linkOf({ title: 'T', author: 'A' }, ONE_WAY), 'line')).toBe(ONE_WAY);
});

test('a stored solution that differs is refused, and a variant may supply a rule that only the text states', () => {
  const other = '2134341212434321';
  for (const tool of [solve, rate, explain])
    expect(() => tool(linkOf({ solution: cellsOf(other) }, ONE_WAY))).toThrow('stores a solution that differs in r1c1');
  const link = linkOf({ ruleset: 'Each diagonal has every digit.' }, '12343...........');
  const [{ grid }] = readGrids([link], { variant: ['diagonal'] });
  expect(() => solve(link)).toThrow(/"Each diagonal has every digit\."; gridtui sudoku/);
  expect(preparePuzzle(grid)).toMatchObject({ level: 'easy', solution: solutionsOf(grid)[0] });
});

test('with a true candidate struck out, the tools name its cell and go on from the digits', () => {
  for (const tool of [rate, explain])
    expect(tool(`:0000:x:${PUZZLE}:113::`)).toMatchObject({ solved: true, warning: expect.stringMatching(/^r1c3 /) });
});

test("a player's entries are in a link, but are no givens", () => {
  const link = toFpuzzles(gridOf(PUZZLE), { entries: cellsOf(SOLUTION).with(2, 9) });
  expect([jsonOf(link).grid[0][2], gridFrom(link)]).toEqual([{ value: 9 }, gridOf(PUZZLE)]);
});

test('a large link speaks of numbers, and only true windows make a windoku', () => {
  expect(jsonOf(convert('.'.repeat(256), 'fpuzzles')).ruleset).toContain('1 to 16');
  const variants = (...regions) =>
    solve(linkOf({ extraregion: regions.map((cells) => ({ cells: named(cells) })) })).variants;
  expect([variants('22 23 32 33'), variants('11 14 41 44')]).toEqual([['windoku'], ['extra-region']]);
});

test.each([
  ['prose that adds nothing', { ruleset: 'Have fun.', solution: cellsOf(FULL) }, ONE_WAY, false],
  ['prose and several solutions', { ruleset: 'Corners are odd.' }, TWO_WAYS, true],
  ['a drawing and several solutions', { line: lines('11 12') }, TWO_WAYS, true],
  ['an unknown field and several solutions', { teleporter: true }, TWO_WAYS, true],
  [
    'prose that changes a rule',
    { ruleset: 'They fall.', thermometer: lines('11 12'), solution: '2134341212434321' },
    TWO_WAYS,
    true,
  ],
  [
    'a sum that is no number',
    { ruleset: 'Find x.', killercage: [{ cells: named('11 12'), value: 'x' }] },
    TWO_WAYS,
    true,
  ],
])('a link with %s is played as drawn, or is not', (_name, fields, givens, expected) => {
  expect(isAsDrawn(preparePuzzle(gridFrom(linkOf(fields, givens))).givens)).toBe(expected);
});

test('as drawn, only the houses that the stored solution obeys are flagged, and a hint gives one cell', () => {
  const solution = cellsOf('1234234134124123');
  const puzzle = preparePuzzle(gridFrom(linkOf({ ruleset: 'No boxes.', thermometer: lines('44 34'), solution })));
  const faults = (cells) => reviewGame({ ...puzzle, mistakes: 'repeats' }, { ...puzzle.givens, cells }).faults;
  expect(faults(solution)).toEqual([]);
  expect(faults(cellsOf('11..............')).map(({ sentence }) => sentence)).toEqual(['Row 1 has two 1s.']);
  const { step, move } = hintFor(firstBoard(puzzle.givens), puzzle);
  expect([step.technique, move.digits]).toEqual([undefined, [solution[move.cell]]]);
  expect(preparePuzzle(gridFrom(linkOf({}, TWO_WAYS)))).toBe('multiple');
});

const padLink = (data, prefix = 'scl') =>
  `https://sudokupad.app/${prefix}${encodeURIComponent(lz.compressToBase64(typeof data === 'string' ? data : JSON.stringify(data)))}`;
const BOXES = [0, 2].flatMap((top) => [0, 2].map((left) => upTo(4).map((at) => [top + (at >> 1), left + (at % 2)])));
const PAD = { cells: rowsOf(cellsOf(TWO_WAYS).map((value) => (value ? { value } : {}))), regions: BOXES };
const CAGE = {
  cells: [
    [0, 0],
    [1, 0],
  ],
  value: '4',
};

test.each(['scl', 'ctc'])(
  'in a %s link, givens, regions and killer cages are rules, and all else is drawn',
  (prefix) => {
    const cages = [{ ...CAGE, unique: true }, { value: 'title: Old' }, { value: 'author: Me' }];
    const thermometer = {
      wayPoints: [
        [0.5, 1.5],
        [0.5, 0.5],
      ],
      color: '#aaaf',
      thickness: 16,
    };
    const link = padLink({ ...PAD, cages, lines: [thermometer], metadata: { title: 'New' } }, prefix);
    expect(solve(link)).toMatchObject({ solution: FULL, variants: ['killer'], title: 'New', setter: 'Me' });
    for (const code of [link, convert(link, 'fpuzzles')])
      expect(figuresOf(gridFrom(code)).filter(({ shape }) => shape === 'line')).toMatchObject([
        {
          points: [
            [1.5, 0.5],
            [0.5, 0.5],
          ],
          colour: '#aaaaaa',
          width: 0.25,
        },
      ]);
  },
);

test('a cage that is not marked as unique is a rule only where the text speaks of killer cages', () => {
  const cluesOf = (rules) => gridFrom(padLink({ ...PAD, cages: [CAGE], metadata: { rules } })).rules.clues;
  expect([cluesOf('Products.'), cluesOf('Killer cages.')]).toEqual([[], [{ kind: 'cage', cells: [0, 4], value: 4 }]]);
});

test('the zipped form has short keys, empty slots and bare colours, and is parsed and never run', () => {
  const zipped = (title) =>
    `{ce:[[{v:1},,,],[,,,],[,,,],[,,,{v:1}]],re:${JSON.stringify(BOXES)},ca:[{v:'rules: It\\'s "so", a:t'}],` +
    `o:[{ct:[1,1],w:0.5,h:0.5,r:t,c2:123456,c1:#0,te:12}],metadata:{t:${title},solution:${FULL}}}`;
  const grid = gridFrom(padLink(zipped("'T'")));
  expect(grid).toMatchObject({
    ...gridOf('1..............1'),
    source: { title: 'T', text: `It's "so", a:t`, solution: cellsOf(FULL) },
  });
  expect(figuresOf(grid).slice(4)).toMatchObject([
    { shape: 'disc', at: [1, 1], fill: '#123456', edge: '#000000' },
    { shape: 'text', text: '12' },
  ]);
  expect(() => solve(padLink(zipped('(globalThis.hasRun=1)')))).toThrow('damaged');
  expect(globalThis.hasRun).toBeUndefined();
});

test('a padded board is cut to its regions, and what stands round it is outside', () => {
  const cells = rowsOf(upTo(36).map((cell) => ({ 1: { value: 7 }, 7: { value: 3 } })[cell] ?? {}));
  const regions = BOXES.map((box) => box.map(([row, column]) => [row + 1, column + 1]));
  const grid = gridFrom(padLink({ cells, regions }));
  expect(grid).toMatchObject(gridOf('3...............'));
  expect(figuresOf(grid).at(-1)).toMatchObject({ text: '7', at: [0.5, -0.5] });
});

test.each([
  [padLink({ ...PAD, foglight: [[0, 0]] }), 'fog'],
  [padLink({ ...PAD, foglight: [] }), 'fog'],
  [padLink({ ...PAD, cages: [{ cells: [[0, 0]], value: 'FOGLIGHT' }] }), 'fog'],
  [linkOf({ fogofwar: named('11') }), 'fog'],
  [padLink({ cells: rowsOf(upTo(49).map(() => ({}))) }), 'the board is 7×7'],
  [padLink({ cells: PAD.cells.slice(1) }), 'the board is 3×4'],
  [linkOf({ thermometer: lines('11 12') }, '.'.repeat(144)), 'not 12×12'],
])('link %# is refused by name', (link, cause) => {
  expect(() => solve(link)).toThrow(cause);
});

test("SudokuPad's object with any value in any field is read or refused", () => {
  const inner = ['cells', 'value', 'wayPoints', 'd', 'center', 'width', 'color', 'text'];
  for (const value of [null, -1, 'x', [], [null], [[]], [[null]], [[[1e9, 'x']]], {}]) {
    const entries = inner.map((field) => ({ ...CAGE, unique: true, center: [1, 1], [field]: value }));
    for (const field of ['cells', 'regions', 'cages', 'lines', 'overlays', 'metadata', 'global'])
      for (const given of [value, entries])
        expect([...readGrids([padLink({ ...PAD, [field]: given })])].length).toBe(1);
  }
});
