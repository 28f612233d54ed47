import { Transform } from 'ink';
import type { ReactElement } from 'react';
import type { Canvas } from './canvas.js';
import { Clickable, type ClickableProps } from './clickable.js';

/** Shows a canvas. To Ink it is one text that never changes its size, so nothing is measured again. */
export function Drawing({ canvas, ...box }: ClickableProps & { readonly canvas: Canvas }): ReactElement {
  const { columns, rows } = canvas;
  const lines = canvas.lines();
  return (
    <Clickable width={columns} height={rows} flexShrink={0} {...box}>
      <Transform transform={(_line, row) => lines[row]}>{'.\n'.repeat(rows).slice(0, -1)}</Transform>
    </Clickable>
  );
}
