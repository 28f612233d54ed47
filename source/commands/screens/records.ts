// The commands that show the player's finished games, one by one and in sum.

import { clockText, counted, localDate, printable } from '../../logic/common.js';
import { recordName, type SolvedGame, statisticsOf, tallyOf, timeText } from '../../logic/profile/index.js';
import { codeOf, usedFields } from '../../logic/sudoku/codes/index.js';
import { loadFinished } from '../../system/saves/finished-games.js';
import { loadProfile } from '../../system/saves/saved-profile.js';
import { stateFolder } from '../../system/saves/state-folder.js';
import { hasScreen, print, printJson, warn } from '../io/index.js';
import { type Flags, Subcommand } from '../subcommand.js';
import { openScreen } from './open-screen.js';

function printGameJson({ id, date, size, level, variants, time, hints, mistakes }: SolvedGame): void {
  const givens = hints === undefined ? undefined : loadFinished(stateFolder(), id, warn)?.givens;
  const { title, setter } = givens?.source ?? {};
  const puzzle = { puzzle: givens ? codeOf(givens) : null, variants, ...usedFields({ title, setter }) };
  printJson({ id, date, ...puzzle, size, level, time, hints: hints ?? null, mistakes: mistakes ?? null });
}

function printGameLine(game: SolvedGame): void {
  const [name, time] = [recordName(game).replace('×', 'x').padEnd(22), clockText(game.time).padStart(7)];
  print(printable([game.date, name, time, tallyOf(game), game.credit].join('  ').trimEnd()));
}

async function runHistory({ plain, json }: Flags): Promise<void> {
  if (!plain && !json && hasScreen()) return openScreen(history, { screen: 'history' });
  const { games } = loadProfile(stateFolder(), warn).solved;
  if (games.length === 0 && !json) print('No game is finished yet.');
  games.toReversed().forEach(json ? printGameJson : printGameLine);
}

export const history = new Subcommand('history', 'list your finished games, and replay them')
  .option('--plain', 'print them as lines, the newest first')
  .option('--json', 'print one JSON object a game, with its time in milliseconds')
  .withExample('gridtui history --json')
  .action(runHistory);

function tableLine(size: string, level: string, ...figures: string[]): string {
  return size.padEnd(6) + level.padEnd(7) + figures.map((figure) => figure.padStart(9)).join('');
}

async function runStats({ plain, json }: Flags): Promise<void> {
  if (!plain && !json && hasScreen()) return openScreen(stats, { screen: 'stats' });
  const statistics = statisticsOf(loadProfile(stateFolder(), warn), localDate(new Date()));
  if (json) return printJson(statistics);
  const rows = [...statistics.levels, ...(statistics.variants ?? [])];
  print(`Solved: ${statistics.solved}\nStreak: ${counted(statistics.streak, 'day')}`);
  if (rows.length > 0) print(`\n${tableLine('size', 'level', 'solved', 'best', 'median')}`);
  for (const { size, level, solved, best, median, variants } of rows) {
    const figures = tableLine(`${size}x${size}`, level, String(solved), timeText(best), timeText(median));
    print(variants ? `${figures}  ${variants.join(',')}` : figures);
  }
}

export const stats = new Subcommand('stats', 'show your solved games, times and streak')
  .option('--plain', 'print them as a table')
  .option('--json', 'print them as one JSON object, with times in milliseconds')
  .withExample('gridtui stats --json')
  .action(runStats);
