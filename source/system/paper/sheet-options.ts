import { isAsDrawn } from '../../logic/sudoku/codes/understanding.js';
import type { RatedPuzzle } from '../../logic/sudoku/game/game.js';
import type { Grid } from '../../logic/sudoku/grid/grid.js';

export const PER_PAGE = [1, 2, 4, 6] as const;

/** Widths and heights, in points. */
export const PAPERS = { a4: [595.28, 841.89], letter: [612, 792] } as const;

export interface SheetOptions {
  readonly perPage: (typeof PER_PAGE)[number];
  readonly paper: keyof typeof PAPERS;
}

export interface PrintedPuzzle {
  readonly givens: Grid;
  readonly level?: string;
  /** The date whose daily puzzle it is. */
  readonly daily?: string;
  /** Those that have one get pages of solutions, after all the puzzles. */
  readonly solution?: readonly number[];
  /** What the key at the end says of it. */
  readonly verdict?: string;
}

export function printed({ givens, level, solution }: RatedPuzzle, hasSolution = false): PrintedPuzzle {
  return {
    givens,
    level: isAsDrawn(givens) ? undefined : level,
    solution: hasSolution && solution.length > 0 ? solution : undefined,
  };
}
