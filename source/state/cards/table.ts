import { type Card, compareCards, isAceOfSpades } from '../../logic/cards/card.js';
import { DECK_SIZE } from '../../logic/cards/card-pile.js';
import { dealPiles } from '../../logic/cards/deal.js';
import { cardsAtSeat } from '../../logic/cards/odds.js';
import { clamp } from '../../logic/numbers.js';

export const SPEEDS = [0.25, 0.5, 1, 2, 4];
export const TRIAL_DEALS = 10_000;
const TRIAL_MILLISECONDS = 3000;

// The animation counts in beats. Card n flies during beat n, and then each pile is searched on a beat of its own.
const BEAT_MILLISECONDS = 140;
const SHUFFLE_BEATS = 6;
/** The search of all the piles takes this long, however many there are. */
const SEARCH_MILLISECONDS = 1600;

/** The deal is settled at once. Watching it only moves `beat`, so every way of watching gives the same hands. */
export interface CardsState {
  readonly players: number;
  /** The seed of the shuffle, or the order that was given. */
  readonly order: string | readonly Card[];
  readonly hands: readonly (readonly Card[])[];
  /** Counts from 0, like `seat`. */
  readonly winner: number;
  /** Below 0 during the shuffle. */
  readonly beat: number;
  readonly isPaused: boolean;
  readonly speed: number;
  readonly seat: number;
  readonly view: 'table' | 'odds';
  readonly isSorted: boolean;
  /** Many deals' winners, and how many of them the chart has counted so far. */
  readonly trial?: { readonly winners: Uint8Array; readonly counted: number };
}

/** A card in the air: its seat, its place in that hand, and how much of its time has passed, from 0 to 1. */
interface Flight {
  readonly seat: number;
  readonly round: number;
  readonly way: number;
}

export function landedCount({ beat }: CardsState): number {
  return clamp(Math.floor(beat), 0, DECK_SIZE);
}

/** The winner is named a beat after the last search. A seat past the 52nd has no card to search. */
function lastBeat({ players }: CardsState): number {
  return DECK_SIZE + Math.min(players, DECK_SIZE) + 1;
}

export function isDealt(state: CardsState): boolean {
  return state.beat >= lastBeat(state);
}

/** How many piles `find` has been called on. */
export function searchedCount(state: CardsState): number {
  return isDealt(state) ? state.players : Math.max(0, Math.floor(state.beat) - DECK_SIZE);
}

/** What `find` gives for the Ace of Spades in a seat's pile. */
export function aceIndex({ hands }: CardsState, seat: number): number {
  return hands[seat].findIndex(isAceOfSpades);
}

/** From 0 to 1 while the deck is shuffled, and otherwise undefined. */
export function shuffleProgress({ beat }: CardsState): number | undefined {
  return beat < 0 ? 1 + beat / SHUFFLE_BEATS : undefined;
}

export function flightOf({ beat, isPaused, players }: CardsState): Flight | undefined {
  if (beat < 0 || beat >= DECK_SIZE || isPaused) return undefined;
  return { seat: Math.floor(beat) % players, round: Math.floor(beat / players), way: beat % 1 };
}

/** The cards that have come to a seat so far. */
export function handAt(state: CardsState, seat: number): Card[] {
  const cards = state.hands[seat].slice(0, cardsAtSeat(seat, state.players, landedCount(state)));
  return state.isSorted ? cards.sort(compareCards) : cards;
}

/** The end of the deal brings the winner into view. */
function withBeat(state: CardsState, beat: number): CardsState {
  if (beat < lastBeat(state)) return { ...state, beat };
  return { ...state, beat: lastBeat(state), isPaused: false, seat: state.winner };
}

/** Stops after so many cards have been dealt, and piles searched. The seat in view is the one that the last step was at. */
export function pausedAt(state: CardsState, steps: number): CardsState {
  const seat = steps > DECK_SIZE ? steps - DECK_SIZE - 1 : Math.max(0, steps - 1) % state.players;
  return withBeat({ ...state, isPaused: true, seat }, Math.max(0, steps));
}

export function skipped(state: CardsState): CardsState {
  return withBeat(state, lastBeat(state));
}

export function newDeal(players: number, order: CardsState['order'], isAnimated: boolean, speed = 1): CardsState {
  const { piles, winner } = dealPiles(players, order);
  const state: CardsState = {
    players,
    order,
    hands: piles.map((pile) => [...pile]),
    winner: winner - 1,
    beat: typeof order === 'string' ? -SHUFFLE_BEATS : 0,
    isPaused: false,
    speed,
    seat: 0,
    view: 'table',
    isSorted: false,
  };
  return isAnimated ? state : skipped(state);
}

export function isMoving(state: CardsState): boolean {
  if (state.view === 'odds') return (state.trial?.counted ?? TRIAL_DEALS) < TRIAL_DEALS;
  return !state.isPaused && !isDealt(state);
}

/** Moves by the time gone by, not by frames, so that a slow terminal drops frames and keeps the pace. */
export function advance(state: CardsState, milliseconds: number): CardsState {
  if (!isMoving(state)) return state;
  const aBeat = state.beat < DECK_SIZE ? BEAT_MILLISECONDS : SEARCH_MILLISECONDS / (lastBeat(state) - DECK_SIZE);
  if (state.view !== 'odds' || !state.trial) return withBeat(state, state.beat + (milliseconds * state.speed) / aBeat);
  // Slow at first, while each deal still moves the bars.
  const time = Math.cbrt(state.trial.counted / TRIAL_DEALS) + milliseconds / TRIAL_MILLISECONDS;
  return { ...state, trial: { ...state.trial, counted: Math.min(1, time ** 3) * TRIAL_DEALS } };
}
