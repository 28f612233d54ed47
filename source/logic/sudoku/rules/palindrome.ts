import { type ClueKind, line, mirroredPairs, same } from './parts.js';

export const palindrome: ClueKind = {
  id: 'palindrome',
  name: 'palindrome',
  brief: 'the same both ways',
  sentence: () => 'A grey line with no bulb reads the same from either end.',
  shape: 'path',
  field: 'palindrome',
  generated: { least: 3, most: 7 },
  demands: ({ cells }) =>
    mirroredPairs(cells).flatMap(([first, second]) => (first === second ? [] : same(first, second))),
  draw: ({ points }) => [line(points, '#9aa6b8', 'p')],
};
