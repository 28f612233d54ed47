// JSON and the array literals of Java, Python and the like differ only in their brackets, quotes and blanks, so one
// tolerant scanner reads them all. It also keeps line numbers and the order of keys, which JSON.parse does not.

import { isBlankMark, isWholeNumber } from '../cells/marks.js';
import { plainCharacters } from '../lines/text.js';
import { LENGTHS } from '../reading.js';

export interface Datum {
  readonly kind: 'word' | 'string' | 'list' | 'object';
  /** For a list or an object, all of its source. */
  readonly text: string;
  readonly line: number;
  readonly key: string;
  readonly items: readonly Datum[];
  /** A list of nothing but cells has these in place of items. */
  readonly cells?: readonly string[];
}

export type Nesting = { depth: number; deepest: number; isInComment?: boolean };

const OPENING =
  /(?:^|[=:(\]!']|\breturn|\s(?=\[\[))\s*(?:[[{](?=\s*(?:$|[[{("'#/]|[-\w.]{1,4}(?:,|\s+[\d.])|\w+\s*:))|\((?=\s*(?:\(|\d,))|\b[a-zA-Z][\w.]*\((?=\s*$))/;
/** A string, a comment or a bracket. A `#` before a comma or a closing bracket is a cell. */
const STRUCTURE =
  /(["'])[^\n]*?(?:(?<!\\)(?:\\\\)*\1|(?=\n)|$)|\/\*[\s\S]*?(?:\*\/|$)|(?:\/\/|#(?! *[,\]}]))[^\n]*|[[\]{}()]/g;
const TOKEN = new RegExp(`${STRUCTURE.source}|[\\n:=#]|[^\\s[\\]{}():=,;"'#/]+`, 'g');
const ESCAPES: Record<string, string> = { n: '\n', r: '', t: '\t' };
/** A name such as `vec!` or `listOf` belongs to the bracket after it. */
const CALL = /^(?!null|none|nil|nan|undefined)[a-z][a-z.]{2,19}!?$/i;

/** Where a literal opens on a line, or -1. A bracket after a puzzle is only a remark on it. */
export function literalStart(text: string): number {
  const match = /[[{(]/.test(text) && OPENING.exec(text.slice(0, 256));
  return match && !/[\d.]{16}|(\d\W+){14}/.test(text.slice(0, match.index)) ? match.index + match[0].length - 1 : -1;
}

/** Follows the brackets of a literal, line by line. This is quick, so an over-long one is refused unread. */
export function followBrackets(nesting: Nesting, text: string): void {
  // Most lines of a long document have only a number.
  if (!/[[\]{}()/]/.test(text)) return;
  for (const piece of (nesting.isInComment ? `/* ${text}` : text).match(STRUCTURE) ?? []) {
    if ('[{('.includes(piece)) nesting.deepest = Math.max(nesting.deepest, ++nesting.depth);
    else if (']})'.includes(piece)) nesting.depth = Math.max(0, nesting.depth - 1);
    nesting.isInComment = piece.startsWith('/*') && !piece.endsWith('*/');
  }
}

function unquoted(token: string): string {
  const text = token.slice(1, token.endsWith(token[0]) ? -1 : undefined);
  const resolve = (_escape: string, code: string): string =>
    code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code);
  return plainCharacters(text.replace(/\\(u[\da-f]{4}|.)/gi, resolve));
}

function isText(value: Datum | undefined): boolean {
  return value?.kind === 'word' || value?.kind === 'string';
}

/** The values as cells, if most are cells, or if the others are one word that may be the blank. */
function cellsOf(values: readonly Datum[]): string[] | undefined {
  // In quotes, 3001 is a row of four cells; bare, it is a number.
  const isNumber = ({ kind, text }: Datum): boolean => isWholeNumber(text) && (kind === 'word' || text.length < 4);
  const others = values.filter((each) => each.text.length > 2 && !isNumber(each) && !isBlankMark(each.text.trim()));
  if (!values[1] || !values.every(isText) || others.some(({ text }) => text.length >= LENGTHS.shortestGrid)) return;
  const isOneWord = values.length > 3 && others.every(({ text }) => text === others[0].text && /^[a-z_]+$/i.test(text));
  return others.length < values.length / 2 || isOneWord ? values.map(({ text }) => text.trim()) : undefined;
}

/** The values of a text, which may hold several. The end of the text closes any bracket that is open. */
export function parseLiteral(source: string, firstLine: number): Datum[] {
  const tokens = new RegExp(TOKEN);
  let line = firstLine;
  const parseItems = (isNested: boolean): Datum[] => {
    const items: Datum[] = [];
    let key = '';
    for (let match = tokens.exec(source); match; match = tokens.exec(source)) {
      const [text] = match;
      if (text === '\n' || /^(\/|#.)/.test(text)) line += text.split('\n').length - 1;
      else if (']})'.includes(text) && isNested) return items;
      else if (':='.includes(text)) key = (isNested && isText(items.at(-1)) && items.pop()?.text) || ' ';
      else if ('[{('.includes(text)) {
        if (items.at(-1)?.kind === 'word' && CALL.test(items.at(-1)?.text ?? '')) items.pop();
        const [start, inner] = [line, parseItems(true)];
        const kind = inner.some((item) => item.key !== '') ? 'object' : 'list';
        const cells = kind === 'list' ? cellsOf(inner) : undefined;
        const text = source.slice(match.index, tokens.lastIndex);
        items.push({ kind, text, line: start, key, items: cells ? [] : inner, cells });
      } else if (/^["']/.test(text)) items.push({ kind: 'string', text: unquoted(text), line, key, items: [] });
      else items.push({ kind: 'word', text, line, key, items: [] });
    }
    tokens.lastIndex = source.length;
    return items;
  };
  return parseItems(false);
}
