import type { Command } from 'commander';
import { checkResult } from '../../logic/sudoku/api/results.js';
import { type CheckRule, formatReport, parseRule } from '../../logic/sudoku/check/index.js';
import { isTerminal, STDERR } from '../environment.js';
import { type BatchOptions, batchCommand, runBatch } from '../io/batch.js';
import { aside } from '../io/streams.js';
import { withExample } from '../options.js';

async function run(files: string[], { rule, ...options }: BatchOptions & { rule?: CheckRule }): Promise<void> {
  const applied = rule ?? 'strict';
  // The 4×4 exercise goes by sums, so its own samples may fail here, to a student's surprise.
  const mayAdvise = rule === undefined && isTerminal(STDERR);
  let passesBySums = false;
  await runBatch(
    files,
    { ...options, anyValues: true, jobs: 1 },
    {
      answer: (grid) => {
        const result = checkResult(grid, applied);
        passesBySums ||= mayAdvise && result.verdict === 'INVALID' && checkResult(grid, 'sum').verdict === 'VALID';
        return result;
      },
      isYes: ({ verdict }) => verdict === 'VALID',
      text: (_result, grid) => formatReport(grid, applied),
      parting: 'heading',
    },
  );
  if (passesBySums)
    aside('An INVALID grid here does add up. To check by sums only, as the 4×4 exercise does, add --rule sum.\n');
}

export function addCheck(program: Command): void {
  const command = batchCommand(program, 'check', 'say GOOD or BAD of every region, row and column')
    .option('--rule <RULE>', 'strict, or sum: each unit need only add up (default: strict)', parseRule)
    .option('--json', 'print one JSON object a grid')
    .action(run);
  withExample(command, 'echo 3241413214232314 | gridtui check');
}
