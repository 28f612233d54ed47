// The tools that solve each puzzle, and differ in what they tell of it.

import type { Explanation } from '../../logic/sudoku/api/results.js';
import { explainResult, rateResult, solutionOf, solveResult } from '../../logic/sudoku/api/results.js';
import { techniqueOf } from '../../logic/sudoku/techniques/table.js';
import { runBatch, type Tool } from '../io/index.js';
import { type Flags, Subcommand } from '../subcommand.js';

function solver<Result>(name: string, description: string, tool: Tool<Result>): Subcommand {
  return new Subcommand(name, description)
    .withFiles()
    .option('--json', 'print one JSON object a grid')
    .withJobs()
    .action((files: string[], flags: Flags) => runBatch(files, flags, tool));
}

export const solve = solver('solve', 'print the solution, or none, multiple or gave-up', {
  // Only JSON repeats the puzzle, and spelling it out takes a tenth as long as solving it.
  answer: (grid, { json }) => (json ? solveResult(grid) : solutionOf(grid)),
  isYes: ({ status }) => status === 'unique',
  text: ({ status, solution }) => solution ?? status,
}).withExample('gridtui generate --count 3 | gridtui solve');

export const rate = solver('rate', 'print PUZZLE RATING LEVEL TECHNIQUE', {
  answer: rateResult,
  isYes: (result) => !('status' in result),
  text: (rated) =>
    'status' in rated ? rated.status : `${rated.puzzle} ${rated.rating.toFixed(1)} ${rated.level} ${rated.technique}`,
}).withExample('gridtui generate --difficulty expert --count 5 | gridtui rate');

function sentences({ steps, solved }: Explanation): string {
  const lines = steps.map(({ technique, text }, index) => `${index + 1}. ${techniqueOf(technique)?.name}: ${text}`);
  if (!solved) lines.push('The techniques run out here: no known step goes further.');
  return lines.join('\n') || 'The grid is already solved.';
}

export const explain = solver('explain', 'solve step by step, as a person does', {
  answer: (grid) => explainResult(grid),
  isYes: (result) => !('status' in result),
  text: (result) => ('status' in result ? result.status : sentences(result)),
  parting: 'heading',
}).withExample('gridtui generate --difficulty hard | gridtui explain');
