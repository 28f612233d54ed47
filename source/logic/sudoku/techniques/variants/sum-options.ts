import { listOf, remembered } from '../../../common.js';
import {
  addUp,
  allDiffer,
  automatonOf,
  bitCount,
  combinationsOf,
  digitBit,
  digitsOf,
  type Size,
  type Sum,
} from '../../grid/index.js';
import { type Candidate, cellList, digitList, type Position } from '../basis.js';
import { fillingsOf, unusableIn } from '../clues/relations.js';

/** The ways in which a sum's empty cells can still be filled. */
export interface SumOptions {
  /** The sum without its placed digits. */
  readonly left: Sum;
  /** The sets of digits that fit, as masks. Only cells that all differ and are all added have them. */
  readonly combinations?: readonly number[];
  /** The candidates that are in no way of making the sum. */
  readonly unusable: readonly Candidate[];
}

export function placedIn({ cells: digits }: Position, cells: readonly number[]): Candidate[] {
  return [...new Set(cells)].flatMap((cell) => (digits[cell] ? { cell, digit: digits[cell] } : []));
}

export function emptyCountIn({ cells: digits }: Position, { cells }: Sum): number {
  let count = 0;
  for (const cell of cells) if (digits[cell] === 0) count++;
  return count;
}

export function withoutPlaced({ cells }: Position, { added, subtracted, total }: Sum): Sum {
  const placed = (some: readonly number[]): number => some.reduce((all, cell) => all + cells[cell], 0);
  const isEmpty = (cell: number): boolean => cells[cell] === 0;
  const [plus, minus] = [added.filter(isEmpty), subtracted.filter(isEmpty)];
  const left = total - placed(added) + placed(subtracted);
  return plus.length > 0 ? addUp(plus, left, minus) : addUp(minus, -left);
}

/** By the size, the total and the cells' masks. The drafts of one killer have most of these in common. */
const cageWays = remembered((key: string) => {
  const [size, total, ...masks] = Array.from(key, (each) => each.charCodeAt(0));
  const automaton = automatonOf(addUp(masks, total), size, true);
  automaton.narrow(masks);
  const usable = masks.map((_mask, at) => automaton.usable[at]);
  const fits = (digits: number): boolean =>
    usable.every((mask) => mask & digits) && automaton.narrow(usable.map((mask) => mask & digits));
  return { usable, combinations: combinationsOf(size as Size, masks.length, total).filter(fits) };
}, 20_000);

/** A step changes few sums, so each remembers its options. Candidates only ever go, so their count shows any change. */
const lastOptions = new WeakMap<Sum, SumOptions & { readonly position: Position; readonly count: number }>();

export function optionsOf(position: Position, sum: Sum): SumOptions {
  let count = 0;
  for (const cell of sum.cells) count += bitCount(position.candidates[cell]);
  const last = lastOptions.get(sum);
  if (last?.position === position && last.count === count) return last;
  const left = withoutPlaced(position, sum);
  const masks = left.cells.map((cell) => position.candidates[cell]);
  const { usable, combinations } =
    left.subtracted.length === 0 && allDiffer(position.geometry, left.cells)
      ? cageWays(String.fromCharCode(position.size, left.total, ...masks))
      : { usable: fillingsOf(position.geometry, left).usable(masks), combinations: undefined };
  const options = { left, unusable: unusableIn(position, left.cells, usable), combinations, position, count };
  lastOptions.set(sum, options);
  return options;
}

/** More combinations than this are counted, and not listed. */
const MOST_LISTED = 6;

/** "8 and 9", or "1+9, 2+8 or 3+7". */
export function combinationList(combinations: readonly number[]): string {
  if (combinations.length === 1) return digitList(combinations[0]);
  if (combinations.length > MOST_LISTED) return `one of ${combinations.length} combinations`;
  return listOf(combinations.map((digits) => digitsOf(digits).join('+')).sort(), 'or');
}

/** Why the unusable candidates go, where the combinations alone do not show it. */
export function whyUnusable(position: Position, { combinations = [], unusable }: SumOptions): string | undefined {
  const listed = combinations.length > MOST_LISTED ? [] : combinations;
  const unclear = unusable.filter(
    ({ digit }) => listed.length === 0 || listed.some((digits) => digits & digitBit(digit)),
  );
  if (unclear.length === 0) return undefined;
  const [{ cell, digit }] = unclear;
  const others = unclear.length > 1 ? ', and so it is with the rest' : '';
  return `If ${cellList(position, [cell])} were ${digit}, the others could not make the sum${others}.`;
}
