import { bitCount, classicRules, emptyGrid, lowestBit } from '../grid/index.js';
import type { SearchLimits, SearchResult } from './search.js';

// The 9×9 solver. A band is three rows of a 9×9: 27 cells, one a bit, in reading order.
// A triad is the three cells that a row shares with a region. A band has nine: bit 3 × row + region.

const WHOLE_BAND = 0x7ffffff;
const FIRST_ROW = 0x1ff;
const FIRST_COLUMN = 0x40201;

function table(length: number, entry: (index: number) => number): Int32Array {
  const entries = new Int32Array(length);
  for (let index = 0; index < length; index++) entries[index] = entry(index);
  return entries;
}

/** The six ways to give each row of a band its own region, as sets of triads. */
const PLACEMENTS = [0o421, 0o241, 0o412, 0o142, 0o214, 0o124];

/** From the cells of one row to its triads that hold any of them. */
const TRIADS_OF_ROW = table(512, (row) => (row & 0o7 ? 1 : 0) | (row & 0o70 ? 2 : 0) | (row & 0o700 ? 4 : 0));

const CELLS_OF_PLACEMENT = PLACEMENTS.map((triads) => {
  let cells = 0;
  for (let triad = 0; triad < 9; triad++) if (triads & (1 << triad)) cells |= 7 << (3 * triad);
  return cells;
});

/** From the triads open to a digit to the cells that some whole placement uses: all locked candidates at once. */
const USABLE_CELLS = table(512, (triads) => {
  let cells = 0;
  for (let way = 0; way < PLACEMENTS.length; way++) {
    if ((triads & PLACEMENTS[way]) === PLACEMENTS[way]) cells |= CELLS_OF_PLACEMENT[way];
  }
  return cells;
});

/** From the cells of one row to the same, if there is only one; else 0. */
const LONE_CELL = table(512, (row) => (row & (row - 1) ? 0 : row));

/** From the columns open to a digit in a band to the cells it keeps in the other two bands. */
const KEPT_IN_OTHER_BANDS = table(512, (columns) => {
  const claimed = LONE_CELL[columns & 0o7] | LONE_CELL[columns & 0o70] | LONE_CELL[columns & 0o700];
  return WHOLE_BAND & ~(claimed * FIRST_COLUMN);
});

/** From the columns that only this band has open to a digit to the cells that it keeps in this band. */
const KEPT_BY_CLAIMS = table(
  512,
  (columns) => ((columns & 0o7 || 0o7) | (columns & 0o70 || 0o70) | (columns & 0o700 || 0o700)) * FIRST_COLUMN,
);

/** From a cell to the other cells of its row and its region. */
const PEERS_IN_BAND = table(27, (cell) => {
  const row = FIRST_ROW << (cell - (cell % 9));
  const region = (7 * FIRST_COLUMN) << ((cell % 9) - (cell % 3));
  return (row | region) & ~(1 << cell);
});

/** From a cell to the cells of its column. */
const COLUMN_IN_BAND = table(27, (cell) => FIRST_COLUMN << (cell % 9));

// The board is 27 masks, at 9 × band + digit, of the cells still open to a digit in a band,
// then 3 masks of each band's unsolved cells. A set of the 27 masks is itself one word, called `changed`.
// The buffers are shared between calls so that a search allocates nothing.
const UNSOLVED = 27;
const BOARD_LENGTH = 30;
const board = new Int32Array(BOARD_LENGTH);
const savedBoards = new Int32Array(BOARD_LENGTH * 82);
/** For each band, its cells with exactly two digits left. */
const twoDigitCells = new Int32Array(3);

/** For each digit, the cells that it has just solved in the band at hand. */
const solvedBy = new Int32Array(9);
/** For each value from 0 to 9, the cells of the band at hand that have it. */
const givenCells = new Int32Array(10);
const EMPTY_CELLS = emptyGrid(classicRules(9)).cells;

/** All bits are set, so it survives being joined with a set of changes. */
const CONTRADICTION = -1;

let solutionsLeft = 0;
let guessesLeft = 0;
let gives: SearchLimits['gives'];
let solution: number[] | undefined;

/** Narrows a mask, and gives its bit of `changed`. It has no branch: the test is too even for a processor to predict. */
function keepOnly(index: number, kept: number): number {
  const cells = board[index];
  board[index] = cells & kept;
  return (-(cells & ~kept) >>> 31) << index;
}

function columnsOf(cells: number): number {
  return (cells | (cells >> 9) | (cells >> 18)) & FIRST_ROW;
}

/** Applies locked candidates and hidden singles to some digits of a band. Gives the masks that changed, or CONTRADICTION. */
function settleBand(band: number, digits: number): number {
  const first = band * 9;
  const next = band === 2 ? 0 : first + 9;
  const previous = band === 0 ? 18 : first - 9;
  const unsolved = board[UNSOLVED + band];
  let changed = 0;
  let taken = 0;
  for (let rest = digits; rest !== 0; rest &= rest - 1) {
    const digit = lowestBit(rest);
    let cells = board[first + digit] & ~taken;
    cells &=
      USABLE_CELLS[
        TRIADS_OF_ROW[cells & FIRST_ROW] |
          (TRIADS_OF_ROW[(cells >> 9) & FIRST_ROW] << 3) |
          (TRIADS_OF_ROW[cells >> 18] << 6)
      ];
    if (cells === 0) return CONTRADICTION;
    board[first + digit] = cells;
    const top = cells & FIRST_ROW;
    const middle = (cells >> 9) & FIRST_ROW;
    const bottom = cells >> 18;
    const kept = KEPT_IN_OTHER_BANDS[top | middle | bottom];
    changed |= keepOnly(next + digit, kept) | keepOnly(previous + digit, kept);
    solvedBy[digit] = (LONE_CELL[top] | (LONE_CELL[middle] << 9) | (LONE_CELL[bottom] << 18)) & unsolved;
    taken |= solvedBy[digit];
  }
  if (taken === 0) return changed;
  // The other digits lose the solved cells once for the whole band, and not once for each digit that solved some.
  board[UNSOLVED + band] = unsolved ^ taken;
  for (let digit = 0; digit < 9; digit++) {
    changed |= keepOnly(first + digit, ~taken | (solvedBy[digit] & -((digits >> digit) & 1)));
  }
  return changed;
}

/** A column that is open to a digit in one band only claims it from the rest of that band's region. */
function claimColumns(): number {
  let changed = 0;
  for (let digit = 0; digit < 9; digit++) {
    const top = columnsOf(board[digit]);
    const middle = columnsOf(board[digit + 9]);
    const bottom = columnsOf(board[digit + 18]);
    changed |=
      keepOnly(digit, KEPT_BY_CLAIMS[top & ~(middle | bottom)]) |
      keepOnly(digit + 9, KEPT_BY_CLAIMS[middle & ~(top | bottom)]) |
      keepOnly(digit + 18, KEPT_BY_CLAIMS[bottom & ~(top | middle)]);
  }
  return changed;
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

/** The cheapest deductions first, until none is left. False on a contradiction. */
function propagate(start: number): boolean {
  let changed = start;
  for (let band = 0; changed > 0; band = band === 2 ? 0 : band + 1) {
    const digits = (changed >> (band * 9)) & FIRST_ROW;
    if (digits === 0) continue;
    changed = (changed ^ (digits << (band * 9))) | settleBand(band, digits);
    if (changed === 0 && !isFull()) changed = placeNakedSingles() || claimColumns();
  }
  return changed !== CONTRADICTION;
}

function isFull(): boolean {
  return (board[UNSOLVED] | board[UNSOLVED + 1] | board[UNSOLVED + 2]) === 0;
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
  const cells = EMPTY_CELLS.slice();
  for (let index = 0; index < 27; index++) {
    const offset = ((index / 9) | 0) * 27;
    for (let rest = board[index]; rest !== 0; rest &= rest - 1) cells[offset + lowestBit(rest)] = (index % 9) + 1;
  }
  return cells;
}

function search(changed: number, depth: number): void {
  if (!propagate(changed)) return;
  if (isFull()) {
    if (gives === 'last' || (gives !== 'none' && !solution)) solution = readSolution();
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
  for (let band = 0; band < 3; band++) {
    for (let value = 0; value <= 9; value++) givenCells[value] = 0;
    for (let cell = 0; cell < 27; cell++) givenCells[cells[band * 27 + cell]] |= 1 << cell;
    for (let digit = 0; digit < 9; digit++) {
      let open = givenCells[0] | givenCells[digit + 1];
      for (let rest = givenCells[digit + 1]; rest !== 0; rest &= rest - 1) open &= ~PEERS_IN_BAND[lowestBit(rest)];
      board[band * 9 + digit] = open;
    }
    board[UNSOLVED + band] = WHOLE_BAND;
  }
}

export function searchBands(cells: readonly number[], limits: SearchLimits): SearchResult {
  solutionsLeft = limits.solutions;
  guessesLeft = limits.guesses;
  gives = limits.gives;
  solution = undefined;
  loadGivens(cells);
  search(WHOLE_BAND, 0);
  return { count: limits.solutions - solutionsLeft, solution, gaveUp: guessesLeft < 0 };
}
