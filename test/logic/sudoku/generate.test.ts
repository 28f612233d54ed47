import { expect, test } from 'vitest';
import { explain, generate, rate, solve } from '../../../source/logic/index.js';
import { codeOf } from '../../../source/logic/sudoku/codes/write-code.js';
import { stockOf } from '../../../source/logic/sudoku/learn/puzzles-by-technique.js';
import { searchGeneral } from '../../../source/logic/sudoku/solve/general-solver.js';
import { TECHNIQUES } from '../../../source/logic/sudoku/techniques/table.js';
import { cellsOf, gridOf, hasRepeat, SIZES, unitValues, upTo } from '../../support/grids.js';
import { gridFrom } from '../../support/variants.js';

const LEVELS = ['easy', 'medium', 'hard', 'expert'];

function levelOf({ technique }) {
  if (technique.endsWith('single')) return 0;
  if (/pointing|claiming|(naked|hidden)-(pair|triple|quad)/.test(technique)) return 1;
  return /chain|als|coq|net/.test(technique) ? 3 : 2;
}

const OFFERED = SIZES.flatMap((size) => LEVELS.slice(0, size === 4 ? 1 : 4).map((level) => [size, level]));

test.each(OFFERED)('size %d, %s: one solution, symmetric, and exactly that level', (size, difficulty) => {
  for (const seed of upTo(size === 9 ? 25 : 2)) {
    const { puzzle, solution, rating, level } = generate({ size, difficulty, seed });
    const givens = cellsOf(puzzle).map(Boolean);
    expect(searchGeneral(gridOf(puzzle), { solutions: 2, guesses: 1e6 })).toEqual({
      count: 1,
      solution: cellsOf(solution),
      all: [cellsOf(solution)],
      gaveUp: false,
    });
    expect(unitValues(cellsOf(solution)).some(hasRepeat)).toBe(false);
    expect(givens).toEqual(givens.toReversed());
    expect(LEVELS[Math.max(...explain(puzzle).steps.map(levelOf))]).toBe(difficulty);
    expect(rate(puzzle)).toMatchObject({ rating, level, solved: true });
  }
});

test('an expert puzzle needs no more than five chains', () => {
  const chains = upTo(40).map((seed) =>
    explain(generate({ difficulty: 'expert', seed }).puzzle).steps.filter((step) => levelOf(step) === 3),
  );
  expect(Math.max(...chains.map(({ length }) => length))).toBeLessThanOrEqual(5);
});

const IDS = TECHNIQUES.map(({ id }) => id);

/** A search takes up to seconds, and is the same for all, so one of each sort is made. The rest come from the stock. */
const MADE = `hidden-single naked-single pointing naked-pair x-wing xy-wing jellyfish xy-chain als-xz
  cage-digit innies-and-outies law-of-leftovers common-peer clue-limit clue-sum clue-digit`.split(/\s+/);

test.each(TECHNIQUES)('a puzzle for $id has one solution, and needs that technique and none after it', (entry) => {
  const technique = entry.id;
  const { puzzle, solution } = MADE.includes(technique)
    ? generate({ technique, seed: 1 })
    : solve(codeOf(stockOf(entry)[0]));
  const { solved, steps } = explain(puzzle);
  expect(searchGeneral(gridFrom(puzzle), { solutions: 2, guesses: 1e6 })).toMatchObject({
    count: 1,
    solution: cellsOf(solution),
  });
  expect([solved, IDS[Math.max(...steps.map((step) => IDS.indexOf(step.technique)))]]).toEqual([true, technique]);
});

test('a seed repeats its puzzle, and other seeds do not', () => {
  expect(generate({ seed: 'a' })).toEqual(generate({ seed: 'a' }));
  expect(new Set(upTo(100).map((seed) => generate({ seed }).solution)).size).toBe(100);
});

test('a level that a size lacks is refused by name', () => {
  expect(() => generate({ size: 4, difficulty: 'hard' })).toThrow('there is no hard 4×4; this size has only easy');
  expect(() => generate({ size: 5 })).toThrow('4, 6, 9, 12 or 16');
});
