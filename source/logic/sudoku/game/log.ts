import { type History, record, redo, toList, undo } from '../../history.js';
import { isWrong } from '../grid/grid.js';
import type { Candidate } from '../techniques/position.js';
import type { Move, Puzzle } from './board.js';

/** What a player did, at so many milliseconds on the clock. Unlike a history, a log keeps what was undone. */
export type LogEntry =
  | { readonly at: number; readonly move: Move }
  /** An undo or a redo, which left so many moves in force. */
  | { readonly at: number; readonly position: number }
  /** A hint, with its technique, or empty where it had none. */
  | { readonly at: number; readonly hint: string };

/** The entry for a change of history. */
export function entryFor(before: History<Move>, after: History<Move>, elapsed: number): LogEntry {
  const { done } = after;
  const at = Math.floor(elapsed);
  const isNewMove = done && done.rest === before.done && !after.undone && before.undone?.top !== done.top;
  return isNewMove ? { at, move: done.top } : { at, position: toList(after).position };
}

/** The history before the first entry, and after each. */
export function historiesOf(log: readonly LogEntry[]): History<Move>[] {
  let history: History<Move> = {};
  let position = 0;
  const histories = [history];
  for (const entry of log) {
    if ('move' in entry) [history, position] = [record(history, entry.move), position + 1];
    if ('position' in entry) {
      for (; position > entry.position && history.done; position--) history = undo(history);
      for (; position < entry.position && history.undone; position++) history = redo(history);
    }
    histories.push(history);
  }
  return histories;
}

/** The digits that an entry placed. */
export function placedBy(entry: LogEntry): Candidate[] {
  if (!('move' in entry) || entry.move.kind !== 'write') return [];
  const { cell, digits } = entry.move;
  return digits.flatMap((digit, offset) => (digit === 0 ? [] : { cell: cell + offset, digit }));
}

/** How many wrong digits were placed. Undefined for a game that an older release began, which has no log. */
export function mistakeCount({ log, solution }: Puzzle & { readonly log?: readonly LogEntry[] }): number | undefined {
  return log?.flatMap(placedBy).filter(({ cell, digit }) => isWrong(solution, cell, digit)).length;
}
