import { isSize } from '../../grid/size.js';
import { countsUp, isBlankMark, isHash, isSmallNumber, isWholeNumber } from '../cells/marks.js';
import { isPencilRow } from '../cells/pencil.js';
import { LENGTHS, type Line } from '../reading.js';
import { fieldsOf } from './text.js';

/** A line parted into cells. No line is thrown away here: the lines around it decide what a doubtful one is. */
export interface Row extends Line {
  readonly cells: readonly string[];
  /** The cells touched, with nothing between them. */
  readonly isTouching?: boolean;
  /** It could as well be a title, a count or other text. */
  readonly isDoubtful?: boolean;
  /** Only text has one. The cells are then the numbers in it. */
  readonly firstWord?: string;
}

/** A date, a time, a size, a rating or a move that Simple Sudoku saved, all of whose characters could be cells. */
const STRAY_NUMBER =
  /^(\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./](19|20)\d\d|\d\d?:\d\d(:\d\d)?|\d\d?[xX]\d\d?|\d\d?\.\d|[IE]\d{3,13})([T\s]+\d\d?:\d\d\S*)?$/;
/** `No. 12` or `Rating: 1 2 3`. */
const CAPTION = /^\s*(?=[a-z]*[h-wyz])[a-z]{2}[a-z ]*[:.]\s/i;
/** A fact such as `clue(1,3,5).`, or three joined numbers as in `r1c3=5`, `(1,3) -> 5` and `1-3-5`, is no row. */
const WRITTEN_TRIPLE =
  /^\s*\w+\(([^,]*,){2}[^,]*\)|^(?=.*([=(>]|r\d+c\d|\bcol)|\d-\d-\d$|[\d, ]+\d\.$)\D*(\d\d?[^\d|.]+){2}\d\d?\D*$/i;
/** A row of a map of regions. Past I, only its runs of one letter tell it from a word. */
const MAP_ROW = /^([a-i]{4}|[a-i]{6}|[a-i]{9}|(?=.*([a-wyz])\2(\2|.*(.)\4))[a-z]{4,9})$/i;
/** Small letters in a run, or a short word in capitals. A longer run of capitals may be a row in letters. */
const WORD = /\p{L}[\p{Ll}\p{Lo}]{2}|\p{Lu}{4}[\s,;]|^\W*\p{Lu}{3,7}[\W\d]*$/u;

/** What stands around a row's cells, and what takes its place. */
const TRIMMINGS: readonly (readonly [RegExp, string])[] = [
  // A row's label, the start of a string or a list in code, and the end of a list.
  [/^[a-z ]*row ?\d+ ?[:=,;\t]|(?<=^\| {0,9})row (?=\d)/i, ''],
  [/^[\s\w*]+= ?["'`]+|^((\s*-)+|\s*\w+\s*[=(][^[]*)?\s*\[[[|]*|\|?\]+[\s)]*[.,;]?\s*$/g, ''],
  // The rules and row ends of LaTeX, and a dot or semicolon that closes a row of bars or commas.
  [/\\\\(\[\w+\])?|\\begin(\{[^{}]*\})+|\\[a-z]*(line|rule)(\{.*?\})?/gi, ''],
  [/^(?:(\s*\|[^.]*\|)\.|([^;,]*,[^;]*);)\s*$/, '$1$2'],
  // Bold cells in LaTeX and Markdown, and words beside a frame.
  [/\\\w+\{(\w\w?)\}|\*\*(?<=\| *\*\*)(\w+)\*\*(?= *\|)/g, '$1$2'],
  [/^(\s*(?:\|.*\||[-=+]{9,})) {2,}(?=[^|]*[h-wyz])[^|]*$/i, '$1'],
];

/** Fields between tabs, semicolons, commas or ampersands, where an empty one is a blank. */
function delimitedCellsOf(text: string): string[] | undefined {
  // Beside semicolons or tabs, a comma is a decimal point.
  const delimiter = [...'\t;,&'].find((each) => text.includes(each) && text.split(each).length >= LENGTHS.shortestRow);
  const fields = delimiter ? fieldsOf(text, delimiter).map((each) => each.replace(/^(\d+),0+$|^'(.*)'$/, '$1$2')) : [];
  return fields.length < LENGTHS.shortestRow || fields.some((field) => /[\s|,[\]]/.test(field)) ? undefined : fields;
}

/** Cells that each have bars on both sides, where an empty one is a blank. Double bars may part the regions. */
function boxedCellsOf(text: string): string[] | undefined {
  if (!text.includes('|')) return undefined;
  const [single, double] = [text.replace(/^\||\|$/g, '').split('|'), text.replace(/^\|+|\|+$/g, '').split(/\|+/)];
  // Where blanks are written out, two bars together cannot be one.
  const isDouble = text.includes(' ') ? isSize(double.length) || !isSize(single.length) : /\|[._0]\|/.test(text);
  const cells = (isDouble ? double : single).map((box) => box.trim());
  return cells.length > 3 && (cells.every((cell) => cell.length <= 2) || isPencilRow(cells)) ? cells : undefined;
}

function wordsOf(text: string): string[] {
  const words = text.replace(/^\s*\((.*)\)[.,;]?\s*$/, '$1').match(/[^\s|,;/"'[\]]+/g) ?? [];
  // A plus tags a candidate in a pencil grid, and elsewhere is a bar.
  return text.includes('+') && !isPencilRow(words) ? (words.join('+').match(/[^+]+/g) ?? []) : words;
}

/** Whether these are cells that touch, in groups such as `53. .7. ...`, and not one cell each. */
function areGroups(words: readonly string[]): boolean {
  if (words.length < LENGTHS.shortestRow) return !mayBeTriple(words);
  const afterLabel = /^\w\w?$/.test(words[0]) ? words.slice(1) : words;
  if (isPencilRow(words) || isPencilRow(afterLabel)) return false;
  const groups = isSize(afterLabel.join('').length) ? afterLabel : words;
  const hasBlanks = (word: string): boolean => /^[\dA-G._*x-]{3,}$/i.test(word) && !/^-?\d+(\.\d*)?$/.test(word);
  const areEqual = groups.every((word) => word.length === groups[0].length && !/^(..?|\d+\.0+|[a-z]+)?$/i.test(word));
  return areEqual || (words.length < 9 && words.filter(hasBlanks).length > 1);
}

/** A row, a column and a value, of which one may be spoilt. */
function mayBeTriple(cells: readonly string[]): boolean {
  const isGroup = (cell: string): boolean => /^(?!1[0-6]$)[\d._*-]{2,}$/.test(cell);
  return cells.length === 3 && cells.filter(isSmallNumber).length >= 2 && !cells.some(isGroup);
}

/** The one test of whether cells are a row: surely, doubtfully, or not at all. */
export function asRow(cells: readonly string[], isTouching: boolean, { text, line, raw }: Line): Row | undefined {
  const row = (isDoubtful: boolean): Row => ({ cells, text, line, raw, isTouching, isDoubtful });
  // Numbers that count up may be a row of cells. Letters that do, or very many numbers, are a header.
  const written = cells.filter((cell) => cell !== '');
  const areLabels = written.length > LENGTHS.longLine || (written.length > 2 && /^[a-z]/i.test(written[1]));
  if (areLabels && written.length >= cells.length - 2 && countsUp(written)) return undefined;
  // A to G are digits in a row that is wider than a 9×9's with its label, or in a frame, whose spaces may be cells.
  const isFramed = /\|.*\|| \| /.test(text);
  const symbols = cells.length > 10 || isFramed ? /^[?a-g]$/i : /^\?$/;
  const strays = cells.filter((cell) => !(isBlankMark(cell) || isWholeNumber(cell) || symbols.test(cell)));
  // A number that is too short for a row, or the length of none, may be a count, unless it stands in a frame.
  const mayBeCount = cells.length < LENGTHS.shortestRow || (isTouching && /^(\d{5}|\d{7})$/.test(cells.join('')));
  if (strays.length === 0) return row(mayBeCount && !isFramed);
  if (cells.length < LENGTHS.shortestRow) return mayBeTriple(cells) ? row(true) : undefined;
  const isOneMark = strays.every((stray) => stray === strays[0]);
  if (isTouching && !isOneMark && WORD.test(text.replace(/xx+/g, '.'))) return undefined;
  const hasWords = strays.some(({ length }) => length > 2);
  const areSlips = strays.length <= written.length / 4 || (strays.length === 1 && written.length > 1 && !hasWords);
  const isOwnBlank = isOneMark && isSize(cells.length) && /[^a-z]/i.test(cells.join(''));
  if (areSlips || isOwnBlank || isPencilRow(cells)) return row(false);
  // A grid in other symbols is kept, so that it is reported.
  return !hasWords || (isOneMark && strays.length > 1) ? row(true) : undefined;
}

/** A line of text, with the small numbers in it unless it is prose: many such lines may list the cells of a grid. */
function asText({ text, line }: Line): Row {
  const [numbers, letters] = [text.match(/\d+/g) ?? [], text.match(/\p{L}/gu)?.length ?? 0];
  const areCells = letters <= numbers.length || (letters <= 24 && numbers.every(({ length }) => length <= 2));
  const cells = areCells && !(numbers.length > 10 && countsUp(numbers)) ? numbers : [];
  // A triple with no word belongs with the bare lines.
  const firstWord = /\p{L}+/u.exec(text)?.[0].toLowerCase() ?? (cells.length === 3 ? undefined : '');
  return { cells, text, line, isDoubtful: true, firstWord };
}

/** Splits a line into cells. `rule` is a line that only draws. */
export function splitRow(given: Line): Row | 'rule' {
  let bare = given.text;
  if (/[^\d. ,]/.test(bare)) for (const [pattern, kept] of TRIMMINGS) bare = bare.replace(pattern, kept);
  const text = bare.replace(CAPTION, '');
  const trimmed = text.trim();
  if (MAP_ROW.test(trimmed)) return { ...given, cells: [...trimmed], isTouching: true, isDoubtful: true };
  const isFullRow = isSize(trimmed.length) && /^[\d.x-]+$/i.test(trimmed);
  if ((STRAY_NUMBER.test(trimmed) && !isFullRow) || isHash(trimmed)) return { ...given, cells: [], firstWord: '' };
  if (WRITTEN_TRIPLE.test(bare.trim())) return asText(given);
  const barred = text.replace(/[!:]/g, '|');
  const boxed = boxedCellsOf(barred.trim());
  const words = delimitedCellsOf(text) ?? boxed ?? wordsOf(barred);
  const cells = words !== boxed && areGroups(words) ? [...words.join('')] : words;
  if (!/[\p{L}\d]/u.test(bare)) {
    // An empty row of a frame has nothing but its bars. One mark, repeated, may be a row of blanks.
    if (/^[\s|]*\| +\|[\s|]*$/.test(barred) && !boxed) return { ...given, cells: [''], text: barred };
    const isOneMark = /^([._*?#@$%-]|[^ -~])?\1*$/u.test(text.replace(/[\s|!:,;"&]/g, ''));
    const isMarkdown = text.includes('|') && /:-|-:/.test(text);
    if (!isOneMark || isMarkdown || (cells.length < LENGTHS.shortestRow && !/[-*_]{3}/.test(text))) return 'rule';
  }
  // After a caption, only a whole grid counts.
  const mayBeRow = text === bare || cells.length > LENGTHS.longestRow;
  return (mayBeRow && asRow(cells, cells.length > words.length, { ...given, text: barred })) || asText(given);
}
