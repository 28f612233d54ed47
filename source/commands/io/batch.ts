import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { attempt, InputError, printable } from '../../logic/common.js';
import type { Mended } from '../../logic/sudoku/api/results.js';
import { readGrids } from '../../logic/sudoku/formats/read.js';
import { type Failure, isFailure, type Reading, type ReadOptions } from '../../logic/sudoku/formats/reading.js';
import { classicRules, type Grid, isClassic, VARIANT_SIZES } from '../../logic/sudoku/grid/index.js';
import { fetchedReading } from '../../system/fetch-link.js';
import { readGridFile } from '../../system/grid-files.js';
import { isTerminal, STDERR, STDIN } from '../environment.js';
import { withReadOptions } from '../options.js';
import { progressCounter } from './progress.js';
import { aside, complain, EXIT_NO, flush, print, raiseExitCode, safeJson } from './streams.js';
import { Team } from './threads.js';

/** A link, a Solo ID, or text with no word in it. A missing `2026-12-25.txt` is still a missing file. */
const PUZZLE_TEXT = /^https?:|^www\.|^\d+[xj]\w*:|^[A-Z]9B\w{162}|^[^h-wyz]*$/i;

export interface BatchOptions extends ReadOptions {
  readonly json?: boolean;
  readonly fetch?: boolean;
  readonly jobs?: number;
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
export function readArgument(path: string, options: ReadOptions, beforeWait = flush): Iterable<Reading> {
  const isPuzzle = path.length >= 16 && !existsSync(path) && PUZZLE_TEXT.test(path);
  const readings = isPuzzle ? [...readGrids([path], options)] : [];
  return readings.some(({ line }) => line) ? readings : readGridFile(path, options, beforeWait);
}

export function isToFetch(reading: Reading, options: BatchOptions): reading is Failure {
  return !!options.fetch && isFailure(reading) && !!reading.shortLink;
}

interface FileReading {
  readonly path: string;
  readonly reading: Reading;
}

/** The grids of several files in turn, or with no file those of standard input. */
export function* readFiles(files: readonly string[], options: ReadOptions, beforeWait = flush): Iterable<FileReading> {
  for (const path of files.length > 0 ? files : ['-']) {
    if (path === '-' && isTerminal(STDIN)) aside('Type or paste a grid, then press Ctrl-D.\n');
    for (const reading of readArgument(path, options, beforeWait)) yield { path, reading };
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

/** All that is printed for a record, as plain data that a thread can send. */
interface Answer extends Mended {
  readonly text?: string;
  readonly error?: string;
  readonly isNo?: boolean;
  readonly mayLackRules?: boolean;
}

function answerTo<Result>(reading: Reading, tool: Tool<Result>, json?: boolean): Answer {
  if (isFailure(reading)) return { error: reading.error };
  // A thread is sent copies, and classic rules must be the one value whose tables are made.
  const { size, rules } = reading.grid;
  const grid =
    isClassic(rules) && rules !== classicRules(size) ? { ...reading.grid, rules: classicRules(size) } : reading.grid;
  const result = attempt(() => tool.answer(grid));
  if (result instanceof InputError) return { error: `line ${reading.line}: ${result.message}` };
  const { warning, status } = result as Mended & { status?: string };
  return {
    text: json ? safeJson(result) : tool.text(result, grid),
    warning,
    isNo: !tool.isYes(result),
    mayLackRules: status === 'multiple' && isClassic(rules) && VARIANT_SIZES.includes(size),
  };
}

/** Answers for each grid in input order. A bad record keeps its place, and does not stop the rest. */
export async function runBatch<Result>(
  files: readonly string[],
  options: BatchOptions,
  tool: Tool<Result>,
): Promise<void> {
  const printer = answerPrinter(options.json ? undefined : tool.parting);
  const countOne = progressCounter();
  let mayLackRules = false;
  const take = (answer: Answer, { path, reading }: FileReading): void => {
    const { text = '', error, warning } = answer;
    const place = (): string => `${sourceName(path)}:${reading.line}`;
    if (error) {
      const cause = `${sourceName(path)}: ${error}`;
      complain(cause);
      if (reading.line) printer.add(options.json ? safeJson({ error: cause }) : 'unreadable', place);
      return;
    }
    if (warning) aside(`gridtui: ${sourceName(path)}: line ${reading.line}: ${warning}\n`);
    if (answer.isNo) raiseExitCode(EXIT_NO);
    mayLackRules ||= !!answer.mayLackRules;
    printer.add(text, place);
    countOne();
  };
  const team = new Team(options.jobs, ({ reading }: FileReading) => answerTo(reading, tool, options.json), take);
  const beforeWait = (): void => {
    team.catchUp();
    flush();
  };
  await team.run(async () => {
    for (const record of readFiles(files, options, beforeWait))
      team.add(
        isToFetch(record.reading, options) ? { ...record, reading: await fetchedReading(record.reading) } : record,
      );
  });
  printer.end();
  if (mayLackRules && isTerminal(STDERR))
    aside('If a grid with several solutions is a variant, name its rules, as in --variant diagonal.\n');
}
