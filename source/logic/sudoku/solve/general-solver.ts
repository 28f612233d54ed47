import { rememberedFor, sum } from '../../common.js';
import { bitCount, type Grid, lowestBit } from '../grid/index.js';
import type { Rules } from '../rules/kind.js';
import { Narrowing, type Propagator } from './narrowing.js';
import { impliedPropagatorsOf, propagatorsOf } from './propagators.js';
import type { SearchLimits, SearchResult } from './search.js';

/** A hard killer needs a long search whatever is guessed first, so starting it again early would only lose work. */
const FIRST_RUN_GUESSES = { plain: 100, withSums: 20_000 };
const GUESSES_BEFORE_IMPLIED_SUMS = 400;
const RUN_GROWTH = 1.5;
const FAILED_GUESS = 3;

/** The solver for any rules. It guesses where the puzzle has broken most often, which keeps the search small. */
class GeneralSolver {
  readonly narrowing: Narrowing;
  private readonly cellCount: number;
  private readonly savedMasks: Uint16Array[] = [];
  private guessesLeft = 0;
  private wanted = 0;
  private solutions: number[][] = [];
  private prefer: SearchLimits['prefer'];

  constructor(rules: Rules, propagators: readonly Propagator[]) {
    this.narrowing = new Narrowing(rules, propagators);
    this.cellCount = rules.size ** 2;
  }

  run(grid: Grid, limits: SearchLimits): SearchResult {
    const { masks } = this.narrowing;
    this.solutions = [];
    this.wanted = limits.solutions;
    this.prefer = limits.prefer;
    let isDone = !this.narrowing.start(grid);
    const start = masks.slice();
    // An unlucky early guess can cost millions of later ones, so start again, wiser, with a growing allowance.
    let budget = limits.guesses;
    const first = FIRST_RUN_GUESSES[this.narrowing.propagators.length > 0 ? 'withSums' : 'plain'];
    for (let allowance = first; !isDone; allowance = Math.floor(allowance * RUN_GROWTH)) {
      this.guessesLeft = Math.min(allowance, budget);
      budget -= this.guessesLeft;
      masks.set(start);
      this.search(0);
      isDone = this.guessesLeft >= 0;
      if (budget === 0) break;
    }
    return {
      count: this.solutions.length,
      solution: this.solutions.at(limits.gives === 'last' ? -1 : 0),
      all: this.solutions,
      gaveUp: !isDone,
    };
  }

  /** The open choice with the most failures for its options, or -1 when all are settled. */
  private hardestChoice(): number {
    const { masks, failures } = this.narrowing;
    let best = -1;
    let bestScore = 0;
    for (let choice = 0; choice < masks.length; choice++) {
      const left = masks[choice];
      if ((left & (left - 1)) === 0 || failures[choice] <= bestScore * 4) continue;
      const score = failures[choice] / bitCount(left) ** 2;
      if (score > bestScore) {
        bestScore = score;
        best = choice;
      }
    }
    return best;
  }

  private keepSolution(): void {
    const cells: number[] = [];
    for (let cell = 0; cell < this.cellCount; cell++) cells.push(lowestBit(this.narrowing.masks[cell]) + 1);
    // A later run can meet a solution that an earlier one found.
    const isKnown = this.solutions.some((known) => known.every((digit, cell) => digit === cells[cell]));
    if (!isKnown) this.solutions.push(cells);
  }

  private search(depth: number): void {
    const { masks } = this.narrowing;
    const choice = this.hardestChoice();
    if (choice < 0) {
      this.keepSolution();
      return;
    }
    if (--this.guessesLeft < 0) return;

    this.savedMasks[depth] ??= new Uint16Array(masks.length);
    const saved = this.savedMasks[depth];
    saved.set(masks);
    const preferred = this.prefer && choice < this.cellCount ? this.prefer(choice) : 0;
    for (let rest = saved[choice]; rest !== 0; ) {
      const bit = 1 << lowestBit(rest & preferred || rest);
      rest ^= bit;
      if (this.narrowing.decide(choice, bit)) this.search(depth + 1);
      else this.narrowing.failures[choice] += FAILED_GUESS;
      if (this.solutions.length === this.wanted || this.guessesLeft < 0) return;
      masks.set(saved);
    }
  }
}

const solverOf = rememberedFor((rules: Rules) => new GeneralSolver(rules, propagatorsOf(rules)));
const thoroughSolverOf = rememberedFor(
  (rules: Rules) => new GeneralSolver(rules, [...propagatorsOf(rules), ...impliedPropagatorsOf(rules)]),
);

export function searchGeneral(grid: Grid, limits: SearchLimits): SearchResult {
  const solver = solverOf(grid.rules);
  if (solver.narrowing.propagators.length === 0) return solver.run(grid, limits);
  const quick = solver.run(grid, { ...limits, guesses: Math.min(limits.guesses, GUESSES_BEFORE_IMPLIED_SUMS) });
  return quick.gaveUp && limits.guesses > GUESSES_BEFORE_IMPLIED_SUMS
    ? thoroughSolverOf(grid.rules).run(grid, limits)
    : quick;
}

/** How many candidates are left once all that needs no guess has been followed. */
export function openDigits(grid: Grid): number {
  const { narrowing } = solverOf(grid.rules);
  return narrowing.start(grid) ? sum(grid.cells.map((_digit, cell) => bitCount(narrowing.masks[cell]))) : 0;
}
