// Characters and pixels both draw a figure by how far each of their points is from it.

import { clamp } from '../../logic/numbers.js';
import type { Point, Spot } from '../../logic/sudoku/grid/figures.js';
import { type BoardLayout, onCanvas } from './board-layout.js';

/** A part of a figure on the canvas. */
export interface Field {
  /** The characters that it may touch. */
  readonly from: Point;
  readonly to: Point;
  /** In cells from its edge, and negative inside. */
  distance(x: number, y: number): number;
}

function fieldAround(
  { cell }: BoardLayout,
  points: readonly Point[],
  reach: number,
  distance: Field['distance'],
): Field {
  const bound = (pick: typeof Math.min, way: number): Point => [
    pick(...points.map(([x]) => x)) + way * (reach * cell.columns + 1),
    pick(...points.map(([, y]) => y)) + way * (reach * cell.rows + 0.5),
  ];
  return { from: bound(Math.min, -1), to: bound(Math.max, 1), distance };
}

/** A field for each straight piece of a line. */
export function strokeFields(layout: BoardLayout, points: readonly Point[], width: number): Field[] {
  const { columns, rows } = layout.cell;
  const placed = points.map((point) => onCanvas(layout, point));
  return placed.slice(1).map((end, at) => {
    const [startX, startY] = placed[at];
    const [across, down] = [(end[0] - startX) / columns, (end[1] - startY) / rows];
    const square = across * across + down * down || 1;
    return fieldAround(layout, [placed[at], end], width / 2, (x, y) => {
      const [dx, dy] = [(x - startX) / columns, (y - startY) / rows];
      const share = clamp((dx * across + dy * down) / square, 0, 1);
      return Math.sqrt((dx - share * across) ** 2 + (dy - share * down) ** 2) - width / 2;
    });
  });
}

/** `stretch` is how much wider than tall a cell looks. A shape keeps its form, and a long one still reaches its cells. */
export function spotField(layout: BoardLayout, spot: Spot, stretch = 1): Field {
  const { shape, at, height, angle = 0 } = spot;
  const width = spot.width + Math.max(0, spot.width - height) * (stretch - 1);
  const [columns, rows] = [layout.cell.columns / stretch, layout.cell.rows];
  const centre = onCanvas(layout, at);
  const radius = shape === 'disc' ? Math.min(width, height) / 2 : 0;
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  return fieldAround(layout, [centre], Math.hypot(width, height) / 2, (x, y) => {
    const [dx, dy] = [(x - centre[0]) / columns, (y - centre[1]) / rows];
    const across = Math.abs(dx * cos + dy * sin) - width / 2 + radius;
    const down = Math.abs(dy * cos - dx * sin) - height / 2 + radius;
    return Math.sqrt(Math.max(across, 0) ** 2 + Math.max(down, 0) ** 2) + Math.min(0, Math.max(across, down)) - radius;
  });
}

/** Visits the points of a lattice that lie near a field. `pitch` is how many it has to a character. */
export function sampleField(
  { from, to, distance }: Field,
  { outer }: BoardLayout,
  pitch: Point,
  visit: (x: number, y: number, distance: number) => void,
): void {
  const [right, bottom] = [Math.min(to[0], outer.columns) * pitch[0], Math.min(to[1], outer.rows) * pitch[1]];
  for (let y = Math.max(0, Math.floor(from[1] * pitch[1])); y < bottom; y++)
    for (let x = Math.max(0, Math.floor(from[0] * pitch[0])); x < right; x++)
      visit(x, y, distance((x + 0.5) / pitch[0], (y + 0.5) / pitch[1]));
}
