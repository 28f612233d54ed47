import { counted, listOf, quote } from '../../../words.js';
import { classicGrid, type Grid, MOST_DIGITS, valueName } from '../../grid/grid.js';
import { geometryOf, groupsOf, isSize, patchesAlike, SIZES, type Size, sizeName, type Unit } from '../../grid/index.js';
import { CAGES, failure, isFailure, KNOWN_SIZES, type ParseResult, type ReadOptions } from '../reading.js';
import { isBlankMark, isWholeNumber, numberOf } from './marks.js';
import { isSpacedOut, readPencilGrid } from './pencil.js';

/** Rows of cells as they were written, each with the line that it stood on. */
type Written = readonly { readonly line: number; readonly cells: readonly string[] }[];

/** Whether no house has a value twice. Cells that were wrongly put together hardly ever pass. */
export function hasNoDuplicates({ rules, cells }: Grid, counts = (unit: Unit): boolean => unit.isHouse): boolean {
  // Blanks share the lowest bit, and a value that is met again sets every bit.
  const add = (seen: number, cell: number): number => (seen & (1 << cells[cell]) & ~1 ? -1 : seen | (1 << cells[cell]));
  return geometryOf(rules).units.every((unit) => !counts(unit) || unit.cells.reduce(add, 0) !== -1);
}

export function isSoundGrid(result: ParseResult): boolean {
  return !isFailure(result) && hasNoDuplicates(result.grid);
}

/** The one repeated mark that is no digit, in a grid with no known blank. */
function ownBlankOf(cells: readonly string[], numbers: readonly number[], size: Size, options: ReadOptions): string {
  const isStray = (cell: string, at: number): boolean =>
    !(numbers[at] >= 0 && numbers[at] <= size) && !(options.anyValues === true && isWholeNumber(cell));
  const [mark = '', ...others] = cells.includes('.') ? [] : cells.filter(isStray);
  // A number that is too high is a slip, unless there are more of it than any digit has.
  const least = /^\d/.test(mark) || (options.anyValues && /^([A-G]|-\d+)$/.test(mark)) ? size : 1;
  return others.length >= least && others.every((cell) => cell === mark) ? mark : '';
}

/** Whether the 0s are blanks or digits, or undefined where that cannot be told. */
function symbolSetOf(cells: readonly string[], numbers: readonly number[], size: Size): ReadOptions['symbols'] {
  const zeros = numbers.filter((number) => number === 0).length;
  // One digit cannot stand much more often than the size, even with mistakes.
  if (zeros === 0 || zeros > size * 1.5 || numbers.includes(size)) return '1-G';
  const [blanks, places] = [cells.filter(isBlankMark).length, numbers.map((number) => Number(number === 0))];
  if (size === 16 && cells.some((cell) => /^[a-f]$/i.test(cell))) return blanks > 0 ? '0-F' : undefined;
  if (blanks === 0 || !hasNoDuplicates(classicGrid(size, places))) return '1-G';
  // Only a 16×16 is commonly written from 0.
  return size === 16 && blanks > zeros ? '0-F' : undefined;
}

/** Whether each symbol makes one patch, of about a region's size at most, and not all a line. No solution's digits do. */
export function isMap(written: ArrayLike<string>): boolean {
  const size = Math.sqrt(written.length);
  // This quick test rules out nearly every puzzle and solution.
  let alike = 0;
  for (let at = 0; at < size; at++) if (written[at] === written[at + 1] || written[at] === written[at + size]) alike++;
  if (alike < 2 || !isSize(size) || size > 9) return false;
  const symbols = Array.from(written);
  if (symbols.filter((each) => each === '0' || each === '.' || each === '').length > size + 1) return false;
  const groups = groupsOf(patchesAlike(size, symbols));
  // A 4×4 with a slip in it is too like any wrong grid.
  const doFit = groups.every(({ length }) => (groups.length === 4 ? length === 4 : length <= size + 1));
  const areLines = groups.every((cells) => [size - 1, size * (size - 1)].includes(cells[size - 1] - cells[0]));
  return doFit && !areLines && new Set(symbols).size === groups.length;
}

function readValues(rows: Written, written: string[], size: Size, options: ReadOptions): ParseResult {
  const [{ line }, name] = [rows[0], sizeName(size)];
  const refuse = (at: number, why: string): ParseResult =>
    failure(rows[Math.floor((at * rows.length) / written.length)].line, `has ${quote(written[at])}${why}`);
  const pencil = written.some((cell) => cell.length > 1) && readPencilGrid(written, size, options);
  if (typeof pencil === 'number') return refuse(pencil, `, which is no list of candidates from 1 to ${size}`);
  if (pencil) return { line, grid: pencil };
  const numbers = written.map((cell) => numberOf(cell, size > 9 || (!!options.anyValues && cell < 'a')));
  const ownBlank = ownBlankOf(written, numbers, size, options);
  const marked = ownBlank ? written.map((cell) => (cell === ownBlank ? '.' : cell)) : written;
  const symbols = options.symbols ?? symbolSetOf(marked, numbers, size);
  // Where 0 is the blank, another mark is a slip.
  const meant = symbols === '1-G' && numbers.includes(0) ? written : marked;
  const cells = numbers.map((number) => number + Number(symbols === '0-F'));
  const digits = symbols === '0-F' ? `0 to ${valueName(size - 1, size)}` : `1 to ${size}`;
  for (let at = 0; at < cells.length; at++) {
    if (numbers[at] >= 0 && cells[at] <= size) continue;
    if (isBlankMark(meant[at])) cells[at] = 0;
    else if (Number.isNaN(cells[at])) return refuse(at, ', which is neither a digit nor a blank');
    else if (Math.abs(cells[at]) >= 10 ** MOST_DIGITS)
      return refuse(at, `, a number of more than ${MOST_DIGITS} digits`);
    else if (!options.anyValues) return refuse(at, `; a ${name} holds only ${digits}`);
  }
  if (symbols) return { line, grid: classicGrid(size, cells) };
  const advice = 'say --symbols 1-G for a blank, or --symbols 0-F for a digit';
  return failure(line, `starts a ${name} whose 0 could be a blank or a digit; ${advice}`);
}

/** Reads rows that are known to hold size × size cells in all. */
export function readCells(rows: Written, size: Size, options: ReadOptions): ParseResult {
  const map = ([] as string[]).concat(...rows.map(({ cells }) => cells));
  const result = readValues(rows, map, size, options);
  if (!isMap(map)) return result;
  if (new Set(map).size <= size) return { ...result, map };
  return size > 4 || isFailure(result) ? failure(rows[0].line, CAGES, { map, part: 'cages' }) : result;
}

/** Reads the cells of a whole grid from one line, or says how many there should be. */
export function readFlat(cells: readonly string[], line: number, options: ReadOptions): ParseResult {
  const side = Math.sqrt(cells.length);
  if (isSize(side)) return readCells([{ line, cells }], side, options);
  // Sudoku Explainer gives every candidate of every cell a character.
  const lists = cells.length === 9 ** 3 ? cells.join('').match(/.{9}/g) : null;
  if (lists?.every((list) => isSpacedOut(list, 9))) return readFlat(lists, line, options);
  // A mark that is no cell of the grid may part its rows.
  const width = SIZES.find((size) => cells.length === size * size + size - 1 && /\W/.test(cells[size]));
  const isParted = width && cells.every((cell, at) => (cell === cells[width]) === (at % (width + 1) === width));
  const rest = isParted ? cells.filter((cell) => cell !== cells[width]) : undefined;
  if (rest) return readFlat(rest, line, options);
  const found = `has ${counted(cells.length, 'cell')}`;
  if (side % 1 === 0 && side > 16) return failure(line, `${found}, as a ${sizeName(side)} does; ${KNOWN_SIZES}`);
  const near = SIZES.find((size) => Math.abs(size * size - cells.length) <= size / 2);
  const lengths = (near ? [near] : SIZES).map((size) => size * size);
  return failure(line, `${found}; a ${near ? sizeName(near) : 'grid'} on one line needs ${listOf(lengths, 'or')}`);
}
