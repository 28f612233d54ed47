// What the commands that open a screen share.

import { existsSync, statSync } from 'node:fs';
import { InputError } from '../../logic/input-error.js';
import { isFailure, type Reading } from '../../logic/sudoku/formats/reading.js';
import { sizeName } from '../../logic/sudoku/grid/size.js';
import type { OpenedFile, Route } from '../../state/core/routes.js';
import { firstReadings } from '../../system/read-files.js';
import { displayOptions, fetched, hasScreen, readArgument, sourceName } from '../io/index.js';
import type { Flags, Subcommand } from '../subcommand.js';

export function requireScreen(what: string): void {
  const advice = 'use check, solve, explain, rate, generate or convert (see gridtui --help)';
  if (!hasScreen()) throw new InputError(`${what} needs a terminal; ${advice}`);
}

/** Reads a file before a screen opens, so that one with no usable grid is an error like any other. */
export async function openFile(path: string, flags: Flags, canAsk = true): Promise<OpenedFile> {
  const { size } = flags;
  const readings: Reading[] = [];
  for (const reading of firstReadings(readArgument(path, flags))) readings.push(await fetched(reading, flags));
  const fits = (reading: Reading): boolean => isFailure(reading) || (size ?? reading.grid.size) === reading.grid.size;
  const file = { name: sourceName(path), readings: readings.filter(fits) };
  const questions = canAsk ? readings.filter(isFailure) : [];
  // A pipe cannot be read twice.
  if (questions.some(({ mayBeRow }) => mayBeRow) && existsSync(path) && statSync(path).isFile()) {
    const withAllRows = firstReadings(readArgument(path, { ...flags, allRows: true })).filter(fits);
    if (!withAllRows.every(isFailure)) return { ...file, withAllRows };
  }
  if (questions.some(({ shortLink }) => shortLink)) return file;
  if (readings.every(isFailure)) throw new InputError(`${file.name}: ${readings[0].error}`);
  if (size && file.readings.every(isFailure))
    throw new InputError(`${file.name}: it holds no ${sizeName(size)} grid, as --size asks for`);
  return file;
}

/** React and Ink are a bundle of their own, which only a screen loads. */
export async function openScreen(command: Subcommand, route: Route): Promise<void> {
  const { runScreen } = await import('../../runtime/run-screen.js');
  runScreen(route, displayOptions(command.optsWithGlobals()));
}
