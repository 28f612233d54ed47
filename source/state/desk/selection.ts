// Several cells at once, for the game, for practice and for typing in a puzzle.

import { range } from '../../logic/numbers.js';
import type { Grid } from '../../logic/sudoku/grid/grid.js';
import { type Binding, bind, moveBindings, moveInSquare, type Picked, under, when } from '../core/index.js';

export interface Selecting {
  readonly cursor: number;
  /** Empty while the cursor's cell is all. */
  readonly selection: readonly number[];
  /** It was begun cell by cell, so moving the cursor does not end it. */
  readonly isHeld?: boolean;
}

export const NO_SELECTION = { selection: [], isHeld: false } as const;

/** The cells that a note, an erasure or paint goes in. */
export function targetsOf({ cursor, selection }: Selecting): readonly number[] {
  return selection.length > 0 ? selection : [cursor];
}

function movedTo({ selection, isHeld }: Selecting, cursor: number): Selecting {
  return { cursor, selection: isHeld ? selection : [], isHeld };
}

function extendedTo(from: Selecting, cursor: number, isFromCursor = true): Selecting {
  const isStill = cursor === from.cursor && from.selection.length === 0;
  const start = isFromCursor || from.selection.length === 0 ? [from.cursor] : [];
  return { cursor, selection: isStill ? [] : [...new Set([...from.selection, ...start, cursor])], isHeld: from.isHeld };
}

export function toggledAt({ selection }: Selecting, cursor: number): Selecting {
  const next = selection.includes(cursor) ? selection.filter((cell) => cell !== cursor) : [...selection, cursor];
  return { cursor, selection: next, isHeld: next.length > 0 };
}

/** What a click or a drag on a cell does to a selection. */
export function selectedBy(from: Selecting, { index, part }: Picked): Selecting {
  if (part === 'drag') return index === from.cursor ? from : extendedTo(from, index, false);
  return from.isHeld ? toggledAt(from, index) : movedTo(from, index);
}

/** How a screen keeps its selection. */
export interface SelectionHost<State> {
  deskOf(state: State): Selecting & { readonly board: Grid };
  withDesk(state: State, selecting: Selecting): State;
}

export function selectionBindings<State>({ deskOf, withDesk }: SelectionHost<State>): Binding<State>[] {
  const change =
    (how: (from: Selecting, reached: number, size: number) => Selecting): Binding<State>['run'] =>
    (state, key) => {
      const { cursor, board } = deskOf(state);
      const reached =
        key === 'V' || key === 'ctrl-a' ? cursor : moveInSquare(cursor, board.size, key.replace('shift-', ''));
      return { state: withDesk(state, how(deskOf(state), reached, board.size)) };
    };
  const extend = change((from, reached) => extendedTo(from, reached));
  const selectAll = change((_from, cursor, size) => ({ cursor, selection: range(size * size) }));
  const shifted = ['up', 'down', 'left', 'right'].map((arrow) => `shift-${arrow}`);
  return [
    ...moveBindings<State>(change(movedTo)),
    ...under<State>('Notes and selections', [
      bind(['Shift-→', shifted], '', 'select cells (or drag)', extend),
      bind('V', (state) => deskOf(state).isHeld && 'select', 'select this cell, or not', change(toggledAt)),
      bind(['Ctrl-A', ['ctrl-a']], '', 'select all', selectAll),
    ]),
  ];
}

export function endSelection<State>({ deskOf, withDesk }: SelectionHost<State>): Binding<State>[] {
  const end: Binding<State>['run'] = (state) => ({
    state: withDesk(state, { cursor: deskOf(state).cursor, ...NO_SELECTION }),
  });
  return when((state: State) => deskOf(state).selection.length, [bind('esc', 'deselect', 'end the selection', end)]);
}
