import { DEFAULT_PLAYERS, PLAYERS } from '../../logic/cards/deal.js';
import { winningSeats } from '../../logic/cards/odds.js';
import { wholeNumber } from '../../logic/numbers.js';
import { TASKS } from '../../logic/tasks.js';
import type { Context, Screen } from '../core/index.js';
import { ask, bind, commonBindings, FRAME_MILLISECONDS, seedBinding, taskBinding, when } from '../core/index.js';
import { ARROW_KEYS, JUMP_KEYS, moveInList, stepOf } from '../core/movement.js';
import { type Binding, type Outcome, type Prompt, say } from '../core/outcome.js';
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

function pause(state: CardsState): Result {
  if (!isDealing(state)) return say('No deal is under way. Press n for a new one.');
  return { state: state.isPaused ? { ...state, isPaused: false } : pausedAt(state, Math.floor(state.beat)) };
}

function skip(state: CardsState): Result {
  return { state: isDealing(state) ? skipped(state) : advance(state, Number.POSITIVE_INFINITY) };
}

function step(state: CardsState, key: string): Result {
  return { state: pausedAt(state, Math.max(0, Math.floor(state.beat)) + stepOf(key)) };
}

function changeSpeed(state: CardsState, key: string): Result {
  return { state: { ...state, speed: SPEEDS[SPEEDS.indexOf(state.speed) + (key === '-' ? -1 : 1)] ?? state.speed } };
}

function pickSeat(state: CardsState, key: string): Result {
  return { state: { ...state, seat: moveInList(state.seat, state.players, key) } };
}

function toggleOdds(state: CardsState, _key: string, context: Context): Result {
  return { state: state.view === 'odds' ? { ...state, view: 'table' } : withTrial(state, context) };
}

function askForPlayers(): Result {
  const submit: Prompt<CardsState>['submit'] = (state, text, context) =>
    redeal(state, wholeNumber(text, PLAYERS), state.order, context);
  return ask({ label: 'Players', placeholder: '2 to 1,000', submit });
}

const isAtTable = ({ view }: CardsState): boolean => view === 'table';
const isAtRest = (state: CardsState): boolean => isDealt(state) && isAtTable(state);
const sortWord = (state: CardsState): string | false => isAtRest(state) && (state.isSorted ? 'as dealt' : 'sort');
const SEAT_KEYS = ['←→', [...ARROW_KEYS, ...JUMP_KEYS]] as const;
const TO_TABLE = bind<CardsState>('esc', 'table', 'back to the table', (state) => ({
  state: { ...state, view: 'table' },
}));

const bindings: Binding<CardsState>[] = [
  bind('space', (state) => isDealing(state) && (state.isPaused ? 'go on' : 'pause'), 'pause the deal, or go on', pause),
  ...when((state: CardsState) => isDealing(state) || isMoving(state), [bind('enter', 'skip', 'skip to the end', skip)]),
  ...when(isAtTable, [bind([', .', [',', '.']], (state) => !isMoving(state) && 'step', 'one step back or on', step)]),
  bind(['+ -', [...'+=-']], (state) => isDealing(state) && !state.isPaused && 'speed', 'faster or slower', changeSpeed),
  bind(SEAT_KEYS, (state: CardsState) => !isDealing(state) && 'seat', 'pick a seat (also ↑ ↓)', pickSeat),
  bind('p s', 'players', 'type the number of players', askForPlayers),
  bind('v enter', (state) => isAtRest(state) && 'pile', "the seat's pile as an array", showPile),
  bind('t', sortWord, 'hands sorted, or as dealt', (state) => ({ state: { ...state, isSorted: !state.isSorted } })),
  bind('n', 'deal', 'shuffle and deal again', (state, _key, now) => redeal(state, state.players, now.seed, now)),
  bind('o', (state) => isAtTable(state) && 'odds', 'odds: run 10,000 deals', toggleOdds),
  seedBinding((state, seed, context) => redeal(state, state.players, seed, context)),
  taskBinding(() => TASKS.cards),
  ...commonBindings(...when((state: CardsState) => !isAtTable(state), [TO_TABLE])),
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
