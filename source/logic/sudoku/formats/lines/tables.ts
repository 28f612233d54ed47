// A table of puzzles has a record on each line. A record that lacks its puzzle is refused in its place.

import { quote, range } from '../../../common.js';
import { isSize } from '../../grid/size.js';
import { readFlat } from '../cells/cells.js';
import { countsUp } from '../cells/marks.js';
import type { Line, ParseResult, ReadOptions, Stream } from '../reading.js';
import { failure, isFailure, isResult } from '../reading.js';
import { readPuzzleLine } from './one-line.js';
import type { Row } from './row.js';
import { fieldsOf, isComment, LONGEST_LINE, PUZZLE_NAME } from './text.js';

/** `columns` has the puzzle's column, or one for each cell. One that is `unsure` may be a column of solutions. */
type Table = { delimiter: string; width: number; columns: readonly number[]; by: 'header' | 'puzzle' | 'unsure' };

/** The dash is a second field, as a short field that is alone on its line could be a row. */
function readFields(fields: readonly string[], line: number, options: ReadOptions): ParseResult[] {
  const quoted = fields.map((field) => (/^[[({]|^\d\d?[, ]/.test(field) ? `"${field}"` : field));
  return readPuzzleLine(`${quoted.join('\t')}\t-`, line, options);
}

function isGrid(field: string, options: ReadOptions): boolean {
  return field.length >= 16 && !readFields([field], 0, options).every(isFailure);
}

/** The table that a line starts: by numbering the cells, by naming the puzzle's column, or by a puzzle in a field. */
function tableAt(text: string, delimiter: string, options: ReadOptions): Table | undefined {
  const fields = fieldsOf(text, delimiter);
  const where = (test: (field: string) => boolean): number[] => range(fields.length).filter((at) => test(fields[at]));
  if (fields.length < 2) return undefined;
  const table = { delimiter, width: fields.length, by: 'header' as const };
  const columns = fields.length > 30 ? where((field) => /\d$/.test(field)) : [];
  if (isSize(Math.sqrt(columns.length)) && countsUp(columns.map((at) => fields[at]))) return { ...table, columns };
  // A title has empty fields beside it, and a grid's header numbers its columns. `Givens` may only count them.
  const isHeader = !fields.slice(1, -1).includes('') && !countsUp(fields.slice(1)) && !/\d{4}|\.\.|\bcol/i.test(text);
  const named = isHeader ? where((field) => PUZZLE_NAME.test(field)) : [];
  if (named.length > 0) return { ...table, columns: [named.find((at) => !/given|clue/i.test(fields[at])) ?? named[0]] };
  // The lists of a large pencil grid can be as long as a 4×4.
  const grids = where(({ length }) => length >= 16).length > 8 ? [] : where((field) => isGrid(field, options));
  const unsolved = grids.filter((at) => /[.0:]/.test(fields[at]));
  if (grids.length === 0) return undefined;
  return { ...table, columns: [unsolved[0] ?? grids[0]], by: unsolved.length > 0 ? 'puzzle' : 'unsure' };
}

/** A record's answers, none for a header or an empty row, and undefined for a line that is not of the table. */
function readRecord(table: Table | undefined, { text, line }: Line, options: ReadOptions): ParseResult[] | undefined {
  if (!table) return undefined;
  const fields = fieldsOf(text, table.delimiter);
  const own = table.columns.map((column) => fields[column] ?? '');
  const isShort = fields.length < table.width && (own.length > 1 || readPuzzleLine(text, line, options).length > 0);
  if (fields.length < 2 || fields.length > table.width + Number(fields.at(-1) === '') || isShort) return undefined;
  if (fields.every((field) => /^[-:= ]*$/.test(field)) || PUZZLE_NAME.test(own[0])) return [];
  if (own.length > 1) return countsUp(own) ? [] : [readFlat(own, line, options)];
  // Where a header names the puzzle, another field counts only if it is as long, or is a grid itself.
  const counts = (field: string): boolean => Math.abs(field.length - own[0].length) <= 2 || isGrid(field, options);
  const results = readFields(table.by === 'header' ? fields.filter(counts) : fields, line, options);
  // A solution does not stand in for a lost puzzle.
  const isPuzzle = (each: ParseResult): boolean => 'grid' in each && !each.map && each.grid.cells.includes(0);
  if (results.some(isPuzzle) || readFields(own, line, options)[0]) return results.map(({ part, ...rest }) => rest);
  return [failure(line, `has ${own[0] ? quote(own[0]) : 'nothing'} where the other records have a puzzle`)];
}

export function* readTables(items: Stream<Line | Row>, options: ReadOptions): Stream<Line | Row> {
  let table: Table | undefined;
  /** A record whose quoted field has a line break in it. */
  let open: Line | undefined;
  /** Lines that start with a number and have few others. Above a table's first puzzle, they have lost theirs. */
  const held: Line[] = [];
  for (const item of items) {
    if (item === 'pause' || isResult(item) || 'cells' in item) {
      yield* [...held.splice(0), item];
      continue;
    }
    const given: Line = open ? { line: open.line, text: open.text + item.text } : item;
    const { text } = given;
    const isOdd = table && text.length < LONGEST_LINE && text.split('"').length % 2 === 0;
    open = isOdd && /(^|[\t;,])"([^"]|"")*$/.test(text) ? given : undefined;
    if (open) continue;
    // The commas of a jigsaw's or a killer's Solo ID part no fields.
    const isOther = text.length > LONGEST_LINE || !/[\t;,|]/.test(text) || /^[\dx]+[jk]\w*:[\w,]+$/.test(text);
    let results = isOther || isComment(text) || table?.by === 'unsure' ? undefined : readRecord(table, given, options);
    if (!isOther && !isComment(text) && !results) {
      const [shown] = [...'\t;,|'].flatMap((each) => (text.includes(each) && tableAt(text, each, options)) || []);
      table = shown ?? (table?.by === 'unsure' ? table : undefined);
      results = readRecord(table, given, options);
    }
    if (!results && !isOther && held.length < 1000 && /^\W*\d+\W*[\t;,|](\D*$|.*[a-z.]{2})/i.test(text))
      held.push(given);
    else if (!results && held.length === 0) yield given;
    else {
      for (const earlier of held.splice(0)) yield* (results && readRecord(table, earlier, options)) ?? [earlier];
      yield* results ?? [given];
    }
  }
  yield* open ? [failure(open.line, 'opens a quote that is never closed, so nothing after it is read')] : held;
}
