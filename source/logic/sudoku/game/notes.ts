import { rememberedFor } from '../../remembered.js';
import { type Grid, geometryOf, isRelation, openDigitsOf } from '../grid/index.js';
import { fillingsOf, masksOf } from '../techniques/clues/relations.js';
import { type Board, candidatesOn, type Move } from './board.js';

/** For each cell, the digits that its peers and each of its clues, taken alone, still allow. */
const allowedByRules = rememberedFor((grid: Grid): readonly number[] => {
  const geometry = geometryOf(grid.rules);
  const open = { cells: grid.cells, candidates: openDigitsOf(grid) };
  const allowed = [...open.candidates];
  for (const relation of geometry.demands.flat().filter(isRelation)) {
    const usable = fillingsOf(geometry, relation).usable(masksOf(open, relation.cells));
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
