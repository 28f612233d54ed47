import { bitCount, digitBit, type Geometry, type Grid, geometryOf, lowestBit, type Unit } from '../grid/index.js';
import type { Rules } from '../rules/kind.js';
import { WorkQueue } from './work-queue.js';

/** Candidates, as a propagator sees them. */
export interface Candidates {
  /** For each cell, the digits that it may hold. */
  readonly masks: Uint16Array;
  /** Leaves a cell only these digits. False where that breaks the puzzle. */
  keep(cell: number, digits: number): boolean;
}

/** A relation in the solver. It runs whenever one of its cells loses a digit. */
export interface Propagator {
  readonly cells: readonly number[];
  /** Rules out what it can. False where the rule cannot be kept. */
  narrow(candidates: Candidates): boolean;
}

/** What a failure counts for. */
export const BROKEN = 3;

/**
 * Candidates under any rules, and all that follows when one goes: singles, locked candidates, and what the
 * propagators find. A choice is a cell, which has one of its digits, or a digit in a house, which has one of its places.
 */
export class Narrowing implements Candidates {
  /** For each choice, the options that it has left. The cells come first, and then size × house + digit. */
  readonly masks: Uint16Array;
  /** How often each choice was left with none. */
  readonly failures: Int32Array;
  private readonly geometry: Geometry;
  private readonly size: number;
  private readonly cellCount: number;
  /** A digit with no more places than this in a house is followed. */
  private readonly fewPlaces: number;
  /** For each cell and each of its houses: the house's first choice, and then the cell's bit in it. */
  private readonly placesOf: readonly (readonly number[])[];
  /** For each choice of a place: its house's index, and its digit's bit. */
  private readonly houseAt: Uint8Array;
  private readonly digitAt: Uint16Array;
  /** The propagators that must run, as bits. */
  private readonly due: Int32Array;
  /** For each cell, as many words again: the propagators that it is in. */
  private readonly watchers: Int32Array;
  private readonly choicesDue: WorkQueue;

  constructor(
    rules: Rules,
    readonly propagators: readonly Propagator[],
    private readonly style: { readonly emptied: number; readonly followsLocks: boolean },
  ) {
    this.geometry = geometryOf(rules);
    const { size, houses, housesOf, offsetsOf, widestOverlap } = this.geometry;
    this.size = size;
    this.cellCount = size * size;
    this.fewPlaces = style.followsLocks ? widestOverlap : 1;
    this.masks = new Uint16Array(size * (size + houses.length));
    this.failures = new Int32Array(this.masks.length);
    this.placesOf = housesOf.map((each, cell) => {
      const places: number[] = [];
      for (let at = 0; at < each.length; at++) places.push(size * (size + each[at].index), 1 << offsetsOf[cell][at]);
      return places;
    });
    this.houseAt = new Uint8Array(this.masks.length);
    this.digitAt = new Uint16Array(this.masks.length);
    for (let choice = this.cellCount; choice < this.masks.length; choice++) {
      this.houseAt[choice] = Math.floor(choice / size) - size;
      this.digitAt[choice] = 1 << (choice % size);
    }
    this.due = new Int32Array(Math.ceil(propagators.length / 32));
    this.watchers = new Int32Array(this.cellCount * this.due.length);
    for (const [index, { cells }] of this.propagators.entries())
      for (const cell of cells) this.watchers[cell * this.due.length + (index >> 5)] |= 1 << index;
    this.choicesDue = new WorkQueue(this.masks.length);
  }

  /** Sets up a grid. False where it is already broken. */
  start({ cells, candidates }: Grid): boolean {
    const all = 2 ** this.size - 1;
    this.masks.fill(all);
    this.failures.fill(1);
    for (const [index, { cells }] of this.propagators.entries()) {
      this.due[index >> 5] |= 1 << index;
      // A short sum is quick to break, so its cells are good first guesses.
      for (const cell of cells) this.failures[cell] += Math.max(0, 5 - cells.length);
    }
    return this.settle(
      cells.every((digit, cell) => this.keep(cell, digit === 0 ? (candidates?.[cell] ?? all) : digitBit(digit))),
    );
  }

  /** Takes one option of a choice. False where that breaks the puzzle. */
  decide(choice: number, bit: number): boolean {
    return this.settle(choice < this.cellCount ? this.keep(choice, bit) : this.place(choice, bit));
  }

  keep(cell: number, digits: number): boolean {
    const { masks } = this;
    const lost = masks[cell] & ~digits;
    if (lost === 0) return true;
    const left = masks[cell] & digits;
    masks[cell] = left;
    if (left === 0) return this.fail(cell);
    if ((left & (left - 1)) === 0) this.choicesDue.add(cell);
    const places = this.placesOf[cell];
    const { fewPlaces } = this;
    for (let rest = lost; rest !== 0; rest &= rest - 1) {
      const digit = lowestBit(rest);
      for (let at = 0; at < places.length; at += 2) {
        const choice = places[at] + digit;
        const open = masks[choice] & ~places[at + 1];
        masks[choice] = open;
        if (open === 0) return this.fail(choice);
        if (bitCount(open) <= fewPlaces) this.choicesDue.add(choice);
      }
    }
    const { due, watchers } = this;
    for (let word = 0; word < due.length; word++) due[word] |= watchers[cell * due.length + word];
    return true;
  }

  private fail(choice: number): false {
    this.failures[choice] += this.style.emptied;
    return false;
  }

  private houseOf(choice: number): Unit {
    return this.geometry.houses[this.houseAt[choice]];
  }

  private place(choice: number, bit: number): boolean {
    return this.keep(this.houseOf(choice).cells[lowestBit(bit)], this.digitAt[choice]);
  }

  /** Takes a digit from some of its places in a house. */
  private ruleOut(choice: number, places: number): boolean {
    if (places === 0) return true;
    const { cells } = this.houseOf(choice);
    const others = ~this.digitAt[choice];
    for (let rest = places; rest !== 0; rest &= rest - 1) if (!this.keep(cells[lowestBit(rest)], others)) return false;
    return true;
  }

  private followCell(cell: number): boolean {
    const { masks } = this;
    const places = this.placesOf[cell];
    for (let at = 0; at < places.length; at += 2) {
      const choice = places[at] + lowestBit(masks[cell]);
      if (!this.ruleOut(choice, masks[choice] & ~places[at + 1])) return false;
    }
    const peers = this.geometry.farPeers[cell];
    for (let at = 0; at < peers.length; at++) if (!this.keep(peers[at], ~masks[cell])) return false;
    return true;
  }

  private followDigit(choice: number): boolean {
    const { masks, size } = this;
    const places = masks[choice];
    if ((places & (places - 1)) === 0) return this.place(choice, places);
    const { houses, housesOf, overlaps } = this.geometry;
    const { index, cells } = this.houseOf(choice);
    const others = housesOf[cells[lowestBit(places)]];
    for (let at = 0; at < others.length; at++) {
      const other = others[at].index;
      if ((places & ~overlaps[index * houses.length + other]) !== 0) continue;
      const second = choice + (other - index) * size;
      if (!this.ruleOut(second, masks[second] & ~overlaps[other * houses.length + index])) return false;
    }
    return true;
  }

  private run(propagator: Propagator): boolean {
    if (propagator.narrow(this)) return true;
    for (const cell of propagator.cells) this.failures[cell] += BROKEN;
    return false;
  }

  /** Follows every change to its end. The propagators cost the most, so they wait for the rest. */
  private settle(isWhole: boolean): boolean {
    const { choicesDue, due } = this;
    let holds = isWhole;
    while (holds) {
      if (choicesDue.length > 0) {
        const choice = choicesDue.take();
        holds = choice < this.cellCount ? this.followCell(choice) : this.followDigit(choice);
        continue;
      }
      let word = 0;
      while (word < due.length && due[word] === 0) word++;
      if (word === due.length) return true;
      const bit = lowestBit(due[word]);
      due[word] ^= 1 << bit;
      holds = this.run(this.propagators[32 * word + bit]);
    }
    choicesDue.clear();
    due.fill(0);
    return false;
  }
}
