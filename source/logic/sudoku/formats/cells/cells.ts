import { counted, listOf, quote } from '../../../words.js';
import { classicGrid, type Grid, MOST_DIGITS, valueName } from '../../grid/grid.js';
import { geometryOf, groupsOf, patchesAlike, type Unit, VARIANT_SIZES } from '../../grid/index.js';
import { isSize, SIZES, type Size, sizeName } from '../../grid/size.js';
import { failure, isFailure, KNOWN_SIZES, type ParseResult, type ReadOptions, type SymbolSet } from '../reading.js';
import { isBlankMark, isWholeNumber, numberOf } from './marks.js';
import { isSpacedOut, readPencilGrid } from './pencil.js';

/** Cells as they were written, and the line they stood on. */
type WrittenCells = { readonly line: number; readonly cells: readonly string[] };

const ZERO_CODE = '0'.charCodeAt(0);
/** One digit cannot stand much more often than the size, even with mistakes. */
const MOST_ZEROS_A_ROW = 1.5;

/** Whether no house has a value twice. Cells that were wrongly put together hardly ever pass. */
export function hasNoDuplicates(
  { rules, cells }: Grid,
  counts: (unit: Unit) => boolean = (unit) => unit.isHouse,
): boolean {
  return geometryOf(rules)
    .units.filter(counts)
    .every((unit) => {
      let seen = 0;
      for (const cell of unit.cells) {
        if (cells[cell] !== 0 && seen & (1 << cells[cell])) return false;
        seen |= 1 << cells[cell];
      }
      return true;
    });
}

export function isSoundGrid(result: ParseResult): boolean {
  return !isFailure(result) && hasNoDuplicates(result.grid);
}

/** The one repeated mark that is no digit, in a grid with no known blank. */
function ownBlankOf(cells: readonly string[], numbers: readonly number[], size: Size, options: ReadOptions): string {
  if (cells.includes('.')) return '';
  const strays = cells.filter(
    (cell, index) =>
      !(numbers[index] >= 0 && numbers[index] <= size) && !(options.anyValues === true && isWholeNumber(cell)),
  );
  const [mark = ''] = strays;
  // A number that is too high is a slip, unless there are more of it than any digit has.
  const isRepeated =
    strays.length > (/^\d/.test(mark) || (options.anyValues && /^([A-G]|-\d+)$/.test(mark)) ? size : 1);
  return isRepeated && strays.every((cell) => cell === mark) ? mark : '';
}

/** Whether the 0s are blanks or digits, or undefined where that cannot be told. */
function symbolSetOf(cells: readonly string[], numbers: readonly number[], size: Size): SymbolSet | undefined {
  const zeros = numbers.filter((number) => number === 0).length;
  if (zeros === 0 || zeros > size * MOST_ZEROS_A_ROW || numbers.includes(size)) return '1-G';
  const blanks = cells.filter(isBlankMark).length;
  if (size === 16 && cells.some((cell) => /^[a-f]$/i.test(cell))) return blanks > 0 ? '0-F' : undefined;
  const zeroGrid = classicGrid(
    size,
    numbers.map((number) => Number(number === 0)),
  );
  if (blanks === 0 || !hasNoDuplicates(zeroGrid)) return '1-G';
  // Only a 16×16 is commonly written from 0.
  return size === 16 && blanks > zeros ? '0-F' : undefined;
}

/** What is wrong with a cell that is no blank and no digit of its grid, if anything. */
function faultOf(cell: string, value: number, size: Size, offset: number, options: ReadOptions): string | undefined {
  if (Number.isNaN(value)) return `has ${quote(cell)}, which is neither a digit nor a blank`;
  if (Math.abs(value) >= 10 ** MOST_DIGITS) return `has ${quote(cell)}, a number of more than ${MOST_DIGITS} digits`;
  if (options.anyValues) return undefined;
  return `has ${quote(cell)}; a ${sizeName(size)} holds only ${offset ? `0 to ${valueName(size - 1, size)}` : `1 to ${size}`}`;
}

/** Whether each symbol makes one patch of a region's size, and not all of them a line. No solution's digits do. */
export function isRegionMap(written: ArrayLike<string>): boolean {
  const size = Math.sqrt(written.length) as Size;
  let firsts = 0;
  if (written[0] !== written[1] && written[0] !== written[size]) return false;
  for (let cell = 0; cell < written.length && firsts <= size; cell++) if (written[cell] === written[0]) firsts++;
  if (firsts !== size || !VARIANT_SIZES.includes(size)) return false;
  const groups = groupsOf(patchesAlike(size, Array.from(written)));
  const isStraight = (cells: readonly number[]): boolean =>
    [size - 1, size * (size - 1)].includes(cells[size - 1] - cells[0]);
  return (
    new Set(Array.from(written)).size === size &&
    groups.every(({ length }) => length === size) &&
    !groups.every(isStraight)
  );
}

/** Reads rows that are known to hold size × size cells in all. */
export function readCells(rows: readonly WrittenCells[], size: Size, options: ReadOptions): ParseResult {
  const written = ([] as string[]).concat(...rows.map(({ cells }) => cells));
  const result = readValues(rows, written, size, options);
  return isRegionMap(written) ? { ...result, regions: written } : result;
}

function readValues(
  rows: readonly WrittenCells[],
  written: readonly string[],
  size: Size,
  options: ReadOptions,
): ParseResult {
  const { line } = rows[0];
  const lineOf = (index: number): number => rows[Math.floor((index * rows.length) / written.length)].line;
  const pencil = written.some((cell) => cell.length > 1) && readPencilGrid(written, size, options);
  if (typeof pencil === 'number') {
    return failure(lineOf(pencil), `has ${quote(written[pencil])}, which is no list of candidates from 1 to ${size}`);
  }
  if (pencil) return { line, grid: pencil };
  const numbers = written.map((cell) => {
    // Nearly every cell is one digit, which needs no pattern.
    const digit = cell.length === 1 ? cell.charCodeAt(0) - ZERO_CODE : -1;
    if (digit >= 0 && digit <= 9) return digit;
    return cell === '.' ? Number.NaN : numberOf(cell, size > 9 || (!!options.anyValues && cell < 'a'));
  });
  const ownBlank = ownBlankOf(written, numbers, size, options);
  const marked = ownBlank ? written.map((cell) => (cell === ownBlank ? '.' : cell)) : written;
  const symbols = options.symbols ?? symbolSetOf(marked, numbers, size);
  if (!symbols) {
    const advice = 'say --symbols 1-G for a blank, or --symbols 0-F for a digit';
    return failure(line, `starts a ${sizeName(size)} whose 0 could be a blank or a digit; ${advice}`);
  }
  const offset = symbols === '0-F' ? 1 : 0;
  // Where 0 is the blank, another mark is a slip.
  const meant = offset === 0 && numbers.includes(0) ? written : marked;
  const cells = numbers.map((number) => number + offset);
  for (let index = 0; index < cells.length; index++) {
    if (numbers[index] >= 0 && cells[index] <= size) continue;
    const isBlank = isBlankMark(meant[index]);
    const fault = !isBlank && faultOf(meant[index], cells[index], size, offset, options);
    if (fault) return failure(lineOf(index), fault);
    if (isBlank) cells[index] = 0;
  }
  return { line, grid: classicGrid(size, cells) };
}

/** Reads the cells of a whole grid from one line, or says how many there should be. */
export function readFlat(cells: readonly string[], line: number, options: ReadOptions): ParseResult {
  const side = Math.sqrt(cells.length);
  if (isSize(side)) return readCells([{ line, cells }], side, options);
  // Sudoku Explainer gives every candidate of every cell a character.
  const lists = cells.length === 9 ** 3 ? cells.join('').match(/.{9}/g) : null;
  if (lists?.every((list) => isSpacedOut(list, 9))) return readFlat(lists, line, options);
  // A mark that is no cell of the grid may part its rows.
  const width = SIZES.find((size) => cells.length === size * size + size - 1) ?? 0;
  const isParted = width > 0 && cells.every((cell, at) => (cell === cells[width]) === (at % (width + 1) === width));
  const parted = isParted && /\W/.test(cells[width]) && cells.filter((cell) => cell !== cells[width]);
  if (parted) return readFlat(parted, line, options);
  const found = `has ${counted(cells.length, 'cell')}`;
  if (Number.isInteger(side) && side > 16)
    return failure(line, `${found}, as a ${sizeName(side)} does; ${KNOWN_SIZES}`);
  const near = SIZES.find((size) => Math.abs(size * size - cells.length) <= size / 2);
  const lengths = (near ? [near] : SIZES).map((size) => size * size);
  return failure(line, `${found}; a ${near ? sizeName(near) : 'grid'} on one line needs ${listOf(lengths, 'or')}`);
}
