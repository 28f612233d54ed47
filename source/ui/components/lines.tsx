import type { ReactElement } from 'react';
import { wrapText } from '../../logic/words.js';
import { type Ink, useTheme } from '../theme/theme.js';
import type { Space } from '../view.js';
import { Canvas } from './canvas.js';
import { Drawing } from './picture.js';

/** A line of a panel: pieces of text, each in a role or a figure's colour. */
export type PanelLine = readonly (readonly [text: string, ink?: Ink])[];

/** A text broken into lines of one ink. */
export function wrapped(text: string, columns: number, ink: Ink = 'text'): PanelLine[] {
  return wrapText(text, columns).map((line) => [[line, ink]]);
}

/** A name on the left, and a value on the right. */
export function spread(
  name: string,
  value: string,
  columns: number,
  inks: readonly Ink[] = ['faint', 'strong'],
): PanelLine {
  return [
    [name.slice(0, columns - value.length - 1).padEnd(columns - value.length), inks[0]],
    [value, inks[1]],
  ];
}

/** Lines on a panel, which keep their room whatever they say. Where there are too many, the last says so. */
export function Lines({ lines, space }: { readonly lines: readonly PanelLine[]; readonly space: Space }): ReactElement {
  const theme = useTheme();
  const canvas = new Canvas(space, theme.panel);
  for (const [y, line] of lines.entries()) {
    let x = 0;
    for (const [text, ink = 'text'] of line) {
      canvas.write(x, y, text, theme.ground('panel').with(ink));
      x += text.length;
    }
    if (x > space.columns || (y === space.rows - 1 && lines.length > space.rows))
      canvas.write(Math.min(x + 1, space.columns - 1), y, '…', theme.on('panel', 'faint'));
  }
  return <Drawing canvas={canvas} />;
}
