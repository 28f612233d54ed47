import { range, rememberedFor } from '../../common.js';
import { digitBit, type Grid, geometryOf, openDigitsAt, rulesKey } from '../grid/index.js';
import { type Candidate, Position } from '../techniques/position.js';

export const PAINT_COLOURS = 4;

/** What a player can do to a board. Saves hold these, so the meaning of each is fixed for good. */
export type Move =
  /** `write` gives back the notes that an erased digit took. `set` does not, and is only in old saves. */
  | { readonly kind: 'write' | 'set'; readonly cell: number; readonly digits: readonly number[] }
  /** Each of these toggles its digits. `strike` is for live notes, which are all the candidates less those struck out. */
  | { readonly kind: 'notes' | 'box-marks' | 'strike'; readonly cell: number; readonly digits: readonly number[] }
  /** Moves in several cells, which are undone together. */
  | { readonly kind: 'batch'; readonly moves: readonly Move[] }
  | { readonly kind: 'eliminate'; readonly candidates: readonly Candidate[] }
  /** Digit 0 is the cell itself, and colour 0 is no paint. */
  | { readonly kind: 'paint'; readonly cell: number; readonly digit: number; readonly colour: number }
  /** For each cell, its notes or 0 to leave it alone, and the digits that the puzzle's own clues allow there. */
  | { readonly kind: 'fill-open'; readonly notes: readonly number[]; readonly limits: readonly number[] }
  /** These two are only in old saves. The first brings back what the player struck out. */
  | { readonly kind: 'fill-notes' | 'refill-notes' }
  /** With `finish`, the player says that a puzzle with no known solution is done. */
  | { readonly kind: 'clear-paint' | 'checkpoint' | 'show-solution' | 'restart' | 'finish' };

export interface Puzzle {
  readonly givens: Grid;
  /** A puzzle that is played as drawn may have none, or 0 for some cells. */
  readonly solution: readonly number[];
}

/** Where the moves have led. Each list has an entry a cell, and the sets of digits are masks. */
export interface Board extends Grid {
  readonly notes: readonly number[];
  /** What hints have proved false. */
  readonly eliminated: readonly number[];
  /** What the player has taken out of notes that were complete. It may be wrong. */
  readonly struck: readonly number[];
  /** The notes that lie under an entry. */
  readonly covered: readonly number[];
  /** The peers whose entries have taken a note from the cell. */
  readonly blockers: readonly (readonly number[])[];
  /** The colour of the cell, at 0, and of each of its candidates. */
  readonly paint: readonly Readonly<Record<number, number>>[];
  /** As they were made. `boxMarksOf` leaves out those that a digit has cleared, which its erasure brings back. */
  readonly boxMarks: readonly number[];
  /** 1 where the player has written or struck a note. */
  readonly byHand: readonly number[];
  readonly isFinished?: boolean;
  /** The cells as they were at the latest checkpoint. */
  readonly checkpoint?: readonly number[];
}

/** A copy of a board that moves are made on. */
type OpenBoard = {
  -readonly [Field in keyof Board]: Board[Field] extends readonly (infer Item)[] ? Item[] : Board[Field];
};

const NO_PAINT = {};

/** What a cell's peers allow, less what hints have eliminated. */
function allowedIn(board: Board, cell: number): number {
  return openDigitsAt(board, cell) & ~board.eliminated[cell];
}

/** The candidates as the player has them: live notes show these, and a hint starts from them. */
export const candidatesOn: (board: Board) => readonly number[] = rememberedFor((board: Board) =>
  board.struck.map((struck, cell) => allowedIn(board, cell) & ~struck),
);

export function positionOf(board: Board): Position {
  return new Position({ ...board, candidates: candidatesOn(board) });
}

export function boxMarksOf(board: Board, cell: number): number {
  return board.boxMarks[cell] && board.boxMarks[cell] & allowedIn(board, cell);
}

/** A pencil grid starts with its candidates as notes, and what it lacks as struck out. */
export function firstBoard({ size, rules, cells, candidates }: Grid): Board {
  const none = cells.map(() => 0);
  const masks = { notes: none, eliminated: none, struck: none, covered: none, boxMarks: none, byHand: none };
  const blank = { size, rules, cells, ...masks, blockers: cells.map(() => []), paint: cells.map(() => NO_PAINT) };
  if (!candidates) return blank;
  const notes = candidates.map((digits, cell) => digits & allowedIn(blank, cell));
  const struck = notes.map((digits, cell) => allowedIn(blank, cell) & ~digits);
  return { ...blank, notes, struck, byHand: notes.map((digits) => Number(digits !== 0)) };
}

function setNotes(board: OpenBoard, cell: number, notes: number): void {
  board.notes[cell] = notes;
  board.struck[cell] &= ~notes;
}

function isTaken({ cells, blockers }: Board, cell: number, digit: number): boolean {
  return blockers[cell].some((blocker) => cells[blocker] === digit);
}

/** Where a cell's notes are kept. */
function notesAt(board: OpenBoard, cell: number): number[] {
  return board.cells[cell] ? board.covered : board.notes;
}

function place(board: OpenBoard, cell: number, digit: number): void {
  board.cells[cell] = digit;
  [board.covered[cell], board.notes[cell]] = [board.notes[cell], 0];
  for (const peer of geometryOf(board.rules).peers[cell]) {
    const notes = notesAt(board, peer);
    if (notes[peer] & digitBit(digit) || isTaken(board, peer, digit))
      board.blockers[peer] = [...board.blockers[peer], cell];
    notes[peer] &= ~digitBit(digit);
  }
}

/** Takes an entry off the board. A note comes back once no other entry keeps it away. */
function eraseEntry(board: OpenBoard, cell: number, givesBack: boolean): void {
  const digit = board.cells[cell];
  board.cells[cell] = 0;
  [board.notes[cell], board.covered[cell]] = [board.covered[cell], 0];
  for (const peer of geometryOf(board.rules).peers[cell]) {
    if (!board.blockers[peer].includes(cell)) continue;
    board.blockers[peer] = board.blockers[peer].filter((blocker) => blocker !== cell);
    if (givesBack && !isTaken(board, peer, digit))
      notesAt(board, peer)[peer] |= digitBit(digit) & ~board.eliminated[peer];
  }
}

function rubOut(board: OpenBoard, cell: number): void {
  for (const masks of [board.notes, board.struck, board.boxMarks, board.byHand]) masks[cell] = 0;
  board.blockers[cell] = [];
}

function writeDigit(board: OpenBoard, cell: number, digit: number, givesBack: boolean): void {
  const old = board.cells[cell];
  if (givesBack && old !== 0 && old === digit) return;
  if (old !== 0) eraseEntry(board, cell, givesBack);
  if (!givesBack || old + digit === 0) rubOut(board, cell);
  if (digit !== 0) place(board, cell, digit);
}

/** Gives a cell all its candidates. Those that only entries rule out count as taken, and come back with an erasure. */
function fillNotes(board: OpenBoard, cell: number, givens: Grid, struck: number): void {
  const { cells, eliminated, rules } = board;
  const open = openDigitsAt(givens, cell) & ~eliminated[cell] & ~struck;
  const blockers = geometryOf(rules).peers[cell].filter((peer) => cells[peer] && open & digitBit(cells[peer]));
  board.blockers[cell] = blockers;
  notesAt(board, cell)[cell] = blockers.reduce((notes, blocker) => notes & ~digitBit(cells[blocker]), open);
}

/** Partial notes say nothing of the digits that they lack, and nor do notes that are all rubbed out. */
function toggleNote(board: OpenBoard, cell: number, digit: number): void {
  const open = allowedIn(board, cell) & ~board.struck[cell];
  if ((board.notes[cell] & open) === open) board.struck[cell] |= open & digitBit(digit);
  setNotes(board, cell, board.notes[cell] ^ digitBit(digit));
  if (board.notes[cell] === 0) board.struck[cell] = 0;
  board.byHand[cell] = Number(board.notes[cell] !== 0);
  board.blockers[cell] = board.blockers[cell].filter((blocker) => board.cells[blocker] !== digit);
}

function toggleStrike(board: OpenBoard, cell: number, digit: number): void {
  const bit = digitBit(digit) & allowedIn(board, cell);
  board.struck[cell] ^= bit;
  if (board.notes[cell] !== 0) board.notes[cell] = (board.notes[cell] | bit) & ~board.struck[cell];
}

function eliminate(board: OpenBoard, candidates: readonly Candidate[], givens: Grid): void {
  for (const { cell, digit } of candidates) board.eliminated[cell] |= digitBit(digit);
  // A cell without notes gets them now, or the step would leave no trace on the board.
  for (const { cell } of candidates) {
    board.notes[cell] &= allowedIn(board, cell);
    if (board.notes[cell] === 0) fillNotes(board, cell, givens, 0);
    setNotes(board, cell, board.notes[cell]);
  }
}

/** The fields that have an entry a cell, and that moves change. */
const LISTS = ['cells', 'notes', 'eliminated', 'struck', 'covered', 'blockers', 'paint', 'boxMarks', 'byHand'] as const;

function opened(board: Board): OpenBoard {
  const { size, rules, isFinished, checkpoint } = board;
  const lists = Object.fromEntries(LISTS.map((field) => [field, [...board[field]]]));
  return { size, rules, ...lists, isFinished, checkpoint } as OpenBoard;
}

function write(board: OpenBoard, move: Move, { givens, solution }: Puzzle): void {
  board.isFinished = move.kind === 'finish';
  switch (move.kind) {
    case 'set':
    case 'write':
      move.digits.forEach((digit, offset) => {
        if (givens.cells[move.cell + offset] === 0) writeDigit(board, move.cell + offset, digit, move.kind === 'write');
      });
      break;
    case 'notes':
      if (board.cells[move.cell] === 0) for (const digit of move.digits) toggleNote(board, move.cell, digit);
      break;
    case 'strike':
      for (const digit of move.digits) toggleStrike(board, move.cell, digit);
      break;
    case 'box-marks':
      for (const digit of move.digits) board.boxMarks[move.cell] ^= digitBit(digit) & allowedIn(board, move.cell);
      break;
    case 'batch':
      for (const each of move.moves) write(board, each, { givens, solution });
      break;
    case 'eliminate':
      eliminate(board, move.candidates, givens);
      break;
    case 'fill-notes':
    case 'refill-notes':
      if (move.kind === 'fill-notes') board.struck.fill(0);
      for (const [cell, struck] of board.struck.entries()) fillNotes(board, cell, givens, struck);
      break;
    case 'fill-open':
      for (const cell of range(move.notes.length).filter((each) => move.notes[each])) {
        board.struck[cell] |= allowedIn(board, cell) & ~move.limits[cell];
        fillNotes(board, cell, givens, board.struck[cell]);
        board.notes[cell] &= move.notes[cell];
      }
      break;
    case 'paint': {
      const { [move.digit]: _old, ...others } = board.paint[move.cell];
      board.paint[move.cell] = move.colour === 0 ? others : { ...others, [move.digit]: move.colour };
      break;
    }
    case 'clear-paint':
      board.paint.fill(NO_PAINT);
      break;
    case 'checkpoint':
      board.checkpoint = [...board.cells];
      break;
    case 'restart':
    case 'show-solution': {
      const grid = move.kind === 'restart' ? givens : { ...givens, cells: solution, candidates: undefined };
      Object.assign(board, opened(firstBoard(grid)), { checkpoint: board.checkpoint });
      break;
    }
    default:
      move.kind satisfies 'finish';
  }
}

export function applyMoves(board: Board, moves: readonly Move[], puzzle: Puzzle): Board {
  const next = opened(board);
  for (const move of moves) write(next, move, puzzle);
  return next;
}

export function isSameBoard(first: Board, second: Board): boolean {
  const textOf = (board: Board): string =>
    JSON.stringify({ ...opened(board), isFinished: !!board.isFinished, rules: rulesKey(board.rules) });
  return textOf(first) === textOf(second);
}

/** Several moves as one. */
export function batchOf(moves: readonly Move[]): Move {
  return moves.length === 1 ? moves[0] : { kind: 'batch', moves };
}

/** The cell that a move was made in, or the last of them. */
export function cellOfMove(move: Move | undefined): number | undefined {
  if (move?.kind === 'batch') return cellOfMove(move.moves.at(-1));
  if (move?.kind === 'eliminate') return move.candidates[0]?.cell;
  return move && 'cell' in move ? move.cell : undefined;
}
