import { pick, type Random, range, shuffle } from '../../common.js';
import { emptyGrid, type Grid, makeRules } from '../grid/index.js';
import { type Clue, type ClueKind, kindsOf, type Variant, variantsOf } from '../rules/index.js';
import { type Level, Position } from '../techniques/index.js';
import { isProvedUnique } from './drafts.js';
import { type Attempt, type Goal, tryPuzzle, withGivens } from './goal.js';
import { layOut } from './layouts.js';
import type { Solution } from './solutions.js';

/** A part is tried without only where a short search shows that one solution is left, as most others are too hard. */
const GUESSES: Record<Level, number> = { easy: 0, medium: 3, hard: 12, expert: 30 };
/** The techniques see some things that the search has to guess, so a puzzle that is to be kept gets a longer one. */
const LAST_GUESSES = 200;
const TRADES = 25;

export type Variants = readonly Variant[];

export function isPlaceable({ shape, generated }: ClueKind): boolean {
  return !!generated && shape !== 'global';
}

/**
 * A puzzle of drawn clues. It starts with all that fit, and a given wherever the techniques stop. Then each given, and
 * each clue, goes if the goal's techniques can do without it, so none is idle.
 */
export function drawnPuzzle(start: Solution, variants: Variants, goal: Goal, random: Random): Attempt | undefined {
  const kinds = variants.flatMap(kindsOf).filter(isPlaceable);
  const { solution, pairs } = layOut(start, kinds, random);
  const { size } = solution;
  const quick = { ...goal, allowed: goal.allowed.filter(({ level }) => level === 'easy' || level === 'medium') };
  let puzzle = withGivens(emptyGrid(makeRules(solution.rules, true)), solution, quick, random);
  let [trial, kept, guesses] = [tryPuzzle(puzzle, goal), pairs, GUESSES[goal.level]];
  const keepIfSolvable = (next: Grid): boolean => {
    // A variant's last clue stays, and the others go instead. If it is idle even so, the caller turns the puzzle down.
    if (!variants.every((variant) => variantsOf(next.rules).includes(variant))) return false;
    const tried = goal.level === 'easy' || isProvedUnique(next, guesses) ? tryPuzzle(next, goal) : undefined;
    if (!tried || tried.outcome === 'too hard') return false;
    [puzzle, trial] = [next, tried];
    return true;
  };
  const keyOf = ({ kind, cells }: Clue): string => `${kind} ${cells.toSorted()}`;
  const without = (gone: readonly Clue[]): Grid => ({
    ...puzzle,
    rules: { ...puzzle.rules, clues: puzzle.rules.clues.filter((clue) => !gone.map(keyOf).includes(keyOf(clue))) },
  });
  const prune = (): void => {
    for (const cell of shuffle(range(size * size), random))
      if (puzzle.cells[cell]) keepIfSolvable({ ...puzzle, cells: puzzle.cells.with(cell, 0) });
    // Whole pairs go first, which keeps most of the symmetry.
    kept = shuffle(kept, random)
      .filter((pair) => !keepIfSolvable(without(pair)))
      .map((pair) => pair.filter((clue) => pair.length === 1 || !keepIfSolvable(without([clue]))));
  };
  prune();
  // Few puzzles need a hard pattern and no chain. Trading a clue for givens is a quicker try at one than a new layout.
  for (let trades = 0; trial.outcome === 'too easy' && trades < TRADES && kept.length > 0; trades++) {
    const gone = pick(kept.flat(), random);
    const next = withGivens(without([gone]), solution, goal, random);
    if (tryPuzzle(next, goal).outcome !== 'right' || !keepIfSolvable(next)) continue;
    kept = kept.map((pair) => pair.filter((clue) => clue !== gone)).filter(({ length }) => length > 0);
    prune();
  }
  guesses = LAST_GUESSES;
  if (trial.outcome === 'right' && goal.level !== 'easy') prune();
  const drawn = puzzle.rules.clues.filter(({ cells }) => cells.length > 0);
  // The clues must be needed for the opening, and again after it.
  const opening = new Position(puzzle);
  const empty = opening.emptyCount;
  opening.fillSingles();
  const uses = trial.steps.filter(({ technique }) => technique.need?.variant);
  const isFit = empty - opening.emptyCount <= 2 && uses.length > 1 && drawn.length >= size / 2;
  return isFit ? { puzzle, solution: solution.cells, trial } : undefined;
}
