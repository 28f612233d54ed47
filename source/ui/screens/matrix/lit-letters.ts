import { lineAt, placeOf, placesThrough, type UniformLine } from '../../../logic/matrix/lines.js';
import { decidedCount, readsOf } from '../../../logic/matrix/walk.js';
import type { MatrixState } from '../../../state/matrix/letters.js';
import type { Mark } from '../../board/cell-look.js';
import type { Role } from '../../theme/roles.js';

/** What is lit in the matrix and in its string, which always agree. */
interface LitLetters {
  /** The cursor, or the letter that the search is reading. */
  readonly focus: number;
  /** The uniform lines that are known so far. */
  readonly found: readonly UniformLine[];
  /** The letters that the search has read on its line, or all those of the line that was picked. */
  readonly read: readonly number[];
}

export function litLetters({ matrix, size, lines, lineIndex, cursor, watch }: MatrixState): LitLetters {
  if (!watch)
    return { focus: cursor, found: lines, read: lineIndex === undefined ? [] : readsOf(matrix, lines[lineIndex]) };
  const read = readsOf(matrix, lineAt(watch.line, size)).slice(0, watch.read + 1);
  const decided = decidedCount(matrix, watch);
  return { focus: read[watch.read], found: lines.filter((line) => placeOf(line, size) < decided), read };
}

/** A letter's tile, and the sign that says the same without colour. */
export function letterLooks(size: number, { focus, found, read }: LitLetters): (index: number) => Mark {
  const places = new Set(found.map((line) => placeOf(line, size)));
  const readSet = new Set(read);
  return (index) => {
    if (index === focus) return { role: 'cursorTile', sign: '◂' };
    if (readSet.has(index)) return { role: 'selectedTile', sign: '*' };
    return placesThrough(index, size).some((place) => places.has(place))
      ? { role: 'goodTile', sign: '✓' }
      : { role: 'tile', sign: '' };
  };
}

export function letterInk(letter: string): Role {
  return letter === 'A' ? 'letterA' : 'letterZ';
}
