import { listOf, range } from '../../common.js';
import type { Size } from '../grid/size.js';
import { along, type Clue, type ClueKind, cornerWords, line } from './parts.js';

const gapOf = ({ value }: Clue, size: Size): number => value ?? Math.ceil(size / 2);
const isDutch = (clue: Clue, size: Size): boolean => gapOf(clue, size) !== Math.ceil(size / 2);

export const whisper: ClueKind = {
  id: 'whisper',
  name: 'whisper line',
  brief: 'neighbours far apart',
  sentence: (clue, size) =>
    `Neighbours along ${isDutch(clue, size) ? 'an orange' : 'a green'} line differ by at least ${isDutch(clue, size) ? 'the number at its start' : gapOf(clue, size)}.`,
  shape: 'path',
  field: 'whispers',
  picture: 'Whispers',
  value: { name: 'difference', most: 8 },
  generated: { least: 3, most: 7 },
  demands: (clue, { size }) => {
    const gap = gapOf(clue, size);
    return [along(clue.cells, `neighbours differ by at least ${gap}`, (a, b) => Math.abs(a - b) >= gap)];
  },
  draw: (clue) =>
    isDutch(clue, clue.size)
      ? [line(clue.points, '#ffa050', 'o'), ...cornerWords(clue.points[0], clue.text)]
      : [line(clue.points, '#60d870', 'w')],
  whyLimited: ({ clue, size, name, lost, sees }) => {
    const gap = gapOf(clue, size);
    const never = range(size, 1).filter((digit) => digit - gap < 1 && digit + gap > size);
    const why =
      never.length > 0
        ? `${listOf(never)} ${never.length > 1 ? 'are' : 'is'} never on a whisper line, as no digit is ${gap} away`
        : `neighbours on a whisper line are at least ${gap} apart`;
    return sees && lost !== listOf(never, 'or')
      ? `${why}, and the neighbours of ${name} need two digits that far from it, so it is not ${lost}`
      : `${why}, so ${name} is not ${lost}`;
  },
};
