import { listOf } from '../../common.js';
import { cellName, digitBit, type Grid, isClassic, openDigitsAt } from '../grid/index.js';
import { searchBands } from './band-solver.js';
import { searchGeneral } from './general-solver.js';
import type { SearchLimits, SearchResult } from './search.js';

/** How many solutions a puzzle has, or that the search used up its budget. */
export type SolveStatus = 'unique' | 'none' | 'multiple' | 'gave-up';

export type Solved =
  { readonly status: 'unique'; readonly solution: number[] } | { readonly status: Exclude<SolveStatus, 'unique'> };

/** Counted in guesses, not in time, so that every machine gives the same answer. */
const GUESS_BUDGET = 2_000_000;
/** With more cells in clues than this, which no published puzzle has, a guess takes many times as long. */
const CROWDED = { cells: 300, guesses: 30_000 };

export function search(grid: Grid, limits: SearchLimits): SearchResult {
  return grid.size === 9 && isClassic(grid.rules) && !grid.candidates
    ? searchBands(grid.cells, limits)
    : searchGeneral(grid, limits);
}

function solveAsGiven(grid: Grid, guesses: number): Solved {
  const isCrowded = grid.rules.clues.reduce((count, { cells }) => count + cells.length, 0) > CROWDED.cells;
  const limits = { solutions: 2, guesses: isCrowded ? Math.min(guesses, CROWDED.guesses) : guesses };
  const { count, solution, gaveUp } = search(grid, limits);
  if (count > 1) return { status: 'multiple' };
  if (gaveUp) return { status: 'gave-up' };
  return solution ? { status: 'unique', solution } : { status: 'none' };
}

// A link is solved to see that it is understood, again to write its code, and again for its answer.
let last: { readonly grid: Grid; readonly solved: Solved } | undefined;

/**
 * For a grid whose values are in range. Where the placed digits settle a pencil grid, its candidates are only a
 * player's notes, and may be wrong. Otherwise they are part of the puzzle.
 */
export function solveGrid(grid: Grid, guesses = GUESS_BUDGET): Solved {
  const { candidates, cells, source } = grid;
  if (!candidates && !source) return solveAsGiven(grid, guesses);
  if (last?.grid === grid) return last.solved;
  if (candidates?.some((mask, cell) => mask === 0 && cells[cell] === 0)) return { status: 'none' };
  const solved = solveAsGiven(needsCandidates(grid) ? grid : { ...grid, candidates: undefined }, guesses);
  if (guesses === GUESS_BUDGET) last = { grid, solved };
  return solved;
}

/** A short search is enough: candidates that are kept without need do no harm unless they are wrong. */
const GUESSES_WITHOUT_CANDIDATES = 20_000;

/** Whether a grid's candidates rule out more than its digits do, and those alone leave it open. */
export function needsCandidates(grid: Grid): boolean {
  const { size, rules, cells, candidates } = grid;
  if (!candidates?.some((mask, cell) => openDigitsAt(grid, cell) & ~mask)) return false;
  const { status } = solveAsGiven({ size, rules, cells }, GUESSES_WITHOUT_CANDIDATES);
  return status === 'multiple' || status === 'gave-up';
}

/** "r1c1 lacks its true candidate", where a pencil grid has struck one out. */
export function lostCandidates({ size, cells, candidates }: Grid, solution: readonly number[]): string | undefined {
  const isLost = (mask: number, cell: number): boolean => !cells[cell] && !(mask & digitBit(solution[cell]));
  const lost = candidates?.flatMap((mask, cell) => (isLost(mask, cell) ? cellName(cell, size) : [])) ?? [];
  if (lost.length === 0) return undefined;
  return `${listOf(lost)} ${lost.length > 1 ? 'lack their true candidates' : 'lacks its true candidate'}`;
}
