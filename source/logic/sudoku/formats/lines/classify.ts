import { quote } from '../../../words.js';
import { isSize } from '../../grid/size.js';
import { readFlat } from '../cells/cells.js';
import type { Line, ParseResult, ReadOptions, Stream } from '../reading.js';
import { CAGES, failure, isFailure, isResult, LENGTHS, SAMURAI } from '../reading.js';
import { readBareLine, readPuzzleLine } from './one-line.js';
import { type Row, splitRow } from './row.js';
import { readTables } from './tables.js';
import { hasHashCells, isCage, isComment, LONGEST_LINE, NO_PUZZLE, namesSamurai } from './text.js';

/** What a line is, judged alone. `heading` says that the next rows are one grid. */
export type Classified = ParseResult | Row | 'gap' | 'rule' | 'heading';

/** A comment after a row. In a frame, `#12` is a tagged list of candidates. */
const LAST_COMMENT = /\s(#|\/\/)(?!N\/A)(?![\dA-G]+\s.*\|\s*$).*/;
/** The end of a fact such as `clue(1,3,5).`, where another follows on its line. */
const FACT_END = /(?<=\(\d+, ?\d+, ?\d+\))(?=.*\(\d+, ?\d+, ?\d+\))/;

/** A row as long as a whole grid is one. A spreadsheet writes its empty rows with all their commas. */
function rowOrGrid(row: Row, options: ReadOptions): Classified {
  const { cells, isTouching, line } = row;
  if (cells.length <= LENGTHS.longestRow) return row;
  if (cells.every((cell) => cell === cells[0] && (isTouching ? /\W|_/.test(cell) : cell === ''))) return 'rule';
  const result = row.firstWord === undefined && readFlat(cells, line, options);
  return result && (isSize(Math.sqrt(cells.length)) || !isFailure(result)) ? result : row;
}

function classify({ text, line, raw = text }: Line, options: ReadOptions): Classified[] {
  if (isComment(text) || (text.trim() === '' && !/(\t *){3}/.test(text))) return ['gap'];
  if (text.length > LONGEST_LINE) return [failure(line, `has ${text.length} characters, far more than any puzzle`)];
  if (NO_PUZZLE.test(text)) return [failure(line, `has ${quote(text.trim())} in place of a puzzle`)];
  if (namesSamurai(text)) return [failure(line, SAMURAI, { part: 'samurai' })];
  if (/^SAVEFILE:/.test(text)) return [failure(line, 'starts a Solo save file; copy the game ID from Solo instead')];
  if (/^[A-Z][A-Z ]{7}:\d+:/.test(text)) return [];
  const facts = text.includes(')') ? text.split(FACT_END) : [];
  if (facts.length > 1) return facts.flatMap((fact) => classify({ text: fact, line }, options));
  const isHashed = text.includes('#') && hasHashCells(text);
  const puzzles = isHashed && text.length < 9 * 9 ? [] : readPuzzleLine(text, line, options);
  if (puzzles.length > 0 && (!isFailure(puzzles[0]) || puzzles[0].part)) return puzzles;
  const row = splitRow({ text: isHashed ? text : text.replace(LAST_COMMENT, ''), line, raw });
  if (row === 'rule') return [row];
  // A grid on one line may come in equal groups, such as its bands. Unequal ones are a broken puzzle and other fields.
  const isInGroups = (): boolean => new Set(text.match(/[^\s|,;/"]+/g)?.map(({ length }) => length)).size === 1;
  if (puzzles[0] && !(!row.isDoubtful && isSize(Math.sqrt(row.cells.length)) && isInGroups())) return puzzles;
  // `#123` may be a comment after all.
  return [rowOrGrid(isHashed && /^\s*#/.test(text) ? { ...row, isDoubtful: true } : row, options)];
}

/** Sorts lines into whole puzzles, rows, rules and gaps. */
export function* classifyLines(items: Stream<Line | Row>, options: ReadOptions): Stream<Classified> {
  /** In a SadMan file, a player's progress follows the givens under a heading of its own. It has nine lines, or one. */
  let progressLeft = 0;
  let lastCage = -1;
  for (const item of readTables(items, options)) {
    if (item === 'pause' || isResult(item) || 'cells' in item) {
      yield item !== 'pause' && 'cells' in item ? rowOrGrid(item, options) : item;
      continue;
    }
    const { text, line } = item;
    const grid = progressLeft === 0 && readBareLine(text, options);
    const heading = !grid && /^\s*\[(puzzle|state|pencilmarks|colou?rs)\]\s*$/i.exec(text)?.[1].toLowerCase();
    const isInCages = line <= lastCage + 1 && !grid && /\d *=|= *\d|r\dc\d/i.test(text);
    if (grid) yield { line, grid };
    else if (heading) {
      progressLeft = heading === 'puzzle' ? 0 : 9;
      yield heading === 'puzzle' ? 'heading' : 'gap';
    } else if (isInCages || isCage(text)) {
      if (line > lastCage + 1) yield failure(line, CAGES, { part: 'cages' });
      lastCage = line;
    } else if (progressLeft === 0) yield* classify(item, options);
    else if (text.trim() === '') progressLeft = progressLeft === 9 ? 9 : 0;
    else progressLeft = /^\s*\S{81}\s*$/.test(text) ? 0 : progressLeft - 1;
  }
}
