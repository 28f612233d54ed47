import type { Game } from '../../logic/sudoku/game/game.js';
import { chooseBinding, commonBindings } from '../core/common-keys.js';
import type { Context } from '../core/context.js';
import { waitFor } from '../core/dialogs.js';
import { moveInList } from '../core/movement.js';
import { type Outcome, say } from '../core/outcome.js';
import type { Screen } from '../core/screen.js';
import { NO_REPLAY } from './replay.js';

export interface HistoryState {
  /** Counts from the newest game. */
  readonly index: number;
}

function open(index: number, { profile }: Context, use = (game: Game): Outcome<HistoryState> => ({ go: { screen: 'replay', game } })): Outcome<HistoryState> {
  const record = profile.solved.games.at(-1 - index);
  if (!record) return {};
  if (record.hints === undefined) return { state: { index }, ...say(NO_REPLAY) };
  const show = (_state: HistoryState, game: Game | undefined): Outcome<HistoryState> =>
    game
      ? use(game)
      : say("This game's file is missing or damaged, so it has no replay.", 'bad');
  return { state: { index }, ...waitFor('Opening the game', { kind: 'load-finished', id: record.id }, show) };
}

export const historyScreen: Screen<HistoryState, 'history'> = {
  initial: () => ({ index: 0 }),
  bindings: [
    chooseBinding<HistoryState>(({ index }, key, { profile }) => ({
      state: { index: moveInList(index, profile.solved.games.length, key) },
    })),
    {
      keys: ['enter', ' '],
      label: 'enter',
      help: 'replay this game',
      footer: 'replay',
      run: ({ index }, _key, context) => open(index, context),
    },
    bind('y O', 'copy', "copy this game's puzzle", ({ index }, _key, context) => open(index, context, ({ givens }) => copy(codeOf(givens)))),
...commonBindings<HistoryState>(),
  ],
  enter: () => ({ state: { index: 0 } }),
  pick: (_state, { index }, context) => open(index, context),
};
