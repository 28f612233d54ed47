import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { createRandom, InputError } from '../../logic/common.js';
import type { Job, JobResult } from '../../logic/jobs.js';
import { puzzleMaker } from '../../logic/sudoku/api/puzzle-source.js';
import { readGrids } from '../../logic/sudoku/formats/read.js';
import type { Reading, ReadOptions } from '../../logic/sudoku/formats/reading.js';
import { hintFor, preparePuzzle, whyNot } from '../../logic/sudoku/game/index.js';
import type { Grid } from '../../logic/sudoku/grid/grid.js';
import { makeExercise } from '../../logic/sudoku/learn/exercise.js';
import { spareParts } from '../../logic/sudoku/set/solutions.js';
import { parseTechnique } from '../../logic/sudoku/techniques/table.js';
import { causeOf } from '../causes.js';
import { fetchPuzzle } from '../fetch-link.js';
import { firstReadings, readGridFile } from '../read-files.js';
import { writeOutput } from '../write-output.js';

/** A job that may be slow. Those about saved games are not: they need the saves that the main thread keeps. */
export type WorkerJob = Exclude<Job, { kind: 'list-games' | 'list-drafts' | 'find-game' | 'load-finished' }>;

export type WorkerTask = WorkerJob | { readonly kind: 'analyse'; readonly grid: Grid };

/** A job's result or an analysis so far, or else why there is none. */
export interface WorkerReply {
  readonly result?: unknown;
  readonly cause?: string;
}

function fullPath(typed: string): string {
  return resolve(typed.replace(/^~(?=\/|$)/, homedir));
}

/** The path as typed, or as a shell would read it: dropping a file on a terminal adds quotes or backslashes. */
function readTypedPath(typed: string, options: ReadOptions): Reading[] {
  const unquoted = typed.trim().replace(/^(['"])(.*)\1$|\\(.)/g, '$2$3');
  const paths = [typed, unquoted].map(fullPath);
  try {
    const path = statSync(paths[0], { throwIfNoEntry: false }) ? paths[0] : paths[1];
    const stats = statSync(path);
    // A pipe or a device could block for ever, and a blocked read cannot be cancelled.
    if (!stats.isFile() && !stats.isDirectory()) return [{ error: 'this is not a regular file' }];
    return firstReadings(readGridFile(path, options));
  } catch (error) {
    return [{ error: causeOf(error) }];
  }
}

/** A key in a game should never cost the player a file, so this replaces none. */
async function print({ givens, daily, path: typed, paper }: Extract<Job, { kind: 'print' }>): Promise<string> {
  const path = fullPath(typed.trim());
  if (existsSync(path)) throw new InputError('there is already a file of that name');
  const puzzle = preparePuzzle(givens);
  const { writePdf } = await import('../paper/pdf.js');
  const printed = { ...(typeof puzzle === 'string' ? { givens } : puzzle), daily };
  writeOutput(path, await writePdf([printed], { perPage: 1, paper }), 'refuse');
  return path;
}

export function runJob(job: WorkerJob): JobResult | Promise<JobResult> {
  switch (job.kind) {
    case 'generate': {
      const { puzzle, ...rest } = puzzleMaker(job.request)(createRandom(job.seed));
      return { givens: puzzle, ...rest };
    }
    case 'prepare':
      return preparePuzzle(job.grid);
    case 'hint':
      return hintFor(job.board, job.puzzle, job.notes);
    case 'spare':
      return spareParts(job.grid);
    case 'exercise':
      return makeExercise(parseTechnique(job.technique), createRandom(job.seed));
    case 'why-not':
      return whyNot(job.board, job.puzzle, job.target);
    case 'fetch':
      return fetchPuzzle(job.link);
    case 'print':
      return print(job);
    case 'read-file':
      return readTypedPath(job.path, job.options);
    case 'read-text':
      return firstReadings(readGrids([job.text], job.options));
  }
}
