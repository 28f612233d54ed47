import { Text } from 'ink';
import type { ReactElement } from 'react';
import { type Space, type Style, useTheme } from '../components/index.js';
import { largeLetters } from './large-letters.js';

interface BigDigitProps {
  readonly text: string;
  readonly space: Space;
  readonly style: Style;
  /** Thicker strokes, which are to a large digit what bold is to a small one. */
  readonly isHeavy?: boolean;
}

/** A value or a letter, drawn large wherever there is room. A number too long for its room ends in `…`. */
export function BigDigit({ text, space, style, isHeavy }: BigDigitProps): ReactElement {
  const large = useTheme().hasLargeDigits ? largeLetters(text, space, isHeavy) : undefined;
  return (
    <Text {...style} bold={style.bold && !large} wrap="truncate">
      {large?.join('\n') ?? text}
    </Text>
  );
}
