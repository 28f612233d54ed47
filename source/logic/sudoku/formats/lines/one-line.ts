// Lines that hold whole puzzles: bare, among other fields, or as codes and links.

import { quote } from '../../../words.js';
import { readCode, unescaped } from '../../codes/read-code.js';
import { classicGrid, digitBit, type Grid, isLine, isSize, openDigitsOf } from '../../grid/index.js';
import { hasNoDuplicates, isMap, readFlat } from '../cells/cells.js';
import { isHash } from '../cells/marks.js';
import { isPencilRow } from '../cells/pencil.js';
import { CODE_ADVICE, failure, isFailure, LENGTHS, type ParseResult, type ReadOptions, readingOf } from '../reading.js';
import { RULE_WORD } from './text.js';

const EMPTY_CELLS: readonly number[] = Array.from({ length: 81 }, () => 0);
const [DOT, ZERO] = ['.'.charCodeAt(0), '0'.charCodeAt(0)];
/** A field of a table that holds a whole grid as a list. */
const QUOTED_LIST = /"([[({][^"]{30,}[\])}]|(?:\d\d?[, ] ?){15,}\d\d?)"|(?<=[,;\t])(\[[^[\]]{70,}\])/g;
const SHORT_LINK_DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx';

/** A bare 9×9 line, as files of millions hold. It reads as `readPuzzleLine` would, only faster. */
export function readBareLine(text: string, options: ReadOptions): Grid | undefined {
  if (text.length !== 81 || options.symbols === '0-F') return undefined;
  const cells = EMPTY_CELLS.slice();
  let blanks = 0;
  for (let index = 0; index < 81; index++) {
    const code = text.charCodeAt(index);
    if (code > ZERO && code <= ZERO + 9) cells[index] = code - ZERO;
    else if (code === DOT || code === ZERO) blanks++;
    else return undefined;
  }
  if (blanks <= 10 && (cells[0] === cells[1] || cells[0] === cells[9]) && isMap(text)) return undefined;
  // Beside dots, a 0 may be a digit.
  return text.includes('0') && text.includes('.') ? undefined : classicGrid(9, cells);
}

/** Whether a field was meant as a puzzle. One that is a little off must count, so that it is reported. */
function isMeantAsPuzzle(field: string): boolean {
  const [{ length }, isLong] = [field, field.length >= LENGTHS.longLine];
  if ((length === 81 && /\d/.test(field)) || isMap(field)) return true;
  const hasManyBlanks = field.replace(isLong ? /[^.x]/gi : /[^.]/g, '').length > length * 0.3;
  // Without a digit, only letters can be the givens.
  if (!/\d/.test(field)) return isLong && /^[.a-z]+$/i.test(field) && (hasManyBlanks || isSize(Math.sqrt(length)));
  if (hasManyBlanks || isHash(field)) return hasManyBlanks;
  // A short field is more often a date or an ID than a 4×4.
  if (length <= LENGTHS.longestRow + 1) return field.replace(/[0-4._*x?-]/gi, '').length <= 1;
  const slips = field.replace(/[\dA-G._*x?-]/gi, '');
  return slips.length < length * 0.15 || (isLong && new Set(slips).size === 1);
}

function readFields(text: string, line: number, options: ReadOptions): ParseResult[] {
  const isHashBlank = text.includes('#') && /(#\d*){9}/.test(text);
  const fields = text.replaceAll('//', ' ').match(isHashBlank ? /[^\s"',;:|]+/g : /[^\s"'<>,;:#|=()[\]]+/g) ?? [];
  // Short fields may be rows if one is alone, or if they are many. One that is far shorter than a puzzle is its ID.
  const shortest = fields.length === 1 || fields.length >= 16 ? LENGTHS.longLine : LENGTHS.shortestGrid;
  const meant = fields.filter((field) => field.length >= shortest && isMeantAsPuzzle(field));
  const puzzles = meant.filter((field) => meant.every(({ length }) => field.length > length * 0.3));
  const readings = puzzles.map((field): ParseResult => {
    const grid = readBareLine(field, options);
    return grid ? { line, grid } : readFlat([...field], line, options);
  });
  // A broken field with hardly a blank is a spoilt solution, which spoils its record and is no grid of its own.
  const spoilt = readings.find((each, at) => isFailure(each) && !each.map && !/[.0].*[.0].*[.0]/.test(puzzles[at]));
  return spoilt && puzzles.length <= 3 ? [spoilt] : readings;
}

/** The one reading that two neighbours make where they are one record: a puzzle and its solution, sound or broken. */
function asRecord(first: ParseResult, second: ParseResult): ParseResult | undefined {
  const [puzzle, full] = isFailure(second) || second.grid.cells.includes(0) ? [second, first] : [first, second];
  if (first.map || second.map || (!isFailure(full) && full.grid.cells.includes(0))) return undefined;
  if (isFailure(full) || isFailure(puzzle)) return isFailure(puzzle) ? (isFailure(full) ? first : puzzle) : undefined;
  const { size, cells } = puzzle.grid;
  let misses = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] && cells[cell] !== full.grid.cells[cell]) misses++;
  // Only rows and columns are checked, as regions may come from elsewhere. A few misses show a spoilt solution.
  if (misses === 0 && (!cells.includes(0) || hasNoDuplicates(full.grid, isLine))) return puzzle;
  if (size !== full.grid.size || !cells.includes(0) || misses > cells.filter(Boolean).length / 4) return undefined;
  return failure(full.line, 'has a solution that does not solve the puzzle beside it; mend it or take it out');
}

/** Passes over a full grid that solves the puzzle beside it. Any other grid on the line is a puzzle of its own. */
function withoutSolutions(readings: readonly ParseResult[]): ParseResult[] {
  const kept: ParseResult[] = [];
  for (const reading of readings) {
    const record = kept.length > 0 && asRecord(kept[kept.length - 1], reading);
    kept[kept.length - (record ? 1 : 0)] = record || reading;
  }
  return kept;
}

/** HoDoKu's library has `:technique:digits:cells:deleted:…`. A plus marks a placed digit, and 913 is the 9 of r1c3. */
function readHodokuLine(cells: string, deleted: readonly string[], line: number, options: ReadOptions): ParseResult {
  const reading = readFlat([...cells.replaceAll('+', '')], line, options);
  if (isFailure(reading) || deleted.length === 0) return reading;
  const odd = deleted.find((word) => !/^[1-9]{3}$/.test(word) || reading.grid.size !== 9);
  if (odd) return failure(line, `has ${quote(odd)} among its deleted candidates`);
  const candidates = openDigitsOf(reading.grid);
  for (const [digit, row, column] of deleted) candidates[(+row - 1) * 9 + +column - 1] &= ~digitBit(+digit);
  return { line, grid: { ...reading.grid, candidates } };
}

/** Reads a code, or the classic grids in an address. Any other word gives nothing. */
function readCodeOrLink(word: string, line: number, options: ReadOptions): ParseResult[] {
  const coded = readingOf(line, () => readCode(word) as Grid);
  if (isFailure(coded) || coded.grid) return [{ ...coded, part: 'link' }];
  if (!/:\/\/|^www\.|^[\w.-]{1,64}\.[a-z]{2,}\//.test(word)) return [];
  const text = unescaped(word);
  const [runs, rule] = [text.match(/[\d._*-]{60,}/g), RULE_WORD.exec(text)?.[0]];
  if (runs && rule) return [failure(line, `is a link to a ${quote(rule)} sudoku, which ${CODE_ADVICE}`)];
  if (runs) return runs.map((run) => ({ ...readFlat([...run], line, options), part: 'link' }));
  // In a short link of Sudoku Exchange, a character's units are a cell, and its tens count the blanks after it.
  const numbers = [...(/[?&]s=([\dA-Za-x]{14,})/.exec(text)?.[1] ?? '')].map((each) => SHORT_LINK_DIGITS.indexOf(each));
  const cells = numbers.flatMap((number) => [String(number % 10), ...'0'.repeat(number / 10)]);
  if (cells.length === 81) return [{ ...readFlat(cells, line, { symbols: '1-G' }), part: 'link' }];
  const hasGrid = text.split(/[/?&=#]/).some((part) => part.replace(/[^\d.]/g, '').length >= 36 && !isHash(part));
  const cause = 'is a link whose grid is not read; copy the puzzle from the page as text';
  return [failure(line, cause, { part: hasGrid || cells.length > 0 ? 'link' : 'address' })];
}

/** Reads a line that holds whole puzzles. Any other line gives nothing. */
export function readPuzzleLine(text: string, line: number, options: ReadOptions): ParseResult[] {
  const [, hodoku, deleted] = /^\s*:\d{4}[^:]*:[^:]*:([^:]{30,}):?([^:]*)/.exec(text) ?? [];
  if (hodoku) return [readHodokuLine(hodoku, deleted.match(/\S+/g) ?? [], line, options)];
  if (/SumoCueV\d/i.test(text)) return [failure(line, `is a SumoCue line, which ${CODE_ADVICE}`, { part: 'link' })];
  // On a line of exactly 81 digits and spaces, a space is a blank, unless the words are plainly a padded row.
  const spaced = /^["']?(?=.* )([1-9 ]{81})(["'],?)?$/.exec(text)?.[1];
  const parts = spaced?.match(/\d+/g) ?? [];
  const isRow = isSize(parts.length) && new Set(parts.filter((part) => Number(part) <= 16)).size === parts.length;
  if (spaced && !isRow && !isPencilRow(parts)) return [readFlat([...spaced.replaceAll(' ', '.')], line, options)];
  const quoted = /["[]/.test(text) ? text.replaceAll("''", '.').match(QUOTED_LIST) : null;
  const lists = quoted?.map((list) => list.match(/[^\s,"'[\](){}]+/g) ?? []) ?? [];
  if (lists.length > 0 && lists.length < 16 && lists.every(({ length }) => length >= LENGTHS.shortestGrid))
    return withoutSolutions(lists.map((cells) => readFlat(cells, line, options)));
  // Most lines are rows, with no long word and no Solo ID.
  if (!/\S{14}|\d[x\dj]\w*[:#]/.test(text)) return [];
  if (!/[:#/]|www|9B/.test(text)) return withoutSolutions(readFields(text, line, options));
  // A space in a packed link was a plus, until some program took it for a form's field.
  const isPacked = /^\s*\S+(load=|fpuzzles)[\w+/%= ]+$/.test(text) && !/ [\d.]{16,}\b| [a-z]+$/.test(text);
  const words = (isPacked ? text.trim().replaceAll(' ', '+') : text).split(/[\s"'<>]+/);
  const codes = words.map((word) => readCodeOrLink(word, line, options));
  const fields = readFields(words.filter((_word, index) => codes[index].length === 0).join(' '), line, options);
  const coded = codes.flat().filter(({ part }) => part !== 'address' || fields.length === 0);
  // A link beside a puzzle is most often the same puzzle, and it may have the rules too.
  const givensOf = (result: ParseResult): string => (isFailure(result) ? result.error : String(result.grid.cells));
  return withoutSolutions([...coded, ...fields.filter((field) => !coded.map(givensOf).includes(givensOf(field)))]);
}
