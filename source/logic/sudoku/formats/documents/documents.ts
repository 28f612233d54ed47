import { parseXml, type XmlElement, type XmlError } from '@rgrove/parse-xml';
import { printable } from '../../../words.js';
import { readFlat } from '../cells/cells.js';
import type { Row } from '../lines/row.js';
import { isCage, isComment, plainCharacters } from '../lines/text.js';
import type { Line, Reading, ReadOptions, Stream } from '../reading.js';
import { failure, isResult, MOST_CHARACTERS, MOST_NESTING, MOST_SKIPPED } from '../reading.js';
import { followBrackets, literalStart, type Nesting } from './literal.js';
import { readLiteral } from './records.js';

const XML_START = /^\s*<(?!pre>|code>)(\?xml|!|opensudoku|html|table|\w+>\s*(<|$))/i;
const OTHER_MARKUP = 'starts HTML or XML that holds no OpenSudoku game; copy the cells into a text or CSV file';

/** The `game` elements in document order. Throws a RangeError past the nesting limit, as the parser may. */
function gamesIn(element: XmlElement, depth: number): XmlElement[] {
  if (depth > MOST_NESTING) throw new RangeError('too deep');
  const inner = element.children.flatMap((child) => ('attributes' in child ? gamesIn(child, depth + 1) : []));
  return element.name === 'game' ? [element] : inner;
}

/** An exported game has `value|notes|editable|` for each cell after its version, and its givens are not editable. */
function cellsOf(data: string): string[] {
  const exported = /^\s*version: ?\d+(?:\s|\\n)+(.*)/s.exec(data)?.[1];
  if (exported === undefined) return [...data.replace(/\s/g, '')];
  // Version 2 may write two bars after the notes.
  const cells = exported.trim().match(/\d+\|[^|]*\|\|?[01](\||$)|.+/gs) ?? [];
  return cells.map((cell) => (/\|1\|?$/.test(cell) ? '0' : cell.split('|')[0]));
}

/** Reads an OpenSudoku collection. The parser expands no entity that a document declares. */
function readXml(text: string, firstLine: number, options: ReadOptions): Reading[] {
  let games: XmlElement[] = [];
  try {
    const { root } = parseXml(text, { includeOffsets: true, ignoreUndefinedEntities: true });
    if (root) games = gamesIn(root, 1);
  } catch (error) {
    if (error instanceof RangeError) return [failure(firstLine, `starts XML nested more than ${MOST_NESTING} deep`)];
    const { message, line = 1 } = error as XmlError;
    const cause = printable(message.split(/ \(line|\n/)[0].slice(0, 80));
    if (/<(game|opensudoku)\b/.test(text)) return [failure(firstLine + line - 1, `is not well-formed XML: ${cause}`)];
  }
  if (games.length === 0) return [failure(firstLine, OTHER_MARKUP)];
  let [line, counted] = [firstLine, 0];
  return games.map(({ start, attributes: { data = '' } }) => {
    for (; counted < start; counted++) if (text[counted] === '\n') line++;
    if (/&\w+;/.test(data)) return failure(line, 'has a game that uses an XML entity; entities are not expanded');
    return readFlat(cellsOf(plainCharacters(data)), line, options);
  });
}

/** A value that was cut off ends where the next plainly starts: at a line of JSON like its own, or at `name = [`. */
function startsAnother(text: string, [first, second]: readonly string[]): boolean {
  const isJsonLine = second === undefined && /^(\{"|\[\[).*[\]}]$/.test(text) && first?.[0] === text[0];
  return (isJsonLine && first.length > 1 && !first.endsWith(']],')) || /^\w[^"=]*= *[[{]/.test(text);
}

/** Holds a literal until its brackets close, and XML to the end. It lets the other lines through. */
export function* readDocuments(items: Stream<Line>, options: ReadOptions): Stream<Line | Row> {
  let held: { line: number; lines: string[]; length: number; nesting?: Nesting } | undefined;
  let isAtStart = true;
  for (const item of items) {
    if (item === 'pause' || isResult(item)) {
      if (item !== 'pause' || !held) yield item;
      continue;
    }
    const { line } = item;
    const text = plainCharacters(item.text);
    if (isAtStart && XML_START.test(text)) held = { line, lines: [], length: 0 };
    isAtStart &&= text.trim() === '';
    if (held?.nesting && startsAnother(text, held.lines)) {
      yield failure(held.line, 'opens a bracket that is never closed');
      held = undefined;
    }
    const start = held ? 0 : literalStart(text);
    if (!held && (start < 0 || isComment(text) || isCage(text))) {
      yield text === item.text ? item : { text, line, raw: item.text };
      continue;
    }
    held ??= { line, lines: [], length: 0, nesting: { depth: 0, deepest: 0 } };
    const { lines, nesting } = held;
    // Within straight quotes, a curly one is part of a title.
    const own = nesting && start === 0 && /^[^"“”]*"[^“”]*[“”]/.test(item.text) ? item.text : text.slice(start);
    held.length += own.length + 1;
    if (nesting) followBrackets(nesting, own);
    if (held.length > MOST_SKIPPED) return;
    if (held.length <= MOST_CHARACTERS) lines.push(own);
    else if (lines.splice(0).length > 0)
      yield failure(held.line, 'starts a document over 16 MiB, the limit for JSON and XML; give one puzzle a line');
    if (!nesting || (nesting.depth > 0 && nesting.deepest <= MOST_NESTING)) continue;
    if (nesting.deepest > MOST_NESTING) yield failure(line, `nests brackets more than ${MOST_NESTING} deep`);
    else yield* readLiteral(lines.join('\n'), held.line, options);
    held = undefined;
  }
  if (!held || held.lines.length === 0) return;
  if (!held.nesting) yield* readXml(held.lines.join('\n').trimStart(), held.line, options);
  else yield failure(held.line, 'opens a bracket that is never closed, so nothing after it is read');
}
