import type { Command } from 'commander';
import { type Explanation, explainResult } from '../../logic/sudoku/api/results.js';
import { techniqueOf } from '../../logic/sudoku/techniques/table.js';
import { type BatchOptions, batchCommand, runBatch } from '../io/batch.js';
import { jobsOption, withExample } from '../options.js';

function sentences({ steps, solved }: Explanation): string {
  const lines = steps.map(({ technique, text }, index) => `${index + 1}. ${techniqueOf(technique)?.name}: ${text}`);
  if (!solved) lines.push('The techniques run out here: no known step goes further.');
  return lines.join('\n') || 'The grid is already solved.';
}

export function addExplain(program: Command): void {
  const command = batchCommand(program, 'explain', 'solve step by step, as a person does')
    .option('--json', 'print one JSON object a grid')
    .addOption(jobsOption())
    .action((files: string[], options: BatchOptions) =>
      runBatch(files, options, {
        answer: (grid) => explainResult(grid),
        isYes: (result) => !('status' in result),
        text: (result) => ('status' in result ? result.status : sentences(result)),
        parting: 'heading',
      }),
    );
  withExample(command, 'gridtui generate --difficulty hard | gridtui explain');
}
