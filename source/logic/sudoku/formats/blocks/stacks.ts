// Rows of one width, cut into grids. A line that counts up may be a header, and a line of one mark may be a spacer.

import { counted, sum } from '../../../common.js';
import { boxRules, type Size, sizeName } from '../../grid/index.js';
import { isSoundGrid, readCells } from '../cells/cells.js';
import type { Row } from '../lines/row.js';
import { ALL_ROWS_ADVICE, failure, isFailure, type ParseResult, type ReadOptions } from '../reading.js';
import { drawnBoxes } from './frames.js';
import { cutBefore, isCounting, isFiller, isSureRow, mostly, type Rows } from './rows.js';

/** Reads some rows of a block as one grid. A row that could be a header or a spacer leaves a doubt on it. */
function readGrid(rows: Rows, block: Rows, size: Size, options: ReadOptions): ParseResult {
  const [{ line }, name, piece] = [rows[0], sizeName(size), { rows: rows.length, size }];
  if (rows.length !== size) {
    const hint = rows.length < size && block.some(isFiller) ? ', so write any empty row with . or 0' : '';
    return failure(line, `starts a grid of ${counted(rows.length, 'row')}; a ${name} needs ${size}${hint}`, { piece });
  }
  const odd = rows.find(({ cells }) => cells.length !== size);
  const found = odd && `${counted(odd.cells.length, 'cell')}${odd.text ? '' : ` in row ${rows.indexOf(odd) + 1}`}`;
  if (odd) return failure(odd.line, `has ${found}; a ${name} row needs ${size}`, { piece });
  const result = readCells(rows, size, options);
  if (isFailure(result)) return result;
  const boxes = drawnBoxes(rows, size);
  const grid = { ...result.grid, rules: boxRules(size, boxes) };
  // A spacer stands at the edge of a band. A list in code is no header, and nor are digits that share a frame's box.
  const spacer = rows.find((row, at) => isFiller(row) && [0, boxes.rows - 1].includes(at % boxes.rows));
  const header = rows.find((row) => isCounting(row) && grid.cells.includes(0) && !/^$|\|.*\d +\d.*\|/.test(row.text));
  if (!(spacer || header) || options.allRows || !grid.cells.some(Boolean)) return { ...result, grid };
  // The flag would make rows of the block's true headers and spacers too.
  const mayBeRow = block.length % size === 0 && block.indexOf(rows[0]) % size === 0;
  const advice = mayBeRow ? ALL_ROWS_ADVICE : spacer ? '; if it is a row, write its blanks as . or 0' : '';
  const cause = `may be ${spacer ? 'a rule or a spacer' : 'a header'}, and then its grid lacks a row${advice}`;
  const refusal = failure((spacer ?? header)?.line, cause, { mayBeRow });
  return { ...result, grid, doubt: { refusal, needsOneSolution: !!spacer } };
}

/** Rows that do not come to whole grids are refused together, as nothing says which grid lacks a row. */
function readTouching(rows: Rows, block: Rows, size: Size, options: ReadOptions): ParseResult[] {
  const grids = cutBefore(rows, (_row, _above, at) => at % size === 0 && rows.length % size === 0);
  return grids.map((own) => readGrid(own, block, size, options));
}

/** Reads the grids that gaps, spacers and headers stand between. Parts too short for a grid, such as bands, are joined. */
function readSeparated(block: Rows, size: Size, options: ReadOptions): ParseResult[] {
  const isSure = (row: Row): boolean => !!options.allRows || isSureRow(row);
  const groups: { start: number; end: number; heights: number[] }[] = [];
  const height = block.filter(isSure).length;
  let end = 0;
  for (const part of cutBefore(block, (row, above) => row.gap > 0 || !isSure(row) || !isSure(above))) {
    end += part.length;
    if (!isSure(part[0])) continue;
    const last = groups.at(-1);
    const taken = last && (last.end - last.start !== size || height === size) ? sum(last.heights) : size;
    if (!last || Math.max(taken, part.length) >= size || taken + part.length > size + 1)
      groups.push({ start: end - part.length, end, heights: [part.length] });
    else Object.assign(last, { end, heights: [...last.heights, part.length] });
  }
  return groups.flatMap(({ start, end, heights }) => {
    const rows = block.slice(start, end).filter((row) => end - start === size || isSure(row) || isCounting(row));
    const results = readTouching(rows, block, size, options);
    // Parts of two grids hardly ever fit together, so only equal bands may have a digit twice.
    const areBands = heights.every((each) => each === heights[0]) && (heights.length === 1 || height % size === 0);
    if (areBands || sum(heights) < size || isFailure(results[0]) || isSoundGrid(results[0])) return results;
    return failure(rows[0].line, `starts rows that clash with those from line ${rows[heights[0]].line}; close the gap`);
  });
}

/** Every row of a block ends in one grid or one failure. */
export function readStack(block: Rows, size: Size, options: ReadOptions): ParseResult[] {
  const separated = readSeparated(block, size, options);
  if (options.allRows || block.every(isSureRow) || (separated[0] && !separated.some(isFailure))) return separated;
  // Grids lack rows, so the doubtful lines must be rows. Spare ones are left out only if they can be at one end alone.
  const rows = size > 4 && block.length % size > 0 && isCounting(block[0]) ? block.slice(1) : block;
  const spare = rows.length % size;
  const top = Math.min(rows.findIndex(isSureRow), spare);
  if (spare > 0 && top !== Math.max(0, rows.findLastIndex(isSureRow) + 1 - rows.length + spare)) return separated;
  const stacked = readTouching(spare > 0 ? rows.slice(top, rows.length - spare + top) : rows, block, size, options);
  // Rows that are cut in the wrong places hardly ever make sound grids, or a map.
  return stacked.length === 1 || mostly(stacked, isSoundGrid) || stacked.some(({ map }) => map) ? stacked : separated;
}
