import { range } from '../../numbers.js';
import type { Size } from './size.js';

export interface BoxShape {
  readonly rows: number;
  readonly columns: number;
}

/** The boxes of a classic sudoku. Where they are not square, they are wider than tall. */
export const CLASSIC_BOXES: Record<Size, BoxShape> = {
  4: { rows: 2, columns: 2 },
  6: { rows: 2, columns: 3 },
  9: { rows: 3, columns: 3 },
  12: { rows: 3, columns: 4 },
  16: { rows: 4, columns: 4 },
};

/** The shapes that a size's boxes can have: the classic one, and then the upright one where that differs. */
export function boxShapesOf(size: Size): BoxShape[] {
  const { rows, columns } = CLASSIC_BOXES[size];
  return rows === columns ? [CLASSIC_BOXES[size]] : [CLASSIC_BOXES[size], { rows: columns, columns: rows }];
}

/** For each cell, its box. They count from 0, down and then across. */
export function boxRegions(size: Size, { rows, columns }: BoxShape): number[] {
  return range(size * size).map(
    (cell) => Math.floor((cell % size) / columns) * (size / rows) + Math.floor(cell / size / rows),
  );
}
