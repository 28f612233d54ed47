import { lstatSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../logic/input-error.js';
import { type Limit, wholeNumber } from '../../logic/numbers.js';
import { type TestCase, testCases } from '../../logic/sudoku/check/cases.js';
import { type CheckRule, defaultRule, parseRule } from '../../logic/sudoku/check/check.js';
import { type Size, sizeName } from '../../logic/sudoku/grid/size.js';
import { counted, printable } from '../../logic/words.js';
import { causeOf } from '../../system/causes.js';
import { freshSeed } from '../../system/fresh-seed.js';
import { writeOutput } from '../../system/write-output.js';
import { aside, print } from '../io/streams.js';
import { seedOption, sizeOption, withExample } from '../options.js';

const COUNT: Limit = { name: 'the count', least: 0, most: 10_000 };

interface Options {
  readonly output: string;
  readonly size?: Size;
  readonly rule?: CheckRule;
  readonly count?: number;
  readonly seed?: string;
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

function run({ output, size = 4, rule = defaultRule(size), count = 20, seed }: Options): void {
  if (output === '' || output === '-') throw new InputError('--output needs the name of a folder');
  const drawn = seed ?? freshSeed();
  const cases = testCases(size, rule, count, drawn);
  if (cases.length === 0) throw new InputError(`there are no ${sizeName(size)} examples; give a count of 1 or more`);
  writeCases(output, cases);
  if (seed === undefined) aside(`Seed: ${drawn}\n`);
  print(`Wrote ${counted(cases.length, 'case')} to ${printable(output)}.`);
}

export function addCases(program: Command): void {
  const command = program
    .command('cases')
    .helpGroup('Tools:')
    .description("write inputs and right outputs, to test a class's checkers")
    .requiredOption('--output <DIR>', 'the folder for NAME.in and NAME.out; no file is replaced')
    .addOption(sizeOption('4'))
    .option('--rule <RULE>', 'sum or strict (default: sum at size 4, else strict)', parseRule)
    .option('--count <N>', 'grids besides the examples, up to 10,000 (default: 20)', (given) =>
      wholeNumber(given, COUNT),
    )
    .addOption(seedOption())
    .action(run);
  withExample(command, 'gridtui cases --output tests', 'java Checker < tests/01-valid.in | diff - tests/01-valid.out');
}
