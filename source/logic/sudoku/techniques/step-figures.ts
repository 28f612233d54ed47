// The figures with which a step draws its method.

import { centreOf, type Geometry, type Line, line, type Unit } from '../grid/index.js';
import type { Sized } from './phrases.js';

export const [RAY_COLOUR, BASE_COLOUR, STRONG_COLOUR, WEAK_COLOUR] = ['#f0b030', '#58b0f0', '#30a8f0', '#e0a020'];

/** A band from one cell to another: what a digit rules out, or a line of a fish. */
function ray({ size }: Sized, from: number, to: number, colour = RAY_COLOUR): Line {
  return line([centreOf(from, size), centreOf(to, size)], colour);
}

export function wholeLine(unit: Unit, colour = RAY_COLOUR): Line {
  return ray(unit, unit.cells[0], unit.cells[unit.size - 1], colour);
}

/** A strong link is solid, and a weak one dotted. */
export function linkLine({ size }: Sized, from: number, to: number, isStrong: boolean): Line {
  return { ...ray({ size }, from, to, isStrong ? STRONG_COLOUR : WEAK_COLOUR), width: 0.04, isDashed: !isStrong };
}

/** From a digit to the furthest of the cells that it rules out along each line. Any other cell has a dotted link. */
export function raysFrom(geometry: Geometry, from: number, targets: readonly number[]): Line[] {
  const along = (target: number): Unit | undefined =>
    geometry.unitsOf[from].slice(1, 3).find(({ cells }) => cells.includes(target));
  const isBeyond = (target: number, other: number): boolean =>
    along(other) === along(target) && (other - target) * (target - from) > 0;
  const ends = targets.filter((target) => !along(target) || !targets.some((other) => isBeyond(target, other)));
  // A ray starts beside its digit, which stays plain to read.
  const beside = (target: number): number =>
    from + Math.sign(target - from) * (along(target)?.kind === 'row' ? 1 : geometry.size);
  return ends.map((end) => (along(end) ? ray(geometry, beside(end), end) : linkLine(geometry, from, end, false)));
}
