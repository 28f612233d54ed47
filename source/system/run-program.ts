import type { ProgramRun } from '../logic/sudoku/check/marking.js';

const MOST_SECONDS = 10;
const MOST_CHARACTERS = 1_000_000;
/** The signals that end this process, by their numbers. A program in a group of its own does not get them. */
const ENDING_SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 };

/** What ends each program that is running. */
const running = new Set<() => void>();
let isGuarding = false;

/** However this process ends, the programs end with it. */
function guardExit(): void {
  if (isGuarding) return;
  isGuarding = true;
  process.on('exit', () => {
    for (const kill of running) kill();
  });
  for (const [signal, number] of Object.entries(ENDING_SIGNALS)) process.on(signal, () => process.exit(128 + number));
}

/** Runs a program with no shell, and ends it and all that it started. It rejects only if the program cannot start. */
export async function runProgram([name, ...words]: readonly string[], input: string): Promise<ProgramRun> {
  // No other command needs these, and they slow the start.
  const { spawn } = await import('node:child_process');
  const { stripVTControlCharacters } = await import('node:util');
  guardExit();
  const child = spawn(name, words, { detached: process.platform !== 'win32' });
  const output = { stdout: '', stderr: '' };
  let stopped: Pick<ProgramRun, 'failure' | 'isTimedOut'> | undefined;
  const killGroup = (): void => {
    try {
      if (child.pid) process.kill(-child.pid, 'SIGKILL');
    } catch {
      // The group has ended, or this is Windows, which has none.
      child.kill('SIGKILL');
    }
  };
  const stop = (why: typeof stopped): void => {
    stopped ??= why;
    killGroup();
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
  };
  const timeOut = (): void => stop({ failure: `ran past ${MOST_SECONDS} seconds`, isTimedOut: true });
  const timer = setTimeout(timeOut, 1000 * MOST_SECONDS);
  running.add(killGroup);
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text: string) => {
      output[stream] += text;
      if (output[stream].length > MOST_CHARACTERS) stop({ failure: 'flooded its output' });
    });
  }
  // A program need not read all its input.
  child.stdin.on('error', () => {}).end(input);
  try {
    await new Promise((resolve, reject) => child.on('exit', killGroup).on('close', resolve).on('error', reject));
  } finally {
    clearTimeout(timer);
    running.delete(killGroup);
  }
  const failure = child.exitCode === 0 ? undefined : `crashed with ${child.signalCode ?? `status ${child.exitCode}`}`;
  const [stdout, stderr] = [output.stdout, output.stderr].map(stripVTControlCharacters);
  return { stdout, stderr, failure, ...stopped };
}
