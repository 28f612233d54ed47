import { counted, grouped, InputError, printable, quote } from '../../logic/common.js';
import { type MarkedCase, markCases, type ProgramRun } from '../../logic/sudoku/check/marking.js';
import { causeOf } from '../../system/causes.js';
import { freshSeed } from '../../system/fresh-seed.js';
import { runProgram } from '../../system/run-program.js';
import { aside, EXIT_NO, flush, print, printJson, progressCounter, raiseExitCode } from '../io/index.js';
import { Subcommand } from '../subcommand.js';
import { type CaseFlags, casesFor, withCaseFlags } from './cases.js';

const FAILURES_SHOWN = 3;
const MOST_LINES = 10;
const MOST_COLUMNS = 160;

/** Prints text beside a label. Of a long text it keeps both ends, as a stack's cause may stand at either. */
function printField(label: string, text: string): void {
  const lines = text.split(/\r?\n/).filter((line) => line.trim() !== '');
  const shown = lines.length > MOST_LINES ? lines.toSpliced(MOST_LINES / 2, lines.length - MOST_LINES, '...') : lines;
  for (const [at, line] of shown.entries()) {
    const cut = line.length > MOST_COLUMNS ? `${line.slice(0, MOST_COLUMNS)}...` : line;
    print(`  ${(at === 0 ? label : '').padEnd(10)}${printable(cut.replaceAll('\t', '  '))}`);
  }
}

function printFailure({ name, purpose, input, expected, got, failure, stdout, stderr }: MarkedCase): void {
  const without = (verdicts: readonly string[], others: readonly string[]): string =>
    verdicts.filter((verdict) => !others.includes(verdict)).join(' ');
  print(`Failed: ${name}. ${purpose}`);
  printField('Input', input || 'no rows');
  printField('Expected', (!failure && without(expected, got)) || expected.join(' '));
  printField('Got', failure ? `The program ${failure}.` : without(got, expected) || 'no verdict for these');
  if (failure) printField('Output', stderr.trim() || stdout);
  print('');
}

async function run(name: string, words: string[], flags: CaseFlags): Promise<void> {
  const seed = flags.seed ?? freshSeed();
  const cases = casesFor(flags, seed);
  const runOn = (input: string): Promise<ProgramRun> =>
    runProgram([name, ...words], input).catch((error) => {
      throw new InputError(`cannot start ${quote(name)}: ${causeOf(error)}`);
    });
  const countOne = progressCounter(cases.length);
  let failed = 0;
  let lastFailure: string | undefined;
  for await (const marked of markCases(cases, flags.exercise ?? 'checker', runOn)) {
    const { name, input, expected, got, failure, passed } = marked;
    failed += Number(!passed);
    if (flags.json) printJson({ name, input, expected: expected.join(' '), got: failure ?? got.join(' '), passed });
    else if (!passed && failed <= FAILURES_SHOWN) printFailure(marked);
    // A long wait is accounted for, and so is a new reason.
    else if (marked.isTimedOut || (failure && failure !== lastFailure))
      print(`Failed: ${name}. The program ${failure}.`);
    lastFailure = failure ?? lastFailure;
    flush();
    countOne();
  }
  if (flags.seed === undefined) aside(`Seed: ${seed}\n`);
  if (!flags.json) print(`${grouped(cases.length - failed)} of ${counted(cases.length, 'case')} passed.`);
  if (failed > 0) raiseExitCode(EXIT_NO);
}

export const mark = withCaseFlags(
  new Subcommand('mark', 'run your own sudoku program on test cases, and mark its verdicts'),
)
  .usage('[options] -- COMMAND [ARG...]')
  .argument('<COMMAND>', 'the program, which gets each grid on standard input')
  .argument('[ARG...]', 'its arguments')
  .option('--json', 'print one JSON object for each case')
  .withExample('gridtui mark -- java Checker', 'gridtui mark --exercise is-sudoku -- python3 sudoku.py')
  .action(run);
