// Linked stacks, so that a move costs the same however long the history is.
type Stack<Move> = { readonly top: Move; readonly rest: Stack<Move> } | undefined;

/** Moves that were made, and moves that were undone and can be redone. */
export interface History<Move> {
  readonly done?: Stack<Move>;
  readonly undone?: Stack<Move>;
}

export function record<Move>({ done }: History<Move>, move: Move): History<Move> {
  return { done: { top: move, rest: done } };
}

export function undo<Move>(history: History<Move>): History<Move> {
  const { done, undone } = history;
  return done ? { done: done.rest, undone: { top: done.top, rest: undone } } : history;
}

export function redo<Move>(history: History<Move>): History<Move> {
  const { done, undone } = history;
  return undone ? { done: { top: undone.top, rest: done }, undone: undone.rest } : history;
}

function unstack<Move>(stack: Stack<Move>): Move[] {
  const moves: Move[] = [];
  for (let link = stack; link; link = link.rest) moves.push(link.top);
  return moves;
}

/** The moves in force, oldest first. */
export function movesDone<Move>(history: History<Move>): Move[] {
  return unstack(history.done).reverse();
}

/** All moves, oldest first, and how many of them are in force. */
export function toList<Move>(history: History<Move>): { moves: Move[]; position: number } {
  const done = movesDone(history);
  return { moves: done.concat(unstack(history.undone)), position: done.length };
}

export function fromList<Move>(moves: readonly Move[], position: number): History<Move> {
  let history: History<Move> = {};
  for (const move of moves) history = record(history, move);
  for (let count = moves.length; count > position; count--) history = undo(history);
  return history;
}
