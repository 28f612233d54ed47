import type { ReactElement } from 'react';
import type { Call } from '../../logic/sudoku/check/work.js';
import { grouped, wrapText } from '../../logic/words.js';
import type { Role } from '../theme/roles.js';
import { type Ink, useTheme } from '../theme/theme.js';
import { Canvas } from './canvas.js';
import type { ClickableProps } from './clickable.js';
import { Drawing } from './drawing.js';

/** A line of a panel: pieces of text, each in a role or a figure's colour, and perhaps on a tile. */
export type PanelLine = readonly (readonly [text: string, ink?: Ink, ground?: Role])[];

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

/** A name and its value on each line. */
export function factLines(facts: Readonly<Record<string, string | number>>, columns: number): PanelLine[] {
  return Object.entries(facts).map(([name, value]) => spread(name, String(value), columns));
}

/** How much of a list lies outside its window. */
export function moreText(shown: readonly number[], length: number): string {
  const [above, below] = [shown[0], length - 1 - shown[shown.length - 1]];
  return [above > 0 && `↑ ${grouped(above)} more`, below > 0 && `↓ ${grouped(below)} more`].filter(Boolean).join('   ');
}

export interface LinesProps extends ClickableProps {
  readonly lines: readonly PanelLine[];
  readonly columns: number;
  /** As many as the lines, unless given. */
  readonly rows?: number;
  readonly ground?: Role;
}

/** Lines that keep their room whatever they say. Where there are too many, the last says so. */
export function Lines({ lines, columns, rows = lines.length, ground = 'panel', ...box }: LinesProps): ReactElement {
  const theme = useTheme();
  const canvas = new Canvas({ columns, rows }, theme[ground]);
  for (const [y, line] of lines.entries()) {
    let x = 0;
    for (const [text, ink = 'text', under = ground] of line) {
      canvas.write(x, y, text, theme.ground(under).with(ink));
      x += text.length;
    }
    if (x > columns || (y === rows - 1 && lines.length > rows))
      canvas.write(Math.min(x + 1, columns - 1), y, '…', theme.on(ground, 'faint'));
  }
  return <Drawing canvas={canvas} {...box} />;
}

/** A call of one of the exercises' methods, and what it gives. */
export function callLine({ call, result }: Call): PanelLine {
  return [[call, 'accent'], [' → ', 'faint'], [result]];
}
