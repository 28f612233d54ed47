import type { Settings } from './profile/settings.js';
import type { PuzzleRequest } from './sudoku/api/puzzle-source.js';
import type { Reading, ReadOptions, ShortLink } from './sudoku/formats/reading.js';
import type { Board, Game, Hint, Puzzle, RatedPuzzle } from './sudoku/game/index.js';
import type { Grid } from './sudoku/grid/grid.js';
import type { Exercise } from './sudoku/learn/exercise.js';
import type { Blame } from './sudoku/set/solutions.js';
import type { SolveStatus } from './sudoku/solve/solve.js';
import type { Candidate } from './sudoku/techniques/position.js';

/** Work that a screen asks for and waits on. It is declared here as both the screens and the system speak it. */
export type Job =
  | { readonly kind: 'generate'; readonly request: PuzzleRequest; readonly seed: string }
  | { readonly kind: 'prepare'; readonly grid: Grid }
  | { readonly kind: 'hint'; readonly board: Board; readonly puzzle: Puzzle; readonly notes: readonly number[] }
  | { readonly kind: 'why-not'; readonly board: Board; readonly puzzle: Puzzle; readonly target: Candidate }
  | { readonly kind: 'exercise'; readonly technique: string; readonly seed: string }
  | {
      readonly kind: 'print';
      readonly givens: Grid;
      readonly daily?: string;
      readonly path: string;
      readonly paper: Settings['paper'];
    }
  | { readonly kind: 'read-file'; readonly path: string; readonly options: ReadOptions }
  | { readonly kind: 'read-text'; readonly text: string; readonly options: ReadOptions }
  | { readonly kind: 'load-finished'; readonly id: string }
  | { readonly kind: 'fetch'; readonly link: ShortLink }
  | { readonly kind: 'list-games' }
  | { readonly kind: 'list-drafts' }
  | { readonly kind: 'spare'; readonly grid: Grid }
  | { readonly kind: 'find-game'; readonly givens: Grid };

/** A puzzle on the setter's desk. */
export interface Draft {
  readonly id: string;
  readonly puzzle: Grid;
}

export interface Listed<Saved> {
  readonly saved: Saved;
  /** When it was last changed. */
  readonly date: string;
}

export interface JobResults {
  generate: RatedPuzzle;
  prepare: RatedPuzzle | Exclude<SolveStatus, 'unique'>;
  hint: Hint;
  exercise: Exercise;
  'why-not': Hint | undefined;
  'load-finished': Game | undefined;
  /** The whole path of the file. */
  print: string;
  fetch: Grid;
  'read-file': Reading[];
  'read-text': Reading[];
  /** The latest first. */
  'list-games': Listed<Game>[];
  'list-drafts': Listed<Draft>[];
  spare: Blame | undefined;
  /** An unfinished game of that puzzle. */
  'find-game': Game | undefined;
}

export type JobResult = JobResults[Job['kind']];

/** A screen lists no more of a file's grids than this. */
export const MOST_GRIDS_LISTED = 10_000;
