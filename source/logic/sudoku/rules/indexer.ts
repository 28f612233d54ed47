import { capitalised, range } from '../../common.js';
import { along, box, type ClueKind, cornerWords } from './parts.js';

function indexer(axis: 'column' | 'row', colour: [name: string, value: string]): ClueKind {
  const other = axis === 'row' ? 'column' : 'row';
  return {
    id: `${axis}-indexer`,
    name: `${axis} indexer`,
    brief: `names a ${axis}`,
    sentence: () =>
      `A ${colour[0]} cell marked ${axis[0]} names the ${axis} in which its ${other} has the number of its own ${axis}.`,
    shape: 'area',
    field: `${axis}indexer`,
    picture: `${capitalised(axis)} Indexer`,
    demands: ({ cells }, { size }) =>
      cells.flatMap((cell) => {
        const [own, pitch] = axis === 'row' ? [Math.floor(cell / size) + 1, size] : [(cell % size) + 1, 1];
        const says = (digit: number): string => `the marked cell is ${digit} just when ${axis} ${digit} has the ${own}`;
        return range(size, 1).flatMap((digit) =>
          digit === own
            ? []
            : along([cell, cell + (digit - own) * pitch], says(digit), (a, b) => (a === digit) === (b === own)),
        );
      }),
    draw: ({ points }) => points.flatMap((at) => [box(at, 1, colour[1]), ...cornerWords(at, axis[0])]),
  };
}

export const INDEXERS: readonly ClueKind[] = [
  indexer('column', ['red', '#f09090']),
  indexer('row', ['green', '#90d890']),
];
