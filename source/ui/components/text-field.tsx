import { Text } from 'ink';
import TextInput from 'ink-text-input';
import { createContext, type ReactElement, useContext, useLayoutEffect, useState } from 'react';
import stringWidth from 'string-width';
import type { Prompt } from '../../state/core/outcome.js';
import { type Style, useTheme } from '../theme/theme.js';

/** Takes the field's new text, after ink-text-input has typed into it. */
export const TypingContext = createContext<(text: string) => void>(() => {});

export type FieldText = Pick<Prompt<unknown>, 'text' | 'caret' | 'placeholder'>;

interface PlacedInputProps extends Omit<FieldText, 'placeholder'> {
  onChange(text: string): void;
}

/** ink-text-input starts with its caret at the end, and has no prop to move it. So it starts with less text. */
function PlacedInput({ text, caret, onChange }: PlacedInputProps): ReactElement {
  const [isPlaced, setPlaced] = useState(caret === text.length);
  useLayoutEffect(() => setPlaced(true), []);
  return <TextInput value={isPlaced ? text : text.slice(0, caret)} onChange={onChange} />;
}

/** As much of the start of a text as fits a width. */
function prefixOfWidth(text: string, width: number): string {
  let head = '';
  for (const character of text) {
    if (stringWidth(head + character) > width) break;
    head += character;
  }
  return head;
}

/** A text that fits a width, with a sign where it was cut. */
export function cutToWidth(text: string, width: number): string {
  return stringWidth(text.slice(0, 4 * width)) <= width
    ? text.slice(0, 4 * width)
    : `${prefixOfWidth(text.slice(0, 4 * width), width - 1)}…`;
}

function reversed(text: string): string {
  return [...text].reverse().join('');
}

interface TextFieldProps {
  readonly field: FieldText;
  readonly width: number;
  readonly style: Style;
}

/** The one use of ink-text-input. Text wider than the field scrolls with the caret. */
export function TextField({ field, width, style }: TextFieldProps): ReactElement {
  const theme = useTheme();
  const onType = useContext(TypingContext);
  const { text, caret, placeholder } = field;
  const start = caret - prefixOfWidth(reversed(text.slice(0, caret)), width - 2).length;
  const visible = prefixOfWidth(text.slice(start), width - 1);
  return (
    <Text {...style}>
      <PlacedInput
        key={`${caret} ${text.length}`}
        text={visible}
        caret={caret - start}
        onChange={(typed) => onType(text.slice(0, start) + typed + text.slice(start + visible.length))}
      />
      {/* ink-text-input draws a placeholder in a grey of its own, which the themes cannot make readable. */}
      {!text && placeholder && (
        <Text {...theme.faint} color={style.backgroundColor ? style.color : theme.faint.color}>
          {prefixOfWidth(placeholder, width - 1)}
        </Text>
      )}
    </Text>
  );
}
