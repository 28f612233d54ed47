import { letterOf } from '../../words.js';
import { box, type ClueKind, centreOf, cornerWords, same } from './parts.js';

export const clone: ClueKind = {
  id: 'clone',
  name: 'clone',
  brief: 'the areas are the same',
  sentence: () => 'Two shaded areas with the same letter have the same digits in the same places.',
  shape: 'copy',
  field: 'clone',
  demands: ({ cells, partners = [] }) =>
    cells.flatMap((cell, at) => (cell === partners[at] ? [] : same(cell, partners[at]))),
  draw: ({ points, partners = [], size, number }) =>
    [...points, ...partners.map((cell) => centreOf(cell, size))].flatMap((at) => [
      box(at, 1, '#a8c0b0'),
      ...cornerWords(at, letterOf(number).toUpperCase()),
    ]),
};
