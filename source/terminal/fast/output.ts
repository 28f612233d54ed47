import stringWidth from 'string-width';
import { sliceCells, toCells } from '../cells.js';

interface Clip {
  readonly x1?: number;
  readonly x2?: number;
  readonly y1?: number;
  readonly y2?: number;
}

type Transformer = (line: string, index: number) => string;

/**
 * Stands in for Ink's Output, which turns every character of every frame into an object. Text that does not
 * overlap, as nearly none does, is simply joined.
 */
export default class Output {
  private readonly lines: string[];
  private readonly widths: number[];
  private readonly clips: Clip[] = [];

  constructor({ height }: { height: number }) {
    this.lines = new Array(height).fill('');
    this.widths = new Array(height).fill(0);
  }

  write(x: number, y: number, text: string, { transformers }: { transformers: readonly Transformer[] }): void {
    const { x1 = 0, x2 = Number.POSITIVE_INFINITY, y1 = 0, y2 = this.lines.length } = this.clips.at(-1) ?? {};
    text.split('\n').forEach((raw, index) => {
      const row = y + index;
      if (row < Math.max(0, y1) || row >= Math.min(y2, this.lines.length)) return;
      const line = transformers.reduce((changed, transform) => transform(changed, index), raw);
      const width = stringWidth(line);
      const start = Math.max(x, x1);
      const end = Math.min(x + width, x2);
      if (start < end)
        this.place(row, start, end, end - start === width ? line : sliceCells(toCells(line), start - x, end - x));
    });
  }

  clip(clip: Clip): void {
    this.clips.push(clip);
  }

  unclip(): void {
    this.clips.pop();
  }

  get(): { output: string; height: number } {
    return { output: this.lines.join('\n'), height: this.lines.length };
  }

  private place(row: number, start: number, end: number, text: string): void {
    const width = this.widths[row];
    if (start >= width) this.lines[row] += ' '.repeat(start - width) + text;
    else {
      const under = toCells(this.lines[row]);
      this.lines[row] = sliceCells(under, 0, start) + text + sliceCells(under, end, width);
    }
    this.widths[row] = Math.max(width, end);
  }
}
