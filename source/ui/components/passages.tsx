import type { ReactElement } from 'react';
import { clamp, wrapText } from '../../logic/common.js';
import type { Role } from '../theme/roles.js';
import { type Style, useTheme } from '../theme/theme.js';
import type { Space } from '../view.js';
import { Canvas } from './canvas.js';
import { pickClick } from './clickable.js';
import { Drawing } from './drawing.js';

export interface PassageItem {
  /** It stands in the margin of its first line. */
  readonly label?: string;
  readonly labelRole?: Role;
  readonly text: string;
  readonly role?: Role;
  /** Faint text below it. */
  readonly detail?: string;
}

export interface PassagesProps {
  readonly items: readonly PassageItem[];
  /** The one that is being read, which is kept in view. */
  readonly index?: number;
  /** Whether that one stands out. */
  readonly isMarked?: boolean;
  readonly space: Space;
}

interface PassageLine {
  readonly item: number;
  readonly indent: number;
  readonly text: string;
  readonly role: Role;
  readonly isFirst: boolean;
}

function linesOf(items: readonly PassageItem[], columns: number): PassageLine[] {
  return items.flatMap(({ label = '', text, role = 'text', detail = '' }, item) => {
    const indent = label ? label.length + 1 : 0;
    const wrapped = (words: string, ink: Role): Omit<PassageLine, 'isFirst'>[] =>
      wrapText(words, columns - indent).map((line) => ({ item, indent, text: line, role: ink }));
    return [...wrapped(text, role), ...wrapped(detail, 'faint')].map((line, at) => ({ ...line, isFirst: at === 0 }));
  });
}

/** Texts on a panel, one below the other. Where they do not all fit, a line at either end says that there is more. */
export function Passages({ items, index = -1, isMarked = true, space }: PassagesProps): ReactElement {
  const theme = useTheme();
  const close = linesOf(items, space.columns);
  const isRoomy = close.length + items.length - 1 <= space.rows;
  const lines = isRoomy ? close.flatMap((line, at) => (line.isFirst && at > 0 ? [undefined, line] : [line])) : close;
  const [first, last] = [
    lines.findIndex((line) => line?.item === index),
    lines.findLastIndex((line) => line?.item === index),
  ];
  const top =
    lines.length <= space.rows ? 0 : clamp(Math.min(last + 2 - space.rows, first - 1), 0, lines.length - space.rows);
  const shown = lines.slice(top, top + space.rows);
  const canvas = new Canvas(space, theme.panel);
  for (const [y, line] of shown.entries()) {
    if (!line) continue;
    const isCurrent = isMarked && line.item === index;
    const styleOf = (role: Role): Style => theme.on(isCurrent && theme.hasTiles ? 'peerTile' : 'panel', role);
    const { label = '', labelRole = 'accent' } = items[line.item];
    canvas.write(0, y, ' '.repeat(space.columns), styleOf('text'));
    if (line.isFirst) canvas.write(0, y, label, isCurrent && !theme.hasTiles ? theme.selected : styleOf(labelRole));
    canvas.write(line.indent, y, line.text, styleOf(isCurrent && line.role === 'text' ? 'strong' : line.role));
  }
  const more = (y: number, text: string): void =>
    canvas.write(0, y, text.padEnd(space.columns), theme.on('panel', 'faint'));
  if (top > 0) more(0, '↑ more');
  if (top + space.rows < lines.length) more(space.rows - 1, '↓ more');
  return <Drawing canvas={canvas} action={(_x, y) => shown[y] && pickClick(shown[y].item, 'passage')} />;
}
