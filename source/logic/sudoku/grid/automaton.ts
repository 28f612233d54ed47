import { range, sum } from '../../numbers.js';
import { digitBit, digitsOf, lowestBit } from './bits.js';
import { asScan, type Relation, type Scan, type Sum, scan } from './demands.js';

const [DEAD, END] = [0, 1];

/** Every way of meeting a relation, as a graph with a layer for each cell. States with the same future are one. */
export class Automaton {
  /** At size × node + digit - 1, the node that the digit leads to. */
  readonly next: Int32Array;
  readonly start: number;
  /** For each cell, the digits that the last `narrow` found a way for. */
  readonly usable: Int32Array;
  private readonly size: number;
  private readonly digitsAt: Int32Array;
  /** The last `narrow` that reached each node, negative where it found no way on. */
  private readonly visits: Int32Array;
  private visit = 0;

  constructor({ cells: { length }, step, accepts }: Scan, size: number) {
    const rows = [new Array(size).fill(DEAD), new Array(size).fill(DEAD)];
    const byRow = new Map([[String(rows[DEAD]), DEAD]]);
    const byState = range(length).map(() => new Map<number, number>());
    const nodeOf = (state: number | undefined, at: number): number => {
      if (state === undefined) return DEAD;
      if (at === length) return (accepts?.(state) ?? true) ? END : DEAD;
      let node = byState[at].get(state);
      if (node !== undefined) return node;
      const row: number[] = [];
      for (let digit = 1; digit <= size; digit++) row.push(nodeOf(step(state, digit, at), at + 1));
      const key = String(row);
      node = byRow.get(key) ?? rows.push(row) - 1;
      byRow.set(key, node);
      byState[at].set(state, node);
      return node;
    };
    this.start = nodeOf(0, 0);
    this.size = size;
    this.next = new Int32Array(rows.length * size);
    this.digitsAt = new Int32Array(rows.length);
    rows.forEach((row, node) => {
      this.next.set(row, node * size);
      for (let bit = 0; bit < size; bit++) if (row[bit] !== DEAD) this.digitsAt[node] |= 1 << bit;
    });
    this.visits = new Int32Array(rows.length);
    this.usable = new Int32Array(length);
  }

  /** Whether some masks, one for each cell, leave a way. It fills `usable`. */
  narrow(masks: ArrayLike<number>): boolean {
    if (++this.visit === 2 ** 30) [this.visit] = [1, this.visits.fill(0)];
    for (let at = 0; at < this.usable.length; at++) this.usable[at] = 0;
    this.visits[END] = this.visit;
    return this.start === END || this.explore(masks, this.start, 0);
  }

  /** Whether the last `narrow` found a way through a node. */
  isOnAWay(node: number): boolean {
    return this.visits[node] === this.visit;
  }

  private explore(masks: ArrayLike<number>, node: number, at: number): boolean {
    const { visits, visit, next } = this;
    const row = node * this.size;
    let found = 0;
    for (let rest = masks[at] & this.digitsAt[node]; rest !== 0; rest &= rest - 1) {
      const child = next[row + lowestBit(rest)];
      const last = visits[child];
      if (last === visit || (last !== -visit && this.explore(masks, child, at + 1))) found |= rest & -rest;
    }
    this.usable[at] |= found;
    visits[node] = found === 0 ? -visit : visit;
    return found !== 0;
  }
}

const MOST_KEPT = 3000;
const automata = new Map<string, Automaton>();

/** A sum of cells that all differ keeps the set of its digits, and so is exact with no search. */
function withoutRepeats({ cells, total }: Sum): Scan {
  const step: Scan['step'] = (used, digit) => (used & digitBit(digit) ? undefined : used | digitBit(digit));
  return scan(cells, `different digits make ${total}`, step, (used) => sum(digitsOf(used)) === total);
}

/** Clues of one kind, length and value share one. */
export function automatonOf(relation: Relation, size: number, areAllApart = false): Automaton {
  const reading = areAllApart && relation.type === 'sum' ? withoutRepeats(relation) : asScan(relation);
  const key = `${size} ${reading.cells.length} ${reading.says}`;
  if (automata.size > MOST_KEPT) automata.clear();
  if (!automata.has(key)) automata.set(key, new Automaton(reading, size));
  return automata.get(key) as Automaton;
}
