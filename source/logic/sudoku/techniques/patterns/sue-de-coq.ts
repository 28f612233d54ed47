import { bitCount, bitsOf, placeName, type Unit } from '../../grid/index.js';
import type { Candidate, Finding, Position, Reasons } from '../basis.js';
import { cellList, digitList, easiestFirst, withoutRepeats } from '../basis.js';
import { visitSets } from './locked-sets.js';

/** Some cells, and all the digits that they have. */
interface Cells {
  readonly cells: readonly number[];
  readonly digits: number;
}

/** Cells of a unit that take `surplus` of the core's digits at the least, as they have too few of their own. */
interface Helpers extends Cells {
  readonly unit: Unit;
  readonly surplus: number;
}

const MOST_HELPERS = 4;

function helpersIn(position: Position, unit: Unit, core: Cells): Helpers[] {
  const masks = unit.cells.map((cell) => (core.cells.includes(cell) ? 0 : position.candidates[cell]));
  const found: Helpers[] = [];
  for (let count = 1; count <= MOST_HELPERS; count++) {
    visitSets(masks, count, count + core.cells.length - 1, (members, digits) => {
      const surplus = count - bitCount(digits & ~core.digits);
      if (surplus > 0)
        found.push({ unit, cells: bitsOf(members).map((offset) => unit.cells[offset]), digits, surplus });
    });
  }
  return found;
}

function findingsAround(position: Position, core: Cells, line: Unit, box: Unit): Finding[] {
  const inLine = helpersIn(position, line, core);
  const findings: Finding[] = [];
  for (const second of inLine.length > 0 ? helpersIn(position, box, core) : []) {
    for (const first of inLine) {
      if (first.digits & second.digits & core.digits || first.cells.some((cell) => second.cells.includes(cell)))
        continue;
      if (first.surplus + second.surplus !== bitCount(core.digits) - core.cells.length) continue;
      const usedUp = (own: Helpers, other: Helpers): number => own.digits | (core.digits & ~other.digits);
      const victims = (own: Helpers, other: Helpers): Candidate[] =>
        position.candidatesIn(
          own.unit.cells.filter((cell) => !core.cells.includes(cell) && !own.cells.includes(cell)),
          usedUp(own, other),
        );
      const eliminate = withoutRepeats([...victims(first, second), ...victims(second, first)]);
      const describe = ({ unit, cells, digits }: Helpers): string =>
        `In ${placeName(unit)}, ${cellList(position, cells)} can hold only ${digitList(digits)}.`;
      const reasons = (): Reasons => ({
        idea: `The core, ${cellList(position, core.cells)}, can hold only ${digitList(core.digits)}. ${describe(first)} ${describe(second)}`,
        parts: [
          { role: 'core', candidates: position.candidatesIn(core.cells) },
          { role: 'line cells', candidates: position.candidatesIn(first.cells), units: [line] },
          { role: 'box cells', candidates: position.candidatesIn(second.cells), units: [box] },
        ],
        conclusion:
          `There are only just enough digits for these cells, so they use up ${digitList(usedUp(first, second))} in ` +
          `${placeName(line)}, and ${digitList(usedUp(second, first))} in ${placeName(box)}.`,
      });
      if (eliminate.length > 0)
        findings.push({ eliminate, reasons, extraRating: Math.min(1, first.cells.length + second.cells.length - 2) });
    }
  }
  return findings;
}

/** Where a line crosses a box: a core with two digits or more to spare, which cells of the line and of the box take. */
export function sueDeCoq(position: Position, target?: Candidate): Finding[] {
  const { geometry, size } = position;
  const findings: Finding[] = [];
  for (const line of geometry.houses.slice(size)) {
    for (const box of new Set(line.cells.map((cell) => geometry.unitsOf[cell][0]))) {
      if (target && !line.cells.includes(target.cell) && !box.cells.includes(target.cell)) continue;
      const crossing = line.cells.filter((cell) => position.candidates[cell] && geometry.unitsOf[cell][0] === box);
      const masks = crossing.map((cell) => position.candidates[cell]);
      for (let count = 2; count <= crossing.length; count++) {
        visitSets(masks, count, size, (members, digits) => {
          const cells = bitsOf(members).map((index) => crossing[index]);
          if (bitCount(digits) >= count + 2) findings.push(...findingsAround(position, { cells, digits }, line, box));
        });
      }
    }
  }
  return easiestFirst(findings);
}
