import type { Command } from 'commander';
import { type Limit, wholeNumber } from '../../logic/numbers.js';
import { type PuzzleRequest, puzzleSource } from '../../logic/sudoku/api/puzzle-source.js';
import type { Variant } from '../../logic/sudoku/rules/variants.js';
import { progressCounter } from '../io/progress.js';
import { print } from '../io/streams.js';
import { difficultyOption, seedOption, seedOrShown, sizeOption, variantOption, withExample } from '../options.js';

const COUNT: Limit = { name: 'the count', least: 1, most: 1_000_000 };

interface Options extends PuzzleRequest {
  readonly variant?: readonly Variant[];
  readonly count?: number;
  readonly seed?: string;
  readonly json?: boolean;
}

function run({ variant, count = 1, seed, json, ...request }: Options): void {
  const nextPuzzle = puzzleSource({ ...request, variants: variant }, () => seedOrShown(seed));
  const countOne = progressCounter(count);
  for (let made = 0; made < count; made++) {
    const generated = nextPuzzle();
    print(json ? JSON.stringify(generated) : generated.puzzle);
    countOne();
  }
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
    .action(run);
  withExample(
    command,
    'gridtui generate --size 6 --difficulty hard --count 10',
    'gridtui generate --technique x-wing',
    'gridtui generate --variant killer,diagonal',
  );
}
