import { asDrawn, mayHideRules, requireUnderstood, whyNotUnderstood } from '../codes/understanding.js';
import type { Grid } from '../grid/grid.js';
import { isClassic } from '../grid/rules.js';
import { lostCandidates, type SolveStatus, solveGrid } from '../solve/solve.js';
import { gradeOf } from '../techniques/grade.js';
import { TECHNIQUES } from '../techniques/table.js';
import type { RatedPuzzle } from './game.js';

/** The rest can take seconds on a variant, so one that needs them opens as expert, with no rating. */
const QUICK = TECHNIQUES.filter(({ rating }) => rating < 75);

/** A puzzle ready to play or print, or why it has no single solution. One that we do not understand goes as it is drawn. */
export function preparePuzzle(grid: Grid): RatedPuzzle | Exclude<SolveStatus, 'unique'> {
  if (mayHideRules(grid) && whyNotUnderstood(grid)) {
    const stored = grid.source?.solution?.map((digit, cell) => grid.cells[cell] || digit) ?? [];
    const isOfUse = stored.some((digit, cell) => digit && !grid.cells[cell]);
    return { givens: asDrawn(grid), solution: isOfUse ? stored : [], level: 'extreme' };
  }
  requireUnderstood(grid);
  const solved = solveGrid(grid);
  if (solved.status !== 'unique') return solved.status;
  const start = lostCandidates(grid, solved.solution) ? { ...grid, candidates: undefined } : grid;
  const { level, rating } = gradeOf(start, isClassic(grid.rules) ? TECHNIQUES : QUICK);
  const grade = level === 'extreme' && !isClassic(grid.rules) ? { level: 'expert' as const } : { level, rating };
  return { givens: grid, solution: solved.solution, ...grade };
}
