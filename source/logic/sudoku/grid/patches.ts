import { range, remembered } from '../../common.js';
import type { Size } from './size.js';

// Regions and cages are drawn, and often written, as patches: cells that are joined side to side.

export type Pair = readonly [number, number];

/** The neighbours across each inner edge: side by side, a row at a time, and then one above the other, a column at a time. */
export const edgesOf: (size: Size) => readonly Pair[] = remembered((size: Size) => {
  const lefts = range(size * size).filter((cell) => cell % size < size - 1);
  const uppers = lefts.map((cell) => (cell % size) * size + Math.floor(cell / size));
  return [...lefts.map((cell): Pair => [cell, cell + 1]), ...uppers.map((cell): Pair => [cell, cell + size])];
});

/** For each cell, the first cell of the patch that these edges join it to. */
export function patchesOf(size: Size, joined: readonly Pair[]): number[] {
  const earlier = range(size * size);
  const firstOf = (cell: number): number => (earlier[cell] === cell ? cell : firstOf(earlier[cell]));
  for (const { 0: one, 1: other } of joined) {
    earlier[Math.max(firstOf(one), firstOf(other))] = Math.min(firstOf(one), firstOf(other));
  }
  return range(size * size).map(firstOf);
}

/** The patches in which neighbours have the same label. */
export function patchesAlike(size: Size, labels: readonly unknown[]): number[] {
  const joined = edgesOf(size).filter(([first, second]) => labels[first] === labels[second]);
  return patchesOf(size, joined);
}

export function areNeighbours(size: Size, first: number, second: number): boolean {
  const gap = Math.abs(first - second);
  return gap === size || (gap === 1 && Math.max(first, second) % size !== 0);
}

/** Whether some cells make one patch. */
export function isJoined(size: Size, cells: readonly number[]): boolean {
  const reached = cells.slice(0, 1);
  for (const cell of reached) {
    for (const other of cells) if (areNeighbours(size, cell, other) && !reached.includes(other)) reached.push(other);
  }
  return reached.length === cells.length;
}

/** The cells of each label, in reading order. */
export function groupsOf(labels: readonly number[]): number[][] {
  const groups = new Map<number, number[]>();
  for (const [cell, label] of labels.entries()) groups.get(label)?.push(cell) ?? groups.set(label, [cell]);
  return [...groups.values()];
}
