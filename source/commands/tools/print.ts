import { closeSync, existsSync, fstatSync, openSync, type Stats, statSync } from 'node:fs';
import type { Command } from 'commander';
import { attempt, grouped, InputError, oneOf, printable } from '../../logic/common.js';
import { SETTINGS } from '../../logic/profile/settings.js';
import { CHECK_RULES, checkUnits, inReportOrder, unitId, verdictOf } from '../../logic/sudoku/check/index.js';
import { isFailure, type ReadOptions } from '../../logic/sudoku/formats/reading.js';
import { preparePuzzle } from '../../logic/sudoku/game/prepare.js';
import type { Grid } from '../../logic/sudoku/grid/grid.js';
import { readChunks, writeAll } from '../../system/blocking-io.js';
import { causeOf, errorCode } from '../../system/causes.js';
import { fetchedReading } from '../../system/fetch-link.js';
import { PER_PAGE, type PrintedPuzzle, printed, type SheetOptions } from '../../system/paper/sheet-options.js';
import { writeOutput } from '../../system/write-output.js';
import { isTerminal, STDIN, STDOUT } from '../environment.js';
import { type BatchOptions, batchCommand, isToFetch, readFiles, sourceName } from '../io/batch.js';
import { progressCounter } from '../io/progress.js';
import { aside, EXIT_NO, raiseExitCode } from '../io/streams.js';
import { withExample } from '../options.js';

const MOST_PUZZLES = 10_000;

const FLAWS = { none: 'has no solution', multiple: 'has several solutions', 'gave-up': 'was too hard to solve' };

interface Options extends ReadOptions, Partial<SheetOptions> {
  readonly output: string;
  readonly solutions?: boolean;
  readonly asIs?: boolean;
}

interface PlacedGrid {
  readonly grid: Grid;
  readonly place: string;
}

/** All are read before any is solved, so that too many are refused at once. */
async function readAll(files: readonly string[], options: BatchOptions): Promise<PlacedGrid[]> {
  const grids: PlacedGrid[] = [];
  for (const { path, reading: read } of readFiles(files, options)) {
    const reading = isToFetch(read, options) ? await fetchedReading(read) : read;
    if (isFailure(reading)) throw new InputError(`${sourceName(path)}: ${reading.error}`);
    if (grids.length === MOST_PUZZLES) throw new InputError(`print takes at most ${grouped(MOST_PUZZLES)} puzzles`);
    grids.push({ grid: reading.grid, place: `${sourceName(path)}: line ${reading.line}` });
  }
  return grids;
}

/** A link, a second name and a redirection all lead to the same device and inode. */
function isAnInput(output: string, files: readonly string[]): boolean {
  const statsOf = (path: string, descriptor: number): Stats | undefined =>
    path === '-' ? fstatSync(descriptor) : existsSync(path) ? statSync(path) : undefined;
  const target = statsOf(output, STDOUT);
  const inputs = (files.length > 0 ? files : ['-']).map((path) => statsOf(path, STDIN));
  return !!target?.isFile() && inputs.some((input) => input?.dev === target.dev && input.ino === target.ino);
}

/** A shell turns `--output p*.txt` into the name of a puzzle file, which must not be lost. */
function requireReplaceable(path: string): void {
  if (!existsSync(path) || !statSync(path).isFile()) return;
  const descriptor = openSync(path, 'r');
  const [start] = readChunks(descriptor);
  closeSync(descriptor);
  if (start && !Buffer.from(start).toString('latin1').startsWith('%PDF-'))
    throw new InputError(`${printable(path)} is there already, and is no PDF; give --output another name`);
}

/** A grid's verdict and its BAD units, and those of the 4×4 exercise's sums too where they differ. */
function keyOf(grid: Grid): string {
  const [strict, bySums] = CHECK_RULES.map((rule) => {
    const checks = inReportOrder(checkUnits(grid, rule), grid.rules);
    const bad = checks.filter(({ status }) => status === 'BAD').map(({ unit }) => unitId(unit));
    return `${verdictOf(checks)}.${bad.length > 0 ? ` BAD: ${bad.join(', ')}.` : ''}`;
  });
  return grid.size === 4 && bySums !== strict ? `${strict} By sums alone: ${bySums}` : strict;
}

async function run(
  files: string[],
  { output, perPage, paper = 'a4', solutions, asIs, ...options }: Options,
): Promise<void> {
  if (output === '-' && isTerminal(STDOUT)) throw new InputError('a PDF cannot go to a terminal; give --output a file');
  if (isAnInput(output, files)) throw new InputError('the output is one of the inputs; give --output another file');
  if (output !== '-') requireReplaceable(output);
  const grids = await readAll(files, { ...options, anyValues: asIs && 'unless blank' });
  const countOne = progressCounter(grids.length);
  const puzzles: PrintedPuzzle[] = [];
  for (const { grid, place } of grids) {
    const puzzle = asIs ? { givens: grid } : attempt(() => preparePuzzle(grid));
    if (puzzle instanceof InputError) throw new InputError(`${place}: ${puzzle.message}`);
    if (typeof puzzle === 'string') {
      raiseExitCode(EXIT_NO);
      aside(`gridtui: ${place}: the puzzle ${FLAWS[puzzle]}, so nothing was printed; --as-is prints any grid\n`);
      return;
    }
    puzzles.push(
      'level' in puzzle ? printed(puzzle, solutions) : { ...puzzle, verdict: solutions ? keyOf(grid) : undefined },
    );
    countOne();
  }
  // A pencil mark needs room, which the cells of a large grid have only with a page to themselves.
  const roomy = grids.length === 1 || grids.some(({ grid }) => grid.size > 9) ? 1 : 2;
  const { writePdf } = await import('../../system/paper/pdf.js');
  const bytes = await writePdf(puzzles, { perPage: perPage ?? roomy, paper });
  try {
    if (output === '-') writeAll(STDOUT, bytes);
    else writeOutput(output, bytes, 'replace');
  } catch (error) {
    if (errorCode(error) !== 'EPIPE')
      throw new InputError(`cannot write ${output === '-' ? 'the output' : output}: ${causeOf(error)}`);
  }
}

export function addPrint(program: Command): void {
  const papers = SETTINGS.paper.choices;
  const command = batchCommand(program, 'print', 'write puzzles as a PDF, to solve on paper')
    .requiredOption('--output <FILE>', 'the PDF to write, or - for a pipe')
    .option('--per-page <N>', '1, 2, 4 or 6 (default: 2, or 1 for a lone or large grid)', (given) =>
      oneOf(PER_PAGE, given, 'the puzzles to a page'),
    )
    .option('--paper <SIZE>', 'a4 or letter (default: a4)', (given) => oneOf(papers, given.toLowerCase(), 'the paper'))
    .option('--solutions', 'add the solutions, or with --as-is a key to the verdicts')
    .option('--as-is', 'print each grid as it is, whatever its solutions, with no level')
    .action(run);
  withExample(command, 'gridtui generate --count 12 | gridtui print --output week.pdf');
}
