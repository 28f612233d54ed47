import { InputError } from '../../logic/input-error.js';
import { type CheckRule, defaultRule } from '../../logic/sudoku/check/check.js';
import { checkDisplay, greeting, gridDisplay, SudokuChecker } from '../../logic/sudoku/check/sudoku-checker.js';
import { requireUnderstood } from '../../logic/sudoku/codes/understanding.js';
import { isFailure } from '../../logic/sudoku/formats/reading.js';
import { classicRules, emptyGrid, isClassic } from '../../logic/sudoku/grid/index.js';
import { withVariants } from '../../logic/sudoku/rules/variants.js';
import type { OpenedFile } from '../../state/core/routes.js';
import { answerReader, hasScreen, isTerminal, STDIN, write } from '../io/index.js';
import { type Flags, Subcommand } from '../subcommand.js';
import { openFile, openScreen } from './open-screen.js';

type CheckerFlags = Flags & { readonly echo: boolean };

function askAndCheck({ size, rule, echo, variant }: CheckerFlags): void {
  if (variant)
    throw new InputError("the exercise's dialogue has no variants; give --variant a FILE, or use gridtui check");
  const readRow = answerReader(echo ? write : () => {});
  const dialogue = new SudokuChecker(readRow, write, { size, rule, askAgain: isTerminal(STDIN) });
  dialogue.displayGrid();
  dialogue.getGrid();
  dialogue.displayGrid();
  dialogue.checkGrid();
}

function checkFile({ name, readings }: OpenedFile, rule: CheckRule | undefined): void {
  const [reading] = readings;
  if (readings.length > 1 || isFailure(reading))
    throw new InputError(`${name}: it holds several grids; gridtui check takes them all`);
  const { grid } = reading;
  requireUnderstood(grid);
  const applied = rule ?? (isClassic(grid.rules) ? defaultRule(grid.size) : 'strict');
  write(greeting(grid.rules) + gridDisplay(grid) + checkDisplay(grid, applied));
}

async function run(path: string | undefined, flags: CheckerFlags): Promise<void> {
  const { size, rule, plain, echo, variant } = flags;
  const isOnScreen = !plain && echo && hasScreen();
  const file = path === undefined ? undefined : await openFile(path, { ...flags, anyValues: true }, isOnScreen);
  const blank = variant && !file ? emptyGrid(withVariants(classicRules(size ?? 9), variant)) : undefined;
  const shown = blank ? { name: '', readings: [{ line: 1, grid: blank }] } : file;
  if (isOnScreen) await openScreen(checker, { screen: 'checker', size, rule, file: shown });
  else if (file) checkFile(file, rule);
  else askAndCheck(flags);
}

export const checker = new Subcommand('checker', 'edit a grid, and see each unit turn GOOD or BAD')
  .argument('[FILE]', 'a grid to start from')
  .withSizeAndRule()
  .option('--plain', "print the exercise's dialogue instead")
  .option('--no-echo', 'print the dialogue without the rows that are piped in')
  .withReadOptions()
  .withExample('gridtui checker --size 9')
  .action(run);
