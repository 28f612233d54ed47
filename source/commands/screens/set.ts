import type { Command } from 'commander';
import type { ReadOptions } from '../../logic/sudoku/formats/reading.js';
import { withExample, withReadOptions } from '../options.js';
import { openFile, openScreen, requireScreen, screenCommand } from './open-screen.js';

async function run(path: string | undefined, options: ReadOptions, command: Command): Promise<void> {
  requireScreen("the setter's desk");
  const file = path === undefined ? undefined : await openFile(path, options, undefined, true);
  await openScreen(command, { screen: 'setter', file, variants: options.variant });
}

export function addSet(program: Command): void {
  const command = screenCommand(program, 'set', 'draw a puzzle, and watch it become solvable')
    .argument('[FILE]', 'a puzzle to start from: a file, a code or a link (default: the last draft)')
    .action(run);
  withExample(withReadOptions(command), 'gridtui set', 'gridtui set mine.txt');
}
