import type { Card } from '../../logic/cards/card.js';
import { DECK_SIZE } from '../../logic/cards/card-pile.js';
import { dealPiles } from '../../logic/cards/deal.js';
import { clamp } from '../../logic/numbers.js';

export const SPEEDS = [0.25, 0.5, 1, 2, 4];
export const TRIAL_DEALS = 10_000;
const DEAL_MILLISECONDS = 5000;
const TRIAL_MILLISECONDS = 3000;
/** A card is in the air for as long as it takes to deal this many. */
const FLIGHT = 3;
const END = DECK_SIZE - 1 + FLIGHT;

/** The deal is settled at once. Watching it only moves `progress`, so every way of watching gives the same hands. */
export interface CardsState {
  readonly players: number;
  readonly seed: string;
  readonly hands: readonly (readonly Card[])[];
  /** Counts from 0, like `seat`. */
  readonly winner: number;
  /** Card n leaves the deck at n, and lands FLIGHT later. */
  readonly progress: number;
  readonly isPaused: boolean;
  readonly speed: number;
  readonly seat: number;
  readonly view: 'table' | 'hand' | 'odds';
  readonly isSorted: boolean;
  /** Many deals' winners, and how many of them the chart has counted so far. */
  readonly trial?: { readonly winners: Uint8Array; readonly counted: number };
}

/** A card in the air, and how far it has come, from 0 to 1. */
export interface Flight {
  readonly index: number;
  readonly way: number;
}

export function landedCount({ progress }: CardsState): number {
  return clamp(Math.floor(progress - FLIGHT + 1), 0, DECK_SIZE);
}

export function isDealt(state: CardsState): boolean {
  return state.progress >= END;
}

export function flightsOf(state: CardsState): Flight[] {
  const flights: Flight[] = [];
  for (let index = landedCount(state); index < Math.min(state.progress, DECK_SIZE) && !state.isPaused; index++) {
    flights.push({ index, way: (state.progress - index) / FLIGHT });
  }
  return flights;
}

/** The end of the deal brings the winner into view. */
function withProgress(state: CardsState, progress: number): CardsState {
  if (progress < END) return { ...state, progress };
  return { ...state, progress: END, isPaused: false, seat: state.view === 'table' ? state.winner : state.seat };
}

/** Stops with exactly this many cards on the table. */
export function pausedAt(state: CardsState, landed: number): CardsState {
  return withProgress({ ...state, isPaused: true }, landed <= 0 ? 0 : landed - 1 + FLIGHT);
}

export function newDeal(players: number, seed: string, isAnimated: boolean, speed = 1): CardsState {
  const { piles, winner } = dealPiles(players, seed);
  const hands = piles.map((pile) => [...pile]);
  const state: CardsState = {
    players,
    seed,
    hands,
    winner: winner - 1,
    progress: 0,
    isPaused: false,
    speed,
    seat: 0,
    view: 'table',
    isSorted: false,
  };
  return isAnimated ? state : pausedAt(state, DECK_SIZE);
}

export function isMoving(state: CardsState): boolean {
  if (state.view === 'odds') return (state.trial?.counted ?? TRIAL_DEALS) < TRIAL_DEALS;
  return !state.isPaused && !isDealt(state);
}

/** Moves by the time gone by, not by frames, so that a slow terminal drops frames and keeps the pace. */
export function advance(state: CardsState, milliseconds: number): CardsState {
  if (!isMoving(state)) return state;
  if (state.view !== 'odds' || !state.trial) {
    return withProgress(state, state.progress + (milliseconds * state.speed * END) / DEAL_MILLISECONDS);
  }
  // Slow at first, while each deal still moves the bars.
  const time = Math.cbrt(state.trial.counted / TRIAL_DEALS) + milliseconds / TRIAL_MILLISECONDS;
  return { ...state, trial: { ...state.trial, counted: Math.min(1, time ** 3) * TRIAL_DEALS } };
}
