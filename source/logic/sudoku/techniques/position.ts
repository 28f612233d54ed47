import { range } from '../../numbers.js';
import type { Geometry, Grid, Size, Unit } from '../grid/index.js';
import { bitCount, bitsOf, digitBit, digitsOf, geometryOf, isSingleBit, lowestBit, sees } from '../grid/index.js';
import type { Rules } from '../rules/kind.js';

/** A digit in a cell: placed, or still possible. */
export interface Candidate {
  readonly cell: number;
  readonly digit: number;
}

function zeros(length: number): number[] {
  return new Array(length).fill(0);
}

/** All that a person solving knows: the digits placed and the candidates left. It holds no solution to peek at. */
export class Position {
  readonly size: Size;
  readonly rules: Rules;
  readonly geometry: Geometry;
  /** Whether it began with candidates that did not follow from its digits, and may be part of the puzzle. */
  readonly hasGivenCandidates: boolean;
  readonly cells: number[];
  /** For each cell, the mask of its candidates; 0 once it is filled. */
  readonly candidates: number[];
  emptyCount = 0;
  /** Where set, a chain or a net may pass through only these cells. */
  chainCells?: readonly number[];
  /** Where to look first for a net. Copies share it, and it is never trusted. */
  netLeads: Candidate[] = [];
  /** For each house, how many of its cells are empty. */
  readonly emptyIn: number[];
  /** The same candidates seen from the houses: at size × house + digit - 1, the offsets still open to the digit. */
  readonly places: number[];
  /** How often each house's candidates have changed, and each digit's from 1 on. */
  readonly unitChanges: number[];
  readonly digitChanges: number[];
  /** What the scans remember, and at which of those counts. */
  readonly scanned: number[][] = [];
  readonly victims: { readonly changes: number; readonly cells: number[] }[] = [];

  /** A pencil grid's candidates count as far as its digits allow them. */
  constructor({ size, rules, cells, candidates }: Grid) {
    this.size = size;
    this.rules = rules;
    this.geometry = geometryOf(rules);
    const { houses, housesOf, offsetsOf, farPeers } = this.geometry;
    this.hasGivenCandidates = candidates !== undefined;
    this.cells = [...cells];
    this.places = zeros(houses.length * size);
    this.emptyIn = zeros(houses.length);
    this.unitChanges = zeros(houses.length);
    this.digitChanges = zeros(size);
    this.candidates = zeros(size * size);
    // The generator makes millions of these, so the loops are plain ones.
    const { places } = this;
    const used = zeros(houses.length);
    for (let cell = 0; cell < cells.length; cell++) {
      const own = housesOf[cell];
      for (let at = 0; cells[cell] !== 0 && at < own.length; at++) used[own[at].index] |= digitBit(cells[cell]);
    }
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] !== 0) continue;
      const own = housesOf[cell];
      let mask = candidates ? candidates[cell] : (1 << size) - 1;
      for (let at = 0; at < farPeers[cell].length; at++) mask &= ~((1 << cells[farPeers[cell][at]]) >> 1);
      for (let at = 0; at < own.length; at++) mask &= ~used[own[at].index];
      for (let at = 0; at < own.length; at++) {
        const { index } = own[at];
        const place = 1 << offsetsOf[cell][at];
        for (let rest = mask; rest !== 0; rest &= rest - 1) places[index * size + lowestBit(rest)] |= place;
        this.emptyIn[index]++;
      }
      this.candidates[cell] = mask;
      this.emptyCount++;
    }
  }

  copy(): Position {
    const copy = new Position(this);
    return Object.assign(copy, { hasGivenCandidates: this.hasGivenCandidates, netLeads: this.netLeads });
  }

  has(cell: number, digit: number): boolean {
    return (this.candidates[cell] & digitBit(digit)) !== 0;
  }

  /** The mask of the offsets in a unit that are open to a digit. */
  placesIn(unit: Unit, digit: number): number {
    return this.places[unit.index * this.size + digit - 1];
  }

  cellsFor(unit: Unit, digit: number): number[] {
    return bitsOf(this.placesIn(unit, digit)).map((offset) => unit.cells[offset]);
  }

  /** The candidates that some cells have, among some digits. */
  candidatesIn(cells: readonly number[], digits = -1): Candidate[] {
    const found: Candidate[] = [];
    for (const cell of cells) for (const digit of digitsOf(this.candidates[cell] & digits)) found.push({ cell, digit });
    return found;
  }

  /** The same, with the digit of each cell that is filled. */
  heldIn(cells: readonly number[], digits = -1): Candidate[] {
    const placed = this.cells;
    return cells.flatMap((cell) => (placed[cell] ? { cell, digit: placed[cell] } : this.candidatesIn([cell], digits)));
  }

  /** The masks of a unit's cells. */
  masksIn({ cells }: Unit): number[] {
    const masks: number[] = [];
    for (const cell of cells) masks.push(this.candidates[cell]);
    return masks;
  }

  cellsWith(digit: number): number[] {
    return range(this.cells.length).filter((cell) => this.has(cell, digit));
  }

  /** The cells that have just so many candidates. */
  cellsWithCount(count: number): number[] {
    const found: number[] = [];
    for (let cell = 0; cell < this.cells.length; cell++)
      if (bitCount(this.candidates[cell]) === count) found.push(cell);
    return found;
  }

  /** The candidates for a digit that see all of `cells`. */
  seenByAll(cells: readonly number[], digit: number): Candidate[] {
    const found: Candidate[] = [];
    for (const cell of this.geometry.peers[cells[0]]) {
      if (!this.has(cell, digit)) continue;
      let seen = 1;
      while (seen < cells.length && sees(this.geometry, cell, cells[seen])) seen++;
      if (seen === cells.length) found.push({ cell, digit });
    }
    return found;
  }

  eliminate(cell: number, digit: number): void {
    if (this.has(cell, digit)) this.remove(cell, digitBit(digit));
  }

  place(cell: number, digit: number): void {
    const { farPeers, housesOf } = this.geometry;
    this.remove(cell, this.candidates[cell]);
    for (let at = 0; at < farPeers[cell].length; at++) this.eliminate(farPeers[cell][at], digit);
    for (let at = 0; at < housesOf[cell].length; at++) {
      const unit = housesOf[cell][at];
      for (let rest = this.placesIn(unit, digit); rest !== 0; rest &= rest - 1)
        this.remove(unit.cells[lowestBit(rest)], digitBit(digit));
      this.emptyIn[unit.index]--;
    }
    this.cells[cell] = digit;
    this.emptyCount--;
  }

  /** Places singles until none is left, and tells whether that fills the grid. */
  fillSingles(which: 'all' | 'in regions' = 'all'): boolean {
    const { candidates, places, size } = this;
    const end = which === 'all' ? places.length : size * size;
    for (let before = -1; before !== this.emptyCount && this.emptyCount > 0; ) {
      before = this.emptyCount;
      for (let cell = 0; which === 'all' && cell < candidates.length; cell++) {
        if (isSingleBit(candidates[cell])) this.place(cell, lowestBit(candidates[cell]) + 1);
      }
      for (let index = 0; index < end; index++) {
        if (!isSingleBit(places[index])) continue;
        this.place(this.geometry.houses[Math.floor(index / size)].cells[lowestBit(places[index])], (index % size) + 1);
      }
    }
    return this.emptyCount === 0;
  }

  private remove(cell: number, digits: number): void {
    const { places, size } = this;
    const houses = this.geometry.housesOf[cell];
    const offsets = this.geometry.offsetsOf[cell];
    this.candidates[cell] ^= digits;
    for (let rest = digits; rest !== 0; rest &= rest - 1) this.digitChanges[lowestBit(rest)]++;
    for (let at = 0; at < houses.length; at++) {
      const { index } = houses[at];
      for (let rest = digits; rest !== 0; rest &= rest - 1) places[index * size + lowestBit(rest)] ^= 1 << offsets[at];
      this.unitChanges[index]++;
    }
  }
}
