import { dsvFormat } from 'd3-dsv';
import { quote, range } from '../../../common.js';
import { isSize } from '../../grid/size.js';
import { isSoundGrid, readFlat } from '../cells/cells.js';
import { countsUp } from '../cells/marks.js';
import { isPencilRow } from '../cells/pencil.js';
import {
  failure,
  isFailure,
  LENGTHS,
  type Line,
  type OrResult,
  type ParseResult,
  PUZZLE_NAME,
  type ReadOptions,
} from '../reading.js';
import { isComment, LONGEST_LINE } from './comments.js';
import { readPuzzleLine } from './one-line.js';
import { splitRow } from './row.js';

// In a table of puzzles, the field that holds the puzzle is found once, and read from every record.

const DELIMITERS = ['\t', ';', ',', '|'];
/** Lines that wait for a table's first puzzle are given up after this many. */
const MOST_HELD = 1000;
/** A solution has no blank, and no colon as a code or a link has. */
const NO_SOLUTION = /[.0:]/;

interface Table {
  readonly delimiter: string;
  readonly width: number;
  /** The puzzle's column and those of further grids, or else a column for each cell. */
  readonly columns: readonly number[];
  /** Without a name or a blank to go by, the first column may be one of solutions, so the next record is asked again. */
  readonly isSure: boolean;
}

function fieldsOf(text: string, delimiter: string): string[] {
  // A comma within brackets belongs to a list that has lost its quotes.
  const quoted = text.includes('"') ? text : text.replace(/\[.*?\]+/g, '"$&"');
  const fields = quoted.includes('"') ? (dsvFormat(delimiter).parseRows(quoted)[0] ?? []) : text.split(delimiter);
  return fields.map((field) => field.trim());
}

function readFields(fields: readonly string[], line: number, options: ReadOptions): ParseResult[] {
  const quoted = fields.map((field) => (/^[[({]|^\d\d?[, ]/.test(field) ? `"${field}"` : field));
  return readPuzzleLine(quoted.join('\t'), line, options);
}

/** The table that a line shows: by a header that numbers the cells, or by a puzzle in one of several fields. */
function tableAt({ text, line }: Line, delimiter: string, header: string, options: ReadOptions): Table | undefined {
  const fields = fieldsOf(text, delimiter);
  const all = range(fields.length);
  const table = { delimiter, width: fields.length };
  const numbered = all.filter((column) => /\d$/.test(fields[column]));
  const isWholeGrid = numbered.length >= LENGTHS.longLine && isSize(Math.sqrt(numbered.length));
  if (isWholeGrid && countsUp(numbered.map((at) => fields[at]))) return { ...table, columns: numbered, isSure: true };
  // The stretches of a frame and the lists of a pencil grid can be as long as a 4×4.
  const isFrame = delimiter === '|' && fields.some((field) => /\d +\S+ /.test(field));
  if (fields.length < 2 || isFrame || isPencilRow(fields) || fields.filter(({ length }) => length >= 16).length > 8)
    return undefined;
  const results = fields.map((field) => field.length >= 16 && readFields([field], line, options)[0]);
  const good = fields[results.findIndex((result) => result && !isFailure(result))];
  if (!good) return undefined;
  // Another list of numbers is no grid, but a field that is written like the good one is, however broken.
  const isAlike = (field: string): boolean =>
    Math.abs(field.length - good.length) <= good.length / 8 ||
    (!NO_SOLUTION.test(good) && /^[\d.]{30,}$|:/.test(field));
  const grids = all.filter((column) => results[column] && (isAlike(fields[column]) || isSoundGrid(results[column])));
  // A column named `Givens` may only count them.
  const named = fieldsOf(header, delimiter).findIndex(
    (name, column) => PUZZLE_NAME.test(name) && !/^\d\d?$/.test(fields[column]),
  );
  const sure = named >= 0 ? named : grids.find((column) => NO_SOLUTION.test(fields[column]));
  return { ...table, columns: [...new Set([sure ?? grids[0], ...grids])], isSure: sure !== undefined };
}

/** A record's answers, none for a header or an empty row, and undefined for a line that is not of the table. */
function readRecord(table: Table, { text, line }: Line, options: ReadOptions): ParseResult[] | undefined {
  const { delimiter, width, columns } = table;
  const fields = fieldsOf(text, delimiter);
  const isShort =
    fields.length < width && (columns.length >= LENGTHS.longLine || readPuzzleLine(text, line, options).length > 0);
  if (fields.length < 2 || fields.length > width || isShort) return undefined;
  const own = columns.map((column) => fields[column] ?? '');
  if (fields.every((field) => /^[-:= ]*$/.test(field)) || PUZZLE_NAME.test(own[0])) return [];
  if (own.length >= LENGTHS.longLine) return countsUp(own) ? [] : [readFlat(own, line, options)];
  const first = readFields(own.slice(0, 1), line, options);
  if (first.length > 0) return own.length > 1 ? readFields(own, line, options) : first;
  const found = own[0] ? quote(own[0]) : 'nothing';
  return [failure(line, `has ${found} in the field where the other records have a puzzle`)];
}

function isLine(item: unknown): item is Line {
  return typeof item === 'object' && item !== null && 'text' in item && !('cells' in item);
}

/** The commas of a jigsaw's or a killer's Solo ID part no fields. */
function mayHaveFields({ text }: Line): boolean {
  return (
    text.length <= LONGEST_LINE && /[\t;,|]/.test(text) && !isComment(text) && !/^[\dx]+[jk]\w*:[\w,]+$/.test(text)
  );
}

function isHeader(text: string): boolean {
  const names = text.split(/[\s"]*[\t;,|][\s"]*|"/).filter(Boolean);
  return names.length > 1 && names.some((name) => PUZZLE_NAME.test(name.trim()));
}

/** A quoted field may hold line breaks. A quote that is not closed soon, at the end of a field, is only a stray one. */
function* withWholeFields<Other>(items: Iterable<Line | Other>, isInTable: () => boolean): Iterable<Line | Other> {
  const open: Line[] = [];
  for (const item of items) {
    const isOdd = isLine(item) && item.text.includes('"') && item.text.split('"').length % 2 === 0;
    if (isOdd && open.length > 0 && /^([^"]|"")*"([\t;,]|$)/.test(item.text))
      yield { line: open[0].line, text: [...open.splice(0), item].map(({ text }) => text).join('') };
    else if (isLine(item) && !isOdd && open.length > 0 && open.length < LENGTHS.longLine) open.push(item);
    else if (item !== 'pause' || open.length === 0) {
      if (open.length > 0) yield* open.splice(0);
      if (isOdd && isInTable() && /(^|[\t;,])"([^"]|"")*$/.test(item.text)) open.push(item);
      else yield item;
    }
  }
  yield* open;
}

export function* readTables<Other>(
  items: Iterable<OrResult<Line | Other>>,
  options: ReadOptions,
): Iterable<OrResult<Line | Other>> {
  let table: Table | undefined;
  let header: Line | undefined;
  /** Lines that could be a header, or records that have lost their puzzles. */
  const held: Line[] = [];
  for (const item of withWholeFields(items, () => !!(table ?? header))) {
    if (item === 'pause' && header && held.length < LENGTHS.shortestRow) continue;
    const hasFields = isLine(item) && mayHaveFields(item);
    let results = hasFields && table?.isSure ? readRecord(table, item, options) : undefined;
    if (hasFields && !results) {
      const shown = DELIMITERS.map(
        (each) => item.text.includes(each) && tableAt(item, each, header?.text ?? '', options),
      );
      table = shown.find(Boolean) || (table?.isSure ? undefined : table);
      results = table && readRecord(table, item, options);
      // Above the first puzzle, the lines below the header are records too. With no header, those that have a number are.
      for (const earlier of table ? held.splice(0) : []) {
        const isRecord = header ? earlier.line > header.line : /^\W*\d+\W*([\t;,|]|$)/.test(earlier.text);
        yield* (isRecord && readRecord(table as Table, earlier, options)) || [earlier];
      }
      if (!results && isHeader(item.text)) header = item;
    }
    const mayWait =
      isLine(item) && (hasFields ? header || !isSureRow(item.text) : held.length > 0 && item.text.trim() === '');
    if (!results && mayWait && held.length < MOST_HELD) held.push(item);
    else {
      if (held.length > 0) yield* held.splice(0);
      header = undefined;
      if (results) yield* results;
      else yield item;
    }
  }
  yield* held;
}

function isSureRow(text: string): boolean {
  const split = splitRow(text);
  return split === 'rule' || (!split.isDoubtful && split.cells.length >= LENGTHS.shortestRow);
}
