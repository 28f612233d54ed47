import { drawSeed, InputError, requireThat } from '../../common.js';
import { type CheckRule, parseRule } from '../check/check.js';
import { type Form, parseForm, readOptionsFor, writeGrid } from '../formats/write.js';
import { parseSize, type Size } from '../grid/size.js';
import { parseVariants, type Variant } from '../rules/variants.js';
import type { Level } from '../techniques/level.js';
import { gridOf } from './given-sudoku.js';
import { type GeneratedPuzzle, puzzleSource } from './puzzle-source.js';
import type { CheckResult, Explanation, NotUnique, Rating, SolveResult } from './results.js';
import { checkResult, explainResult, rateResult, solveResult } from './results.js';

/**
 * One sudoku: text in any form that the commands read, or rows of numbers with 0 for a blank.
 * A function that is given anything else throws a RangeError that names the cause.
 */
export type Sudoku = string | readonly (readonly number[])[];

/** What `generate` makes: an easy 9×9 from a random seed, unless told otherwise. */
export interface GenerateOptions {
  size?: Size;
  difficulty?: Level;
  /** Another name for `difficulty`, as results call it. */
  level?: Level;
  /** An id such as `x-wing`: a 9×9 whose explanation uses that technique, and nothing harder. */
  technique?: string;
  /** Names such as `killer` and `diagonal`, for a puzzle that has all of those rules. */
  variants?: readonly Variant[];
  /** A seed gives the same puzzle within one release. */
  seed?: string | number;
}

/** Says of each region, row and column whether it is GOOD, BAD or OPEN. Any whole number is read as a value. */
export function check(sudoku: Sudoku, rule: CheckRule = 'strict'): CheckResult {
  return checkResult(gridOf(sudoku, { anyValues: true }), parseRule(rule));
}

/** Solves a puzzle, and tells one solution from none and from several. */
export function solve(sudoku: Sudoku): SolveResult {
  return solveResult(gridOf(sudoku));
}

/** Solves a puzzle as a person does, until it is full or the techniques run out. */
export function explain(sudoku: Sudoku): Explanation | NotUnique {
  return explainResult(gridOf(sudoku));
}

/** The start of `explain`: the steps up to and including the next digit placed. */
export function hint(sudoku: Sudoku): Explanation | NotUnique {
  return explainResult(gridOf(sudoku), 1);
}

/** Rates a puzzle by the hardest step it needs. */
export function rate(sudoku: Sudoku): Rating | NotUnique {
  return rateResult(gridOf(sudoku));
}

/** Makes a puzzle with one solution, at exactly the level asked for. Throws a RangeError for a level that the size lacks. */
export function generate(options: GenerateOptions = {}): GeneratedPuzzle {
  const isObject = typeof options === 'object' && options !== null && !Array.isArray(options);
  requireThat(isObject, 'the options', 'an object such as { size: 16 }', options);
  const { size = 9, level, difficulty = level, technique, variants = [], seed = drawSeed() } = options;
  requireThat(Array.isArray(variants) || typeof variants === 'string', 'variants', 'a list of names', variants);
  if (level !== undefined && level !== difficulty)
    throw new InputError('level and difficulty are one option, and differ');
  return puzzleSource({ size: parseSize(size), difficulty, technique, variants: parseVariants(variants) })(seed);
}

/** Writes a sudoku in another form, with no line break at the end. `digitsOnly` leaves out candidates, rules and drawings. */
export function convert(sudoku: Sudoku, to: Form, options: { digitsOnly?: boolean } = {}): string {
  return writeGrid(gridOf(sudoku, readOptionsFor(parseForm(to))), parseForm(to), options?.digitsOnly);
}
