import { pick, type Random } from '../../random.js';
import { readCode } from '../codes/read-code.js';
import { readBareLine } from '../formats/lines/one-line.js';
import { drafts } from '../generate/drafts.js';
import { type Generated, generateFor } from '../generate/generate.js';
import { goalOfTechnique } from '../generate/goal.js';
import type { Grid } from '../grid/grid.js';
import { search } from '../solve/solve.js';
import type { Level, Technique } from '../techniques/index.js';
import { deductionsPastSingles, gradeOf, isSingle, Position, usefulSteps } from '../techniques/index.js';
import { shuffledCopy } from './shuffled-copy.js';
import STOCK from './stock.json' with { type: 'json' };

/** How many fresh drafts to try before the stock, to take about half a second. An expert draft is slow to judge. */
const FRESH_ATTEMPTS: Record<Level, number> = { easy: 200, medium: 1200, hard: 800, expert: 100 };
const RARE_SHARE_OF_ATTEMPTS = 0.2;

export const EXAMPLE_COUNT = 3;

/** The first puzzles are the lesson's examples. Only a technique that is too rare to wait for has more. */
export function stockOf({ id }: Technique): Grid[] {
  const lines: readonly string[] = STOCK[id as keyof typeof STOCK];
  return lines.map((line) => readBareLine(line, {}) ?? (readCode(line) as Grid));
}

export function isRare(technique: Technique): boolean {
  return STOCK[technique.id as keyof typeof STOCK].length > EXAMPLE_COUNT;
}

function draftsFor({ id, level }: Technique, random: Random): Iterable<Grid> {
  // Easy drafts keep many givens, and the solver would skip every draft that locked candidates finish.
  const kind = id === 'naked-single' ? 'medium' : level === 'medium' && !/pointing|claiming/.test(id) ? 'hard' : level;
  return drafts(9, kind, random);
}

/** Whether a puzzle's explanation goes to the end, and has the technique as its hardest step and nothing later in the table. */
export function hasAsHardestStep(puzzle: Grid, technique: Technique): boolean {
  if (gradeOf(puzzle).technique !== technique.id) return false;
  const { allowed } = goalOfTechnique(technique);
  const used = Array.from(usefulSteps(new Position(puzzle)), (step) => step.technique);
  return used.includes(technique) && used.every((each) => allowed.includes(each));
}

/** A quick test of the same, which most drafts fail. */
function isSolvedWith(puzzle: Grid, technique: Technique): boolean {
  const position = new Position(puzzle);
  const steps = [...deductionsPastSingles(position, goalOfTechnique(technique).allowed)];
  return position.emptyCount === 0 && (isSingle(technique) || steps.some((step) => step.technique === technique));
}

type Test<Found> = (puzzle: Grid) => Found | false | undefined;

/** Tries fresh drafts while there is time, and then shuffled copies of the stock. Shuffling can change which steps come up. */
export function findPuzzle<Found>(technique: Technique, effort: number, random: Random, test: Test<Found>): Found {
  const [variant, stock] = [technique.need?.variant, stockOf(technique)];
  const fresh = draftsFor(technique, random)[Symbol.iterator]();
  const attempts = FRESH_ATTEMPTS[technique.level] * effort * (isRare(technique) ? RARE_SHARE_OF_ATTEMPTS : 1);
  for (let tried = 0; ; tried++) {
    const { size, rules, cells }: Grid = variant
      ? generateFor(9, [variant], goalOfTechnique(technique), random).puzzle
      : tried < attempts
        ? fresh.next().value
        : shuffledCopy(pick(stock, random), random);
    const found = test({ size, rules, cells });
    if (found) return found;
  }
}

export function solutionFor(puzzle: Grid): readonly number[] {
  return search(puzzle, { solutions: 1, guesses: Number.POSITIVE_INFINITY }).solution ?? [];
}

/** A 9×9 that needs a technique and nothing harder. */
export function generateByTechnique(technique: Technique, random: Random): Generated {
  // The quick test gives no pattern in place of a chain, and so would miss those that are rare.
  const isSure = isRare(technique) && technique.level === 'expert';
  const fits = (puzzle: Grid): boolean =>
    (isSure || isSolvedWith(puzzle, technique)) && hasAsHardestStep(puzzle, technique);
  const puzzle = findPuzzle(technique, 2, random, (each) => fits(each) && each);
  return { puzzle, solution: solutionFor(puzzle), rating: gradeOf(puzzle).rating, level: technique.level };
}
