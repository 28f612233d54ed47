import type { Random } from '../../random.js';
import type { Grid } from '../grid/grid.js';
import { type Deduction, type Position, type Technique, type WorkedStep, workStep } from '../techniques/index.js';
import { firstUse, positionFor, stockOf } from './puzzles-by-technique.js';

/** A position of a puzzle, and the step that it calls for. */
export interface Exercise {
  readonly givens: Grid;
  /** The digits so far, with the candidates. */
  readonly board: Grid & { readonly candidates: readonly number[] };
  readonly step: WorkedStep;
}

function exerciseAt(givens: Grid, position: Position, deduction: Deduction): Exercise {
  const board = { ...givens, cells: [...position.cells], candidates: [...position.candidates] };
  return { givens, board, step: workStep(position, deduction) };
}

export function makeExercise(technique: Technique, random: Random): Exercise {
  const { givens, position, deduction } = positionFor(technique, random);
  return exerciseAt(givens, position, deduction);
}

const examples = new Map<string, Exercise>();

/** An example that a technique's lesson walks through. */
export function exampleOf(technique: Technique, index = 0): Exercise {
  const key = `${technique.id} ${index}`;
  const givens = examples.has(key) ? undefined : stockOf(technique)[index];
  const use = givens && firstUse(givens, technique);
  const example = givens && use ? exerciseAt(givens, use.position, use.deduction) : examples.get(key);
  if (!example) throw new Error(`the stock has no example of ${technique.id}; run npm run stock`);
  examples.set(key, example);
  return example;
}
