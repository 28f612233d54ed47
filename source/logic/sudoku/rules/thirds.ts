// Lines on which any three cells in a row have a digit from each of three groups.

import { listOf, range } from '../../common.js';
import type { Size } from '../grid/size.js';
import { type ClueKind, type Demand, line, type Scan, scan } from './parts.js';

function inThirds(cells: readonly number[], groups: readonly string[]): Demand[] {
  // The state is the last two groups, counting from 1, in base 4.
  const step: Scan['step'] = (last, digit) => {
    const group = 1 + groups.findIndex((each) => each.includes(String(digit)));
    return group === last % 4 || group === last >> 2 ? undefined : 4 * (last % 4) + group;
  };
  return [scan(cells, `any three in a row have one digit each of ${listOf(groups)}`, step)];
}

function thirds(
  id: string,
  picture: string,
  colour: [name: string, value: string],
  groupsOf: (size: Size) => string[],
): ClueKind {
  return {
    id,
    name: `${id} line`,
    brief: id === 'entropic' ? 'low, middle and high' : '147, 258 and 369',
    sentence: (_clue, size) =>
      `Any three digits in a row along a ${colour[0]} line have one each of ${listOf(groupsOf(size))}.`,
    shape: 'path',
    field: `${id}line`,
    picture,
    demands: ({ cells }, { size }) => inThirds(cells, groupsOf(size)),
    draw: ({ points }) => [line(points, colour[1], id[0])],
  };
}

export const THIRDS: readonly ClueKind[] = [
  thirds('entropic', 'Entropic Line', ['peach', '#ffc0a0'], (size) =>
    (size === 4 ? '1 23 4' : size === 6 ? '12 34 56' : '123 456 789').split(' '),
  ),
  thirds('modular', 'Modular Line', ['teal', '#30c0b0'], (size) =>
    range(3, 1).map((first) =>
      range(size, 1)
        .filter((digit) => digit % 3 === first % 3)
        .join(''),
    ),
  ),
];
