import { bitCount, digitBit, isLine, lowestBit, placeName, SYMBOLS, type Unit } from '../../grid/index.js';
import { candidatesOf, cellList, eachUnit, type Finder, type Finding, type Position, wholeLine } from '../basis.js';

function lockedFinding(position: Position, unit: Unit, second: Unit, digit: number): Finding {
  const cells = position.cellsFor(unit, digit);
  return {
    eliminate: position.candidatesIn(
      second.cells.filter((cell) => !cells.includes(cell)),
      digitBit(digit),
    ),
    reasons: () => ({
      idea:
        `In ${placeName(unit)}, ${SYMBOLS[digit]} fits only in ${cellList(position, cells, 'or')}, so the rest of ` +
        `${placeName(second)} cannot have it.`,
      parts: [
        { role: 'places', candidates: candidatesOf({ cells, digit }), units: [unit] },
        { role: 'rest', candidates: [], ...(isLine(second) ? { figures: [wholeLine(second)] } : { units: [second] }) },
      ],
      unit,
    }),
  };
}

/** Where all of a digit's places in one unit lie in a second, the rest of the second cannot have the digit. */
function lockedIn(position: Position, unit: Unit): Finding[] {
  const findings: Finding[] = [];
  const { houses, housesOf, overlaps, widestOverlap } = position.geometry;
  for (let digit = 1; digit <= position.size; digit++) {
    const places = position.placesIn(unit, digit);
    const count = bitCount(places);
    if (count < 2 || count > widestOverlap) continue;
    for (const second of housesOf[unit.cells[lowestBit(places)]]) {
      if ((places & ~overlaps[unit.index * houses.length + second.index]) !== 0) continue;
      if (bitCount(position.placesIn(second, digit)) > count)
        findings.push(lockedFinding(position, unit, second, digit));
    }
  }
  return findings;
}

export const pointing: Finder = eachUnit(
  (position, unit) => (unit.index < position.size ? lockedIn(position, unit) : []),
  2,
);
export const claiming: Finder = eachUnit(
  (position, unit) => (unit.index < position.size ? [] : lockedIn(position, unit)),
  2,
);
