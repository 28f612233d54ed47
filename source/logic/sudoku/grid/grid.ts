import { InputError, quote, range } from '../../common.js';
import type { Rules } from '../rules/kind.js';
import { classicRules } from './rules.js';
import { cellName, type Size, sizeName } from './size.js';

/** What a published puzzle brings besides its rules. It is the setter's own, and goes wherever the puzzle does. */
export interface Source {
  readonly title?: string;
  readonly setter?: string;
  /** The rules in the setter's words. */
  readonly text?: string;
  /** With 0 for a cell that it leaves out. */
  readonly solution?: readonly number[];
  /** Its drawings and any fields that we do not know, as f-puzzles' JSON has them. */
  readonly fields?: Readonly<Record<string, unknown>>;
}

/** Cells in reading order, 0 for empty. Any whole number can be a value, as the sum rule allows. */
export interface Grid {
  /** The same as its rules' size. */
  readonly size: Size;
  readonly rules: Rules;
  readonly cells: readonly number[];
  /** Only a pencil grid has these: for each cell, the mask of the digits still open to it, and 0 where it is filled. */
  readonly candidates?: readonly number[];
  readonly source?: Source;
}

/** A value as a line spells it. */
export const SYMBOLS = '.123456789ABCDEFG';

/** With more digits than this, a unit's sum might not be exact. */
export const MOST_DIGITS = 14;

export function classicGrid(size: Size, cells: readonly number[]): Grid {
  return { size, rules: classicRules(size), cells };
}

export function emptyGrid(rules: Rules): Grid {
  const { size } = rules;
  return { size, rules, cells: Array.from({ length: size * size }, () => 0) };
}

export function rowsOf({ size, cells }: Pick<Grid, 'size' | 'cells'>): number[][] {
  return range(size).map((row) => cells.slice(row * size, (row + 1) * size));
}

export function isInRange({ size, cells }: Grid): boolean {
  return cells.every((value) => value >= 0 && value <= size);
}

const SYMBOL_CODES = [...SYMBOLS].map((symbol) => symbol.charCodeAt(0));

/** For values from 0 to 16 only. */
export function toLine(cells: readonly number[]): string {
  const codes = cells.slice();
  for (let cell = 0; cell < codes.length; cell++) codes[cell] = SYMBOL_CODES[codes[cell]];
  return String.fromCharCode(...codes);
}

/** The grid as a line, or null where a value has no symbol. */
export function lineOrNull({ cells }: Grid): string | null {
  return cells.every((value) => value >= 0 && value < SYMBOLS.length) ? toLine(cells) : null;
}

/** A value as a player sees it: A-G on the large grids, else the number. */
export function valueName(value: number, size: Size): string {
  return size > 9 && value > 9 && value <= 16 ? SYMBOLS[value] : String(value);
}

/** The checker takes any whole number, but a code holds only its grid's digits. */
export function requireDigits(grid: Grid): Grid {
  const { size, cells } = grid;
  const cell = cells.findIndex((value) => !(value >= 0 && value <= size));
  if (cell < 0) return grid;
  const where = `${cellName(cell, size)} has ${cells[cell]}`;
  throw new InputError(`${where}, and the link or ID of a ${sizeName(size)} holds only 1 to ${size}`);
}

/** Whether a digit is known not to be a cell's. */
export function isWrong(solution: readonly number[], cell: number, digit: number): boolean {
  return digit !== 0 && !!solution[cell] && solution[cell] !== digit;
}

function parseValue(word: string, size: Size): number {
  if (word === '.') return 0;
  if (size > 9 && /^[a-g]$/i.test(word)) return SYMBOLS.indexOf(word.toUpperCase());
  if (!/^[-+]?\d+$/.test(word)) throw new InputError(`${quote(word)} is not a whole number`);
  if (Math.abs(Number(word)) >= 10 ** MOST_DIGITS) {
    throw new InputError(`${quote(word)} has more than ${MOST_DIGITS} digits`);
  }
  return Number(word) || 0;
}

/** Reads numbers as they are typed into the checker: `10`, or `3 2 4 1`. */
export function parseValues(text: string, size: Size): number[] {
  const words = text.normalize('NFKC').split(/[\s,;]+/);
  return words.filter((word) => word !== '').map((word) => parseValue(word, size));
}
