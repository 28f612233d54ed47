import { rememberedFor } from '../../remembered.js';
import { digitBit, type Grid, geometryOf, isRelation } from '../grid/index.js';
import { fillingsOf } from '../techniques/clues/relations.js';
import { allowedIn, type Board, candidatesOn, type Move } from './board.js';

/** For each cell, the digits that its peers and each of its clues, taken alone, still allow. */
export const allowedByRules: (grid: Grid) => readonly number[] = rememberedFor((grid: Grid) => {
  const { rules, cells } = grid;
  const geometry = geometryOf(rules);
  const eliminated = cells.map(() => 0);
  const open = cells.map((_digit, cell) => allowedIn({ ...grid, eliminated }, cell));
  const allowed = [...open];
  for (const relation of geometry.demands.flat().filter(isRelation)) {
    const usable = fillingsOf(geometry, relation).usable(
      relation.cells.map((cell) => (cells[cell] ? digitBit(cells[cell]) : open[cell])),
    );
    // A clue that is already broken says nothing.
    for (const [at, cell] of relation.cells.entries()) allowed[cell] &= usable[at] || -1;
  }
  return allowed;
});

/** Live notes: what the rules allow, less what the player has struck out. */
export const liveNotes: (board: Board) => readonly number[] = rememberedFor((board: Board) =>
  candidatesOn(board).map((digits, cell) => digits & allowedByRules(board)[cell]),
);

/** Fills in the notes of every cell that has none of the player's own. */
export function fillMove(board: Board, givens: Grid): Move {
  const notes = liveNotes(board).map((digits, cell) => (board.byHand[cell] && board.notes[cell] ? 0 : digits));
  return { kind: 'fill-open', notes, limits: allowedByRules(givens) };
}
