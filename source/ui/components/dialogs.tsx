import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { clamp, range, wrapText } from '../../logic/common.js';
import type { FooterEntry, Help, List, ListItem } from '../../state/core/index.js';
import { GridPreview } from '../board/grid-preview.js';
import type { InSpace } from './index.js';
import { Button, DIALOG_ROWS, DialogBox, Paragraph, pickClick, RowList, useTheme, windowOf } from './index.js';

/** After a moment, it counts the seconds. */
export function waitingText(text: string, waited: number): string {
  return `${text} ...${waited < 1000 ? '' : ` ${Math.floor(waited / 1000)} s`}`;
}

const TRACK = 20;

export function WaitingDialog({ text, waited }: { readonly text: string; readonly waited: number }): ReactElement {
  const theme = useTheme();
  const at = Math.floor(waited / 250) % (TRACK - 2);
  return (
    <Box flexDirection="column" alignItems="center">
      <Text {...theme.text}>{waitingText(text, waited)}</Text>
      <Text {...theme.accent}>{waited < 500 ? ' ' : `${'·'.repeat(at)}■■■`.padEnd(TRACK, '·')}</Text>
    </Box>
  );
}

/** A page of text, or the keys in two columns. What does not fit is on further pages, which the arrows turn. */
export function HelpDialog({ help, keys, space }: InSpace<{ help: Help; keys: readonly FooterEntry[] }>): ReactElement {
  const theme = useTheme();
  const [{ page, turns = 0 }, width] = [help, Math.min(space.columns - 4, 74)];
  // A terminal may draw some characters two cells wide.
  const wrap = (text: string): string[] =>
    wrapText(text, width - 4).flatMap((line) =>
      stringWidth(line) > width - 4 ? wrapText(line, (width - 4) >> 1) : line,
    );
  const lines: FooterEntry[] = page
    ? page.text
        .split('\n')
        .flatMap((text, at) => [...(at > 0 ? [' '] : []), ...wrap(text)].map((line) => ['', line] as const))
    : [...keys];
  const isBoxed = !!page || Math.ceil(lines.length / 2) + DIALOG_ROWS <= space.rows;
  const [sides, room] = [page ? 1 : 2, space.rows - (isBoxed ? DIALOG_ROWS : 0)];
  const rows = lines.length > sides * room ? room - 1 : Math.ceil(lines.length / sides);
  const count = Math.ceil(lines.length / (sides * rows));
  const number = ((turns % count) + count) % count;
  const column = (side: number): ReactElement => (
    <Box key={side} flexDirection="column" width={page ? undefined : 38}>
      {lines.slice((number * sides + side) * rows, (number * sides + side + 1) * rows).map(([label, text], at) => (
        <Text key={at} {...(label || page ? theme.text : theme.strong)}>
          {label && <Text {...theme.accent}>{` ${label.padEnd(9)} `}</Text>}
          {text}
        </Text>
      ))}
    </Box>
  );
  const content = (
    <Box flexDirection="column">
      <Box>{range(sides).map(column)}</Box>
      {count > 1 && <Text {...theme.faint}>{`Page ${number + 1} of ${count}. ↑ and ↓ turn it.`}</Text>}
    </Box>
  );
  return isBoxed ? (
    <DialogBox title={page?.title ?? 'Keys'} width={page && width}>
      {content}
    </DialogBox>
  ) : (
    content
  );
}

export function ListDialog<State>({ list, space }: InSpace<{ list: List<State> }>): ReactElement {
  const theme = useTheme();
  const { tabs, items, index, search } = list;
  const title = search?.text ? `${list.title}: ${search.text}▏` : list.title + (search ? ' (type to find)' : '');
  const itemAt = (at: number): ListItem => (typeof items[at] === 'function' ? items[at]() : items[at]);
  const { preview, about } = itemAt(index);
  const rowAt = (at: number): ListItem => ({ label: itemAt(at).label, detail: itemAt(at).detail });
  const room = space.rows - DIALOG_ROWS - (tabs ? 2 : 0) - (search ? 5 : 0);
  const shown = windowOf(index, items.length, room);
  const hasPreviews = shown.some((at) => itemAt(at).preview);
  const previewColumns = clamp(Math.floor(space.columns * 0.36), 29, 70);
  const previewSpace = { columns: previewColumns, rows: Math.min(30, space.rows - DIALOG_ROWS) };
  const width = hasPreviews ? previewColumns + 62 : Math.max(66, title.length + 4);
  return (
    <DialogBox title={title} width={Math.min(space.columns, width)}>
      {tabs && (
        <Box columnGap={1} marginBottom={1}>
          {tabs.labels.map((label, at) => (
            <Button key={at} label={label} isOn={at === tabs.index} action={pickClick(at, 'tab')} />
          ))}
        </Box>
      )}
      <Box columnGap={2} height={hasPreviews ? Math.max(previewSpace.rows, shown.length) : undefined}>
        <Box flexDirection="column" flexGrow={1} flexBasis={0}>
          <RowList length={items.length} index={index} rows={room} rowAt={rowAt} />
          {about && (
            <Box flexDirection="column" flexGrow={1} justifyContent="flex-end" paddingLeft={1}>
              <Paragraph text={about} style={theme.faint} />
            </Box>
          )}
        </Box>
        {hasPreviews && (
          <Box width={previewColumns} flexShrink={0} justifyContent="center" alignItems="center">
            {preview && <GridPreview grid={preview} ground="panel" space={previewSpace} />}
          </Box>
        )}
      </Box>
    </DialogBox>
  );
}
