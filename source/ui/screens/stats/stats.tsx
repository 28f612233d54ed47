import { Box, Text } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { clockText, counted, grouped, range, shortDate } from '../../../logic/common.js';
import { countedGames, recordName, solvedDaily, streakOf } from '../../../logic/profile/solved-games.js';
import { type Statistics, statisticsRows, timesOf, timeText } from '../../../logic/profile/statistics.js';
import type { ViewContext } from '../../../state/core/context.js';
import type { StatsState } from '../../../state/stats/stats.js';
import type { ContentProps, InSpace, PanelLine, RowProps, View } from '../../components/index.js';
import { Bars, cutToWidth, Lines, Paragraph, RowList, useTheme } from '../../components/index.js';
import { Calendar } from './calendar.js';

const CALENDAR_ROWS = 9;
const NAME_COLUMNS = 22;
const TABLE_COLUMNS = NAME_COLUMNS + 30;

function inColumns(...texts: readonly (string | number)[]): string {
  return texts.map((text) => String(text).padStart(8)).join('');
}

function Table({ levels, index, rows }: { levels: Statistics['levels']; index: number; rows: number }): ReactElement {
  const rowAt = (at: number, { solved, best, median } = levels[at]): RowProps => ({
    label: cutToWidth(recordName(levels[at]), NAME_COLUMNS),
    detail: inColumns(grouped(solved), timeText(best), timeText(median)).trimStart(),
  });
  return (
    <Box width={TABLE_COLUMNS} flexDirection="column" flexShrink={0}>
      <Text {...useTheme().accent}>
        {'   Puzzle'.padEnd(TABLE_COLUMNS - 25) + inColumns('Solved', 'Best', 'Median')}
      </Text>
      <RowList {...{ index, rowAt }} length={levels.length} rows={rows - 1} />
    </Box>
  );
}

/** A bar for each of the latest times. The fastest of them stands out. */
function Plot({ times, space: { columns, rows } }: InSpace<{ times: readonly number[] }>): ReactElement {
  const recent = times.slice(-Math.floor((columns - 8) / 2));
  const [least, most] = [Math.min(...recent), Math.max(1, ...recent)];
  const bars = recent.flatMap((time) => [
    { share: time / most, ink: time === least ? 'dailyDay' : 'plot' } as const,
    undefined,
  ]);
  const scale = range(rows).map(
    (row): PanelLine => (row % (rows - 1) ? [] : [[clockText(row ? 0 : most).padStart(7), 'faint']]),
  );
  return (
    <Box>
      <Lines lines={scale} columns={8} ground="page" />
      <Bars bars={bars} space={{ columns: columns - 8, rows }} ground="page" />
    </Box>
  );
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
    return day
      ? `${shortDate(day, today)}: press Enter to ${isDone ? 'see its result' : `play its ${profile.settings.daily} puzzle`}.`
      : row?.variants && recordName(row);
  },
  Content: Stats,
};
