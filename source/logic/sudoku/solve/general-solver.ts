import { range, rememberedFor, sum } from '../../common.js';
import { allDigits, bitCount, clueSumsOf, digitsOf, type Grid, lowestBit, maskOf } from '../grid/index.js';
import type { Rules } from '../rules/kind.js';
import { BROKEN, Narrowing, type Propagator } from './narrowing.js';
import { impliedPropagatorsOf, propagatorsOf } from './propagators.js';
import type { SearchLimits, SearchResult } from './search.js';

const GUESSES_BEFORE_IMPLIED_SUMS = 400;
const FIRST_RUN_GUESSES = 100;
const RUN_GROWTH = 1.5;
/** A run that has ruled out this share of all grids is likely to end, and is not started again. */
const HOPEFUL_SHARE = 0.02;

/** How a search picks its guesses. These were found by trial, on hard puzzles of each sort. */
interface Style {
  /** Failures count half after this many guesses. */
  readonly memory: number;
  /** What a choice with no option left counts for, beside a failed guess or a broken clue, which count 3. */
  readonly emptied: number;
  /** A choice's failures are divided by this power of its options. */
  readonly power: number;
  /** How much better it is to guess a digit's place than a cell's digit. */
  readonly places: number;
  /** Whether locked candidates repay their time. */
  readonly followsLocks: boolean;
}

const STYLES = {
  plain: { memory: Infinity, emptied: 1, power: 2, places: 1, followsLocks: true },
  sums: { memory: 200, emptied: 1, power: 3, places: 0.7, followsLocks: true },
  others: { memory: 40, emptied: 3, power: 3, places: 3, followsLocks: false },
} satisfies Record<string, Style>;

function* ordersOf(items: readonly number[]): Generator<number[]> {
  if (items.length === 0) yield [];
  for (const first of items)
    for (const rest of ordersOf(items.filter((item) => item !== first))) yield [first, ...rest];
}

/** The solver for any rules. It guesses where the puzzle has broken most of late, which keeps the search small. */
class GeneralSolver {
  readonly narrowing: Narrowing;
  private readonly cellCount: number;
  private readonly style: Style;
  /** By the number of options. */
  private readonly weights: Float64Array;
  private readonly savedMasks: Uint16Array[] = [];
  private limits: SearchLimits = { solutions: 0, guesses: 0 };
  private solutions: number[][] = [];
  /** A search tries only one of these digits, and renames them in what it finds. */
  private unnamed = 0;
  private guesses = 0;
  private restartAt = 0;
  private shareDone = 0;
  private isCutShort = false;

  constructor(rules: Rules, propagators: readonly Propagator[]) {
    this.style = STYLES[propagators.length === 0 ? 'plain' : clueSumsOf(rules).length > 0 ? 'sums' : 'others'];
    this.narrowing = new Narrowing(rules, propagators, this.style);
    this.cellCount = rules.size ** 2;
    this.weights = Float64Array.from(range(rules.size + 1), (count) => count ** -this.style.power);
  }

  run(grid: Grid, limits: SearchLimits): SearchResult {
    const { masks } = this.narrowing;
    this.unnamed = unnamedDigits(grid);
    [this.limits, this.solutions, this.guesses, this.isCutShort] = [limits, [], 0, false];
    const start = this.narrowing.start(grid) && masks.slice();
    // An unlucky early guess can cost millions of later ones, so start again, wiser, with a growing allowance.
    for (let allowance = FIRST_RUN_GUESSES; start; allowance *= RUN_GROWTH) {
      [this.restartAt, this.shareDone, this.isCutShort] = [this.guesses + allowance, 0, false];
      masks.set(start);
      this.search(0, 1, this.unnamed);
      if (!this.isCutShort || this.guesses > limits.guesses) break;
    }
    const all = this.solutions;
    return { count: all.length, solution: all.at(limits.gives === 'last' ? -1 : 0), all, gaveUp: this.isCutShort };
  }

  /** The open choice with the most failures for its options, or -1 when all are settled. */
  private hardestChoice(end: number): number {
    const { masks, failures } = this.narrowing;
    let best = -1;
    let bestScore = 0;
    for (let choice = 0; choice < end; choice++) {
      if (choice === this.cellCount) bestScore /= this.style.places;
      const left = masks[choice];
      if ((left & (left - 1)) === 0) continue;
      const score = failures[choice] * this.weights[bitCount(left)];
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
    if (this.solutions.some((known) => known.every((digit, cell) => digit === cells[cell]))) return;
    const unnamed = digitsOf(this.unnamed);
    for (const order of ordersOf(unnamed)) {
      const renamed = unnamed.length < 2 ? cells : cells.map((digit) => order[unnamed.indexOf(digit)] ?? digit);
      if (this.solutions.push(renamed) === this.limits.solutions) return;
    }
  }

  private search(depth: number, share: number, unnamed: number): void {
    const { masks, failures } = this.narrowing;
    // Each place of an unnamed digit would be the same search under other names.
    const choice = this.hardestChoice(bitCount(unnamed) > 1 ? this.cellCount : masks.length);
    if (choice < 0) {
      this.keepSolution();
      return;
    }
    this.isCutShort =
      ++this.guesses > this.limits.guesses || (this.guesses > this.restartAt && this.shareDone < HOPEFUL_SHARE);
    if (this.isCutShort) return;
    if (this.guesses % this.style.memory === 0)
      for (let at = 0; at < failures.length; at++) failures[at] = (failures[at] + 1) >> 1;

    this.savedMasks[depth] ??= new Uint16Array(masks.length);
    const saved = this.savedMasks[depth];
    saved.set(masks);
    const isCell = choice < this.cellCount;
    const preferred = isCell ? (this.limits.prefer?.(choice) ?? 0) : 0;
    const alike = isCell ? unnamed & saved[choice] : 0;
    const options = (saved[choice] & ~alike) | (alike && 1 << lowestBit(alike & preferred || alike));
    const each = share / bitCount(options);
    for (let rest = options; rest !== 0; ) {
      const bit = 1 << lowestBit(rest & preferred || rest);
      rest ^= bit;
      if (this.narrowing.decide(choice, bit)) this.search(depth + 1, each, isCell ? unnamed & ~bit : 0);
      else {
        failures[choice] += BROKEN;
        this.shareDone += each;
      }
      if (this.solutions.length === this.limits.solutions || this.isCutShort) return;
      masks.set(saved);
    }
  }
}

const solverOf = rememberedFor((rules: Rules) => new GeneralSolver(rules, propagatorsOf(rules)));
const thoroughSolverOf = rememberedFor(
  (rules: Rules) => new GeneralSolver(rules, [...propagatorsOf(rules), ...impliedPropagatorsOf(rules)]),
);

/** The digits that no given has and no rule tells apart, so that any solution is one with them swapped too. */
export function unnamedDigits({ size, rules, cells, candidates }: Grid): number {
  return candidates || solverOf(rules).narrowing.propagators.length > 0 ? 0 : allDigits(size) & ~maskOf(cells);
}

export function searchGeneral(grid: Grid, limits: SearchLimits): SearchResult {
  const solver = solverOf(grid.rules);
  if (solver.narrowing.propagators.length === 0) return solver.run(grid, limits);
  const quick = solver.run(grid, { ...limits, guesses: Math.min(limits.guesses, GUESSES_BEFORE_IMPLIED_SUMS) });
  if (!quick.gaveUp || limits.guesses <= GUESSES_BEFORE_IMPLIED_SUMS) return quick;
  return thoroughSolverOf(grid.rules).run(grid, limits);
}

/** How many candidates are left once all that needs no guess has been followed. */
export function candidateCount(grid: Grid): number {
  const { narrowing } = solverOf(grid.rules);
  return narrowing.start(grid) ? sum(grid.cells.map((_digit, cell) => bitCount(narrowing.masks[cell]))) : 0;
}
