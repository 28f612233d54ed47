import { attempt, counted, InputError, listOf, quote } from '../common.js';
import { type Card, orderedDeck, parseCard } from './card.js';
import { DECK_SIZE } from './card-pile.js';

const MOST_NAMED = 5;

/** The names in a list, an array or a pile's `0.AS 1.2H`. */
function namesIn(text: string): string[] {
  return text
    .replace(/\s+of\s+/gi, 'of')
    .replace(/\b\d+\. ?/g, ' ')
    .split(/[\s,;"'[\]{}]+/)
    .filter((name) => name !== '');
}

/** A first line or a label that names no card is a title. */
function withoutTitle(text: string): string {
  const [title = ''] = /^\s*[^\r\n:]*[\r\n:](?=\s*\S)/.exec(text) ?? [];
  const isTitle =
    /[a-z]{3}/i.test(title) && namesIn(title).every((name) => attempt(() => parseCard(name)) instanceof InputError);
  return isTitle ? text.slice(title.length) : text;
}

/** `TH` is the ten to a card player and the two in the exercise. It is whichever card the deck otherwise lacks. */
function spellOut(name: string, names: readonly string[]): string {
  if (!/^T[CHSD]$/.test(name)) return name;
  const lacking = ['2', '3', '10'].map((value) => value + name[1]).filter((card) => !names.includes(card));
  if (lacking.length === 1) return lacking[0];
  throw new InputError(
    `${quote(name)} could be a two, a three or a ten; write 2${name[1]}, 3${name[1]} or 10${name[1]}`,
  );
}

function some(names: readonly string[]): string {
  const more = names.length - MOST_NAMED;
  return listOf(more > 0 ? [...names.slice(0, MOST_NAMED), `${more} more`] : names);
}

/** Reads the order of a whole deck, top card first. */
export function parseDeck(text: string): Card[] {
  const names = namesIn(withoutTitle(text).toUpperCase());
  if (names.length === 0) throw new InputError('the deck has no cards');
  const cards = names.map((name) => parseCard(spellOut(name, names)));
  const given = cards.map(String);
  const all = orderedDeck().map(String);
  const repeated = all.filter((name) => given.indexOf(name) !== given.lastIndexOf(name));
  const missing = all.filter((name) => !given.includes(name));
  const faults = [repeated.length > 0 && `repeats ${some(repeated)}`, missing.length > 0 && `lacks ${some(missing)}`];
  if (!faults.some(Boolean)) return cards;
  const count = cards.length === DECK_SIZE ? '' : ` of ${counted(cards.length, 'card')}`;
  throw new InputError(`the deck${count} ${faults.filter(Boolean).join(', and ')}`);
}
