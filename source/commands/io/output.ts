import { grouped, printable } from '../../logic/words.js';
import { writeAll } from '../../system/blocking-io.js';
import { causeOf, errorCode } from '../../system/causes.js';
import { freshSeed } from '../../system/fresh-seed.js';
import { isTerminal, isUtf8Locale, STDERR, STDOUT } from '../environment.js';

export const EXIT_NO = 1;
const EXIT_BAD_INPUT = 2;

const BUFFER_LENGTH = 32 * 1024;
const QUIET_START_MILLISECONDS = 500;
const UPDATE_MILLISECONDS = 100;

let buffered = '';
let status = '';

/** The exit status is the worst news so far. */
export function raiseExitCode(code: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), code);
}

function writeError(text: string): void {
  try {
    writeAll(STDERR, text);
  } catch {
    // With standard error closed there is nowhere left to say so, and the exit status still tells.
  }
}

/** Shows a passing line on standard error, in place of the last. Any other output wipes it. */
export function showStatus(text: string): void {
  if (text !== status) writeError(`\r${text.padEnd(status.length)}\r`);
  status = text;
}

export function flush(): void {
  if (buffered === '') return;
  if (status !== '' && isTerminal(STDOUT)) showStatus('');
  const text = buffered;
  buffered = '';
  try {
    writeAll(STDOUT, text);
  } catch (error) {
    // A reader that has seen enough, as `head` has, is no error.
    if (errorCode(error) !== 'EPIPE') complain(`cannot write the output: ${causeOf(error)}`);
    process.exit();
  }
}

export function write(text: string): void {
  buffered += text;
  if (buffered.length > BUFFER_LENGTH) flush();
}

export function print(line: string): void {
  write(`${line}\n`);
}

/** For data that holds a user's text: JSON.stringify leaves the control codes above ASCII as they are. */
export function safeJson(data: unknown): string {
  return JSON.stringify(data).replace(/[\u007f-\u009f]/g, (code) => `\\u00${code.charCodeAt(0).toString(16)}`);
}

export function printJson(data: unknown): void {
  print(safeJson(data));
}

/** Writes to standard error, after all that was printed before it. */
export function aside(text: string): void {
  flush();
  showStatus('');
  writeError(!isUtf8Locale() && isTerminal(STDERR) ? text.replaceAll('×', 'x') : text);
}

export function warn(text: string): void {
  aside(`gridtui: ${printable(text)}\n`);
}

export function complain(text: string): void {
  raiseExitCode(EXIT_BAD_INPUT);
  warn(text);
}

/** The seed given, or a fresh one that is shown so that the run can be repeated. JSON that holds it shows it itself. */
export function seedOrShown(given: string | undefined, isInJson = false): string {
  const seed = given ?? freshSeed();
  if (given === undefined && !isInJson) aside(`Seed: ${seed}\n`);
  return seed;
}

/** Gives a function to call after each item. It keeps a long batch's output flowing, and counts at a terminal. */
export function progressCounter(total?: number): () => void {
  const started = Date.now();
  let [updated, done] = [started, 0];
  return () => {
    done++;
    const now = Date.now();
    if (now - updated < UPDATE_MILLISECONDS) return;
    updated = now;
    flush();
    if (now - started < QUIET_START_MILLISECONDS || !isTerminal(STDERR)) return;
    showStatus(`${grouped(done)}${total ? ` of ${grouped(total)}` : ''} done`);
  };
}
