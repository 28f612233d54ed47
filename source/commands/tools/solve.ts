import type { Command } from 'commander';
import { solutionOf, solveResult } from '../../logic/sudoku/api/results.js';
import { type BatchOptions, batchCommand, runBatch } from '../io/batch.js';
import { jobsOption, withExample } from '../options.js';

export function addSolve(program: Command): void {
  const command = batchCommand(program, 'solve', 'print the solution, or none, multiple or gave-up')
    .option('--json', 'print one JSON object a grid')
    .addOption(jobsOption())
    .action((files: string[], options: BatchOptions) =>
      runBatch(files, options, {
        // Only JSON repeats the puzzle, and spelling it out takes a tenth as long as solving it.
        answer: (grid) => (options.json ? solveResult(grid) : solutionOf(grid)),
        isYes: ({ status }) => status === 'unique',
        text: ({ status, solution }) => solution ?? status,
      }),
    );
  withExample(command, 'gridtui generate --count 3 | gridtui solve');
}
