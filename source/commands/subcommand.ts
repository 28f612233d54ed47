import { Command } from 'commander';
import { InputError, type Limit, listOf, quote, wholeNumber } from '../logic/common.js';
import { type CheckRule, parseRule } from '../logic/sudoku/check/check.js';
import { type ReadOptions, SYMBOL_SETS, type SymbolSet } from '../logic/sudoku/formats/reading.js';
import { parseSize, type Size } from '../logic/sudoku/grid/size.js';
import { parseVariants, VARIANTS, type Variant } from '../logic/sudoku/rules/variants.js';

/** The flags that several commands share, as commander names them. */
export interface Flags extends ReadOptions {
  readonly size?: Size;
  readonly rule?: CheckRule;
  readonly difficulty?: string;
  readonly technique?: string;
  readonly count?: number;
  readonly seed?: string;
  readonly jobs?: number;
  readonly fetch?: boolean;
  readonly plain?: boolean;
  readonly json?: boolean;
}

const JOBS: Limit = { name: 'the jobs', least: 1, most: 256 };

function parseSymbols(given: string): SymbolSet {
  const symbols = SYMBOL_SETS.find((known) => known === given.toUpperCase());
  if (!symbols) throw new InputError(`the symbols must be 1-G or 0-F, not ${quote(given)}`);
  return symbols;
}

/** The flag may be given several times. */
function addVariants(given: string, earlier: Variant[] = []): Variant[] {
  return parseVariants([...earlier, ...parseVariants(given)]);
}

/** A command, with a method for each flag that several of them share. */
export class Subcommand extends Command {
  constructor(name: string, description: string) {
    super(name);
    this.description(description);
  }

  withExample(...examples: string[]): this {
    return this.addHelpText('after', `\nExample:\n${examples.map((example) => `  ${example}`).join('\n')}`);
  }

  withNumber(flag: string, description: string, limit: Limit): this {
    return this.option(`${flag} <N>`, description, (given) => wholeNumber(given, limit));
  }

  withSize(whenAbsent: Size): this {
    return this.option('--size <N>', `4, 6, 9, 12 or 16 (default: ${whenAbsent})`, parseSize);
  }

  /** The flags of the exercise's checker. */
  withSizeAndRule(): this {
    return this.withSize(4).option('--rule <RULE>', 'sum or strict (default: sum at size 4, else strict)', parseRule);
  }

  withSizeAndDifficulty(): this {
    return this.withSize(9).option('--difficulty <LEVEL>', 'easy, medium, hard or expert (default: easy)');
  }

  withSeed(): this {
    return this.option('--seed <S>', 'any text; the same seed gives the same result');
  }

  withJobs(): this {
    return this.withNumber('--jobs', 'the most threads to use (default: as suits the machine and the batch)', JOBS);
  }

  withVariant(purpose: string): this {
    return this.option(
      '--variant <NAMES>',
      `${purpose}: ${listOf(VARIANTS, 'or')}, or several parted by commas`,
      addVariants,
    );
  }

  /** The flags of every command that reads grids. */
  withReadOptions(variantPurpose = 'add rules to each grid'): this {
    const symbols = '1-G if 0 is a blank, or 0-F if the digits start at 0, at any size';
    return this.option('--symbols <SET>', symbols, parseSymbols)
      .option('--all-rows', 'take a line that could be a header, a rule or a spacer for a row')
      .withVariant(variantPurpose)
      .option('--fetch', 'fetch the puzzles of SudokuPad short links from sudokupad.app');
  }

  withFiles(): this {
    const description = 'files of grids in any common form, or puzzles; none, or -, is standard input';
    return this.argument('[FILE...]', description).withReadOptions();
  }
}
