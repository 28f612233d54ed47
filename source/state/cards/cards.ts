import { DEFAULT_PLAYERS, PLAYERS } from '../../logic/cards/deal.js';
import { winningSeats } from '../../logic/cards/odds.js';
import { clamp, wholeNumber } from '../../logic/numbers.js';
import { TASKS } from '../../logic/tasks.js';
import { commonBindings, seedBinding, taskBinding } from '../core/common-keys.js';
import type { Binding, Context, Outcome, Screen } from '../core/index.js';
import { ask, bind, FRAME_MILLISECONDS, unless, when } from '../core/index.js';
import { ARROW_KEYS, JUMP_KEYS, moveInList, stepOf } from '../core/movement.js';
import type { CardsState } from './table.js';
import { advance, handAt, isDealt, isMoving, newDeal, pausedAt, SPEEDS, skipped, TRIAL_DEALS } from './table.js';

type Result = Outcome<CardsState>;

function withTrial(state: CardsState, { isAnimated, seed }: Context): CardsState {
  const winners = winningSeats(state.players, TRIAL_DEALS, typeof state.order === 'string' ? state.order : seed);
  return { ...state, view: 'odds', trial: { winners, counted: isAnimated ? 0 : TRIAL_DEALS } };
}

/** Deals again. With the chart in view, it runs again too. */
function redeal(state: CardsState, players: number, order: CardsState['order'], context: Context): Result {
  const dealt = newDeal(players, order, context.isAnimated, state.speed);
  return { state: state.view === 'odds' ? withTrial(dealt, context) : dealt };
}

function isDealing(state: CardsState): boolean {
  return state.view !== 'odds' && !isDealt(state);
}

function showPile(state: CardsState): Result {
  return { go: { screen: 'pile', hands: state.hands.map((_, seat) => handAt(state, seat)), seat: state.seat } };
}

const bindings: Binding<CardsState>[] = [
  ...unless<CardsState>(
    (state) => (isDealing(state) ? undefined : 'No deal is under way. Press n for a new one.'),
    [
      bind(
        'space',
        ({ isPaused }) => (isPaused ? 'go on' : 'pause'),
        'pause the deal, or go on',
        (state) => ({
          state: state.isPaused ? { ...state, isPaused: false } : pausedAt(state, Math.floor(state.beat)),
        }),
      ),
    ],
  ),
  ...when<CardsState>(
    (state) => isDealing(state) || isMoving(state),
    [
      bind('enter', 'skip', 'skip to the end', (state) => ({
        state: isDealing(state) ? skipped(state) : advance(state, Number.POSITIVE_INFINITY),
      })),
    ],
  ),
  ...when<CardsState>(
    ({ view }) => view !== 'odds',
    [
      bind(
        [', .', [',', '.']],
        (state) => (isMoving(state) ? undefined : 'step'),
        'one step back or forward',
        (state, key) => ({ state: pausedAt(state, Math.max(0, Math.floor(state.beat)) + stepOf(key)) }),
      ),
    ],
  ),
  bind(
    ['+ -', ['+', '=', '-']],
    (state) => (isDealing(state) && !state.isPaused ? 'speed' : undefined),
    'deal faster or slower',
    (state, key) => {
      const speed = SPEEDS[clamp(SPEEDS.indexOf(state.speed) + (key === '-' ? -1 : 1), 0, SPEEDS.length - 1)];
      return { state: { ...state, speed } };
    },
  ),
  bind(
    ['←→', [...ARROW_KEYS, ...JUMP_KEYS]],
    (state) => (isDealing(state) && state.view === 'table' ? undefined : 'seat'),
    'pick a seat (also ↑ ↓)',
    (state, key) => ({ state: { ...state, seat: moveInList(state.seat, state.players, key) } }),
  ),
  bind('p s', 'players', 'type the number of players', () =>
    ask({
      label: 'Players',
      placeholder: '2 to 1,000',
      submit: (state, text, context) => redeal(state, wholeNumber(text, PLAYERS), state.order, context),
    }),
  ),
  bind(
    'v enter',
    (state) => (isDealt(state) && state.view === 'table' ? 'pile' : undefined),
    "the seat's pile as an array",
    showPile,
  ),
  bind(
    't',
    (state) => (isDealt(state) && state.view === 'table' ? (state.isSorted ? 'as dealt' : 'sort') : undefined),
    'hands sorted, or as dealt',
    (state) => ({ state: { ...state, isSorted: !state.isSorted } }),
  ),
  bind('n', 'deal', 'shuffle and deal again', (state, _key, context) =>
    redeal(state, state.players, context.seed, context),
  ),
  bind(
    'o',
    ({ view }) => (view === 'odds' ? undefined : 'odds'),
    'odds: run 10,000 deals',
    (state, _key, context) => ({
      state: state.view === 'odds' ? { ...state, view: 'table' } : withTrial(state, context),
    }),
  ),
  seedBinding((state, seed, context) => redeal(state, state.players, seed, context)),
  taskBinding(() => TASKS.cards),
  ...commonBindings(
    ...when<CardsState>(
      ({ view }) => view !== 'table',
      [bind('esc', 'table', 'back to the table', (state) => ({ state: { ...state, view: 'table' } }))],
    ),
  ),
];

export const cardsScreen: Screen<CardsState, 'cards'> = {
  initial: ({ seed, isAnimated }) => newDeal(DEFAULT_PLAYERS, seed, isAnimated),
  bindings,
  enter: (state, { players, seed, deck }, context) => {
    if ((players ?? seed ?? deck) !== undefined)
      return redeal(state, players ?? state.players, deck ?? seed ?? state.order, context);
    // Animation may have been turned off since the deal was made.
    return context.isAnimated ? {} : { state: advance(state, Number.POSITIVE_INFINITY) };
  },
  pick: (state, { index }) =>
    index === state.seat && state.view === 'table' ? showPile(state) : { state: { ...state, seat: index } },
  passTime: advance,
  nextTick: (state) => (isMoving(state) ? FRAME_MILLISECONDS : undefined),
};
