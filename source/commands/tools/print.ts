import { existsSync, fstatSync, type Stats, statSync } from 'node:fs';
import { attempt, grouped, InputError, oneOf } from '../../logic/common.js';
import { SETTINGS } from '../../logic/profile/settings.js';
import { CHECK_RULES, checkUnits, inReportOrder, unitId, verdictOf } from '../../logic/sudoku/check/index.js';
import { whyNotUnderstood } from '../../logic/sudoku/codes/understanding.js';
import { isFailure } from '../../logic/sudoku/formats/reading.js';
import { preparePuzzle } from '../../logic/sudoku/game/prepare.js';
import type { Grid } from '../../logic/sudoku/grid/grid.js';
import { writeAll } from '../../system/blocking-io.js';
import { causeOf, errorCode } from '../../system/causes.js';
import type { PrintedPuzzle, SheetOptions } from '../../system/paper/pdf.js';
import { readText } from '../../system/read-files.js';
import { writeOutput } from '../../system/write-output.js';
import { EXIT_NO, isTerminal, progressCounter, raiseExitCode, readFiles, STDIN, STDOUT, warn } from '../io/index.js';
import { type Flags, Subcommand } from '../subcommand.js';

const MOST_PUZZLES = 10_000;

const FLAWS = { none: 'has no solution', multiple: 'has several solutions', 'gave-up': 'was too hard to solve' };

interface PrintFlags extends Flags, Partial<SheetOptions> {
  readonly output: string;
  readonly asIs?: boolean;
}

/** A link, a second name and a redirection all lead to the same device and inode. */
function statsOf(path: string, descriptor: number): Stats | undefined {
  return path === '-' ? fstatSync(descriptor) : existsSync(path) ? statSync(path) : undefined;
}

function requireWritable(output: string, files: readonly string[]): void {
  if (output === '-' && isTerminal(STDOUT)) throw new InputError('a PDF cannot go to a terminal; give --output a file');
  const target = statsOf(output, STDOUT);
  if (!target?.isFile()) return;
  const inputs = (files.length > 0 ? files : ['-']).map((path) => statsOf(path, STDIN));
  if (inputs.some((input) => input?.dev === target.dev && input.ino === target.ino))
    throw new InputError('the output is one of the inputs; give --output another file');
  // A shell turns `--output p*.txt` into the name of a puzzle file, which must not be lost.
  const [start] = output === '-' ? [] : readText(output);
  if (start?.startsWith('%PDF-') === false)
    throw new InputError(`${output} is there already, and is no PDF; give --output another name`);
}

/** A grid's verdict and its BAD units, and those of the 4×4 exercise's sums too where they differ. */
function keyOf(grid: Grid): string {
  if (whyNotUnderstood(grid)) return 'No verdict, as gridtui does not know all its rules.';
  const [strict, bySums] = CHECK_RULES.map((rule) => {
    const checks = inReportOrder(checkUnits(grid, rule), grid.rules);
    const bad = checks.filter(({ status }) => status === 'BAD').map(({ unit }) => unitId(unit));
    return `${verdictOf(checks)}.${bad.length > 0 ? ` BAD: ${bad.join(', ')}.` : ''}`;
  });
  return grid.size === 4 && bySums !== strict ? `${strict} By sums alone: ${bySums}` : strict;
}

async function run(files: string[], flags: PrintFlags): Promise<void> {
  const { output, perPage, paper = 'a4', solutions, asIs } = flags;
  requireWritable(output, files);
  // All are read before any is solved, so that too many are refused at once.
  const grids: { grid: Grid; place: string }[] = [];
  await readFiles(files, { ...flags, anyValues: asIs && 'unless blank' }, (reading, source) => {
    if (isFailure(reading)) throw new InputError(`${source}: ${reading.error}`);
    if (grids.length === MOST_PUZZLES) throw new InputError(`print takes at most ${grouped(MOST_PUZZLES)} puzzles`);
    grids.push({ grid: reading.grid, place: `${source}: line ${reading.line}` });
  });
  const countOne = progressCounter(grids.length);
  const puzzles: PrintedPuzzle[] = [];
  for (const { grid, place } of grids) {
    const puzzle = asIs ? { givens: grid, verdict: solutions && keyOf(grid) } : attempt(() => preparePuzzle(grid));
    if (puzzle instanceof InputError) throw new InputError(`${place}: ${puzzle.message}`);
    if (typeof puzzle === 'string') {
      raiseExitCode(EXIT_NO);
      return warn(`${place}: the puzzle ${FLAWS[puzzle]}, so nothing was printed; --as-is prints any grid`);
    }
    puzzles.push(puzzle);
    countOne();
  }
  // A pencil mark needs room, which the cells of a large grid have only with a page to themselves.
  const roomy = grids.length === 1 || grids.some(({ grid }) => grid.size > 9) ? 1 : 2;
  const { writePdf } = await import('../../system/paper/pdf.js');
  const bytes = await writePdf(puzzles, { perPage: perPage ?? roomy, paper, solutions });
  try {
    if (output === '-') writeAll(STDOUT, bytes);
    else writeOutput(output, bytes, 'replace');
  } catch (error) {
    if (errorCode(error) !== 'EPIPE')
      throw new InputError(`cannot write ${output === '-' ? 'the output' : output}: ${causeOf(error)}`);
  }
}

export const print = new Subcommand('print', 'write puzzles as a PDF, to solve on paper')
  .withFiles()
  .requiredOption('--output <FILE>', 'the PDF to write, or - for a pipe')
  .option('--per-page <N>', '1, 2, 4 or 6 (default: 2, or 1 for a lone or large grid)', (given) =>
    oneOf([1, 2, 4, 6], given, 'the puzzles to a page'),
  )
  .option('--paper <SIZE>', 'a4 or letter (default: a4)', (given) =>
    oneOf(SETTINGS.paper.choices, given.toLowerCase(), 'the paper'),
  )
  .option('--solutions', 'add the solutions, or with --as-is a key to the verdicts')
  .option('--as-is', 'print each grid as it is, whatever its solutions, with no level')
  .withExample('gridtui generate --count 12 | gridtui print --output week.pdf')
  .action(run);
