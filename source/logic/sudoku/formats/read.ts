// Text goes through plain stages, each a generator: lines, documents, kinds of line, blocks of rows, and answers.

import { toAnswers } from './answers.js';
import { readBlocks } from './blocks/blocks.js';
import { readDocuments } from './documents/documents.js';
import { classifyLines } from './lines/classify.js';
import { isComment } from './lines/comments.js';
import { readBareLine } from './lines/one-line.js';
import {
  type Failure,
  failure,
  type Line,
  MOST_CHARACTERS,
  MOST_SKIPPED,
  type OrResult,
  type Reading,
  type ReadOptions,
} from './reading.js';

/** The lines in which a binary file shows itself. */
const FIRST_LINES = 20;

/** A file is read in longer chunks than this, so only a pipe or a keyboard pauses. */
const LONGEST_PAUSED_CHUNK = 16_384;

const BINARY: Failure = { error: 'this is a binary file, not text; save it as UTF-8 text, or a workbook as CSV' };

/** Gives the lines, whatever ends them. One that is over the limit is reported at once, and passed over. */
function* linesOf(chunks: Iterable<string>): Generator<OrResult<Line>, void> {
  let unfinished = '';
  let skipped = 0;
  let line = 0;
  let endedInReturn = false;
  for (const chunk of chunks) {
    if (chunk === '') continue;
    const text = chunk.slice(endedInReturn && chunk.startsWith('\n') ? 1 : 0);
    const lines = text.includes('\r') ? text.split(/\r\n?|\n/) : text.split('\n');
    endedInReturn = chunk.endsWith('\r');
    // The start of a binary file can look like a broken grid, which would only mislead.
    const binaryAt = text.includes('\0') ? lines.findIndex((each) => each.includes('\0')) : Infinity;
    if (line === 0 && binaryAt < FIRST_LINES) return yield BINARY;
    for (let index = 0; index < lines.length; index++) {
      const piece = lines[index];
      if (index === binaryAt) return yield BINARY;
      if (skipped > 0) skipped += piece.length;
      else unfinished += piece;
      if (unfinished.length > MOST_CHARACTERS) {
        yield failure(line + 1, 'is over 16 MiB, the limit for a line');
        [skipped, unfinished] = [unfinished.length, ''];
      }
      if (skipped > MOST_SKIPPED) return;
      if (index === lines.length - 1) break;
      yield { text: unfinished, line: ++line };
      skipped = 0;
      unfinished = '';
    }
    if (unfinished === '' && chunk.length < LONGEST_PAUSED_CHUNK) yield 'pause';
  }
  yield { text: unfinished, line: line + 1 };
}

/** Reads every grid in some text, by content. It streams, never throws, and gives at least one reading. */
export function* readGrids(chunks: Iterable<string>, options: ReadOptions = {}): Iterable<Reading> {
  let isBlank = true;
  function* watched(): Iterable<string> {
    for (const chunk of chunks) {
      isBlank &&= chunk.trim() === '';
      yield chunk;
    }
  }
  const lines = linesOf(watched());
  // Large files hold nothing but bare lines. One that another follows needs no stage.
  let held: OrResult<Line>[] = [];
  let last: Reading | undefined;
  for (let next = lines.next(); !next.done; next = lines.next()) {
    const item = next.value;
    const isLine = typeof item === 'object' && 'text' in item;
    if (isLine && !last && isComment(item.text)) continue;
    const grid = isLine && !options.variant && readBareLine(item.text, options);
    held = grid ? [item] : [...held, item];
    if (!grid) break;
    if (last) yield last;
    last = { line: item.line, grid };
  }
  function* rest(): Iterable<OrResult<Line>> {
    yield* held;
    yield* lines;
  }
  const results = readBlocks(classifyLines(readDocuments(rest(), options), options), options);
  yield* toAnswers(results, options, () => (isBlank ? 'it is empty' : 'no sudoku grid was found in it'));
}
