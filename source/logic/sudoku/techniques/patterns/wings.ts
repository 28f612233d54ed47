import type { Figure } from '../../grid/figures.js';
import { cellName, digitBit, digitsOf, isSingleBit, lowestBit, placeName, SYMBOLS, sees } from '../../grid/index.js';
import type { Finder, Finding, Position, Reasons } from '../basis.js';
import { cellList, digitList, digitPart, isTrue, linkLine } from '../basis.js';
import { twoPlacesFor } from './two-places.js';

function pivotFinding(position: Position, pivot: number, pincers: readonly number[], shared: number): Finding[] {
  const { candidates, size } = position;
  const digit = lowestBit(shared) + 1;
  const holders = candidates[pivot] & shared ? [pivot, ...pincers] : pincers;
  const eliminate = position.seenByAll(holders, digit);
  const linkTo = (pincer: number): Figure => linkLine(position, pivot, pincer, false);
  const outcome = (pincer: number): string =>
    `If it is ${digitList(candidates[pincer] & ~shared)}, ${cellName(pincer, size)} is ${SYMBOLS[digit]}.`;
  const reasons = (): Reasons => ({
    idea: `The pivot, ${cellName(pivot, size)}, is ${digitList(candidates[pivot], 'or')}. ${pincers.map(outcome).join(' ')}`,
    parts: [
      { role: 'pivot', candidates: position.candidatesIn([pivot]) },
      { role: 'pincers', candidates: position.candidatesIn(pincers), figures: pincers.map(linkTo) },
    ],
    conclusion: `So ${isTrue(position, { cells: holders, digit })}.`,
  });
  return eliminate.length > 0 ? [{ eliminate, reasons }] : [];
}

/** A pivot that sees two two-digit cells, the pincers. Whatever the pivot is, one of the three has their shared digit. */
function pivotWings(pivotDigits: 2 | 3): Finder {
  return (position) => {
    const { candidates, geometry } = position;
    const twoDigitCells = position.cellsWithCount(2);
    const findings: Finding[] = [];
    for (const pivot of position.cellsWithCount(pivotDigits)) {
      const near: number[] = [];
      for (const cell of twoDigitCells) {
        // A pincer shares all but one of the pivot's digits.
        if (isSingleBit(candidates[pivot] & ~candidates[cell]) && sees(geometry, pivot, cell)) near.push(cell);
      }
      for (let i = 0; i < near.length; i++) {
        for (let j = i + 1; j < near.length; j++) {
          const first = candidates[near[i]];
          const second = candidates[near[j]];
          if (candidates[pivot] !== (pivotDigits === 2 ? first ^ second : first | second)) continue;
          if (isSingleBit(first & second))
            findings.push(...pivotFinding(position, pivot, [near[i], near[j]], first & second));
        }
      }
    }
    return findings;
  };
}

export const xyWings: Finder = pivotWings(2);
export const xyzWings: Finder = pivotWings(3);

function wWing(position: Position, wings: readonly number[], linked: number): Finding[] {
  const { candidates, geometry } = position;
  const digits = candidates[wings[0]];
  const digit = lowestBit(digits & ~digitBit(linked)) + 1;
  const eliminate = position.seenByAll(wings, digit);
  const link =
    eliminate.length > 0 &&
    twoPlacesFor(position, linked).find(
      ({ near, far }) => sees(geometry, near, wings[0]) && sees(geometry, far, wings[1]),
    );
  if (!link) return [];
  const ends = [link.near, link.far];
  const weak = ends.map((cell, at) => linkLine(position, cell, wings[at], false));
  const figures = [linkLine(position, link.near, link.far, true), ...weak];
  const reasons = (): Reasons => ({
    idea:
      `The wings, ${cellList(position, wings)}, are each ${digitList(digits, 'or')}. They are not both ` +
      `${SYMBOLS[linked]}, as ${placeName(link.unit)} needs it in ${cellList(position, ends, 'or')}.`,
    parts: [
      { role: 'wings', candidates: position.candidatesIn(wings) },
      digitPart('two places', { cells: ends, digit: linked }, [link.unit], figures),
    ],
    conclusion: `So a wing is ${SYMBOLS[digit]}.`,
  });
  return [{ eliminate, reasons }];
}

/** Two cells with the same two digits, which between them see both places that a unit has for one of the digits. */
export function wWings(position: Position): Finding[] {
  const { candidates, geometry } = position;
  const twoDigitCells = position.cellsWithCount(2);
  const findings: Finding[] = [];
  for (const first of twoDigitCells) {
    for (const second of twoDigitCells) {
      if (first >= second || candidates[first] !== candidates[second] || sees(geometry, first, second)) continue;
      for (const linked of digitsOf(candidates[first])) findings.push(...wWing(position, [first, second], linked));
    }
  }
  return findings;
}
