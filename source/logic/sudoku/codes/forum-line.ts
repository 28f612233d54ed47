import { counted, InputError, quote } from '../../common.js';
import { cellName, emptyGrid, type Grid, groupsOf, makeRules } from '../grid/index.js';
import { type Clue, cageClue, cluesOf } from '../rules/index.js';

/**
 * The killer forums' line: `3x3::k:`, or `3x3:d:k:` with diagonals, and a number and a colon for each cell.
 * A number is 256 times the cage's sum, plus a label for the cage. With no sum, the cell has no cage.
 */
export function readForumLine(text: string): Grid | undefined {
  const start = /^\dx\d:[a-z]*:k:/.exec(text)?.[0];
  if (!start) return undefined;
  if (!/^3x3:d?:/.test(start))
    throw new InputError(`a killer line starts "3x3::k:" or "3x3:d:k:", not ${quote(start)}`);
  const words = text.slice(start.length).split(':');
  const stray = words.slice(0, -1).find((word) => !/^\d{1,5}$/.test(word));
  if (stray !== undefined) throw new InputError(`the killer line has ${quote(stray)} where a cage's number should be`);
  if (words.at(-1) !== '') throw new InputError('the killer line does not end with a colon, and may be cut short');
  const numbers = words.slice(0, -1).map(Number);
  if (numbers.length !== 81) throw new InputError(`the killer line has ${counted(numbers.length, 'cell')}, not 81`);
  const groups = groupsOf(numbers.map((number) => (number < 256 ? -1 : number % 256)));
  const cages = groups.flatMap((cells): Clue[] => {
    const sum = numbers[cells[0]] >> 8;
    if (cells.every((cell) => numbers[cell] >> 8 === sum)) return sum === 0 ? [] : [cageClue(cells, sum)];
    throw new InputError(`the cells of the cage at ${cellName(cells[0], 9)} give it different sums`);
  });
  const diagonals = start.includes('d') ? cluesOf('diagonal', 9) : [];
  return emptyGrid(makeRules({ size: 9, clues: [...diagonals, ...cages] }));
}
