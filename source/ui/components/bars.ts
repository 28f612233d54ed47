import { clamp, range } from '../../logic/numbers.js';
import type { Style } from '../theme/theme.js';
import type { Canvas } from './canvas.js';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';

/** Draws a bar from the foot of some rows. `share` is of their height, and even the least shows. */
export function drawBar(canvas: Canvas, x: number, rows: number, share: number, style: Style): void {
  const eighths = Math.max(1, Math.round(8 * rows * share));
  for (const row of range(rows)) canvas.write(x, row, EIGHTHS[clamp(eighths - 8 * (rows - 1 - row), 0, 8)], style);
}

/** Which of some things a column stands for, where they are spread over a width. */
export function spanAt<Item>(items: readonly Item[], x: number, columns: number): readonly Item[] {
  const first = Math.floor((x * items.length) / columns);
  return items.slice(first, Math.max(first + 1, Math.floor(((x + 1) * items.length) / columns)));
}
