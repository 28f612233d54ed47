// The replay of a player's own solve.

import { clamp, type History } from '../../logic/common.js';
import { codeOf } from '../../logic/sudoku/codes/write-code.js';
import { type HardPlace, hardPlaces, type TimedStep, timedSteps } from '../../logic/sudoku/game/hard-places.js';
import type { Board, Game, Hint, Move } from '../../logic/sudoku/game/index.js';
import { easiestStep, historiesOf, isSolved, quickHint, replay } from '../../logic/sudoku/game/index.js';
import type { Binding, Outcome, Screen } from '../core/index.js';
import { bind, commonBindings, copy, goBack, having, say, unless, when } from '../core/index.js';
import { JUMP_KEYS, LEFT_RIGHT_KEYS, moveInList, stepOf, UP_DOWN_KEYS } from '../core/movement.js';
import { openLesson, pickPassage, proofBindings, showStep } from '../core/shown-step.js';
import type { ShownHint } from '../play/session.js';

export const NO_REPLAY = 'This game is from an older release, which kept no times, so it has no replay.';

const MOVE_MILLISECONDS = 350;
const STEP_KEYS = [...LEFT_RIGHT_KEYS, ',', '.', ...JUMP_KEYS];

export interface Replay {
  readonly game: Game;
  /** Before the first entry of the log, and after each. */
  readonly histories: readonly History<Move>[];
  readonly steps: readonly TimedStep[];
  readonly places: readonly HardPlace[];
  /** How many entries of the log have been played. */
  readonly position: number;
  /** The hard place that was last gone to, while the replay is still there. */
  readonly placeIndex?: number;
  /** The milliseconds until the next move, while it plays. */
  readonly wait?: number;
  readonly hint?: ShownHint;
}

export interface ReplayState {
  readonly replay?: Replay;
}

type Replaying = Required<ReplayState>;
type Result = Outcome<Replaying>;

export function boardOf({ game, histories, position }: Replay): Board {
  return replay(game, histories[position]);
}

function goTo(from: Replay, wanted: number, change: Partial<Replay> = {}): Replaying {
  const position = clamp(wanted, 0, from.histories.length - 1);
  return { replay: { ...from, position, placeIndex: undefined, wait: undefined, hint: undefined, ...change } };
}

function goToPlace(from: Replay, placeIndex: number): Replaying {
  return goTo(from, from.places[placeIndex].position, { placeIndex });
}

function nextPlace({ replay: from }: Replaying, key: string): Result {
  const { places, placeIndex, position } = from;
  if (places.length === 0) return say('This solve had no mistake, no stall and no hint.');
  if (placeIndex !== undefined) return { state: goToPlace(from, moveInList(placeIndex, places.length, key)) };
  const ahead = places.findIndex((place) => place.position >= position);
  const behind = places.findLastIndex((place) => place.position <= position);
  return { state: goToPlace(from, Math.max(0, stepOf(key) > 0 ? ahead : behind)) };
}

function playOrPause({ replay: from }: Replaying): Result {
  const wait = from.wait ? undefined : MOVE_MILLISECONDS;
  return { state: goTo(from, from.position % (from.histories.length - 1 || 1), { wait }) };
}

function reasonIfAtEnd({ replay: from }: Replaying): string | undefined {
  return isSolved(boardOf(from), from.game) ? 'The puzzle is solved here. Go back a move first.' : undefined;
}

function withStep(from: Replay, use: (hint: Hint) => Result): Result {
  const wasHint = from.places[from.placeIndex ?? -1]?.kind === 'hint';
  const hint = (wasHint ? quickHint : easiestStep)(boardOf(from), from.game);
  return hint ? use(hint) : say('No quick step was there. Try the position again, and ask for a hint.');
}

const REPLAY_BINDINGS: readonly Binding<Replaying>[] = [
  bind('y O', '', 'copy the puzzle', ({ replay: from }) => copy(codeOf(from.game.givens))),
  ...proofBindings<Replaying, ShownHint>(
    ({ replay: { hint } }) => hint,
    (state, hint) => ({ replay: { ...state.replay, hint } }),
  ),
  bind(['←→', STEP_KEYS], 'move', 'one move back or forward', ({ replay: from }, key) => ({
    state: goTo(from, from.position + stepOf(key)),
  })),
  bind(['↑↓', UP_DOWN_KEYS], ({ replay: from }) => from.places[0] && 'hard places', 'go to a hard place', nextPlace),
  bind('space', ({ replay: { wait } }) => (wait ? 'pause' : 'play'), 'play the solve, or pause it', playOrPause),
  ...unless(reasonIfAtEnd, [
    bind('enter', 'try again', 'try this position again', ({ replay: from }) => ({
      state: goTo(from, from.position),
      go: { screen: 'play', start: 'retry', game: from.game, position: from.position },
    })),
    bind('H', 'step', 'see the step that was there', ({ replay: from }) =>
      withStep(from, (hint) => ({
        state: { replay: { ...from, wait: undefined, hint: { ...hint, ...showStep(hint.step, 'proof') } } },
      })),
    ),
    bind('t', 'lesson', 'the lesson of that step', ({ replay: from }) =>
      withStep(from, ({ step }) =>
        step.technique ? openLesson(step) : say('A mistake was in the way here, and that has no lesson.'),
      ),
    ),
  ]),
];

const CLOSE_STEP = bind<ReplayState>('esc', 'close', 'put the step away', ({ replay: from }) => ({
  state: from && goTo(from, from.position, { placeIndex: from.placeIndex }),
}));

export const replayScreen: Screen<ReplayState, 'replay'> = {
  initial: () => ({}),
  bindings: [
    ...having<ReplayState, 'replay'>('replay', REPLAY_BINDINGS),
    ...commonBindings(...when((state: ReplayState) => state.replay?.hint, [CLOSE_STEP]), goBack()),
  ],
  enter: (_state, { game }) => {
    if (!game.log) return { state: {}, ...say(NO_REPLAY) };
    const { log } = game;
    const first = { game, histories: historiesOf(log), steps: timedSteps(log), places: hardPlaces(game), position: 0 };
    return { state: first.places.length > 0 ? goToPlace(first, 0) : { replay: first } };
  },
  leaveIfEmpty: (state) => (state.replay ? undefined : 'back'),
  pick: ({ replay: from }, picked) => {
    if (!from || !picked.part) return {};
    if (from.hint) return { state: { replay: { ...from, hint: pickPassage(from.hint, picked) } } };
    return { state: picked.part === 'passage' ? goToPlace(from, picked.index) : goTo(from, picked.index) };
  },
  passTime: (state, milliseconds) => {
    const from = state.replay;
    if (from?.wait === undefined) return state;
    if (milliseconds < from.wait) return { replay: { ...from, wait: from.wait - milliseconds } };
    return goTo(from, from.position + 1, {
      wait: from.position + 2 < from.histories.length ? MOVE_MILLISECONDS : undefined,
    });
  },
  nextTick: (state) => state.replay?.wait,
};
