import { wholeNumber } from '../numbers.js';
import { MATRIX_SIZE } from './matrix.js';

/** The chances, from 0 to 1, that a random matrix has at least one uniform line of each kind. */
export interface MatrixOdds {
  row: number;
  column: number;
  diagonal: number;
}

/** Up to this size, a double holds the count of all matrices exactly. */
const EXACT_SIZE = 7;

function chanceOfAny(lines: number, size: number): number {
  const single = 2 ** (1 - size);
  // Past the exact sizes, 1 - single would round towards 1, and the chance to 0.
  return size <= EXACT_SIZE ? 1 - (1 - single) ** lines : -Math.expm1(lines * Math.log1p(-single));
}

/** The exact odds of some uniform row, column and diagonal, for a size from 1 to 1,000. */
export function matrixOdds(size: number): MatrixOdds {
  const row = chanceOfAny(wholeNumber(size, MATRIX_SIZE), size);
  // The diagonals share at most the centre, and one letter says nothing of uniformity: they are independent.
  return { row, column: row, diagonal: chanceOfAny(2, size) };
}

/** "41.4%", "0.0381%" or "5.59 × 10^-8%". */
export function describeChance(chance: number): string {
  return `${String(Number((chance * 100).toPrecision(3))).replace('e', ' × 10^')}%`;
}
