import { type Random, range, shuffle } from '../../common.js';
import { bitCount, classicRules, type Grid, geometryOf, isClassic, type Size } from '../grid/index.js';
import type { Rules } from '../rules/kind.js';
import { search } from '../solve/solve.js';
import { Position, type RatedLevel } from '../techniques/index.js';
import { type Attempt, type Goal, tryPuzzle } from './goal.js';
import { randomSolution, type Solution } from './solutions.js';

/** An easy puzzle stops well short of the fewest givens possible, to be welcoming. A variant must still need its rule. */
const EASY_SHARE_OF_GIVENS = { classic: 0.44, variant: 0.33 };
/** A given stays if uniqueness without it takes more guesses to prove: the puzzle would be too hard anyway. */
const GUESSES_WHILE_DIGGING: Record<RatedLevel, number> = { easy: 0, medium: 2, hard: 4, expert: 3, extreme: 100 };
const PAIRS_GIVEN_BACK = 8;
const ATTEMPTS_A_SOLUTION = 5;

/** For a 6×6: the tries at one solution, and the fewest pairs of givens that are worth one. */
const SMALL_GRID = { tries: 400, leastPairs: 5 };

/** A puzzle in the making. Its cells come and go in opposite pairs, which keeps it symmetric. */
export interface Digging extends Grid {
  readonly cells: number[];
  readonly solution: readonly number[];
  /** One cell of each empty pair, in the order of their emptying. */
  readonly emptied: readonly number[];
}

export function setPair({ cells, solution }: Omit<Digging, 'emptied'>, cell: number, isGiven: boolean): void {
  const opposite = cells.length - 1 - cell;
  cells[cell] = isGiven ? solution[cell] : 0;
  cells[opposite] = isGiven ? solution[opposite] : 0;
}

/** Whether a cell's peers have every digit but its own. Emptying such a cell needs no search. */
function isForced({ size, rules, cells }: Grid, cell: number): boolean {
  let seen = 1;
  const peers = geometryOf(rules).peers[cell];
  for (let at = 0; at < peers.length; at++) seen |= 1 << cells[peers[at]];
  return bitCount(seen) === size;
}

export function isProvedUnique(grid: Grid, guesses: number): boolean {
  const { count, gaveUp } = search(grid, { solutions: 2, guesses, gives: 'none' });
  return count === 1 && !gaveUp;
}

/** Givens that share few lines within a box make for harder puzzles, so a diagonal of each box is emptied last. */
function diagonalsLast(rules: Rules, cells: number[], random: Random): number[] {
  const shifts = range(rules.size).map(() => random(3));
  const { unitsOf } = geometryOf(rules);
  const order: number[] = [];
  for (const cell of shuffle(cells, random)) {
    const { 0: box, 1: row, 2: column } = unitsOf[cell];
    if ((row.number - column.number + shifts[box.index]) % 3 === 0) order.push(cell);
    else order.unshift(cell);
  }
  return order;
}

/** Empties pairs, for as long as the solution stays unique. It starts from a full grid, or from near an earlier draft. */
function dig({ size, rules, cells: solution }: Solution, level: RatedLevel, random: Random, near?: Digging): Digging {
  const emptied = shuffle([...(near?.emptied ?? [])], random).slice(PAIRS_GIVEN_BACK);
  const draft = { size, rules, cells: [...solution], solution, emptied };
  for (const cell of emptied) setPair(draft, cell, false);
  const share = EASY_SHARE_OF_GIVENS[isClassic(rules) ? 'classic' : 'variant'];
  const mostPairs = level === 'easy' ? (size * size * (1 - share)) / 2 : size * size;
  const given = range(Math.ceil((size * size) / 2)).filter((cell) => draft.cells[cell] !== 0);
  const order = level === 'expert' ? diagonalsLast(rules, given, random) : shuffle(given, random);
  // The first pairs of a full grid seldom matter, so one search tries them all.
  const first = order.slice(0, near ? 0 : (size * size) / 5);
  for (const cell of first) setPair(draft, cell, false);
  if (!near && isProvedUnique(draft, 0)) emptied.push(...order.splice(0, first.length));
  else for (const cell of first) setPair(draft, cell, true);
  for (const cell of order) {
    setPair(draft, cell, false);
    const isPlain = isForced(draft, cell) && isForced(draft, size * size - 1 - cell);
    if (isPlain || isProvedUnique(draft, GUESSES_WHILE_DIGGING[level])) emptied.push(cell);
    else setPair(draft, cell, true);
    if (emptied.length >= mostPairs) break;
  }
  return draft;
}

/** The pairs in which another solution differs from a draft's own, as a mask. 0 where there is no other. */
function pairsInDoubt(draft: Digging): number {
  const differences = (gives: 'first' | 'last'): number => {
    const { solution: other = [] } = search(draft, { solutions: gives === 'first' ? 1 : 2, guesses: Infinity, gives });
    const differing = range(other.length).filter((cell) => other[cell] !== draft.solution[cell]);
    return differing.reduce((mask, cell) => mask | (1 << Math.min(cell, other.length - 1 - cell)), 0);
  };
  return differences('last') || differences('first');
}

/**
 * Singles solve nearly every classic 6×6, so it takes thousands of drafts. Each second solution shows some pairs of
 * which one must be given. Once those are known, a draft needs no search for each pair that it empties.
 */
function* smallDrafts({ size, rules, cells: solution }: Solution, random: Random): Iterable<Digging> {
  const pairs = range((size * size) / 2);
  const needed: number[] = [];
  const tried = new Set<number>();
  for (let tries = 0; tries < SMALL_GRID.tries; tries++) {
    let given = 2 ** pairs.length - 1;
    const emptied: number[] = [];
    for (const pair of shuffle(pairs, random)) {
      const rest = given & ~(1 << pair);
      if (bitCount(rest) < SMALL_GRID.leastPairs || needed.some((mask) => (mask & rest) === 0)) continue;
      given = rest;
      emptied.push(pair);
    }
    if (tried.has(given)) continue;
    tried.add(given);
    const draft = { size, rules, cells: [...solution], solution, emptied };
    for (const pair of emptied) setPair(draft, pair, false);
    if (new Position(draft).fillSingles()) continue;
    const doubt = pairsInDoubt(draft);
    if (doubt === 0) yield draft;
    else needed.push(doubt);
  }
}

/** A few drafts of one solution. For a hard puzzle, it skips those that are surely too easy, and stays near those that are not. */
export function* draftsOf(solution: Solution, level: RatedLevel, random: Random): Iterable<Digging> {
  if (solution.size === 6 && level !== 'easy' && isClassic(solution.rules)) return yield* smallDrafts(solution, random);
  const isHard = level !== 'easy' && level !== 'medium';
  let near: Digging | undefined;
  for (let attempt = 0; attempt < (isHard ? ATTEMPTS_A_SOLUTION : 1); attempt++) {
    const draft = dig(solution, level, random, near);
    // The solver knows singles and some locked candidates, and is far quicker than the techniques.
    const isTooEasy = isHard && isProvedUnique(draft, 0);
    if (!isTooEasy || !near) near = draft;
    if (!isTooEasy) yield draft;
  }
}

/** Endless drafts of classic puzzles. */
export function* drafts(size: Size, level: RatedLevel, random: Random): Iterable<Digging> {
  for (;;) {
    const solution = randomSolution(classicRules(size), random);
    if (solution) yield* draftsOf(solution, level, random);
  }
}

/** Tries a draft, and gives back pairs until it is not too hard. A pair that would leave it too easy stays out. */
export function ease(draft: Digging, goal: Goal): Attempt {
  let trial = tryPuzzle(draft, goal);
  // Hard drafts of a classic 9×9 are so quick to make that a new one is the better bet.
  const isWorthEasing = draft.size !== 9 || goal.level === 'medium' || !isClassic(draft.rules);
  for (const cell of isWorthEasing ? draft.emptied.toReversed() : []) {
    if (trial.outcome !== 'too hard') break;
    setPair(draft, cell, true);
    const eased = tryPuzzle(draft, goal);
    if (eased.outcome === 'too easy') setPair(draft, cell, false);
    else trial = eased;
  }
  const { size, rules, cells, solution } = draft;
  return { puzzle: { size, rules, cells }, solution, trial };
}
