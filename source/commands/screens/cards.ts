import { existsSync } from 'node:fs';
import type { Card } from '../../logic/cards/card.js';
import { DECK_SIZE } from '../../logic/cards/card-pile.js';
import { DEFAULT_PLAYERS, dealPiles, PLAYERS, winnerSentence } from '../../logic/cards/deal.js';
import { cardsAtSeat, countWins, DEALS, percent, seatOdds, winningSeats } from '../../logic/cards/odds.js';
import { parseDeck } from '../../logic/cards/parse-deck.js';
import { counted, InputError, wholeNumber } from '../../logic/common.js';
import { hasScreen, parseFile, print, printJson, seedOrShown } from '../io/index.js';
import { type Flags, Subcommand } from '../subcommand.js';
import { openScreen } from './open-screen.js';

const LONGEST_DECK = 100_000;

/** Names come several at a time, so one word is a file's name. */
function readDeck(given: string): Card[] {
  const isFile = given === '-' || existsSync(given) || !/[\s,;]|^$|^\w{2,3}$/.test(given);
  return isFile ? parseFile(given, parseDeck, LONGEST_DECK) : parseDeck(given);
}

function printDeal(players: number, order: string | readonly Card[], json: boolean | undefined): void {
  const { piles, winner } = dealPiles(players, order);
  const seed = typeof order === 'string' ? order : null;
  const lines = piles.map((pile, seat) => `Player ${seat + 1}: ${pile}`.trimEnd());
  if (json) printJson({ seed, players, piles: piles.map((pile) => [...pile].map(String)), winner });
  else print([...lines, winnerSentence(winner)].join('\n'));
}

function printTrial(players: number, deals: number, seed: string, json: boolean | undefined): void {
  const wins = countWins(players, winningSeats(players, deals, seed));
  const odds = seatOdds(players);
  const lines = wins.map(
    (count, seat) =>
      `Player ${seat + 1}: ${counted(count, 'win')} (${percent(count / deals)}), ` +
      `exact odds ${odds[seat]} (${percent(cardsAtSeat(seat, players) / DECK_SIZE)})`,
  );
  if (json) printJson({ seed, players, deals, wins, odds });
  else print(lines.join('\n'));
}

async function run(given: string | undefined, flags: Flags & { deals?: number; deck?: string }): Promise<void> {
  const { seed, deals, plain, json } = flags;
  if (flags.deck !== undefined && (seed !== undefined || deals))
    throw new InputError('--deck gives the order of the cards, so it cannot go with --seed or --deals');
  const deck = flags.deck === undefined ? undefined : readDeck(flags.deck);
  const players = wholeNumber(given ?? DEFAULT_PLAYERS, PLAYERS);
  if (!plain && !json && !deals && hasScreen()) return openScreen(cards, { screen: 'cards', players, seed, deck });
  if (deals) printTrial(players, deals, seedOrShown(seed, json), json);
  else printDeal(players, deck ?? seedOrShown(seed, json), json);
}

export const cards = new Subcommand('cards', 'watch a deck being dealt; the Ace of Spades wins')
  .argument('[PLAYERS]', 'from 2 to 1,000 (default: 4)')
  .withSeed()
  .withNumber('--deals', "print each seat's wins over N deals, up to 10,000,000", DEALS)
  .option('--deck <CARDS>', 'deal this order, top card first: a file, or 52 names such as "AS 10H 2C ..."')
  .option('--plain', 'print the piles and the winner instead')
  .option('--json', 'print JSON instead')
  .withExample('gridtui cards 5 --seed k3x9', 'gridtui cards 4 --deck shuffled.txt --plain')
  .action(run);
