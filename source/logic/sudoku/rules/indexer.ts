import { capitalised, range } from '../../common.js';
import { along, box, type ClueKind, cornerWords } from './parts.js';

function indexer(axis: 'column' | 'row', colourName: string, colour: string): ClueKind {
  const other = axis === 'row' ? 'column' : 'row';
  return {
    id: `${axis}-indexer`,
    name: `${axis} indexer`,
    brief: `names a ${axis}`,
    sentence: () =>
      `If a ${colourName} cell marked ${axis[0]} in ${axis} X holds Y, then the cell of its ${other} in ${axis} Y holds X.`,
    shape: 'area',
    field: `${axis}indexer`,
    picture: `${capitalised(axis)} Indexer`,
    demands: ({ cells }, { size }) =>
      cells.flatMap((cell) => {
        const [own, pitch] = axis === 'row' ? [Math.floor(cell / size) + 1, size] : [(cell % size) + 1, 1];
        const says = (digit: number): string => `the marked cell is ${digit} just when ${axis} ${digit} has the ${own}`;
        const digits = range(size, 1).filter((digit) => digit !== own);
        return digits.map((digit) =>
          along([cell, cell + (digit - own) * pitch], says(digit), (a, b) => (a === digit) === (b === own)),
        );
      }),
    draw: ({ points }) => points.flatMap((at) => [box(at, 1, colour), ...cornerWords(at, axis[0])]),
  };
}

export const INDEXERS: readonly ClueKind[] = [indexer('column', 'red', '#f09090'), indexer('row', 'green', '#90d890')];
