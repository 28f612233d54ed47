// The items of a list and the members of an object are records alike, and each record gets one answer.

import { quote } from '../../../words.js';
import { isFpuzzles, readFpuzzles } from '../../codes/fpuzzles.js';
import { type Grid, isClassic, makeRules } from '../../grid/index.js';
import { variantCalled, withVariants } from '../../rules/variants.js';
import { joinRecords, withRules } from '../answers.js';
import { readBlocks } from '../blocks/blocks.js';
import { mostly } from '../blocks/rows.js';
import { isSoundGrid } from '../cells/cells.js';
import { classifyLines } from '../lines/classify.js';
import { asRow, type Row } from '../lines/row.js';
import { NO_PUZZLE, namesSamurai, PUZZLE_NAME, RULE_WORD } from '../lines/text.js';
import type { Line, ParseResult, ReadOptions } from '../reading.js';
import { CAGES, failure, isFailure, LENGTHS, readingOf, SAMURAI } from '../reading.js';
import { type Datum, parseLiteral } from './literal.js';

const SOLUTION_KEY = /solution|(?<!un)solved|answer/i;
/** Members that describe a puzzle or a collection. */
const FACT_KEY =
  /(^|[^a-z])(id|name|title|author|source|url|date|time|at|difficulty|level|rating|tag|comment|note|hint|description|licen[cs]e|version|meta(data)?|info|type|kind|mode|variant|rule)s?$/i;
const KIND_KEY = /^(variant|type|kind|mode|rule)s?$/i;
const RULE_KEY = /^(regions|region_?map|constraints)$/i;
const NO_GRID = 'starts an object that holds no sudoku grid';

/** A value of a list or an object, with what was read from it. */
type Member = Datum & { readonly results: readonly ParseResult[] };

/** The rules that a member switches on. One that has details is given with them, so that no variant's name fits it. */
function rulesOf({ key, kind, text, items, cells }: Datum): string[] {
  if (KIND_KEY.test(key) && items[0]) return items.flatMap((item) => rulesOf({ ...item, key: item.key || key }));
  if (KIND_KEY.test(key)) return (cells ?? [text]).filter((name) => RULE_WORD.test(name) || /^x$/i.test(name));
  if (!(RULE_WORD.test(key) || RULE_KEY.test(key)) || /^(false|null|none|0|\W*)$/i.test(text)) return [];
  return [/^(true|yes|1)$/i.test(text) || (kind === 'list' && !/diag/i.test(key)) ? key : `${key}: ${text}`];
}

function withRule(result: ParseResult, name: string): ParseResult {
  const variant = variantCalled(name);
  if (variant) return withRules(result, (rules) => withVariants(rules, [variant]));
  return failure(result.line, `has the rule ${quote(name)}, which is not read in this form; give an f-puzzles link`);
}

/** Strings are read as the lines of a file, and lists of cells as its rows. */
function asLines({ kind, text, line, cells }: Datum): (Line | Row)[] {
  if (kind === 'word' || kind === 'string') return text.split('\n').map((text) => ({ text, line }));
  return [(cells && asRow(cells, false, { text: '', line })) ?? []].flat();
}

function readLines(values: readonly Datum[], options: ReadOptions): ParseResult[] {
  return [...joinRecords(readBlocks(classifyLines(values.flatMap(asLines), options), options))];
}

/** A value in the place of a puzzle: nothing, a word for nothing, or a few cells. */
function isLost({ text }: Datum): boolean {
  return NO_PUZZLE.test(text) || /^([[{]\s*[\]}]|[\d.]{0,16}\.\.[\d.]{0,16})?$/.test(text);
}

/** The members of an object that are records. An item of a list is a record already, so its empty fields are none. */
function recordsOf(members: readonly Member[], isItem: boolean): Member[] {
  const isFact = ({ key, results }: Member): boolean => FACT_KEY.test(key) && results.every(isFailure);
  const isNamed = ({ key }: Member): boolean => PUZZLE_NAME.test(key);
  const others = members.filter((member) => !SOLUTION_KEY.test(member.key) && !isFact(member));
  const found = others.filter(({ results }) => results.length > 0);
  const puzzle = found.find(isNamed)?.results[0];
  // Beside a named puzzle, a grid that keeps its givens is a player's progress.
  const givens = puzzle && !isFailure(puzzle) ? puzzle.grid.cells : [];
  const differs = ({ cells }: Grid): boolean => givens.some((value, at) => value && cells[at] && value !== cells[at]);
  const isAnother = (each: ParseResult): boolean => !isFailure(each) && isSoundGrid(each) && differs(each.grid);
  if (puzzle) return found.filter((member) => isNamed(member) || member.results.some(isAnother));
  const isRecord = (each: Member): unknown => (isLost(each) ? found[1] || !isItem : found[1] && each.kind !== 'word');
  if (found.length > 0) return others.filter((member) => member.results.length > 0 || isRecord(member));
  const lost = others.filter((member) => isLost(member) || (isNamed(member) && member.kind === 'string'));
  // A solution stands for its puzzle only where none was meant to be.
  const solutions = members.filter(({ key, results }) => SOLUTION_KEY.test(key) && results.length > 0);
  return lost.length > 0 ? lost.filter(isNamed).slice(0, 1) : solutions;
}

/** A record is whole, so only a map can join it to its neighbour. */
function answersOf({ line, results }: Omit<Member, 'key'>, place: string): ParseResult[] {
  if (results.length === 0) return [failure(line, `has no puzzle ${place}`)];
  return results.map(({ part, piece, map, ...result }) => ({ ...result, map: part ? undefined : map }));
}

function readObject({ line, items }: Datum, options: ReadOptions, isItem: boolean): ParseResult[] {
  const all = items.map((item): Member => ({ ...item, results: readValue(item, options) }));
  const hasName = all.some(({ key }) => PUZZLE_NAME.test(key));
  const isBeside = (key: string): boolean => RULE_KEY.test(key) || (hasName && !PUZZLE_NAME.test(key));
  const regions = all.find(({ key, results }) => isBeside(key) && results[0]?.map && !results[0].part)?.results[0].map;
  const members = all.filter(({ results }) => !regions || results[0]?.map !== regions);
  const rules = members.filter(({ key, results }) => isBeside(key) || results.length === 0).flatMap(rulesOf);
  const records = recordsOf(members, isItem).flatMap(({ key, ...record }) =>
    answersOf(record, `under ${quote(key)}`).map((each) => {
      if (regions) return withRules(each, (own) => makeRules({ ...own, regions }));
      // A key such as "killer" that holds a puzzle names that record's rule, and no other's.
      return RULE_WORD.test(key) && !isFailure(each) && isClassic(each.grid.rules) ? withRule(each, key) : each;
    }),
  );
  const names = records.length === 5 ? all.flatMap(({ key, text }) => [key, text]) : [];
  if ([...names, ...rules].some(namesSamurai)) return [failure(line, SAMURAI)];
  const results = records.length === 0 && rules.length > 0 ? [failure(line, NO_GRID)] : records;
  return results.map((result) => rules.reduce(withRule, result));
}

function readList({ items }: Datum, options: ReadOptions): ParseResult[] {
  const lengths = items.map(({ kind, text, cells }) => (kind === 'object' ? Infinity : (cells ?? text).length));
  // A bare number is an ID or a count. Many have lost a bracket, and the other rows of their grid may follow the list.
  const isNumber = (item: Datum): boolean => item.kind === 'word' && item.text.length < 16 && !isLost(item);
  const loose = items.filter(isNumber)[3];
  const lost = loose && [failure(loose.line, 'has cells that lack a bracket', { piece: { rows: 0, size: 16 } })];
  // Short items are the rows of a grid, unless one of them is a grid.
  const grids = !lost && mostly(lengths, (length) => length <= LENGTHS.longLine) ? readLines(items, options) : [];
  const areRows = !grids.some((each) => 'grid' in each && lengths.includes(each.grid.cells.length));
  if (areRows && grids.length > 0 && grids.length <= items.length / 4) return grids;
  const members = items.map((item): Member => ({ ...item, results: readValue(item, options, true) }));
  if (members.every(({ results }) => results.length === 0)) return lost ?? grids.slice(0, 1);
  return members.flatMap((member, at) => {
    if (isNumber(member) || PUZZLE_NAME.test(member.text)) return items[at] === loose ? lost : [];
    return answersOf(member, `in element ${at + 1} of its list`);
  });
}

function readValue(value: Datum, options: ReadOptions, isItem = false): ParseResult[] {
  const { kind, text, line, items, cells } = value;
  if (kind === 'list' && !cells) return readList(value, options);
  if (kind !== 'object') return (cells ?? text).length < LENGTHS.shortestGrid ? [] : readLines([value], options);
  const hasCellObjects = items.some((item) => item.key === 'grid' && /^\[\s*\[\s*\{/.test(item.text));
  if (!hasCellObjects) return readObject(value, options, isItem);
  try {
    const puzzle: unknown = JSON.parse(text);
    return isFpuzzles(puzzle) ? [readingOf(line, () => readFpuzzles(puzzle))] : [];
  } catch {
    return [failure(line, "starts f-puzzles' JSON that is not well-formed")];
  }
}

/** Gives the grids of a literal. One that is only a row stays a row, as more may follow. */
export function readLiteral(source: string, line: number, options: ReadOptions): (Line | Row | ParseResult)[] {
  const values = parseLiteral(source, line).filter(({ kind, text }) => kind !== 'word' || text.length >= 16);
  const found = values.flatMap((one): (Line | ParseResult)[] => (one.cells ? asLines(one) : readValue(one, options)));
  // A stray mark can break a record into several pieces. With no grid among them, they are still one record.
  const isBroken = values.length > 1 && !values[0].cells && !found.some((each) => 'grid' in each);
  const kept = isBroken ? found.filter((each) => 'error' in each).slice(0, 1) : found;
  if (kept.length > 0) return kept;
  if (/cage|\bsum\b|\d\d, *[[(]{2}\d, *\d[)\]]/i.test(source)) return [failure(line, CAGES, { part: 'cages' })];
  const layout = 'starts cells in a layout that is not read; give each row as one list, such as [3, 0, 0, 1]';
  if (source.split(/\b\d\b|null/, 99).length > LENGTHS.longLine) return [failure(line, layout)];
  return values[0]?.kind === 'object' ? [failure(line, NO_GRID)] : [];
}
