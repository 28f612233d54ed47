import { range } from '../../numbers.js';
import { type Along, along, areNeighbours, box, type ClueKind, GREY, words } from './parts.js';

function extreme(id: 'minimum' | 'maximum', word: string, chevrons: string, allows: Along['allows']): ClueKind {
  return {
    id,
    name: id,
    brief: `${word} than its neighbours`,
    sentence: () =>
      `A grey cell whose chevrons point ${id === 'minimum' ? 'inwards' : 'outwards'} is ${word} than each cell that shares a side with it, unless that has the same mark.`,
    shape: 'cell',
    field: id,
    demands: ({ cells: [cell] }, { size, clues }) => {
      const alike = clues.flatMap(({ kind, cells }) => (kind === id ? cells : []));
      const others = range(size * size).filter((other) => areNeighbours(size, cell, other) && !alike.includes(other));
      return others.map((other) => along([cell, other], `a ${id} is ${word} than its neighbour`, allows));
    },
    draw: ({ at: [x, y] }) => [
      box([x, y], 1, GREY),
      ...[0, 1].flatMap((side) => words([x + 0.66 * side - 0.33, y], chevrons[side], 0.36)),
    ],
  };
}

export const EXTREMES: readonly ClueKind[] = [
  extreme('minimum', 'lower', '><', (own, other) => own < other),
  extreme('maximum', 'higher', '<>', (own, other) => own > other),
];
