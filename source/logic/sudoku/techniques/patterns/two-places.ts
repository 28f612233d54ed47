import { bitCount, isLine, lowestBit, placeName, sharedUnit, type Unit } from '../../grid/index.js';
import type { Finder, Finding, Position, Reasons } from '../basis.js';
import { cellList, digitPart, eachDigit, fitsOnly, isTrue, linkLine } from '../basis.js';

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

function joinedFinding(position: Position, digit: number, pair: TwoPlaces[], joint: Unit, roles: string[]): Finding[] {
  const [first, second] = pair;
  const [nears, fars] = [pair.map(({ near }) => near), pair.map(({ far }) => far)];
  const eliminate = position.seenByAll(fars, digit);
  const reasons = (): Reasons => {
    const strong = pair.map(({ near, far }) => linkLine(position, near, far, true));
    const figures = [...strong, linkLine(position, first.near, second.near, false)];
    const others = `in ${placeName(second.unit)} only in ${cellList(position, [second.near, second.far], 'or')}`;
    return {
      idea: `${fitsOnly(first.unit, { cells: [first.near, first.far], digit })}, and ${others}.`,
      parts: [
        digitPart(roles[0], { cells: nears, digit }, [first.unit, second.unit], figures),
        digitPart(roles[1], { cells: fars, digit }),
      ],
      conclusion: `As ${cellList(position, nears)} share ${placeName(joint)}, ${isTrue(position, { cells: fars, digit })}.`,
    };
  };
  return eliminate.length > 0 && new Set([...nears, ...fars]).size === 4 ? [{ eliminate, reasons }] : [];
}

/** Two such lines whose near ends share a unit: one of the far ends has the digit. A skyscraper's are parallel. */
function joinedLines(areParallel: boolean, roles: [near: string, far: string]): Finder {
  return eachDigit((position, digit) => {
    const findings: Finding[] = [];
    const lines = twoPlacesFor(position, digit).filter(({ unit }) => isLine(unit));
    for (const first of lines) {
      for (const second of lines) {
        if (first.unit.index >= second.unit.index || (first.unit.kind === second.unit.kind) !== areParallel) continue;
        const joint = sharedUnit(position.geometry, first.near, second.near);
        if (joint && (areParallel ? isLine(joint) : joint.kind === 'region'))
          findings.push(...joinedFinding(position, digit, [first, second], joint, roles));
      }
    }
    return findings;
  });
}

export const skyscrapers: Finder = joinedLines(true, ['base', 'roof']);
export const twoStringKites: Finder = joinedLines(false, ['kite', 'string ends']);
