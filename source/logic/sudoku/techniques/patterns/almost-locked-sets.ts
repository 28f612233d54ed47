import { range } from '../../../numbers.js';
import { bitCount, bitsOf, digitBit, digitsOf, lowestBit, maskOf } from '../../grid/bits.js';
import { type Candidate, isAmong, type Position } from '../basis.js';
import { visitSets } from './locked-sets.js';

/**
 * Cells of one unit with one digit more than there are cells. If it loses a digit, it holds all the others.
 * For a quick search, each digit's cells are numbered, and sets of them are 32 bits. A digit with more cells than
 * that shares bits, so what the masks suggest is checked with `victimsOf` before it is used.
 */
export interface AlmostLockedSet {
  readonly cells: readonly number[];
  readonly digits: number;
  /** For each digit: the set's own cells that have it, and the cells that have it and see all of those. */
  readonly own: readonly number[];
  readonly seen: readonly number[];
  /** The digits for which some cell does. */
  readonly exposed: number;
}

/** For each digit and cell: the cell's bit, and the bits of the peers that have the digit too. */
function bitTables(position: Position): { bits: number[]; peerBits: number[] }[] {
  return range(position.size + 1).map((digit) => {
    const cells = digit > 0 ? position.cellsWith(digit) : [];
    const bits = position.cells.map(() => 0);
    const peerBits = [...bits];
    for (const [number, cell] of cells.entries()) bits[cell] = 1 << number;
    for (const cell of cells) for (const peer of position.geometry.peers[cell]) peerBits[cell] |= bits[peer];
    return { bits, peerBits };
  });
}

/** The smallest first. On a large grid, sets of over four cells are too many to search, and to see. */
export function almostLockedSets(position: Position): AlmostLockedSet[] {
  const { size, geometry, candidates } = position;
  const tables = bitTables(position);
  const none = tables.map(() => 0);
  const sets: AlmostLockedSet[] = [];
  for (let count = 1; count <= (size > 9 ? 4 : size - 1); count++) {
    for (const unit of geometry.houses) {
      if (position.emptyIn[unit.index] <= count) continue;
      visitSets(position.masksIn(unit), count, count + 1, (members, digits) => {
        const region = geometry.unitsOf[unit.cells[lowestBit(members)]][0];
        const isListed = (members & ~geometry.overlaps[unit.index * geometry.houses.length + region.index]) === 0;
        if (isListed || bitCount(digits) <= count) return;
        const cells = bitsOf(members).map((offset) => unit.cells[offset]);
        const own = none.slice();
        const seen = none.slice();
        let exposed = 0;
        for (const cell of cells) {
          for (let rest = candidates[cell]; rest !== 0; rest &= rest - 1) {
            const digit = lowestBit(rest) + 1;
            seen[digit] = (own[digit] === 0 ? -1 : seen[digit]) & tables[digit].peerBits[cell];
            own[digit] |= tables[digit].bits[cell];
            exposed = seen[digit] === 0 ? exposed & ~digitBit(digit) : exposed | digitBit(digit);
          }
        }
        // Every pattern needs one digit to tie a set, and another for it to act by.
        if (bitCount(exposed) > 1) sets.push({ cells, digits, own, seen, exposed });
      });
    }
  }
  return sets;
}

/** Gives for a set, and each of these in turn, the digits that the two seem unable both to hold. It reuses its array. */
export function tiesAmong(sets: readonly AlmostLockedSet[]): (set: AlmostLockedSet) => Uint16Array {
  const byFirstPlace = range(32 * (sets[0]?.own.length ?? 0)).map((): number[] => []);
  sets.forEach(({ exposed, own }, index) => {
    for (const digit of digitsOf(exposed)) byFirstPlace[32 * digit + lowestBit(own[digit])].push(index);
  });
  const ties = new Uint16Array(sets.length);
  return ({ exposed, seen }) => {
    ties.fill(0);
    for (let digits = exposed; digits !== 0; digits &= digits - 1) {
      const digit = lowestBit(digits) + 1;
      for (let rest = seen[digit]; rest !== 0; rest &= rest - 1)
        for (const index of byFirstPlace[32 * digit + lowestBit(rest)])
          if ((sets[index].own[digit] & ~seen[digit]) === 0) ties[index] |= digits & -digits;
    }
    return ties;
  };
}

/** The digits for which some cell seems to see all the places in both sets. */
export function possibleVictims(first: AlmostLockedSet, second: AlmostLockedSet): number {
  let digits = 0;
  for (let rest = first.exposed & second.exposed; rest !== 0; rest &= rest - 1) {
    const digit = lowestBit(rest) + 1;
    if (first.seen[digit] & second.seen[digit]) digits |= rest & -rest;
  }
  return digits;
}

/** What cannot be, if the sets hold each of some digits between them. */
export function victimsOf(position: Position, sets: readonly AlmostLockedSet[], digits: number): Candidate[] {
  const common = sets.reduce((mask, set) => mask & set.digits, digits);
  const cells = sets.flatMap((set) => set.cells);
  const placesOf = (digit: number): number[] => cells.filter((cell) => position.has(cell, digit));
  return digitsOf(common).flatMap((digit) => position.seenByAll(placesOf(digit), digit));
}

/** The digits that two sets cannot both hold, as all their places for it see each other. */
export function restrictedCommons(position: Position, first: AlmostLockedSet, second: AlmostLockedSet): number {
  const isTie = (digit: number): boolean => {
    const victims = victimsOf(position, [first], digitBit(digit));
    return position.candidatesIn(second.cells, digitBit(digit)).every((own) => isAmong(victims, own));
  };
  return maskOf(digitsOf(first.exposed & second.exposed).filter(isTie));
}
