import { bitCount, type Grid } from '../grid/index.js';
import { type Candidate, type Finder, Position } from './basis.js';
import { type Deduction, deductionsPastSingles, nextDeduction } from './deduce.js';
import { LEVELS, type RatedLevel } from './level.js';
import { claiming, pointing } from './patterns/locked-candidates.js';
import { hiddenSingles, nakedSingles } from './patterns/singles.js';
import { subsets } from './patterns/subsets.js';
import { TECHNIQUES } from './table.js';

export interface Grade {
  readonly rating: number;
  readonly level: RatedLevel;
  readonly technique: string;
}

const ALREADY_SOLVED: Grade = { rating: 0, level: 'easy', technique: 'none' };
const OUT_OF_TECHNIQUES: Grade = { rating: 10, level: 'extreme', technique: 'unknown' };

// Sudoku Explainer rates a pointing or a hidden set lower where it leads straight to a hidden single, as a player
// sees that without notes. Hints do not need these steps, which only join two others; ratings do.

type Placer = (position: Position) => (Candidate & { readonly extraRating?: number }) | undefined;

function single(find: Finder): Placer {
  return (position) => {
    const [finding] = find(position);
    return finding?.place && { ...finding.place, extraRating: finding.extraRating };
  };
}

/** The hidden single that a finding leaves in its own unit, or in any unit of that kind. */
function leadingToSingle(find: Finder, where: 'own' | 'alike'): Placer {
  return (position) => {
    for (const { eliminate = [], reasons } of find(position)) {
      for (const { cell, digit } of eliminate) {
        for (const unit of position.geometry.housesOf[cell]) {
          const gone = eliminate.filter((each) => each.digit === digit && unit.cells.includes(each.cell));
          if (bitCount(position.placesIn(unit, digit)) !== gone.length + 1) continue;
          const own = reasons().unit;
          if (where === 'own' ? unit !== own : unit.kind !== own?.kind) continue;
          const [left] = position.cellsFor(unit, digit).filter((place) => gone.every((each) => each.cell !== place));
          return { cell: left, digit };
        }
      }
    }
    return undefined;
  };
}

const STEPS: readonly (readonly [rating: number, Placer])[] = [
  [12, single(hiddenSingles)],
  [17, leadingToSingle(pointing, 'alike')],
  [19, leadingToSingle(claiming, 'alike')],
  [20, leadingToSingle(subsets(2, 'hidden'), 'own')],
  [23, single(nakedSingles)],
  [25, leadingToSingle(subsets(3, 'hidden'), 'own')],
];

/** In tenths, for a puzzle that needs no step above 2.5. */
function directRating(puzzle: Grid): number | undefined {
  const position = new Position(puzzle);
  let hardest = STEPS[0][0];
  while (!position.fillSingles('in regions')) {
    const isPlaced = STEPS.some(([rating, find]) => {
      const found = find(position);
      if (!found) return false;
      position.place(found.cell, found.digit);
      hardest = Math.max(hardest, rating + (found.extraRating ?? 0));
      return true;
    });
    if (!isPlaced) return undefined;
  }
  return hardest;
}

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
export function gradeOf(puzzle: Grid, techniques = TECHNIQUES): Grade {
  const position = new Position(puzzle);
  if (position.emptyCount === 0) return ALREADY_SOLVED;
  let hardest: { step: Deduction; at: Position } | undefined;
  for (const step of deductionsPastSingles(position, techniques)) {
    if (!hardest || byHardness(step, hardest.step) > 0)
      hardest = { step, at: step.technique.yieldsTo ? position.copy() : position };
  }
  if (position.emptyCount > 0) return OUT_OF_TECHNIQUES;
  if (!hardest) return gradeBySteps(puzzle, []);
  // A pattern that does what a chain does is slow to find, so only the hardest step is looked at again for one.
  const { step, at } = hardest;
  return gradeBySteps(puzzle, [(step.technique.yieldsTo && nextDeduction(at, [step.technique])) || step]);
}
