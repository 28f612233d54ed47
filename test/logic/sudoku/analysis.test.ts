import { expect, test } from 'vitest';
import { makeRules } from '../../../source/logic/sudoku/grid/rules.js';
import { KINDS } from '../../../source/logic/sudoku/rules/registry.js';
import { sampleClue } from '../../../source/logic/sudoku/rules/samples.js';
import { analyse } from '../../../source/logic/sudoku/set/analysis.js';
import { cluesFrom, selectionOf } from '../../../source/logic/sudoku/set/gestures.js';
import { spareParts } from '../../../source/logic/sudoku/set/solutions.js';
import { cellsOf, gridOf, PUZZLE, SOLUTION, upTo } from '../../support/grids.js';
import { gridFrom, lines, linkOf, mixedPuzzle, solutionsOf } from '../../support/variants.js';

const analysed = (grid) => [...analyse(grid)].at(-1);
const masksOf = (solutions) =>
  solutions[0].map((_, cell) => solutions.reduce((mask, each) => mask | (1 << (each[cell] - 1)), 0));
const givensOf = ({ cells }) => upTo(cells.length).filter((cell) => cells[cell]);
const withOnly = (grid, { givens, clues }) => ({
  ...grid,
  cells: grid.cells.map((digit, cell) => (givens.includes(cell) ? digit : 0)),
  rules: { ...grid.rules, clues: clues.map((at) => grid.rules.clues[at]) },
});
/** Some givens and clues, less each of them in turn. */
const eachLess = ({ givens, clues }) => [
  ...givens.map((_, at) => ({ givens: givens.toSpliced(at, 1), clues })),
  ...clues.map((_, at) => ({ givens, clues: clues.toSpliced(at, 1) })),
];

test('the count, the true candidates and the best given are those of brute force', () => {
  const counts = upTo(20).map((seed) => {
    const puzzle = mixedPuzzle(seed, seed % 2 ? 4 : 6);
    const grid = { ...puzzle, cells: puzzle.cells.with(givensOf(puzzle)[0] ?? 0, 0) };
    const solutions = solutionsOf(grid, 200);
    const { count, isExact, digits, bestGiven } = analysed(grid);
    expect([count, isExact, digits]).toEqual([solutions.length, true, masksOf(solutions)]);
    const openAfter = ({ cell, digit }) =>
      masksOf(solutions.filter((each) => each[cell] === digit)).filter((mask) => mask & (mask - 1)).length;
    const isTrue = (cell, digit) => solutions.some((each) => each[cell] === digit);
    const all = digits.flatMap((_, cell) =>
      upTo(7).flatMap((digit) => (isTrue(cell, digit) ? openAfter({ cell, digit }) : [])),
    );
    if (count > 1) expect(openAfter(bestGiven)).toBe(Math.min(...all));
    return count;
  });
  expect(Math.max(...counts)).toBeGreaterThan(5);
});

test('past its limit the count is not exact, and the true candidates still are', () => {
  const grid = gridFrom(linkOf({ thermometer: lines('11 12 13 14 15') }, '.'.repeat(36)));
  const isTrue = (cell, digit) => solutionsOf({ ...grid, cells: grid.cells.with(cell, digit) }, 1).length;
  const digits = upTo(12).map((cell) => upTo(6).reduce((mask, bit) => mask | (isTrue(cell, bit + 1) << bit), 0));
  const analysis = analysed(grid);
  expect(analysis).toMatchObject({ count: 200, isExact: false, path: { isStuck: true } });
  expect(analysis.digits.slice(0, 12)).toEqual(digits);
});

test('with one solution, the path goes to the end', () => {
  const { count, solution, path, bestGiven } = analysed(gridOf(PUZZLE));
  expect([count, solution, bestGiven]).toEqual([1, cellsOf(SOLUTION), undefined]);
  expect([path.level, path.isStuck, path.steps.length]).toEqual(['easy', false, PUZZLE.split('.').length - 1]);
});

test('with no solution, it blames parts that cannot all hold, and no more than that takes', () => {
  for (const seed of upTo(8)) {
    const puzzle = mixedPuzzle(seed, 4);
    const [[solution], cell] = [solutionsOf(puzzle), puzzle.cells.lastIndexOf(0)];
    const grid = { ...puzzle, cells: puzzle.cells.with(cell, 1 + (solution[cell] % 4)) };
    const { count, conflict } = analysed(grid);
    expect([count, solutionsOf(withOnly(grid, conflict))]).toEqual([0, []]);
    for (const fewer of eachLess(conflict)) expect(solutionsOf(withOnly(grid, fewer))).not.toEqual([]);
  }
});

test.each([[[]], [[{ kind: 'xv', cells: [74, 75], value: 10 }]]])(
  'cages that make 406 say so, with the house that shows it (beside %j)',
  (others) => {
    const digits = cellsOf(SOLUTION);
    const cages = upTo(27).map((at) => ({
      kind: 'cage',
      cells: [3 * at, 3 * at + 1, 3 * at + 2],
      value: digits[3 * at] + digits[3 * at + 1] + digits[3 * at + 2] + Number(at === 13),
    }));
    const rules = makeRules({ size: 9, clues: [...cages, ...others] });
    const { count, conflict } = analysed({ ...gridOf('.'.repeat(81)), rules });
    expect([count, conflict.clues]).toEqual([0, [10, 13, 16]]);
    expect(conflict.sentence).toBe('The sums add up to 406, not 405. In the centre box they make 46, not 45.');
  },
);

test('the spare parts are those without which there is still one solution', () => {
  for (const seed of upTo(8)) {
    const puzzle = mixedPuzzle(seed, 4);
    const grid = { ...puzzle, cells: puzzle.cells.with(5, solutionsOf(puzzle)[0][5]) };
    const all = { givens: givensOf(grid), clues: upTo(grid.rules.clues.length) };
    const isSpare = eachLess(all).map((fewer) => solutionsOf(withOnly(grid, fewer)).length === 1);
    const { givens, clues } = spareParts(grid);
    expect([...all.givens.map((cell) => givens.includes(cell)), ...all.clues.map((at) => clues.includes(at))]).toEqual(
      isSpare,
    );
  }
  expect(spareParts(gridOf('.'.repeat(16)))).toBeUndefined();
});

test("each rule's clue is made again from its own selection", () => {
  for (const kind of KINDS) {
    const { value: _value, ...clue } = sampleClue(kind);
    expect(cluesFrom(kind, selectionOf(clue), 4)).toEqual([clue]);
  }
});
