// Text goes through plain stages, each a generator: lines, documents, kinds of line, blocks of rows, and answers.

import { joinRecords, toReading } from './answers.js';
import { readBlocks } from './blocks/blocks.js';
import { readDocuments } from './documents/documents.js';
import { classifyLines } from './lines/classify.js';
import { readBareLine } from './lines/one-line.js';
import { isComment } from './lines/text.js';
import type { Line, Reading, ReadOptions, Stream } from './reading.js';
import { failure, MOST_CHARACTERS, MOST_SKIPPED } from './reading.js';

/** A file is read in longer chunks than this, so only a pipe or a keyboard pauses. */
const LONGEST_PAUSED_CHUNK = 16_384;
const BINARY = { error: 'this is a binary file, not text; save it as UTF-8 text, or a workbook as CSV' };

/** Gives the lines, whatever ends them. One that is over the limit is reported at once, and passed over. */
function* linesOf(chunks: Iterable<string>): Stream<Line> {
  let [unfinished, skipped, line, endedInReturn] = ['', 0, 0, false];
  for (const chunk of chunks) {
    if (chunk === '') continue;
    const text = chunk.slice(endedInReturn && chunk.startsWith('\n') ? 1 : 0);
    const lines = text.includes('\r') ? text.split(/\r\n?|\n/) : text.split('\n');
    endedInReturn = chunk.endsWith('\r');
    const binaryAt = text.includes('\0') ? lines.findIndex((each) => each.includes('\0')) : Infinity;
    for (let index = 0; index < lines.length; index++) {
      // The first lines of a binary file can look like a broken grid, which would only mislead.
      if (index === binaryAt || line + binaryAt < 20) return yield BINARY;
      if (skipped > 0) skipped += lines[index].length;
      else unfinished += lines[index];
      if (unfinished.length > MOST_CHARACTERS) {
        yield failure(line + 1, 'is over 16 MiB, the limit for a line');
        [skipped, unfinished] = [unfinished.length, ''];
      }
      if (skipped > MOST_SKIPPED) return;
      if (index === lines.length - 1) break;
      yield { text: unfinished, line: ++line };
      [skipped, unfinished] = [0, ''];
    }
    if (unfinished === '' && chunk.length < LONGEST_PAUSED_CHUNK) yield 'pause';
  }
  yield { text: unfinished, line: line + 1 };
}

/** Reads every grid in some text, by content. It streams, never throws, and gives at least one reading. */
export function* readGrids(chunks: Iterable<string>, options: ReadOptions = {}): Iterable<Reading> {
  const lines = linesOf(chunks)[Symbol.iterator]();
  let next = lines.next();
  let last: Reading | undefined;
  let [isBlank, isFound] = [true, false];
  // Large files hold nothing but bare lines. One that another follows needs no stage.
  for (; typeof next.value === 'object' && 'text' in next.value && !options.variant; next = lines.next()) {
    const grid = readBareLine(next.value.text, options);
    if (!grid && (last || !isComment(next.value.text))) break;
    if (last) yield last;
    last = grid && { line: next.value.line, grid };
    isBlank = false;
  }
  function* rest(): Stream<Line> {
    if (last) yield last;
    for (; !next.done; next = lines.next()) {
      isBlank &&= !Object(next.value).text?.trim();
      yield next.value;
    }
  }
  for (const record of joinRecords(readBlocks(classifyLines(readDocuments(rest(), options), options), options))) {
    isFound = true;
    yield toReading(record, options);
  }
  if (!isFound) yield { error: isBlank ? 'it is empty' : 'no sudoku grid was found in it' };
}
