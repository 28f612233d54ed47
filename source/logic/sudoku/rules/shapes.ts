// What each shape asks of a clue's cells.

import { range } from '../../numbers.js';
import { centreOf, type Point } from '../grid/figures.js';
import { areNeighbours, type Pair } from '../grid/patches.js';
import { cellName, type Size } from '../grid/size.js';
import type { Clue, Shape } from './kind.js';

/** Whether two cells touch, at least at a corner. */
export function areTouching(size: number, first: number, second: number): boolean {
  const [across, down] = [(first % size) - (second % size), Math.floor(first / size) - Math.floor(second / size)];
  return first !== second && Math.abs(across) <= 1 && Math.abs(down) <= 1;
}

/** The cells that a place outside the grid looks at, in a direction. */
export function cellsInSight([x, y]: Point, [across, down]: Point, size: number): number[] {
  const isInside = (step: number): boolean => [x + step * across, y + step * down].every((at) => at > 0 && at < size);
  const steps = isInside(1) ? range(size, 1).filter(isInside) : [];
  return steps.map((step) => Math.floor(y + step * down) * size + Math.floor(x + step * across));
}

/** The direction from an outside clue to its first cell. */
export function directionOf({ cells, outside = [0, 0] }: Clue, size: number): Point {
  const [x, y] = centreOf(cells[0], size);
  return [x - outside[0], y - outside[1]];
}

/** Where the cells have no order of their own, they are kept in reading order. */
export function isOrdered(shape: Shape): boolean {
  return shape !== 'area' && shape !== 'edge' && shape !== 'corner';
}

/** What is wrong with a clue's cells, to follow its name. They are known to be in the grid. */
export function shapeFlaw(shape: Shape, clue: Clue, size: Size): string | undefined {
  const { cells, partners = [], outside } = clue;
  const name = (cell: number): string => cellName(cell, size);
  const unless = (isSound: boolean, flaw: string): string | undefined => (isSound ? undefined : flaw);
  const jump = cells.findIndex((cell, at) => at > 0 && !areTouching(size, cells[at - 1], cell));
  const twice = cells.find((cell, at) => cells.indexOf(cell) !== at);
  const isBeside = areNeighbours(size, cells[0], cells[1]);
  const isSquare = `${cells.map((cell) => cell - cells[0])}` === `0,1,${size},${size + 1}`;
  switch (shape) {
    case 'global':
    case 'cell':
      return unless(cells.length === Number(shape === 'cell'), 'has too many cells');
    case 'edge':
      return unless(cells.length === 2 && isBeside, 'is not between two cells that share a side');
    case 'corner':
      return unless(isSquare && jump < 0, 'is not on the corner of four cells');
    case 'path':
    case 'pill path':
      if (partners.length > 3) return 'has a pill of more than three cells';
      if (cells.length > size * size + 1) return `is longer than ${size * size + 1} cells`;
      return jump < 0 ? undefined : `jumps from ${name(cells[jump - 1])} to ${name(cells[jump])}`;
    case 'area':
      return twice === undefined ? undefined : `has ${name(twice)} twice`;
    case 'copy':
      return unless(partners.length === cells.length, 'has a copy of another size');
    case 'side':
    case 'slant': {
      const [across, down] = directionOf(clue, size);
      const isOutside = !!outside?.some((at) => at < 0 || at > size) && (across * down !== 0) === (shape === 'slant');
      const isWhole = `${outside && cellsInSight(outside, [across, down], size)}` === `${cells}`;
      if (isOutside && isWhole && Math.max(across ** 2, down ** 2) === 1) return undefined;
      return `does not look along a ${shape === 'side' ? 'row or column' : 'diagonal'} from outside`;
    }
  }
}

/** The cells of a line that are equally far from its middle, from the ends inwards. */
export function mirroredPairs(cells: readonly number[]): Pair[] {
  return range(cells.length >> 1).map((at) => [cells[at], cells[cells.length - 1 - at]]);
}

/** The two ends of a line, or the one cell that it has, and then the cells between them. */
export function endsFirst(cells: readonly number[]): number[] {
  return [...cells.slice(0, 1), ...cells.slice(1).slice(-1), ...cells.slice(1, -1)];
}
