import { numberWord } from '../../words.js';
import type { ClueKind, Demand, Scan } from './parts.js';
import { addUp, centreOf, DARK_GREY, disc, line, middleOf, scan, WHITE } from './parts.js';

/** The line's digits come first, and then the pill's count their sum down to nothing. */
function pillSum(pill: readonly number[], shaft: readonly number[]): Demand {
  const weights = [...shaft.map(() => 1), ...pill.map((_cell, at) => -(10 ** (pill.length - 1 - at)))];
  const step: Scan['step'] = (left, digit, at) =>
    left + weights[at] * digit < 0 ? undefined : left + weights[at] * digit;
  const says = `the arrow adds up to the ${pill.length}-digit number in its pill`;
  return { ...scan([...shaft, ...pill], says, step, (left) => left === 0), weights };
}

export const arrow: ClueKind = {
  id: 'arrow',
  name: 'arrow',
  brief: 'adds to its circle',
  sentence: ({ partners = [] }) =>
    partners.length > 1
      ? 'The digits along an arrow from a pill add up to the number that the pill spells, read from its top left.'
      : 'The digits along an arrow add up to the digit in its circle. They may repeat, where no other rule forbids it.',
  shape: 'pill path',
  field: 'arrow',
  generated: { least: 3, most: 5 },
  demands: ({ cells: [first, ...shaft], partners = [first] }) =>
    shaft.length === 0 ? [] : [partners.length > 1 ? pillSum(partners, shaft) : addUp(shaft, 0, partners)],
  draw: ({ cells, points, partners = cells.slice(0, 1), size }) => {
    const pill = partners.map((cell) => centreOf(cell, size));
    const [width, height] = [0, 1].map((axis) => 0.8 + Math.abs(pill[0][axis] - pill[pill.length - 1][axis]));
    const ring = { ...disc(middleOf([pill[0], pill[pill.length - 1]]), width, WHITE, DARK_GREY), height };
    return points.length > 1 ? [{ ...line(points, DARK_GREY, undefined, 0.05), hasHead: true }, ring] : [ring];
  },
  whyLimited: ({ clue: { cells, partners = [] }, name, at, left, least, sees }) => {
    const shaft = `the arrow's ${numberWord(cells.length - 1)} cells`;
    if (partners.length > 1 || cells.length < 3) return undefined;
    if (at > 0) return `${name} is one of ${shaft}, and the others and the circle leave it ${left}`;
    return `${shaft} ${sees ?? 'are each at least 1'}, so its circle, ${name}, is at least ${least}`;
  },
};
