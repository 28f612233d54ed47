import { expect, test } from 'vitest';
import { check, convert, explain, generate, rate, solve } from '../../../source/logic/index.js';
import { codeOf } from '../../../source/logic/sudoku/codes/write-code.js';
import { makeRules } from '../../../source/logic/sudoku/grid/rules.js';
import { solveGrid } from '../../../source/logic/sudoku/solve/solve.js';
import { deductions } from '../../../source/logic/sudoku/techniques/deduce.js';
import { Position } from '../../../source/logic/sudoku/techniques/position.js';
import { TECHNIQUES } from '../../../source/logic/sudoku/techniques/table.js';
import { bruteForce, cellsOf, lineOf, PUZZLE, rowsOf, SOLUTION, upTo } from '../../support/grids.js';
import { generated, gridFrom, oddRules, peersOf, solutionsOf, VARIANTS } from '../../support/variants.js';

test.each([4, 6, 9])('at size %d, the solver agrees with brute force under odd rules', (size) => {
  const seen = new Set();
  for (const seed of upTo(size === 9 ? 18 : 80)) {
    const { rules, solution, random } = oddRules(seed, size);
    const cells = solution.map((digit) => (random(100) < (size === 9 ? 45 : 25) ? digit : 0));
    if (seed % 4 === 0) cells[random(size * size)] = 1 + random(size);
    const found = solutionsOf({ size, rules, cells });
    const { status, solution: answer } = solveGrid({ size, rules, cells });
    expect([status, status === 'unique' && [...answer]], `seed ${seed}`).toEqual([
      ['none', 'unique', 'multiple'][found.length],
      found.length === 1 && found[0],
    ]);
    seen.add(status);
  }
  expect(seen.size).toBe(3);
});

function isJoined(cells, size) {
  const reached = [cells[0]];
  const touch = (a, b) => Math.abs(a - b) === size || (Math.abs(a - b) === 1 && Math.max(a, b) % size > 0);
  for (const cell of reached) reached.push(...cells.filter((other) => touch(cell, other) && !reached.includes(other)));
  return reached.length === cells.length;
}

const LEVELS = ['easy', 'medium', 'hard', 'expert'];
const KINDS = [
  ...VARIANTS.flatMap((variant, at) => [LEVELS[at % 2], LEVELS[2 + (at % 2)]].map((level) => [9, level, [variant]])),
  ...VARIANTS.map((variant) => [6, 'medium', [variant]]),
  ...['diagonal', 'jigsaw', 'killer'].map((variant) => [4, 'easy', [variant]]),
  [9, 'medium', ['jigsaw', 'killer']],
  [9, 'hard', ['diagonal', 'anti-king']],
];

test.each(KINDS)('size %d, %s, %j: one solution, that level, and a need of its rules', (size, level, variants) => {
  const made = generate({ size, level, variants, seed: 'kinds' });
  const grid = gridFrom(made.puzzle);
  const solution = cellsOf(made.solution);
  const cages = grid.rules.clues.filter(({ kind }) => kind === 'cage');
  expect(made.variants).toEqual(variants);
  expect(solutionsOf({ ...grid, cells: solution })).toEqual([solution]);
  // Plain backtracking is too slow for a 9×9 killer.
  if (size < 9 || cages.length === 0) expect(solutionsOf(grid)).toEqual([solution]);
  expect(solve(made.puzzle).solution).toBe(made.solution);
  expect(rate(made.puzzle)).toMatchObject({ level, rating: made.rating, solved: true });
  expect(solve(lineOf(grid.cells)).solution).not.toBe(made.solution);
  const regions = upTo(size).map((region) => upTo(size * size).filter((cell) => grid.rules.regions[cell] === region));
  expect([...regions, ...cages.map(({ cells }) => cells)].filter((cells) => !isJoined(cells, size))).toEqual([]);
  if (cages.length === 0) return;
  expect(cages.filter(({ cells }) => cells.length > 1 && cells.length < 6).length / cages.length).toBeGreaterThan(0.8);
  if (level !== 'easy') expect(grid.cells.filter(Boolean)).toEqual([]);
});

const DRAWN = `thermo arrow kropki xv whisper renban palindrome between region-sum quadruple odd-even little-killer sandwich`;
const LINES = /thermo|arrow|whisper|renban|palindrome|between|region-sum/;

function isFinishedAt(level, grid) {
  const position = new Position(grid);
  const allowed = TECHNIQUES.filter((each) => LEVELS.indexOf(each.level) <= LEVELS.indexOf(level));
  Array.from(deductions(position, allowed));
  return position.emptyCount === 0;
}

test.each([
  ...[...DRAWN.split(' '), 'disjoint', 'non-consecutive'].flatMap((variant) =>
    ['easy', 'medium'].map((level) => [6, level, [variant]]),
  ),
  [4, 'easy', ['kropki']],
  [6, 'hard', ['arrow']],
  [6, 'medium', ['diagonal', 'thermo', 'xv']],
  [9, 'medium', ['thermo', 'whisper']],
])('size %d, %s, %j: one solution, that level, no idle clue, and tidy lines', (size, level, variants) => {
  const made = generate({ size, level, variants, seed: 'drawn' });
  const grid = gridFrom(made.puzzle);
  const { clues } = grid.rules;
  const solution = cellsOf(made.solution);
  // Plain backtracking is too slow for a 9×9 with few givens.
  expect(solutionsOf(size < 9 ? grid : { ...grid, cells: solution })).toEqual([solution]);
  expect([made.variants, rate(made.puzzle)]).toMatchObject([variants, { level, rating: made.rating, solved: true }]);
  const without = (gone) => ({ ...grid, rules: { ...grid.rules, clues: clues.filter((clue) => clue !== gone) } });
  expect(clues.filter((clue) => !clue.kind.startsWith('diagonal') && isFinishedAt(level, without(clue)))).toEqual([]);
  const paths = clues.filter(({ kind }) => LINES.test(kind)).map(({ cells }) => cells);
  expect(paths.filter(({ length }) => length < 3 || length > 7)).toEqual([]);
  // Two steps that cross have the same middle.
  const middle = (a, b) => `${(a % size) + (b % size)} ${Math.floor(a / size) + Math.floor(b / size)}`;
  const points = paths.flatMap((cells) =>
    cells.flatMap((cell, at) => [cell, ...(at ? [middle(cell, cells[at - 1])] : [])]),
  );
  expect(new Set(points).size).toBe(points.length);
});

test.each([6, 9])('jigsaws of size %d differ in their regions, and keep no box', (size) => {
  const layouts = upTo(10).map((seed) => generated(['jigsaw'], { seed, size }).rules.regions);
  expect(new Set(layouts.map(String)).size).toBe(10);
  const boxOf = (cell) => `${Math.floor((cell % size) / 3)} ${Math.floor(cell / size / (size / 3))}`;
  const boxesMet = layouts.flatMap((regions) =>
    upTo(size).map(
      (region) =>
        new Set(
          upTo(size * size)
            .filter((cell) => regions[cell] === region)
            .map(boxOf),
        ).size,
    ),
  );
  expect(Math.min(...boxesMet)).toBeGreaterThan(1);
});

test.each([
  [{ size: 12, variants: ['killer'] }, 'not 12×12'],
  [{ size: 4, variants: ['anti-king'] }, '4×4 anti-king'],
  [{ size: 6, level: 'hard', variants: ['anti-knight'] }, 'hard 6×6 anti-knight'],
  [{ variants: ['samurai'] }, '"samurai"'],
  [{ size: 4, variants: ['non-consecutive', 'thermo'] }, '4×4 thermo non-consecutive'],
  [{ size: 6, variants: ['anti-knight', 'anti-king', 'arrow'] }, '6×6 anti-knight anti-king arrow'],
])('%j is refused by name', (options, cause) => {
  expect(() => generate(options)).toThrow(cause);
});

test("the check lists a variant's units after the others, each GOOD, BAD or OPEN", () => {
  const clues = [
    { kind: 'anti-king', cells: [] },
    { kind: 'cage', cells: [2, 3], value: 7 },
    { kind: 'cage', cells: [0, 1], value: 3 },
    { kind: 'cage', cells: [12, 13], value: 6 },
    { kind: 'extra-region', cells: [5, 6, 9, 10] },
    { kind: 'diagonal-up', cells: [] },
    { kind: 'diagonal-down', cells: [] },
  ];
  const grid = {
    size: 4,
    rules: makeRules({ size: 4, clues }),
    cells: cellsOf('1234' + '3412' + '.1..' + '43..'),
  };
  expect(
    check(codeOf(grid))
      .units.slice(12)
      .map(({ id, status }) => `${id}:${status}`)
      .join(' '),
  ).toBe('DIAG-1:OPEN DIAG-2:BAD EXTRA-1:BAD CAGE-1:GOOD CAGE-2:GOOD CAGE-3:BAD KING:BAD');
});

test.each([
  ['killer', /the \d+ cage at r\dc\d/i],
  ['anti-knight', /knight's move/],
  ['diagonal', /diagonal/],
  ['windoku', /window/],
])('the steps of a %s speak its language', (variant, words) => {
  const { steps } = explain(generate({ variants: [variant], level: 'medium', seed: 1 }).puzzle);
  expect(steps.map(({ text }) => text).join(' ')).toMatch(words);
});

test.each([6, 12])('a %d with upright boxes is solved, explained and written as the same puzzle turned', (size) => {
  const turned = (line) =>
    lineOf(upTo(size * size).map((cell) => cellsOf(line)[(cell % size) * size + Math.floor(cell / size)]));
  const { puzzle, solution, level } = generate({ size, level: 'medium', seed: 'upright' });
  const [tall, wide] = size === 6 ? [3, 2] : [4, 3];
  const id = `${tall}x${wide}:${cellsOf(turned(puzzle))
    .map((digit) => (digit ? `_${digit}_` : 'a'))
    .join('')
    .replace(/__/g, '_')
    .replace(/^_|_$|_(?=a)|(?<=a)_/g, '')}`;
  expect(solve(id).solution).toBe(turned(solution));
  expect([rate(id).level, explain(id).solved, check(id).verdict]).toEqual([level, true, 'INCOMPLETE']);
  expect(peersOf(gridFrom(id).rules)[1]).toContain((tall - 1) * size);
  for (const form of ['solo', 'grid', 'pencil']) expect(solve(convert(id, form)).solution).toBe(turned(solution));
});

test('candidates count where the digits alone have several solutions, and only there', () => {
  const pencil = (words) =>
    rowsOf(words)
      .map((row) => row.join(' '))
      .join('\n');
  const paired = cellsOf(SOLUTION).map((digit, cell) =>
    PUZZLE[cell] === '.' ? '123456789' : [digit, 1 + (digit % 9)].sort().join(''),
  );
  const digitsOnly = pencil(
    cellsOf(SOLUTION).map((digit, cell) =>
      cell % 2 ? `${digit}${1 + (digit % 9)}` : `${digit}${1 + ((digit + (cell % 7) + 1) % 9)}`,
    ),
  );
  expect(solve(digitsOnly)).toMatchObject({ status: 'unique', solution: SOLUTION });
  expect([rate(digitsOnly).solved, explain(digitsOnly).solved, solve(pencil(paired)).status]).toEqual([
    true,
    true,
    'multiple',
  ]);
  expect(solve(pencil(['12', '12', '12', ...Array(78).fill('123456789')])).status).toBe('none');
  expect(bruteForce(cellsOf(PUZZLE))).toEqual([cellsOf(SOLUTION)]);
});
