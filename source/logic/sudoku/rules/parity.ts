import { box, type ClueKind, disc, GREY, scan } from './parts.js';

function parity(id: 'odd' | 'even', shape: string, mark: typeof disc): ClueKind {
  return {
    id,
    variant: 'odd-even',
    name: `${id} cell`,
    brief: `is ${id}`,
    sentence: () => `A digit in a grey ${shape} is ${id}.`,
    shape: 'cell',
    field: id,
    generated: {},
    demands: ({ cells }) => [
      scan(cells, `the digit is ${id}`, (_state, digit) => (digit % 2 === Number(id === 'odd') ? 0 : undefined)),
    ],
    draw: ({ at }) => [mark(at, 0.76, GREY)],
    whyLimited: ({ name, left }) => `${name} has a grey ${shape}, so it is ${id}: ${left}`,
  };
}

export const PARITIES: readonly ClueKind[] = [parity('odd', 'circle', disc), parity('even', 'square', box)];
