import { InputError, oneOf, range } from '../../common.js';
import { codeOf, neededExtras, toFpuzzles, toSolo, toSudokuPad, whyNotUnderstood } from '../codes/index.js';
import { type BoxShape, boxShapeOf, classicGrid, type Grid, isClassic, rowsOf, toLine } from '../grid/index.js';
import { variantsOf } from '../rules/variants.js';
import { pencilCells } from './cells/pencil.js';
import type { ReadOptions } from './reading.js';

/** The forms that a grid can be written in. `pencil` is a grid of candidates, `java` an array, and `rows` the checker's input. */
export type Form =
  'line' | 'grid' | 'csv' | 'json' | 'sdk' | 'pencil' | 'java' | 'rows' | 'solo' | 'fpuzzles' | 'sudokupad';

/** Cells in a frame, each column as wide as its widest cell. */
function framed(cells: readonly string[], { size, rules }: Grid): string {
  const shape = boxShapeOf(rules) as BoxShape;
  const widths = range(size).map((column) => Math.max(...range(size).map((row) => cells[row * size + column].length)));
  const rows = range(size).map((row) => {
    const padded = widths.map((width, column) => cells[row * size + column].padEnd(width));
    return `${padded.map((cell, column) => `${column % shape.columns === 0 ? '| ' : ''}${cell} `).join('')}|`;
  });
  const rule = rows[0].replace(/[^|]/g, '-').replaceAll('|', '+');
  return [...rows.flatMap((row, index) => (index % shape.rows === 0 ? [rule, row] : [row])), rule].join('\n');
}

interface Writer {
  write(grid: Grid): string;
  /** The most that it can hold beyond a classic grid of digits. */
  readonly holds?: 'any numbers' | 'any boxes' | 'candidates' | 'some rules' | 'all';
  readonly isOneLine?: boolean;
}

function joined(grid: Grid, between: string, spell = (row: string): string => row, betweenRows = '\n'): string {
  return rowsOf(grid)
    .map((row) => spell(row.join(between)))
    .join(betweenRows);
}

export const WRITERS: Record<Form, Writer> = {
  line: { write: codeOf, holds: 'all', isOneLine: true },
  grid: { write: (grid) => framed([...toLine(grid.cells)], grid), holds: 'any boxes' },
  // Blanks are zeros, as a spreadsheet would drop an empty row.
  csv: { write: (grid) => joined(grid, ','), holds: 'any numbers' },
  json: { write: (grid) => JSON.stringify(rowsOf(grid)), holds: 'any numbers', isOneLine: true },
  // Without the heading, a 16×16 with no digit over 4 would read as sixteen 4×4s.
  sdk: { write: (grid) => [...(grid.size === 16 ? ['[Puzzle]'] : []), ...rowsOf(grid).map(toLine)].join('\n') },
  pencil: { write: (grid) => framed(pencilCells(grid), grid), holds: 'candidates' },
  java: {
    write: (grid) => `int[][] grid = {\n${joined(grid, ', ', (row) => `    {${row}}`, ',\n')}\n};`,
    holds: 'any numbers',
  },
  rows: { write: (grid) => joined(grid, ' '), holds: 'any numbers' },
  solo: { write: toSolo, holds: 'some rules', isOneLine: true },
  fpuzzles: { write: toFpuzzles, holds: 'all', isOneLine: true },
  sudokupad: { write: toSudokuPad, holds: 'all', isOneLine: true },
};

export const FORMS = Object.keys(WRITERS) as readonly Form[];

export function parseForm(given: string): Form {
  return oneOf(FORMS, given, 'the form');
}

/** A form that can hold the checker's grids, with their tens and negative numbers, reads them too. */
export function readOptionsFor(form: Form): ReadOptions {
  return WRITERS[form].holds === 'any numbers' ? { anyValues: 'unless blank' } : {};
}

/** Throws an InputError where the form would lose what the puzzle needs, unless its digits are all that is wanted. */
export function writeGrid(whole: Grid, form: Form, isDigitsOnly = false): string {
  const grid = isDigitsOnly ? classicGrid(whole.size, whole.cells) : whole;
  const { write, holds } = WRITERS[form];
  if (holds === 'all') return write(grid);
  const variants = holds === 'some rules' ? [] : variantsOf(grid.rules);
  const lost =
    (variants.length > 0 && `the rules of this ${variants.join(' ')} sudoku`) ||
    (!isClassic(grid.rules) && (!holds || holds === 'any numbers') && 'upright boxes') ||
    ((holds !== 'candidates' || whyNotUnderstood(grid)) && neededExtras(grid));
  if (!lost) return write(grid);
  throw new InputError(`the form ${form} cannot hold ${lost}; use line, fpuzzles or sudokupad, or add --digits-only`);
}
