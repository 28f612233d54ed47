import { attempt, InputError } from '../../logic/input-error.js';
import type { Mended } from '../../logic/sudoku/api/results.js';
import { isFailure, type Reading } from '../../logic/sudoku/formats/reading.js';
import { classicRules, type Grid, isClassic, VARIANT_SIZES } from '../../logic/sudoku/grid/index.js';
import { isTerminal, STDERR } from '../environment.js';
import type { Flags } from '../subcommand.js';
import { readFiles } from './input.js';
import { aside, complain, EXIT_NO, flush, print, progressCounter, raiseExitCode, safeJson, warn } from './output.js';
import { Team } from './threads.js';

/** What a tool does with each grid. */
export interface Tool<Result> {
  answer(grid: Grid, flags: Flags): Result;
  isYes(result: Result): boolean;
  text(result: Result, grid: Grid): string;
  /** How the answers for several grids are kept apart, where each takes more than a line. */
  readonly parting?: 'heading' | 'blank line';
}

/** All that is printed for a record, as plain data that a thread can send. */
interface Answer extends Mended {
  readonly text?: string;
  readonly error?: string;
  readonly isNo?: boolean;
  readonly mayLackRules?: boolean;
}

function answerTo<Result>(reading: Reading, tool: Tool<Result>, flags: Flags): Answer {
  if (isFailure(reading)) return { error: reading.error };
  // A thread is sent copies, and classic rules must be the one value whose tables are made.
  const { size, rules } = reading.grid;
  const isCopy = isClassic(rules) && rules !== classicRules(size);
  const grid = isCopy ? { ...reading.grid, rules: classicRules(size) } : reading.grid;
  const result = attempt(() => tool.answer(grid, flags));
  if (result instanceof InputError) return { error: `line ${reading.line}: ${result.message}` };
  const { warning, status } = result as Mended & { status?: string };
  return {
    text: flags.json ? safeJson(result) : tool.text(result, grid),
    warning,
    isNo: !tool.isYes(result),
    mayLackRules: status === 'multiple' && isClassic(rules) && VARIANT_SIZES.includes(size),
  };
}

/** Answers for each grid in input order. A bad record keeps its place, and does not stop the rest. */
export async function runBatch<Result>(files: readonly string[], flags: Flags, tool: Tool<Result>): Promise<void> {
  const parting = flags.json ? undefined : tool.parting;
  const countOne = progressCounter();
  let [count, mayLackRules] = [0, false];
  // The first answer waits until it is known whether there is a second: one alone has no heading.
  let first: { text: string; heading: string } | undefined;
  const printAnswer = (text: string, heading: string): void => {
    if (first) print(`${first.heading}\n${first.text}`);
    first = ++count === 1 && heading ? { text, heading } : undefined;
    if (count > 1 && parting) print(heading && `\n${heading}`);
    if (!first) print(text);
  };
  const take = (answer: Answer, [{ line }, source]: [Reading, string]): void => {
    const { text = '', error, warning } = answer;
    if (error) complain(`${source}: ${error}`);
    if (warning) warn(`${source}: line ${line}: ${warning}`);
    if (answer.isNo) raiseExitCode(EXIT_NO);
    mayLackRules ||= !!answer.mayLackRules;
    const refusal = error && (flags.json ? safeJson({ error: `${source}: ${error}` }) : 'unreadable');
    if (line) printAnswer(refusal ?? text, parting === 'heading' ? `# ${source}:${line}` : '');
    countOne();
  };
  const team = new Team(flags.jobs, ([reading]: [Reading, string]) => answerTo(reading, tool, flags), take);
  const beforeWait = (): void => {
    team.catchUp();
    flush();
  };
  await team.run(() => readFiles(files, flags, (...record) => team.add(record), beforeWait));
  if (first) print(first.text);
  if (mayLackRules && isTerminal(STDERR))
    aside('If a grid with several solutions is a variant, name its rules, as in --variant diagonal.\n');
}
