import { isComment } from '../lines/comments.js';
import { plainCharacters } from '../lines/plain-characters.js';
import type { Row } from '../lines/row.js';
import {
  failure,
  isResult,
  type Line,
  MOST_CHARACTERS,
  MOST_NESTING,
  MOST_SKIPPED,
  type OrResult,
  type ReadOptions,
} from '../reading.js';
import { readLiteral } from './brackets.js';
import { literalStart, Nesting } from './literal.js';
import { readXml } from './xml.js';

const XML_START = /^\s*<(?!pre>|code>)(\?xml|!|opensudoku|html|table|\w+>\s*(<|$))/i;

/** The lines of a literal, held until its brackets close, or of XML, held to the end. */
interface Document {
  readonly line: number;
  readonly lines: string[];
  readonly nesting?: Nesting;
  length: number;
}

/** In a file of one JSON value a line, a line that was cut off must not hold back those after it. */
function isNextRecord(text: string, { lines, nesting }: Document): boolean {
  if (!nesting || lines.length !== 1 || !/^(\{"|\[\[).*[\]}]$/.test(text)) return false;
  return lines[0].startsWith(text.slice(0, 2)) && !lines[0].endsWith(']],');
}

/** Reports a bracket that is never closed, and reads the grids that it has swallowed. */
function* readUnclosed({ line, lines }: Document, options: ReadOptions): Iterable<OrResult<Line | Row>> {
  // A bracket with cells on its line most likely belongs to that line, and a lone one to all that follows.
  const isOneLine = /\d/.test(lines[0]) || !lines.some((text, index) => index > 0 && /[[{(]/.test(text));
  const own = isOneLine ? lines.slice(0, 1) : lines;
  const items = readLiteral(own, line, options);
  const unclosed = failure(line, 'opens a bracket that is never closed');
  const isOneGrid = items.length === 1 || (items.length === 0 && /^.\s*[[{"'#].*\d/.test(own[0]));
  // Without a line, the failure takes no grid's place.
  yield* isOneGrid ? [unclosed] : [...items, { error: unclosed.error }];
  yield* readDocuments(lines.map((text, row) => ({ text, line: line + row })).slice(own.length), options, false);
}

/** Reads the literals and the XML, and lets the other lines through. */
export function* readDocuments(
  items: Iterable<OrResult<Line>>,
  options: ReadOptions,
  mayBeXml = true,
): Iterable<OrResult<Line | Row>> {
  let document: Document | undefined;
  let isAtStart = mayBeXml;
  for (const item of items) {
    if (item === 'pause' || isResult(item)) {
      if (item !== 'pause' || !document) yield item;
      continue;
    }
    const { line } = item;
    const text = plainCharacters(item.text);
    if (isAtStart && XML_START.test(text)) document = { line, lines: [], length: 0 };
    isAtStart &&= text.trim() === '';
    if (document && isNextRecord(text, document)) {
      yield* readUnclosed(document, options);
      document = undefined;
    }
    const start = document ? 0 : literalStart(text);
    if (!document && (start < 0 || isComment(text))) {
      yield text === item.text ? item : { text, line, raw: item.text };
      continue;
    }
    document ??= { line, lines: [], length: 0, nesting: new Nesting() };
    const { lines, nesting } = document;
    const wasWithinLimit = document.length <= MOST_CHARACTERS;
    document.length += text.length + 1;
    nesting?.addLine(text.slice(start));
    if (document.length > MOST_SKIPPED) return;
    if (document.length <= MOST_CHARACTERS) lines.push(text.slice(start));
    else if (wasWithinLimit) {
      lines.length = 0;
      yield failure(document.line, 'starts a document over 16 MiB, the limit for JSON and XML; give one puzzle a line');
    }
    if (!nesting || (nesting.depth > 0 && nesting.deepest <= MOST_NESTING)) continue;
    if (nesting.deepest > MOST_NESTING) yield failure(line, `nests brackets more than ${MOST_NESTING} deep`);
    else yield* readLiteral(lines, document.line, options);
    document = undefined;
  }
  if (!document || document.lines.length === 0) return;
  yield* document.nesting
    ? readUnclosed(document, options)
    : readXml(document.lines.join('\n').trimStart(), document.line, options);
}
