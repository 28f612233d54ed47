import { range } from '../../numbers.js';
import { type ClueKind, differ } from './parts.js';

/** A move goes `far` cells one way and one the other. A king's other moves stay in a row or a column. */
function chessRule(piece: string, far: number, sentence: string): ClueKind {
  return {
    id: `anti-${piece}`,
    label: piece.toUpperCase(),
    name: `${piece}'s move`,
    brief: `a ${piece}'s move differs`,
    sentence: () => sentence,
    shape: 'global',
    generated: {},
    field: `anti${piece}`,
    demands: (_clue, { size }) =>
      range(size * size).flatMap((cell) =>
        range(Math.min(2 * size + 2, size * size - 1 - cell), cell + 1)
          .filter(
            (other) =>
              Math.abs((Math.floor(other / size) - Math.floor(cell / size)) * ((other % size) - (cell % size))) === far,
          )
          .map((other) => differ([cell, other])),
      ),
  };
}

export const antiKnight: ClueKind = chessRule('knight', 2, "Cells a chess knight's move apart have different digits.");
export const antiKing: ClueKind = chessRule('king', 1, 'Cells that touch, even at a corner, have different digits.');
