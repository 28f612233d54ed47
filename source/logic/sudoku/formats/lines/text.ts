// What a line of text says, before it is parted into cells.

import { dsvFormat } from 'd3-dsv';
import { isSize } from '../../grid/size.js';

/** No puzzle with its other fields comes near this. */
export const LONGEST_LINE = 16_384;
/** What stands in a list where a puzzle is missing, gridtui's own answers among it. */
export const NO_PUZZLE = /^\s*(unreadable|none|multiple|gave-up|#?n\/?a|null|nan|undefined|"")\s*$/i;
/** The names under which a table or an object keeps its puzzle. */
export const PUZZLE_NAME =
  /^((initial|start(ing)?|original|input|unsolved|sudoku|puzzle|game)[_ -]?)?(puzzle|quiz|grid|board|given|question|sudoku|problem|clue)(s|zes|_?(str|string|data))?$/i;
/** Words that say that a puzzle is no classic one. */
export const RULE_WORD =
  /cage|killer|jigsaw|irregular|squiggly|diagonal|sudoku.?x\b|\bx.?sudoku|windoku|hyper|anti.?k\w+|thermo|arrow|kropki|renban|whisper|sandwich|samurai/i;

const LOOKALIKES: readonly (readonly [RegExp, string])[] = [
  // biome-ignore lint/suspicious/noControlCharactersInRegex: old DOS files end in Ctrl-Z
  [/[\u001a\u200b\u200c\u200e\u200f\u2060\ufeff]/g, ''],
  [/[^\S\t\n]/g, ' '],
  [/[│┃║┆┇┊┋╎╏¦]/g, '|'],
  [/[\u2500-\u257f]/g, '='],
  [/[·•∙⋅□]/g, '.'],
  [/[‐‑‒–—−]/g, '-'],
  [/[“”]/g, '"'],
  [/[‘’]/g, "'"],
];

/** Turns what programs and keyboards put in a line into plain ASCII. NFKC on all of it would turn the note ³ into a 3. */
export function plainCharacters(given: string): string {
  let text = given;
  if (/[^\t\n -~]/.test(text)) {
    text = text.replace(/[\uff01-\uff5e…]/g, (wide) => wide.normalize('NFKC'));
    for (const [pattern, plain] of LOOKALIKES) text = text.replace(pattern, plain);
  }
  // NumPy and spreadsheets may write a digit with an exponent.
  return text.includes('+0') ? text.replace(/\b\d(\.\d+)?e\+0[01]\b/gi, (number) => `${Number(number)}`) : text;
}

/** Whether the `#`s of a line are its cells: it has nothing else but cells, and they come to a row or a grid. */
export function hasHashCells(text: string): boolean {
  if (!/^[\d#.\s|,;]+$/.test(text)) return /^#[\d#]{80}\W/.test(text) && /\d#+\d/.test(text);
  const counts = [text.replace(/[\s|,;]/g, '').length, text.match(/[^\s|,;]+/g)?.length ?? 0];
  const isGrid = isSize(Math.sqrt(counts[0])) && /\d/.test(text);
  return isGrid || (!/[.]|\b0/.test(text) && counts.some(isSize)) || /#[^#\d]*\d[^#]*#[^\d]*\d[^#]*#/.test(text);
}

/** A spreadsheet's #N/A or #REF! is a bad cell, and a remark that names a samurai changes what follows. */
export function isComment(text: string): boolean {
  if (!/^\s*(#(?!N\/A|[A-Z/0]{3,}[!?])|\/\/)/.test(text)) return false;
  return text.length > LONGEST_LINE || !(hasHashCells(text) || namesSamurai(text));
}

/** A sum and its cells, either way round. Each cell, such as `r1c2`, `A2`, `(1, 2)` or `1,2`, first becomes an @. */
export function isCage(text: string): boolean {
  if (text.length > 200 || !/[a-j,]/i.test(text) || text.includes('@')) return false;
  const marked = text.replace(/r\dc\d|\b[a-j]\d\b|[([]\d, ?\d[)\]]|(?<![\d,;])\d,\d(?![\d,])/gi, '@');
  return /^\W*((cage|sum)[^@]{0,16})?(\d\d?([\s,;[(]*@\W*@|\s*[:=]\W*@)\W*|@\W*@\W*\d\d?\s*)$/i.test(marked);
}

export function namesSamurai(text: string): boolean {
  return text.length < 64 && /samurai/i.test(text) && !/[\d.]{16}|\w\/\w/.test(text);
}

/** A comma within brackets belongs to a list that has lost its quotes. */
export function fieldsOf(text: string, delimiter: string): string[] {
  const quoted = text.includes('"') ? text.replace(/ *" */g, '"') : text.replace(/\[.*?\]+/g, '"$&"');
  const fields = quoted.includes('"') ? (dsvFormat(delimiter).parseRows(quoted)[0] ?? []) : text.split(delimiter);
  return fields.map((field) => field.trim());
}
