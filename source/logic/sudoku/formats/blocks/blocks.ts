// A run is rows with no text between them. It is cut into blocks of one width, and each block is read.

import { counted, sum } from '../../../common.js';
import { type Grid, isSize } from '../../grid/index.js';
import { isSoundGrid, readFlat } from '../cells/cells.js';
import { countsUp } from '../cells/marks.js';
import { isPencilRow } from '../cells/pencil.js';
import type { Classified } from '../lines/classify.js';
import type { Row } from '../lines/row.js';
import type { ParseResult, ReadOptions, Stream } from '../reading.js';
import { failure, isFailure, isResult, KNOWN_SIZES, LENGTHS } from '../reading.js';
import { byPlace, withoutMargins } from './frames.js';
import { cutBefore, isCounting, isFiller, isSureRow, mostly, type PlacedRow, type Rows, usualWidth } from './rows.js';
import { readStack } from './stacks.js';
import { isTriple, readTriples } from './triples.js';

/** Rows held before they are read, to keep memory flat. 144 is a multiple of every size. */
const MOST_ROWS_HELD = 144 * 100;

/** A heading announces one grid. Among puzzles on a line each, a short line is a puzzle that was cut off. */
type Surroundings = { expected?: 'one grid' | 'a puzzle a line'; lastGrid?: Grid };

function isLarge(cell: string): boolean {
  return /^[a-g]$/i.test(cell) || Number(cell) > 4;
}

/** 1 where a line of 16 cells looks like a 4×4, -1 where it looks like the row of a 16×16, and 0 for either. */
function smallGridVote({ cells }: Row): number {
  const large = cells.filter(isLarge);
  const small = cells.filter((cell) => /^[1-4]$/.test(cell));
  // No row has a digit twice. One large symbol may be a slip, and a few that recur are the values of a sum puzzle.
  const hasRepeats = large.length > 1 ? new Set(large).size <= large.length / 2 : new Set(small).size < small.length;
  return hasRepeats ? 1 : -Math.sign(large.length);
}

/** Whether each line is a grid of its own, and no row. */
function areFlat(rows: Rows, width: number, options: ReadOptions): boolean {
  const { length } = rows;
  if (width !== 16) return length < width - 1 && width >= (length === 1 ? LENGTHS.shortestGrid : LENGTHS.longLine);
  // A large symbol or two on a lone line are slips.
  if (length === 1) return !!options.anyValues || rows[0].cells.filter(isLarge).length <= 2;
  const lead = sum(rows.map(smallGridVote));
  if (length % 16 === 0 && rows.some(({ cells }) => isPencilRow(cells))) return false;
  if (length % 16 !== 0 || rows[0].isTouching) return lead >= 0;
  // Sixteen rows of sixteen separate cells are a 16×16, unless they are plainly something else.
  return lead > length / 2 && rows.every((row) => isSoundGrid(readFlat(row.cells, row.line, {})));
}

/** A count or a grid's number, such as `1000` or `--7--`. */
function isNumberTitle({ cells, isTouching }: Row): boolean {
  return !!isTouching && cells.length < LENGTHS.shortestGrid && /^[-*_]*\d{1,7}[-*_]*$/.test(cells.join(''));
}

/** Lines that are no grid, not even a broken one: they have too few cells, and could as well be titles. */
function areTitles(rows: Rows): boolean {
  const [first] = rows;
  const width = usualWidth(rows);
  if (rows.some(({ cells }) => cells.length >= LENGTHS.longLine)) return false;
  // Numbers among words are cells only where they come to a 6×6.
  if (first.firstWord !== undefined) return Math.min(rows.length, width) < 6;
  const isFew = (rows.length <= 2 || width === 1) && rows.flatMap(({ cells }) => cells).length < LENGTHS.shortestGrid;
  if (rows.length > 1) return isFew && rows.every((row) => row.isDoubtful);
  const isHeader = !first.isTouching && countsUp(first.cells.filter(Boolean));
  return isHeader || (!!first.isDoubtful && width !== 16) || isNumberTitle(first);
}

/** Says what was found in rows that show no size. */
function misshapen(rows: Rows, size: number): ParseResult {
  const [least, most] = [Math.min, Math.max].map((pick) => pick(...rows.map(({ cells }) => cells.length)));
  const found = `${counted(rows.length, 'row')} of ${least === most ? '' : `${least} to `}${counted(most, 'cell')}`;
  const advice = least === most ? '' : ', and a mark such as . for each blank';
  return failure(rows[0].line, `starts ${found}; ${KNOWN_SIZES}${advice}`, { piece: { rows: rows.length, size } });
}

/** Whether a row has a width, and no higher digit. */
function fits({ cells }: Row, width: number): boolean {
  return cells.length === width && !cells.some((cell) => cell.length === 1 && Number(cell) > width);
}

function readBlock(given: Rows, { expected, lastGrid }: Surroundings, options: ReadOptions): ParseResult[] {
  if (mostly(given, isTriple)) return readTriples(given, lastGrid, options);
  if (areTitles(given)) return [];
  const rows = withoutMargins(given);
  const size = usualWidth(rows);
  const doFit = mostly(rows, (row) => fits(row, size));
  const areCutOff = !rows.some(isFiller) && (isSize(size) ? rows.length < 4 || !doFit : rows[0].isTouching);
  if ((expected !== 'one grid' && areFlat(rows, size, options)) || (expected === 'a puzzle a line' && areCutOff))
    return rows.map(({ cells, line }) => readFlat(cells, line, options));
  if (!isSize(size) || !(doFit || rows.every(({ cells }) => cells.length === size)))
    return rows.every(isFiller) ? [] : [misshapen(rows, size)];
  return readStack(rows, size, options);
}

/** A line of one mark that has not the width of the rows is a rule. A title ends the rows above it, as any text does. */
function cutAtTitles(part: Rows): Rows[] {
  const width = usualWidth(part.filter((row) => !isFiller(row))) || usualWidth(part);
  const haveShape = part.filter((row) => fits(row, width) || isFiller(row)).length >= part.length / 2;
  if (!haveShape || mostly(part, isTriple)) return [part];
  const isUnlike = ({ cells }: Row): boolean => Math.abs(cells.length - width) > 1;
  const isDrawn = (row: Row): boolean => isFiller(row) || (isUnlike(row) && row.cells.every((cell) => cell === '.'));
  const rules = new Set(part.filter((row) => row.cells.length !== width && isDrawn(row) && !/\| +\|/.test(row.text)));
  const isTitle = (row: Row): boolean => isUnlike(row) && (!!row.isDoubtful || isNumberTitle(row));
  const below = (row: PlacedRow, above: PlacedRow): PlacedRow =>
    rules.has(above) ? { ...row, gap: above.gap, isBelowRule: true } : row;
  const kept = part.flatMap((row, at) => (rules.has(row) ? [] : below(row, part[at - 1])));
  return cutBefore(kept, (row, above) => isTitle(row) || isTitle(above));
}

function readRun(run: Rows, surroundings: Surroundings, options: ReadOptions): ParseResult[] {
  const stretches = cutBefore(byPlace(run) ?? run, ({ gap }) => gap > 0);
  const parts = stretches.flatMap((part) => cutAtTitles(byPlace(part) ?? part));
  const leastGap = Math.min(...parts.slice(1).map(([{ gap }]) => gap || Infinity));
  const height = parts.flat().filter(isSureRow).length;
  const startsBlock = (part: Rows, before: Rows): boolean => {
    const width = usualWidth(part);
    if (Math.abs(width - usualWidth(before)) > 1) return true;
    if (height <= width || mostly([...before, ...part], isTriple)) return false;
    // Among several grids, a gap parts two if it is wider than the others, or if a grid's worth of rows is beside it.
    const isTall = Math.max(part.length, before.length) >= Math.max(4, width - 1);
    return part[0].gap > leastGap || (isTall && part.length + before.length !== width);
  };
  return cutBefore(parts, startsBlock).flatMap((block) => readBlock(block.flat(), surroundings, options));
}

/** Whether these rows make grids that no later line could change. */
function isSettled(run: Rows, surroundings: Surroundings, options: ReadOptions): boolean {
  if (run.every((row) => row.cells.length === 16 && smallGridVote(row) > 0)) return true;
  // No one grid has more rows than this, with its header and its rules.
  const results = run.length < 64 && !isTriple(run[run.length - 1]) ? readRun(run, surroundings, options) : [];
  const last = results.at(-1);
  if (!last || isFailure(last) || !results.every(isSoundGrid)) return false;
  const { size, cells } = last.grid;
  const own = run.filter(({ line }) => line >= last.line);
  return own.length >= size && !own.slice(0, size).some(isFiller) && !(own.some(isCounting) && cells.includes(0));
}

/** Where a long run can be cut: at its last gap, after its last whole grid, or else where its height says. */
function lastCut(run: Rows): number {
  const size = usualWidth(run);
  const isAfterGrid = (row: PlacedRow, at: number): boolean =>
    at > size && !isSureRow(row) && !isSureRow(run[at - size - 1]) && run.slice(at - size, at).every(isSureRow);
  const gap = run.findLastIndex((row) => row.gap > 0 && row.gap >= run[run.length - 1].gap);
  const cut = Math.max(gap, run.findLastIndex(isAfterGrid));
  return cut > run.length / 2 ? cut : run.length - 144 + Number(isCounting(run[0]));
}

/** Gathers rows into runs, and has each read once it ends. */
export function* readBlocks(items: Stream<Classified>, options: ReadOptions): Stream<ParseResult> {
  const run: PlacedRow[] = [];
  const surroundings: Surroundings = {};
  let [gap, isBelowRule] = [0, false];
  function* endRun(length = run.length): Iterable<ParseResult> {
    for (const result of length > 0 ? readRun(run.splice(0, length), surroundings, options) : []) {
      if (!isFailure(result)) surroundings.lastGrid = result.grid;
      surroundings.expected = undefined;
      yield result;
    }
  }
  for (const item of items) {
    const above = run.findLast((row) => !isFiller(row)) ?? run.at(-1);
    if (item === 'pause') {
      if (above && isSettled(run, surroundings, options)) yield* endRun();
      if (run.length === 0 || run[0].firstWord !== undefined) yield item;
    } else if (item === 'gap' || item === 'rule') {
      // Two rules in a row are the bottom of one frame and the top of the next.
      if (item === 'gap' || isBelowRule) gap++;
      isBelowRule = item === 'rule';
    } else if (item === 'heading') {
      yield* endRun();
      surroundings.expected = 'one grid';
    } else if (isResult(item)) {
      const expected = item.piece || !item.line ? undefined : 'a puzzle a line';
      if (gap === 0) surroundings.expected ??= expected;
      if (above) yield* endRun();
      [surroundings.expected, gap] = [expected, 0];
      if (!isFailure(item)) surroundings.lastGrid = item.grid;
      yield item;
    } else {
      const { cells, text, raw, isTouching, isDoubtful, firstWord, line } = item;
      // A remark does not end a list of triples. One that could be a spoilt triple stays in it, to be refused.
      const isOtherText = above && firstWord !== run[0].firstWord;
      const isRemark = isOtherText && isTriple(above) && (!isSureRow(item) || (isDoubtful && cells.length < 4));
      if (isRemark) gap++;
      if (isRemark && ![2, 3].includes(cells.length)) continue;
      const isOtherWidth = above && Math.abs(cells.length - above.cells.length) > 1 && !isFiller(item);
      const isFramedAlike = text.includes('|') && text.lastIndexOf('|') === above?.text.lastIndexOf('|');
      const isNewShape = isOtherWidth && !isFramedAlike && isSettled(run, surroundings, options);
      if (!isRemark && (isOtherText || isNewShape)) yield* endRun();
      else if (run.length >= MOST_ROWS_HELD) yield* endRun(lastCut(run));
      if (gap > 0 && surroundings.expected === 'a puzzle a line' && run.length === 0) surroundings.expected = undefined;
      // Rows that all have one shape are much quicker to work with.
      run.push({ cells, text, raw, isTouching, isDoubtful, firstWord, line, gap, isBelowRule });
      [gap, isBelowRule] = [0, false];
    }
  }
  yield* endRun();
}
