import { letterOf, range } from '../../common.js';
import { CLASSIC_BOXES } from '../grid/boxes.js';
import type { Size } from '../grid/size.js';
import { box, type Clue, type ClueKind, cornerWords, differ } from './parts.js';

/** The top left corners of a windoku's windows, which have the shape of classic boxes. */
const WINDOW_CORNERS: Partial<Record<Size, readonly number[]>> = { 4: [5], 6: [7, 20], 9: [10, 14, 46, 50] };

function windows(size: Size): Clue[] {
  const { columns } = CLASSIC_BOXES[size];
  return (WINDOW_CORNERS[size] ?? []).map((corner) => ({
    kind: 'extra-region',
    cells: range(size).map((offset) => corner + Math.floor(offset / columns) * size + (offset % columns)),
  }));
}

function isWindow({ cells }: Clue, size: Size): boolean {
  return windows(size).some((window) => `${window.cells}` === `${cells}`);
}

export const extraRegion: ClueKind = {
  id: 'extra-region',
  variant: 'windoku',
  label: 'EXTRA',
  name: 'extra region',
  nameOf: (clue, size) => (isWindow(clue, size) ? 'window' : undefined),
  brief: 'each digit once',
  sentence: () => 'A shaded region has each digit once.',
  house: 'shaded region',
  shape: 'area',
  field: 'extraregion',
  fixed: windows,
  demands: ({ cells }) => [differ(cells)],
  // Other regions than windows may touch, or lie in pieces.
  draw: (clue) => {
    const letter = isWindow(clue, clue.size) ? undefined : letterOf(clue.number);
    return clue.points.flatMap((at) => [box(at, 1, '#b9a5e0'), ...cornerWords(at, letter)]);
  },
};
