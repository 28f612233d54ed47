import { lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { counted, InputError, type Limit, oneOf, printable, wholeNumber } from '../../logic/common.js';
import type { CheckRule, Exercise, TestCase } from '../../logic/sudoku/check/index.js';
import { checkerCases, defaultRule, EXERCISES, isSudokuCases, parseRule } from '../../logic/sudoku/check/index.js';
import { type Size, sizeName } from '../../logic/sudoku/grid/size.js';
import { causeOf } from '../../system/causes.js';
import { freshSeed } from '../../system/fresh-seed.js';
import { aside, print } from '../io/streams.js';
import { seedOption, sizeOption, withExample } from '../options.js';

const COUNT: Limit = { name: 'the count', least: 0, most: 10_000 };

/** The flags that `cases` and `mark` share. */
export interface CaseOptions {
  readonly exercise?: Exercise;
  readonly count?: number;
  readonly seed?: string;
}

interface Options extends CaseOptions {
  readonly output: string;
  readonly size?: Size;
  readonly rule?: CheckRule;
}

export function withCaseOptions(command: Command): Command {
  return command
    .option('--exercise <NAME>', 'checker or is-sudoku (default: checker)', (given) =>
      oneOf(EXERCISES, given, 'the exercise'),
    )
    .option('--count <N>', 'fresh grids besides the fixed cases, up to 10,000 (default: 20)', (given) =>
      wholeNumber(given, COUNT),
    )
    .addOption(seedOption());
}

export function casesFor({ exercise, count = 20, size, rule }: Partial<Options>, seed: string): TestCase[] {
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
      // The name is claimed first, so that a file which is only half written is removed too.
      writeFileSync(join(folder, name), '', { flag: 'wx' });
      written.push(join(folder, name));
      writeFileSync(join(folder, name), text);
    }
  } catch (error) {
    for (const path of written) rmSync(path);
    throw new InputError(`nothing was written to ${folder}: ${causeOf(error)}`);
  }
}

function run(options: Options): void {
  const { output, size = 4, seed } = options;
  if (output === '' || output === '-') throw new InputError('--output needs the name of a folder');
  const drawn = seed ?? freshSeed();
  const cases = casesFor(options, drawn);
  if (cases.length === 0) throw new InputError(`there are no ${sizeName(size)} examples; give a count of 1 or more`);
  writeCases(output, cases);
  if (seed === undefined) aside(`Seed: ${drawn}\n`);
  print(`Wrote ${counted(cases.length, 'case')} to ${printable(output)}.`);
}

export function addCases(program: Command): void {
  const command = program
    .command('cases')
    .helpGroup('Tools:')
    .description("write inputs and right outputs, to test a class's programs")
    .requiredOption('--output <DIR>', 'the folder for NAME.in and NAME.out; no file is replaced')
    .addOption(sizeOption('4'))
    .option('--rule <RULE>', 'sum or strict (default: sum at size 4, else strict)', parseRule)
    .action(run);
  withExample(withCaseOptions(command), 'gridtui cases --exercise is-sudoku --output tests');
}
