import { lowestBit } from '../grid/bits.js';
import type { Position } from './position.js';

/** A large grid can have millions of placements, and by then it is quicker to look for the patterns. */
const MOST_TRIES = 2000;

/**
 * The cells whose candidate for a digit may belong to no way of placing that digit in the whole grid.
 * Those are all that a pattern of one digit can remove, so without one, a dozen techniques need not look.
 */
export function cellsInNoPlacement(position: Position, digit: number): number[] {
  const { size, places, geometry, rules } = position;
  // The search knows only rows, columns and regions.
  if (rules.clues.length > 0) return position.cellsWith(digit);
  const unused: number[] = [];
  for (let row = 0; row < size; row++) unused.push(places[(size + row) * size + digit - 1]);
  let tries = 0;
  const isPlaced = (row: number, columns: number, boxes: number): boolean => {
    if (row === size) return true;
    const open = places[(size + row) * size + digit - 1];
    if (open === 0) return isPlaced(row + 1, columns, boxes);
    let isFound = false;
    for (let rest = open & ~columns; rest !== 0 && tries++ < MOST_TRIES; rest &= rest - 1) {
      const box = 1 << geometry.unitsOf[row * size + lowestBit(rest)][0].index;
      if (boxes & box || !isPlaced(row + 1, columns | (rest & -rest), boxes | box)) continue;
      unused[row] &= ~(rest & -rest);
      isFound = true;
    }
    return isFound;
  };
  isPlaced(0, 0, 0);
  const cells: number[] = [];
  for (let row = 0; row < size; row++) {
    for (let rest = unused[row]; rest !== 0; rest &= rest - 1) cells.push(row * size + lowestBit(rest));
  }
  return cells;
}
