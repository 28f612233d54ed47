import { type Random, range, shuffle } from '../../common.js';
import { emptyGrid, type Grid, makeRules } from '../grid/index.js';
import { type Clue, kindsOf, type Variant, variantsOf } from '../rules/index.js';
import type { Level } from '../techniques/level.js';
import { isProvedUnique } from './drafts.js';
import { type Attempt, type Goal, tryPuzzle } from './goal.js';
import { withGivens } from './killer.js';
import { layOut } from './layouts.js';
import type { Solution } from './solutions.js';

/** A part is tried without only where a short search shows that one solution is left, as any other would be too hard. */
const GUESSES: Record<Level, number> = { easy: 0, medium: 3, hard: 12, expert: 30 };

/**
 * A puzzle of drawn clues. It starts with all that fit, and a given wherever the techniques stop. Then each given, and
 * each clue, goes if the goal's techniques can do without it, so none is idle.
 */
export function drawnPuzzle(
  start: Solution,
  variants: readonly Variant[],
  goal: Goal,
  random: Random,
): Attempt | undefined {
  const kinds = variants.flatMap(kindsOf).filter(({ shape, generated }) => generated && shape !== 'global');
  const { solution, pairs } = layOut(start, kinds, random);
  const { size } = solution;
  const quick = { ...goal, allowed: goal.allowed.filter(({ level }) => level === 'easy' || level === 'medium') };
  let puzzle = withGivens(emptyGrid(makeRules(solution.rules, true)), solution, quick, random);
  let trial = tryPuzzle(puzzle, goal);
  const keepIfSolvable = (next: Grid): boolean => {
    const tried =
      goal.level === 'easy' || isProvedUnique(next, GUESSES[goal.level]) ? tryPuzzle(next, goal) : undefined;
    if (!tried || tried.outcome === 'too hard') return false;
    [puzzle, trial] = [next, tried];
    return true;
  };
  const keyOf = ({ kind, cells }: Clue): string => `${kind} ${cells.toSorted()}`;
  const without = (gone: readonly Clue[]): Grid => ({
    ...puzzle,
    rules: { ...puzzle.rules, clues: puzzle.rules.clues.filter((clue) => !gone.map(keyOf).includes(keyOf(clue))) },
  });
  for (const cell of shuffle(range(size * size), random))
    if (puzzle.cells[cell]) keepIfSolvable({ ...puzzle, cells: puzzle.cells.with(cell, 0) });
  // Whole pairs go first, which keeps most of the symmetry.
  const kept = shuffle(pairs, random).filter((pair) => !keepIfSolvable(without(pair)));
  for (const [first, second] of kept) keepIfSolvable(without([first])) || keepIfSolvable(without([second]));
  const drawn = puzzle.rules.clues.filter(({ cells }) => cells.length > 0);
  const isFit = drawn.length >= size / 2 && variants.every((variant) => variantsOf(puzzle.rules).includes(variant));
  return isFit ? { puzzle, solution: solution.cells, trial } : undefined;
}
