/** Where a search stops: at this many solutions, or after this many guesses. */
export interface SearchLimits {
  readonly solutions: number;
  readonly guesses: number;
  /** Which of the solutions found the result has: the first by default. Writing one out takes time. */
  readonly gives?: 'first' | 'last' | 'none';
  /** The digits to try first in a cell. Only the general solver heeds it. */
  prefer?(cell: number): number;
}

export interface SearchResult {
  /** The solutions found, up to the limit. */
  readonly count: number;
  /** One of them. */
  readonly solution: number[] | undefined;
  /** All of them, from the general solver. */
  readonly all?: readonly number[][];
  /** The guesses ran out, so there may be more solutions than were counted. */
  readonly gaveUp: boolean;
}
