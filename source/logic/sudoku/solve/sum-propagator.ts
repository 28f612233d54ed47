import { sum } from '../../numbers.js';
import { allDiffer, bitsOf, combinationsOf, digitBit, type Geometry, type Sum, sees } from '../grid/index.js';
import { BoundsPropagator } from './bounds-propagator.js';
import type { Candidates, Propagator } from './narrowing.js';

/** Sums are for grids of up to nine digits. */
const DIGITS = 9;

/** Each set of digits with every digit d turned into 10 - d. */
const MIRRORED = Uint16Array.from({ length: 2 ** DIGITS }, (_, mask) => sum(bitsOf(mask).map((bit) => 256 >> bit)));

/** For each digit in a set, the digit that makes a total with it. */
function partnersOf(mask: number, total: number): number {
  if (total < 2 || total > 2 * DIGITS) return 0;
  return ((MIRRORED[mask] << total) >> (DIGITS + 1)) & 511;
}

function halfOf(total: number): number {
  return total & 1 ? 0 : digitBit(total >> 1);
}

// A line may pass through every cell, and some twice.
const open = new Int32Array(2 * DIGITS ** 2);
const options = new Int32Array(open.length);

/** Some cells less some others make a total. Taking away d is adding 10 - d, so those cells are worked on mirrored. */
export class SumPropagator implements Propagator {
  readonly cells: readonly number[];
  private readonly addedCount: number;
  private readonly total: number;
  private readonly areAllDifferent: boolean;
  private readonly geometry: Geometry;
  /** For as long as four or more cells are open, and some may be equal. */
  private bounds?: BoundsPropagator;

  constructor(geometry: Geometry, { cells, added, subtracted, total }: Sum) {
    this.geometry = geometry;
    this.cells = cells;
    this.addedCount = added.length;
    this.total = total + (DIGITS + 1) * subtracted.length;
    this.areAllDifferent = subtracted.length === 0 && allDiffer(geometry, added);
  }

  narrow(candidates: Candidates): boolean {
    const { cells, addedCount } = this;
    const { masks } = candidates;
    let left = this.total;
    let count = 0;
    for (let index = 0; index < cells.length; index++) {
      const mask = index < addedCount ? masks[cells[index]] : MIRRORED[masks[cells[index]]];
      if ((mask & (mask - 1)) === 0) left -= 32 - Math.clz32(mask);
      else {
        open[count] = index;
        options[count++] = mask;
      }
    }
    if (count === 0) return left === 0;
    if (count === 1) options[0] = left >= 1 && left <= DIGITS ? digitBit(left) : 0;
    else if (count === 2) this.fitPair(left);
    else if (count === 3) this.fitTriple(left);
    else if (this.areAllDifferent) fitCombinations(combinationsOf(this.geometry.size, count, left), count);
    else {
      this.bounds ??= new BoundsPropagator(
        this.geometry,
        cells,
        cells.map((_cell, at) => (at < addedCount ? 1 : -1)),
        this.total - (DIGITS + 1) * (cells.length - addedCount),
      );
      return this.bounds.narrow(candidates);
    }
    for (let each = 0; each < count; each++) {
      const cell = cells[open[each]];
      const digits = open[each] < addedCount ? options[each] : MIRRORED[options[each]];
      if (digits !== masks[cell] && !candidates.keep(cell, digits)) return false;
    }
    return true;
  }

  /** Whether two of the open cells cannot add the same amount. */
  private differ(first: number, second: number): boolean {
    const { cells, addedCount } = this;
    if (this.areAllDifferent) return true;
    return (
      open[first] < addedCount === open[second] < addedCount &&
      sees(this.geometry, cells[open[first]], cells[open[second]])
    );
  }

  private fitPair(total: number): void {
    options[0] &= partnersOf(options[1], total) & ~(this.differ(0, 1) ? halfOf(total) : 0);
    options[1] = partnersOf(options[0], total);
  }

  private fitTriple(total: number): void {
    const apartFromSecond = this.differ(0, 1) ? 511 : 0;
    const apartFromThird = this.differ(0, 2) ? 511 : 0;
    const othersApart = this.differ(1, 2) ? 511 : 0;
    let firsts = 0;
    let seconds = 0;
    let thirds = 0;
    for (let rest = options[0]; rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest;
      const left = total - 32 + Math.clz32(bit);
      const partners = partnersOf(options[2] & ~(bit & apartFromThird), left);
      const fitting = options[1] & partners & ~(bit & apartFromSecond) & ~(halfOf(left) & othersApart);
      if (fitting === 0) continue;
      firsts |= bit;
      seconds |= fitting;
      thirds |= partnersOf(fitting, left);
    }
    options[0] = firsts;
    options[1] = seconds;
    options[2] = thirds;
  }
}

/** Keeps the digits of the combinations that the cells can still make, and places a digit that all of those have. */
function fitCombinations(combinations: readonly number[], count: number): void {
  let once = 0;
  let twice = 0;
  for (let each = 0; each < count; each++) {
    twice |= once & options[each];
    once |= options[each];
  }
  let possible = 0;
  let needed = 511;
  for (let index = 0; index < combinations.length; index++) {
    const digits = combinations[index];
    if ((digits & ~once) !== 0) continue;
    let each = 0;
    while (each < count && (options[each] & digits) !== 0) each++;
    if (each < count) continue;
    possible |= digits;
    needed &= digits;
  }
  for (let each = 0; each < count; each++)
    options[each] = options[each] & possible & needed & ~twice || options[each] & possible;
}
