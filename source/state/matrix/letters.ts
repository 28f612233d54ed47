import { type History, movesBack, record } from '../../logic/history.js';
import { linesAfterFlip, type UniformLine, uniformLines } from '../../logic/matrix/lines.js';
import { createMatrix, flipLetters, sizeOf } from '../../logic/matrix/matrix.js';
import type { WalkStep } from '../../logic/matrix/walk.js';

/** Where a matrix came from. A roll is kept as its seed, so a long history of large ones takes no room. */
type Origin = { readonly size: number; readonly seed: string } | { readonly letters: string };
export type Change = Origin | { readonly flipped: number };

export interface MatrixState {
  readonly first: Origin;
  readonly history: History<Change>;
  readonly matrix: string;
  readonly size: number;
  readonly lines: readonly UniformLine[];
  /** Undefined for a matrix that was given as letters. */
  readonly seed: string | undefined;
  readonly isEdited: boolean;
  readonly cursor: number;
  /** The line last jumped to. */
  readonly lineIndex?: number;
  readonly watch?: WalkStep & { readonly wait?: number };
}

/** Whatever was picked or watched is let go when the letters change. */
const LET_GO = { lineIndex: undefined, watch: undefined };

/** The matrix of an origin after some flips. The cursor stays where it was, in a matrix of the same size. */
function matrixFrom(
  origin: Origin,
  flips: readonly number[],
  before?: MatrixState,
): Omit<MatrixState, 'first' | 'history'> {
  const matrix = flipLetters('letters' in origin ? origin.letters : createMatrix(origin.size, origin.seed), flips);
  const [size, seed] = [sizeOf(matrix), 'seed' in origin ? origin.seed : undefined];
  const cursor = before?.size === size ? before.cursor : 0;
  return { ...LET_GO, matrix, size, seed, cursor, lines: uniformLines(matrix), isEdited: flips.length > 0 };
}

export function startMatrix(first: Origin): MatrixState {
  return { ...matrixFrom(first, []), first, history: {} };
}

export function withNewMatrix(state: MatrixState, origin: Origin): MatrixState {
  return { ...state, ...matrixFrom(origin, [], state), history: record(state.history, origin) };
}

function withFlip(state: MatrixState, cursor: number, history: History<Change>): MatrixState {
  const matrix = flipLetters(state.matrix, [cursor]);
  const lines = linesAfterFlip(state.lines, matrix, cursor);
  return { ...state, ...LET_GO, matrix, lines, cursor, history, isEdited: 'flipped' in (history.done?.top ?? {}) };
}

export function withCursorFlipped(state: MatrixState): MatrixState {
  return withFlip(state, state.cursor, record(state.history, { flipped: state.cursor }));
}

/** The state after one change was undone or redone. */
export function afterUndoOrRedo(state: MatrixState, history: History<Change>, change: Change): MatrixState {
  if ('flipped' in change) return withFlip(state, change.flipped, history);
  const flips: number[] = [];
  for (const done of movesBack(history)) {
    if (!('flipped' in done)) return { ...state, ...matrixFrom(done, flips, state), history };
    flips.push(done.flipped);
  }
  return { ...state, ...matrixFrom(state.first, flips, state), history };
}
