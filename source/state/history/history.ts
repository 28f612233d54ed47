import { codeOf } from '../../logic/sudoku/codes/write-code.js';
import type { Game } from '../../logic/sudoku/game/game.js';
import type { Context, Outcome, Screen } from '../core/index.js';
import { bind, chooseBinding, commonBindings, copy, moveInList, say, waitFor } from '../core/index.js';
import { NO_REPLAY } from './replay.js';

export interface HistoryState {
  /** Counts from the newest game. */
  readonly index: number;
}

function open(
  index: number,
  { profile }: Context,
  use = (game: Game): Outcome<HistoryState> => ({ go: { screen: 'replay', game } }),
): Outcome<HistoryState> {
  const record = profile.solved.games.at(-1 - index);
  if (!record) return {};
  if (record.hints === undefined) return { state: { index }, ...say(NO_REPLAY) };
  const show = (_state: HistoryState, game: Game | undefined): Outcome<HistoryState> =>
    game ? use(game) : say("This game's file is missing or damaged, so it has no replay.", 'bad');
  return { state: { index }, ...waitFor('Opening the game', { kind: 'load-finished', id: record.id }, show) };
}

export const historyScreen: Screen<HistoryState, 'history'> = {
  initial: () => ({ index: 0 }),
  bindings: [
    chooseBinding<HistoryState>(({ index }, key, { profile }) => ({
      state: { index: moveInList(index, profile.solved.games.length, key) },
    })),
    bind('enter space', 'replay', 'replay this game', ({ index }, _key, context) => open(index, context)),
    bind('y O', 'copy', "copy this game's puzzle", ({ index }, _key, context) =>
      open(index, context, ({ givens }) => copy(codeOf(givens))),
    ),
    ...commonBindings<HistoryState>(),
  ],
  enter: () => ({ state: { index: 0 } }),
  pick: (_state, { index }, context) => open(index, context),
};
