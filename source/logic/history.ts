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

/** What the moves up to some points of a history have led to. An entry lasts as long as its move. */
export type Snapshots<Result> = WeakMap<object, Result>;

const MOVES_A_SNAPSHOT = 32;

/** Applies the moves in force to `first`. It starts from the nearest snapshot, so a long history costs no more. */
export function fold<Move, Result>(
  history: History<Move>,
  first: Result,
  apply: (result: Result, moves: Move[]) => Result,
  snapshots: Snapshots<Result>,
): Result {
  const links: NonNullable<Stack<Move>>[] = [];
  let link = history.done;
  for (; link && !snapshots.has(link); link = link.rest) links.push(link);
  let result = (link && snapshots.get(link)) ?? first;
  while (links.length > 0) {
    const run = links.splice(-MOVES_A_SNAPSHOT).reverse();
    const moves = run.map(({ top }) => top);
    result = apply(result, moves);
    if (run.length === MOVES_A_SNAPSHOT) snapshots.set(run[run.length - 1], result);
  }
  return result;
}

/** The moves in force, the latest first. */
export function* movesBack<Move>({ done }: History<Move>): Iterable<Move> {
  for (let link = done; link; link = link.rest) yield link.top;
}

/** All moves, oldest first, and how many of them are in force. */
export function toList<Move>(history: History<Move>): { moves: Move[]; position: number } {
  const done = [...movesBack(history)].reverse();
  return { moves: [...done, ...movesBack({ done: history.undone })], position: done.length };
}

export function fromList<Move>(moves: readonly Move[], position: number): History<Move> {
  let history: History<Move> = {};
  for (const move of moves) history = record(history, move);
  for (let count = moves.length; count > position; count--) history = undo(history);
  return history;
}
