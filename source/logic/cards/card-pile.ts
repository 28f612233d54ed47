import { counted, createRandom, drawSeed, requireThat, shuffle } from '../common.js';
import { Card, orderedDeck, type Suit, type Value } from './card.js';

export const DECK_SIZE = 52;

/** A pile of up to 52 cards, with no holes. Index 0 is the top. */
export class CardPile {
  private readonly cards: (Card | null)[] = new Array(DECK_SIZE).fill(null);
  private numCards = 0;

  /** All 52 cards, shuffled. A seed gives the same order in every release. */
  static makeFullDeck(seed: string | number = drawSeed()): CardPile {
    const deck = new CardPile();
    for (const card of shuffle(orderedDeck(), createRandom(seed))) deck.addToBottom(card);
    return deck;
  }

  /** Puts a card under the others. Throws a RangeError for a 53rd. */
  addToBottom(card: Card): void {
    requireThat(card instanceof Card, 'what is added to a pile', 'a Card', card);
    if (this.numCards === DECK_SIZE) throw new RangeError(`a pile holds at most ${DECK_SIZE} cards`);
    this.cards[this.numCards++] = card;
  }

  /** Whether the pile has no cards. */
  isEmpty(): boolean {
    return this.numCards === 0;
  }

  /** The card at an index. Throws a RangeError where there is none. */
  get(index: number): Card {
    const card = Number.isInteger(index) && this.cards[index];
    if (!card) throw new RangeError(`no card at index ${index} in a pile of ${counted(this.numCards, 'card')}`);
    return card;
  }

  /** Takes out the card at an index and closes the gap. Throws a RangeError where there is none. */
  remove(index: number): Card {
    const card = this.get(index);
    this.cards.copyWithin(index, index + 1);
    this.cards[--this.numCards] = null;
    return card;
  }

  /** The index of a card, or -1 when the pile does not hold it. */
  find(suit: Suit, value: Value): number {
    return this.cards.findIndex((card) => card?.getSuit() === suit && card.getValue() === value);
  }

  /** The cards with their indices: `0.AS 1.2H 2.KC`. */
  toString(): string {
    return this.cards
      .slice(0, this.numCards)
      .map((card, index) => `${index}.${card}`)
      .join(' ');
  }

  /** The cards from top to bottom, for `for…of` and spreading. */
  *[Symbol.iterator](): IterableIterator<Card> {
    for (let index = 0; index < this.numCards; index++) yield this.get(index);
  }
}
