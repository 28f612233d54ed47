// What a puzzle, or a step, draws. The board, its pixels and the paper all draw these same figures.

import { range, sum } from '../../numbers.js';

/** In cells, from the grid's top left corner. Halves are the middles of cells, and below 0 is the margin. */
export type Point = readonly [x: number, y: number];

/** Colours are `#rrggbb`, as on white paper. */
export interface Line {
  readonly shape: 'line';
  readonly points: readonly Point[];
  readonly width: number;
  readonly colour: string;
  /** It ends in an arrowhead. */
  readonly hasHead?: boolean;
  readonly isDashed?: boolean;
  /** A letter that tells it from other kinds where there is no colour. */
  readonly letter?: string;
}

export interface Spot {
  readonly shape: 'disc' | 'box';
  readonly at: Point;
  readonly width: number;
  readonly height: number;
  readonly fill?: string;
  readonly edge?: string;
  /** In degrees, clockwise. */
  readonly angle?: number;
  readonly letter?: string;
}

export interface Words {
  readonly shape: 'text';
  readonly at: Point;
  readonly text: string;
  readonly height: number;
  readonly colour?: string;
}

/** The border of some cells, with a label in its corner. */
export interface Outline {
  readonly shape: 'outline';
  readonly cells: readonly number[];
  readonly isRegion?: boolean;
  readonly label?: string;
  readonly colour?: string;
  /** It stands in each cell, where the border alone does not show which belong together. */
  readonly letter?: string;
}

export type Figure = Line | Spot | Words | Outline;

export const [WHITE, GREY, DARK_GREY, BLACK] = ['#ffffff', '#c4c4c4', '#808080', '#000000'];

export function centreOf(cell: number, size: number): Point {
  return [(cell % size) + 0.5, Math.floor(cell / size) + 0.5];
}

export function middleOf(points: readonly Point[]): Point {
  return [sum(points.map(([x]) => x)) / points.length, sum(points.map(([, y]) => y)) / points.length];
}

export function line(points: readonly Point[], colour: string, letter?: string, width = 0.26): Line {
  return { shape: 'line', points, width, colour, letter };
}

export function disc(at: Point, width: number, fill?: string, edge?: string): Spot {
  return { shape: 'disc', at, width, height: width, fill, edge };
}

export function box(at: Point, width: number, fill?: string, edge?: string): Spot {
  return { shape: 'box', at, width, height: width, fill, edge };
}

export function words(at: Point, text: string | number | undefined, height = 0.4, colour?: string): Words[] {
  return text === undefined ? [] : [{ shape: 'text', at, text: String(text), height, colour }];
}

/** Small words in the top right corner of a cell. */
export function cornerWords([x, y]: Point, text: string | undefined): Words[] {
  return words([x + 0.33, y - 0.33], text, 0.24);
}

type Side = 'left' | 'top' | 'right' | 'bottom';

/** How far some figures reach past each side of the grid, in cells. */
export function marginsOf(figures: readonly Figure[], size: number): Record<Side, number> {
  const points = figures.flatMap((each) => ('at' in each ? [each.at] : 'points' in each ? each.points : []));
  const reach = (past: (point: Point) => number): number =>
    Math.min(3, Math.ceil(points.reduce((most, point) => Math.max(most, past(point) - 0.1), 0)));
  return {
    left: reach(([x]) => -x),
    top: reach(([, y]) => -y),
    right: reach(([x]) => x - size),
    bottom: reach(([, y]) => y - size),
  };
}

/** A line's own points, and those of its arrowhead. */
export function strokesOf({ points, hasHead }: Line): (readonly Point[])[] {
  const [[fromX, fromY], [x, y] = [fromX, fromY]] = points.slice(-2);
  const back = Math.atan2(fromY - y, fromX - x);
  const reach = Math.min(0.25, 0.6 * Math.hypot(fromX - x, fromY - y));
  const barb = (turn: number): Point => [x + reach * Math.cos(back + turn), y + reach * Math.sin(back + turn)];
  return hasHead ? [points, [barb(-0.7), [x, y], barb(0.7)]] : [[points[0], ...points]];
}

/** Points round a shape. A disc that is longer one way is a pill, with round ends. */
export function rimOf({ shape, at: [x, y], width, height, angle = 0 }: Spot): Point[] {
  const radius = shape === 'disc' ? Math.min(width, height) / 2 : 0;
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  return range(4).flatMap((corner) =>
    range(radius > 0 ? 9 : 1).map((step): Point => {
      const turn = ((corner + step / 8) * Math.PI) / 2;
      const across = (corner % 3 === 0 ? 1 : -1) * (width / 2 - radius) + radius * Math.cos(turn);
      const down = (corner < 2 ? 1 : -1) * (height / 2 - radius) + radius * Math.sin(turn);
      return [x + across * cos - down * sin, y + across * sin + down * cos];
    }),
  );
}

/** Where a line's letter goes: on each step, clear of the middles of the cells and of their borders. */
export function letterPlaces({ points }: Line): Point[] {
  return points.slice(1).map(([x, y], at): Point => {
    const [across, down] = [points[at][0] - x, points[at][1] - y];
    const share = 0.7 / Math.max(1, Math.abs(across), Math.abs(down));
    return [x + across * share, y + down * share];
  });
}

/** What an outline writes in the corners of its cells. */
export function cornerLabels({ cells, label = '', letter = '' }: Outline): { cell: number; text: string }[] {
  return cells.map((cell, at) => ({ cell, text: (at === 0 ? label : '') + letter })).filter(({ text }) => text);
}

export function mixColours(from: string, to: string, share: number): string {
  const levelAt = (colour: string, start: number): number => Number.parseInt(colour.slice(start, start + 2), 16);
  const levels = [1, 3, 5].map((start) => Math.round(levelAt(from, start) * (1 - share) + levelAt(to, start) * share));
  return `#${levels.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
}
