import type { Command } from 'commander';
import { solveResult } from '../logic/sudoku/results.js';
import { type BatchOptions, batchCommand, runBatch } from './batch.js';
import { withExample } from './options.js';

export function addSolve(program: Command): void {
  const command = batchCommand(program, 'solve', 'print the solution, or none, multiple or gave-up')
    .option('--json', 'print one JSON object a grid')
    .action((files: string[], options: BatchOptions) =>
      runBatch(files, options, {
        answer: solveResult,
        isYes: ({ status }) => status === 'unique',
        text: ({ status, solution }) => solution ?? status,
      }),
    );
  withExample(command, 'gridtui generate --count 3 | gridtui solve');
}
