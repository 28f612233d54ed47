// Lines on which any three cells in a row have a digit from each of three groups.

import { capitalised, listOf } from '../../common.js';
import { type ClueKind, type Demand, line, type Scan, scan } from './parts.js';

/** For each size, three numbers that spell the groups' digits. */
type Groups = Record<number, readonly number[]>;

function inThirds(cells: readonly number[], groups: readonly number[]): Demand[] {
  // The state is the last two groups, counting from 1, in base 4.
  const step: Scan['step'] = (last, digit) => {
    const group = 1 + groups.findIndex((each) => `${each}`.includes(`${digit}`));
    return group === last % 4 || group === last >> 2 ? undefined : 4 * (last % 4) + group;
  };
  return [scan(cells, `any three in a row have one digit each of ${listOf(groups)}`, step)];
}

function thirds(id: string, brief: string, colour: [name: string, value: string], groups: Groups): ClueKind {
  return {
    id,
    name: `${id} line`,
    brief,
    sentence: (_clue, size) =>
      `Any three digits in a row along a ${colour[0]} line have one each of ${listOf(groups[size])}.`,
    shape: 'path',
    field: `${id}line`,
    picture: `${capitalised(id)} Line`,
    demands: ({ cells }, { size }) => inThirds(cells, groups[size]),
    draw: ({ points }) => [line(points, colour[1], id[0])],
  };
}

const ENTROPIC: Groups = { 4: [1, 23, 4], 6: [12, 34, 56], 9: [123, 456, 789] };
const MODULAR: Groups = { 4: [14, 2, 3], 6: [14, 25, 36], 9: [147, 258, 369] };

export const THIRDS: readonly ClueKind[] = [
  thirds('entropic', 'low, middle and high', ['peach', '#ffc0a0'], ENTROPIC),
  thirds('modular', '147, 258 and 369', ['teal', '#30c0b0'], MODULAR),
];
