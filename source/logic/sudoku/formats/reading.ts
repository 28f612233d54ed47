import { attempt, InputError, listOf } from '../../common.js';
import { ShortLinkError } from '../codes/read-code.js';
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

/** A record that could not be read. Without a line, it is about the whole input. `allRows` mends one that `mayBeRow`. */
export type Failure = {
  readonly line?: number;
  readonly error: string;
  readonly mayBeRow?: boolean;
  readonly shortLink?: ShortLink;
};

/** The key of a puzzle that must be fetched, and the rules to add to it. */
export type ShortLink = { readonly id: string; readonly variant?: readonly Variant[] };
export type Reading = { readonly line: number; readonly grid: Grid } | Failure;

/** A reading on its way through the stages, with what a later stage must know of it. */
export type ParseResult = Reading & {
  /** The rest of its record may stand beside it. An `address` holds no grid, and may only name the puzzles' source. */
  readonly part?: 'cages' | 'samurai' | 'link' | 'address';
  /** It is a few rows, and the rest of its grid may follow some stray text. */
  readonly piece?: { readonly rows: number; readonly size: number };
  /** The cells as written, where they make a map of regions or of cages. */
  readonly map?: readonly string[];
  /** One of its rows could be a header or a spacer, so it is refused unless it can be solved. */
  readonly doubt?: { readonly refusal: Failure; readonly needsOneSolution: boolean };
};

/** `raw` is the text as it was written, where that was not ASCII. */
export type Line = { readonly text: string; readonly line: number; readonly raw?: string };

/** What passes from stage to stage. A `pause` says that more input may be long in coming. */
export type Stream<Item> = Iterable<Item | ParseResult | 'pause'>;

/** The longest line or document, in characters. */
export const MOST_CHARACTERS = 16 * 1024 * 1024;
/** So much of a line or a document that is over the limit is passed over, in the hope of its end. */
export const MOST_SKIPPED = 8 * MOST_CHARACTERS;
export const MOST_NESTING = 32;
/** Counts of cells. Each allows for a slip or two, so that a broken grid is reported and not taken for other data. */
export const LENGTHS = { shortestRow: 4, longestRow: 17, shortestGrid: 14, longLine: 30 } as const;

export const ALL_ROWS_ADVICE = '; if it is a row, add --all-rows';
export const CODE_ADVICE = 'is not read; give the puzzle as an f-puzzles link or a Solo ID';
export const CAGES = `starts a killer's cages, a form that ${CODE_ADVICE}`;
export const SAMURAI = 'names a samurai, which is not read; if its grids are separate, take the word out';
export const KNOWN_SIZES = `a sudoku has ${listOf(SIZES, 'or')} rows, with as many cells in each`;

/** `cause` goes on from "line 4", as in "has 8 cells". */
export function failure(line: number | undefined, cause: string, more?: Partial<ParseResult>): ParseResult & Failure {
  return { ...more, line, error: `line ${line} ${cause}` };
}

/** The grid that a reader of codes gives, or its InputError as a failure. */
export function readingOf(line: number, read: () => Grid): Reading {
  const grid = attempt(read);
  if (!(grid instanceof InputError)) return { line, grid };
  const error = `line ${line}: ${grid.message}`;
  return grid instanceof ShortLinkError ? { line, error, shortLink: { id: grid.id } } : { line, error };
}

export function isFailure(reading: Reading): reading is Failure {
  return 'error' in reading;
}

export function isResult(item: object | string): item is ParseResult {
  return typeof item === 'object' && ('grid' in item || 'error' in item);
}
