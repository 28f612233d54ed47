import type { ReactElement } from 'react';
import { clamp, range } from '../../logic/numbers.js';
import type { Click } from '../../state/core/screen.js';
import type { Role } from '../theme/roles.js';
import { useTheme } from '../theme/theme.js';
import type { InSpace } from '../view.js';
import { Canvas } from './canvas.js';
import { Drawing } from './drawing.js';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';

export interface Bar {
  /** Of the chart's height. Even the least shows. */
  readonly share: number;
  readonly ink: Role;
  readonly ground?: Role;
  /** It stands below the bar. */
  readonly sign?: string;
  readonly click?: Click;
}

/** A chart with a bar in each column. */
export function Bars({
  bars,
  space,
  ground = 'panel',
}: InSpace<{ bars: readonly (Bar | undefined)[]; ground?: Role }>): ReactElement {
  const theme = useTheme();
  const canvas = new Canvas(space, theme[ground]);
  const rows = space.rows - Number(bars.some((bar) => bar?.sign));
  for (const [x, bar] of bars.entries()) {
    if (!bar) continue;
    const [eighths, style] = [Math.max(1, Math.round(8 * rows * bar.share)), theme.on(bar.ground ?? ground, bar.ink)];
    for (const row of range(rows)) canvas.write(x, row, EIGHTHS[clamp(eighths - 8 * (rows - 1 - row), 0, 8)], style);
    canvas.write(x, rows, bar.sign ?? '', style);
  }
  return <Drawing canvas={canvas} action={(x) => bars[x]?.click} />;
}

/** Some things spread over some columns, as those that each column stands for. */
export function spansOf<Item>(items: readonly Item[], columns: number): Item[][] {
  const firstAt = (x: number): number => Math.floor((x * items.length) / columns);
  return range(items.length && columns).map((x) => items.slice(firstAt(x), Math.max(firstAt(x) + 1, firstAt(x + 1))));
}
