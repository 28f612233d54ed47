import { counted, InputError, listOf, range, requireThat, requireWithin } from '../../common.js';
import { readBareLine } from '../formats/lines/one-line.js';
import { readGrids } from '../formats/read.js';
import { isFailure, type ReadOptions } from '../formats/reading.js';
import type { Grid, Size } from '../grid/index.js';
import { cellName, classicGrid, isSize, MOST_DIGITS, parseValues, SIZES, sizeName } from '../grid/index.js';

function fromText(text: string, options: ReadOptions): Grid {
  const bare = readBareLine(text, options);
  if (bare) return bare;
  const [first, second] = readGrids([text], options);
  if (isFailure(first)) throw new InputError(`unreadable sudoku: ${first.error}`);
  if (!second) return first.grid;
  throw new InputError(isFailure(second) ? `unreadable sudoku: ${second.error}` : 'give one sudoku at a time');
}

/** The rows of a square array, or of a flat one. Nothing is skipped or guessed, as it may be in a file. */
function rowsOfArray(items: readonly unknown[]): readonly unknown[] {
  const isRow = (item: unknown): boolean => Array.isArray(item) || (typeof item === 'string' && item.length > 2);
  const isFlat = !items.some(isRow);
  const size = isFlat ? Math.sqrt(items.length) : items.length;
  if (!isSize(size)) {
    const sizes = listOf(isFlat ? SIZES.map((side) => side * side) : SIZES, 'or');
    throw new InputError(`the sudoku has ${counted(items.length, isFlat ? 'cell' : 'row')}; it needs ${sizes}`);
  }
  if (isFlat) return range(size).map((row) => items.slice(row * size, (row + 1) * size));
  for (const [index, row] of items.entries()) {
    requireThat(Array.isArray(row) || typeof row === 'string', `row ${index + 1}`, 'an array or a string', row);
    if (Array.isArray(row) && row.length !== size) {
      throw new InputError(`row ${index + 1} has ${counted(row.length, 'cell')}; a ${sizeName(size)} needs ${size}`);
    }
  }
  return items;
}

function cellValue(cell: unknown, name: string, size: Size, { anyValues }: ReadOptions): number {
  const isBlank = cell === null || cell === undefined || (typeof cell === 'string' && /^[\s.*_xX-]?$/.test(cell));
  const values = isBlank ? [0] : typeof cell === 'string' ? parseValues(cell, size) : [cell];
  const value = (values.length === 1 ? values[0] : cell) as number;
  const largest = 10 ** MOST_DIGITS - 1;
  requireThat(Number.isInteger(value), name, 'a whole number', cell);
  requireWithin(value, name, anyValues ? -largest : 0, anyValues ? largest : size);
  return value;
}

function fromArray(items: readonly unknown[], options: ReadOptions): Grid {
  if (items.length === 1 && (Array.isArray(items[0]) || typeof items[0] === 'string')) return gridOf(items[0], options);
  const rows = rowsOfArray(items);
  const size = rows.length as Size;
  const cells = rows.flatMap((row) => (Array.isArray(row) ? [...row] : [row]));
  if (rows.every(Array.isArray) && !(size === 16 && cells.every((cell) => typeof cell === 'string'))) {
    const values = cells.map((cell, index) => cellValue(cell, cellName(index, size), size, options));
    return classicGrid(size, values);
  }
  // Rows of text, and a 16×16's symbols, are spelled in as many ways as a file's.
  const grid = fromText(JSON.stringify(rows), options);
  if (grid.size !== size) throw new InputError(`the ${size} rows do not make one ${sizeName(size)}`);
  return grid;
}

/** The one grid that a caller of the library means. */
export function gridOf(sudoku: unknown, options: ReadOptions = {}): Grid {
  if (typeof sudoku === 'string') return fromText(sudoku, options);
  if (Array.isArray(sudoku)) return fromArray(sudoku, options);
  requireThat(typeof sudoku === 'object' && sudoku !== null, 'a sudoku', 'text or an array of rows', sudoku);
  return fromText(JSON.stringify(sudoku), options);
}
