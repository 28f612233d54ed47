import { lowestBit, type Unit } from '../grid/index.js';
import type { Finder, Finding } from './finding.js';
import type { Position } from './position.js';

// Most patterns lie within one unit, or use one digit. A step changes only a few of either, so a scan skips those in
// which it found nothing last time, and which have not changed since.

let scanCount = 0;

function scanning(isByUnit: boolean, find: (position: Position, index: number) => Finding[]): Finder {
  const own = scanCount++;
  return (position) => {
    const changes = isByUnit ? position.unitChanges : position.digitChanges;
    position.scanned[own] ??= new Array(changes.length).fill(-1);
    const last = position.scanned[own];
    const findings: Finding[] = [];
    for (let index = 0; index < changes.length; index++) {
      const found = last[index] === changes[index] ? undefined : find(position, index);
      last[index] = found?.length ? -1 : changes[index];
      if (found?.length) findings.push(...found);
    }
    return findings;
  };
}

/** Looks in each house that has at least so many empty cells. */
export function eachUnit(find: (position: Position, unit: Unit) => Finding[], leastEmpty = 3): Finder {
  return scanning(true, (position, index) =>
    position.emptyIn[index] >= leastEmpty ? find(position, position.geometry.houses[index]) : [],
  );
}

/** A large grid can have millions of placements, and by then it is quicker to look for the patterns. */
const MOST_TRIES = 2000;

/**
 * The cells whose candidate for a digit may belong to no way of placing that digit in the whole grid.
 * Those are all that a pattern of one digit can remove, so without one, a dozen techniques need not look.
 */
function cellsInNoPlacement(position: Position, digit: number): number[] {
  const { size, places, geometry, rules } = position;
  // The search knows only rows, columns and regions.
  if (rules.clues.length > 0) return position.cellsWith(digit);
  const unused: number[] = [];
  for (let row = 0; row < size; row++) unused.push(places[(size + row) * size + digit - 1]);
  let tries = 0;
  const isPlaced = (row: number, columns: number, boxes: number): boolean => {
    if (row === size) return true;
    const open = places[(size + row) * size + digit - 1];
    if (open === 0) return isPlaced(row + 1, columns, boxes);
    let isFound = false;
    for (let rest = open & ~columns; rest !== 0 && tries++ < MOST_TRIES; rest &= rest - 1) {
      const box = 1 << geometry.unitsOf[row * size + lowestBit(rest)][0].index;
      if (boxes & box || !isPlaced(row + 1, columns | (rest & -rest), boxes | box)) continue;
      unused[row] &= ~(rest & -rest);
      isFound = true;
    }
    return isFound;
  };
  isPlaced(0, 0, 0);
  const cells: number[] = [];
  for (let row = 0; row < size; row++) {
    for (let rest = unused[row]; rest !== 0; rest &= rest - 1) cells.push(row * size + lowestBit(rest));
  }
  return cells;
}

/** The cells from which a pattern of one digit might remove it. They are found again only once the digit has changed. */
export function singleDigitVictims(position: Position, digit: number): readonly number[] {
  const known = position.victims;
  const changes = position.digitChanges[digit - 1];
  if (known[digit]?.changes !== changes) known[digit] = { changes, cells: cellsInNoPlacement(position, digit) };
  return known[digit].cells;
}

export function eachDigit(find: (position: Position, digit: number) => Finding[]): Finder {
  return scanning(false, (position, index) =>
    singleDigitVictims(position, index + 1).length > 0 ? find(position, index + 1) : [],
  );
}
