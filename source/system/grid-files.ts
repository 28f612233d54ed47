import { closeSync, fstatSync, openSync } from 'node:fs';
import { MOST_GRIDS_LISTED } from '../logic/jobs.js';
import { decode } from '../logic/sudoku/formats/decode.js';
import { readGrids } from '../logic/sudoku/formats/read.js';
import type { Reading, ReadOptions } from '../logic/sudoku/formats/reading.js';
import { readChunks } from './blocking-io.js';
import { causeOf } from './causes.js';

/** Streams the grids of a file, or of standard input for `-`. Trouble with the file is its last reading. */
export function* readGridFile(path: string, options: ReadOptions, beforeWait?: () => void): Iterable<Reading> {
  let descriptor = 0;
  try {
    if (path !== '-') descriptor = openSync(path, 'r');
    yield* readGrids(decode(readChunks(descriptor, fstatSync(descriptor).isFile() ? undefined : beforeWait)), options);
  } catch (error) {
    yield { error: causeOf(error) };
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}

/** As many readings as a screen lists. */
export function firstReadings(readings: Iterable<Reading>): Reading[] {
  const first: Reading[] = [];
  for (const reading of readings) if (first.push(reading) === MOST_GRIDS_LISTED) break;
  return first;
}
