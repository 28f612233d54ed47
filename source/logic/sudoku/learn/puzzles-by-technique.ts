import type { Random } from '../../random.js';
import { readCode } from '../codes/read-code.js';
import { drafts } from '../generate/drafts.js';
import { type Generated, generateFor } from '../generate/generate.js';
import { goalOfTechnique } from '../generate/goal.js';
import { classicGrid, type Grid, SYMBOLS } from '../grid/grid.js';
import { search } from '../solve/solve.js';
import type { Deduction, Level, Technique } from '../techniques/index.js';
import { deductions, deductionsPastSingles, gradeOf, isSingle, Position, usefulSteps } from '../techniques/index.js';
import { shuffledCopy } from './shuffled-copy.js';
import STOCK from './stock.json' with { type: 'json' };

/** How many fresh drafts to try before the stock, to take about half a second. An expert draft is slow to judge. */
const FRESH_ATTEMPTS: Record<Level, number> = { easy: 200, medium: 1200, hard: 800, expert: 100 };
const RARE_SHARE_OF_ATTEMPTS = 0.2;

export const EXAMPLE_COUNT = 3;

/** The first puzzles are the lesson's examples. Only a technique that is too rare to wait for has more. */
export function stockOf({ id }: Technique): Grid[] {
  const lines: readonly string[] = STOCK[id as keyof typeof STOCK];
  return lines.map(
    (line) =>
      readCode(line) ??
      classicGrid(
        9,
        [...line].map((symbol) => SYMBOLS.indexOf(symbol)),
      ),
  );
}

export function isRare(technique: Technique): boolean {
  return STOCK[technique.id as keyof typeof STOCK].length > EXAMPLE_COUNT;
}

function draftsFor({ id, level }: Technique, random: Random): Iterable<Grid> {
  // Easy drafts keep many givens, and the solver would skip every draft that locked candidates finish.
  const kind = id === 'naked-single' ? 'medium' : level === 'medium' && !/pointing|claiming/.test(id) ? 'hard' : level;
  return drafts(9, kind, random);
}

function upTo(technique: Technique): readonly Technique[] {
  return goalOfTechnique(technique).allowed;
}

/** A quick first test, which most drafts fail: with nothing harder allowed, does the technique come up? */
function mayUse(puzzle: Grid, technique: Technique): boolean {
  if (isSingle(technique)) return true;
  for (const step of deductionsPastSingles(new Position(puzzle), upTo(technique)))
    if (step.technique === technique) return true;
  return false;
}

/** The first point of a puzzle at which a technique is the easiest way on. */
export function firstUse(puzzle: Grid, technique: Technique): { position: Position; deduction: Deduction } | undefined {
  const position = new Position(puzzle);
  for (const deduction of deductions(position)) {
    if (deduction.technique === technique) return { position, deduction };
    // A single is shown with no notes, so it may not rest on an elimination.
    if (isSingle(technique) && !isSingle(deduction.technique)) break;
  }
  return undefined;
}

/** Whether a puzzle's explanation goes to the end, and has the technique as its hardest step and nothing later in the table. */
export function hasAsHardestStep(puzzle: Grid, technique: Technique): boolean {
  const position = new Position(puzzle);
  const allowed = upTo(technique);
  if (gradeOf(puzzle).technique !== technique.id) return false;
  const used = Array.from(usefulSteps(position), (step) => step.technique);
  return used.includes(technique) && used.every((each) => allowed.includes(each));
}

function isFreshFind(puzzle: Grid, technique: Technique): boolean {
  const position = new Position(puzzle);
  const steps = [...deductionsPastSingles(position, upTo(technique))];
  const isUsed = isSingle(technique) || steps.some((step) => step.technique === technique);
  return position.emptyCount === 0 && isUsed && hasAsHardestStep(puzzle, technique);
}

/** Fresh drafts while there is time, and then shuffled copies of the stock. Shuffling can change which steps come up. */
function* puzzlesToTry(technique: Technique, effort: number, random: Random): Iterable<Grid> {
  const variant = technique.need?.variant;
  while (variant) yield generateFor(9, [variant], goalOfTechnique(technique), random).puzzle;
  let attempts = FRESH_ATTEMPTS[technique.level] * effort * (isRare(technique) ? RARE_SHARE_OF_ATTEMPTS : 1);
  for (const { size, rules, cells } of draftsFor(technique, random)) {
    if (--attempts < 0) break;
    yield { size, rules, cells };
  }
  const stock = stockOf(technique);
  for (;;) yield shuffledCopy(stock[random(stock.length)], random);
}

function firstThat<Found>(puzzles: Iterable<Grid>, test: (puzzle: Grid) => Found | undefined): Found {
  for (const puzzle of puzzles) {
    const found = test(puzzle);
    if (found) return found;
  }
  throw new Error('the puzzles ran out');
}

export function solutionFor(puzzle: Grid): readonly number[] {
  return search(puzzle, { solutions: 1, guesses: Number.POSITIVE_INFINITY }).solution ?? [];
}

/** A 9×9 that needs a technique and nothing harder. */
export function generateByTechnique(technique: Technique, random: Random): Generated {
  const fits = (puzzle: Grid): boolean =>
    isFreshFind(puzzle, technique) ||
    (isRare(technique) && technique.level === 'expert' && hasAsHardestStep(puzzle, technique));
  const puzzle = firstThat(puzzlesToTry(technique, 2, random), (each) => (fits(each) ? each : undefined));
  return { puzzle, solution: solutionFor(puzzle), rating: gradeOf(puzzle).rating, level: technique.level };
}

/** A position, with its candidates, in which a technique is the easiest way on. */
export function positionFor(
  technique: Technique,
  random: Random,
): { givens: Grid; position: Position; deduction: Deduction } {
  return firstThat(puzzlesToTry(technique, 1, random), (givens) => {
    const use = mayUse(givens, technique) ? firstUse(givens, technique) : undefined;
    return use && { givens, ...use };
  });
}
