import { Box, Text } from 'ink';
import { memo, type ReactElement, type ReactNode } from 'react';
import type { FooterEntry, Message } from '../../state/core/index.js';
import { OPAQUE, useTheme } from '../theme/theme.js';
import type { Space } from '../view.js';
import { Footer } from './footer.js';
import { Paragraph } from './paragraph.js';
import { cutToWidth, type FieldText, TextField } from './text-field.js';

/** The title, the message line and the footer. */
export const FRAME_ROWS = 3;

interface TitleBarProps {
  readonly title: string;
  readonly detail: string;
  /** Why saving fails. */
  readonly trouble?: string;
}

interface FrameProps extends TitleBarProps {
  readonly size: Space;
  readonly message?: Message;
  /** A question on the message line. A message then stands above it. */
  readonly prompt?: FieldText & { readonly label: string };
  readonly footer: readonly FooterEntry[];
  readonly children: ReactNode;
}

const TitleBar = memo(function TitleBar({ title, detail, trouble }: TitleBarProps): ReactElement {
  const theme = useTheme();
  return (
    <Box
      height={1}
      flexShrink={0}
      paddingX={1}
      columnGap={2}
      justifyContent="space-between"
      backgroundColor={theme.bar.backgroundColor}
    >
      <Box flexShrink={0} columnGap={1}>
        <Text {...theme.accent}>gridtui</Text>
        {title && <Text {...theme.faint}>›</Text>}
        <Text {...theme.strong}>{title}</Text>
      </Box>
      <Text {...(trouble ? theme.badBadge : theme.faint)} wrap="truncate">
        {trouble ? ` Not saved: ${trouble} ` : detail}
      </Text>
    </Box>
  );
});

/** What every screen has: a title, the content in the middle, a message line and the keys that apply. */
export function Frame({ size, message, prompt, footer, children, ...title }: FrameProps): ReactElement {
  const theme = useTheme();
  const { backgroundColor } = theme.page;
  const tones = { plain: theme.text, good: theme.good, bad: theme.bad };
  return (
    <Box width={size.columns} height={size.rows} flexDirection="column" backgroundColor={backgroundColor}>
      <TitleBar {...title} title={cutToWidth(title.title, Math.max(24, size.columns - 15 - title.detail.length))} />
      <Box height={size.rows - FRAME_ROWS} flexShrink={0} justifyContent="center" alignItems="center">
        {children}
      </Box>
      {/* What is too long for the line grows upward, over the content, so that nothing moves. */}
      <Box height={1} flexShrink={0} flexDirection="column" justifyContent="flex-end">
        {message?.text && (
          <Box flexShrink={0} flexDirection="column" paddingX={1} backgroundColor={backgroundColor ?? OPAQUE}>
            <Paragraph text={message.text} style={tones[message.tone]} />
          </Box>
        )}
        {prompt && (
          <Box flexShrink={0} paddingX={1} columnGap={1}>
            <Text {...theme.strong}>{`${prompt.label}:`}</Text>
            <TextField field={prompt} width={size.columns - prompt.label.length - 4} style={theme.text} />
          </Box>
        )}
      </Box>
      <Footer entries={footer} />
    </Box>
  );
}
