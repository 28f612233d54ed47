import { existsSync, statSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { InputError, oneOf } from '../../logic/input-error.js';
import { SETTINGS, THEME_CHOICES } from '../../logic/profile/settings.js';
import { isFailure, type Reading } from '../../logic/sudoku/formats/reading.js';
import { type Size, sizeName } from '../../logic/sudoku/grid/size.js';
import type { OpenedFile, Route } from '../../state/core/routes.js';
import { fetchedReading } from '../../system/fetch-link.js';
import { firstReadings } from '../../system/grid-files.js';
import { displayOptions, hasScreen } from '../environment.js';
import { type BatchOptions, isToFetch, readArgument, sourceName } from '../io/batch.js';

// What the commands that open a screen share.

export function addDisplayOptions(program: Command): void {
  const flags = {
    '--no-color': 'draw without colour (also NO_COLOR)',
    '--ascii': 'draw only ASCII (the default where the locale is not UTF-8)',
    '--no-ascii': 'draw line characters, whatever the locale says',
    '--no-mouse': 'leave the mouse to the terminal',
    '--no-animation': 'deal at once, and flash nothing',
  };
  for (const [flag, description] of Object.entries(flags)) program.addOption(new Option(flag, description));
  program.option('--graphics <WHEN>', 'auto, on or off: draw lines as an image, where the terminal can', (given) =>
    oneOf(SETTINGS.graphics.choices, given.toLowerCase(), '--graphics'),
  );
  program.option('--theme <THEME>', 'dark, light or terminal (default: as in Settings)', (given) =>
    oneOf(THEME_CHOICES, given.toLowerCase(), 'the theme'),
  );
}

export function screenCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .helpGroup('Screens:')
    .description(description)
    .configureHelp({ showGlobalOptions: true });
}

export function requireScreen(what: string): void {
  if (hasScreen()) return;
  throw new InputError(
    `${what} needs a terminal; use check, solve, explain, rate, generate or convert (see gridtui --help)`,
  );
}

/** Reads a file before a screen opens, so that one with no usable grid is an error like any other. */
export async function openFile(
  path: string,
  options: BatchOptions,
  size: Size | undefined,
  canAsk: boolean,
): Promise<OpenedFile> {
  const name = sourceName(path);
  const readings: Reading[] = [];
  for (const reading of firstReadings(readArgument(path, options)))
    readings.push(isToFetch(reading, options) ? await fetchedReading(reading) : reading);
  const fitting = (all: readonly Reading[]): Reading[] =>
    all.filter((reading) => isFailure(reading) || (size ?? reading.grid.size) === reading.grid.size);
  // A pipe cannot be read twice.
  const canReread = existsSync(path) && statSync(path).isFile();
  if (canAsk && canReread && readings.some((reading) => isFailure(reading) && reading.mayBeRow)) {
    const withAllRows = fitting(firstReadings(readArgument(path, { ...options, allRows: true })));
    if (!withAllRows.every(isFailure)) return { name, readings: fitting(readings), withAllRows };
  }
  if (canAsk && readings.some((reading) => isFailure(reading) && reading.shortLink))
    return { name, readings: fitting(readings) };
  if (readings.every(isFailure)) throw new InputError(`${name}: ${readings[0].error}`);
  if (size && fitting(readings).every(isFailure))
    throw new InputError(`${name}: it holds no ${sizeName(size)} grid, as --size asks for`);
  return { name, readings: fitting(readings) };
}

/** React and Ink are a bundle of their own, which only a screen loads. */
export async function openScreen(command: Command, route: Route): Promise<void> {
  const { runScreen } = await import('../../runtime/run-screen.js');
  runScreen(route, displayOptions(command.optsWithGlobals()));
}
