import { listOf } from '../../words.js';
import { allDigits, BLACK, type ClueKind, disc, type Scan, scan, WHITE, words } from './parts.js';

/** Its value spells its digits. The state is the set of those that have turned up, by their places in it. */
export const quadruple: ClueKind = {
  id: 'quadruple',
  name: 'quadruple',
  brief: 'its digits are round it',
  sentence: () =>
    'The digits in a ring on a corner are in the four cells round it, and one that is there twice is in two of them.',
  shape: 'corner',
  field: 'quadruple',
  value: { name: 'digits', most: 9999, isNeeded: true },
  generated: {},
  demands: ({ cells, value }) => {
    const digits = [...String(value)].map(Number);
    const step: Scan['step'] = (found, digit) =>
      found | ((1 << (digits.findIndex((each, at) => each === digit && !(found & (1 << at))) + 1)) >> 1);
    const says = `the four cells have ${listOf(digits)} among them`;
    return [scan(cells, says, step, (found) => found === allDigits(digits.length))];
  },
  draw: ({ at, text = '' }) => [disc(at, 0.52, WHITE, BLACK), ...words(at, text, text.length > 2 ? 0.19 : 0.26)],
};
