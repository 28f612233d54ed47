import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import type { Card } from '../../logic/cards/card.js';
import { DECK_SIZE } from '../../logic/cards/card-pile.js';
import { DEFAULT_PLAYERS, dealPiles, PLAYERS, winnerSentence } from '../../logic/cards/deal.js';
import { cardsAtSeat, countWins, DEALS, percent, seatOdds, winningSeats } from '../../logic/cards/odds.js';
import { parseDeck } from '../../logic/cards/parse-deck.js';
import { counted, InputError, wholeNumber } from '../../logic/common.js';
import { freshSeed } from '../../system/fresh-seed.js';
import { hasScreen } from '../environment.js';
import { parseFile } from '../io/parse-file.js';
import { print, printJson } from '../io/streams.js';
import { seedOption, seedOrShown, withExample } from '../options.js';
import { openScreen, screenCommand } from './open-screen.js';

interface Options {
  readonly seed?: string;
  readonly deals?: number;
  readonly deck?: string;
  readonly plain?: boolean;
  readonly json?: boolean;
}

const LONGEST_DECK = 100_000;

/** Names come several at a time, so one word is a file's name. */
function readDeck(given: string): Card[] {
  const isFile = given === '-' || existsSync(given) || !/[\s,;]|^$|^\w{2,3}$/.test(given);
  return isFile ? parseFile(given, parseDeck, LONGEST_DECK) : parseDeck(given);
}

function printDeal(players: number, order: string | readonly Card[], json: boolean | undefined): void {
  const { piles, winner } = dealPiles(players, order);
  if (json) {
    printJson({
      seed: typeof order === 'string' ? order : null,
      players,
      piles: piles.map((pile) => [...pile].map(String)),
      winner,
    });
    return;
  }
  for (const [seat, pile] of piles.entries()) print(`Player ${seat + 1}: ${pile}`.trimEnd());
  print(winnerSentence(winner));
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

async function run(
  given: string | undefined,
  { seed, deals, deck: named, plain, json }: Options,
  command: Command,
): Promise<void> {
  if (named !== undefined && (seed !== undefined || deals))
    throw new InputError('--deck gives the order of the cards, so it cannot go with --seed or --deals');
  const deck = named === undefined ? undefined : readDeck(named);
  const players = wholeNumber(given ?? DEFAULT_PLAYERS, PLAYERS);
  if (!plain && !json && !deals && hasScreen()) return openScreen(command, { screen: 'cards', players, seed, deck });
  if (deck) return printDeal(players, deck, json);
  const drawn = json ? (seed ?? freshSeed()) : seedOrShown(seed);
  if (deals) printTrial(players, deals, drawn, json);
  else printDeal(players, drawn, json);
}

export function addCards(program: Command): void {
  const command = screenCommand(program, 'cards', 'watch a deck being dealt; the Ace of Spades wins')
    .argument('[PLAYERS]', 'from 2 to 1,000 (default: 4)')
    .addOption(seedOption())
    .option('--deals <N>', "print each seat's wins over N deals, up to 10,000,000", (given) =>
      wholeNumber(given, DEALS),
    )
    .option('--deck <CARDS>', 'deal this order, top card first: a file, or 52 names such as "AS 10H 2C ..."')
    .option('--plain', 'print the piles and the winner instead')
    .option('--json', 'print JSON instead')
    .action(run);
  withExample(command, 'gridtui cards 5 --seed k3x9', 'gridtui cards 4 --deck shuffled.txt --plain');
}
