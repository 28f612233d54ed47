import { addDays, clamp, clockText } from '../../logic/common.js';
import type { BestTimes } from '../../logic/profile/index.js';
import { bestTime, recordName, statisticsRows, timesOf, withBestTime, withoutTime } from '../../logic/profile/index.js';
import type { Context, Outcome, Screen } from '../core/index.js';
import { bind, chooseBinding, commonBindings, confirm, remember, say, when } from '../core/index.js';
import { ARROW_KEYS, JUMP_KEYS, moveInList, stepOf, UP_DOWN_KEYS } from '../core/movement.js';

export interface StatsState {
  /** Among the sizes and levels that have been played. */
  readonly index: number;
  /** The day under the cursor, while the arrows are in the calendar. */
  readonly day?: string;
}

type Result = Outcome<StatsState>;

/** The calendar has a column for each week. */
function moveDay(state: StatsState, key: string, { today }: Context): Result {
  const days = clamp(stepOf(key), -4, 4) * (UP_DOWN_KEYS.includes(key) ? 1 : 7);
  const day = addDays(state.day ?? today, days);
  return { state: { ...state, day: day > today ? today : day } };
}

const isInCalendar = ({ day }: StatsState): boolean => day !== undefined;

function playDay(state: StatsState): Result {
  return { go: { screen: 'play', start: 'daily', date: state.day } };
}

/** The next fastest game takes the place of the time that is cleared. */
function clearBest({ index }: StatsState, _key: string, context: Context): Result {
  const row = statisticsRows(context.profile)[index];
  if (!row || row.best === null) return say('There is no best time here to clear.');
  const { best } = row;
  const title = `Clear the best time of ${recordName(row)}, ${clockText(best)}?`;
  return confirm(title, ['Keep it', 'Clear it'], (_state, { profile }) => {
    const [next] = timesOf(withoutTime(profile.solved, row, best), row).sort((a, b) => a - b);
    // Another running copy may have set a better time meanwhile, and that one stays.
    const clear = (times: BestTimes): BestTimes =>
      bestTime(times, row) === best ? withBestTime(times, row, next) : times;
    return {
      state: { index: row.solved > 0 ? index : 0 },
      effects: [remember('solved', (solved) => withoutTime(solved, row, best)), remember('times', clear)],
      ...say('Cleared.'),
    };
  });
}

export const statsScreen: Screen<StatsState, 'stats'> = {
  initial: () => ({ index: 0 }),
  bindings: [
    ...when(isInCalendar, [
      bind(['←↑↓→', [...ARROW_KEYS, ...JUMP_KEYS]], 'day', 'choose a day', moveDay),
      bind('enter space', 'play', "play that day's puzzle", playDay),
    ]),
    chooseBinding<StatsState>(({ index }, key, { profile }) => ({
      state: { index: moveInList(index, statisticsRows(profile).length, key) },
    })),
    bind(
      'tab shift-tab',
      ({ day }) => (day ? 'times' : 'calendar'),
      'to the calendar, or back',
      ({ index, day }, _key, { today }) => ({ state: { index, day: day ? undefined : today } }),
    ),
    ...when((state) => !isInCalendar(state), [bind('x delete', 'clear best time', 'clear this best time', clearBest)]),
    ...commonBindings<StatsState>(),
  ],
  enter: ({ index }, route, { today }) => ({ state: { index, day: route.isInCalendar ? today : undefined } }),
  // A click on a day picks how many days ago it was.
  pick: (state, { index, part }, { today }) => {
    if (part !== 'day') return { state: { index } };
    const day = addDays(today, -index);
    return day === state.day ? playDay(state) : { state: { ...state, day } };
  },
};
