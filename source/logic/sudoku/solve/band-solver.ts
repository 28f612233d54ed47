import { bitCount, lowestBit } from '../bits.js';
import {
  COLUMN_IN_BAND,
  FIRST_ROW,
  KEPT_IN_OTHER_BANDS,
  LONE_CELL,
  PEERS_IN_BAND,
  TRIADS_OF_ROW,
  USABLE_CELLS,
  WHOLE_BAND,
} from './band-tables.js';
import type { SearchLimits, SearchResult } from './search.js';

// The 9×9 solver. The board is 27 masks, at 9 × band + digit, of the cells still open to a digit in a band,
// then 3 masks of each band's unsolved cells. A set of the 27 masks is itself one word, called `changed`.
// The buffers are shared between calls so that a search allocates nothing.
const UNSOLVED = 27;
const BOARD_LENGTH = 30;
const board = new Int32Array(BOARD_LENGTH);
const savedBoards = new Int32Array(BOARD_LENGTH * 82);
/** For each band, its cells with exactly two digits left. */
const twoDigitCells = new Int32Array(3);

const CONTRADICTION = -1;

let solutionsLeft = 0;
let guessesLeft = 0;
let firstSolution: number[] | undefined;

/** 1 where `mask` has any bit, else 0, without a branch: these tests are too even for the processor to predict. */
function anyBit(mask: number): number {
  return -mask >>> 31;
}

/** Applies locked candidates and hidden singles to the changed masks, until none changes. */
function settleDigits(start: number): boolean {
  let changed = start;
  let index = 0;
  while (changed !== 0) {
    // Going round in turn lets changes to a mask pile up before it is looked at again.
    const ahead = changed & (-1 << index);
    index = lowestBit(ahead !== 0 ? ahead : changed);
    let cells = board[index];
    cells &=
      USABLE_CELLS[
        TRIADS_OF_ROW[cells & FIRST_ROW] |
          (TRIADS_OF_ROW[(cells >> 9) & FIRST_ROW] << 3) |
          (TRIADS_OF_ROW[cells >> 18] << 6)
      ];
    if (cells === 0) return false;
    const top = cells & FIRST_ROW;
    const middle = (cells >> 9) & FIRST_ROW;
    const bottom = cells >> 18;

    const kept = KEPT_IN_OTHER_BANDS[top | middle | bottom];
    const next = index < 18 ? index + 9 : index - 18;
    const previous = index < 9 ? index + 18 : index - 9;
    changed |= (anyBit(board[next] & ~kept) << next) | (anyBit(board[previous] & ~kept) << previous);
    board[next] &= kept;
    board[previous] &= kept;

    const band = (index / 9) | 0;
    const solved = (LONE_CELL[top] | (LONE_CELL[middle] << 9) | (LONE_CELL[bottom] << 18)) & board[UNSOLVED + band];
    if (solved !== 0) {
      board[UNSOLVED + band] ^= solved;
      for (let other = band * 9, end = other + 9; other < end; other++) {
        const lost = board[other] & solved;
        board[other] ^= lost;
        changed |= anyBit(lost) << other;
      }
    }
    board[index] = cells;
    changed &= ~(1 << index);
  }
  return true;
}

/** Places every naked single. Gives the masks that changed, or CONTRADICTION. */
function placeNakedSingles(): number {
  let changed = 0;
  for (let band = 0; band < 3; band++) {
    let once = 0;
    let twice = 0;
    let thrice = 0;
    for (let index = band * 9, end = index + 9; index < end; index++) {
      const cells = board[index];
      thrice |= twice & cells;
      twice |= once & cells;
      once |= cells;
    }
    if (once !== WHOLE_BAND) return CONTRADICTION;
    twoDigitCells[band] = twice & ~thrice;
    const singles = board[UNSOLVED + band] & ~twice;
    if (singles === 0) continue;
    for (let index = band * 9, end = index + 9; index < end; index++) {
      for (let own = board[index] & singles; own !== 0; own &= own - 1) {
        board[index] &= ~PEERS_IN_BAND[lowestBit(own)];
        changed |= 1 << index;
      }
    }
  }
  return changed;
}

function propagate(start: number): boolean {
  for (let changed = start; changed !== 0; ) {
    if (!settleDigits(changed)) return false;
    changed = placeNakedSingles();
    if (changed === CONTRADICTION) return false;
  }
  return true;
}

/** The cell to guess, as 27 × band + cell: of those with two digits, the one that sees most unsolved cells. */
function chooseCell(): number {
  const anyTwo = (twoDigitCells[0] | twoDigitCells[1] | twoDigitCells[2]) !== 0;
  let best = 0;
  let bestScore = -1000;
  for (let band = 0; band < 3; band++) {
    const unsolved = board[UNSOLVED + band];
    const next = board[UNSOLVED + ((band + 1) % 3)];
    const previous = board[UNSOLVED + ((band + 2) % 3)];
    for (let rest = anyTwo ? twoDigitCells[band] : unsolved; rest !== 0; rest &= rest - 1) {
      const cell = lowestBit(rest);
      const column = COLUMN_IN_BAND[cell];
      let score = bitCount(unsolved & PEERS_IN_BAND[cell]) + bitCount((next & column) | ((previous & column) << 1));
      if (!anyTwo) for (let digit = 0; digit < 9; digit++) score -= ((board[band * 9 + digit] >> cell) & 1) * 32;
      if (score > bestScore) {
        bestScore = score;
        best = band * 27 + cell;
      }
    }
  }
  return best;
}

function readSolution(): number[] {
  const cells: number[] = new Array(81).fill(0);
  for (let index = 0; index < 27; index++) {
    const offset = ((index / 9) | 0) * 27;
    for (let rest = board[index]; rest !== 0; rest &= rest - 1) cells[offset + lowestBit(rest)] = (index % 9) + 1;
  }
  return cells;
}

function search(changed: number, depth: number): void {
  if (!propagate(changed)) return;
  if ((board[UNSOLVED] | board[UNSOLVED + 1] | board[UNSOLVED + 2]) === 0) {
    firstSolution ??= readSolution();
    solutionsLeft--;
    return;
  }
  if (--guessesLeft < 0) return;
  const chosen = chooseCell();
  const cell = chosen % 27;
  const first = ((chosen / 27) | 0) * 9;
  const saved = depth * BOARD_LENGTH;
  for (let index = 0; index < BOARD_LENGTH; index++) savedBoards[saved + index] = board[index];
  let isFresh = true;
  for (let guess = first; guess < first + 9 && solutionsLeft > 0 && guessesLeft >= 0; guess++) {
    if (((savedBoards[saved + guess] >> cell) & 1) === 0) continue;
    if (!isFresh) for (let index = 0; index < BOARD_LENGTH; index++) board[index] = savedBoards[saved + index];
    isFresh = false;
    board[guess] &= ~PEERS_IN_BAND[cell];
    search(1 << guess, depth + 1);
  }
}

/** Givens that clash rule each other out, which leaves a cell with no digit. */
function loadGivens(cells: readonly number[]): void {
  board.fill(WHOLE_BAND);
  for (let band = 0; band < 3; band++) {
    let taken = 0;
    for (let cell = 0; cell < 27; cell++) {
      const digit = cells[band * 27 + cell];
      if (digit === 0) continue;
      taken |= 1 << cell;
      board[band * 9 + digit - 1] &= ~PEERS_IN_BAND[cell];
    }
    for (let index = band * 9; index < band * 9 + 9; index++) {
      savedBoards[index] = board[index];
      board[index] &= ~taken;
    }
    for (let rest = taken; rest !== 0; rest &= rest - 1) {
      const index = band * 9 + cells[band * 27 + lowestBit(rest)] - 1;
      board[index] |= savedBoards[index] & rest & -rest;
    }
  }
}

export function searchBands(cells: readonly number[], limits: SearchLimits): SearchResult {
  solutionsLeft = limits.solutions;
  guessesLeft = limits.guesses;
  firstSolution = undefined;
  loadGivens(cells);
  search(WHOLE_BAND, 0);
  return { count: limits.solutions - solutionsLeft, solution: firstSolution, gaveUp: guessesLeft < 0 };
}
