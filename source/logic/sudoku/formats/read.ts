import { isComment, LineReader } from './line-reader.js';
import { LiteralReader, literalStart } from './literal.js';
import { readBareLine } from './one-line.js';
import { plainCharacters } from './plain-characters.js';
import { type Failure, failure, MOST_CHARACTERS, MOST_NESTING, type Reading, type ReadOptions } from './reading.js';
import { readXml } from './xml.js';

const BINARY: Failure = { error: 'this is a binary file, not text' };

/** Gives the lines of each chunk, whatever ends them. It gives up on a line once that passes the limit. */
function* lineBatches(chunks: Iterable<string>): Iterable<string[]> {
  let unfinished = '';
  let endedInReturn = false;
  for (const chunk of chunks) {
    if (chunk === '') continue;
    const text = chunk.slice(endedInReturn && chunk.startsWith('\n') ? 1 : 0);
    const lines = text.includes('\r') ? text.split(/\r\n?|\n/) : text.split('\n');
    endedInReturn = chunk.endsWith('\r');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield lines;
    if (unfinished.length > MOST_CHARACTERS) break;
  }
  yield [unfinished];
}

/** Sends each line to the reader for its kind of text: plain lines, a literal or XML. */
class Router {
  readonly readings: Reading[] = [];
  isBlank = true;
  private readonly options: ReadOptions;
  private readonly lines: LineReader;
  private readonly literal: LiteralReader;
  private xml: { readonly line: number; readonly lines: string[] } | undefined;
  private documentLength = 0;
  private previous = '';

  constructor(options: ReadOptions) {
    this.options = options;
    this.lines = new LineReader(options, (reading) => this.readings.push(reading));
    this.literal = new LiteralReader(options, this.lines);
  }

  /** Gives a failure after which the rest of the input cannot be read. */
  add(raw: string, line: number): Failure | undefined {
    if (raw.includes('\0')) return BINARY;
    if (raw.length > MOST_CHARACTERS) return failure(line, 'is over 16 MiB, the limit for a line');
    const documentLine = this.xml?.line ?? this.literal.openLine;
    this.documentLength = raw.length + (documentLine === undefined ? 0 : this.documentLength + 1);
    if (documentLine !== undefined && this.documentLength > MOST_CHARACTERS) {
      return failure(documentLine, 'starts a document over 16 MiB, the limit for JSON and XML');
    }
    const grid = documentLine === undefined && readBareLine(raw);
    if (grid) this.lines.addReading({ line, grid });
    else if (!this.route(plainCharacters(raw), line)) {
      return failure(line, `nests brackets more than ${MOST_NESTING} deep`);
    }
    this.isBlank &&= raw.replace('\ufeff', '').trim() === '';
    return undefined;
  }

  end(isCutShort: boolean): void {
    this.lines.flush();
    if (isCutShort) return;
    this.literal.abandon();
    if (!this.xml) return;
    for (const reading of readXml(this.xml.lines.join('\n').trimStart(), this.xml.line, this.options)) {
      this.readings.push(reading);
    }
  }

  private route(text: string, line: number): boolean {
    if (this.isBlank && /^\s*<(\?xml|!|opensudoku|\w+>\s*(<|$))/i.test(text) && !/^\s*<(pre|code)>/.test(text)) {
      this.xml = { line, lines: [] };
    }
    if (this.xml) {
      this.xml.lines.push(text);
      return true;
    }
    // In a file of one JSON value a line, a line that was cut off must not swallow those after it.
    const isNextRecord = /^(\{"|\[\[).*[\]}]$/.test(text) && this.previous.startsWith(text.slice(0, 2));
    if (isNextRecord && this.literal.openLine === line - 1 && !this.previous.endsWith(']],')) this.literal.abandon();
    this.previous = text;
    if (this.literal.openLine !== undefined) return this.literal.addLine(text, line);
    const start = isComment(text) ? -1 : literalStart(text);
    if (start >= 0) return this.literal.addLine(text.slice(start), line);
    this.lines.addLine(text, line);
    return true;
  }
}

/** Reads every grid in some text, by content. It streams, never throws, and gives at least one reading. */
export function* readGrids(chunks: Iterable<string>, options: ReadOptions = {}): Iterable<Reading> {
  const router = new Router(options);
  let line = 0;
  let count = 0;
  let fatal: Failure | undefined;
  for (const batch of lineBatches(chunks)) {
    // The start of a binary file can look like a broken grid, which would only mislead.
    if (line === 0 && batch.slice(0, 20).some((text) => text.includes('\0'))) fatal = BINARY;
    for (const text of batch) fatal ??= router.add(text, ++line);
    if (fatal) break;
    count += router.readings.length;
    yield* router.readings.splice(0);
  }
  router.end(fatal !== undefined);
  count += router.readings.length;
  yield* router.readings;
  if (fatal) yield fatal;
  else if (count === 0) yield { error: router.isBlank ? 'it is empty' : 'no sudoku grid was found in it' };
}
