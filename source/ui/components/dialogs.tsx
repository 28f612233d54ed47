import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { range, wrapText } from '../../logic/common.js';
import type { FooterEntry, Help, List, ListItem } from '../../state/core/index.js';
import { GridPreview } from '../board/grid-preview.js';
import { Button, keyClick, MoreNote, Paragraph, pickClick, Row, type Space, useTheme, windowOf } from './index.js';
import { DIALOG_ROWS, DialogBox } from './panel.js';

const PREVIEW_COLUMNS = 38;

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

interface HelpDialogProps {
  readonly help: Help;
  readonly keys: readonly FooterEntry[];
  readonly space: Space;
}

/** A page of text, or the keys in two columns. What does not fit is on further pages, which the arrows turn. */
export function HelpDialog({ help: { page, turns = 0 }, keys, space }: HelpDialogProps): ReactElement {
  const theme = useTheme();
  const width = Math.min(space.columns - 4, 74);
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

export function ListDialog<State>({
  list,
  space,
}: {
  readonly list: List<State>;
  readonly space: Space;
}): ReactElement {
  const theme = useTheme();
  const { tabs, switches, items, index, search } = list;
  const title = search?.text ? `${list.title}: ${search.text}▏` : list.title + (search ? ' (type to find)' : '');
  const itemAt = (at: number): ListItem => (typeof items[at] === 'function' ? items[at]() : items[at]);
  const { preview, about } = itemAt(index);
  const room = space.rows - DIALOG_ROWS - (tabs ? 2 : 0) - (switches ? 4 : 0) - (search ? 5 : 0);
  const isScrolling = items.length > room;
  const shown = windowOf(index, items.length, isScrolling ? room - 1 : room);
  const hasPreviews = shown.some((at) => itemAt(at).preview);
  const previewColumns = Math.max(PREVIEW_COLUMNS - 9, Math.min(Math.floor(space.columns * 0.36), 70));
  const previewSpace = { columns: previewColumns, rows: space.rows - DIALOG_ROWS };
  return (
    <DialogBox
      title={title}
      width={
        hasPreviews
          ? Math.min(space.columns, previewColumns + 62)
          : Math.max(66, Math.min(space.columns, title.length + 4))
      }
    >
      {tabs && (
        <Box columnGap={1} marginBottom={1}>
          {tabs.labels.map((label, at) => (
            <Button
              key={label}
              label={label}
              look={at === tabs.index ? 'selected' : 'button'}
              action={pickClick(at, 'tab')}
            />
          ))}
        </Box>
      )}
      {switches && (
        <Box flexWrap="wrap" columnGap={1} marginBottom={1}>
          {switches.map(({ key, label, isOn }) => (
            <Box key={key} minWidth={19} flexDirection="column">
              <Button
                label={`${key} ${isOn ? '✓' : ' '} ${label}`.padEnd(16)}
                look={isOn ? 'selected' : 'button'}
                action={keyClick(key)}
              />
            </Box>
          ))}
        </Box>
      )}
      <Box columnGap={2} height={hasPreviews ? Math.min(previewSpace.rows, Math.max(shown.length + 1, 30)) : undefined}>
        <Box flexDirection="column" flexGrow={1} flexBasis={0}>
          {shown.map((at) => (
            <Row
              key={at}
              label={itemAt(at).label}
              detail={itemAt(at).detail}
              isSelected={at === index}
              action={pickClick(at)}
            />
          ))}
          {isScrolling && <MoreNote shown={shown} length={items.length} />}
          {about && (
            <Box flexDirection="column" flexGrow={1} justifyContent="flex-end" paddingLeft={1}>
              <Paragraph text={about} style={theme.faint} />
            </Box>
          )}
        </Box>
        {hasPreviews && (
          <Box width={previewColumns} flexShrink={0} justifyContent="center" alignItems="center">
            {preview && (
              <GridPreview
                grid={preview}
                ground="panel"
                space={{ ...previewSpace, rows: Math.min(30, previewSpace.rows) }}
              />
            )}
          </Box>
        )}
      </Box>
    </DialogBox>
  );
}
