import { sum } from '../../numbers.js';
import { addUp, combinationsOf, digitsOf, geometryOf, type Unit } from '../grid/index.js';
import { fillingsOf } from '../techniques/variants/sum-options.js';
import { type Board, candidatesOn } from './board.js';

/** The arithmetic of a cage, as the board stands. */
export interface CageSums {
  readonly left: number;
  readonly empty: number;
  /** The sets of digits that its empty cells can still hold, as masks, the lowest first. */
  readonly combinations: readonly number[];
}

/** Undefined for a cage with no sum. */
export function cageWork(board: Board, cage: Unit): CageSums | undefined {
  if (cage.sum === undefined) return undefined;
  const added = cage.cells.filter((cell) => board.cells[cell] === 0);
  const left = cage.sum - sum(cage.cells.map((cell) => board.cells[cell]));
  const fillings = fillingsOf(geometryOf(board.rules), addUp(added, left));
  const fitting = combinationsOf(board.size, added.length, left).filter((digits) =>
    fillings.hasWay(added.map((cell) => candidatesOn(board)[cell] & digits)),
  );
  return {
    left,
    empty: added.length,
    combinations: fitting.sort((a, b) => (`${digitsOf(a)}` < `${digitsOf(b)}` ? -1 : 1)),
  };
}
