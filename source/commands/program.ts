import { CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError, oneOf, quote } from '../logic/common.js';
import { SETTINGS, THEME_CHOICES } from '../logic/profile/settings.js';
import { causeOf } from '../system/causes.js';
import { complain, flush, showStatus, write } from './io/index.js';
import { cards } from './screens/cards.js';
import { checker } from './screens/checker.js';
import { learn } from './screens/learn.js';
import { matrix } from './screens/matrix.js';
import { openScreen, requireScreen } from './screens/open-screen.js';
import { set, sudoku } from './screens/puzzles.js';
import { history, stats } from './screens/records.js';
import { Subcommand } from './subcommand.js';
import { cases } from './tools/cases.js';
import { check } from './tools/check.js';
import { convert } from './tools/convert.js';
import { generate } from './tools/generate.js';
import { mark } from './tools/mark.js';
import { print } from './tools/print.js';
import { explain, rate, solve } from './tools/solvers.js';

const DESCRIPTION = 'Sudoku, a card table and a letter matrix. With no command, it opens the menu.';
const SCREENS = [sudoku, set, learn, history, stats, checker, cards, matrix];
const TOOLS = [check, solve, explain, rate, generate, convert, print, cases, mark];

const program = new Subcommand('gridtui', DESCRIPTION)
  .version(manifest.version)
  .option('--no-color', 'draw without colour (also NO_COLOR)')
  .option('--ascii', 'draw only ASCII (the default where the locale is not UTF-8)')
  .option('--no-ascii', 'draw line characters, whatever the locale says')
  .option('--no-mouse', 'leave the mouse to the terminal')
  .option('--no-animation', 'deal at once, and flash nothing')
  .option('--graphics <WHEN>', 'auto, on or off: draw lines as an image, where the terminal can', (given) =>
    oneOf(SETTINGS.graphics.choices, given.toLowerCase(), '--graphics'),
  )
  .option('--theme <THEME>', 'dark, light or terminal (default: as in Settings)', (given) =>
    oneOf(THEME_CHOICES, given.toLowerCase(), 'the theme'),
  )
  .withExample('gridtui sudoku --difficulty medium')
  .exitOverride()
  .configureOutput({ writeOut: write, writeErr: () => {}, getOutHelpWidth: () => 80, getOutHasColors: () => false });

for (const each of [...SCREENS, ...TOOLS]) program.addCommand(each.copyInheritedSettings(program));
for (const screen of SCREENS) screen.helpGroup('Screens:').configureHelp({ showGlobalOptions: true });
for (const tool of TOOLS) tool.helpGroup('Tools:');
program.commandsGroup('Tools:').helpCommand(true).allowExcessArguments().action(openMenu);

async function openMenu(): Promise<void> {
  if (program.args.length > 0) throw new InputError(`unknown command ${quote(program.args[0])}; see gridtui --help`);
  requireScreen('the menu');
  await openScreen(program, { screen: 'menu' });
}

/** Runs one command line. Whatever goes wrong comes out as one line on standard error. */
export async function main(words: readonly string[]): Promise<void> {
  try {
    await program.parseAsync(words, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) complain(causeOf(error));
    else if (error.code === 'commander.help' && error.exitCode !== 0)
      complain('there is no such command; see gridtui --help');
    else if (error.exitCode !== 0) complain(error.message.replace(/^error: /, '').replace('\n(', ' ('));
  }
  flush();
  showStatus('');
}
