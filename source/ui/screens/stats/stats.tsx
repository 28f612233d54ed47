import { Box, Text } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { clockText, counted, grouped, shortDate } from '../../../logic/common.js';
import { countedGames, recordName, solvedDaily, streakOf } from '../../../logic/profile/solved-games.js';
import { type Statistics, statisticsRows, timesOf, timeText } from '../../../logic/profile/statistics.js';
import type { ViewContext } from '../../../state/core/context.js';
import type { StatsState } from '../../../state/stats/stats.js';
import { Canvas, Drawing, drawBar, Paragraph, pickClick, Row, useTheme } from '../../components/index.js';
import { MoreNote, windowOf } from '../../components/scroll.js';
import type { ContentProps, Space, View } from '../../view.js';
import { Calendar } from './calendar.js';

const CALENDAR_ROWS = 9;
const NAME_COLUMNS = 22;
const TABLE_COLUMNS = NAME_COLUMNS + 30;

function inColumns(...texts: readonly (string | number)[]): string {
  return texts.map((text) => String(text).padStart(8)).join('');
}

function Table({
  levels,
  index,
  rows,
}: {
  readonly levels: Statistics['levels'];
  readonly index: number;
  readonly rows: number;
}): ReactElement {
  const theme = useTheme();
  const isScrolling = levels.length > rows - 1;
  const shown = windowOf(index, levels.length, rows - (isScrolling ? 2 : 1));
  return (
    <Box width={TABLE_COLUMNS} flexDirection="column" flexShrink={0}>
      <Box justifyContent="space-between">
        <Text {...theme.accent}>{'   Puzzle'}</Text>
        <Text {...theme.accent}>{`${inColumns('Solved', 'Best', 'Median')} `}</Text>
      </Box>
      {shown.map((at) => {
        const { solved, best, median } = levels[at];
        const name = recordName(levels[at]);
        const detail = inColumns(grouped(solved), timeText(best), timeText(median)).trimStart();
        return (
          <Row
            key={at}
            label={name.length > NAME_COLUMNS ? `${name.slice(0, NAME_COLUMNS - 1)}…` : name}
            detail={detail}
            isSelected={at === index}
            action={pickClick(at)}
          />
        );
      })}
      {isScrolling && <MoreNote shown={shown} length={levels.length} />}
    </Box>
  );
}

/** A bar for each of the latest times. The fastest of them stands out. */
function Plot({ times, space }: { readonly times: readonly number[]; readonly space: Space }): ReactElement {
  const theme = useTheme();
  const canvas = new Canvas(space, theme.page);
  const recent = times.slice(-Math.floor((space.columns - 8) / 2));
  const [least, most] = [Math.min(...recent), Math.max(1, ...recent)];
  canvas.write(0, 0, clockText(most).padStart(7), theme.on('page', 'faint'));
  canvas.write(0, space.rows - 1, clockText(0).padStart(7), theme.on('page', 'faint'));
  for (const [at, time] of recent.entries())
    drawBar(canvas, 8 + 2 * at, space.rows, time / most, theme.on('page', time === least ? 'dailyDay' : 'plot'));
  return <Drawing canvas={canvas} />;
}

function Stats({ state, context: { profile, today }, space }: ContentProps<StatsState>): ReactElement {
  const theme = useTheme();
  const levels = useMemo(() => statisticsRows(profile), [profile]);
  const index = Math.min(state.index, levels.length - 1);
  const times = levels[index] ? timesOf(profile.solved, levels[index]) : [];
  const columns = Math.min(space.columns - 2, 110);
  const gap = space.rows > 24 ? 2 : 1;
  const rows = Math.min(space.rows - CALENDAR_ROWS - (space.rows > 17 ? 2 * gap : gap), 16);
  return (
    <Box width={columns} flexDirection="column" rowGap={gap} marginTop={space.rows > 17 ? 1 : 0}>
      {levels.length === 0 ? (
        <Box height={3} flexDirection="column" justifyContent="center">
          <Paragraph text="Solve a puzzle, and your times will show here." isCentred />
        </Box>
      ) : (
        <Box height={rows} columnGap={2}>
          <Table levels={levels} index={index} rows={rows} />
          <Box flexDirection="column" flexGrow={1} flexBasis={0}>
            <Text {...theme.accent}>{'  Recent times'}</Text>
            {times.length > 0 ? (
              <Plot times={times} space={{ columns: columns - TABLE_COLUMNS - 2, rows: rows - 1 }} />
            ) : (
              <Box paddingLeft={2} flexDirection="column">
                <Paragraph text="A time counts where a generated puzzle is solved with no hint." style={theme.faint} />
              </Box>
            )}
          </Box>
        </Box>
      )}
      <Calendar solved={profile.solved} today={today} columns={columns} state={state} />
    </Box>
  );
}

export function summaryOf({ profile, today }: ViewContext): string {
  return `${grouped(countedGames(profile.solved).length)} solved · streak ${counted(streakOf(profile.solved, today), 'day')}`;
}

export const statsView: View<StatsState> = {
  title: 'Statistics',
  detail: (_state, context) => summaryOf(context),
  status: ({ day, index }, { profile, today }) => {
    const row = day ? undefined : statisticsRows(profile)[index];
    const isDone = day && solvedDaily(profile.solved, day, profile.settings.daily);
    const text = day
      ? `${shortDate(day, today)}: press Enter to ${isDone ? 'see its result' : `play its ${profile.settings.daily} puzzle`}.`
      : row?.variants && recordName(row);
    return text ? { text, tone: 'plain' } : undefined;
  },
  Content: Stats,
};
