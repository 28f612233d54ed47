// Lines whose two ends govern the cells between them.

import type { ClueKind, Demand, Figure, Line, Point, Spot } from './parts.js';
import { addUp, box, DARK_GREY, disc, endsFirst, line, scan, WHITE } from './parts.js';

type Fits = (low: number, digit: number, high: number) => boolean;

/** Reads the ends first, and keeps them as 16 × low + high. */
function byEnds(cells: readonly number[], says: string, gap: number, fits: Fits): Demand {
  return scan(endsFirst(cells), says, (ends, digit, at) => {
    if (at === 1) return Math.abs(ends - digit) >= gap ? 16 * Math.min(ends, digit) + Math.max(ends, digit) : undefined;
    return at === 0 ? digit : fits(ends >> 4, digit, ends % 16) ? ends : undefined;
  });
}

function withEnds(points: readonly Point[], stroke: Line, end: (at: Point) => Spot): Figure[] {
  return [stroke, end(points[0]), end(points[points.length - 1])];
}

export const between: ClueKind = {
  id: 'between',
  name: 'between line',
  brief: 'lies between its ends',
  sentence: () => 'The digits on a thin grey line lie strictly between those in the rings at its ends.',
  shape: 'path',
  field: 'betweenline',
  generated: { least: 3, most: 6 },
  demands: ({ cells }) => [
    byEnds(cells, 'the line lies strictly between its two ends', 0, (low, digit, high) => low < digit && digit < high),
  ],
  draw: ({ points }) => withEnds(points, line(points, DARK_GREY, 'b', 0.07), (at) => disc(at, 0.8, WHITE, DARK_GREY)),
  whyLimited: ({ clue, name, at, left, sees }) =>
    at > 0 && at < clue.cells.length - 1
      ? `${name} lies strictly between the ends of its line, so it is ${left}`
      : `${name} is an end of a between line whose cells ${sees ?? 'need room'}, so it is ${left}`,
};

export const lockout: ClueKind = {
  id: 'lockout',
  name: 'lockout line',
  brief: 'lies outside its ends',
  sentence: (_clue, size) =>
    `The diamonds at the ends of a lockout line differ by at least ${size >> 1}, and the digits on it lie strictly outside their range.`,
  shape: 'path',
  field: 'lockout',
  picture: 'Lockout',
  demands: ({ cells }, { size }) => {
    const says = `the ends differ by at least ${size >> 1}, and the line lies outside their range`;
    return [byEnds(cells, says, size >> 1, (low, digit, high) => digit < low || digit > high)];
  },
  draw: ({ points }) =>
    withEnds(points, line(points, '#6a8fe0', 'l', 0.07), (at) => ({ ...box(at, 0.62, WHITE, '#3050d0'), angle: 45 })),
};

export const doubleArrow: ClueKind = {
  id: 'double-arrow',
  name: 'double arrow',
  brief: 'adds to its two ends',
  sentence: () => 'The digits on a red line between two rings add up to the two in the rings together.',
  shape: 'path',
  field: 'doublearrow',
  picture: 'Double Arrow',
  demands: ({ cells }) => (cells.length > 2 ? [addUp(cells.slice(1, -1), 0, endsFirst(cells).slice(0, 2))] : []),
  draw: ({ points }) => withEnds(points, line(points, '#d07070', 'd', 0.07), (at) => disc(at, 0.8, WHITE, '#d07070')),
};
