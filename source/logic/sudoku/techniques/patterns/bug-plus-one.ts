import { range } from '../../../numbers.js';
import { bitCount, cellName, digitsOf, regionWord, SYMBOLS } from '../../grid/index.js';
import { digitPart, type Finding, type Position } from '../basis.js';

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
  const digit = digitsOf(candidates[cell] ?? 0).find((extra) => isBugWithoutCandidate(position, cell, extra));
  if (!digit) return;
  const name = cellName(cell, size);
  const idea =
    `Without the ${SYMBOLS[digit]} in ${name}, every empty cell would have two candidates, and every candidate ` +
    `two places in each row, column and ${regionWord(position.geometry)}. Such a grid never has just one solution, so ${name} is ${SYMBOLS[digit]}.`;
  const parts = [digitPart('odd one out', { cells: [cell], digit })];
  yield { place: { cell, digit }, reasons: () => ({ idea, parts, unit: position.geometry.unitsOf[cell][0] }) };
}
