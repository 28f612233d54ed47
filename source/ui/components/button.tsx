import { Box, type BoxProps, Text } from 'ink';
import type { ReactElement } from 'react';
import { sum } from '../../logic/numbers.js';
import type { Click } from '../../state/core/screen.js';
import type { Role } from '../theme/roles.js';
import { useTheme } from '../theme/theme.js';
import { Canvas } from './canvas.js';
import { Clickable, keyClick } from './clickable.js';
import { Drawing } from './picture.js';

interface ButtonProps extends BoxProps {
  readonly label: string;
  readonly action: Click | undefined;
  /** A `button` unless given. */
  readonly look?: Role;
}

/** Where a theme cannot shade a button, it has brackets. */
export function Button({ label, action, look = 'button', ...box }: ButtonProps): ReactElement {
  const style = useTheme()[look];
  return (
    <Clickable
      action={action}
      flexShrink={0}
      justifyContent="center"
      alignItems="center"
      backgroundColor={style.backgroundColor}
      {...box}
    >
      <Text {...style}>{style.backgroundColor || style.inverse ? ` ${label} ` : `[${label}]`}</Text>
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

/** A button's label, the key that it stands for, and whether its mode is on or it is the one to press. */
export type ButtonSpec = readonly [label: string, key: string, isOn?: boolean];

interface ButtonRowsProps {
  readonly rows: readonly (readonly ButtonSpec[])[];
  readonly columns: number;
  /** The free rows between them. */
  readonly gap?: number;
}

/** Buttons on a panel, which share the width of each row. */
export function ButtonRows({ rows, columns, gap = 1 }: ButtonRowsProps): ReactElement {
  const theme = useTheme();
  const canvas = new Canvas({ columns, rows: rows.length * (1 + gap) - gap }, theme.panel);
  const places = rows.flatMap((buttons, row) => {
    const spare = columns - sum(buttons.map(([label]) => label.length + 1)) + 1;
    const share = Math.floor((columns + 1) / buttons.length) - 1;
    const areEqual = buttons.every(([label]) => label.length + 2 <= share);
    let x = 0;
    return buttons.map(([label, key, isOn], at) => {
      const width = areEqual ? share : label.length + Math.floor((spare + at) / buttons.length);
      const place = { x, y: row * (1 + gap), width, key };
      const style = isOn ? theme.selected : theme.button;
      canvas.fill(x, place.y, { columns: width, rows: 1 }, style);
      const text = theme.hasTiles || width < label.length + 2 ? label : isOn ? `>${label}<` : `[${label}]`;
      canvas.centre(x, place.y, { columns: width, rows: 1 }, [text], style);
      x += width + 1;
      return place;
    });
  });
  const clickOf = (x: number, y: number): Click | undefined => {
    const place = places.find((each) => each.y === y && x >= each.x && x < each.x + each.width);
    return place && keyClick(place.key);
  };
  return (
    <Clickable action={clickOf} flexShrink={0} alignSelf="center">
      <Drawing canvas={canvas} />
    </Clickable>
  );
}
