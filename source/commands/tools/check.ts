import { type CheckResult, checkResult } from '../../logic/sudoku/api/results.js';
import { formatReport, parseRule } from '../../logic/sudoku/check/index.js';
import { aside, isTerminal, runBatch, STDERR, type Tool } from '../io/index.js';
import { type Flags, Subcommand } from '../subcommand.js';

async function run(files: string[], flags: Flags): Promise<void> {
  const { rule = 'strict' } = flags;
  // The 4×4 exercise goes by sums, so its own samples may fail here, to a student's surprise.
  const mayAdvise = flags.rule === undefined && isTerminal(STDERR);
  let passesBySums = false;
  const tool: Tool<CheckResult> = {
    answer: (grid) => {
      const result = checkResult(grid, rule);
      passesBySums ||= mayAdvise && result.verdict === 'INVALID' && checkResult(grid, 'sum').verdict === 'VALID';
      return result;
    },
    isYes: ({ verdict }) => verdict === 'VALID',
    text: (_result, grid) => formatReport(grid, rule),
    parting: 'heading',
  };
  await runBatch(files, { ...flags, anyValues: true, jobs: 1 }, tool);
  if (passesBySums)
    aside('An INVALID grid here does add up. To check by sums only, as the 4×4 exercise does, add --rule sum.\n');
}

export const check = new Subcommand('check', 'say GOOD or BAD of every region, row and column')
  .withFiles()
  .option('--rule <RULE>', 'strict, or sum: each unit need only add up (default: strict)', parseRule)
  .option('--json', 'print one JSON object a grid')
  .withExample('echo 3241413214232314 | gridtui check')
  .action(run);
