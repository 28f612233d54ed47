import { Box, Text } from 'ink';
import { memo, type ReactElement, type ReactNode } from 'react';

const Line = memo(function Line({ text }: { readonly text: string }): ReactElement {
  return <Text>{text || ' '}</Text>;
});

interface LinesProps {
  readonly lines: readonly string[];
  readonly width?: number;
  readonly marginLeft?: number;
}

/** A column of painted lines. React and Yoga pass over those that did not change. */
export function Lines({ lines, width, marginLeft }: LinesProps): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0} width={width} marginLeft={marginLeft}>
      {lines.map((text, row) => (
        <Line key={row} text={text} />
      ))}
    </Box>
  );
}

interface OverlayProps {
  readonly x: number;
  readonly y: number;
  readonly children: ReactNode;
}

/** Draws at a point of the parent, over whatever came before it. */
export function Overlay({ x, y, children }: OverlayProps): ReactElement {
  return (
    <Box position="absolute" marginLeft={x} marginTop={y}>
      {children}
    </Box>
  );
}
