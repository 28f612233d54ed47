import { InputError, printable } from '../../logic/common.js';
import { decode } from '../../logic/sudoku/formats/decode.js';
import { readChunks, writeAll } from '../../system/blocking-io.js';
import { causeOf, errorCode } from '../../system/causes.js';
import { isTerminal, isUtf8Locale, STDERR, STDIN, STDOUT } from '../environment.js';

export const EXIT_NO = 1;
const EXIT_BAD_INPUT = 2;

const BUFFER_LENGTH = 32 * 1024;
const LONGEST_ANSWER = 64 * 1024;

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

export function complain(text: string): void {
  raiseExitCode(EXIT_BAD_INPUT);
  aside(`gridtui: ${printable(text)}\n`);
}

function* inputLines(): Iterable<string> {
  let rest = '';
  for (const text of decode(readChunks(STDIN, flush))) {
    const lines = (rest + text).split(/\r?\n|\r(?!$)/);
    rest = lines.pop() ?? '';
    yield* lines;
    if (rest.length > LONGEST_ANSWER) throw new InputError('a line of the input is far too long');
  }
  if (rest !== '') yield rest;
}

/** Gives a function that reads the answer to a prompt, or undefined at the end of the input. */
export function answerReader(echo: (text: string) => void = write): () => string | undefined {
  const lines = inputLines()[Symbol.iterator]();
  const isEchoed = isTerminal(STDIN) && isTerminal(STDOUT);
  return () => {
    let next = lines.next();
    while (!next.done && !isEchoed && next.value.trim() === '') next = lines.next();
    // Where no terminal shows the typing, echo it, so that the output reads as the exercise's does.
    if (next.done) echo('\n');
    else if (!isEchoed) echo(`${printable(next.value.replace(/\s+/g, ' ').trim())}\n`);
    return next.value;
  };
}
