import type { Command } from 'commander';
import { attempt, InputError, type Limit, wholeNumber } from '../../logic/common.js';
import { type PuzzleRequest, puzzleSource } from '../../logic/sudoku/api/puzzle-source.js';
import type { Variant } from '../../logic/sudoku/rules/variants.js';
import { progressCounter } from '../io/progress.js';
import { print } from '../io/streams.js';
import { Team } from '../io/threads.js';
import {
  difficultyOption,
  jobsOption,
  seedOption,
  seedOrShown,
  sizeOption,
  variantOption,
  withExample,
} from '../options.js';

const COUNT: Limit = { name: 'the count', least: 1, most: 1_000_000 };

interface Options extends PuzzleRequest {
  readonly variant?: readonly Variant[];
  readonly count?: number;
  readonly seed?: string;
  readonly json?: boolean;
  readonly jobs?: number;
}

function run({ variant, count = 1, seed: given, json, jobs, ...request }: Options): Promise<void> {
  const puzzleOf = puzzleSource({ ...request, variants: variant });
  const countOne = progressCounter(count);
  const work = ([seed, index]: [string, number]): { text?: string; error?: string } => {
    const made = attempt(() => puzzleOf(seed, index));
    return made instanceof InputError ? { error: made.message } : { text: json ? JSON.stringify(made) : made.puzzle };
  };
  const team = new Team(jobs, work, ({ text = '', error }) => {
    if (error) throw new InputError(error);
    print(text);
    countOne();
  });
  return team.run(() => {
    const seed = seedOrShown(given);
    for (let index = 0; index < count; index++) team.add([seed, index]);
  });
}

export function addGenerate(program: Command): void {
  const command = program
    .command('generate')
    .helpGroup('Tools:')
    .description('make puzzles that have one solution')
    .addOption(sizeOption('9'))
    .addOption(difficultyOption())
    .option('--count <N>', 'how many, up to 1,000,000 (default: 1)', (given) => wholeNumber(given, COUNT))
    .addOption(seedOption())
    .option('--json', 'print one JSON object a puzzle')
    .option('--technique <ID>', 'make 9x9s that need this technique, and nothing harder')
    .addOption(variantOption('make variants'))
    .addOption(jobsOption())
    .action(run);
  withExample(
    command,
    'gridtui generate --size 6 --difficulty hard --count 10',
    'gridtui generate --technique x-wing',
    'gridtui generate --variant killer,diagonal',
  );
}
