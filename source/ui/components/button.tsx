import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { range, sum } from '../../logic/numbers.js';
import type { Click } from '../../state/core/screen.js';
import type { Role } from '../theme/roles.js';
import { useTheme } from '../theme/theme.js';
import { Canvas } from './canvas.js';
import { Clickable, keyClick } from './clickable.js';
import { Drawing } from './drawing.js';

/** One of some choices. Where a theme cannot shade a button, it has brackets. */
export function Button({ label, isOn, action }: { label: string; isOn: boolean; action: Click }): ReactElement {
  const style = useTheme()[isOn ? 'selected' : 'button'];
  return (
    <Clickable action={action} flexShrink={0}>
      <Text {...style}>{style.backgroundColor ? ` ${label} ` : isOn ? `>${label}<` : `[${label}]`}</Text>
    </Clickable>
  );
}

/** A word across the whole width, such as a verdict. */
export function Banner({ text, look }: { readonly text: string; readonly look: Role }): ReactElement {
  const style = useTheme()[look];
  return (
    <Box flexShrink={0} justifyContent="center" backgroundColor={style.backgroundColor}>
      <Text {...style}>{` ${text} `}</Text>
    </Box>
  );
}

/** Buttons by their labels, each with the key that it stands for. */
export type ButtonKeys = Readonly<Record<string, string>>;

interface ButtonsProps {
  readonly keys: ButtonKeys;
  /** The keys of the modes that are on, and of the button to press. */
  readonly lit?: readonly unknown[];
  readonly columns: number;
  /** All in one row, unless given. */
  readonly perRow?: number;
  /** The free rows between them. */
  readonly gap?: number;
}

/** Buttons on a panel, which share the width of each row. */
export function Buttons({ keys, lit = [], columns, perRow = 9, gap = 1 }: ButtonsProps): ReactElement {
  const theme = useTheme();
  const all = Object.entries(keys);
  const rows = range(Math.ceil(all.length / perRow)).map((row) => all.slice(row * perRow, (row + 1) * perRow));
  const canvas = new Canvas({ columns, rows: rows.length * (1 + gap) - gap }, theme.panel);
  const places = rows.flatMap((buttons, row) => {
    const spare = columns - sum(buttons.map(([label]) => label.length + 1)) + 1;
    const share = Math.floor((columns + 1) / buttons.length) - 1;
    const areEqual = buttons.every(([label]) => label.length + 2 <= share);
    let x = 0;
    return buttons.map(([label, key], at) => {
      const width = areEqual ? share : label.length + Math.floor((spare + at) / buttons.length);
      const place = { x, y: row * (1 + gap), width, click: keyClick(key) };
      const text = theme.hasTiles || width < label.length + 2 ? label : lit.includes(key) ? `>${label}<` : `[${label}]`;
      canvas.write(
        x,
        place.y,
        text.padStart((width + text.length) >> 1).padEnd(width),
        theme[lit.includes(key) ? 'selected' : 'button'],
      );
      x += width + 1;
      return place;
    });
  });
  const clickOf = (x: number, y: number): Click | undefined =>
    places.find((each) => each.y === y && x >= each.x && x < each.x + each.width)?.click;
  return <Drawing canvas={canvas} action={clickOf} alignSelf="center" />;
}
