import { expect, test } from 'vitest';
import { explain, generate, rate } from '../../../source/logic/index.js';
import { searchGeneral } from '../../../source/logic/sudoku/solve/general-solver.js';
import { cellsOf, gridOf, hasRepeat, SIZES, unitValues, upTo } from '../../support/grids.js';

const LEVELS = ['easy', 'medium', 'hard', 'expert'];

function levelOf({ technique }) {
  if (technique.endsWith('single')) return 0;
  if (/pointing|claiming|pair|triple|quad/.test(technique)) return 1;
  return technique.endsWith('chain') ? 3 : 2;
}

const OFFERED = SIZES.flatMap((size) => LEVELS.slice(0, size === 4 ? 1 : 4).map((level) => [size, level]));

test.each(OFFERED)('size %d, %s: one solution, symmetric, and exactly that level', (size, difficulty) => {
  for (const seed of upTo(size === 9 ? 25 : 2)) {
    const { puzzle, solution, rating, level } = generate({ size, difficulty, seed });
    const givens = cellsOf(puzzle).map(Boolean);
    expect(searchGeneral(gridOf(puzzle), { solutions: 2, guesses: 1e6 })).toEqual({
      count: 1,
      solution: cellsOf(solution),
      gaveUp: false,
    });
    expect(unitValues(cellsOf(solution)).some(hasRepeat)).toBe(false);
    expect(givens).toEqual(givens.toReversed());
    expect(LEVELS[Math.max(...explain(puzzle).steps.map(levelOf))]).toBe(difficulty);
    expect(rate(puzzle)).toMatchObject({ rating, level, solved: true });
  }
});

test('a seed repeats its puzzle, and other seeds do not', () => {
  expect(generate({ seed: 'a' })).toEqual(generate({ seed: 'a' }));
  expect(new Set(upTo(100).map((seed) => generate({ seed }).solution)).size).toBe(100);
});

test('a level that a size lacks is refused by name', () => {
  expect(() => generate({ size: 4, difficulty: 'hard' })).toThrow('there is no hard 4×4; this size has only easy');
  expect(() => generate({ size: 5 })).toThrow('4, 6, 9, 12 or 16');
});
