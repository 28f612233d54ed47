import { numberWord, ordinal } from '../../words.js';
import { along, type ClueKind, differ, disc, GREY, line } from './parts.js';

export const thermometer: ClueKind = {
  id: 'thermo',
  name: 'thermometer',
  brief: 'rises from the bulb',
  sentence: () => 'Along a grey thermometer, digits rise from the bulb.',
  shape: 'path',
  field: 'thermometer',
  generated: { least: 3, most: 6 },
  demands: ({ cells }) => [differ(cells), along(cells, 'digits rise from the bulb', (digit, next) => digit < next)],
  draw: ({ points }) => [line(points, GREY, 't'), disc(points[0], 0.8, GREY)],
  whyLimited: ({ clue, name, at, left }) =>
    `${name} is ${ordinal(at + 1)} of ${numberWord(clue.cells.length)} on a thermometer, so it is ${left}`,
};
