import { quote } from '../../../words.js';
import { classicGrid, classicRules, digitBit, emptyGrid, type Grid, isLine, isSize } from '../../grid/index.js';
import { hasNoDuplicates, isRegionMap, readFlat } from '../cells/cells.js';
import { isHash } from '../cells/marks.js';
import { isPencilRow, openDigits } from '../cells/pencil.js';
import { failure, isFailure, LENGTHS, type ParseResult, type Reading, type ReadOptions } from '../reading.js';
import { readCodeOrLink } from './links.js';

const EMPTY_CELLS = emptyGrid(classicRules(9)).cells;
const ZERO_CODE = '0'.charCodeAt(0);
const DOT_CODE = '.'.charCodeAt(0);
/** A field of a table that holds a whole grid as a list. */
const QUOTED_LIST = /"([[({][^"]{30,}[\])}]|(?:\d\d?[, ] ?){15,}\d\d?)"|(?<=[,;\t])(\[[^[\]]{70,}\])/g;
/** A field with this share of blanks was meant as a puzzle, whatever its other symbols are. */
const MANY_BLANKS = 0.3;
/** The share of a field's characters that may be no cells. */
const MOST_SLIPS = 0.15;
/** A field that is this much shorter than a puzzle beside it is an ID. */
const ID_LENGTH = 0.3;
/** A full grid that contradicts no more of a puzzle's givens than this share is its solution, spoilt. */
const MOST_MISSES = 0.25;

/** A bare 9×9 line, as files of millions hold. It reads as `readPuzzleLine` would, only faster. */
export function readBareLine(text: string, options: ReadOptions): Grid | undefined {
  if (text.length !== 81 || options.symbols === '0-F') return undefined;
  const cells = EMPTY_CELLS.slice();
  for (let index = 0; index < 81; index++) {
    const code = text.charCodeAt(index);
    if (code > ZERO_CODE && code <= ZERO_CODE + 9) cells[index] = code - ZERO_CODE;
    else if (code !== DOT_CODE && code !== ZERO_CODE) return undefined;
  }
  if (isRegionMap(text)) return undefined;
  // Beside dots, a 0 may be a digit.
  return text.includes('0') && text.includes('.') ? undefined : classicGrid(9, cells);
}

/** Whether a field was meant as a puzzle. One that is a little off must count, so that it is reported. */
function isMeantAsPuzzle(field: string, isAlone: boolean): boolean {
  const { length } = field;
  // Alone on its line, a short field may be a row: the lines around it decide.
  if (length < (isAlone ? LENGTHS.longLine : LENGTHS.shortestGrid)) return false;
  if ((length === 81 && /\d/.test(field)) || isRegionMap(field)) return true;
  const isLong = length >= LENGTHS.longLine;
  const hasManyBlanks = field.replace(isLong ? /[^.x]/gi : /[^.]/g, '').length > length * MANY_BLANKS;
  // Without a digit, only letters can be the givens.
  const isFull = /^[.A-Gx]+$/i.test(field) && isSize(Math.sqrt(length));
  if (!/\d/.test(field)) return isLong && (isFull || (hasManyBlanks && /^\.*[a-z][.a-z]*$/i.test(field)));
  if (hasManyBlanks || isHash(field)) return hasManyBlanks;
  // A short field is more often a date or an ID than a 4×4.
  if (length <= LENGTHS.longestRow + 1) return field.replace(/[0-4._*x?-]/gi, '').length <= 1;
  const slips = field.replace(/[\dA-G._*x?-]/gi, '');
  return slips.length < length * MOST_SLIPS || (isLong && new Set(slips).size === 1);
}

/** On a line of exactly 81 digits and spaces, a space is a blank, unless the words are plainly a padded row. */
function spacedCells(text: string): string[] | undefined {
  const cells = /^["']?([1-9 ]{81})(["'],?)?$/.exec(text)?.[1];
  if (!cells) return undefined;
  const words = cells.trim().split(/ +/);
  const isRow = isSize(words.length) && new Set(words.filter((word) => Number(word) <= 16)).size === words.length;
  const isList = isSize(Math.sqrt(words.length)) && words.every(({ length }) => length === 1);
  return isRow || isList || isPencilRow(words) ? undefined : [...cells.replaceAll(' ', '.')];
}

/** HoDoKu's library has `:technique:digits:cells:deleted:…`. A plus marks a placed digit, and 913 is the 9 of r1c3. */
function readHodokuLine(text: string, line: number, options: ReadOptions): Reading | undefined {
  const [, cells, deleted] = /^\s*:\d{4}[^:]*:[^:]*:([^:]{30,}):?([^:]*)/.exec(text) ?? [];
  const reading = cells && readFlat([...cells.replaceAll('+', '')], line, options);
  if (!reading || isFailure(reading) || deleted.trim() === '') return reading || undefined;
  const candidates = openDigits(reading.grid);
  for (const word of deleted.trim().split(/\s+/)) {
    if (!/^[1-9]{3}$/.test(word) || reading.grid.size !== 9)
      return failure(line, `has ${quote(word)} among its deleted candidates`);
    const [digit, row, column] = [...word].map(Number);
    candidates[(row - 1) * 9 + column - 1] &= ~digitBit(digit);
  }
  return { line, grid: { ...reading.grid, candidates } };
}

function readFields(text: string, line: number, options: ReadOptions): ParseResult[] {
  const isHashBlank = text.includes('#') && /(#\d*){9}/.test(text);
  const fields = text.replaceAll('//', ' ').match(isHashBlank ? /[^\s"',;:|]+/g : /[^\s"'<>,;:#|=()[\]]+/g) ?? [];
  const meant = fields.filter((field) => isMeantAsPuzzle(field, fields.length === 1));
  const longest = Math.max(...meant.map((field) => field.length));
  const puzzles = meant.filter((field) => field.length > longest * ID_LENGTH);
  // Many short fields are the rows of a 16×16, or its lists of candidates.
  if (fields.length >= 16 && longest <= LENGTHS.longestRow) return [];
  const readings = puzzles.map((field): ParseResult => {
    const grid = readBareLine(field, options);
    return grid ? { line, grid } : readFlat([...field], line, options);
  });
  // A broken field with hardly a blank is a spoilt solution, which spoils its record and is no grid of its own.
  const spoilt = readings.find(
    (reading, index) => isFailure(reading) && !reading.regions && !/[.0].*[.0].*[.0]/.test(puzzles[index]),
  );
  return spoilt && puzzles.length <= 3 ? [spoilt] : readings;
}

/** The one reading that two neighbours make where they are one record: a puzzle and its solution, sound or broken. */
function asRecord(first: ParseResult, second: ParseResult): ParseResult | undefined {
  if (second.regions) return undefined;
  if (isFailure(first) && isFailure(second)) return first;
  const [puzzle, full] = isFailure(second) || second.grid.cells.includes(0) ? [second, first] : [first, second];
  if (isFailure(full) || full.grid.cells.includes(0)) return undefined;
  if (isFailure(puzzle)) return puzzle;
  const { size, cells } = puzzle.grid;
  if (size !== full.grid.size) return undefined;
  let misses = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] && cells[cell] !== full.grid.cells[cell]) misses++;
  if (!cells.includes(0)) return misses === 0 ? puzzle : undefined;
  // Regions may come from elsewhere.
  if (misses === 0 && hasNoDuplicates(full.grid, isLine)) return puzzle;
  if (misses > cells.filter(Boolean).length * MOST_MISSES) return undefined;
  return failure(full.line, 'has a solution that does not solve the puzzle beside it; mend it or take it out');
}

/** Passes over a full grid that solves the puzzle beside it. Any other grid on the line is a puzzle of its own. */
export function withoutSolutions(readings: readonly ParseResult[]): ParseResult[] {
  const kept: ParseResult[] = [];
  for (const reading of readings) {
    const record = kept.length > 0 && asRecord(kept[kept.length - 1], reading);
    if (record) kept[kept.length - 1] = record;
    else kept.push(reading);
  }
  return kept;
}

/** Reads a line that holds whole puzzles among other fields, Solo IDs or links. Any other line gives nothing. */
export function readPuzzleLine(text: string, line: number, options: ReadOptions): ParseResult[] {
  const grid = readBareLine(text, options);
  const whole = grid ? { line, grid } : readHodokuLine(text, line, options);
  if (whole) return [whole];
  const spaced = spacedCells(text);
  if (spaced) return [readFlat(spaced, line, options)];
  const lists = (/["[]/.test(text) && text.match(QUOTED_LIST)) || [];
  const quoted = lists.map((list) => list.replaceAll("''", '.').match(/[^\s,"'[\](){}]+/g) ?? []);
  if (quoted.length > 0 && quoted.length < 16 && quoted.every(({ length }) => length >= LENGTHS.shortestGrid)) {
    return withoutSolutions(quoted.map((cells) => readFlat(cells, line, options)));
  }
  // Most lines are rows, with no long word and no Solo ID.
  if (!/\S{14}|\d[x\dj]\w*[:#]/.test(text)) return [];
  if (!/[:#/]|www|9B/.test(text)) return withoutSolutions(readFields(text, line, options));
  // A space in a packed link was a plus, until some program took it for a form's field.
  const isPacked = /^\s*\S+(load=|fpuzzles)[\w+/%= ]+$/.test(text) && !/ [\d.]{16,}\b| [a-z]+$/.test(text);
  const words = (isPacked ? text.trim().replaceAll(' ', '+') : text).split(/[\s"'<>]+/);
  const codes = words.map((word) => readCodeOrLink(word, line, options));
  const fields = readFields(words.filter((_word, index) => !codes[index]).join(' '), line, options);
  const coded = codes.flatMap((code) => code ?? []).filter(({ link }) => link !== 'unsure' || fields.length === 0);
  // A link beside a puzzle is most often the same puzzle, and it may have the rules too.
  const givensOf = (result: ParseResult): string => (isFailure(result) ? result.error : String(result.grid.cells));
  return withoutSolutions([...coded, ...fields.filter((field) => !coded.map(givensOf).includes(givensOf(field)))]);
}
