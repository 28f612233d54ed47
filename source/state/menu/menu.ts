import { counted, range } from '../../logic/common.js';
import { dailyDates, solvedDaily, streakOf } from '../../logic/profile/solved-games.js';
import { defaultRule } from '../../logic/sudoku/check/check.js';
import { houseTotal, SIZES, type Size, sizeName, valueName } from '../../logic/sudoku/grid/index.js';
import { VARIANTS } from '../../logic/sudoku/rules/variants.js';
import { LEVELS, TECHNIQUES } from '../../logic/sudoku/techniques/index.js';
import type { CardsState } from '../cards/table.js';
import type { CheckerState } from '../checker/checker.js';
import { chooseBinding, commonBindings, QUIT } from '../core/common-keys.js';
import type { Context, Outcome, Route, Screen, ScreenName, ViewContext } from '../core/index.js';
import { bind, changeSettings, chooseVariant, holdsGrid, when } from '../core/index.js';
import { LEFT_RIGHT_KEYS, moveInList, stepOf, UP_DOWN_KEYS } from '../core/movement.js';
import { sheetOf } from '../editor/editor.js';
import type { MatrixState } from '../matrix/letters.js';
import { describeGame } from '../play/game-list.js';
import { isOver, type PlayState, type Session } from '../play/session.js';

/** What the menu shows of the other screens, as they were when it opened. */
export interface Summary {
  readonly session?: Session;
  readonly checker?: CheckerState;
  readonly cards?: CardsState;
  readonly matrix?: MatrixState;
}

export interface MenuState {
  readonly index: number;
  readonly summary: Summary;
  /** The size that the checker's item is set to. */
  readonly checkerSize: Size;
}

type Summarised = { menu: MenuState; play: PlayState; checker: CheckerState; cards: CardsState; matrix: MatrixState };

interface MenuItem {
  readonly label: string;
  /** A few words beside it, and a sentence or two above its preview. */
  readonly detail: string;
  readonly about: string;
  /** It starts a group, which may have a name. */
  readonly heading?: string;
  /** Without one, the item quits. */
  readonly go?: Route;
}

function item(screen: ScreenName, label: string, detail: string, about: string): MenuItem {
  return { label, detail, about, go: { screen } as Route };
}

function playItem(session: Session | undefined): MenuItem {
  const go = { screen: 'play', start: 'resume', otherwise: 'ask' } as const;
  if (!session || isOver(session)) {
    const about = `Five sizes, ${VARIANTS.length} variants, and hints that teach. Paste a link to play it.`;
    return { label: 'Play sudoku', detail: 'classic and variants', about, go };
  }
  const { label, detail } = describeGame(session.game);
  return { label: 'Resume sudoku', detail: label, about: `Your ${label} is waiting: ${detail}.`, go };
}

function dailyItem({ profile: { solved, settings }, today }: ViewContext): MenuItem {
  const isDone = solvedDaily(solved, today, settings.daily) !== undefined;
  const streak = streakOf(solved, today);
  const run = streak > 0 ? ` Your streak is ${counted(streak, 'day')}.` : ' Solve it to start a streak.';
  const isAnyDone = isDone || dailyDates(solved).has(today);
  return {
    label: 'Daily puzzle',
    detail: [isAnyDone && (isDone ? '✓ done' : '✓'), streak > 0 && `★${streak}`, `‹${settings.daily}›`]
      .filter(Boolean)
      .join(' '),
    about: (isAnyDone ? "Today's is solved." : 'One 9×9 a day, the same for everyone.') + run,
    go: { screen: 'play', start: 'daily' },
  };
}

function checkerItem(size: Size): MenuItem {
  const test =
    defaultRule(size) === 'sum' ? `add up to ${houseTotal(size)}` : `hold 1 to ${valueName(size, size)} once`;
  return {
    label: 'Sudoku checker',
    detail: `GOOD or BAD ‹${sizeName(size)}›`,
    about: `Type a grid. Does every region, row and column ${test}?`,
    go: { screen: 'checker', size },
  };
}

export function menuItems({ summary, checkerSize }: MenuState, context: ViewContext): MenuItem[] {
  return [
    { ...checkerItem(checkerSize), heading: 'Three classic exercises' },
    item('cards', 'Card table', 'deal, and find the ace', 'Deal a shuffled deck. Whoever gets the Ace of Spades wins.'),
    item('matrix', 'Letter matrix', 'lines of As and Zs', 'Roll As and Zs, and find the lines that are all alike.'),
    { ...playItem(summary.session), heading: 'Puzzles' },
    dailyItem(context),
    item('learn', 'Learn', 'from the first step', `The rules, then lessons on ${TECHNIQUES.length} techniques.`),
    item('setter', 'Set a puzzle', 'or type one in', 'Draw a puzzle, and watch it become solvable.'),
    item('history', 'History', 'replay your games', 'Replay a finished game, and see where it was hard.'),
    item('stats', 'Statistics', 'times and streak', 'Your times, your streak, and the calendar of daily puzzles.'),
    { ...item('settings', 'Settings', '', 'The theme, notes, mistakes, the clock and the mouse.'), heading: '' },
    { label: 'Quit', detail: '', about: 'Back to the shell. Your games are saved.' },
  ];
}

const [CHECKER_INDEX, DAILY_INDEX] = [0, 4];
const isAt = (index: number) => (state: MenuState) => state.index === index;

/** The menu opens on the item that leads back to the latest of the screens that were left. */
export function openMenu(
  panes: { readonly [Name in keyof Summarised]: { readonly state: Summarised[Name] } },
  left: readonly ScreenName[],
  context: ViewContext,
): MenuState {
  const { menu, play, checker, cards, matrix } = panes;
  const summary = { session: play.state.session, checker: checker.state, cards: cards.state, matrix: matrix.state };
  const state = {
    ...menu.state,
    summary,
    checkerSize: left.includes('checker') ? sheetOf(checker.state).size : menu.state.checkerSize,
  };
  const items = menuItems(state, context);
  const latest = left.findLast((name) => items.some(({ go }) => go?.screen === name));
  const leadsBack = ({ go }: MenuItem): boolean => go !== undefined && go.screen === latest;
  return leadsBack(items[state.index]) ? state : { ...state, index: Math.max(0, items.findIndex(leadsBack)) };
}

function open(state: MenuState, index: number, context: Context): Outcome<MenuState> {
  const { go } = menuItems(state, context)[index];
  return go ? { state: { ...state, index }, go } : QUIT;
}

/** The next choice to one side, going round. */
function turned<Choice>(choices: readonly Choice[], now: Choice, key: string): Choice {
  return choices[(choices.indexOf(now) + stepOf(key) + choices.length) % choices.length];
}

export const menuScreen: Screen<MenuState, 'menu'> = {
  initial: () => ({ index: 0, summary: {}, checkerSize: 4 }),
  bindings: [
    chooseBinding<MenuState>((state, key, context) => {
      const { length } = menuItems(state, context);
      const next = turned(range(length), state.index, key);
      return { state: { ...state, index: UP_DOWN_KEYS.includes(key) ? next : moveInList(state.index, length, key) } };
    }),
    ...when(isAt(CHECKER_INDEX), [
      bind(['←→', LEFT_RIGHT_KEYS], 'size', 'the size', (state, key) => ({
        state: { ...state, checkerSize: turned(SIZES, state.checkerSize, key) },
      })),
    ]),
    ...when(isAt(DAILY_INDEX), [
      bind(['←→', LEFT_RIGHT_KEYS], 'level', 'the level', (_state, key, { profile }) => ({
        effects: [changeSettings({ daily: turned(LEVELS, profile.settings.daily, key) })],
      })),
      bind('v', 'variants', "today's puzzle of a variant", () =>
        chooseVariant("Today's puzzle of which variant?", [], (variant) => ({
          go: { screen: 'play', start: 'daily', variants: [variant] },
        })),
      ),
      bind('tab', 'past days', 'the calendar of past days', () => ({ go: { screen: 'stats', isInCalendar: true } })),
    ]),
    bind('enter space', 'open', 'open', (state, _key, context) => open(state, state.index, context)),
    ...commonBindings<MenuState>().slice(0, 1),
    bind('q Q', 'quit', 'quit (also Ctrl-C)', () => QUIT),
  ],
  // Keys typed ahead, such as Enter and then a grid for the checker, are no paste.
  isPaste: (text) => /^\w/.test(text) && holdsGrid(text),
  paste: (_state, text) => ({ go: { screen: 'play', start: 'paste', text } }),
  pick: (state, { index }, context) => open(state, index, context),
};
