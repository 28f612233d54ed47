import { bitCount, cellName, digitBit, isLine, lowestBit, placeName, type Unit } from '../../grid/index.js';
import type { Finder, Finding, Position, Reasons } from '../basis.js';
import { digitPart, eachUnit, fitsOnly, wholeLine, whyApart } from '../basis.js';

function lockedFinding(position: Position, unit: Unit, second: Unit, digit: number): Finding {
  const cells = position.cellsFor(unit, digit);
  const rest = second.cells.filter((cell) => !cells.includes(cell));
  const reasons = (): Reasons => ({
    idea: `${fitsOnly(unit, { cells, digit })}, so the rest of ${placeName(second)} cannot have it.`,
    parts: [
      digitPart('places', { cells, digit }, [unit]),
      { role: 'rest', candidates: [], ...(isLine(second) ? { figures: [wholeLine(second)] } : { units: [second] }) },
    ],
    unit,
  });
  return { eliminate: position.candidatesIn(rest, digitBit(digit)), reasons };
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

const isRegion = ({ index, size }: Unit): boolean => index < size;
export const pointing: Finder = eachUnit((position, unit) => (isRegion(unit) ? lockedIn(position, unit) : []), 2);
export const claiming: Finder = eachUnit((position, unit) => (isRegion(unit) ? [] : lockedIn(position, unit)), 2);

/** More places than this are too many for a player to follow, and rarely have a common peer. */
const MOST_PLACES = 5;

/** A house needs a digit, so a cell that sees all of its places there cannot have it. */
export const commonPeers: Finder = eachUnit((position, unit) => {
  const { geometry, size } = position;
  const findings: Finding[] = [];
  for (let digit = 1; digit <= size; digit++) {
    const count = bitCount(position.placesIn(unit, digit));
    if (count < 2 || count > MOST_PLACES) continue;
    const cells = position.cellsFor(unit, digit);
    const eliminate = position.seenByAll(cells, digit);
    if (eliminate.length === 0) continue;
    const [{ cell: victim }] = eliminate;
    const reasons = (): Reasons => ({
      idea: `${fitsOnly(unit, { cells, digit })}.`,
      parts: [digitPart('places', { cells, digit }, [unit])],
      conclusion: `Cell ${cellName(victim, size)} sees them all: ${cells.map((cell) => whyApart(geometry, victim, cell)).join('; ')}.`,
      unit,
    });
    findings.push({ eliminate, reasons });
  }
  return findings;
}, 2);
