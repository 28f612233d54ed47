// Cells by position: each line, or each inner list, is a row, a column and a value.

import { type Grid, SIZES } from '../../grid/index.js';
import { readCells } from '../cells/cells.js';
import { isSmallNumber } from '../cells/marks.js';
import type { Row } from '../lines/row.js';
import { failure, KNOWN_SIZES, type ParseResult, type ReadOptions } from '../reading.js';
import { cutBefore, type Rows } from './rows.js';

/** Two digits between the same bars are the box of a grid whose blanks are spaces. */
export function isTriple({ cells, text }: Row): boolean {
  return cells.length === 3 && cells.every(isSmallNumber) && !/\| *\d +\d *\|/.test(text);
}

function readList(rows: Rows, options: ReadOptions): ParseResult {
  const [{ line, firstWord }] = rows;
  const odd = rows.find((row) => !isTriple(row) || row.firstWord !== firstWord || !(+row.cells[0] * +row.cells[1]));
  if (odd) return failure(odd.line, 'is not a row, a column and a value like the others, counting from 1');
  const triples = rows.map(({ cells }) => cells.map(Number));
  const reaches = [0, 1].map((axis) => Math.max(...triples.map((triple) => triple[axis])));
  // A grid may end in two empty rows or columns.
  const size = SIZES.find((known) => reaches.every((reach) => reach <= known && reach >= known - 2));
  if (!size) return failure(line, `starts rows, columns and values that fit no grid; ${KNOWN_SIZES}`);
  const cells: string[] = Array(size * size).fill('');
  for (const [at, [row, column, value]] of triples.entries()) {
    if (cells[(row - 1) * size + column - 1]) return failure(rows[at].line, `gives the cell ${row},${column} twice`);
    cells[(row - 1) * size + column - 1] = String(value);
  }
  return readCells([{ line, cells }], size, options);
}

/** Reads the lists in lines that are mostly triples. Fewer than settle a 4×4 are titles. */
export function readTriples(rows: Rows, before: Grid | undefined, options: ReadOptions): ParseResult[] {
  const triples = rows.filter(isTriple).map(({ cells }) => cells.map(Number));
  // Triples with a word, that agree with the grid before them, are a player's moves or the steps that solved it.
  const agrees = ([row, column, value]: number[]): boolean =>
    !!before && [0, value].includes(before.cells[(row - 1) * before.size + column - 1]);
  if (triples.length < 4 || (rows[0].firstWord !== undefined && triples.every(agrees))) return [];
  const lists: Rows[] = [];
  for (const headed of cutBefore(rows, ({ gap }) => gap > 0)) {
    // The size or the number of givens may stand above a list. `1 1` is a first triple that lacks its value.
    const part = headed.slice(/^\s*(\d+|([2-9]|1\d)\W+\2)\s*$/.test(headed[0].text) ? 1 : 0);
    const taken = new Set(lists.at(-1)?.map(({ cells }) => `${cells.slice(0, 2)}`));
    // After a gap, a new list starts if it would give a cell again.
    lists.push(part.some(({ cells }) => taken.has(`${cells.slice(0, 2)}`)) ? part : [...(lists.pop() ?? []), ...part]);
  }
  return lists.map((list) => readList(list, options));
}
