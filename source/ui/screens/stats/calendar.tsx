import type { ReactElement } from 'react';
import { addDays, monthName, range, weekdayOf } from '../../../logic/common.js';
import { dailyDates, type SolvedGames } from '../../../logic/profile/solved-games.js';
import type { Click } from '../../../state/core/screen.js';
import type { StatsState } from '../../../state/stats/stats.js';
import { Lines, type PanelLine, pickClick } from '../../components/index.js';

interface CalendarProps {
  readonly solved: SolvedGames;
  readonly today: string;
  readonly columns: number;
  /** Without one, the days take no clicks. */
  readonly state?: StatsState;
}

const WEEKDAYS = ['Mon', '', 'Wed', '', 'Fri', '', 'Sun'];
const DAILY = ['★ ', 'dailyDay'] as const;
const PLAYED = ['■ ', 'playedDay'] as const;
const LABEL_COLUMNS = 4;
const DAY_COLUMNS = 2;

/** A column for each of the latest weeks, under the names of their months. */
export function Calendar({ solved, today, columns, state }: CalendarProps): ReactElement {
  const played = new Set(solved.games.map(({ date }) => date));
  const dailies = dailyDates(solved);
  const weeks = Math.min(53, Math.floor((columns - LABEL_COLUMNS) / DAY_COLUMNS));
  const daysAgo = (date: string): number => (Date.parse(today) - Date.parse(date)) / 86_400_000;
  // It scrolls back to keep the chosen day in view.
  const scrolled = Math.max(0, Math.ceil((daysAgo(state?.day ?? today) - weekdayOf(today)) / 7) + 1 - weeks);
  const mondays = range(weeks).map((week) => addDays(today, 7 * (week + 1 - weeks - scrolled) - weekdayOf(today)));
  const months = mondays.reduce(
    (line, monday, week) =>
      Number(monday.slice(8)) <= 7 && week < weeks - 1
        ? line.padEnd(LABEL_COLUMNS + week * DAY_COLUMNS) + monthName(monday)
        : line,
    ' ',
  );
  const markOf = (date: string): PanelLine[number] => {
    const mark = dailies.has(date) ? DAILY : played.has(date) ? PLAYED : (['· ', 'rule'] as const);
    return date === state?.day ? [`${mark[0][0]}◂`, 'selected'] : mark;
  };
  const clickOf = (x: number, y: number): Click | undefined => {
    const monday = mondays[Math.floor((x - LABEL_COLUMNS) / DAY_COLUMNS)];
    const ago = monday && y >= 1 && y <= 7 ? daysAgo(addDays(monday, y - 1)) : -1;
    return ago < 0 ? undefined : pickClick(ago, 'day');
  };
  const days = WEEKDAYS.map((name, day): PanelLine => {
    const dates = mondays.map((monday) => addDays(monday, day)).filter((date) => date <= today);
    return [[name.padEnd(LABEL_COLUMNS), 'faint'], ...dates.map(markOf)];
  });
  const lines: PanelLine[] = [
    [[months, 'faint']],
    ...days,
    [['    '], PLAYED, ['solved  ', 'faint'], DAILY, ['daily', 'faint']],
  ];
  return <Lines lines={lines} columns={LABEL_COLUMNS + weeks * DAY_COLUMNS} ground="page" action={state && clickOf} />;
}
