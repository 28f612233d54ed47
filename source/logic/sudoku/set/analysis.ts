import { range } from '../../numbers.js';
import { type Grid, maskOf } from '../grid/index.js';
import { applyFinding, type Deduction, deductions } from '../techniques/deduce.js';
import type { Candidate, Level, WorkedStep } from '../techniques/index.js';
import { byHardness, ONLY_HOUSES, Position, TECHNIQUES, workStep } from '../techniques/index.js';
import type { Blame, Count, TrueCandidates } from './solutions.js';
import { bestGiven, conflictIn, countSolutions, trueCandidates, wrongTotals } from './solutions.js';

/** What the setter's desk shows. It grows as the work goes on, and what is not there yet is not known. */
export interface Analysis extends Count, Partial<TrueCandidates> {
  /** One of the solutions. */
  readonly solution?: readonly number[];
  /** With no solution: what cannot all hold, and where totals show it, how. */
  readonly conflict?: Blame & { readonly sentence?: string };
  readonly bestGiven?: Candidate;
  readonly path?: SolvingPath;
  readonly isDone?: boolean;
}

export interface SolvingPath {
  readonly steps: readonly { readonly step: WorkedStep; readonly rating: number }[];
  /** The hardest step's place among them, and its level. */
  readonly hardest: number;
  readonly level: Level;
  readonly isStuck: boolean;
}

/** A longer count, for a draft that the first one did not settle. */
const SECOND_EFFORT = 25;

function* solvingPath(grid: Grid, isUnique: boolean): Generator<undefined, SolvingPath> {
  const position = new Position(grid);
  // Some techniques rest on there being one solution, and the last few would only grind at a draft that has many.
  const techniques = TECHNIQUES.filter(({ need, rating }) => isUnique || (need !== ONLY_HOUSES && rating <= 70));
  const found: Deduction[] = [];
  const steps: SolvingPath['steps'][number][] = [];
  for (const deduction of deductions(position, techniques)) {
    found.push(deduction);
    steps.push({ step: workStep(position, deduction), rating: deduction.rating });
    yield;
  }
  const hardest = found.reduce((best, each, at) => (byHardness(each, found[best]) > 0 ? at : best), 0);
  return { steps, hardest, level: found[hardest]?.technique.level ?? 'easy', isStuck: position.emptyCount > 0 };
}

/** Gives the analysis each time that it has grown, and undefined wherever the work may be dropped for a newer draft's. */
export function* analyse(grid: Grid): Generator<Analysis | undefined, void> {
  const totals = wrongTotals(grid.rules);
  let found = totals ? { count: 0, isExact: true, solutions: [] } : countSolutions(grid);
  if (found.count < 2 && !found.isExact) {
    yield { count: found.count, isExact: false };
    found = countSolutions(grid, SECOND_EFFORT);
  }
  const { count, isExact, solutions } = found;
  let analysis: Analysis = { count, isExact, solution: solutions[0] };
  yield analysis;
  if (count === 0) {
    const conflict = totals ? { ...totals, givens: [] } : isExact ? yield* conflictIn(grid) : undefined;
    return yield { ...analysis, conflict, isDone: true };
  }
  const masks = (cell: number): number => maskOf(solutions.map((solution) => solution[cell]));
  const open = isExact ? { digits: range(grid.cells.length).map(masks) } : yield* trueCandidates(grid, solutions);
  analysis = { ...analysis, ...open };
  yield analysis;
  analysis = { ...analysis, bestGiven: bestGiven(grid, found, open.digits) };
  yield analysis;
  yield { ...analysis, path: yield* solvingPath(grid, isExact && count === 1), isDone: true };
}

/** A draft's board before a step of its path. */
export function boardBefore(grid: Grid, { steps }: SolvingPath, index: number): Position {
  const position = new Position(grid);
  for (const { step } of steps.slice(0, index)) applyFinding(position, step);
  return position;
}
