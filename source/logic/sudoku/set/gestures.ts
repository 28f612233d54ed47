// How some selected cells, in the order of their selection, become clues. There is one way for each shape.

import { counted, InputError } from '../../common.js';
import { boxShapeOf, centreOf, makeRules, type Point, type Size } from '../grid/index.js';
import type { Clue, ClueKind, Rules, Shape } from '../rules/index.js';
import { cellsInSight, drawnRegions, kindOfClue } from '../rules/index.js';

export const GESTURES: Record<Shape, string> = {
  global: 'It binds the whole grid.',
  cell: 'Go to a cell or select several, and press Enter.',
  edge: 'Select the two cells: drag, or Shift and an arrow. Then Enter.',
  corner: 'Go to the top left cell of the four, and press Enter.',
  path: 'From its start: drag, Shift and arrows, or V on each cell. Then Enter.',
  'pill path': 'From its circle: drag, Shift and arrows, or V on each cell. Then Enter.',
  area: 'Select its cells: drag, Shift and arrows, or V on each. Then Enter.',
  copy: 'Select the area, and then its copy, with V on each cell. Then Enter.',
  side: 'Select the first two cells from the edge inwards. Then Enter.',
  slant: 'Select the first two cells of the diagonal, with V on each. Then Enter.',
};

function outsideClue(kind: ClueKind, [first, second]: readonly number[], size: Size): Omit<Clue, 'kind'> {
  const [x, y] = centreOf(first, size);
  const inwards = [x, y].map((at) => (at < 1 ? 1 : at > size - 1 ? -1 : 0));
  // One cell is enough where only one line starts from it, or in a corner for a diagonal of that cell alone.
  const [across, down] =
    second === undefined
      ? [inwards[0], kind.shape === 'slant' ? -inwards[1] : inwards[1]]
      : centreOf(second, size).map((at, axis) => at - [x, y][axis]);
  const outside: Point = [x - across, y - down];
  const cells = cellsInSight(outside, [across, down], size);
  return { cells: cells.length > 0 ? cells : [first], outside };
}

/** The clues that a selection makes. The first `pill` cells of a pill path are its pill. */
export function cluesFrom(kind: ClueKind, cells: readonly number[], size: Size, pill = 1): Clue[] {
  const sorted = (some: readonly number[]): number[] => some.toSorted((a, b) => a - b);
  const [corner, half] = [Math.min(...cells), cells.length >> 1];
  if (kind.shape.endsWith('path') && cells.length <= pill)
    throw new InputError(`select the cells of the ${kind.name} first, in order`);
  const places: Record<Shape, () => Omit<Clue, 'kind'>[]> = {
    global: () => [{ cells: [] }],
    cell: () => cells.map((cell) => ({ cells: [cell] })),
    edge: () => [{ cells: sorted(cells) }],
    corner: () => [{ cells: [0, 1, size, size + 1].map((step) => corner + step) }],
    path: () => [{ cells }],
    'pill path': () => [{ cells: cells.slice(pill - 1), partners: sorted(cells.slice(0, pill)) }],
    area: () => [{ cells: sorted(cells) }],
    copy: () => [{ cells: sorted(cells.slice(0, half)), partners: sorted(cells.slice(half)) }],
    side: () => [outsideClue(kind, cells, size)],
    slant: () => [outsideClue(kind, cells, size)],
  };
  return places[kind.shape]().map((place) => ({ kind: kind.id, ...place }));
}

/** The selection that makes a clue again. */
export function selectionOf(clue: Clue): number[] {
  const { cells, partners = [] } = clue;
  const { shape } = kindOfClue(clue);
  return shape === 'pill path' ? [...partners.filter((cell) => cell !== cells[0]), ...cells] : [...cells, ...partners];
}

/** A region takes the place of those that it overlaps. Once all but one are marked, the cells left over are the last. */
export function withRegion(rules: Rules, cells: readonly number[], isRemoved = false): Rules {
  const { size } = rules;
  if (!isRemoved && cells.length !== size)
    throw new InputError(`a region needs ${size} cells, and ${counted(cells.length, 'is', 'are')} selected`);
  const old = boxShapeOf(rules) ? rules.regions.map(() => -1) : drawnRegions(rules);
  const isLost = (region: number): boolean => region < 0 || cells.some((each) => old[each] === region);
  const labels = old.map((region, cell) =>
    !isRemoved && cells.includes(cell) ? size : isLost(region) ? null : region,
  );
  const isFull = !isRemoved && labels.filter((label) => label === null).length === size;
  return makeRules({ size, clues: rules.clues, regions: labels.map((label) => label ?? (isFull ? -1 : null)) }, true);
}
