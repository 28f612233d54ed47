import { clockText, counted, fold, type History, type Snapshots, shortDate, undo } from '../../common.js';
import { isAsDrawn } from '../codes/understanding.js';
import type { Grid } from '../grid/grid.js';
import { kindName, variantsOf } from '../rules/variants.js';
import type { RatedLevel } from '../techniques/level.js';
import { applyMoves, type Board, firstBoard, isSameBoard, type Move, type Puzzle } from './board.js';
import { type LogEntry, mistakeCount } from './log.js';

/** A puzzle that is ready to play. */
export interface RatedPuzzle extends Puzzle {
  readonly level: RatedLevel;
  /** Older releases did not keep it. */
  readonly rating?: number;
}

export const MISTAKE_MODES = ['repeats', 'solution', 'off'] as const;
export type MistakeMode = (typeof MISTAKE_MODES)[number];

/** Where a hint was taken. One that mended a mistake, or revealed a cell, has no technique. */
export interface TakenHint {
  readonly cell: number;
  readonly technique?: string;
}

/** All that is saved of a game. */
export interface Game extends RatedPuzzle {
  readonly id: string;
  readonly history: History<Move>;
  /** It leads to `history`. A game that an older release began has none, and so no replay. */
  readonly log?: readonly LogEntry[];
  /** Milliseconds on the clock. */
  readonly elapsed: number;
  readonly hints: number;
  /** The first format only counted hints, so this may hold fewer. */
  readonly hinted: readonly TakenHint[];
  /** Only a generated puzzle can, until a hint or the solution has been seen or the board has been solved. */
  readonly canSetRecord: boolean;
  /** Once the solution has been seen, filling the board counts for nothing. */
  readonly hasSeenSolution: boolean;
  readonly mistakes: MistakeMode;
  /** The date whose daily puzzle this is. */
  readonly daily?: string;
  /** It was begun after that day, so it counts for no streak. */
  readonly isLate?: boolean;
  /** A setter's try at a draft, which nothing remembers. */
  readonly isTrial?: boolean;
}

/** "9×9 killer", or "daily 1 Mar". */
export function gameName({ givens, daily }: Pick<Game, 'givens' | 'daily'>, today: string): string {
  const variants = variantsOf(givens.rules);
  return daily ? ['daily', ...variants, shortDate(daily, today)].join(' ') : kindName(givens.size, variants);
}

/** "hard 3.4". */
export function levelName({ level, rating, givens }: RatedPuzzle): string {
  if (isAsDrawn(givens)) return 'unrated';
  return rating === undefined || level === 'extreme' ? level : `${level} ${rating.toFixed(1)}`;
}

/** How a game went, in a line that gives nothing of its solution away. */
export function shareLine(game: Game): string {
  const mistakes = mistakeCount(game);
  const name = game.daily ? ['daily', ...variantsOf(game.givens.rules), game.daily].join(' ') : gameName(game, '');
  const tally = [...(mistakes === undefined ? [] : [counted(mistakes, 'mistake')]), counted(game.hints, 'hint')];
  return `gridtui ${name}, ${levelName(game)}: ${clockText(game.elapsed)}, ${tally.join(', ')}`;
}

export function isSolutionShown({ history }: Game): boolean {
  return history.done?.top.kind === 'show-solution';
}

const snapshots: Snapshots<Board> = new WeakMap();

export function replay(puzzle: Puzzle, history: History<Move>): Board {
  return fold(history, firstBoard(puzzle.givens), (board, moves) => applyMoves(board, moves, puzzle), snapshots);
}

export function isSolved(board: Board, { solution }: Puzzle): boolean {
  if (solution.length === 0) return !!board.isFinished;
  return solution.every((digit, cell) => !digit || digit === board.cells[cell]);
}

/** Undoes moves until a test holds, or none is left. */
export function undoUntil(history: History<Move>, isThere: (history: History<Move>) => boolean): History<Move> {
  let earlier = history;
  while (earlier.done && !isThere(earlier)) earlier = undo(earlier);
  return earlier;
}

/** A pencil grid with other candidates is another position, and so another game. */
export function isSamePuzzle(first: Grid, second: Grid): boolean {
  const drawing = (grid: Grid): string => (isAsDrawn(grid) ? JSON.stringify(grid.source) : '');
  return drawing(first) === drawing(second) && isSameBoard(firstBoard(first), firstBoard(second));
}
