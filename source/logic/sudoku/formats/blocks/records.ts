// Rows of one width, cut into grids. A line that may be a header, a rule or a spacer is a row only if it proves itself.

import { attempt, counted, InputError, range, sum } from '../../../common.js';
import { boxRules, boxShapeOf, isInRange, type Size, sizeName } from '../../grid/index.js';
import { withVariants } from '../../rules/variants.js';
import { type SolveStatus, solveGrid } from '../../solve/solve.js';
import { isSoundGrid, readCells } from '../cells/cells.js';
import type { Row } from '../lines/row.js';
import { ALL_ROWS_ADVICE, failure, isFailure, type ParseResult, type ReadOptions } from '../reading.js';
import { drawnBoxes } from './frames.js';
import { cutBefore, isCounting, isFiller, type Rows } from './rows.js';

/** Rows that are surely rows and stand together, by their places in the run. */
interface Stretch {
  readonly start: number;
  readonly end: number;
}

function readGrid(rows: Rows, size: Size, options: ReadOptions): ParseResult {
  const { line } = rows[0];
  if (rows.length !== size) {
    const cause = `starts a grid of ${counted(rows.length, 'row')}; a ${sizeName(size)} needs ${size}`;
    return { ...failure(line, cause), piece: { rows: rows.length, size } };
  }
  const uneven = rows.findIndex(({ cells }) => cells.length !== size);
  if (uneven >= 0) {
    const which = line === rows[1].line ? ` in row ${uneven + 1}` : '';
    const cause = `has ${counted(rows[uneven].cells.length, 'cell')}${which}; a ${sizeName(size)} row needs ${size}`;
    return { ...failure(rows[uneven].line, cause), piece: { rows: size, size } };
  }
  const result = readCells(rows, size, options);
  return isFailure(result)
    ? result
    : { ...result, grid: { ...result.grid, rules: boxRules(size, drawnBoxes(rows, size)) } };
}

const PROOF_GUESSES = 20_000;

export function statusOf(result: ParseResult, { variant = [] }: ReadOptions): SolveStatus {
  if (isFailure(result) || !isInRange(result.grid)) return 'none';
  const rules = attempt(() => withVariants(result.grid.rules, variant));
  return rules instanceof InputError ? 'none' : solveGrid({ ...result.grid, rules }, PROOF_GUESSES).status;
}

/** Reads a grid, unless one of its doubtful lines fails its proof. A row of blanks within a band needs none. */
function readProved(rows: Rows, size: Size, options: ReadOptions): ParseResult {
  const result = readGrid(rows, size, options);
  if (isFailure(result) || options.allRows) return result;
  const { cells, rules } = result.grid;
  const band = boxShapeOf(rules)?.rows ?? 1;
  const filler = rows.find((row, index) => isFiller(row) && [0, band - 1].includes(index % band));
  // A list in code is no header, and nor are digits that share the box of a frame.
  const mayBeHeader = (row: Row): boolean => isCounting(row) && !/^$|\|.*\d +\d.*\|/.test(row.text);
  const header = cells.includes(0) ? rows.find(mayBeHeader) : undefined;
  if ((!filler && !header) || cells.every((value) => value === 0)) return result;
  const status = statusOf(result, options);
  if (filler && status !== 'unique') return doubt(filler);
  return header && status === 'none' ? doubt(header) : result;
}

function doubt(row: Row): ParseResult {
  const kind = isFiller(row) ? 'a rule or a spacer' : 'a header';
  return failure(row.line, `may be ${kind}, and then its grid lacks a row${ALL_ROWS_ADVICE}`);
}

function inTurn(rows: Rows, size: Size, options: ReadOptions): ParseResult[] {
  if (rows.length % size !== 0) return [readGrid(rows, size, options)];
  return range(rows.length / size).map((index) =>
    readProved(rows.slice(index * size, (index + 1) * size), size, options),
  );
}

/** Reads a run of rows as grids that gaps, spacers and headers stand between. */
function readApart(rows: Rows, size: Size, isSure: (row: Row) => boolean, options: ReadOptions): ParseResult[] {
  const stretches: Stretch[] = cutBefore(
    range(rows.length),
    (at) => rows[at].gap > 0 || !isSure(rows[at]) || !isSure(rows[at - 1]),
  )
    .filter(([first]) => isSure(rows[first]))
    .map((places) => ({ start: places[0], end: places[0] + places.length }));
  const heightOf = (some: readonly Stretch[]): number => sum(some.map(({ start, end }) => end - start));
  const gapAbove = (at: number): number =>
    Math.max(...rows.slice(stretches[at - 1].end, stretches[at].start + 1).map(({ gap }) => gap));
  // Where there are several grids, the wider gaps part them.
  const gaps = heightOf(stretches) > size + 1 ? rows.slice(1).map(({ gap }) => gap) : [];
  const widestWithin = gaps.reduce((least, gap) => Math.min(least, gap || least), Number.POSITIVE_INFINITY);
  const hasHeader = rows.slice(0, stretches[0]?.start).some(isCounting);
  const results: ParseResult[] = [];
  /** Lines above this place belong to an earlier grid. */
  let free = 0;

  /** The grid that some stretches make, alone or with the doubtful lines among and beside them. */
  const gridOf = (first: number, count: number): ParseResult | undefined => {
    const own = stretches.slice(first, first + count);
    const [{ start }, { end }] = [own[0], own[count - 1]];
    const lines = rows.slice(start, end);
    const next = stretches[first + count];
    if (heightOf(own) === size) {
      const result = readGrid(lines.filter(isSure), size, options);
      const areBands = own.every((each) => heightOf([each]) === size / count) && !lines.some(isCounting);
      // Parts of two grids hardly ever fit together. Equal bands need not fit, where no more bands follow.
      const isLast = !next || gapAbove(first + count) > gapAbove(first + 1) || heightOf([next]) >= size;
      const fitTogether = (areBands && isLast) || isFailure(result) || (isSoundGrid(result) && (areBands || isLast));
      // After a failure, nothing says where a grid starts, so lines that could be rows are left out only with proof.
      const isInDoubt = lines.length > size && results.some(isFailure) && statusOf(result, options) !== 'unique';
      return fitTogether && !isInDoubt ? result : undefined;
    }
    const tops = range(size - lines.length + 1, end - size).filter(
      (top) => top >= free && top + size <= (next?.start ?? rows.length),
    );
    const ways = tops.filter((top) =>
      rows.slice(top + 1, top + size).every((row, at) => row.gap === 0 || (top + at >= start && top + at + 1 < end)),
    );
    // Where the run has a header, one that stands above more rows is the next grid's.
    const takesHeader = (top: number): boolean => hasHeader && !!next && rows.slice(end, top + size).some(isCounting);
    const tried = ways
      .filter((top) => !takesHeader(top))
      .map((top) => ({ top, result: readProved(rows.slice(top, top + size), size, options) }));
    const sound = tried.filter(({ result }) => isSoundGrid(result));
    const proved = sound.length > 0 ? sound : tried.filter(({ result }) => !isFailure(result));
    if (proved.length === 1) free = proved[0].top + size;
    if (proved.length > 1) return doubt(rows[Math.min(...ways) < start ? start - 1 : end]);
    return (proved[0] ?? tried.at(-1))?.result;
  };

  for (let first = 0; first < stretches.length; ) {
    const fits = (count: number, most: number): boolean =>
      first + count <= stretches.length &&
      heightOf(stretches.slice(first, first + count)) <= most &&
      (count < 2 || gapAbove(first + count - 1) <= widestWithin);
    let longest = 1;
    while (heightOf(stretches.slice(first, first + longest)) < size && fits(longest + 1, size + 1)) longest++;
    const { start, end } = stretches[first];
    let found = end - start >= size ? inTurn(rows.slice(start, end), size, options) : undefined;
    let count = longest;
    let refusal: ParseResult | undefined;
    for (; !found && count > 0; count--) {
      const result = fits(count, size) ? gridOf(first, count) : undefined;
      if (result && !isFailure(result)) [found, longest] = [[result], count];
      else refusal ??= result;
    }
    const own = stretches.slice(first, first + longest).map((each) => rows.slice(each.start, each.end));
    if (found) results.push(...found);
    else if (refusal || own.flat().length !== size) results.push(refusal ?? readGrid(own.flat(), size, options));
    // Parts that come to a grid's height, and do not fit together, are not to be joined later.
    else
      results.push(
        ...own.slice(0, longest === 2 ? 2 : 1).map((part) => ({ ...readGrid(part, size, options), piece: undefined })),
      );
    free = Math.max(free, stretches[first + longest - 1].end);
    first += longest;
  }
  return results;
}

/** Every row ends in one grid or one failure. */
export function readRecords(rows: Rows, size: Size, options: ReadOptions): ParseResult[] {
  const isSure = (row: Row): boolean => !!options.allRows || !(isFiller(row) || isCounting(row));
  const apart = readApart(rows, size, isSure, options);
  if (rows.every(isSure) || (apart.length > 0 && !apart.some(isFailure))) return apart;
  // With nothing between the grids, the doubtful lines are rows, but for a few at the top or the bottom.
  const parts = cutBefore(rows, ({ gap }) => gap > 0).map((part) => {
    const spare = part.length % size;
    const keepsAll = (kept: Rows): boolean => kept.filter(isSure).length === part.filter(isSure).length;
    return [part.slice(spare), part.slice(0, part.length - spare)].find(keepsAll) ?? part;
  });
  const readAll = (how: ReadOptions): ParseResult[] =>
    parts
      .flatMap((part) => inTurn(part, size, how))
      .filter((each) => apart.length === 0 || isFailure(each) || each.grid.cells.some(Boolean));
  const together = readAll(options);
  // Rows that are cut in the wrong places hardly ever make grids with no duplicates.
  const areAligned = readAll({ ...options, allRows: true }).filter(isSoundGrid).length > together.length * 0.75;
  return apart.length === 0 || areAligned || !together.some(isFailure) ? together : apart;
}
