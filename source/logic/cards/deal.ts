import { drawSeed, type Limit, range, wholeNumber } from '../common.js';
import { type Card, Suit, Value } from './card.js';
import { CardPile } from './card-pile.js';

export const PLAYERS: Limit = { name: 'the number of players', least: 2, most: 1000 };
export const DEFAULT_PLAYERS = 4;

/** A finished deal. */
export interface Deal {
  seed: string;
  players: number;
  /** Each player's cards in the order dealt, such as `"AS"` and `"10H"`. */
  piles: string[][];
  /** The holder of the Ace of Spades, counting from 1. */
  winner: number;
}

/** Deals from the top, one card at a time: the deck that a seed shuffles, or one in a given order. The winner counts from 1. */
export function dealPiles(players: number, order: string | readonly Card[]): { piles: CardPile[]; winner: number } {
  const piles = range(wholeNumber(players, PLAYERS)).map(() => new CardPile());
  const deck = new CardPile();
  for (const card of typeof order === 'string' ? CardPile.makeFullDeck(order) : order) deck.addToBottom(card);
  for (let turn = 0; !deck.isEmpty(); turn++) piles[turn % players].addToBottom(deck.remove(0));
  return { piles, winner: piles.findIndex((pile) => pile.find(Suit.SPADES, Value.ACE) >= 0) + 1 };
}

/** Deals a shuffled deck to 2 to 1,000 players. A seed gives the same deal in every release. */
export function deal(players: number, seed: string | number = drawSeed()): Deal {
  const { piles, winner } = dealPiles(players, String(seed));
  return { seed: String(seed), players, piles: piles.map((pile) => [...pile].map(String)), winner };
}

export function winnerSentence(winner: number): string {
  return `Player ${winner} wins with the Ace of Spades.`;
}
