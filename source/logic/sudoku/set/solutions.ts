// What a setter wants to know of a draft's solutions. Every search is short, and one that gives up says so.

import { range, sum } from '../../numbers.js';
import type { ClueSum, Grid } from '../grid/index.js';
import { allDigits, areaSumsOf, digitBit, digitsOf, houseTotal, isSingleBit, tilesOf } from '../grid/index.js';
import type { Clue, Rules } from '../rules/kind.js';
import { openDigits, searchGeneral } from '../solve/general-solver.js';
import { solveGrid } from '../solve/solve.js';
import { areaName, type Candidate, Position } from '../techniques/index.js';

/** The count stops here. */
export const MOST_SOLUTIONS = 200;
const GUESSES = { count: 6000, candidate: 1500, part: 1500 };

/** Some of a puzzle's givens, and some of its clues by their place in its rules. */
export interface Blame {
  readonly givens: readonly number[];
  readonly clues: readonly number[];
}

export interface Count {
  readonly count: number;
  /** There are no more than that. */
  readonly isExact: boolean;
}

/** The solutions, up to the most that are counted. `effort` multiplies the guesses. */
export function countSolutions(grid: Grid, effort = 1): Count & { readonly solutions: readonly number[][] } {
  const { all = [], gaveUp } = searchGeneral(grid, { solutions: MOST_SOLUTIONS + 1, guesses: GUESSES.count * effort });
  return {
    count: Math.min(all.length, MOST_SOLUTIONS),
    isExact: !gaveUp && all.length <= MOST_SOLUTIONS,
    solutions: all,
  };
}

/** For each cell, the digits that it has in some solution, and those that no search could settle. It pauses after each search. */
export function* trueCandidates(
  grid: Grid,
  known: readonly number[][],
): Generator<undefined, { digits: number[]; unsure: number[] }> {
  const [digits, unsure] = [grid.cells.map(() => 0), grid.cells.map(() => 0)];
  const note = (solution: readonly number[]): void => {
    for (const [cell, digit] of solution.entries()) digits[cell] |= digitBit(digit);
  };
  known.forEach(note);
  const open = [...new Position(grid).candidates];
  for (const cell of open.keys()) {
    for (const digit of digitsOf(open[cell])) {
      if (digits[cell] & digitBit(digit)) continue;
      // Digits that no solution has shown yet are tried first, so that each search settles many.
      const limits = { solutions: 1, guesses: GUESSES.candidate, prefer: (at: number) => ~digits[at] };
      const { solution, gaveUp } = searchGeneral({ ...grid, candidates: open.with(cell, digitBit(digit)) }, limits);
      if (solution) note(solution);
      else if (gaveUp) unsure[cell] |= digitBit(digit);
      else open[cell] &= ~digitBit(digit);
      yield;
    }
  }
  return { digits, unsure: unsure.map((mask, cell) => mask & ~digits[cell]) };
}

function withOnly(grid: Grid, { givens, clues }: Blame): Grid {
  const cells = grid.cells.map((digit, cell) => (givens.includes(cell) ? digit : 0));
  const rules =
    clues.length === grid.rules.clues.length
      ? grid.rules
      : { ...grid.rules, clues: clues.map((index) => grid.rules.clues[index]) };
  return {
    size: grid.size,
    rules,
    cells,
    candidates: grid.candidates?.map((mask, cell) => (grid.cells[cell] ? allDigits(grid.size) : mask)),
  };
}

/** A puzzle's givens and clues, each as what is left of some of them without it. */
function partsOf({ cells, rules }: Grid): { all: Blame; removals: ((blame: Blame) => Blame)[] } {
  const all = { givens: range(cells.length).filter((cell) => cells[cell]), clues: range(rules.clues.length) };
  const removals = (['givens', 'clues'] as const).flatMap((list) =>
    all[list].map((item) => (blame: Blame) => ({ ...blame, [list]: blame[list].filter((each) => each !== item) })),
  );
  return { all, removals };
}

/** A few givens and clues of a puzzle with no solution that cannot all hold. Each goes if the rest are still seen to fail. */
export function* conflictIn(grid: Grid): Generator<undefined, Blame> {
  const { all, removals } = partsOf(grid);
  let blame = all;
  for (const remove of removals) {
    const { count, gaveUp } = searchGeneral(withOnly(grid, remove(blame)), { solutions: 1, guesses: GUESSES.part });
    if (count === 0 && !gaveUp) blame = remove(blame);
    yield;
  }
  return blame;
}

/** The givens and clues of which any one could go. Undefined unless the puzzle has one solution. */
export function spareParts(grid: Grid): Blame | undefined {
  if (solveGrid(grid).status !== 'unique') return undefined;
  const { all, removals } = partsOf(grid);
  const isSpare = removals.map(
    (remove) => solveGrid(withOnly(grid, remove(all)), 20 * GUESSES.part).status === 'unique',
  );
  return {
    givens: all.givens.filter((_cell, at) => isSpare[at]),
    clues: all.clues.filter((at) => isSpare[all.givens.length + at]),
  };
}

/** Where clues' sums cover some houses just once and do not add up: the whole grid's total, and the smallest such area's. */
export function wrongTotals(rules: Rules): { sentence: string; clues: number[] } | undefined {
  const wrong = areaSumsOf(rules).filter(({ leftOver }) => leftOver.cells.length === 0 && leftOver.total !== 0);
  if (wrong.length === 0) return undefined;
  const [{ area, sums }] = wrong;
  const totals = (some: readonly ClueSum[], houses: number): string =>
    `${sum(some.map(({ total }) => total))}, not ${houses * houseTotal(rules.size)}`;
  const { tiles } = tilesOf(rules);
  const isWhole = tiles.flatMap(({ cells }) => cells).length === rules.size ** 2;
  const sentences = [
    isWhole &&
      sum(tiles.map(({ total }) => total)) !== rules.size * houseTotal(rules.size) &&
      `The sums add up to ${totals(tiles, rules.size)}.`,
    !(isWhole && area.length === rules.size) && `In ${areaName(area)} they make ${totals(sums, area.length)}.`,
  ];
  return {
    sentence: sentences.filter(Boolean).join(' '),
    clues: sums.map(({ unit }) => rules.clues.indexOf(unit.clue as Clue)),
  };
}

/** The given that settles most. Where all solutions are known that is exact, and otherwise it is the one that rules out most. */
export function bestGiven(
  grid: Grid,
  { solutions, isExact }: ReturnType<typeof countSolutions>,
  digits: readonly number[],
): Candidate | undefined {
  const leftOpen = ({ cell, digit }: Candidate): number => {
    const [first, ...others] = solutions.filter((solution) => solution[cell] === digit);
    if (isExact)
      return (
        first.filter((own, at) => others.some((other) => other[at] !== own)).length * MOST_SOLUTIONS + others.length
      );
    return openDigits({ ...grid, cells: grid.cells.with(cell, digit), candidates: digits });
  };
  const choices = digits.flatMap((mask, cell) =>
    isSingleBit(mask) ? [] : digitsOf(mask).map((digit) => ({ cell, digit })),
  );
  const scores = choices.map(leftOpen);
  return choices[scores.indexOf(Math.min(...scores))];
}
