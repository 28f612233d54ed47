import { type Cells, sliceCells, styleChange, toCells } from './cells.js';
import { isNarrow } from './fast/narrow-text.js';

export interface TerminalSize {
  readonly columns: number;
  readonly rows: number;
}

interface PaintedLine {
  readonly text: string;
  readonly cells: Cells;
}

const BLANK: PaintedLine = { text: '', cells: { glyphs: [], styles: [] } };
/** Past this length an update may be shown in parts, unless the terminal is told to hold it. */
const LARGE_UPDATE = 1024;

/** Turns whole frames into the codes for only the cells that changed. */
export class Painter {
  private lines: PaintedLine[] = [];
  private output = '';
  private style = 0;
  private x = -1;
  private y = -1;

  /** Forgets what is on screen. The next update clears it and draws everything. */
  reset(): void {
    this.lines = [];
    this.output = '\x1b[m\x1b[2J';
  }

  update(frame: string, { columns, rows }: TerminalSize): string {
    const texts = frame.split('\n');
    this.y = -1;
    for (let y = 0; y < rows; y++) {
      const before = this.lines[y] ?? BLANK;
      const text = texts[y] ?? '';
      if (text === before.text) continue;
      const cells = toCells(text);
      if (isNarrow(text) && isNarrow(before.text)) this.paintChanges(y, before.cells, cells, columns);
      else this.paintWhole(y, cells, columns);
      this.lines[y] = { text, cells };
    }
    this.setStyle(0);
    const { output } = this;
    this.output = '';
    return output.length > LARGE_UPDATE ? `\x1b[?2026h${output}\x1b[?2026l` : output;
  }

  private setStyle(style: number): void {
    this.output += styleChange(this.style, style);
    this.style = style;
  }

  private moveTo(x: number, y: number): void {
    if (y !== this.y) this.output += `\x1b[${y + 1};${x + 1}H`;
    else if (x > this.x) this.output += `\x1b[${x - this.x === 1 ? '' : x - this.x}C`;
    this.x = x;
    this.y = y;
  }

  private paintChanges(y: number, before: Cells, after: Cells, columns: number): void {
    const width = Math.min(columns, Math.max(before.glyphs.length, after.glyphs.length));
    for (let x = 0; x < width; x++) {
      const glyph = after.glyphs[x] ?? ' ';
      const style = after.styles[x] ?? 0;
      if (glyph === (before.glyphs[x] ?? ' ') && style === (before.styles[x] ?? 0)) continue;
      this.moveTo(x, y);
      this.setStyle(style);
      this.output += glyph;
      this.x++;
    }
  }

  /** Terminals disagree on the width of some characters, so a line that has any is never patched. */
  private paintWhole(y: number, cells: Cells, columns: number): void {
    this.moveTo(0, y);
    this.setStyle(0);
    this.output += `\x1b[K${sliceCells(cells, 0, Math.min(columns, cells.glyphs.length))}`;
  }
}
