import { quote, sum } from '../../../common.js';
import { isFpuzzles, readFpuzzles } from '../../codes/fpuzzles.js';
import { readBlocks } from '../blocks/blocks.js';
import { cutBefore } from '../blocks/rows.js';
import { isSoundGrid } from '../cells/cells.js';
import { isBlankMark, isWholeNumber } from '../cells/marks.js';
import { classifyLines } from '../lines/classify.js';
import { asRow, type Row } from '../lines/row.js';
import {
  failure,
  isFailure,
  isResult,
  LENGTHS,
  type Line,
  type OrResult,
  type ParseResult,
  PUZZLE_NAME,
  type ReadOptions,
  readingOf,
} from '../reading.js';
import { type Token, tokensOf } from './literal.js';

/** A list, or an object with a key for each of its values. A list of nothing but cells is kept as one row. */
interface Bracket {
  readonly line: number;
  readonly values: (Token | Bracket)[];
  readonly keys: string[];
  readonly cells?: readonly string[];
  readonly isCurly?: boolean;
}

/** Members that stand beside a puzzle, and are not another one. */
const SOLUTION_KEY = /solution|solved|answer/i;

/** The words for rules that change a puzzle, as keys or as the value of a key such as `type`. */
const RULE_WORD =
  /cage|killer|diagonal|jigsaw|irregular|^regions?|windoku|hyper|anti.?k|thermo|arrow|kropki|^clues|^x$|sudoku.?x$/i;
const KIND_KEY = /^(variants?|type|kind|mode|rules?)$/i;

/** A name such as `vec!` or `listOf` belongs to the bracket after it. */
const CALL = /^[a-z][a-z.]{2,19}!?$/i;

/** In quotes, 3001 is a row of four cells; bare, it is a number. */
function isCell(value: Token | Bracket): boolean {
  if (!('text' in value)) return false;
  const isNumber = isWholeNumber(value.text) && (value.kind === 'word' || !/^\d{4,}$/.test(value.text));
  return value.text.length <= 2 || isNumber || isBlankMark(value.text.trim());
}

/** The values as cells, if most are cells, or if the others are one word that may be the blank. */
function cellsOf(values: readonly (Token | Bracket)[]): string[] | undefined {
  const texts = values.map((value) => ('text' in value ? value.text.trim() : '.'.repeat(LENGTHS.longLine)));
  const others = texts.filter((_text, index) => !isCell(values[index]));
  if (values.length < 2 || others.some(({ length }) => length >= LENGTHS.shortestGrid)) return undefined;
  const isOneWord = others.every((text) => text === others[0] && /^[a-z_]+$/i.test(text));
  return others.length < values.length / 2 || (isOneWord && values.length >= LENGTHS.shortestRow) ? texts : undefined;
}

function parseBracket(tokens: Iterator<Token>, { line, text }: Token): Bracket {
  const [values, keys]: [Bracket['values'], string[]] = [[], []];
  let key: string | undefined;
  for (let token = tokens.next().value; token && token.kind !== 'close'; token = tokens.next().value) {
    const last = values.at(-1);
    const word = last && 'text' in last ? last.text : undefined;
    if (token.kind === 'key') key = word === undefined ? '' : (values.pop() as Token).text;
    else {
      if (token.kind === 'open' && CALL.test(word ?? '') && !isBlankMark(word ?? '')) values.pop();
      if (key !== undefined) keys[values.length] = key;
      values.push(token.kind === 'open' ? parseBracket(tokens, token) : token);
    }
  }
  const cells = key === undefined ? cellsOf(values) : undefined;
  return { line, values: cells ? [] : values, keys, cells, isCurly: text === '{' };
}

function countCells(value: Token | Bracket): number {
  return 'text' in value ? Number(isCell(value)) : (value.cells?.length ?? sum(value.values.map(countCells)));
}

/** Strings are read as the lines of a file, and lists of cells as its rows. */
function asLines(value: Token | Bracket): (Line | Row)[] {
  const { line } = value;
  if ('text' in value) return isCell(value) ? [] : value.text.split('\r').map((text) => ({ text, line }));
  const row = value.cells && asRow(value.cells, false);
  return row ? [{ ...row, line }] : [];
}

/** Reads values as they come. Cells that have lost their brackets are a row too. */
function readLines(values: readonly (Token | Bracket)[], options: ReadOptions): ParseResult[] {
  const items = cutBefore(values, (value, before) => !isCell(value) || !isCell(before)).flatMap(
    (group): OrResult<Line | Row>[] => {
      const [first] = group;
      if (group.length >= LENGTHS.shortestRow)
        return asLines({ line: first.line, keys: [], values: [], cells: cellsOf(group) });
      return 'text' in first || first.cells ? asLines(first) : readValue(first, options);
    },
  );
  return [...readBlocks(classifyLines(items, options), options)].filter(isResult);
}

/** Whether a value could be one element of a list of puzzles, whole or not. */
function isRecord(value: Token | Bracket): boolean {
  if ('text' in value) return value.kind === 'string' || isBlankMark(value.text);
  const { length } = value.cells ?? [];
  return length === 0 || length >= 16;
}

/** The rule that a member switches on, if it does. */
function ruleOf(key: string, value: Token | Bracket): string | undefined {
  if (!('text' in value)) {
    if (KIND_KEY.test(key)) return value.values.map((each) => ruleOf(key, each)).find(Boolean);
    return RULE_WORD.test(key) && (value.cells || value.values.length > 0) ? key : undefined;
  }
  if (KIND_KEY.test(key)) return RULE_WORD.test(value.text) ? value.text : undefined;
  return RULE_WORD.test(key) && key.length > 1 && !/^(false|null|none|0|)$/i.test(value.text) ? key : undefined;
}

/** The grids under each key that has some. Where a key names the puzzle, or one holds a grid, the rest are other data. */
function membersOf({ line, keys, values }: Bracket, options: ReadOptions): [string, ParseResult[]][] {
  const all = values.map((value, index): [string, ParseResult[]] => {
    const length = 'text' in value ? value.text.length : (value.cells?.length ?? Infinity);
    return [
      keys[index] ?? '',
      length < LENGTHS.shortestGrid || keys[index] === undefined ? [] : readValue(value, options),
    ];
  });
  const found = all.filter(([key, results]) => results.length > 0 && !SOLUTION_KEY.test(key));
  const isNamed = ([key]: [string, unknown]): boolean => PUZZLE_NAME.test(key);
  const rule = values.map((value, index) => ruleOf(keys[index] ?? '', value)).find(Boolean);
  const cause = `has ${quote(rule ?? '')}, a rule that is not read from this form; give the puzzle as an f-puzzles link, or name its rules with --variant`;
  if (rule && found.length > 0) return [[found[0][0], [failure(line, cause)]]];
  const good = found.filter(([, results]) => results.some((result) => !isFailure(result)));
  const chosen = [found.filter(isNamed), good.filter(([, results]) => results.some(isSoundGrid)), good, found];
  return (
    chosen.find(({ length }) => length > 0) ??
    (all.some(isNamed) ? [] : all.filter(([, results]) => results.length > 0))
  );
}

/** Each element is a record, and has an answer. The objects keep their puzzles under the keys that the first one does. */
function readList(values: readonly (Token | Bracket)[], options: ReadOptions): ParseResult[] {
  const members = values.map((value) =>
    'keys' in value && value.keys.length > 0 ? membersOf(value, options) : undefined,
  );
  const keys = members
    .find((each) => each?.some(([key, results]) => !SOLUTION_KEY.test(key) && results.some(isSoundGrid)))
    ?.map(([key]) => key);
  const records = values.map((value, index) => {
    const own = members[index]?.filter(([key]) => keys?.includes(key) !== false || PUZZLE_NAME.test(key));
    return own?.flatMap(([, results]) => results) ?? readValue(value, options);
  });
  if (records.flat().every(isFailure) && records.some(({ length }) => length === 0)) return records.flat().slice(0, 1);
  return records.flatMap((results, index) =>
    results.length > 0
      ? results.map((result): ParseResult => ({ ...result, piece: undefined }))
      : failure(values[index].line, `has no puzzle in element ${index + 1} of its list`),
  );
}

/** What is wrong with each small part of a grid is said once. */
function firstIfAllFail(results: ParseResult[]): ParseResult[] {
  return results.every(isFailure) ? results.slice(0, 1) : results;
}

function readValue(value: Token | Bracket, options: ReadOptions): ParseResult[] {
  if ('text' in value || value.cells) return readLines([value], options);
  const { line, keys, values } = value;
  const isRow = (each: Token | Bracket): boolean =>
    'text' in each
      ? each.text.length <= LENGTHS.longLine
      : (each.cells?.length ?? Number.POSITIVE_INFINITY) <= LENGTHS.longestRow;
  let results: ParseResult[];
  if (keys.length > 0) {
    // Values before the first key belong to a list that has lost its closing bracket.
    const firstKey = keys.findIndex((key) => key !== undefined);
    const unkeyed = readLines(values.slice(0, firstKey), options);
    results = [...firstIfAllFail(unkeyed), ...firstIfAllFail(membersOf(value, options).flatMap(([, each]) => each))];
  } else {
    const isList = !value.isCurly && values.every(isRecord);
    results = !isList || values.every(isRow) ? readLines(values, options) : [];
    // Short strings are the rows of a grid, unless they are each a 4×4.
    const areRows =
      values.length >= LENGTHS.shortestRow &&
      results.length > 0 &&
      results.length <= Math.ceil(values.length / LENGTHS.shortestRow);
    results = isList && !areRows ? readList(values, options) : firstIfAllFail(results);
  }
  if (results.length > 0 || countCells(value) < LENGTHS.longLine) return results;
  return [failure(line, 'starts cells in a layout that is not read; give each row as one list, such as [3, 0, 0, 1]')];
}

/** f-puzzles' JSON, or a list of such. */
function readFpuzzlesJson(text: string, line: number): ParseResult[] | undefined {
  if (!/"size"/.test(text) || !/"grid"\s*:\s*\[\s*\[\s*\{/.test(text)) return undefined;
  try {
    const puzzles = [JSON.parse(text)].flat();
    return puzzles.some(isFpuzzles) ? puzzles.map((puzzle) => readingOf(line, () => readFpuzzles(puzzle))) : undefined;
  } catch {
    return [failure(line, "starts f-puzzles' JSON that is not well-formed")];
  }
}

/** Gives the grids of a literal, closing any bracket left open. A literal that is only a row stays one. */
export function readLiteral(lines: readonly string[], line: number, options: ReadOptions): OrResult<Line | Row>[] {
  const fpuzzles = readFpuzzlesJson(lines.join('\n'), line);
  if (fpuzzles) return fpuzzles;
  const tokens = tokensOf(lines, line);
  const pieces: OrResult<Line | Row>[][] = [];
  for (const token of tokens) {
    const value = token.kind === 'open' ? parseBracket(tokens, token) : token;
    if ('text' in value) pieces.push(value.text.length >= LENGTHS.shortestGrid ? asLines(value) : []);
    else {
      const items = value.cells ? asLines(value) : readValue(value, options);
      const isEmptyObject = items.length === 0 && value.keys.length > 0;
      pieces.push(isEmptyObject ? [failure(value.line, 'starts an object that holds no sudoku grid')] : items);
    }
  }
  // A stray mark can break a record into several pieces. With no grid among them, they are still one record.
  const items = pieces.flat();
  const results = items.filter(isResult);
  const isBroken =
    pieces.filter(({ length }) => length > 0).length > 1 &&
    results.length > 0 &&
    results.every((each) => isFailure(each) && each.line === results[0].line);
  return isBroken ? [results[0]] : items;
}
