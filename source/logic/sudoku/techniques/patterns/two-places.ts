import { bitCount, isLine, lowestBit, placeName, SYMBOLS, sharedUnit, type Unit } from '../../grid/index.js';
import type { Finder, Finding, Position } from '../basis.js';
import { candidatesOf, cellList, eachDigit, isTrue, linkLine } from '../basis.js';

/** A unit with just two places for a digit. */
export interface TwoPlaces {
  readonly unit: Unit;
  readonly near: number;
  readonly far: number;
}

/** Each such unit twice, once from either end. */
export function twoPlacesFor(position: Position, digit: number): TwoPlaces[] {
  const found: TwoPlaces[] = [];
  for (const unit of position.geometry.houses) {
    const places = position.placesIn(unit, digit);
    if (bitCount(places) !== 2) continue;
    const near = unit.cells[lowestBit(places)];
    const far = unit.cells[lowestBit(places & (places - 1))];
    found.push({ unit, near, far }, { unit, near: far, far: near });
  }
  return found;
}

/** Two such lines whose near ends share a unit: one of the far ends has the digit. */
function joinedLines(
  roles: readonly [near: string, far: string],
  isShape: (first: Unit, second: Unit, joint: Unit) => boolean,
): Finder {
  return eachDigit((position, digit) => {
    const findings: Finding[] = [];
    const lines = twoPlacesFor(position, digit).filter(({ unit }) => isLine(unit));
    for (const first of lines) {
      for (const second of lines) {
        const joint = first.unit.index < second.unit.index && sharedUnit(position.geometry, first.near, second.near);
        if (!joint || !isShape(first.unit, second.unit, joint)) continue;
        const nears = [first.near, second.near];
        const fars = [first.far, second.far];
        const eliminate = position.seenByAll(fars, digit);
        if (eliminate.length === 0 || new Set([...nears, ...fars]).size < 4) continue;
        const places = ({ near, far }: TwoPlaces): string => cellList(position, [near, far], 'or');
        findings.push({
          eliminate,
          reasons: () => ({
            idea:
              `In ${placeName(first.unit)}, ${SYMBOLS[digit]} fits only in ${places(first)}, and in ` +
              `${placeName(second.unit)} only in ${places(second)}.`,
            parts: [
              {
                role: roles[0],
                candidates: candidatesOf({ cells: nears, digit }),
                units: [first.unit, second.unit],
                figures: [
                  ...[first, second].map(({ near, far }) => linkLine(position, near, far, true)),
                  linkLine(position, first.near, second.near, false),
                ],
              },
              { role: roles[1], candidates: candidatesOf({ cells: fars, digit }) },
            ],
            conclusion: `As ${cellList(position, nears)} share ${placeName(joint)}, ${isTrue(position, { cells: fars, digit })}.`,
          }),
        });
      }
    }
    return findings;
  });
}

export const skyscrapers: Finder = joinedLines(
  ['base', 'roof'],
  (first, second, joint) => first.kind === second.kind && isLine(joint),
);

export const twoStringKites: Finder = joinedLines(
  ['kite', 'string ends'],
  (first, second, joint) => first.kind !== second.kind && joint.kind === 'region',
);
