// Numbers outside the grid. Their cells are those that they look at, the nearest first.

import { counted, sum } from '../../common.js';
import type { ClueKind, Point, Scan } from './parts.js';
import { addUp, BLACK, box, digitBit, digitsOf, disc, line, scan, WHITE, words } from './parts.js';

const total = (digits: number): number => sum(digitsOf(digits));

export const littleKiller: ClueKind = {
  id: 'little-killer',
  name: 'little killer',
  brief: 'its diagonal adds up',
  sentence: () =>
    'A number with an arrow outside the grid is the sum of that diagonal. Its digits may repeat, where no other rule forbids it.',
  shape: 'slant',
  field: 'littlekillersum',
  value: { name: 'sum', most: 81, isNeeded: true },
  generated: {},
  demands: ({ cells, value = 0 }) => [addUp(cells, value)],
  draw: ({ at, points: [first], text }) => {
    const toward = (share: number): Point => [at[0] + (first[0] - at[0]) * share, at[1] + (first[1] - at[1]) * share];
    return [...words(at, text, 0.38), { ...line([toward(0.22), toward(0.44)], BLACK, undefined, 0.03), hasHead: true }];
  },
};

const [BEFORE, AFTER, WITHIN] = [0, 1, 2];

export const sandwich: ClueKind = {
  id: 'sandwich',
  name: 'sandwich',
  brief: 'sum between 1 and the top',
  sentence: (_clue, size) =>
    `A plain number outside the grid is the sum of the digits between the 1 and the ${size} in that row or column.`,
  shape: 'side',
  field: 'sandwichsum',
  value: { name: 'sum', least: 0, most: 35, isNeeded: true },
  generated: {},
  // Within the sandwich, the state also has the set of its first crust and its digits so far.
  demands: ({ cells, value = 0 }, { size }) => {
    const crusts = digitBit(1) | digitBit(size);
    const step: Scan['step'] = (state, digit) => {
      const [used, bit] = [state >> 2, digitBit(digit)];
      if (state === BEFORE || state === AFTER)
        return !(bit & crusts) ? state : state === BEFORE ? (bit << 2) + WITHIN : undefined;
      if (used & bit || total((used | bit) & ~crusts) > value) return undefined;
      return !(bit & crusts) ? state + (bit << 2) : total(used & ~crusts) === value ? AFTER : undefined;
    };
    return [scan(cells, `the digits between 1 and ${size} make ${value}`, step, (state) => state === AFTER)];
  },
  draw: ({ at, text }) => words(at, text, 0.45),
  whyLimited: ({ clue, name, lost, size }) =>
    `in a sandwich of ${clue.value}, the 1, the ${size} and a filling that makes ${clue.value} fit only where ${name} is not ${lost}`,
};

export const xSum: ClueKind = {
  id: 'x-sum',
  name: 'X-sum',
  brief: 'sum of the first X digits',
  sentence: () =>
    'A number in a ring outside the grid is the sum of the nearest X digits, where X is the nearest digit.',
  shape: 'side',
  field: 'xsum',
  picture: 'X Sum',
  value: { name: 'sum', most: 45, isNeeded: true },
  // The state is 16 × the digits so far + X, and -1 once they are all read.
  demands: ({ cells, value = 0 }) => {
    const step: Scan['step'] = (state, digit, at) => {
      const [used, count] = [(state >> 4) | digitBit(digit), at === 0 ? digit : state % 16];
      if (state < 0) return state;
      if (used === state >> 4 || total(used) > value) return undefined;
      return at + 1 < count ? 16 * used + count : total(used) === value ? -1 : undefined;
    };
    return [scan(cells, `the first digit counts the cells that make ${value}`, step)];
  },
  draw: ({ at, text }) => [disc(at, 0.7, WHITE, BLACK), ...words(at, text)],
};

export const skyscraper: ClueKind = {
  id: 'skyscraper',
  name: 'skyscraper clue',
  brief: 'how many are seen',
  sentence: () =>
    'A number in a box outside the grid counts the digits from that side that are higher than all before them.',
  shape: 'side',
  field: 'skyscraper',
  picture: 'Skyscraper',
  value: { name: 'count', most: 9, isNeeded: true },
  // The state is 16 × those seen + the highest. A row has every digit once, so the highest so far is at least their count.
  demands: ({ cells, value = 0 }) => {
    const step: Scan['step'] = (state, digit, at) => {
      const highest = state % 16;
      if (digit === highest || Math.max(digit, highest) <= at) return undefined;
      return digit > highest ? state - highest + 16 + digit : state;
    };
    const says = `just ${counted(value, 'digit is', 'digits are')} higher than all before`;
    return [scan(cells, says, step, (state) => state >> 4 === value)];
  },
  draw: ({ at, text }) => [box(at, 0.65, WHITE, BLACK), ...words(at, text)],
};
