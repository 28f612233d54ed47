import { Box, type BoxProps, Text } from 'ink';
import type { ReactElement } from 'react';
import { clamp, range } from '../../logic/numbers.js';
import { useTheme } from '../theme/theme.js';
import { Clickable, type ClickableProps, pickClick } from './clickable.js';
import { moreText } from './lines.js';

export interface RowProps extends ClickableProps {
  readonly label: string;
  readonly detail?: string;
  readonly isSelected?: boolean;
}

/** One line of a menu or a list. */
export function Row({ label, detail, isSelected, ...box }: RowProps): ReactElement {
  const theme = useTheme();
  const { backgroundColor } = isSelected ? theme.selected : theme.text;
  return (
    <Clickable
      flexShrink={0}
      justifyContent="space-between"
      alignItems="center"
      columnGap={2}
      backgroundColor={backgroundColor}
      {...box}
    >
      <Box flexShrink={0}>
        <Text {...(isSelected ? theme.selected : theme.text)}>{`${isSelected ? ' ▸' : '  '} ${label} `}</Text>
      </Box>
      {detail && (
        <Text
          {...(isSelected && backgroundColor ? { ...theme.selected, bold: false } : theme.faint)}
          wrap="truncate"
        >{`${detail} `}</Text>
      )}
    </Clickable>
  );
}

/** The indices in a window onto a list that holds an index. It follows from the index, and so needs no state. */
export function windowOf(index: number, length: number, room: number): number[] {
  return range(Math.min(length, room), clamp(index - Math.floor(room / 2), 0, Math.max(0, length - room)));
}

interface RowListProps extends BoxProps {
  readonly length: number;
  /** The one that is kept in view. */
  readonly index: number;
  readonly rows: number;
  /** A row's props, or a heading. Only those in view are asked for. */
  rowAt(index: number): RowProps | string;
}

/** A list that scrolls, and says how much more there is. A click picks a row, unless the row says otherwise. */
export function RowList({ length, index, rows, rowAt, ...box }: RowListProps): ReactElement {
  const theme = useTheme();
  const shown = windowOf(index, length, rows - Number(length > rows));
  const draw = (at: number, row = rowAt(at)): ReactElement =>
    typeof row === 'string' ? (
      <Text key={at} {...theme.accent}>{` ${row}`}</Text>
    ) : (
      <Row key={at} isSelected={at === index} action={pickClick(at)} {...row} />
    );
  return (
    <Box flexDirection="column" flexShrink={0} {...box}>
      {shown.map((at) => draw(at))}
      {length > rows && <Text {...theme.faint}>{`   ${moreText(shown, length)}`}</Text>}
    </Box>
  );
}
