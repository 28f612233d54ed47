import { counted, sum } from '../../../common.js';
import { isSize, sizeName } from '../../grid/size.js';
import { isSoundGrid, readFlat } from '../cells/cells.js';
import { countsUp } from '../cells/marks.js';
import { isPencilRow } from '../cells/pencil.js';
import type { Row } from '../lines/row.js';
import { failure, isFailure, isResult, KNOWN_SIZES, LENGTHS, type ParseResult, type ReadOptions } from '../reading.js';
import { byPlace } from './frames.js';
import { withoutMargins } from './margins.js';
import { readRecords, statusOf } from './records.js';
import {
  cutBefore,
  isCounting,
  isFiller,
  isNumberTitle,
  mostly,
  type PlacedRow,
  type Rows,
  usualWidth,
} from './rows.js';
import { isTriple } from './triples.js';

// A run is rows with no text between them. It is cut where the rows change their width, and each block is read.

/** A lone line of 16 cells with more large symbols than this is no 4×4 with slips, but a row. */
const MOST_LARGE_SLIPS = 2;

/** Numbers among words are cells only where they come to a grid of this size. */
const SMALLEST_WORDED_GRID = 6;

/** More rows than one grid has with its header and rules. */
export const TALLEST_GRID = 64;

/** What is known of a run from the lines around it. */
export type Setting = 'one grid' | 'list of puzzles' | undefined;

function isLarge(cell: string): boolean {
  return /^[a-g]$/i.test(cell) || Number(cell) > 4;
}

/** 1 where a line of 16 cells looks like a 4×4, -1 where it looks like the row of a 16×16, and 0 for either. */
export function smallGridVote({ cells }: Row): number {
  const large = cells.filter(isLarge);
  const small = cells.filter((cell) => /^[1-4]$/.test(cell));
  // No row has a digit twice. One large symbol may be a slip, and a few that recur are the values of a sum puzzle.
  const hasRepeats = large.length > 1 ? new Set(large).size <= large.length / 2 : new Set(small).size < small.length;
  return hasRepeats ? 1 : -Math.sign(large.length);
}

/** Whether each line is a grid of its own, and no row. */
function areFlat(rows: Rows, options: ReadOptions): boolean {
  const width = usualWidth(rows);
  if (width !== 16)
    return rows.length < width - 1 && width >= (rows.length === 1 ? LENGTHS.shortestGrid : LENGTHS.longLine);
  if (rows.length === 1) return !!options.anyValues || rows[0].cells.filter(isLarge).length <= MOST_LARGE_SLIPS;
  const lead = sum(rows.map(smallGridVote));
  if (rows.length % 16 !== 0) return lead >= 0;
  if (rows.some(({ cells }) => isPencilRow(cells))) return false;
  if (rows[0].isTouching) return lead >= 0;
  // Sixteen rows of sixteen separate cells are a 16×16, unless they are plainly something else.
  return lead > rows.length / 2 && rows.every((row) => isSoundGrid(readFlat(row.cells, row.line, {})));
}

/** Lines that are no grid, not even a broken one: they have too few cells, and could as well be titles. */
function areTitles(rows: Rows): boolean {
  const [first] = rows;
  const width = usualWidth(rows);
  if (rows.some(({ cells }) => cells.length >= LENGTHS.longLine)) return false;
  if (first.wording !== undefined) return Math.min(rows.length, width) < SMALLEST_WORDED_GRID;
  const isFew = (rows.length <= 2 || width === 1) && sum(rows.map(({ cells }) => cells.length)) < LENGTHS.shortestGrid;
  if (rows.length > 1) return isFew && rows.every((row) => row.isDoubtful);
  const isHeader = !first.isTouching && countsUp(first.cells.filter(Boolean));
  return isHeader || (!!first.isDoubtful && width !== 16) || isNumberTitle(first);
}

/** Says what was found in rows that show no size. */
function misshapen(rows: Rows): ParseResult {
  const widths = rows.map(({ cells }) => cells.length);
  const [least, most] = [Math.min(...widths), Math.max(...widths)];
  const { line } = rows[0];
  if (least === most && most === rows.length)
    return failure(line, `starts a grid of ${sizeName(most)}; ${KNOWN_SIZES}`);
  const cells = least === most ? counted(most, 'cell') : `${least} to ${most} cells`;
  const advice = least === most ? '' : ', and a mark such as . for each blank';
  const cause = `starts ${counted(rows.length, 'row')} of ${cells}; ${KNOWN_SIZES}${advice}`;
  return { ...failure(line, cause), piece: { rows: rows.length, size: usualWidth(rows) } };
}

/** Whether a row has a width, and no higher digit. */
function fits({ cells }: Row, width: number): boolean {
  return cells.length === width && !cells.some((cell) => cell.length === 1 && Number(cell) > width);
}

/** Takes out the lines that are too unlike the rows to be any: titles, headers and drawn rules. */
function withoutStrangers(rows: Rows): Rows {
  const width = usualWidth(rows.filter((row) => !isFiller(row))) || usualWidth(rows);
  if (rows.filter((row) => fits(row, width) || isFiller(row)).length < rows.length / 2) return rows;
  const kept: PlacedRow[] = [];
  let above = { gap: 0, isBelowRule: false };
  for (const row of rows) {
    const { cells, gap, isDoubtful, text } = row;
    const difference = Math.abs(cells.length - width);
    const isDrawn = difference > 0 && (isFiller(row) || (difference > 1 && cells.every((cell) => cell === '.')));
    const isEdge = gap > 0 || [width, width - 1].some((height) => kept.length % height === 0) || row === rows.at(-1);
    const isHeader =
      difference > 0 && isEdge && isSize(cells.filter(Boolean).length) && countsUp(cells.filter(Boolean));
    const isTitle = difference > 1 && isEdge && (isDoubtful || isNumberTitle(row));
    if ((isDrawn && !/\| +\|/.test(text)) || isHeader || isTitle)
      above = { gap: Math.max(gap, above.gap, Number(!isDrawn)), isBelowRule: true };
    else {
      kept.push(above.isBelowRule ? { ...row, gap: Math.max(gap, above.gap), isBelowRule: true } : row);
      above = { gap: 0, isBelowRule: false };
    }
  }
  return kept;
}

/** Undefined for lines that make no grid. */
function readBlock(given: Rows, setting: Setting, options: ReadOptions): ParseResult[] | undefined {
  if (areTitles(given) || mostly(given, isTriple)) return undefined;
  const rows = withoutMargins(given);
  const eachLine = (cellsOf: (row: Row) => readonly string[]): ParseResult[] =>
    rows.map((row) => readFlat(cellsOf(row), row.line, options));
  if (setting !== 'one grid' && areFlat(rows, options)) return eachLine(({ cells }) => cells);
  const size = usualWidth(rows);
  const areCutLines =
    !rows.some(isFiller) &&
    (isSize(size) ? rows.length < LENGTHS.shortestRow || !mostly(rows, (row) => fits(row, size)) : rows[0].isTouching);
  if (setting === 'list of puzzles' && areCutLines) return eachLine(({ cells }) => cells);

  if (!isSize(size) || !(mostly(rows, (row) => fits(row, size)) || rows.every(({ cells }) => cells.length === size)))
    return rows.every(isFiller) ? undefined : [misshapen(rows)];
  // `1234 1234 1234 1234` is a row of candidates among its like, and otherwise a grid in groups.
  if (rows.length % size !== 0 && rows.every(({ cells }) => cells.join('').length === size * size))
    return eachLine(({ cells }) => [...cells.join('')]);
  return readRecords(rows, size, options);
}

function readParts(run: Rows, setting: Setting, options: ReadOptions): (ParseResult | Rows)[] {
  const parts = cutBefore(run, ({ gap }) => gap > 0).map((part) => {
    const lines = part.filter(
      (row, at) => !(at < 2 && part.length > 4 && !row.text.includes('|') && (row.isDoubtful || isCounting(row))),
    );
    return byPlace(part) ?? byPlace(lines) ?? part;
  });
  const tidy = parts
    .map((part) => (areTitles(part) || mostly(part, isTriple) ? part : withoutStrangers(part)))
    .filter(({ length }) => length > 0);
  const widthOf = (part: Rows): number => usualWidth(part);
  const blocks = cutBefore(
    tidy,
    (part, before) =>
      Math.abs(widthOf(part) - widthOf(before)) > 1 ||
      (Math.max(part.length, before.length) >= Math.max(4, widthOf(part) - 1) &&
        part.length + before.length !== widthOf(part)),
  );
  return blocks.flatMap((block): (ParseResult | Rows)[] => readBlock(block.flat(), setting, options) ?? [block.flat()]);
}

/** The grids and failures of a run, and between them the lines that made neither. */
export function readRun(run: Rows, setting: Setting, options: ReadOptions): (ParseResult | Rows)[] {
  const apart = readParts(run, setting, options);
  const results = apart.filter(isResult);
  if (run.length > TALLEST_GRID || results.length === 0 || !results.every(isFailure)) return apart;
  // Empty lines in odd places mean nothing, where all the rows together prove to be one puzzle.
  const whole = readParts(
    run.map((row) => ({ ...row, gap: 0 })),
    setting,
    options,
  );
  const [only] = whole;
  if (whole.length !== 1 || !('grid' in only)) return apart;
  const hasEveryRow = run.filter((row) => !isFiller(row) && !isCounting(row)).length <= only.grid.size;
  return hasEveryRow && statusOf(only, options) === 'unique' ? whole : apart;
}
