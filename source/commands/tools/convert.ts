import { FORMS, type Form, parseForm, readOptionsFor, WRITERS, writeGrid } from '../../logic/sudoku/formats/write.js';
import { listOf } from '../../logic/words.js';
import { runBatch, type Tool } from '../io/index.js';
import { type Flags, Subcommand } from '../subcommand.js';

function run(files: string[], { to, digitsOnly, ...flags }: Flags & { to: Form; digitsOnly?: boolean }): Promise<void> {
  const tool: Tool<string> = {
    answer: (grid) => writeGrid(grid, to, digitsOnly),
    isYes: () => true,
    text: (written) => written,
    parting: WRITERS[to].isOneLine ? undefined : 'blank line',
  };
  return runBatch(files, { ...flags, ...readOptionsFor(to), jobs: 1 }, tool);
}

export const convert = new Subcommand('convert', 'write grids in another form')
  .withFiles()
  .requiredOption('--to <FORM>', listOf(FORMS, 'or'), parseForm)
  .option('--digits-only', 'write the digits alone, with no candidates, rules or drawings')
  .withExample('gridtui generate | gridtui convert --to grid')
  .action(run);
