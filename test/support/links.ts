import lz from 'lz-string';
import { upTo } from './grids.js';

// Links of our own, written as f-puzzles writes them.

/** `givens` is a line, with a dot for an empty cell. */
export function linkOf(givens, fields = {}) {
  const size = Math.sqrt(givens.length);
  const cellOf = (digit) => (digit === '.' ? {} : { value: Number(digit), given: true });
  const grid = upTo(size).map((row) => [...givens.slice(row * size, (row + 1) * size)].map(cellOf));
  return `https://f-puzzles.com/?load=${lz.compressToBase64(JSON.stringify({ size, grid, ...fields }))}`;
}

export const DRAWN_SOLUTION = '123456456123231564564231312645645312';
export const DRAWN_GIVENS = '....5...6.......6......1......64....';

/** A 6×6 with a thermometer, an arrow and two dots, which has one solution. */
export const DRAWN_FIELDS = {
  title: 'Warm Front',
  author: 'A. Setter',
  thermometer: [{ lines: [['R1C1', 'R1C2', 'R1C3', 'R1C4']] }],
  arrow: [{ cells: ['R4C1'], lines: [['R4C1', 'R3C1', 'R3C2']] }],
  difference: [{ cells: ['R5C5', 'R5C6'] }],
  ratio: [{ cells: ['R6C5', 'R6C6'] }],
};
export const DRAWN = linkOf(DRAWN_GIVENS, DRAWN_FIELDS);

/** Its rule stands in its text alone. */
export const AS_DRAWN_FIELDS = {
  title: 'Products',
  ruleset: 'The digits on a red line multiply to 6.',
  line: [{ lines: [['R1C1', 'R1C2', 'R1C3']], outlineC: '#ff0000', width: 0.3 }],
};
export const AS_DRAWN = linkOf(DRAWN_GIVENS, { ...AS_DRAWN_FIELDS, solution: [...DRAWN_SOLUTION].map(Number) });
