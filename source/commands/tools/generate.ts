import { attempt, InputError } from '../../logic/input-error.js';
import { puzzleSource } from '../../logic/sudoku/api/puzzle-source.js';
import { print, progressCounter, seedOrShown, Team } from '../io/index.js';
import { type Flags, Subcommand } from '../subcommand.js';

function run({ variant, count = 1, seed: given, json, jobs, ...request }: Flags): Promise<void> {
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

export const generate = new Subcommand('generate', 'make puzzles that have one solution')
  .withSizeAndDifficulty()
  .withNumber('--count', 'how many, up to 1,000,000 (default: 1)', { name: 'the count', least: 1, most: 1_000_000 })
  .withSeed()
  .option('--json', 'print one JSON object a puzzle')
  .option('--technique <ID>', 'make 9x9s that need this technique, and nothing harder')
  .withVariant('make variants')
  .withJobs()
  .withExample(
    'gridtui generate --size 6 --difficulty hard --count 10',
    'gridtui generate --technique x-wing',
    'gridtui generate --variant killer,diagonal',
  )
  .action(run);
