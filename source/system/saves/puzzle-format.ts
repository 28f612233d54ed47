import * as v from 'valibot';
import { attempt, InputError } from '../../logic/input-error.js';
import { isObject, type Json } from '../../logic/sudoku/codes/json.js';
import { type Grid, isClassic, makeRules, SIZES, SYMBOLS, toLine } from '../../logic/sudoku/grid/index.js';
import { isKind } from '../../logic/sudoku/rules/registry.js';
import { count } from './file-format.js';

export const cellLine = v.pipe(
  v.string(),
  v.regex(/^[.1-9A-G]*$/),
  v.transform((text) => [...text].map((symbol) => SYMBOLS.indexOf(symbol))),
);

const cells = v.array(count);

const clue = v.object({
  kind: v.pipe(v.string(), v.check(isKind)),
  cells,
  value: v.optional(count),
  partners: v.optional(cells),
  outside: v.optional(v.tuple([v.number(), v.number()])),
  label: v.optional(v.string()),
});
const text = v.optional(v.string());

/** The fields of a puzzle, which a game and a draft share. */
export const PUZZLE_FIELDS = {
  size: v.picklist(SIZES),
  /** A classic puzzle has none. */
  rules: v.optional(
    v.object({
      regions: cells,
      clues: v.array(clue),
      partial: v.optional(v.array(v.number())),
      trusted: v.optional(cells),
    }),
  ),
  givens: cellLine,
  /** Only a pencil grid has these. */
  candidates: v.optional(cells),
  source: v.optional(
    v.object({
      title: text,
      setter: text,
      text,
      solution: v.optional(cells),
      fields: v.optional(v.custom<Json>(isObject)),
    }),
  ),
};

type PuzzleFields = v.InferOutput<v.ObjectSchema<typeof PUZZLE_FIELDS, undefined>>;

/** Undefined where the fields make no puzzle. */
export function puzzleIn({ size, rules: raw, givens, candidates, source }: PuzzleFields): Grid | undefined {
  const rules = attempt(() => makeRules({ size, ...raw }, true));
  const isWhole = [givens, candidates ?? givens].every(({ length }) => length === size * size);
  if (rules instanceof InputError || !isWhole || givens.some((digit) => digit > size)) return undefined;
  return { size, rules, cells: givens, ...(candidates && { candidates }), ...(source && { source }) };
}

export function puzzleFields({ size, rules, cells, candidates, source }: Grid): object {
  const { size: _size, ...own } = rules;
  return { size, rules: isClassic(rules) ? undefined : own, givens: toLine(cells), candidates, source };
}
