import { sum } from '../../numbers.js';
import { digitsOf, type Geometry, sees } from '../grid/index.js';
import type { Candidates, Propagator } from './narrowing.js';

/** Cells of one weight that all differ. */
interface Group {
  readonly cells: number[];
  readonly weight: number;
  /** The digits of its lowest way and of its highest, as the last run found them. */
  low: number;
  high: number;
}

const DIGIT_SUMS = Uint8Array.from({ length: 1024 }, (_, mask) => sum(digitsOf(mask)));

/** A long or weighted sum. Cells that see each other cannot all be low or all be high, which tightens its bounds. */
export class BoundsPropagator implements Propagator {
  private readonly groups: Group[] = [];

  constructor(
    geometry: Geometry,
    readonly cells: readonly number[],
    weights: readonly number[],
    private readonly total: number,
  ) {
    const weightOf = (cell: number): number => sum(weights.filter((_weight, at) => cells[at] === cell));
    const company = (cell: number, among: readonly number[]): number =>
      among.filter((other) => sees(geometry, cell, other)).length;
    for (let left = [...new Set(cells)].filter(weightOf); left.length > 0; ) {
      const group: number[] = [];
      // Each next cell is the one that sees most of those that could still join.
      for (let open = left; open.length > 0; ) {
        const [next] = open.toSorted((a, b) => company(b, open) - company(a, open));
        group.push(next);
        open = open.filter((cell) => sees(geometry, cell, next) && weightOf(cell) === weightOf(next));
      }
      this.groups.push({ cells: group, weight: weightOf(group[0]), low: 0, high: 0 });
      left = left.filter((cell) => !group.includes(cell));
    }
  }

  narrow(candidates: Candidates): boolean {
    const { masks } = candidates;
    let [above, below] = [this.total, -this.total];
    for (const group of this.groups) {
      let [low, high, all] = [0, 0, 0];
      for (const cell of group.cells) all |= masks[cell];
      for (const cell of group.cells) {
        const ups = all & ~low & -(masks[cell] & -masks[cell]);
        const downs = all & ~high & ((1 << (32 - Math.clz32(masks[cell]))) - 1);
        if (ups === 0 || downs === 0) return false;
        low |= ups & -ups;
        high |= 1 << (31 - Math.clz32(downs));
      }
      group.low = low;
      group.high = high;
      above -= group.weight * DIGIT_SUMS[group.weight > 0 ? low : high];
      below += group.weight * DIGIT_SUMS[group.weight > 0 ? high : low];
    }
    if (above < 0 || below < 0) return false;
    for (const { cells, weight, low, high } of this.groups) {
      // No digit can be further from the group's lowest way, or from its highest, than all groups have room for.
      const up = Math.floor((weight > 0 ? above : below) / Math.abs(weight));
      const down = Math.floor((weight > 0 ? below : above) / Math.abs(weight));
      if (up > 7 && down > 7) continue;
      let [risen, fallen] = [low, high];
      for (let step = Math.min(up, 8); step > 0; step--) risen |= risen << 1;
      for (let step = Math.min(down, 8); step > 0; step--) fallen |= fallen >> 1;
      for (const cell of cells) if (!candidates.keep(cell, risen & fallen)) return false;
    }
    return true;
  }
}
