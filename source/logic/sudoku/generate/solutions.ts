import { type Random, range, shuffle } from '../../common.js';
import { edgesOf, type Grid, geometryOf, groupsOf, isJoined, isRelation, makeRules, type Size } from '../grid/index.js';
import type { Rules } from '../rules/kind.js';
import { search } from '../solve/solve.js';

/** A full grid that keeps its rules. */
export type Solution = Grid;

const GUESSES = 1000;

/** A few random digits, and a random one first in each guess, make every solution as likely as need be. */
function tryToFill(rules: Rules, extraDigits: number, guesses: number, random: Random): number[] | undefined {
  const { size } = rules;
  const { peers, demands } = geometryOf(rules);
  // Where rules only keep cells apart, digits can be renamed, so any first row will do.
  const isRenamable = !demands.some((each) => each.some(isRelation));
  const names = isRenamable ? shuffle(range(size, 1), random) : range(size, 1);
  const cells = range(size * size).map((cell) => (isRenamable ? (names[cell] ?? 0) : 0));
  for (const cell of shuffle(range(size * size - size, size), random).slice(0, isRenamable ? extraDigits : 0)) {
    const digit = 1 + random(size);
    if (peers[cell].every((peer) => cells[peer] !== digit)) cells[cell] = digit;
  }
  const prefer = isRenamable ? undefined : () => 1 << random(size);
  return search({ size, rules, cells }, { solutions: 1, guesses, prefer }).solution?.map((digit) => names[digit - 1]);
}

/** Tight rules leave room for few random digits, so each try has fewer. The last shows whether there is any solution. */
export function randomSolution(rules: Rules, random: Random): Solution | undefined {
  for (let extraDigits = 2 * rules.size; ; extraDigits = Math.floor(extraDigits * 0.7)) {
    const solution = tryToFill(rules, extraDigits, extraDigits > 0 ? GUESSES : 50 * GUESSES, random);
    if (solution) return { size: rules.size, rules, cells: solution };
    if (extraDigits === 0) return undefined;
  }
}

const JIGSAW_ROUNDS = { least: 3, most: 12 };
const TRIES_A_CELL = 6;

/** A box, a row or a column is no piece of a jigsaw. */
function isRectangle(size: Size, cells: readonly number[]): boolean {
  const rows = new Set(cells.map((cell) => Math.floor(cell / size)));
  const columns = new Set(cells.map((cell) => cell % size));
  return rows.size * columns.size === cells.length;
}

/** Two regions may trade cells that hold the same digit, and the grid is still a solution. */
function tradeCells({ size, rules, cells }: Solution, random: Random): number[] {
  const regions = [...rules.regions];
  const edges = edgesOf(size);
  const allCells = range(cells.length);
  const isPiece = (region: number): boolean => {
    const members = allCells.filter((cell) => regions[cell] === region);
    return isJoined(size, members) && !isRectangle(size, members);
  };
  for (let tries = TRIES_A_CELL * cells.length; tries > 0; tries--) {
    const [cell, neighbour] = shuffle([...edges[random(edges.length)]], random);
    const [from, to] = [regions[cell], regions[neighbour]];
    if (from === to) continue;
    const other = cells.findIndex((digit, each) => digit === cells[cell] && regions[each] === to);
    [regions[cell], regions[other]] = [to, from];
    if (!isPiece(from) || !isPiece(to)) [regions[cell], regions[other]] = [from, to];
  }
  return regions;
}

/** Reshapes a solution's regions until no box is left. One solution allows only so many trades, so each round takes a new one. */
export function withJigsawRegions(start: Solution, random: Random): Solution | undefined {
  let solution = start;
  for (let round = 1; round <= JIGSAW_ROUNDS.most; round++) {
    const rules = makeRules({ ...solution.rules, regions: tradeCells(solution, random) });
    const hasBox = groupsOf(rules.regions).some((cells) => isRectangle(rules.size, cells));
    if (round >= JIGSAW_ROUNDS.least && !hasBox) return { ...solution, rules };
    solution = { ...solution, rules, cells: tryToFill(rules, 2, GUESSES / 5, random) ?? solution.cells };
  }
  return undefined;
}
