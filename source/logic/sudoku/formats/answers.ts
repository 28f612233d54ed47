// The last stage: each record becomes one reading, with the rules that other lines or a flag give it.

import { boxShapeOf, isClassic, isInRange, makeRules } from '../grid/index.js';
import { type Rules, withVariants } from '../rules/index.js';
import { type SolveStatus, solveGrid } from '../solve/solve.js';
import { isSoundGrid } from './cells/cells.js';
import type { ParseResult, Reading, ReadOptions, Stream } from './reading.js';
import { CAGES, failure, isFailure, readingOf } from './reading.js';

const PROOF_GUESSES = 20_000;
/** The longest record is a samurai's title and its five grids. */
const MOST_PARTS = 6;

function solutionsOf(result: ParseResult | undefined): SolveStatus {
  return result && !isFailure(result) && isInRange(result.grid) ? solveGrid(result.grid, PROOF_GUESSES).status : 'none';
}

export function withRules(record: ParseResult, change: (rules: Rules) => Rules): ParseResult {
  if (isFailure(record)) return record;
  const { line, grid, doubt } = record;
  return { ...readingOf(line, () => ({ ...grid, rules: change(grid.rules) })), doubt };
}

/** The one record that a grid makes with its neighbour, where that is its map of regions or its cages. */
function joined(record: ParseResult | undefined, { map, part, line }: ParseResult): ParseResult | undefined {
  if (!record || record.map || !(isFailure(record) ? map : (map || part) && isClassic(record.grid.rules))) return;
  // A killer's sums make no grid, and its givens have many solutions.
  const isKiller = part === 'cages' && ((map && !isSoundGrid(record)) || solutionsOf(record) === 'multiple');
  if (isKiller) return failure(line, CAGES);
  if (!map || part === 'cages' || (!isFailure(record) && record.grid.cells.length !== map.length)) return undefined;
  const whole = withRules(record, ({ size }) => makeRules({ size, regions: map }));
  if (isFailure(whole) || whole.grid.cells.includes(0)) return whole;
  // Beside a full grid, what looks like a small or a plain map may be any wrong grid.
  return !boxShapeOf(whole.grid.rules) && (whole.grid.size > 4 || isSoundGrid(whole)) ? whole : undefined;
}

/** Takes the first record off some results that are in order. */
function takeRecord(held: ParseResult[], last: ParseResult | undefined): ParseResult | undefined {
  const first = held.shift() as ParseResult;
  const [second, third, fourth] = held;
  // An address with no grid is a record only among links, or where there is nothing else.
  const neighbour = first.part === 'address' && (held.find(({ part }) => part !== 'address') ?? last);
  if (neighbour && neighbour.part !== 'link' && !last?.part) return undefined;
  while (first.part === 'samurai' && held[0] && !held[0].part && isFailure(held[0]) === isFailure(second)) held.shift();
  if (first.map && solutionsOf(joined(last, first)) !== 'none')
    return failure(first.line, 'is a map of regions that came after its grid was answered; send both at once');
  if (!second || first.part === 'samurai') return first;
  const whole = joined(second, first) ?? joined(first, second);
  // A map between two grids is the first one's, unless it fits only the second, and that has no other.
  const next = whole && !first.map && (!fourth?.map || isSoundGrid(first)) ? joined(third, second) : undefined;
  if (whole && !(next && solutionsOf(whole) === 'none' && solutionsOf(next) !== 'none')) return held.shift() && whole;
  // Two pieces of one grid are one failure, so that later grids keep their places.
  const [above, below] = [first.piece, second.piece];
  const piece = above && below && { rows: above.rows + below.rows, size: Math.max(above.size, below.size) };
  if (!piece || piece.rows > piece.size + 1) return first;
  held[0] = failure(first.line, `starts a grid that breaks off, and goes on at line ${second.line}`, { piece });
}

/** Joins the results that are parts of one record. At a pause, it keeps back only what cannot be whole yet. */
export function* joinRecords(results: Stream<ParseResult>): Iterable<ParseResult> {
  const held: ParseResult[] = [];
  let last: ParseResult | undefined;
  const isPartial = ({ piece, map, part }: ParseResult): unknown =>
    part === 'samurai' || (held.length === 1 && (piece || map || part === 'address'));
  const items = results[Symbol.iterator]();
  for (let next = items.next(); !next.done || held.length > 0; next = items.next()) {
    if (!next.done && next.value !== 'pause') held.push(next.value);
    while (held[0] && (next.done || held.length >= MOST_PARTS || (next.value === 'pause' && !isPartial(held[0])))) {
      const record = takeRecord(held, last);
      if (record) yield record;
      last = record ?? last;
    }
  }
}

/** Adds the rules of --variant, and settles any doubt about a row by the rules that the grid then has. */
export function toReading(given: ParseResult, { variant }: ReadOptions): Reading {
  const { line, map, part, doubt } = given;
  if (map && map.length > 16 && !part) return failure(line, 'starts a map of regions that has no grid beside it');
  const record = variant ? withRules(given, (rules) => withVariants(rules, variant)) : given;
  if (isFailure(record)) {
    const { error, shortLink } = record;
    return { line: record.line, error, ...(shortLink && { shortLink: { ...shortLink, variant } }) };
  }
  const status = doubt && solutionsOf(record);
  const isUnproved = doubt && (doubt.needsOneSolution ? status !== 'unique' : status === 'none');
  return isUnproved ? doubt.refusal : { line: record.line, grid: record.grid };
}
