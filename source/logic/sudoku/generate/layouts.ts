// One placer serves every rule. Its shape says where a clue may go, and its demands say whether a solution keeps it.

import { pick, type Random, range, shuffle } from '../../common.js';
import type { Point, Size } from '../grid/index.js';
import { areNeighbours, centreOf, digitBit, edgesOf, emptyGrid, isMet, middleOf } from '../grid/index.js';
import { areTouching, type Clue, type ClueKind, kindOfClue, type Shape, shapeFlaw } from '../rules/index.js';
import { cluesFrom } from '../set/gestures.js';
import { search } from '../solve/solve.js';
import type { Solution } from './solutions.js';

const GUESSES = 80;
/** The tries at a new solution, for a pair that the last one breaks. After those, clues go singly where they hold. */
const SEARCHES = 24;

/** One step in each of eight directions, clockwise from the right. */
function stepOf(heading: number): Point {
  return [Math.round(Math.cos((heading * Math.PI) / 4)), Math.round(Math.sin((heading * Math.PI) / 4))];
}

/** How many clues of a shape fill a 9×9, before those that it does not need are taken away. */
const FULL_BOARD: Record<string, number> = { cell: 30, edge: 38, corner: 20, area: 26, side: 18, slant: 18 };
const FULL_OF_LINES = 16;

/** A line that turns gently, and never comes back beside itself. */
function randomPath(size: number, length: number, random: Random): number[] {
  const cells = [random(size * size)];
  for (let heading = 2 * random(4) + Number(random(4) === 0); cells.length < length; ) {
    const [x, y] = centreOf(cells[cells.length - 1], size).map((at, axis) => Math.floor(at) + stepOf(heading)[axis]);
    const cell = y * size + x;
    const isBack = cells.slice(0, -2).some((other) => other === cell || areTouching(size, other, cell));
    if (Math.min(x, y) < 0 || Math.max(x, y) >= size || isBack) break;
    cells.push(cell);
    heading = (heading + pick(heading % 2 === 0 ? [0, 0, 0, 1, 7, 2, 6] : [0, 0, 1, 7], random)) % 8;
  }
  return cells;
}

/** Cells to select for a clue, as a setter would. They may well make none. */
function randomSelection({ shape, generated }: ClueKind, size: Size, random: Random): number[] {
  const { least = 1, most = 1 } = generated ?? {};
  const length = least + Math.min(random(most - least + 1), size - least - 1);
  if (shape.endsWith('path')) return randomPath(size, length, random);
  if (shape === 'edge' || shape === 'side') return [...pick(edgesOf(size), random)];
  const cells = [random(size * size)];
  if (shape === 'slant') return [cells[0], cells[0] + pick([1, -1], random) * size + pick([1, -1], random)];
  const isNext = (cell: number): boolean =>
    !cells.includes(cell) && cells.some((own) => areNeighbours(size, cell, own));
  while (shape === 'area' && cells.length < length) cells.push(pick(range(size * size).filter(isNext), random));
  return cells;
}

/** What a clue takes up on the board, so that no two overlap: its cells and the corners that it passes, its border, or its place. */
function footprint(clue: Clue, size: Size): string[] {
  const { shape } = kindOfClue(clue);
  const points = clue.cells.map((cell) => centreOf(cell, size));
  if (clue.outside) return [`${clue.outside}`, `line ${Math.min(...clue.cells)} ${Math.max(...clue.cells)}`];
  if (shape === 'edge' || shape === 'corner') return [`${middleOf(points)}`];
  const steps = shape === 'area' ? [] : points.slice(1).map((point, at) => middleOf([point, points[at]]));
  return [...points, ...steps].map(String);
}

function holdsIn(clue: Clue, { rules, cells }: Solution): boolean {
  const demands = kindOfClue(clue).demands(clue, rules);
  return demands.length > 0 && demands.every((demand) => isMet(demand, cells));
}

/** Whether a kind's number is read off a solution. Any other clue is placed first, and a solution is found for it. */
function isReadOff({ value, shape }: ClueKind): boolean {
  return !!value && !value.letters && (!!value.isNeeded || shape === 'area');
}

function withValue(clue: Clue, solution: Solution, random: Random): Clue {
  const kind = kindOfClue(clue);
  const { least = 1, most = 0, letters } = kind.value ?? {};
  if (letters) return { ...clue, value: pick(Object.values(letters), random) };
  if (!isReadOff(kind)) return clue;
  const own = clue.cells.map((cell) => solution.cells[cell]);
  const digits = shuffle(own, random).slice(random(2));
  const values = kind.shape === 'corner' ? [Number(digits.sort().join(''))] : range(most - least + 1, least);
  return { ...clue, value: values.find((value) => holdsIn({ ...clue, value }, solution)) };
}

/** Half a turn away. The far end of a row has the same cells in sight, so a clue at the side goes to a column instead. */
function twinOf(cell: number, shape: Shape, size: Size): number {
  if (shape === 'side') return (cell % size) * size + Math.floor(cell / size);
  return size * size - 1 - cell - (shape === 'corner' ? size + 1 : 0);
}

/** Covers a board with clues of some kinds, mostly in pairs that are half a turn apart. It gives them with a solution that keeps them. */
export function layOut(start: Solution, kinds: ClueKind[], random: Random): { solution: Solution; pairs: Clue[][] } {
  const { size } = start;
  const [taken, pairs] = [new Set<string>(), [] as Clue[][]];
  let [solution, searches] = [start, 0];
  const isInside = (cell: number): boolean => cell >= 0 && cell < size * size;
  const place = (kind: ClueKind, extra: number): number => {
    const cells = randomSelection(kind, size, random);
    const twin = cells.map((cell) => twinOf(cell, kind.shape, size));
    const least = (kind.generated?.least ?? 1) + (kind.shape.endsWith('path') && size === 9 ? extra : 0);
    if (cells.length < least || ![...cells, ...twin].every(isInside)) return 0;
    const bare = (searches < SEARCHES ? [cells, twin] : [cells]).flatMap((each) => cluesFrom(kind, each, size));
    const room = bare.flatMap((clue) => footprint(clue, size));
    const isMisshapen = (clue: Clue): unknown =>
      !clue.cells.every(isInside) || shapeFlaw(kind.shape, clue, size) || (clue.outside && clue.cells.length < 2);
    if (bare.some(isMisshapen) || room.some((key, at) => taken.has(key) || room.indexOf(key) < at)) return 0;
    const pair = bare.map((clue) => withValue(clue, solution, random));
    if (isReadOff(kind) && pair.some(({ value }) => value === undefined)) return 0;
    if (pair.some((clue) => kind.demands(clue, start.rules).length === 0)) return 0;
    const rules = { ...start.rules, clues: [...solution.rules.clues, ...pair] };
    const prefer = (cell: number): number => digitBit(solution.cells[cell]);
    const found = pair.every((clue) => holdsIn(clue, solution))
      ? solution.cells
      : searches++ < SEARCHES && search(emptyGrid(rules), { solutions: 1, guesses: GUESSES, prefer }).solution;
    if (!found) return 0;
    solution = { size, rules, cells: found };
    for (const key of room) taken.add(key);
    pairs.push(pair);
    return pair.length;
  };
  for (const group of [kinds.filter((kind) => !isReadOff(kind)), kinds.filter(isReadOff)]) {
    searches = 0;
    const share = size ** 2 / 81 / Math.sqrt(kinds.length);
    const wanted = group.map(({ shape }) => Math.ceil((FULL_BOARD[shape] ?? FULL_OF_LINES) * share));
    for (let tries = 0; tries < 600 * group.length && wanted.some((count) => count > 0); tries++) {
      const at = tries % group.length;
      // Longer lines go first, while there is room.
      if (wanted[at] > 0) wanted[at] -= place(group[at], Number(searches < SEARCHES / 2 && tries < 200));
    }
  }
  return { solution, pairs };
}
