import type { Command } from 'commander';
import { FORMS, type Form, parseForm, readOptionsFor, WRITERS, writeGrid } from '../../logic/sudoku/formats/write.js';
import { listOf } from '../../logic/words.js';
import { type BatchOptions, batchCommand, runBatch } from '../io/batch.js';
import { withExample } from '../options.js';

export function addConvert(program: Command): void {
  const command = batchCommand(program, 'convert', 'write grids in another form')
    .requiredOption('--to <FORM>', listOf(FORMS, 'or'), parseForm)
    .option('--digits-only', 'write the digits alone, with no candidates, rules or drawings')
    .action((files: string[], { to, digitsOnly, ...options }: BatchOptions & { to: Form; digitsOnly?: boolean }) =>
      runBatch(
        files,
        { ...options, ...readOptionsFor(to), jobs: 1 },
        {
          answer: (grid) => writeGrid(grid, to, digitsOnly),
          isYes: () => true,
          text: (written) => written,
          parting: WRITERS[to].isOneLine ? undefined : 'blank line',
        },
      ),
    );
  withExample(command, 'gridtui generate | gridtui convert --to grid');
}
