import { pick, type Random, range } from '../../common.js';
import type { Grid } from '../grid/grid.js';
import type { Deduction, Level, Technique } from '../techniques/index.js';
import { deductionsPastSingles, LEVELS, Position, TECHNIQUES } from '../techniques/index.js';

/** How hard a puzzle is to be. */
export interface Goal {
  readonly level: Level;
  /** These solve it. */
  readonly allowed: readonly Technique[];
  /** It needs one of these, unless there are none. */
  readonly wanted: readonly Technique[];
}

/** More chains than this, or longer ones, make for a grind and not a pleasure. */
const MOST_CHAINS = 5;
const HIGHEST_RATING = 74;

export function goalOfLevel(level: Level): Goal {
  const allowed = TECHNIQUES.filter(
    (each) => LEVELS.indexOf(each.level) <= LEVELS.indexOf(level) && each.rating <= HIGHEST_RATING,
  );
  return { level, allowed, wanted: level === 'easy' ? [] : allowed.filter((each) => each.level === level) };
}

export function goalOfTechnique(technique: Technique): Goal {
  const allowed = TECHNIQUES.slice(0, TECHNIQUES.indexOf(technique) + 1);
  return { level: technique.level, allowed, wanted: [technique] };
}

/** How far a goal's techniques take a puzzle. */
export interface Trial {
  readonly outcome: 'too easy' | 'right' | 'too hard';
  /** The steps past singles, and where they led. */
  readonly steps: readonly Deduction[];
  readonly position: Position;
}

/** A puzzle that was made towards a goal, and how it came out. */
export interface Attempt {
  readonly puzzle: Grid;
  readonly solution: readonly number[];
  readonly trial: Trial;
}

export function tryPuzzle(puzzle: Grid, { allowed, wanted }: Goal): Trial {
  const position = new Position(puzzle);
  const steps: Deduction[] = [];
  let chains = 0;
  for (const step of deductionsPastSingles(position, allowed)) {
    if (step.technique.level === 'expert' && (++chains > MOST_CHAINS || step.rating > HIGHEST_RATING)) break;
    steps.push(step);
  }
  const isHardEnough = wanted.length === 0 || steps.some(({ technique }) => wanted.includes(technique));
  return { outcome: position.emptyCount > 0 ? 'too hard' : isHardEnough ? 'right' : 'too easy', steps, position };
}

export function emptyCell({ cells }: Position, random: Random): number {
  const empty = range(cells.length).filter((cell) => cells[cell] === 0);
  return pick(empty, random);
}

/** Adds a given wherever a goal's techniques stop. */
export function withGivens(puzzle: Grid, solution: Grid, goal: Goal, random: Random): Grid {
  const cells = [...puzzle.cells];
  const position = new Position(puzzle);
  for (;;) {
    Array.from(deductionsPastSingles(position, goal.allowed));
    if (position.emptyCount === 0) return { ...puzzle, cells };
    const cell = emptyCell(position, random);
    cells[cell] = solution.cells[cell];
    position.place(cell, cells[cell]);
  }
}
