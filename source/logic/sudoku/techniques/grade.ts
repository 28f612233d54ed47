import type { Grid } from '../grid/grid.js';
import { type Deduction, deductionsPastSingles, nextDeduction } from './deduce.js';
import { directRating } from './direct-rating.js';
import { LEVELS, type RatedLevel } from './level.js';
import { Position } from './position.js';
import { TECHNIQUES } from './table.js';

export interface Grade {
  readonly rating: number;
  readonly level: RatedLevel;
  readonly technique: string;
}

const ALREADY_SOLVED: Grade = { rating: 0, level: 'easy', technique: 'none' };
const OUT_OF_TECHNIQUES: Grade = { rating: 10, level: 'extreme', technique: 'unknown' };

/** Sorts steps by level, then by rating, and then as the table does. */
export function byHardness(first: Deduction, second: Deduction): number {
  return (
    LEVELS.indexOf(first.technique.level) - LEVELS.indexOf(second.technique.level) ||
    first.rating - second.rating ||
    TECHNIQUES.indexOf(first.technique) - TECHNIQUES.indexOf(second.technique)
  );
}

/** For a puzzle that singles and these steps solve. */
export function gradeBySteps(puzzle: Grid, steps: readonly Deduction[]): Grade {
  const hardest = steps.toSorted(byHardness).at(-1);
  if (!hardest) {
    const rating = directRating(puzzle) ?? 0;
    const [hidden, naked] = TECHNIQUES;
    return { rating: rating / 10, level: 'easy', technique: rating <= 15 ? hidden.id : naked.id };
  }
  const { level, id } = hardest.technique;
  const rating = (level === 'medium' && directRating(puzzle)) || hardest.rating;
  return { rating: rating / 10, level, technique: id };
}

/** Grades a puzzle that has one solution by the hardest step it needs. */
export function gradeOf(puzzle: Grid): Grade {
  const position = new Position(puzzle);
  if (position.emptyCount === 0) return ALREADY_SOLVED;
  let hardest: { step: Deduction; at: Position } | undefined;
  for (const step of deductionsPastSingles(position)) {
    if (!hardest || byHardness(step, hardest.step) > 0)
      hardest = { step, at: step.technique.yieldsTo ? position.copy() : position };
  }
  if (position.emptyCount > 0) return OUT_OF_TECHNIQUES;
  if (!hardest) return gradeBySteps(puzzle, []);
  // A pattern that does what a chain does is slow to find, so only the hardest step is looked at again for one.
  const { step, at } = hardest;
  return gradeBySteps(puzzle, [(step.technique.yieldsTo && nextDeduction(at, [step.technique])) || step]);
}
