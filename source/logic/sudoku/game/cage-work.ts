import { sum } from '../../numbers.js';
import { addUp, digitsOf, type Unit } from '../grid/index.js';
import { optionsOf } from '../techniques/variants/sum-options.js';
import { type Board, positionOf } from './board.js';

/** What a cage's empty cells must make, how many they are, and the sets of digits that fit them, the lowest first. */
type CageWork = { readonly left: number; readonly empty: number; readonly combinations: readonly number[] };

export function cageWork(board: Board, cage: Unit): CageWork | undefined {
  if (cage.sum === undefined) return undefined;
  const { left, combinations = [] } = optionsOf(positionOf(board), addUp(cage.cells, cage.sum));
  const sorted = combinations.toSorted((a, b) => (`${digitsOf(a)}` < `${digitsOf(b)}` ? -1 : 1));
  const placed = sum(cage.cells.map((cell) => board.cells[cell]));
  return { left: cage.sum - placed, empty: left.cells.length, combinations: sorted };
}
