import { createRandom, type Limit, range, shuffle, wholeNumber } from '../common.js';
import { orderedDeck } from './card.js';
import { DECK_SIZE } from './card-pile.js';
import { PLAYERS } from './deal.js';

export const DEALS: Limit = { name: 'the number of deals', least: 1, most: 10_000_000 };

/** How many cards a seat (from 0) holds once `dealt` cards have gone round. */
export function cardsAtSeat(seat: number, players: number, dealt = DECK_SIZE): number {
  return Math.max(0, Math.ceil((dealt - seat) / players));
}

/** Each seat's exact chance of holding the Ace of Spades, as a fraction such as `"11/52"`. */
export function seatOdds(players: number): string[] {
  return range(wholeNumber(players, PLAYERS)).map((seat) => `${cardsAtSeat(seat, players)}/${DECK_SIZE}`);
}

/** The winning seat (from 0) of each of many deals. Each is a whole shuffle; the first is the seed's own deal. */
export function winningSeats(players: number, deals: number, seed: string): Uint8Array {
  const random = createRandom(seed);
  const ace = orderedDeck().map(String).indexOf('AS');
  const deck = range(DECK_SIZE);
  return new Uint8Array(deals).map(() => shuffle(deck, random).indexOf(ace) % players);
}

export function countWins(players: number, winners: Uint8Array): number[] {
  const wins: number[] = new Array(players).fill(0);
  for (const seat of winners) wins[seat]++;
  return wins;
}

export function percent(share: number, decimals = 2): string {
  return `${(share * 100).toFixed(decimals)}%`;
}
