import type { Command } from 'commander';
import { rateResult } from '../../logic/sudoku/api/results.js';
import { type BatchOptions, batchCommand, runBatch } from '../io/batch.js';
import { jobsOption, withExample } from '../options.js';

export function addRate(program: Command): void {
  const command = batchCommand(program, 'rate', 'print PUZZLE RATING LEVEL TECHNIQUE')
    .option('--json', 'print one JSON object a grid')
    .addOption(jobsOption())
    .action((files: string[], options: BatchOptions) =>
      runBatch(files, options, {
        answer: rateResult,
        isYes: (result) => !('status' in result),
        text: (result) =>
          'status' in result
            ? result.status
            : `${result.puzzle} ${result.rating.toFixed(1)} ${result.level} ${result.technique}`,
      }),
    );
  withExample(command, 'gridtui generate --difficulty expert --count 5 | gridtui rate');
}
