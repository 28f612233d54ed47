import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { attempt, InputError, printable } from '../../logic/common.js';
import type { Mended } from '../../logic/sudoku/api/results.js';
import { readGrids } from '../../logic/sudoku/formats/read.js';
import { isFailure, type Reading, type ReadOptions } from '../../logic/sudoku/formats/reading.js';
import { type Grid, isClassic, VARIANT_SIZES } from '../../logic/sudoku/grid/index.js';
import { readGridFile } from '../../system/grid-files.js';
import { isTerminal, STDERR, STDIN } from '../environment.js';
import { withReadOptions } from '../options.js';
import { progressCounter } from './progress.js';
import { aside, complain, EXIT_NO, flush, print, raiseExitCode, safeJson } from './streams.js';

/** A link, a Solo ID, or text with no word in it. A missing `2026-12-25.txt` is still a missing file. */
const PUZZLE_TEXT = /^https?:|^www\.|^\d+[xj]\w*:|^[A-Z]9B\w{162}|^[^h-wyz]*$/i;

export interface BatchOptions extends ReadOptions {
  readonly json?: boolean;
}

/** What a tool does with each grid. */
export interface Tool<Result> {
  answer(grid: Grid): Result;
  isYes(result: Result): boolean;
  text(result: Result, grid: Grid): string;

  /** How the answers for several grids are kept apart, where each takes more than a line. */
  readonly parting?: 'heading' | 'blank line';
}

/** Adds a command that takes files of grids. */
export function batchCommand(program: Command, name: string, description: string): Command {
  const command = program
    .command(name)
    .helpGroup('Tools:')
    .description(description)
    .argument('[FILE...]', 'files of grids in any common form, or puzzles; none, or -, is standard input');
  return withReadOptions(command);
}

/** The grids of a file. Where there is no such file, the argument may itself be a puzzle. */
export function readArgument(path: string, options: ReadOptions): Iterable<Reading> {
  const isPuzzle = path.length >= 16 && !existsSync(path) && PUZZLE_TEXT.test(path);
  const readings = isPuzzle ? [...readGrids([path], options)] : [];
  return readings.some(({ line }) => line) ? readings : readGridFile(path, options, flush);
}

/** The grids of several files in turn, or with no file those of standard input. */
export function* readFiles(
  files: readonly string[],
  options: ReadOptions,
): Iterable<{ path: string; reading: Reading }> {
  for (const path of files.length > 0 ? files : ['-']) {
    if (path === '-' && isTerminal(STDIN)) aside('Type or paste a grid, then press Ctrl-D.\n');
    for (const reading of readArgument(path, options)) yield { path, reading };
  }
}

export function sourceName(path: string): string {
  return path === '-' ? 'stdin' : printable(path);
}

/** The first answer waits until it is known whether there is a second: one alone has no heading. */
function answerPrinter(parting: Tool<unknown>['parting']): {
  add(text: string, place: () => string): void;
  end(): void;
} {
  let count = 0;
  let first: { text: string; place: string } | undefined;
  return {
    add(text, place) {
      if (++count === 1 && parting === 'heading') {
        first = { text, place: place() };
        return;
      }
      if (first) print(`# ${first.place}\n${first.text}`);
      first = undefined;
      if (count > 1 && parting) print(parting === 'heading' ? `\n# ${place()}` : '');
      print(text);
    },
    end: () => first && print(first.text),
  };
}

/** Answers for each grid in input order. A bad record keeps its place, and does not stop the rest. */
export function runBatch<Result>(files: readonly string[], options: BatchOptions, tool: Tool<Result>): void {
  const printer = answerPrinter(options.json ? undefined : tool.parting);
  const countOne = progressCounter();
  let mayLackRules = false;
  for (const { path, reading } of readFiles(files, options)) {
    const place = (): string => `${sourceName(path)}:${reading.line}`;
    const refuse = (cause: string): void => {
      const error = `${sourceName(path)}: ${cause}`;
      complain(error);
      if (reading.line) printer.add(options.json ? safeJson({ error }) : 'unreadable', place);
    };
    if (isFailure(reading)) {
      refuse(reading.error);
      continue;
    }
    const result = attempt(() => tool.answer(reading.grid));
    if (result instanceof InputError) {
      refuse(`line ${reading.line}: ${result.message}`);
      continue;
    }
    const { warning } = result as Mended;
    if (warning) aside(`gridtui: ${sourceName(path)}: line ${reading.line}: ${warning}\n`);
    if (!tool.isYes(result)) {
      raiseExitCode(EXIT_NO);
      mayLackRules ||=
        (result as { status?: string }).status === 'multiple' &&
        isClassic(reading.grid.rules) &&
        VARIANT_SIZES.includes(reading.grid.size);
    }
    printer.add(options.json ? safeJson(result) : tool.text(result, reading.grid), place);
    countOne();
  }
  printer.end();
  if (mayLackRules && isTerminal(STDERR))
    aside('If a grid with several solutions is a variant, name its rules, as in --variant diagonal.\n');
}
