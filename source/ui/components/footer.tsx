import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { type Click, type FooterEntry, keyNamed } from '../../state/core/index.js';
import { useTheme } from '../theme/theme.js';
import { Clickable, keyClick } from './clickable.js';

/** The last entries, help and the way out, are never dropped for lack of room. */
const KEPT_ENTRIES = 2;

/** A label may name several keys, as `←→` and `+ -` do, and each takes its own clicks. A range such as `1-9` takes none. */
const Entry = memo(function Entry({ label, word }: { readonly label: string; readonly word: string }): ReactElement {
  const theme = useTheme();
  const names = label.match(/[←↑↓→]|\S+ ?/g) ?? [];
  const clickOf = (name = ''): Click => keyClick(keyNamed(name.trim()));
  return (
    <Clickable action={clickOf(names.at(-1))} flexShrink={0}>
      {names.map((name) => (
        <Clickable key={name} action={clickOf(name)}>
          <Text {...theme.accent}>{name}</Text>
        </Clickable>
      ))}
      <Text {...theme.faint}>{` ${word}`}</Text>
    </Clickable>
  );
});

/** The keys that apply now. Those that do not fit flow onto a second line, which is hidden. */
export function Footer({ entries }: { readonly entries: readonly FooterEntry[] }): ReactElement {
  const drawn = entries.map(([label, word]) => <Entry key={label} label={label} word={word} />);
  return (
    <Box height={1} flexShrink={0} paddingX={1} columnGap={2} backgroundColor={useTheme().bar.backgroundColor}>
      <Box flexGrow={1} flexBasis={0} flexWrap="wrap" columnGap={2} overflowY="hidden">
        {drawn.slice(0, -KEPT_ENTRIES)}
      </Box>
      {drawn.slice(-KEPT_ENTRIES)}
    </Box>
  );
}
