import { type Random, range, shuffle } from '../../common.js';
import { classicGrid, type Grid } from '../grid/grid.js';

/** An order of nine lines that keeps their boxes whole, and keeps opposite lines opposite. */
function lineOrder(random: Random): number[] {
  const outer = shuffle(range(3, 6 * random(2)), random);
  const half = [...outer, 3 + 2 * random(2)];
  return [...half, 4, ...half.map((line) => 8 - line).reverse()];
}

/** The same 9×9 in disguise: its digits renamed, its lines reordered, and perhaps mirrored on its diagonal. */
export function shuffledCopy({ cells }: Grid, random: Random): Grid {
  const names = [0, ...shuffle(range(9, 1), random)];
  const [rows, columns] = [lineOrder(random), lineOrder(random)];
  const [down, across] = random(2) === 0 ? [9, 1] : [1, 9];
  const moved = rows.flatMap((row) => columns.map((column) => names[cells[row * down + column * across]]));
  return classicGrid(9, moved);
}
