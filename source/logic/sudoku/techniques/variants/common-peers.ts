import { bitCount, cellName, placeName, SYMBOLS, type Unit } from '../../grid/index.js';
import type { Finder, Finding, Position, Reasons } from '../basis.js';
import { candidatesOf, cellList, eachUnit, whyApart } from '../basis.js';

/** More places than this are too many for a player to follow, and rarely have a common peer. */
const MOST_PLACES = 5;

function commonPeersIn(position: Position, unit: Unit): Finding[] {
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
      idea: `In ${placeName(unit)}, ${SYMBOLS[digit]} fits only in ${cellList(position, cells, 'or')}.`,
      parts: [{ role: 'places', candidates: candidatesOf({ cells, digit }), units: [unit] }],
      conclusion: `Cell ${cellName(victim, size)} sees them all: ${cells.map((cell) => whyApart(geometry, victim, cell)).join('; ')}.`,
      unit,
    });
    findings.push({ eliminate, reasons });
  }
  return findings;
}

/** A house needs a digit, so a cell that sees all of its places there cannot have it. */
export const commonPeers: Finder = eachUnit(commonPeersIn, 2);
