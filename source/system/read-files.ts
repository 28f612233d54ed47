import { closeSync, fstatSync, openSync } from 'node:fs';
import { MOST_GRIDS_LISTED } from '../logic/jobs.js';
import { decode } from '../logic/sudoku/formats/decode.js';
import { readGrids } from '../logic/sudoku/formats/read.js';
import type { Reading, ReadOptions } from '../logic/sudoku/formats/reading.js';
import { readChunks } from './blocking-io.js';
import { causeOf } from './causes.js';

/** Streams the text of a file, or of standard input for `-`. `beforeWait` runs ahead of each read that may block. */
export function* readText(path: string, beforeWait?: () => void): Generator<string, void> {
  const descriptor = path === '-' ? 0 : openSync(path, 'r');
  try {
    yield* decode(readChunks(descriptor, fstatSync(descriptor).isFile() ? undefined : beforeWait));
  } finally {
    if (path !== '-') closeSync(descriptor);
  }
}

/** Streams the grids of such a file. Trouble with the file is its last reading. */
export function* readGridFile(path: string, options: ReadOptions, beforeWait?: () => void): Iterable<Reading> {
  const text = readText(path, beforeWait);
  try {
    yield* readGrids(text, options);
  } catch (error) {
    yield { error: causeOf(error) };
  } finally {
    text.return();
  }
}

/** As many readings as a screen lists. */
export function firstReadings(readings: Iterable<Reading>): Reading[] {
  const first: Reading[] = [];
  for (const reading of readings) if (first.push(reading) === MOST_GRIDS_LISTED) break;
  return first;
}
