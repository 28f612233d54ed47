import { InputError, type Random } from '../../common.js';
import { type Grid, makeRules, requireVariantSize, type Size } from '../grid/index.js';
import { antiKnight } from '../rules/chess.js';
import { cluesOf, JIGSAW, KILLER, kindName, kindsOf, withoutVariant } from '../rules/variants.js';
import { solveGrid } from '../solve/solve.js';
import { gradeBySteps, type Level } from '../techniques/index.js';
import { draftsOf, ease } from './drafts.js';
import { drawnPuzzle, isPlaceable, type Variants } from './drawn.js';
import { type Attempt, type Goal, goalOfLevel } from './goal.js';
import { killers } from './killer.js';
import { randomSolution, type Solution, withJigsawRegions } from './solutions.js';

export interface Generated {
  readonly puzzle: Grid;
  readonly solution: readonly number[];
  readonly rating: number;
  readonly level: Level;
}

const NO_GRID = 'no grid with boxes was found that keeps those rules';

/** Cages that cover the grid would leave two further rules nothing to do, so in such a mix they are placed like any clue. */
function isPlaced(variants: Variants): boolean {
  const drawn = variants.filter((variant) => kindsOf(variant).some(isPlaceable));
  return drawn.some((variant) => variant !== KILLER) || (drawn.length > 0 && variants.length > 2);
}

/** Attempts at a variant, after which it is refused. A mix gets about two seconds. */
function mostAttempts(size: Size, variants: Variants, level: Level): number {
  if (variants.length === 0) return Number.POSITIVE_INFINITY;
  if (isPlaced(variants))
    return { 4: 600, 6: 200 }[size as number] ?? (variants.length > 3 ? 12 : variants.length > 1 ? 24 : 200);
  if (size === 6 && variants.length === 1) {
    // An expert one can take thousands. An anti-knight is so tight that none in 30,000 solutions gave a hard one.
    return variants[0] === antiKnight.id && (level === 'hard' || level === 'expert') ? 0 : 20_000;
  }
  return (size === 9 ? 500 : 6000) / (variants.includes(KILLER) && size < 9 ? 4 : 1);
}

/** A jigsaw's regions can be no use to a puzzle that boxes would solve just as well. */
function needsEveryRule(puzzle: Grid, variants: Variants): boolean {
  return variants.every((variant) => {
    const { status } = solveGrid({ ...puzzle, rules: withoutVariant(puzzle.rules, variant) });
    return status === 'multiple' || status === 'none';
  });
}

/** Endless attempts. A solution that gave no draft counts as a failed one. */
function* attempts(size: Size, variants: Variants, goal: Goal, random: Random): Iterable<Attempt | undefined> {
  const rules = makeRules({ size, clues: variants.flatMap((variant) => cluesOf(variant, size)) });
  for (let last: Solution | undefined; ; ) {
    last = randomSolution(rules, random) ?? last;
    if (!last) throw new InputError(`no ${kindName(size, variants)} can be made, as ${NO_GRID}`);
    const solution = variants.includes(JIGSAW) ? withJigsawRegions(last, random) : last;
    if (!solution) yield undefined;
    else if (isPlaced(variants)) yield drawnPuzzle(solution, variants, goal, random);
    else if (variants.includes(KILLER)) yield* killers(solution, goal, random);
    else for (const draft of draftsOf(solution, goal.level, random)) yield ease(draft, goal);
    yield undefined;
  }
}

/** A fresh puzzle that has one solution, meets a goal, and needs each of its variants' rules. */
export function generateFor(size: Size, variants: Variants, goal: Goal, random: Random): Generated {
  if (variants.length > 0) requireVariantSize(size);
  let left = mostAttempts(size, variants, goal.level);
  for (const attempt of attempts(size, variants, goal, random)) {
    if (attempt?.trial.outcome === 'right' && needsEveryRule(attempt.puzzle, variants)) {
      const { puzzle, solution, trial } = attempt;
      return { puzzle, solution, rating: gradeBySteps(puzzle, trial.steps).rating, level: goal.level };
    }
    if (--left < 0) break;
  }
  throw new InputError(`no ${goal.level} ${kindName(size, variants)} could be made; try another level, or fewer rules`);
}

/** A fresh puzzle at exactly a level that the size offers. Its givens have rotational symmetry, but for a killer's. */
export function generatePuzzle(size: Size, level: Level, random: Random, variants: Variants = []): Generated {
  return generateFor(size, variants, goalOfLevel(level), random);
}
