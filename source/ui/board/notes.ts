import { range, remembered, rememberedFor, sum } from '../../logic/common.js';
import { allDigits, digitsOf, SYMBOLS } from '../../logic/sudoku/grid/index.js';
import type { Role, Theme } from '../components/index.js';
import { type BoardLayout, notesPerRow } from './board-layout.js';
import type { NoteMarks } from './cell-look.js';
import { largeLetters } from './large-letters.js';

/** Some writing in a cell, from the cell's top left corner. */
interface PlacedText {
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly role: Role;
}

type Piece = Pick<PlacedText, 'text' | 'role'>;
type IsFree = (x: number, y: number) => boolean;

/** Where values cannot be larger than notes, notes are smaller than values. */
export const SMALL_FIGURES = ' ¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈᵉᶠᵍ';

/** Each note in its fixed place, and its sign after it. Undefined where they do not all fit. */
function inFixedPlaces(
  { size, inside }: BoardLayout,
  digits: readonly number[],
  marks: NoteMarks,
  isFree: IsFree,
  theme: Theme,
): PlacedText[] | undefined {
  const { columns, rows } = inside;
  const perRow = notesPerRow(size, rows);
  const rowCount = Math.ceil(size / perRow);
  const pitch = { x: Math.floor(columns / perRow), y: Math.floor(rows / rowCount) };
  const [left, top] = [(columns - (perRow - 1) * pitch.x - 1) >> 1, (rows - (rowCount - 1) * pitch.y - 1) >> 1];
  const placed: PlacedText[] = [];
  for (const digit of digits) {
    const [x, y] = [left + ((digit - 1) % perRow) * pitch.x, top + Math.floor((digit - 1) / perRow) * pitch.y];
    const { role = 'note', sign = '' } = marks[digit] ?? {};
    const hidesNext =
      sign !== '' && (!isFree(x + 1, y) || (pitch.x === 1 && digit % perRow > 0 && digits.includes(digit + 1)));
    if (pitch.x === 0 || hidesNext || !isFree(x, y)) return undefined;
    const large =
      theme.hasLargeDigits && pitch.y >= 3 && largeLetters(SYMBOLS[digit], { columns: pitch.x, rows: 3 }, false);
    if (large)
      placed.push(...large.map((text, line) => ({ x: x - 1, y: y - 1 + line, text: text + (line ? '' : sign), role })));
    else
      placed.push({
        x,
        y,
        text: (theme.isAscii || sign || (rows >= 3 && theme.hasTiles) ? SYMBOLS : SMALL_FIGURES)[digit] + sign,
        role,
      });
  }
  return placed;
}

/** Pieces one after another, in the digit's row if they fit, and else in as few of the rows round it as they can. */
function inOrder({ inside, digit }: BoardLayout, pieces: readonly Piece[], isFree: IsFree): PlacedText[] | undefined {
  const nearest = range(inside.rows).sort((a, b) => Math.abs(a - digit.y) - Math.abs(b - digit.y));
  for (const count of range(inside.rows, 1)) {
    const left = [...pieces];
    const placed = nearest
      .slice(0, count)
      .sort((a, b) => b - a)
      .flatMap((y) => {
        const free = range(inside.columns).filter((x) => isFree(x, y));
        const characters: Piece[] = [];
        for (let last = left.at(-1); last && characters.length + last.text.length <= free.length; last = left.at(-1))
          characters.unshift(...[...(left.pop() as Piece).text].map((text) => ({ text, role: last.role })));
        return characters.map((each, at) => ({ ...each, x: free[at + ((free.length - characters.length) >> 1)], y }));
      });
    if (left.length === 0) return placed;
  }
  return undefined;
}

/** A cell's notes: in their places, or in order, or with runs cut short, or else the marked ones and a sign of more. */
function arrange(layout: BoardLayout, notes: number, marks: NoteMarks, isFree: IsFree, theme: Theme): PlacedText[] {
  const digits = digitsOf(notes);
  const fixed = layout.isBusy ? undefined : inFixedPlaces(layout, digits, marks, isFree, theme);
  if (fixed) return fixed;
  const figures = theme.isAscii ? SYMBOLS : SMALL_FIGURES;
  // One sign stands after each run of a role.
  const piecesOf = (some: readonly number[]): Piece[] =>
    some.map((digit, at) => {
      const { role = 'note', sign = '' } = marks[digit] ?? {};
      return { text: figures[digit] + (marks[some[at + 1]]?.role === role ? '' : sign), role };
    });
  const endOfRun = (digit: number, way: number): number =>
    digits.includes(digit + way) && marks[digit + way]?.role === marks[digit]?.role
      ? endOfRun(digit + way, way)
      : digit;
  const all = piecesOf(digits);
  const runs = all.flatMap((piece, at) => {
    const [start, end] = [endOfRun(digits[at], -1), endOfRun(digits[at], 1)];
    if (end - start < 3) return piece;
    return end === digits[at] ? { ...piece, text: `${figures[start]}⁻${piece.text}` } : [];
  });
  const marked = piecesOf(
    digits.filter((digit) => marks[digit]).sort((a, b) => marks[a].role.localeCompare(marks[b].role)),
  );
  const more = (text: string): Piece => ({ text, role: 'note' });
  // In ASCII, a lone note would pass for a value.
  const whole = theme.isAscii && all.length === 1 ? [{ ...all[0], text: all[0].text.padEnd(2, '?') }] : all;
  const isCrowded =
    layout.isBusy &&
    digits.every((digit) => !marks[digit]) &&
    digits.length > layout.inside.columns &&
    sum(runs.map(({ text }) => text.length)) <= layout.inside.columns;
  const lacking = digitsOf(allDigits(layout.size) & ~notes);
  const allButOne = lacking.length === 1 && marked.length === 0 ? [more(`not ${figures[lacking[0]]}`)] : runs;
  for (const pieces of [isCrowded ? runs : whole, runs, allButOne, [...marked, more('…')], marked]) {
    const placed = inOrder(layout, pieces, isFree);
    if (placed) return placed;
  }
  // What a step speaks of comes before any mark of the puzzle's.
  return inOrder(layout, marked, () => true) ?? inOrder(layout, [more('…')], isFree) ?? [];
}

const arranged = rememberedFor((_theme: Theme) => remembered((_key: string): { notes?: PlacedText[] } => ({})));

/** A key changes few cells, so each arrangement is worked out once. */
export const placeNotes: typeof arrange = (layout, notes, marks, isFree, theme) => {
  const { size, isBusy, inside } = layout;
  let key = `${size} ${isBusy} ${inside.columns} ${inside.rows} ${notes} ${JSON.stringify(marks)}`;
  for (let y = 0; y < inside.rows; y++) for (let x = 0; x < inside.columns; x++) if (!isFree(x, y)) key += ` ${x},${y}`;
  const known = arranged(theme)(key);
  known.notes ??= arrange(layout, notes, marks, isFree, theme);
  return known.notes;
};
