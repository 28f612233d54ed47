import { range } from '../../numbers.js';
import { remembered } from '../../remembered.js';
import { type Automaton, automatonOf } from './automaton.js';
import { allDigits, digitBit, lowestBit } from './bits.js';
import { type Demand, isMet, type Relation } from './demands.js';

/** A search that is longer than this is past what a person would try, and counts as having found a way. */
const MOST_STEPS = 400;
/** With more open cells than this, it is not tried whether some of them see each other. */
const MOST_OPEN_CELLS = 7;

/** The ways to fill a relation's cells, in which cells that see each other differ. Masks are given in its cells' order. */
export class Fillings {
  readonly automaton: Automaton;
  /** The last way that was found, as a bit for each cell. It is all 0 where the search was cut short. */
  readonly way: number[];
  /** For each cell, the earlier ones that it must differ from, and the first place of the same cell. */
  private readonly rivals: number[][];
  private readonly twins: number[];
  private readonly needsSearch: boolean;
  private readonly size: number;
  private stepsLeft = 0;
  private readonly known = remembered(
    (key: string) => this.findUsable([...key].map((mask) => mask.charCodeAt(0))),
    1000,
  );

  constructor(relation: Relation, size: number, areApart: (first: number, second: number) => boolean) {
    const { cells } = relation;
    this.size = size;
    this.way = cells.map(() => 0);
    this.twins = cells.map((cell) => cells.indexOf(cell));
    this.rivals = cells.map((cell, at) => range(at).filter((earlier) => areApart(cell, cells[earlier])));
    const areAllApart = this.rivals.every(({ length }, at) => length === at);
    // A plain sum of cells that all differ, as a cage is, has an exact automaton.
    const isCageLike = areAllApart && relation.type === 'sum' && relation.subtracted.length === 0;
    this.needsSearch = !isCageLike && this.rivals.some(({ length }, at) => length > 0 || this.twins[at] < at);
    this.automaton = automatonOf(relation, size, isCageLike);
  }

  hasWay(masks: readonly number[]): boolean {
    return this.automaton.narrow(masks) && (!this.needsSearch || this.search());
  }

  /** The same, and it leaves the way in `way`. */
  findWay(masks: readonly number[]): boolean {
    return this.automaton.narrow(masks) && this.search();
  }

  /** For each cell, the digits that it has in some way. Nets ask about the same masks again and again. */
  usable(masks: readonly number[]): readonly number[] {
    return this.known(String.fromCharCode(...masks));
  }

  private findUsable(masks: readonly number[]): number[] {
    const { automaton } = this;
    automaton.narrow(masks);
    const open = masks.map((_mask, at) => automaton.usable[at]);
    if (!this.needsSearch || open.filter((mask) => mask & (mask - 1)).length > MOST_OPEN_CELLS) return open;
    const used = masks.map(() => 0);
    for (let at = 0; at < open.length; at++) {
      for (let rest = open[at] & ~used[at]; rest !== 0; rest &= rest - 1) {
        open[at] = rest & -rest;
        if (!this.findWay(open)) continue;
        used[at] |= rest & -rest;
        for (let later = at; later < open.length; later++) used[later] |= this.way[later];
      }
      open[at] = used[at];
    }
    return used;
  }

  private search(): boolean {
    this.stepsLeft = MOST_STEPS;
    const isFound = this.extend(this.automaton.start, 0);
    if (this.stepsLeft < 0) this.way.fill(0);
    return isFound;
  }

  private extend(node: number, at: number): boolean {
    const { automaton, way } = this;
    if (at === way.length || --this.stepsLeft < 0) return true;
    let open = automaton.usable[at] & (this.twins[at] < at ? way[this.twins[at]] : -1);
    const rivals = this.rivals[at];
    for (let each = 0; each < rivals.length; each++) open &= ~way[rivals[each]];
    for (; open !== 0; open &= open - 1) {
      const child = automaton.next[node * this.size + lowestBit(open)];
      way[at] = open & -open;
      if (automaton.isOnAWay(child) && this.extend(child, at + 1)) return true;
    }
    return false;
  }
}

/** Whether the empty cells of a clue can still be filled so that it holds, whatever the rest of the grid has. */
export function canBeMet(demands: readonly Demand[], size: number, digits: readonly number[]): boolean {
  const areApart = (first: number, second: number): boolean =>
    first !== second &&
    demands.some(({ type, cells }) => type === 'differ' && cells.includes(first) && cells.includes(second));
  return demands.every((demand) => {
    const placed = demand.cells.filter((cell) => digits[cell]);
    if (placed.length === demand.cells.length) return isMet(demand, digits);
    if (demand.type === 'differ') return demand.cells.length <= size && isMet({ ...demand, cells: placed }, digits);
    const masks = demand.cells.map((cell) => (digits[cell] ? digitBit(digits[cell]) : allDigits(size)));
    return new Fillings(demand, size, areApart).hasWay(masks);
  });
}
