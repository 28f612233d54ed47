import type { TestCase } from './cases.js';

export const EXERCISES = ['checker', 'is-sudoku'] as const;
export type Exercise = (typeof EXERCISES)[number];

/** What a student's program did with one input. */
export interface ProgramRun {
  readonly stdout: string;
  readonly stderr: string;
  /** Why it did not end well, as a phrase such as "crashed with status 1". */
  readonly failure?: string;
  readonly isTimedOut?: boolean;
}

export interface MarkedCase extends TestCase, ProgramRun {
  readonly expected: readonly string[];
  readonly got: readonly string[];
  readonly passed: boolean;
}

/** A JVM spends much of a short run waiting to start, so even a small machine gains by a few at a time. */
const CASES_AT_ONCE = 4;
const NOT_RUN: ProgramRun = { stdout: '', stderr: '', failure: 'was not run again, as it had never ended in time' };

/** The verdicts in some output, spelt as the exercise does. A unit that is called both GOOD and BAD has two. */
function verdictsIn(output: string, exercise: Exercise): string[] {
  const text = output.toUpperCase();
  if (exercise === 'is-sudoku')
    return (text.match(/\b(TRUE|FALSE)\b/g) ?? []).slice(-1).map((word) => word.toLowerCase());
  const found = text.replace(/\s+/g, '').matchAll(/((?:REG|ROW|COL)-\d+):?(GOOD|BAD)|(SUDO):?((?:IN)?VALID)/g);
  return [...new Set([...found].map((match) => match.slice(1).filter(Boolean).join(':')))];
}

function markCase(testCase: TestCase, exercise: Exercise, run: ProgramRun): MarkedCase {
  const [expected, got] = [testCase.output, run.stdout].map((output) => verdictsIn(output, exercise));
  const silence = run.stdout.trim() === '' ? 'printed nothing' : 'printed no verdict';
  const failure = run.failure ?? (got.length === 0 ? silence : undefined);
  const passed = !failure && got.length === expected.length && expected.every((verdict) => got.includes(verdict));
  return { ...testCase, ...run, failure, expected, got, passed };
}

/** Marks the cases in their order. A program that hangs on all the first few is spared the rest, which fail. */
export async function* markCases(
  cases: readonly TestCase[],
  exercise: Exercise,
  run: (input: string) => Promise<ProgramRun>,
): AsyncIterable<MarkedCase> {
  let alwaysHangs = false;
  for (let start = 0; start < cases.length; start += CASES_AT_ONCE) {
    const batch = cases.slice(start, start + CASES_AT_ONCE);
    const runs = await Promise.all(batch.map(({ input }) => (alwaysHangs ? NOT_RUN : run(input))));
    if (start === 0) alwaysHangs = runs.every(({ isTimedOut }) => isTimedOut);
    yield* batch.map((testCase, at) => markCase(testCase, exercise, runs[at]));
  }
}
