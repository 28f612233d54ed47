import { InputError } from '../../logic/input-error.js';
import { batchOf, boxMarksOf, candidatesOn, liveNotes, type Move } from '../../logic/sudoku/game/index.js';
import { cellName, digitBit, SYMBOLS, sizeName, valueName } from '../../logic/sudoku/grid/index.js';
import type { Context, Outcome } from '../core/index.js';
import { targetsOf } from '../desk/selection.js';
import { makeMove, type Playing, shownNotes } from './session.js';

/** Gives each selected cell a note or a box mark. Where all of them have it, it goes. */
function toggleMarks(state: Playing, digits: readonly number[], context: Context): Outcome<Playing> {
  const { board, game, mode, cursor } = state.session;
  const isLive = context.profile.settings.notes === 'live';
  const kind = mode === 'box-marks' ? mode : isLive ? 'strike' : 'notes';
  const cells = targetsOf(state.session).filter((cell) => board.cells[cell] === 0);
  if (cells.length === 0) {
    throw new InputError(
      game.givens.cells[cursor]
        ? `cell ${cellName(cursor, board.size)} is a given, and cannot change`
        : 'notes go in empty cells; erase this one first',
    );
  }
  const marksIn = (cell: number): number =>
    kind === 'box-marks' ? boxMarksOf(board, cell) : shownNotes(board, context.profile)[cell];
  const moves = digits.flatMap((digit) => {
    const open = cells.filter(
      (cell) =>
        kind === 'notes' ||
        ((kind === 'strike' ? liveNotes : candidatesOn)(board)[cell] | board.struck[cell]) & digitBit(digit),
    );
    if (open.length === 0) throw new InputError(`${SYMBOLS[digit]} is already ruled out here`);
    const having = open.filter((cell) => marksIn(cell) & digitBit(digit));
    // Live notes start full, so there a digit is first taken out.
    const changed = kind === 'strike' && having.length > 0 ? having : open.filter((cell) => !having.includes(cell));
    return (changed.length > 0 ? changed : open).map((cell): Move => ({ kind, cell, digits: [digit] }));
  });
  return makeMove(state, batchOf(moves), context);
}

/** Writes digits from the cursor onward, or toggles them as notes. A lone 0 erases. In several cells, a digit is a note. */
export function enterDigits(state: Playing, digits: readonly number[], context: Context): Outcome<Playing> {
  const { board, game, mode } = state.session;
  const { size } = board;
  const cells = targetsOf(state.session);
  const stray = digits.find((digit) => digit < 0 || digit > size);
  if (stray !== undefined)
    throw new InputError(`a ${sizeName(size)} holds only 1 to ${valueName(size, size)}, not ${stray}`);
  if ((mode !== 'digits' || cells.length > 1) && !digits.includes(0)) return toggleMarks(state, digits, context);
  if (cells.length > 1)
    return makeMove(state, batchOf(cells.map((cell) => ({ kind: 'write', cell, digits: [0] }))), context);
  const [first] = cells;
  const locked = digits.findIndex((digit, offset) => {
    const given = game.givens.cells[first + offset];
    if (given === undefined) throw new InputError('that is more digits than there are cells left');
    return given !== 0 && (digits.length === 1 || (digit !== 0 && digit !== given));
  });
  if (locked >= 0) throw new InputError(`cell ${cellName(first + locked, size)} is a given, and cannot change`);
  return makeMove(state, { kind: 'write', cell: first, digits }, context);
}
