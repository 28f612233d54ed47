import { DEFAULT_PLAYERS, PLAYERS } from '../../logic/cards/deal.js';
import { winningSeats } from '../../logic/cards/odds.js';
import { clamp, wholeNumber } from '../../logic/numbers.js';
import { TASKS } from '../../logic/tasks.js';
import { commonBindings, seedBinding, taskBinding } from '../core/common-keys.js';
import type { Context } from '../core/context.js';
import { ask } from '../core/dialogs.js';
import { ARROW_KEYS, JUMP_KEYS, moveInList, stepOf } from '../core/movement.js';
import type { Binding, Outcome } from '../core/outcome.js';
import { FRAME_MILLISECONDS, type Screen } from '../core/screen.js';
import {
  advance,
  type CardsState,
  handAt,
  isDealt,
  isMoving,
  newDeal,
  pausedAt,
  SPEEDS,
  skipped,
  TRIAL_DEALS,
} from './table.js';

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
  {
    keys: [' '],
    label: 'space',
    help: 'pause the deal, or go on',
    footerNow: ({ isPaused }) => (isPaused ? 'go on' : 'pause'),
    unavailable: (state) => (isDealing(state) ? undefined : 'No deal is under way. Press n for a new one.'),
    run: (state) => ({
      state: state.isPaused ? { ...state, isPaused: false } : pausedAt(state, Math.floor(state.beat)),
    }),
  },
  {
    keys: ['enter'],
    label: 'enter',
    help: 'skip to the end',
    footer: 'skip',
    applies: (state) => isDealing(state) || isMoving(state),
    run: (state) => ({
      state: isDealing(state) ? skipped(state) : advance(state, Number.POSITIVE_INFINITY),
    }),
  },
  {
    keys: [',', '.'],
    label: ', .',
    help: 'one step back or forward',
    footerNow: (state) => (isMoving(state) ? undefined : 'step'),
    applies: ({ view }) => view !== 'odds',
    run: (state, key) => ({ state: pausedAt(state, Math.max(0, Math.floor(state.beat)) + stepOf(key)) }),
  },
  {
    keys: ['+', '=', '-'],
    label: '+ -',
    help: 'deal faster or slower',
    footerNow: (state) => (isDealing(state) && !state.isPaused ? 'speed' : undefined),
    run: (state, key) => {
      const speed = SPEEDS[clamp(SPEEDS.indexOf(state.speed) + (key === '-' ? -1 : 1), 0, SPEEDS.length - 1)];
      return { state: { ...state, speed } };
    },
  },
  {
    keys: [...ARROW_KEYS, ...JUMP_KEYS],
    label: '←→',
    help: 'pick a seat (also ↑ ↓)',
    footerNow: (state) => (isDealing(state) && state.view === 'table' ? undefined : 'seat'),
    run: (state, key) => ({ state: { ...state, seat: moveInList(state.seat, state.players, key) } }),
  },
  {
    keys: ['p', 's'],
    label: 'p',
    help: 'type the number of players',
    footer: 'players',
    run: () =>
      ask({
        label: 'Players',
        placeholder: '2 to 1,000',
        submit: (state, text, context) => redeal(state, wholeNumber(text, PLAYERS), state.order, context),
      }),
  },
  {
    keys: ['v', 'enter'],
    label: 'v',
    help: "the seat's pile as an array",
    footerNow: (state) => (isDealt(state) && state.view === 'table' ? 'pile' : undefined),
    run: showPile,
  },
  {
    keys: ['t'],
    label: 't',
    help: 'hands sorted, or as dealt',
    footerNow: (state) =>
      isDealt(state) && state.view === 'table' ? (state.isSorted ? 'as dealt' : 'sort') : undefined,
    run: (state) => ({ state: { ...state, isSorted: !state.isSorted } }),
  },
  {
    keys: ['n'],
    label: 'n',
    help: 'shuffle and deal again',
    footer: 'deal',
    run: (state, _key, context) => redeal(state, state.players, context.seed, context),
  },
  {
    keys: ['o'],
    label: 'o',
    help: 'odds: run 10,000 deals',
    footerNow: ({ view }) => (view === 'odds' ? undefined : 'odds'),
    run: (state, _key, context) => ({
      state: state.view === 'odds' ? { ...state, view: 'table' } : withTrial(state, context),
    }),
  },
  seedBinding((state, seed, context) => redeal(state, state.players, seed, context)),
  taskBinding(() => TASKS.cards),
  ...commonBindings<CardsState>({
    help: 'back to the table',
    footer: 'table',
    applies: ({ view }) => view !== 'table',
    run: (state) => ({ state: { ...state, view: 'table' } }),
  }),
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
