import { type Random, rememberedFor } from '../../common.js';
import { goalOfTechnique } from '../generate/goal.js';
import type { Grid } from '../grid/grid.js';
import type { Technique, WorkedStep } from '../techniques/index.js';
import { deductions, deductionsPastSingles, isSingle, Position, workStep } from '../techniques/index.js';
import { findPuzzle, stockOf } from './puzzles-by-technique.js';

/** A position of a puzzle, and the step that it calls for. */
export interface Exercise {
  readonly givens: Grid;
  /** The digits so far, with the candidates. */
  readonly board: Grid & { readonly candidates: readonly number[] };
  readonly step: WorkedStep;
}

/** The first point of a puzzle at which a technique is the easiest way on. */
export function exerciseIn(givens: Grid, technique: Technique): Exercise | undefined {
  const position = new Position(givens);
  for (const deduction of deductions(position)) {
    const { cells, candidates } = position;
    if (deduction.technique === technique)
      return { givens, board: { ...givens, cells, candidates }, step: workStep(position, deduction) };
    // A single is shown with no notes, so it may not rest on an elimination.
    if (isSingle(technique) && !isSingle(deduction.technique)) break;
  }
  return undefined;
}

/** A quick first test, which most drafts fail: with nothing harder allowed, does the technique come up? */
function mayUse(puzzle: Grid, technique: Technique): boolean {
  if (isSingle(technique)) return true;
  for (const step of deductionsPastSingles(new Position(puzzle), goalOfTechnique(technique).allowed))
    if (step.technique === technique) return true;
  return false;
}

export function makeExercise(technique: Technique, random: Random): Exercise {
  return findPuzzle(technique, 1, random, (givens) => mayUse(givens, technique) && exerciseIn(givens, technique));
}

const examplesOf = rememberedFor((_technique: Technique): (Exercise | undefined)[] => []);

/** An example that a technique's lesson walks through. */
export function exampleOf(technique: Technique, index = 0): Exercise {
  const examples = examplesOf(technique);
  examples[index] ??= exerciseIn(stockOf(technique)[index], technique);
  if (!examples[index]) throw new Error(`the stock has no example of ${technique.id}; run npm run stock`);
  return examples[index];
}
