import { attempt, InputError, listOf } from '../../common.js';
import { type Grid, SIZES } from '../grid/index.js';
import type { Variant } from '../rules/variants.js';

export const SYMBOL_SETS = ['1-G', '0-F'] as const;

/** Whether the digits start at 1 or at 0. The names are those of a 16×16, and serve every size. */
export type SymbolSet = (typeof SYMBOL_SETS)[number];

export interface ReadOptions {
  /** Settles a grid whose text does not tell. */
  readonly symbols?: SymbolSet;
  /** Read whole numbers that are out of range, as the checker must. One that fills the grid may still be its blank. */
  readonly anyValues?: boolean | 'unless blank';
  /** A line that could be a header, a rule or a spacer is a row. */
  readonly allRows?: boolean;
  /** Rules to add to each grid's own. */
  readonly variant?: readonly Variant[];
}

/** A record that could not be read. Without a line, it is about the whole input. */
export interface Failure {
  readonly line?: number;
  readonly error: string;
}

export type Reading = { readonly line: number; readonly grid: Grid } | Failure;

/** A reading on its way through the stages, with what a later stage must know of it. */
export type ParseResult = Reading & {
  /** It is a few rows, and the rest of its grid may follow some stray text. */
  readonly piece?: { readonly rows: number; readonly size: number };
  /** For each cell, its region, where the cells could be a map of the regions of the grid before. */
  readonly regions?: readonly string[];
  /** It came as a link. One that is not `sure` holds no grid, and may only say where the puzzles are from. */
  readonly link?: 'sure' | 'unsure';
};

export interface Line {
  readonly text: string;
  readonly line: number;
  /** The text as it was written, where that was not ASCII. */
  readonly raw?: string;
}

/** What goes from stage to stage. `pause` says that more input may be long in coming. */
export type OrResult<Unread> = Unread | ParseResult | 'pause';

export function isResult<Unread>(item: OrResult<Unread>): item is ParseResult {
  return typeof item === 'object' && item !== null && ('grid' in item || 'error' in item);
}

/** The longest line or document, in characters. */
export const MOST_CHARACTERS = 16 * 1024 * 1024;
/** So much of a line or a document that is over the limit is passed over, in the hope of its end. */
export const MOST_SKIPPED = 8 * MOST_CHARACTERS;
export const MOST_NESTING = 32;

/** Counts of cells. Each allows for a slip or two, so that a broken grid is reported and not taken for other data. */
export const LENGTHS = {
  shortestRow: 4,
  longestRow: 17,
  shortestGrid: 14,
  /** More than any row or title has, so a grid on one line. */
  longLine: 30,
} as const;

/** It ends the message about a line that has not proved itself a row. */
export const ALL_ROWS_ADVICE = '; if it is a row, add --all-rows';

export const KNOWN_SIZES = `a sudoku has ${listOf(SIZES, 'or')} rows, with as many cells in each`;

/** `cause` goes on from "line 4", as in "has 8 cells". */
export function failure(line: number, cause: string): Failure {
  return { line, error: `line ${line} ${cause}` };
}

/** The grid that a reader of codes gives, or its InputError as a failure. */
export function readingOf(line: number, read: () => Grid): Reading {
  const grid = attempt(read);
  return grid instanceof InputError ? { line, error: `line ${line}: ${grid.message}` } : { line, grid };
}

export function isFailure(reading: Reading): reading is Failure {
  return 'error' in reading;
}

/** The names under which a table or an object keeps its puzzle. */
export const PUZZLE_NAME =
  /^(?!.*(solution|solved|answer))[\w ]{0,12}(puzzle|quiz|grid|board|given|question|sudoku|problem|clue)(s|zes|_?(str|string|data))?$/i;
