import { isBlankMark, isWholeNumber } from './cells.js';
import { LineReader } from './line-reader.js';
import { plainCharacters } from './plain-characters.js';
import { failure, MOST_NESTING, type Reading, type ReadOptions } from './reading.js';
import { looksLikeRow } from './row.js';

// JSON and the array literals of Java, Python and the like differ only in their brackets, quotes and blanks, so one
// tolerant scanner reads them all. It also keeps line numbers, which JSON.parse does not.

const OPENING =
  /(?:^|[=:(\]]|\breturn)\s*([[{](?=\s*(?:$|[[{("'#/]|[-\w.]{1,4}(?:,|\s+[\d.])|\w+\s*:))|\((?=\s*(?:\(|\d,)))/;
const TOKEN = /\/\/.*|#.*|\/\*|[[\]{}():=,"']|[^\s[\]{}():=,;"'#/]+/g;
const ESCAPES: Record<string, string> = { n: '\n', r: '', t: '\t' };
/** Under a key, anything shorter is some other fact about the puzzle. A 4×4 that lacks a cell or two still counts. */
const SHORTEST_GRID = 14;
const MOST_VALUES_HELD = 1024;
/** Members that stand beside a puzzle, and are not another one. */
const SOLUTION_KEY = /solution|solved|answer/i;

/** Where a literal opens on a line, or -1. */
export function literalStart(text: string): number {
  const match = /[[{(]/.test(text) && OPENING.exec(text.slice(0, 256));
  if (!match || /[\d.]{16}/.test(text.slice(0, match.index))) return -1;
  return match.index + match[0].length - 1;
}

function unescaped(text: string): string {
  return text.replace(/\\(u[\da-f]{4}|.)/gi, (_escape, code: string) =>
    code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
  );
}

function closingQuote(text: string, opening: number): number {
  let index = opening + 1;
  while (index < text.length && text[index] !== text[opening]) index += text[index] === '\\' ? 2 : 1;
  return index;
}

function isCell(text: string): boolean {
  return text.length <= 2 || isBlankMark(text) || (isWholeNumber(text) && text.length <= 3) || /^\d+\.0+$/.test(text);
}

/** A list or an object that is still open. Each is boiled down as it closes, so no tree is ever held. */
class Container {
  readonly line: number;
  /** The key whose value comes next. */
  key: string | undefined;
  isObject = false;
  readonly values: string[] = [];
  private readonly valueLines: number[] = [];
  private readonly puzzles: Reading[] = [];
  private readonly solutions: Reading[] = [];
  readonly reader: LineReader;

  constructor(line: number, options: ReadOptions) {
    this.line = line;
    this.reader = new LineReader(options, (reading) =>
      (SOLUTION_KEY.test(this.key ?? '') ? this.solutions : this.puzzles).push(reading),
    );
  }

  add(value: string, line: number): void {
    if (this.values.length === MOST_VALUES_HELD) {
      if (this.asRow()) this.reader.addReading(failure(this.line, 'starts a list of far more cells than any grid has'));
      this.readValues();
    }
    this.values.push(value);
    this.valueLines.push(line);
  }

  /** Reads the strings held as lines of a file. */
  readValues(): void {
    this.values.forEach((value, index) => {
      if (isCell(value) || (this.isObject && value.length < SHORTEST_GRID)) return;
      for (const text of value.split('\n')) this.reader.addLine(plainCharacters(text), this.valueLines[index]);
    });
    this.values.length = 0;
    this.valueLines.length = 0;
  }

  endMember(): void {
    this.readValues();
    this.reader.flush();
    this.key = undefined;
  }

  /** The cells, where this is a list of nothing but cells and perhaps a slip. */
  asRow(): string[] | undefined {
    const isRow = !this.isObject && this.values.filter(isCell).length > this.values.length / 2;
    return isRow && this.puzzles.length === 0 ? this.values : undefined;
  }

  finish(): Reading[] {
    this.endMember();
    return this.puzzles.length > 0 ? this.puzzles : this.solutions;
  }
}

/** Takes the lines of one literal, and hands its grids to `outside`. */
export class LiteralReader {
  private readonly options: ReadOptions;
  private readonly outside: LineReader;
  private readonly open: Container[] = [];
  private isInComment = false;

  constructor(options: ReadOptions, outside: LineReader) {
    this.options = options;
    this.outside = outside;
  }

  /** The line on which the unfinished literal opened. */
  get openLine(): number | undefined {
    return this.open[0]?.line;
  }

  /** Drops the unfinished literal, with a word. */
  abandon(): void {
    if (this.openLine !== undefined)
      this.outside.addReading(failure(this.openLine, 'opens a bracket that is never closed'));
    this.open.length = 0;
  }

  /** False where the nesting passes the limit. */
  addLine(text: string, line: number): boolean {
    const tokens = new RegExp(TOKEN);
    for (;;) {
      if (this.isInComment) {
        const end = text.indexOf('*/', tokens.lastIndex);
        if (end < 0) return true;
        tokens.lastIndex = end + 2;
      }
      const token = tokens.exec(text)?.[0];
      if (token === undefined) return true;
      this.isInComment = token === '/*';
      if (token === '"' || token === "'") {
        const end = closingQuote(text, tokens.lastIndex - 1);
        this.addValue(unescaped(text.slice(tokens.lastIndex, end)), line);
        tokens.lastIndex = end + 1;
      } else if (!/^[#/]/.test(token)) this.addToken(token, line);
      if (this.open.length > MOST_NESTING) return false;
    }
  }

  private addValue(value: string, line: number): void {
    const container = this.open.at(-1);
    container?.add(value.length <= 8 ? plainCharacters(value).trim() : value, line);
  }

  private addToken(token: string, line: number): void {
    const container = this.open.at(-1);
    if ('[{('.includes(token)) {
      container?.readValues();
      this.open.push(new Container(line, this.options));
    } else if (!container) return;
    else if (']})'.includes(token)) this.close(container);
    else if (token === ':' || token === '=') {
      const key = container.values.pop();
      container.endMember();
      container.key = key;
      container.isObject = true;
    } else if (token !== ',') this.addValue(token, line);
  }

  private close(container: Container): void {
    this.open.pop();
    const parent = this.open.at(-1);
    const reader = parent?.reader ?? this.outside;
    const cells = container.asRow();
    if (cells) {
      const isFact = parent?.isObject && cells.length < SHORTEST_GRID;
      const row = { cells, isTouching: false };
      if (!isFact && looksLikeRow(row)) reader.addRow(row, container.line);
      return;
    }
    const readings = container.finish();
    for (const reading of readings) reader.addReading(reading);
    if (!parent && container.isObject && readings.length === 0) {
      reader.addReading(failure(container.line, 'starts an object that holds no sudoku grid'));
    }
  }
}
