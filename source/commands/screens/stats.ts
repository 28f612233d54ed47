import type { Command } from 'commander';
import { counted, localDate, printable } from '../../logic/common.js';
import { type Statistics, statisticsOf, timeText } from '../../logic/profile/statistics.js';
import { loadProfile } from '../../system/saves/saved-profile.js';
import { stateFolder } from '../../system/saves/state-folder.js';
import { hasScreen } from '../environment.js';
import { aside, print, printJson } from '../io/streams.js';
import { withExample } from '../options.js';
import { openScreen, screenCommand } from './open-screen.js';

interface Options {
  readonly plain?: boolean;
  readonly json?: boolean;
}

function printTable({ solved, streak, levels, variants = [] }: Statistics): void {
  print(`Solved: ${solved}\nStreak: ${counted(streak, 'day')}`);
  const line = (size: string, level: string, ...figures: string[]): string =>
    size.padEnd(6) + level.padEnd(7) + figures.map((figure) => figure.padStart(9)).join('');
  if (levels.length + variants.length > 0) print(`\n${line('size', 'level', 'solved', 'best', 'median')}`);
  for (const row of [...levels, ...variants]) {
    const figures = line(
      `${row.size}x${row.size}`,
      row.level,
      String(row.solved),
      timeText(row.best),
      timeText(row.median),
    );
    print(row.variants ? `${figures}  ${row.variants.join(',')}` : figures);
  }
}

async function run({ plain, json }: Options, command: Command): Promise<void> {
  if (!plain && !json && hasScreen()) return openScreen(command, { screen: 'stats' });
  const profile = loadProfile(stateFolder(), (warning) => aside(`gridtui: ${printable(warning)}\n`));
  const statistics = statisticsOf(profile, localDate(new Date()));
  if (json) printJson(statistics);
  else printTable(statistics);
}

export function addStats(program: Command): void {
  const command = screenCommand(program, 'stats', 'show your solved games, times and streak')
    .option('--plain', 'print them as a table')
    .option('--json', 'print them as one JSON object, with times in milliseconds')
    .action(run);
  withExample(command, 'gridtui stats --json');
}
