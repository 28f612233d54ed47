import type { Command } from 'commander';
import { clockText, printable } from '../../logic/common.js';
import { recordName, tallyOf } from '../../logic/profile/solved-games.js';
import { codeOf, usedFields } from '../../logic/sudoku/codes/index.js';
import { loadFinished } from '../../system/saves/finished-games.js';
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

async function run({ plain, json }: Options, command: Command): Promise<void> {
  if (!plain && !json && hasScreen()) return openScreen(command, { screen: 'history' });
  const warn = (warning: string): void => aside(`gridtui: ${printable(warning)}\n`);
  const folder = stateFolder();
  const { games } = loadProfile(folder, warn).solved;
  if (games.length === 0 && !json) print('No game is finished yet.');
  for (const record of games.toReversed()) {
    const { id, date, size, level, variants, time, hints = null, mistakes = null } = record;
    const game = json && hints !== null ? loadFinished(folder, id, warn) : undefined;
    if (json)
      printJson({
        id,
        date,
        puzzle: game ? codeOf(game.givens) : null,
        ...(variants && { variants }),
        ...(game && usedFields({ title: game.givens.source?.title, setter: game.givens.source?.setter })),
        size,
        level,
        time,
        hints,
        mistakes,
      });
    else
      print(
        [
          date,
          recordName(record).replace('×', 'x').padEnd(22),
          clockText(time).padStart(7),
          tallyOf(record),
          printable(record.credit ?? ''),
        ]
          .join('  ')
          .trimEnd(),
      );
  }
}

export function addHistory(program: Command): void {
  const command = screenCommand(program, 'history', 'list your finished games, and replay them')
    .option('--plain', 'print them as lines, the newest first')
    .option('--json', 'print one JSON object a game, with its time in milliseconds')
    .action(run);
  withExample(command, 'gridtui history --json');
}
