import { addUp, type ClueKind, line, mirroredPairs } from './parts.js';

export const zipper: ClueKind = {
  id: 'zipper',
  name: 'zipper line',
  brief: 'its pairs share a sum',
  sentence: () =>
    'On a lilac line, digits equally far from its centre have the same sum, which is the middle digit if there is one.',
  shape: 'path',
  field: 'zipperline',
  picture: 'Zipper Line',
  demands: ({ cells }) => {
    const pairs = mirroredPairs(cells);
    const middle = cells.length % 2 === 1 ? [cells[cells.length >> 1]] : pairs.pop();
    return pairs.map((pair) => addUp(pair, 0, middle));
  },
  draw: ({ points }) => [line(points, '#b8a8ff', 'z')],
};
