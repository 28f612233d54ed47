// The checker takes any number, so several ways of typing share the digit keys: `3241`, and the exercise's `10 0 0 0`.

import { range } from '../../logic/numbers.js';
import { CLASSIC_BOXES, parseValues, type Size } from '../../logic/sudoku/grid/index.js';
import { digitOfKey, type Outcome, say } from '../core/index.js';
import type { Editor, Typing } from './editor.js';
import { isEmptyCell, movedOn, nextCell, sheetOf, typeValue, withSheet, withValues } from './editor.js';

/** Whether some characters are a cell each: a whole row, or a box's part of one as in `534 678 912`. */
function areCells(word: string, size: Size): boolean {
  return /^[\d.]+$/.test(word) && word.length >= (size === 4 ? 4 : CLASSIC_BOXES[size].columns);
}

/** Writes numbers with spaces between them from the cursor on, and goes past them. A dot is an empty cell. */
export function typeValues<State extends Editor>(state: State, text: string): State {
  const sheet = sheetOf(state);
  const words = text.split(/[\s,;]+/).filter(Boolean);
  const isRow = words.every((word) => areCells(word, sheet.size)) && words.join('').length % sheet.size === 0;
  const values = (isRow ? [...words.join('')] : words).flatMap((word): (number | null)[] =>
    word === '.' ? [null] : parseValues(word, sheet.size),
  );
  return {
    ...withSheet(state, withValues(sheet, state.cursor, values)),
    cursor: Math.min(state.cursor + values.length, sheet.cells.length - 1),
  };
}

function isSurelyOneNumber({ word, start, before, spacedRow }: Typing): boolean {
  return word.startsWith('-') || spacedRow === Math.floor(start / before.size);
}

/** Writes the digits since the last space again, as one number. */
function asOneNumber<State extends Editor>(state: State, typing: Typing): State {
  const { word, start, before } = typing;
  const sheet = word === '-' ? before : withValues(before, start, parseValues(word, before.size));
  return { ...withSheet(state, sheet, start), typing: { ...typing, last: start, isResting: word !== '-' } };
}

/** A digit, a letter, a dot or a minus sign. */
export function typeCharacter<State extends Editor>(state: State, key: string): State {
  if (!/[\d-]/.test(key)) return typeValue(state, key === '.' ? null : digitOfKey(key));
  const start = nextCell(state);
  const fresh = { ...state.typing, word: '', start, before: sheetOf(state), last: start, isResting: true };
  const earlier = state.typing?.word && key !== '-' ? state.typing : fresh;
  const typing = { ...earlier, word: earlier.word + key };
  return isSurelyOneNumber(typing)
    ? asOneNumber(state, typing)
    : { ...typeValue(state, Number(key)), typing: { ...typing, last: start } };
}

/** Ends a number, unless its digits are a cell each. */
export function typeSpace<State extends Editor>(state: State): State {
  const { typing } = state;
  if (!typing?.word) return movedOn(state);
  const { word, start, before } = typing;
  // A dot among digits shows that each of them is a cell.
  const isAfterDot =
    word.length > 1 && typing.spacedRow === undefined && start % before.size > 0 && isEmptyCell(before, start - 1);
  if ((areCells(word, before.size) || isAfterDot) && !isSurelyOneNumber(typing)) return movedOn(state);
  return movedOn(asOneNumber(state, { ...typing, spacedRow: Math.floor(start / before.size) }));
}

/** Leaves the cursor at the start of the next row, as Enter does in the exercise's dialogue. A row that is short stays open. */
export function endRow<State extends Editor>(state: State): Outcome<State> {
  const sheet = sheetOf(state);
  const { size, cells } = sheet;
  const { last = state.cursor, spacedRow } = state.typing ?? {};
  const start = last - (last % size);
  if (!range(start + size - 1 - last, last + 1).some((cell) => isEmptyCell(sheet, cell)))
    return {
      state: { ...state, cursor: start + size < cells.length ? start + size : state.cursor, typing: undefined },
    };
  // `32 41` is a whole row in pairs.
  const digits = cells.slice(start, last + 1).join('');
  if (spacedRow !== undefined && /^\d+$/.test(digits) && digits.length === size && last + 1 - start === size / 2)
    return { state: typeValues({ ...state, cursor: start }, digits) };
  return {
    state: movedOn(state),
    ...say(`Row ${start / size + 1} needs ${size} numbers. Type the rest, then Enter.`, 'bad'),
  };
}
