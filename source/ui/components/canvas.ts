import chalk, { type ChalkInstance } from 'chalk';
import { capitalised, range } from '../../logic/common.js';
import type { Style } from '../theme/theme.js';
import type { Space } from '../view.js';

/** Characters in one style. */
export interface Run {
  readonly text: string;
  readonly style: Style;
}

const painters = new WeakMap<Style, ChalkInstance>();

function withColour(painter: ChalkInstance, colour: string | undefined, isBackground: boolean): ChalkInstance {
  if (!colour) return painter;
  if (colour.startsWith('#')) return isBackground ? painter.bgHex(colour) : painter.hex(colour);
  const index = /^ansi256\((\d+)\)$/.exec(colour)?.[1];
  if (index) return isBackground ? painter.bgAnsi256(Number(index)) : painter.ansi256(Number(index));
  return painter[(isBackground ? `bg${capitalised(colour)}` : colour) as 'red'];
}

/** Styles text as Ink's `<Text>` would. */
function painterOf(style: Style): ChalkInstance {
  let painter = painters.get(style);
  if (painter) return painter;
  painter = withColour(withColour(chalk, style.color, false), style.backgroundColor, true);
  for (const name of ['bold', 'underline', 'inverse', 'strikethrough'] as const)
    if (style[name]) painter = painter[name];
  if (style.dimColor) painter = painter.dim;
  painters.set(style, painter);
  return painter;
}

/** A rectangle of characters, for what has too many parts to be boxes and still answer a key at once. */
export class Canvas {
  readonly columns: number;
  readonly rows: number;
  private readonly glyphs: string[];
  private readonly styles: Style[];

  constructor({ columns, rows }: Space, ground: Style) {
    this.columns = Math.max(0, columns);
    this.rows = Math.max(0, rows);
    this.glyphs = new Array(this.columns * this.rows).fill(' ');
    this.styles = new Array(this.columns * this.rows).fill(ground);
  }

  /** What passes the edge is cut off. */
  write(x: number, y: number, text: string, style: Style): void {
    if (y < 0 || y >= this.rows) return;
    for (let at = Math.max(0, -x); at < text.length && x + at < this.columns; at++) {
      this.glyphs[y * this.columns + x + at] = text[at];
      this.styles[y * this.columns + x + at] = style;
    }
  }

  fill(x: number, y: number, { columns, rows }: Space, style: Style, glyph = ' '): void {
    const line = glyph.repeat(columns);
    for (let row = 0; row < rows; row++) this.write(x, y + row, line, style);
  }

  /** Writes lines in the middle of a rectangle. */
  centre(x: number, y: number, { columns, rows }: Space, lines: readonly string[], style: Style): void {
    for (const [row, line] of lines.entries()) {
      this.write(x + ((columns - line.length) >> 1), y + ((rows - lines.length) >> 1) + row, line, style);
    }
  }

  /** Each row as styled text. */
  lines(): string[] {
    const { columns, glyphs, styles } = this;
    return range(this.rows).map((row) => {
      let line = '';
      let run = '';
      for (let at = row * columns, end = at + columns; at < end; at++) {
        run += glyphs[at];
        if (at + 1 < end && styles[at + 1] === styles[at]) continue;
        line += painterOf(styles[at])(run);
        run = '';
      }
      return line;
    });
  }
}
