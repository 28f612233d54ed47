import { pick, type Random, range, shuffle, sum } from '../../common.js';
import { areNeighbours, bitCount, emptyGrid, type Grid, makeRules } from '../grid/index.js';
import { cageClue } from '../rules/registry.js';
import type { Level } from '../techniques/index.js';
import { type Attempt, emptyCell, type Goal, type Trial, tryPuzzle, withGivens } from './goal.js';
import type { Solution } from './solutions.js';

type Cages = readonly (readonly number[])[];

/** The sizes that cages are cut to, each as likely as the next. Larger cages make for harder puzzles. */
const CAGE_SIZES: Record<Level, readonly number[]> = {
  easy: [2, 2, 2, 3, 3],
  medium: [2, 2, 2, 3, 3, 4],
  hard: [2, 2, 3, 3, 4, 4],
  expert: [2, 3, 3, 4],
};

const LARGEST_CAGE = 6;

/** After so many changes, a new solution is a better bet. */
const MOST_CHANGES = 60;

function canJoin({ size, cells }: Solution, first: readonly number[], second: readonly number[]): boolean {
  return (
    first.length + second.length <= Math.min(LARGEST_CAGE, size - 1) &&
    first.some((cell) => second.some((other) => areNeighbours(size, cell, other))) &&
    first.every((cell) => second.every((other) => cells[cell] !== cells[other]))
  );
}

/** Cuts the free cells into cages, and adds them to the others. A cell that is left alone joins a neighbour, if it can. */
function cut(solution: Solution, others: Cages, free: number[], level: Level, random: Random): Cages | undefined {
  const cages = [...others];
  for (let left = shuffle([...free], random); left.length > 0; ) {
    // The cell with the fewest free neighbours goes first, so that few are left alone.
    const room = left.map((cell) => left.filter((other) => areNeighbours(solution.size, cell, other)).length);
    const cage = [left[room.indexOf(Math.min(...room))]];
    for (let wanted = pick(CAGE_SIZES[level], random); cage.length < wanted; ) {
      const next = left.find((cell) => canJoin(solution, cage, [cell]));
      if (next === undefined) break;
      cage.push(next);
    }
    left = left.filter((cell) => !cage.includes(cell));
    const hosts = cage.length > 1 ? [] : cages.filter((each) => canJoin(solution, each, cage));
    const [host] = hosts.sort((a, b) => a.length - b.length);
    if (host) cages[cages.indexOf(host)] = [...host, ...cage];
    else if (cage.length > 1) cages.unshift(cage);
    else return undefined;
  }
  return cages;
}

/** Cuts a cell's cage and one of its neighbours afresh. */
function recut(solution: Solution, cages: Cages, cell: number, level: Level, random: Random): Cages | undefined {
  const own = cages.find((cage) => cage.includes(cell)) ?? [];
  const isBeside = (cell: number): boolean => own.some((other) => areNeighbours(solution.size, cell, other));
  const beside = cages.filter((cage) => cage !== own && cage.some(isBeside));
  const chosen = [own, ...shuffle(beside, random).slice(0, 1 + random(2))];
  const others = cages.filter((cage) => !chosen.includes(cage));
  return cut(solution, others, chosen.flat(), level, random);
}

/** Joins one of the smallest cages, which give the most away, to a neighbour. */
function merge(solution: Solution, cages: Cages, random: Random): Cages | undefined {
  const bySize = shuffle([...cages], random).sort((a, b) => Math.max(3, a.length) - Math.max(3, b.length));
  for (const cage of bySize) {
    const other = bySize.find((each) => cage.length + each.length < LARGEST_CAGE && canJoin(solution, cage, each));
    if (other) return [...cages.filter((each) => each !== cage && each !== other), [...cage, ...other]];
  }
  return undefined;
}

function killerOf({ rules, cells }: Solution, cages: Cages): Grid {
  const clues = cages.map((cage) => cageClue(cage, sum(cage.map((cell) => cells[cell]))));
  return emptyGrid(makeRules({ ...rules, clues: [...rules.clues, ...clues] }));
}

/**
 * Killers of one solution, each a small change from the last towards the goal: cages are cut again where the
 * techniques stop, and joined while the puzzle is too easy. A caller that goes on past a right one gets harder ones.
 */
export function* killers(solution: Solution, goal: Goal, random: Random): Iterable<Attempt> {
  let best: { cages: Cages; trial: Trial } | undefined;
  for (let changes = 0; changes < MOST_CHANGES; changes++) {
    const stuck = best?.trial.outcome === 'too hard' ? emptyCell(best.trial.position, random) : undefined;
    const cages = !best
      ? cut(solution, [], range(solution.cells.length), goal.level, random)
      : stuck !== undefined || changes % 3 === 0
        ? recut(solution, best.cages, stuck ?? random(solution.cells.length), goal.level, random)
        : merge(solution, best.cages, random);
    if (!cages) continue;
    const killer = killerOf(solution, cages);
    const puzzle = goal.level === 'easy' ? withGivens(killer, solution, goal, random) : killer;
    const trial = tryPuzzle(puzzle, goal);
    yield { puzzle, solution: solution.cells, trial };
    if (!best || openCandidates(trial) <= openCandidates(best.trial)) best = { cages, trial };
  }
}

function openCandidates({ position }: Trial): number {
  return sum(position.candidates.map(bitCount));
}
