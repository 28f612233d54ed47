import { Container, SHORTEST_GRID } from './container.js';
import type { LineReader } from './line-reader.js';
import { plainCharacters } from './plain-characters.js';
import { failure, MOST_NESTING, type ReadOptions } from './reading.js';
import { looksLikeRow } from './row.js';

// JSON and the array literals of Java, Python and the like differ only in their brackets, quotes and blanks, so one
// tolerant scanner reads them all. It also keeps line numbers, which JSON.parse does not.

const OPENING =
  /(?:^|[=:(\]]|\breturn)\s*([[{](?=\s*(?:$|[[{("'#/]|[-\w.]{1,4}(?:,|\s+[\d.])|\w+\s*:))|\((?=\s*(?:\(|\d,)))/;
const TOKEN = /\/\/.*|#.*|\/\*|[[\]{}():=,"']|[^\s[\]{}():=,;"'#/]+/g;
const ESCAPES: Record<string, string> = { n: '\n', r: '', t: '\t' };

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
        const value = unescaped(text.slice(tokens.lastIndex, end));
        this.open.at(-1)?.add(value.length <= 8 ? plainCharacters(value).trim() : value, line, true);
        tokens.lastIndex = end + 1;
      } else if (!/^[#/]/.test(token)) this.addToken(token, line);
      if (this.open.length > MOST_NESTING) return false;
    }
  }

  private addToken(token: string, line: number): void {
    const container = this.open.at(-1);
    if ('[{('.includes(token)) {
      container?.readValues();
      this.open.push(new Container(line, this.options));
    } else if (!container) return;
    else if (']})'.includes(token)) this.close(container);
    else if (token === ':' || token === '=') container.startMember();
    else if (token !== ',') container.add(token, line, false);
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
