import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError, quote } from '../logic/common.js';
import { causeOf } from '../system/causes.js';
import { complain, flush, showStatus, write } from './io/streams.js';
import { withExample } from './options.js';
import { addCards } from './screens/cards.js';
import { addChecker } from './screens/checker.js';
import { addHistory } from './screens/history.js';
import { addLearn } from './screens/learn.js';
import { addMatrix } from './screens/matrix.js';
import { addDisplayOptions, openScreen, requireScreen } from './screens/open-screen.js';
import { addSet } from './screens/set.js';
import { addStats } from './screens/stats.js';
import { addSudoku } from './screens/sudoku.js';
import { addCases } from './tools/cases.js';
import { addCheck } from './tools/check.js';
import { addConvert } from './tools/convert.js';
import { addExplain } from './tools/explain.js';
import { addGenerate } from './tools/generate.js';
import { addMark } from './tools/mark.js';
import { addPrint } from './tools/print.js';
import { addRate } from './tools/rate.js';
import { addSolve } from './tools/solve.js';

const COMMANDS = [
  addSudoku,
  addSet,
  addLearn,
  addHistory,
  addStats,
  addChecker,
  addCards,
  addMatrix,
  addCheck,
  addSolve,
  addExplain,
  addRate,
  addGenerate,
  addConvert,
  addPrint,
  addCases,
  addMark,
];

async function openMenu(_options: unknown, program: Command): Promise<void> {
  if (program.args.length > 0) throw new InputError(`unknown command ${quote(program.args[0])}; see gridtui --help`);
  requireScreen('the menu');
  await openScreen(program, { screen: 'menu' });
}

function buildProgram(): Command {
  const program = new Command('gridtui')
    .description('Sudoku, a card table and a letter matrix. With no command, it opens the menu.')
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ writeOut: write, writeErr: () => {}, getOutHelpWidth: () => 80, getOutHasColors: () => false });
  addDisplayOptions(program);
  for (const add of COMMANDS) add(program);
  return withExample(program, 'gridtui sudoku --difficulty medium')
    .commandsGroup('Tools:')
    .helpCommand(true)
    .allowExcessArguments()
    .action(openMenu);
}

/** Runs one command line. Whatever goes wrong comes out as one line on standard error. */
export async function main(words: readonly string[]): Promise<void> {
  try {
    await buildProgram().parseAsync(words, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) complain(causeOf(error));
    else if (error.code === 'commander.help' && error.exitCode !== 0)
      complain('there is no such command; see gridtui --help');
    else if (error.exitCode !== 0) complain(error.message.replace(/^error: /, '').replace('\n(', ' ('));
  }
  flush();
  showStatus('');
}
