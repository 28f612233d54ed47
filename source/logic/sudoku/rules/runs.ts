// Lines that care which digits they have, in any order. The state is the set of those so far.

import { numberWord } from '../../words.js';
import { type ClueKind, type Demand, differ, digitBit, line, lowestBit, type Scan, scan } from './parts.js';

function bySet(cells: readonly number[], says: string, isSound: (digits: number) => boolean): Demand[] {
  const once = differ(cells);
  const step: Scan['step'] = (used, digit) =>
    used & digitBit(digit) || !isSound(used | digitBit(digit)) ? undefined : used | digitBit(digit);
  return [once, scan(once.cells, says, step)];
}

export const renban: ClueKind = {
  id: 'renban',
  name: 'renban line',
  brief: 'a run, in any order',
  sentence: () => 'A purple line has a run of consecutive digits, in any order and with no repeat.',
  shape: 'path',
  field: 'renban',
  picture: 'Renban',
  generated: { least: 3, most: 6 },
  demands: ({ cells }) => {
    const { size: length } = new Set(cells);
    const isRun = (digits: number): boolean => digits >> lowestBit(digits) < 1 << length;
    return bySet(cells, `the digits are a run of ${numberWord(length)}`, isRun);
  },
  draw: ({ points }) => [line(points, '#e08af0', 'r')],
};

export const nabner: ClueKind = {
  id: 'nabner',
  name: 'nabner line',
  brief: 'none equal or 1 apart',
  sentence: () => 'No two digits anywhere on a yellow line are equal or consecutive.',
  shape: 'path',
  field: 'nabner',
  picture: 'Nabner',
  demands: ({ cells }) => bySet(cells, 'no two digits are equal or consecutive', (digits) => !(digits & (digits >> 1))),
  draw: ({ points }) => [line(points, '#e8d040', 'n')],
};
