// What a setter wants to know of a draft's solutions. Every search is short, and one that gives up says so.

import { sum } from '../../numbers.js';
import type { ClueSum, Grid } from '../grid/index.js';
import { allDigits, areaSumsOf, digitBit, digitsOf, houseTotal, isSingleBit, tilesOf } from '../grid/index.js';
import type { Clue, Rules } from '../rules/kind.js';
import { candidateCount, searchGeneral, unnamedDigits } from '../solve/general-solver.js';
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

type Counted = Count & { readonly solutions: readonly number[][] };

/** The solutions, up to the most that are counted. `effort` multiplies the guesses. */
export function countSolutions(grid: Grid, effort = 1): Counted {
  const { all = [], gaveUp } = searchGeneral(grid, { solutions: MOST_SOLUTIONS + 1, guesses: GUESSES.count * effort });
  const isExact = !gaveUp && all.length <= MOST_SOLUTIONS;
  return { count: Math.min(all.length, MOST_SOLUTIONS), isExact, solutions: all };
}

/** For each cell, the digits that it has in some solution, and those that no search could settle. */
export type TrueCandidates = { readonly digits: readonly number[]; readonly unsure: readonly number[] };

/** It pauses after each search. */
export function* trueCandidates(grid: Grid, known: readonly number[][]): Generator<undefined, TrueCandidates> {
  const [digits, unsure] = [grid.cells.map(() => 0), grid.cells.map(() => 0)];
  const unnamed = unnamedDigits(grid);
  const note = (solution: readonly number[]): void => {
    for (const [cell, digit] of solution.entries())
      digits[cell] |= digitBit(digit) & unnamed ? unnamed : digitBit(digit);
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

/** A given by its cell, or a clue by its place. */
type Piece = readonly [list: keyof Blame, item: number];

function piecesOf({ cells, rules }: Grid): Piece[] {
  const givens = cells.flatMap((digit, cell): Piece[] => (digit ? [['givens', cell]] : []));
  return [...givens, ...rules.clues.map((_clue, at): Piece => ['clues', at])];
}

function blameOf(pieces: readonly Piece[]): Blame {
  const itemsIn = (wanted: keyof Blame): number[] => pieces.flatMap(([list, item]) => (list === wanted ? item : []));
  return { givens: itemsIn('givens'), clues: itemsIn('clues') };
}

/** The puzzle of all of some pieces but one. */
function without({ size, rules, cells, candidates }: Grid, pieces: readonly Piece[], gone: Piece): Grid {
  const { givens, clues } = blameOf(pieces.filter((piece) => piece !== gone));
  return {
    size,
    rules: clues.length === rules.clues.length ? rules : { ...rules, clues: clues.map((at) => rules.clues[at]) },
    cells: cells.map((digit, cell) => (givens.includes(cell) ? digit : 0)),
    candidates: candidates?.map((mask, cell) => (cells[cell] ? allDigits(size) : mask)),
  };
}

/** A few givens and clues of a puzzle with no solution that cannot all hold. Each goes if the rest are still seen to fail. */
export function* conflictIn(grid: Grid): Generator<undefined, Blame> {
  let kept = piecesOf(grid);
  for (const piece of kept) {
    const { count, gaveUp } = searchGeneral(without(grid, kept, piece), { solutions: 1, guesses: GUESSES.part });
    if (count === 0 && !gaveUp) kept = kept.filter((each) => each !== piece);
    yield;
  }
  return blameOf(kept);
}

/** The givens and clues of which any one could go. Undefined unless the puzzle has one solution. */
export function spareParts(grid: Grid): Blame | undefined {
  const all = piecesOf(grid);
  const isSpare = (piece: Piece): boolean =>
    solveGrid(without(grid, all, piece), 20 * GUESSES.part).status === 'unique';
  return solveGrid(grid).status === 'unique' ? blameOf(all.filter(isSpare)) : undefined;
}

/** Where clues' sums cover some houses just once and do not add up: the whole grid's total, and the smallest such area's. */
export function wrongTotals(rules: Rules): { sentence: string; clues: number[] } | undefined {
  const wrong = areaSumsOf(rules).filter(({ leftOver }) => leftOver.cells.length === 0 && leftOver.total !== 0);
  if (wrong.length === 0) return undefined;
  const [{ area, sums }] = wrong;
  const totalOf = (some: readonly ClueSum[]): number => sum(some.map(({ total }) => total));
  const [{ tiles }, house] = [tilesOf(rules), houseTotal(rules.size)];
  const isWrong =
    tiles.flatMap(({ cells }) => cells).length === rules.size ** 2 && totalOf(tiles) !== rules.size * house;
  const inAll = isWrong ? `The sums add up to ${totalOf(tiles)}, not ${rules.size * house}. ` : '';
  const inArea = `In ${areaName(area)} they make ${totalOf(sums)}, not ${area.length * house}.`;
  const sentence = isWrong && area.length === rules.size ? inAll.trim() : inAll + inArea;
  return { sentence, clues: sums.map(({ unit }) => rules.clues.indexOf(unit.clue as Clue)) };
}

/** The given that settles most. Where all solutions are known that is exact, and otherwise it is the one that rules out most. */
export function bestGiven(grid: Grid, found: Counted, digits: readonly number[]): Candidate | undefined {
  const leftOpen = ({ cell, digit }: Candidate): number => {
    if (!found.isExact) return candidateCount({ ...grid, cells: grid.cells.with(cell, digit), candidates: digits });
    const [first, ...others] = found.solutions.filter((solution) => solution[cell] === digit);
    return first.filter((own, at) => others.some((other) => other[at] !== own)).length * MOST_SOLUTIONS + others.length;
  };
  const choices = digits.flatMap((mask, cell) =>
    isSingleBit(mask) ? [] : digitsOf(mask).map((digit) => ({ cell, digit })),
  );
  const scores = choices.map(leftOpen);
  return choices[scores.indexOf(Math.min(...scores))];
}
