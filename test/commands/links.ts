// Links of the project's own making, written as f-puzzles writes them.
import lz from 'lz-string';
import { cellsOf, rowsOf } from '../support/grids.js';

export const SMALL = '3..1.1..1.2....4';
export const SMALL_SOLUTION = '3241413214232314';
/** It has no digit, and only its candidates settle it. */
export const PENCIL = '13 12 34 12\n14 14 13 24\n13 34 12 23\n12 34 14 14\n';

export function packed(line, fields = {}) {
  const grid = rowsOf(cellsOf(line).map((value) => (value ? { value, given: true } : {})));
  return lz.compressToBase64(JSON.stringify({ size: grid.length, grid, ...fields }));
}

export const linkOf = (line, fields) => `https://www.f-puzzles.com/?load=${packed(line, fields)}`;

export const fieldsIn = (link) => JSON.parse(lz.decompressFromBase64(decodeURIComponent(/N4.*/.exec(link)[0])));

/** Only its text says what the line means, so it goes as it is drawn. */
export const AS_DRAWN = linkOf('3...............', {
  title: 'Odd Line',
  author: 'A. Setter',
  ruleset: 'The green line is a secret.',
  line: [{ lines: [['R1C2', 'R2C3']], outlineC: '#00ff00', width: 0.4 }],
  solution: cellsOf(SMALL_SOLUTION),
});
