import type { Command } from 'commander';
import { InputError } from '../../logic/input-error.js';
import { type CheckRule, defaultRule, parseRule } from '../../logic/sudoku/check/check.js';
import { checkDisplay, greeting, gridDisplay, SudokuChecker } from '../../logic/sudoku/check/sudoku-checker.js';
import { requireUnderstood } from '../../logic/sudoku/codes/understanding.js';
import { isFailure, type ReadOptions } from '../../logic/sudoku/formats/reading.js';
import { classicRules, emptyGrid, isClassic, type Size } from '../../logic/sudoku/grid/index.js';
import { withVariants } from '../../logic/sudoku/rules/variants.js';
import type { OpenedFile } from '../../state/core/routes.js';
import { hasScreen, isTerminal, STDIN } from '../environment.js';
import { answerReader, write } from '../io/streams.js';
import { sizeOption, withExample, withReadOptions } from '../options.js';
import { openFile, openScreen, screenCommand } from './open-screen.js';

interface Options extends ReadOptions {
  readonly size?: Size;
  readonly rule?: CheckRule;

  readonly plain?: boolean;
  readonly echo: boolean;
}

function askAndCheck({ size, rule, echo, variant }: Options): void {
  if (variant)
    throw new InputError("the exercise's dialogue has no variants; give --variant a FILE, or use gridtui check");
  const checker = new SudokuChecker(answerReader(echo ? write : () => {}), write, {
    size,
    rule,
    askAgain: isTerminal(STDIN),
  });
  checker.displayGrid();
  checker.getGrid();
  checker.displayGrid();
  checker.checkGrid();
}

function checkFile({ name, readings }: OpenedFile, rule: CheckRule | undefined): void {
  const [reading] = readings;
  if (readings.length > 1 || isFailure(reading))
    throw new InputError(`${name}: it holds several grids; gridtui check takes them all`);
  const { grid } = reading;
  requireUnderstood(grid);
  write(
    greeting(grid.rules) +
      gridDisplay(grid) +
      checkDisplay(grid, rule ?? (isClassic(grid.rules) ? defaultRule(grid.size) : 'strict')),
  );
}

async function run(path: string | undefined, options: Options, command: Command): Promise<void> {
  const { size, rule, plain } = options;
  const isOnScreen = !plain && options.echo && hasScreen();
  const file = path === undefined ? undefined : await openFile(path, { ...options, anyValues: true }, size, isOnScreen);
  const blank =
    options.variant && !file ? emptyGrid(withVariants(classicRules(size ?? 9), options.variant)) : undefined;
  const shown = blank ? { name: '', readings: [{ line: 1, grid: blank }] } : file;
  if (isOnScreen) await openScreen(command, { screen: 'checker', size, rule, file: shown });
  else if (file) checkFile(file, rule);
  else askAndCheck(options);
}

export function addChecker(program: Command): void {
  const command = screenCommand(program, 'checker', 'edit a grid, and see each unit turn GOOD or BAD')
    .argument('[FILE]', 'a grid to start from')
    .addOption(sizeOption('4'))
    .option('--rule <RULE>', 'sum or strict (default: sum at size 4, else strict)', parseRule)

    .option('--plain', "print the exercise's dialogue instead")
    .option('--no-echo', 'print the dialogue without the rows that are piped in')
    .action(run);
  withExample(withReadOptions(command), 'gridtui checker --size 9');
}
