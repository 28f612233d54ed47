// The one grid editor, under the checker and the setter's desk.

import { counted, type History, InputError, range, record } from '../../logic/common.js';
import { writeGrid } from '../../logic/sudoku/formats/write.js';
import { allDigits, type Grid, isInRange } from '../../logic/sudoku/grid/index.js';
import type { Binding, GridLoader, Outcome } from '../core/index.js';
import { askForFile, bind, copy, under, undoBindings } from '../core/index.js';
import { NO_SELECTION, type Selecting, type SelectionHost } from '../desk/selection.js';

/** A grid as it is edited. The exercise's grids hold real zeros, which add up like any other value. */
export interface Sheet extends Grid {
  readonly zeros?: readonly number[];
}

/** What has been typed since the last key of another kind. */
export interface Typing {
  /** The digits since the last space, the cell that they began at, and the sheet before them. */
  readonly word: string;
  readonly start: number;
  readonly before: Sheet;
  /** The last cell that was written. While the cursor rests on it, the next value moves on first. */
  readonly last: number;
  readonly isResting: boolean;
  /** The row in which a space last ended a number. */
  readonly spacedRow?: number;
}

export interface Editor extends Selecting {
  readonly first: Sheet;
  /** The sheet after each change, and the cell that it was made at. */
  readonly history: History<{ readonly sheet: Sheet; readonly cell: number }>;
  readonly typing?: Typing;
}

export function startEditor(first: Sheet): Editor {
  return { first, history: {}, cursor: 0, ...NO_SELECTION, typing: undefined };
}

export function sheetOf({ first, history }: Editor): Sheet {
  return history.done?.top.sheet ?? first;
}

export function isEmptyCell({ cells, zeros }: Sheet, cell: number): boolean {
  return cells[cell] === 0 && !zeros?.includes(cell);
}

/** A change that changes nothing stays out of the history. */
export function withSheet<State extends Editor>(state: State, sheet: Sheet, cell = state.cursor): State {
  const isSame = JSON.stringify(sheet) === JSON.stringify(sheetOf(state));
  return {
    ...state,
    history: isSame ? state.history : record(state.history, { sheet, cell }),
    cursor: cell,
    ...NO_SELECTION,
    typing: undefined,
  };
}

/** Writes values from a cell onward. Null is an empty cell. */
export function withValues(sheet: Sheet, start: number, values: readonly (number | null)[]): Sheet {
  const room = sheet.cells.length - start;
  if (values.length > room)
    throw new InputError(`that is ${values.length} numbers, with ${counted(room, 'cell')} left to fill`);
  const cells = sheet.cells.toSpliced(start, values.length, ...values.map((value) => value ?? 0));
  const zeros = range(cells.length).filter((cell) =>
    values[cell - start] === undefined ? sheet.zeros?.includes(cell) : values[cell - start] === 0,
  );
  const candidates = sheet.candidates?.map((mask, cell) =>
    cells[cell] ? 0 : sheet.cells[cell] ? allDigits(sheet.size) : mask,
  );
  return { ...sheet, cells, candidates, zeros: zeros.length > 0 ? zeros : undefined };
}

/** Where the next value goes. */
export function nextCell(state: Editor): number {
  return Math.min(state.cursor + Number(state.typing?.isResting ?? false), sheetOf(state).cells.length - 1);
}

/** The cursor stays on a value that is typed, and passes a cell that is left empty. */
export function typeValue<State extends Editor>(state: State, value: number | null): State {
  const [before, last] = [sheetOf(state), nextCell(state)];
  const written = withSheet(state, withValues(before, last, [value]), last);
  const typing = { ...state.typing, word: '', start: last, before, last, isResting: true };
  return value === null ? movedOn({ ...written, typing }) : { ...written, typing };
}

/** Takes the cursor off the value that was just typed. */
export function movedOn<State extends Editor>(state: State): State {
  return { ...state, cursor: nextCell(state), typing: state.typing && { ...state.typing, word: '', isResting: false } };
}

function erase<State extends Editor>(state: State, key: string): Outcome<State> {
  const sheet = sheetOf(state);
  // Backspace on an empty cell takes back the value before it, as in text.
  const cell = key === 'backspace' && isEmptyCell(sheet, state.cursor) ? Math.max(0, state.cursor - 1) : state.cursor;
  const erased = (state.selection.length > 0 ? state.selection : [cell]).reduce(
    (all, each) => withValues(all, each, [null]),
    sheet,
  );
  return {
    state: {
      ...withSheet(state, erased, cell),
      typing: state.typing && { ...state.typing, word: '', isResting: false },
    },
  };
}

export function editorHost<State extends Editor>(): SelectionHost<State> {
  return {
    deskOf: (state) => ({ ...state, board: sheetOf(state) }),
    withDesk: (state, selecting) => ({ ...state, ...selecting, typing: undefined }),
  };
}

/** The keys that every editor has. `moves` are its arrows. */
export function editorBindings<State extends Editor>(
  moves: readonly Binding<State>[],
  loader: GridLoader<State>,
): Binding<State>[] {
  const copySheet = (state: State): Outcome<State> =>
    copy(writeGrid(sheetOf(state), isInRange(sheetOf(state)) ? 'line' : 'rows'));
  const [arrows, ...others] = moves;
  return [
    // After a value, → is a step in reading order, so that it can stand between the values of any number of rows.
    {
      ...arrows,
      run: (state, key, context) =>
        state.typing?.isResting && (key === 'right' || key === 'l')
          ? { state: movedOn(state) }
          : arrows.run(state, key, context),
    },
    ...others,
    bind(['x Del', ['x', 'backspace', 'delete']], '', 'erase (also Backspace)', erase),
    ...undoBindings<State, { readonly cell: number }>(
      ({ history }) => history,
      (state, history, { cell }) => {
        const next = { ...state, history: history as Editor['history'], ...NO_SELECTION, typing: undefined };
        return { state: { ...next, cursor: Math.min(cell, sheetOf(next).cells.length - 1) } };
      },
    ),
    ...under<State>('The puzzle', [
      bind('o', '', 'open a file (or paste)', () => askForFile(loader)),
      bind('y', '', 'copy the grid as a line', copySheet),
    ]),
  ];
}
