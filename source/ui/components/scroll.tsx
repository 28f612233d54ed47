import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { clamp, grouped, range } from '../../logic/common.js';
import { useTheme } from '../theme/theme.js';

/** Where a window onto a list starts, so that it holds an index. It follows from the index, and so needs no state. */
function windowStart(index: number, length: number, visible: number): number {
  return clamp(index - Math.floor(visible / 2), 0, Math.max(0, length - visible));
}

/** The indices in such a window. */
export function windowOf(index: number, length: number, room: number): number[] {
  return range(Math.min(length, room), windowStart(index, length, room));
}

/** Says how much of a list lies outside its window. */
export function MoreNote({
  shown,
  length,
}: {
  readonly shown: readonly number[];
  readonly length: number;
}): ReactElement {
  const [above, below] = [shown[0], length - 1 - shown[shown.length - 1]];
  const parts = [above > 0 && `↑ ${grouped(above)} more`, below > 0 && `↓ ${grouped(below)} more`];
  return (
    <Box flexShrink={0} height={1} justifyContent="center">
      <Text {...useTheme().faint}>{parts.filter(Boolean).join('   ')}</Text>
    </Box>
  );
}
