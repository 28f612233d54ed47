import { range } from '../../../numbers.js';
import { bitCount, cellName, digitsOf, regionWord, SYMBOLS } from '../../grid/index.js';
import type { Finding, Position } from '../basis.js';

/** Whether, but for one candidate, every digit has two places or none in every unit. */
function isBugWithoutCandidate(position: Position, cell: number, digit: number): boolean {
  return position.geometry.houses.every((unit) =>
    range(position.size, 1).every((other) => {
      const count = bitCount(position.placesIn(unit, other));
      return other === digit && unit.cells.includes(cell) ? count === 3 : count === 0 || count === 2;
    }),
  );
}

/** Bivalue Universal Grave plus one. Sound only in a puzzle that has one solution. */
export function* bugPlusOne(position: Position): Iterable<Finding> {
  const { candidates, size } = position;
  if (position.cellsWithCount(2).length !== position.emptyCount - 1) return;
  const [cell] = position.cellsWithCount(3);
  if (cell === undefined) return;
  const digit = digitsOf(candidates[cell]).find((extra) => isBugWithoutCandidate(position, cell, extra));
  if (!digit) return;
  const name = cellName(cell, size);
  yield {
    place: { cell, digit },
    reasons: () => ({
      idea:
        `Without the ${SYMBOLS[digit]} in ${name}, every empty cell would have two candidates, and every candidate ` +
        `two places in each row, column and ${regionWord(position.geometry)}. Such a grid never has just one solution, so ${name} is ${SYMBOLS[digit]}.`,
      parts: [{ role: 'odd one out', candidates: [{ cell, digit }] }],
      unit: position.geometry.unitsOf[cell][0],
    }),
  };
}
