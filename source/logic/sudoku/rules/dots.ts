// Marks on the border of two cells.

import { addUp, along, BLACK, type ClueKind, disc, WHITE, words } from './parts.js';

export const whiteDot: ClueKind = {
  id: 'white-dot',
  variant: 'kropki',
  label: 'WHITE',
  name: 'white dot',
  brief: 'differ by 1',
  sentence: ({ value }) =>
    `Digits with a white dot between them differ by ${value ? 'the number in it, or else by 1' : 1}.`,
  shape: 'edge',
  field: 'difference',
  value: { name: 'difference', most: 8 },
  generated: {},
  demands: ({ cells, value = 1 }) => [
    along(cells, `the two digits differ by ${value}`, (a, b) => Math.abs(a - b) === value),
  ],
  draw: ({ at, text }) => [disc(at, 0.28, WHITE, BLACK), ...words(at, text, 0.22)],
};

export const blackDot: ClueKind = {
  id: 'black-dot',
  variant: 'kropki',
  label: 'BLACK',
  name: 'black dot',
  brief: 'one is double',
  sentence: ({ value }) =>
    `Of digits with a black dot between them, one is ${value ? 'the number in it times, or else twice,' : 'twice'} the other.`,
  shape: 'edge',
  field: 'ratio',
  value: { name: 'ratio', most: 9 },
  generated: {},
  demands: ({ cells, value = 2 }) => {
    const says = `one digit is ${value === 2 ? 'twice' : `${value} times`} the other`;
    return [along(cells, says, (a, b) => a === value * b || b === value * a)];
  },
  draw: ({ at, text }) => [disc(at, 0.28, BLACK, BLACK), ...words(at, text, 0.22, WHITE)],
};

export const xv: ClueKind = {
  id: 'xv',
  name: 'XV pair',
  brief: 'X makes 10, V 5',
  sentence: () => 'Digits with an X between them add up to 10, and with a V to 5.',
  shape: 'edge',
  field: 'xv',
  value: { name: 'letter', most: 10, isNeeded: true, letters: { X: 10, V: 5 } },
  generated: {},
  demands: ({ cells, value = 0 }) => [addUp(cells, value)],
  draw: ({ at, text }) => words(at, text, 0.34),
  whyLimited: ({ clue, name, left }) =>
    `${name} and its neighbour differ, and make ${clue.value} across ${clue.value === 5 ? 'a V' : 'an X'}, so it is ${left}`,
};
