import { existsSync } from 'node:fs';
import { grouped, InputError, printable } from '../../logic/common.js';
import { readGrids } from '../../logic/sudoku/formats/read.js';
import { isFailure, type Reading, type ReadOptions } from '../../logic/sudoku/formats/reading.js';
import { causeOf } from '../../system/causes.js';
import { fetchPuzzle } from '../../system/fetch-link.js';
import { readGridFile, readText } from '../../system/read-files.js';
import { isTerminal, STDIN, STDOUT } from '../environment.js';
import type { Flags } from '../subcommand.js';
import { aside, flush, write } from './output.js';

/** A link, a Solo ID, or text with no word in it. A missing `2026-12-25.txt` is still a missing file. */
const PUZZLE_TEXT = /^https?:|^www\.|^\d+[xj]\w*:|^[A-Z]9B\w{162}|^[^h-wyz]*$/i;
const LONGEST_ANSWER = 64 * 1024;

export function sourceName(path: string): string {
  return path === '-' ? 'stdin' : printable(path);
}

/** The grids of a file. Where there is no such file, the argument may itself be a puzzle. */
export function readArgument(path: string, options: ReadOptions, beforeWait = flush): Iterable<Reading> {
  const isPuzzle = path.length >= 16 && !existsSync(path) && PUZZLE_TEXT.test(path);
  const readings = isPuzzle ? [...readGrids([path], options)] : [];
  return readings.some(({ line }) => line) ? readings : readGridFile(path, options, beforeWait);
}

/** A short link's reading once it is fetched, if --fetch allows that. Any other reading stays as it is. */
export function fetched(reading: Reading, { fetch }: Flags): Reading | Promise<Reading> {
  if (!fetch || !isFailure(reading) || !reading.shortLink) return reading;
  const { line = 0 } = reading;
  return fetchPuzzle(reading.shortLink).then(
    (grid) => ({ line, grid }),
    (error) => ({ line, error: `line ${line}: ${causeOf(error)}` }),
  );
}

/** Gives `take` the grids of several files in turn, or with no file those of standard input. */
export async function readFiles(
  files: readonly string[],
  flags: Flags,
  take: (reading: Reading, source: string) => void,
  beforeWait = flush,
): Promise<void> {
  for (const path of files.length > 0 ? files : ['-']) {
    if (path === '-' && isTerminal(STDIN)) aside('Type or paste a grid, then press Ctrl-D.\n');
    const source = sourceName(path);
    for (const reading of readArgument(path, flags, beforeWait))
      take(isFailure(reading) ? await fetched(reading, flags) : reading, source);
  }
}

/** Reads a file that holds one thing, such as a deck. An error names the file. */
export function parseFile<Parsed>(path: string, parse: (text: string) => Parsed, mostCharacters: number): Parsed {
  if (path === '-' && isTerminal(STDIN)) aside('Type or paste it, then press Ctrl-D.\n');
  try {
    let text = '';
    for (const piece of readText(path)) {
      text += piece;
      if (text.length > mostCharacters) throw new InputError(`it has over ${grouped(mostCharacters)} characters`);
    }
    return parse(text);
  } catch (error) {
    throw new InputError(`${sourceName(path)}: ${causeOf(error)}`);
  }
}

function* inputLines(): Generator<string, undefined> {
  let rest = '';
  for (const text of readText('-', flush)) {
    const lines = (rest + text).split(/\r?\n|\r(?!$)/);
    rest = lines.pop() ?? '';
    yield* lines;
    if (rest.length > LONGEST_ANSWER) throw new InputError('a line of the input is far too long');
  }
  if (rest !== '') yield rest;
}

/** Gives a function that reads the answer to a prompt, or undefined at the end of the input. */
export function answerReader(echo: (text: string) => void = write): () => string | undefined {
  const lines = inputLines();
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
