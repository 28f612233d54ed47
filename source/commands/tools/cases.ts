import { lstatSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { counted, InputError, type Limit, oneOf, printable } from '../../logic/common.js';
import type { Exercise, TestCase } from '../../logic/sudoku/check/index.js';
import { checkerCases, defaultRule, EXERCISES, isSudokuCases } from '../../logic/sudoku/check/index.js';
import { sizeName } from '../../logic/sudoku/grid/size.js';
import { causeOf } from '../../system/causes.js';
import { freshSeed } from '../../system/fresh-seed.js';
import { writeOutput } from '../../system/write-output.js';
import { aside, print } from '../io/index.js';
import { type Flags, Subcommand } from '../subcommand.js';

const COUNT: Limit = { name: 'the count', least: 0, most: 10_000 };

/** The flags that `cases` and `mark` share. */
export type CaseFlags = Flags & { readonly exercise?: Exercise };

export function withCaseFlags(command: Subcommand): Subcommand {
  const parseExercise = (given: string): Exercise => oneOf(EXERCISES, given, 'the exercise');
  return command
    .option('--exercise <NAME>', 'checker or is-sudoku (default: checker)', parseExercise)
    .withNumber('--count', 'fresh grids besides the fixed cases, up to 10,000 (default: 20)', COUNT)
    .withSeed();
}

export function casesFor({ exercise, count = 20, size, rule }: CaseFlags, seed: string): TestCase[] {
  if (exercise !== 'is-sudoku') return checkerCases(size ?? 4, rule ?? defaultRule(size ?? 4), count, seed);
  if (size || rule) throw new InputError('--size and --rule go only with the checker exercise');
  return isSudokuCases(count, seed);
}

/** Writes every file or none, and never over another. */
function writeCases(folder: string, cases: readonly TestCase[]): void {
  const files = cases.flatMap(({ name, input, output }) => [
    { name: `${name}.in`, text: input },
    { name: `${name}.out`, text: output },
  ]);
  const written: string[] = [];
  try {
    mkdirSync(folder, { recursive: true });
    const taken = files.find(({ name }) => lstatSync(join(folder, name), { throwIfNoEntry: false }));
    if (taken) throw new InputError(`it already holds ${taken.name}; give --output another folder`);
    for (const { name, text } of files) {
      writeOutput(join(folder, name), Buffer.from(text), 'refuse');
      written.push(join(folder, name));
    }
  } catch (error) {
    for (const path of written) rmSync(path);
    throw new InputError(`nothing was written to ${folder}: ${causeOf(error)}`);
  }
}

function run(flags: CaseFlags & { readonly output: string }): void {
  const { output, size = 4, seed = freshSeed() } = flags;
  if (output === '' || output === '-') throw new InputError('--output needs the name of a folder');
  const cases = casesFor(flags, seed);
  if (cases.length === 0) throw new InputError(`there are no ${sizeName(size)} examples; give a count of 1 or more`);
  writeCases(output, cases);
  if (flags.seed === undefined) aside(`Seed: ${seed}\n`);
  print(`Wrote ${counted(cases.length, 'case')} to ${printable(output)}.`);
}

export const cases = new Subcommand('cases', "write inputs and right outputs, to test a class's programs")
  .requiredOption('--output <DIR>', 'the folder for NAME.in and NAME.out; no file is replaced')
  .withSizeAndRule()
  .withExample('gridtui cases --exercise is-sudoku --output tests')
  .action(run);
withCaseFlags(cases);
