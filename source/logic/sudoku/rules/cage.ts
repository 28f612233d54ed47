import { addUp, type ClueKind, differ } from './parts.js';

export const cage: ClueKind = {
  id: 'cage',
  variant: 'killer',
  name: 'cage',
  brief: 'adds up, no repeats',
  sentence: () => 'The digits in a cage all differ, and add up to the number in its corner, if it has one.',
  shape: 'area',
  field: 'killercage',
  value: { name: 'sum', most: 45 },
  generated: { least: 2, most: 4 },
  demands: ({ cells, value }) => (value ? [differ(cells), addUp(cells, value)] : [differ(cells)]),
  draw: ({ cells, text }) => [{ shape: 'outline', cells, label: text }],
};
