import type { Command } from 'commander';
import { InputError, localDate, parsePastDate } from '../../logic/common.js';
import { puzzleMaker } from '../../logic/sudoku/api/puzzle-source.js';
import type { ReadOptions } from '../../logic/sudoku/formats/reading.js';
import type { Size } from '../../logic/sudoku/grid/size.js';
import { parseLevel } from '../../logic/sudoku/techniques/level.js';
import type { GameStart } from '../../state/core/routes.js';
import { difficultyOption, seedOption, sizeOption, withExample, withReadOptions } from '../options.js';
import { openFile, openScreen, requireScreen, screenCommand } from './open-screen.js';

interface Options extends ReadOptions {
  readonly size?: Size;
  readonly difficulty?: string;
  readonly technique?: string;
  readonly seed?: string;
  readonly daily?: boolean;
  readonly date?: string;
}

async function startOf(path: string | undefined, options: Options): Promise<GameStart> {
  const { size, difficulty, technique, seed, variant: variants, date, daily = date !== undefined } = options;
  const level = difficulty === undefined ? undefined : parseLevel(difficulty, size ?? 9);
  if (path !== undefined && (level ?? seed ?? technique) !== undefined) {
    throw new InputError('--difficulty, --technique and --seed make a new puzzle, so they cannot go with a FILE');
  }
  if (daily && ((path ?? seed ?? technique) !== undefined || (size ?? 9) !== 9)) {
    throw new InputError(
      'the daily puzzle is the same 9×9 for everyone, so --daily cannot go with a FILE, --seed, --size or --technique',
    );
  }
  const day = date === undefined ? undefined : parsePastDate(date, localDate(new Date()));
  // This refuses what no puzzle could meet, before a screen opens.
  if (path === undefined) puzzleMaker({ size, difficulty, technique, variants });
  requireScreen('the game');
  if (daily) return { start: 'daily', level, date: day, variants };
  if (path !== undefined) return { start: 'file', file: await openFile(path, options, size, true) };
  if ((size ?? level ?? seed ?? technique ?? variants) === undefined) return { start: 'resume', otherwise: 'generate' };
  return { start: 'generate', size, level, seed, technique, variants };
}

export function addSudoku(program: Command): void {
  const command = screenCommand(program, 'sudoku', 'play: the last unfinished game, or a new one')
    .argument('[FILE]', 'a puzzle of your own: a file, a code or a link')
    .addOption(sizeOption('9'))
    .addOption(difficultyOption())
    .addOption(seedOption())
    .option('--technique <ID>', 'play a 9x9 that needs this technique, and nothing harder')
    .option('--daily', "play today's 9x9, at the level in Settings unless --difficulty says otherwise")
    .option('--date <YYYY-MM-DD>', "play a past day's daily puzzle")
    .action(async (path: string | undefined, options: Options, self: Command) =>
      openScreen(self, { screen: 'play', ...(await startOf(path, options)) }),
    );
  withExample(
    withReadOptions(command, 'play a variant'),
    'gridtui sudoku --difficulty hard',
    'gridtui sudoku --variant killer',
  );
}
