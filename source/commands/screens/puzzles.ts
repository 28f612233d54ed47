// The commands that open a puzzle, to play it or to set it.

import { InputError, localDate, parsePastDate } from '../../logic/common.js';
import { puzzleMaker } from '../../logic/sudoku/api/puzzle-source.js';
import { parseLevel } from '../../logic/sudoku/techniques/level.js';
import type { GameStart } from '../../state/core/routes.js';
import { type Flags, Subcommand } from '../subcommand.js';
import { openFile, openScreen, requireScreen } from './open-screen.js';

type GameFlags = Flags & { readonly daily?: boolean; readonly date?: string };

const ONE_DAILY = 'the daily puzzle is the same 9×9 for everyone';

async function startOf(path: string | undefined, flags: GameFlags): Promise<GameStart> {
  const { size, difficulty, technique, seed, variant: variants, date, daily = date !== undefined } = flags;
  const level = difficulty === undefined ? undefined : parseLevel(difficulty, size ?? 9);
  if (path !== undefined && (level ?? seed ?? technique) !== undefined)
    throw new InputError('--difficulty, --technique and --seed make a new puzzle, so they cannot go with a FILE');
  if (daily && ((path ?? seed ?? technique) !== undefined || (size ?? 9) !== 9))
    throw new InputError(`${ONE_DAILY}, so --daily cannot go with a FILE, --seed, --size or --technique`);
  const day = date === undefined ? undefined : parsePastDate(date, localDate(new Date()));
  // This refuses what no puzzle could meet, before a screen opens.
  if (path === undefined) puzzleMaker({ size, difficulty, technique, variants });
  requireScreen('the game');
  if (daily) return { start: 'daily', level, date: day, variants };
  if (path !== undefined) return { start: 'file', file: await openFile(path, flags) };
  if ((size ?? level ?? seed ?? technique ?? variants) === undefined) return { start: 'resume', otherwise: 'generate' };
  return { start: 'generate', size, level, seed, technique, variants };
}

export const sudoku: Subcommand = new Subcommand('sudoku', 'play: the last unfinished game, or a new one')
  .argument('[FILE]', 'a puzzle of your own: a file, a code or a link')
  .withSizeAndDifficulty()
  .withSeed()
  .option('--technique <ID>', 'play a 9x9 that needs this technique, and nothing harder')
  .option('--daily', "play today's 9x9, at the level in Settings unless --difficulty says otherwise")
  .option('--date <YYYY-MM-DD>', "play a past day's daily puzzle")
  .withReadOptions('play a variant')
  .withExample('gridtui sudoku --difficulty hard', 'gridtui sudoku --variant killer')
  .action(async (path, flags) => openScreen(sudoku, { screen: 'play', ...(await startOf(path, flags)) }));

async function openDesk(path: string | undefined, flags: Flags): Promise<void> {
  requireScreen("the setter's desk");
  const file = path === undefined ? undefined : await openFile(path, flags);
  await openScreen(set, { screen: 'setter', file, variants: flags.variant });
}

export const set = new Subcommand('set', 'draw a puzzle, and watch it become solvable')
  .argument('[FILE]', 'a puzzle to start from: a file, a code or a link (default: the last draft)')
  .withReadOptions()
  .withExample('gridtui set', 'gridtui set mine.txt')
  .action(openDesk);
