import type { Unit } from '../grid/geometry.js';
import type { Finder, Finding } from './finding.js';
import { cellsInNoPlacement } from './placements.js';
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
