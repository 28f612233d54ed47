import { type Command, Option } from 'commander';
import { InputError, listOf, printable, quote, wholeNumber } from '../logic/common.js';
import { SYMBOL_SETS, type SymbolSet } from '../logic/sudoku/formats/reading.js';
import { parseSize } from '../logic/sudoku/grid/size.js';
import { parseVariants, VARIANTS, type Variant } from '../logic/sudoku/rules/variants.js';
import { freshSeed } from '../system/fresh-seed.js';
import { aside } from './io/streams.js';

// Flags that several commands share.

export function sizeOption(whenAbsent: string): Option {
  return new Option('--size <N>', `4, 6, 9, 12 or 16 (default: ${whenAbsent})`).argParser(parseSize);
}

export function difficultyOption(): Option {
  return new Option('--difficulty <LEVEL>', 'easy, medium, hard or expert (default: easy)');
}

export function seedOption(): Option {
  return new Option('--seed <S>', 'any text; the same seed gives the same result');
}

export function jobsOption(): Option {
  return new Option('--jobs <N>', 'the most threads to use (default: as suits the machine and the batch)').argParser(
    (given) => wholeNumber(given, { name: 'the jobs', least: 1, most: 256 }),
  );
}

/** It may be given several times. */
export function variantOption(purpose: string): Option {
  return new Option(
    '--variant <NAMES>',
    `${purpose}: ${listOf(VARIANTS, 'or')}, or several parted by commas`,
  ).argParser((given, earlier: Variant[] = []) => parseVariants([...earlier, ...parseVariants(given)]));
}

/** The flags of every command that reads grids. */
export function withReadOptions(command: Command, variantPurpose = 'add rules to each grid'): Command {
  return command
    .addOption(symbolsOption())
    .option('--all-rows', 'take a line that could be a header, a rule or a spacer for a row')
    .addOption(variantOption(variantPurpose))
    .option('--fetch', 'fetch the puzzles of SudokuPad short links from sudokupad.app');
}

function symbolsOption(): Option {
  return new Option('--symbols <SET>', '1-G if 0 is a blank, or 0-F if the digits start at 0, at any size').argParser(
    (given): SymbolSet => {
      const symbols = SYMBOL_SETS.find((known) => known === given.toUpperCase());
      if (!symbols) throw new InputError(`the symbols must be 1-G or 0-F, not ${quote(given)}`);
      return symbols;
    },
  );
}

export function withExample(command: Command, ...examples: string[]): Command {
  return command.addHelpText('after', `\nExample:\n${examples.map((example) => `  ${example}`).join('\n')}`);
}

/** The seed given, or a fresh one that is shown so that the run can be repeated. */
export function seedOrShown(given: string | undefined): string {
  if (given !== undefined) return given;
  const seed = freshSeed();
  aside(`Seed: ${printable(seed)}\n`);
  return seed;
}
