import { InputError, quote } from '../common.js';

/** The four suits, in the exercise's order. */
export enum Suit {
  CLUBS,
  HEARTS,
  SPADES,
  DIAMONDS,
}

/** The thirteen values, lowest first. */
export enum Value {
  TWO,
  THREE,
  FOUR,
  FIVE,
  SIX,
  SEVEN,
  EIGHT,
  NINE,
  TEN,
  JACK,
  QUEEN,
  KING,
  ACE,
}

const SUIT_LETTERS = ['C', 'H', 'S', 'D'];
const VALUE_NAMES = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];

/** A playing card. */
export class Card {
  private readonly suit: Suit;
  private readonly value: Value;

  /** Throws a RangeError unless it is given a `Suit` and then a `Value`. */
  constructor(suit: Suit, value: Value) {
    const isCard = Number.isInteger(suit) && Number.isInteger(value) && SUIT_LETTERS[suit] && VALUE_NAMES[value];
    if (!isCard) throw new RangeError('a card needs a Suit and a Value');
    this.suit = suit;
    this.value = value;
  }

  /** The card's suit. */
  getSuit(): Suit {
    return this.suit;
  }

  /** The card's value. */
  getValue(): Value {
    return this.value;
  }

  /** The value and then the suit: `AS`, `10H`. */
  toString(): string {
    return VALUE_NAMES[this.value] + SUIT_LETTERS[this.suit];
  }
}

/** All 52 cards, by suit and then by value. */
export function orderedDeck(): Card[] {
  return SUIT_LETTERS.flatMap((_letter, suit) => VALUE_NAMES.map((_name, value) => new Card(suit, value)));
}

export function compareCards(first: Card, second: Card): number {
  return first.getSuit() - second.getSuit() || first.getValue() - second.getValue();
}

/** Reads `AS`, `1S`, `10h`, `Q♦` or `ace of spades`. */
export function parseCard(text: string): Card {
  const name = text
    .replace(/\s|\ufe0f/g, '')
    .toUpperCase()
    .replace(/[♣♥♠♦]/, (sign) => SUIT_LETTERS['♣♥♠♦'.indexOf(sign)])
    .replace(/^1(?!0)/, 'A');
  const card = orderedDeck().find((each) => {
    const [suit, value] = [each.getSuit(), each.getValue()];
    return [String(each), `${Value[value]}OF${Suit[suit]}`, `${VALUE_NAMES[value]}OF${Suit[suit]}`].includes(name);
  });
  if (!card) throw new InputError(`${quote(text)} is no card; write its value and then its suit, as in AS or 10H`);
  return card;
}

export function isAceOfSpades(card: Card): boolean {
  return card.getSuit() === Suit.SPADES && card.getValue() === Value.ACE;
}
