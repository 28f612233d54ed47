import { counted } from '../../../words.js';
import { type Grid, SIZES } from '../../grid/index.js';
import { readCells } from '../cells/cells.js';
import { isSmallNumber } from '../cells/marks.js';
import type { Row } from '../lines/row.js';
import { failure, KNOWN_SIZES, type ParseResult, type ReadOptions } from '../reading.js';
import { cutBefore, mostly, type PlacedRow, type Rows } from './rows.js';

// Cells by position: each line, or each inner list, is a row, a column and a value.

/** The fewest givens that settle a 4×4, and a 9×9. */
const FEWEST_GIVENS = { small: 4, usual: 17 };
/** A grid may end in this many empty rows or columns. */
const MOST_EMPTY_LINES = 2;

/** Two digits between the same bars: the box of a grid whose blanks are spaces. */
const SHARED_BOX = /\| *\d +\d *\|/;

export function isTriple({ cells, text }: Row): boolean {
  return cells.length === 3 && cells.every(isSmallNumber) && !SHARED_BOX.test(text);
}

/** The size or the number of givens, as it may stand above a list. `1 1` is a first triple that lacks its value. */
function isCount({ cells, isTouching, wording }: Row): boolean {
  const isSize = cells.length === 2 && (isTouching || (cells[0] === cells[1] && cells[0] !== '1'));
  return wording === undefined && (cells.length === 1 || isSize);
}

function placeOf({ cells }: Row): string {
  return `${Number(cells[0])},${Number(cells[1])}`;
}

function readList(rows: Rows, options: ReadOptions): ParseResult {
  const odd = rows.find((row) => !isTriple(row));
  if (odd) return failure(odd.line, 'is not a row, a column and a value, as the lines around it are');
  const refusal = (cause: string): ParseResult =>
    failure(rows[0].line, `starts ${counted(rows.length, 'row')} of 3 numbers; as row, column and value, ${cause}`);
  const twice = rows.map(placeOf).find((place, index, places) => places.indexOf(place) < index);
  if (twice) return refusal(`they give the cell ${twice} twice`);
  const triples = rows.map(({ cells }) => cells.map(Number));
  if (triples.some(([row, column]) => row === 0 || column === 0)) return refusal('they must count from 1');
  const reaches = [0, 1].map((axis) => Math.max(...triples.map((triple) => triple[axis])));
  const size = SIZES.find((known) => reaches.every((reach) => reach <= known && reach >= known - MOST_EMPTY_LINES));
  if (!size) return refusal(`they fit no grid, for ${KNOWN_SIZES}`);
  const cells: string[] = Array(size * size).fill('');
  for (const [row, column, value] of triples) cells[(row - 1) * size + column - 1] = String(value);
  return readCells([{ line: rows[0].line, cells }], size, options);
}

/** After a gap, a new list starts if it would give a cell again, or goes back up a grid that could be whole. */
function listsOf(rows: Rows): Rows[] {
  const lists: PlacedRow[][] = [[]];
  for (const headed of cutBefore(rows, ({ gap }) => gap > 0)) {
    const part = headed.slice(isCount(headed[0]) ? 1 : 0);
    const list = lists[lists.length - 1];
    const taken = new Set(list.filter(isTriple).map(placeOf));
    const areLong = Math.min(part.length, list.length) >= FEWEST_GIVENS.usual;
    const startsOver = areLong && Number(part[0].cells[0]) < Number(list.findLast(isTriple)?.cells[0]);
    if (startsOver || part.some((row) => isTriple(row) && taken.has(placeOf(row)))) lists.push(part);
    else list.push(...part);
  }
  return lists;
}

/** Whether these are a player's moves in a grid, or the steps that solved it. */
function areMoves(rows: Rows, { size, cells }: Grid): boolean {
  const triples = rows.filter(isTriple).map((triple) => triple.cells.map(Number));
  return triples.every(([row, column, value]) => [0, value].includes(cells[(row - 1) * size + column - 1]));
}

/** Reads the lists among lines that made no grid. The lines of a list start with the same word, or all with none. */
export function readTriples(rows: Rows, before: Grid | undefined, options: ReadOptions): ParseResult[] {
  return [...new Set(rows.filter(isTriple).map(({ wording }) => wording))].flatMap((wording) => {
    const own = rows.filter((row) => row.wording === wording);
    // A line among them that has no word is a spoilt one.
    const isAmong = ({ line }: Row): boolean => line >= own[0].line - 1 && line <= own[own.length - 1].line + 1;
    const alike = rows.filter((row) => row.wording === wording || (row.wording === undefined && isAmong(row)));
    const lists = listsOf(alike);
    if (alike.filter(isTriple).length < FEWEST_GIVENS.small || !mostly(lists.flat(), isTriple)) return [];
    if (before && wording !== undefined && areMoves(alike, before)) return [];
    return lists.map((list) => readList(list, options));
  });
}
