// The last stage: each record becomes one reading, with the rules that other lines or a flag give it.

import { attempt, InputError } from '../../input-error.js';
import { boxShapeOf, isClassic, makeRules } from '../grid/rules.js';
import { withVariants } from '../rules/variants.js';
import { hasNoDuplicates } from './cells/cells.js';
import { failure, isFailure, type OrResult, type ParseResult, type Reading, type ReadOptions } from './reading.js';

/** The grid with a map's regions, where the map is surely its own. A full grid could be followed by any wrong one. */
function withMap(before: ParseResult, { regions }: ParseResult): ParseResult | undefined {
  if (!regions || isFailure(before) || before.regions || !isClassic(before.grid.rules)) return undefined;
  const { size, cells } = before.grid;
  if (regions.length !== cells.length) return undefined;
  const grid = { ...before.grid, rules: makeRules({ size, regions }) };
  return cells.includes(0) || (hasNoDuplicates(grid) && !boxShapeOf(grid.rules))
    ? { line: before.line, grid }
    : undefined;
}

/** One failure for two pieces of a grid, so that later grids keep their places. */
function asOneFailure({ piece, line = 0 }: ParseResult, next: ParseResult): ParseResult | undefined {
  if (!piece || !next.piece) return undefined;
  const joined = { rows: piece.rows + next.piece.rows, size: Math.max(piece.size, next.piece.size) };
  if (joined.rows > joined.size + 1) return undefined;
  return {
    ...failure(line, `starts a grid that breaks off, and goes on at line ${next.line}; join its parts`),
    piece: joined,
  };
}

function finished(result: ParseResult, { variant = [] }: ReadOptions): Reading {
  if (isFailure(result)) return { line: result.line, error: result.error };
  const { line, grid } = result;
  if (variant.length === 0) return { line, grid };
  const rules = attempt(() => withVariants(grid.rules, variant));
  return rules instanceof InputError
    ? failure(line, `cannot take --variant: ${rules.message}`)
    : { line, grid: { ...grid, rules } };
}

/** A link with no grid is a record only among other links, or where there is nothing else. */
function* withoutSources(results: Iterable<OrResult<never>>): Iterable<OrResult<never>> {
  const unsure: ParseResult[] = [];
  let last: ParseResult | undefined;
  for (const result of results) {
    if (result === 'pause') yield result;
    else if (result.link === 'unsure' && !last?.link) unsure.push(result);
    else {
      if (unsure.length > 0) yield* unsure.splice(0).filter(() => result.link);
      last = result;
      yield result;
    }
  }
  if (!last) yield* unsure;
}

export function* toAnswers(
  results: Iterable<OrResult<never>>,
  options: ReadOptions,
  whyNone: () => string,
): Iterable<Reading> {
  let last: ParseResult | undefined;
  let isGiven = true;
  for (const result of withoutSources(results)) {
    if (result !== 'pause' && !result.line && last?.piece) {
      yield result;
      continue;
    }
    const joined = last && result !== 'pause' && (withMap(last, result) ?? asOneFailure(last, result));
    if (joined) {
      last = isGiven
        ? failure(result.line ?? 0, 'is a map of regions that came after its grid was answered; send both at once')
        : joined;
      isGiven = false;
      continue;
    }
    if (result === 'pause' && last?.piece) continue;
    if (last && !isGiven) yield finished(last, options);
    isGiven = result === 'pause';
    if (result !== 'pause') last = result;
  }
  if (!last) yield { error: whyNone() };
  else if (!isGiven) yield finished(last, options);
}
