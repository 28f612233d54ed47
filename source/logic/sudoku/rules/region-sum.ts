import { addUp, type ClueKind, drawnRegions, line } from './parts.js';

export const regionSum: ClueKind = {
  id: 'region-sum',
  name: 'region sum line',
  brief: 'same sum in each box',
  sentence: () => 'The borders of the regions cut a blue line into pieces, which all have the same sum.',
  shape: 'path',
  field: 'regionsumline',
  picture: 'Region Sum Line',
  generated: { least: 3, most: 7 },
  demands: ({ cells }, rules) => {
    const regions = drawnRegions(rules);
    const inRegions = cells.filter((cell) => regions[cell] >= 0);
    const pieces: number[][] = [];
    for (const [at, cell] of inRegions.entries()) {
      if (regions[cell] === regions[inRegions[at - 1]]) pieces[pieces.length - 1].push(cell);
      else pieces.push([cell]);
    }
    // The shortest piece says the most of each of the others.
    const [shortest, ...others] = pieces.sort((a, b) => a.length - b.length);
    return others.map((piece) => addUp(piece, 0, shortest));
  },
  draw: ({ points }) => [line(points, '#50b8f8', 's')],
};
