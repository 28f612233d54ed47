import { Box, Text } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { describeLines, lineAt, lineCount, lineName, placeOf } from '../../../logic/matrix/lines.js';
import { describeChance, expectedRolls, matrixOdds, roughly } from '../../../logic/matrix/odds.js';
import { decidedCount, type WalkStep } from '../../../logic/matrix/walk.js';
import { sizeName } from '../../../logic/sudoku/grid/size.js';
import { TASKS } from '../../../logic/tasks.js';
import { counted, grouped, printable } from '../../../logic/words.js';
import type { Message } from '../../../state/core/outcome.js';
import type { MatrixState } from '../../../state/matrix/letters.js';
import { Clickable, pickClick } from '../../components/clickable.js';
import { Panel } from '../../components/panel.js';
import { Paragraph } from '../../components/paragraph.js';
import { MoreNote, windowOf } from '../../components/scroll.js';
import { useTheme } from '../../theme/theme.js';
import type { ContentProps, View } from '../../view.js';
import { Letters } from './letters.js';
import { litLetters } from './lit-letters.js';
import { SearchWork } from './search-work.js';
import { StringStrip } from './string-strip.js';

const PANEL_COLUMNS = 37;
const ODDS_ROWS = 4;
const STRIP_ROWS = 3;
/** Up to this size the count of all matrices is short enough to show. */
const COUNTED_SIZE = 4;

function Odds({ size }: { readonly size: number }): ReactElement {
  const theme = useTheme();
  const all = 2 ** (size * size);
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Text {...theme.strong}>Odds at this size</Text>
      {Object.entries(matrixOdds(size)).map(([kind, chance]) => (
        <Box key={kind} columnGap={1}>
          <Text {...theme.faint}>{`some ${kind}`.padEnd(13)}</Text>
          <Text {...theme.text}>{describeChance(chance).padEnd(5)}</Text>
          {size <= COUNTED_SIZE && <Text {...theme.faint}>{`${grouped(chance * all)}/${grouped(all)}`}</Text>}
        </Box>
      ))}
    </Box>
  );
}

/** The exercise's sentences, as far as they are known. One that names a line takes a click, which lights the line. */
function Findings({ state, rows }: { readonly state: MatrixState; readonly rows: number }): ReactElement {
  const theme = useTheme();
  const { matrix, size, lines, lineIndex, watch } = state;
  const decided = watch ? decidedCount(matrix, watch) : lineCount(size);
  const sentences = useMemo(
    () =>
      describeLines(
        lines.filter((line) => placeOf(line, size) < decided),
        decided < lineCount(size) ? lineAt(decided, size) : undefined,
      ),
    [lines, size, decided],
  );
  const picked = lineIndex === undefined || watch ? -1 : sentences.findIndex(({ line }) => line === lines[lineIndex]);
  const shown = windowOf(
    watch ? sentences.length : Math.max(0, picked),
    sentences.length,
    sentences.length >= rows ? rows - 2 : rows,
  );
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Text {...theme.strong}>
        {watch ? `Found so far (line ${grouped(watch.line + 1)} of ${grouped(lineCount(size))})` : 'Found'}
      </Text>
      {shown.map((index) => {
        const { text, line } = sentences[index];
        return (
          <Clickable key={index} action={line && pickClick(lines.indexOf(line), 'finding')}>
            <Text
              {...theme[index === picked ? 'selected' : line ? 'good' : 'faint']}
            >{`${index === picked ? '▸' : line ? '✓' : ' '} ${text}`}</Text>
          </Clickable>
        );
      })}
      {shown.length < sentences.length && <MoreNote shown={shown} length={sentences.length} />}
    </Box>
  );
}

function Matrix({ state, space }: ContentProps<MatrixState>): ReactElement {
  const theme = useTheme();
  const { size, watch } = state;
  const rows = space.rows - STRIP_ROWS - Number(space.rows > 17);
  const panelRows = Math.min(rows - 1, Math.max(20, 2 * size + 8));
  const width = space.columns > 100 ? PANEL_COLUMNS + 8 : PANEL_COLUMNS;
  const readRows = Math.min(size, (panelRows - 6) >> 1);
  // The task gives way to findings that need its room.
  const hasTask = panelRows - ODDS_ROWS - Math.max(state.lines.length + 2, 3) >= (width > PANEL_COLUMNS ? 10 : 8);
  return (
    <Box flexDirection="column" alignItems="center" rowGap={1}>
      <Box height={rows} columnGap={2} alignItems="center">
        <Letters state={state} space={{ columns: space.columns - width - 4, rows }} />
        <Panel
          width={width}
          height={panelRows}
          marginTop={1}
          paddingY={Number(panelRows > 17)}
          justifyContent={watch ? undefined : 'space-between'}
          rowGap={Number(!!watch)}
        >
          {watch && <SearchWork state={state} step={watch} rows={readRows} />}
          {!watch && hasTask && <Paragraph text={`The task: ${TASKS.matrix.text}`} style={theme.faint} />}
          <Findings
            state={state}
            rows={panelRows - 2 * Number(panelRows > 17) - (watch ? readRows + 3 : ODDS_ROWS + 1)}
          />
          {!watch && <Odds size={size} />}
        </Panel>
      </Box>
      <StringStrip state={state} columns={space.columns - 2} />
    </Box>
  );
}

function searchSentence(state: MatrixState, step: WalkStep): string {
  const { matrix, size } = state;
  const { focus, read } = litLetters(state);
  const name = lineName(lineAt(step.line, size));
  if (matrix[focus] !== matrix[read[0]])
    return `Index ${focus} is ${matrix[focus]}, and index ${read[0]} is ${matrix[read[0]]}: ${name} is mixed.`;
  return read.length === size
    ? `No letter differs, so ${name} is all ${matrix[focus]}s.`
    : `Index ${focus} is ${matrix[focus]}, so the search goes on.`;
}

function messageOf(state: MatrixState): Message | undefined {
  const { hunt, size, cursor, watch } = state;
  const [row, column] = [Math.floor(cursor / size), cursor % size];
  if (watch) return { text: searchSentence(state, watch), tone: 'plain' };
  if (!hunt)
    return {
      text: `Row ${row + 1}, column ${column + 1} is index ${row} × ${size} + ${column} = ${cursor}, as indices count from 0.`,
      tone: 'plain',
    };
  const tries = counted(hunt.tries, 'try', 'tries');
  const usual = `At this size it takes about ${roughly(expectedRolls(size))}.`;
  if (hunt.status === 'found') return { text: `A line appeared after ${tries}. ${usual}`, tone: 'good' };
  return { text: `${hunt.status === 'rolling' ? 'Rolling:' : 'Stopped after'} ${tries}. ${usual}`, tone: 'plain' };
}

export const matrixView: View<MatrixState> = {
  title: 'Letter matrix',
  detail: ({ size, seed, isEdited }) =>
    [sizeName(size), isEdited && 'edited', seed !== undefined && `seed ${printable(seed)}`].filter(Boolean).join(' · '),
  status: messageOf,
  Content: Matrix,
};
