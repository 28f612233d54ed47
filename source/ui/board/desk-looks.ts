import { type Board, boxMarksOf, candidatesOn } from '../../logic/sudoku/game/board.js';
import type { Grid, Unit } from '../../logic/sudoku/grid/index.js';
import { bitCount, digitBit, digitsOf, geometryOf, SYMBOLS, sharedUnit } from '../../logic/sudoku/grid/index.js';
import type { Rules } from '../../logic/sudoku/rules/kind.js';
import { counted } from '../../logic/words.js';
import { type Desk, PAINT_NAMES, PAINT_SIGNS } from '../../state/desk/desk.js';
import type { Role, Theme } from '../components/index.js';
import { type CellLook, type Mark, valueLooks } from './cell-look.js';

const PAINTS: readonly Role[] = ['paint1', 'paint2', 'paint3', 'paint4'];

export const SELECTED_SIGN = '■';

/** The digit in focus, or with no focus the one under the cursor. */
export function litDigit({ board, cursor, focus }: Desk): number | undefined {
  return focus === 'pairs' ? undefined : (focus ?? (board.cells[cursor] || undefined));
}

/** A board's digits and notes, with nothing lit. Among the notes, a box mark is its digit in another ink. */
export function plainLooks(board: Board, givens: Grid, notes: readonly number[], { hasColour }: Theme): CellLook[] {
  const boxMark: Mark = { role: 'boxMark', sign: hasColour ? '' : "'" };
  return valueLooks(board, givens.cells, notes).map((look, cell) => {
    const marked = boxMarksOf(board, cell);
    if (marked)
      return {
        ...look,
        notes: notes[cell] | marked,
        marks: Object.fromEntries(digitsOf(marked).map((digit) => [digit, boxMark])),
      };
    return board.checkpoint && look.text && board.checkpoint[cell] !== board.cells[cell]
      ? { ...look, ink: 'tried' }
      : look;
  });
}

/** The clues that a cell is on. */
export function cluesAt(rules: Rules, cell: number): Unit[] {
  return geometryOf(rules).unitsOf[cell].filter(({ clue }) => clue?.cells.length);
}

/** The tint that the cursor gives each cell: that of its clues, or else that of the cells that it sees. */
function cursorTints(rules: Rules, cursor: number): (Role | undefined)[] {
  const geometry = geometryOf(rules);
  const tints = new Array<Role | undefined>(rules.regions.length);
  // Among clues, a lit row and column would only be noise.
  const isBare = geometry.units.every(({ isHouse, isGlobal }) => isHouse || isGlobal);
  for (const cell of geometry.peers[cursor])
    if (isBare || sharedUnit(geometry, cell, cursor)?.isGlobal) tints[cell] = 'peerTile';
  for (const { isHouse, cells } of geometry.unitsOf[cursor])
    for (const cell of isHouse ? [] : cells) tints[cell] = 'clueTile';
  return tints;
}

/** Lays the cursor, the selection, the focus and the paint over some looks. What is wrong stays on top. */
export function withDeskLooks(looks: readonly CellLook[], desk: Desk, { hasColour, hasTiles }: Theme): CellLook[] {
  const { board, cursor, selection, focus } = desk;
  const lit = litDigit(desk);
  const open = focus === undefined ? [] : candidatesOn(board);
  const tints = focus === undefined && selection.length === 0 ? cursorTints(board.rules, cursor) : [];
  return looks.map((look, cell) => {
    const { text, notes = 0, tile } = look;
    const isLit = board.cells[cell] === lit || (focus === 'pairs' && bitCount(open[cell]) === 2);
    const marks: Record<number, Mark> = { ...look.marks };
    if (lit && notes & digitBit(lit)) marks[lit] ??= { role: 'litNote' };
    for (const [digit, colour] of Object.entries(board.paint[cell]))
      marks[Number(digit)] = {
        role: PAINTS[colour - 1],
        sign: hasColour && digit !== '0' ? '' : PAINT_SIGNS[colour - 1],
      };
    const paint = marks[0];
    if (isLit && !hasColour && cell !== cursor) marks[0] = { role: 'litNote' };
    const isBlocked = typeof focus === 'number' && !isLit && !(open[cell] & digitBit(focus));
    const [isSelected, isCursor] = [selection.includes(cell), cell === cursor];
    const near = tints[cell];
    const quiet = isLit ? 'litTile' : isBlocked ? 'blockedTile' : (tile ?? near);
    // A row, a column and a box are plain to see with no tiles, but a clue or a knight's move is not.
    const isFar = near === 'clueTile' || (near && sharedUnit(geometryOf(board.rules), cell, cursor)?.isGlobal);
    const quietSign =
      hasTiles || isCursor ? undefined : isFar ? '∙' : text ? undefined : isLit ? ':' : isBlocked ? '/' : undefined;
    // The cursor's tile hides the others.
    const hidden = isCursor || !hasColour ? (isSelected ? SELECTED_SIGN : paint?.sign) : undefined;
    const isUrgent = tile === 'faultTile' || tile === 'flashTile';
    // Spreading a look is several times slower, and every key does this for every cell.
    return {
      text,
      notes,
      ink: look.ink,
      field: look.field,
      marks,
      isCursor,
      sign: look.sign ?? hidden ?? quietSign,
      tile: isUrgent ? tile : isSelected ? 'selectedTile' : (paint?.role ?? quiet),
    };
  });
}

/** What the message line says of the tool in hand. */
export function deskText({ selection, brush, focus }: Desk): string | undefined {
  if (brush)
    return `Paint is on: ${PAINT_NAMES[brush.colour - 1]} ${PAINT_SIGNS[brush.colour - 1]}${brush.digit ? `, for the note ${SYMBOLS[brush.digit]}` : ''}. Space or a click paints.`;
  if (selection.length > 0) return `${counted(selection.length, 'cell is', 'cells are')} selected.`;
  if (focus === 'pairs') return 'The cells with two candidates are lit.';
  return focus ? `The focus is on ${SYMBOLS[focus]}.` : undefined;
}
