import stringWidth from 'string-width';
import { isNarrow } from './fast/narrow-text.js';

/**
 * A line as the cells that it fills. A wide character is followed by an empty string.
 * A style is one number: the foreground's code, the background's code, and a bit for each of the codes 1 to 9.
 */
export interface Cells {
  readonly glyphs: string[];
  readonly styles: number[];
}

const FOREGROUND = 0x7f;
const BACKGROUND_SHIFT = 7;
const BACKGROUND = 0x7f << BACKGROUND_SHIFT;
const FLAG_SHIFT = 14;

function flag(code: number): number {
  return 1 << (FLAG_SHIFT + code);
}

/** The 16 colours are all that the screens use. */
function restyled(style: number, code: number): number {
  if (code === 0) return 0;
  if (code <= 9) return style | flag(code);
  if (code === 22) return style & ~(flag(1) | flag(2));
  if (code <= 29) return style & ~flag(code - 20);
  if (code <= 39 || (code >= 90 && code <= 97)) return (style & ~FOREGROUND) | (code === 39 ? 0 : code);
  return (style & ~BACKGROUND) | (code === 49 ? 0 : code << BACKGROUND_SHIFT);
}

/** The codes that take a terminal from one style to another. */
export function styleChange(from: number, to: number): string {
  if (from === to) return '';
  if (to === 0) return '\x1b[m';
  const losesAny =
    (from & ~to) >> FLAG_SHIFT !== 0 || [FOREGROUND, BACKGROUND].some((part) => from & part && !(to & part));
  const base = losesAny ? 0 : from;
  const codes = losesAny ? [0] : [];
  for (let code = 1; code <= 9; code++) if (to & ~base & flag(code)) codes.push(code);
  if ((to ^ base) & FOREGROUND) codes.push(to & FOREGROUND);
  if ((to ^ base) & BACKGROUND) codes.push((to & BACKGROUND) >> BACKGROUND_SHIFT);
  return `\x1b[${codes.join(';')}m`;
}

function addGraphemes({ glyphs, styles }: Cells, text: string, style: number): void {
  for (const { segment } of new Intl.Segmenter().segment(text.replace(/[\x00-\x1f\x7f-\x9f]/g, ''))) {
    for (let part = 0, width = stringWidth(segment); part < width; part++) {
      glyphs.push(part === 0 ? segment : '');
      styles.push(style);
    }
  }
}

export function toCells(line: string): Cells {
  const cells: Cells = { glyphs: [], styles: [] };
  const isPlain = isNarrow(line);
  const pieces = line.split(/\x1b\[([\d;]*)m/);
  let style = 0;
  for (let index = 0; index < pieces.length; index += 2) {
    if (index > 0) for (const code of pieces[index - 1].split(';')) style = restyled(style, Number(code));
    const text = pieces[index];
    if (!isPlain) addGraphemes(cells, text, style);
    for (let at = 0; isPlain && at < text.length; at++) {
      cells.glyphs.push(text[at]);
      cells.styles.push(style);
    }
  }
  return cells;
}

/** The cells from `start` to `end` as text, padded with spaces. Half of a wide character becomes a space. */
export function sliceCells({ glyphs, styles }: Cells, start: number, end: number): string {
  let text = '';
  let style = 0;
  for (let x = start; x < end; x++) {
    const isHalf = (x === start && glyphs[x] === '') || (x === end - 1 && glyphs[end] === '');
    text += styleChange(style, styles[x] ?? 0) + (isHalf ? ' ' : (glyphs[x] ?? ' '));
    style = styles[x] ?? 0;
  }
  return text + styleChange(style, 0);
}
