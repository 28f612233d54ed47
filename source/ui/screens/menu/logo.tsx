import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { largeLetters } from '../../board/large-letters.js';
import { useTheme } from '../../theme/theme.js';

const NAME = 'GRIDTUI';

/** The name, across the menu. */
export function Logo({ columns }: { readonly columns: number }): ReactElement {
  const theme = useTheme();
  const side = Math.floor(columns / NAME.length) + 1;
  const linesOf = (letter: string): string[] =>
    (theme.hasLargeDigits && largeLetters(letter, { columns: side, rows: (side >> 1) + 1 })) || [letter];
  return (
    <Box flexShrink={0} justifyContent="space-around">
      {[...NAME].map((letter, index) => (
        <Text key={index} {...theme[index < 'GRID'.length ? 'accent' : 'good']}>
          {linesOf(letter)
            .join('\n')
            .replace(/^ +\n|\n +$/g, '')}
        </Text>
      ))}
    </Box>
  );
}
