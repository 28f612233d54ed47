// Reading saves. Trouble with one file is a warning, and costs no other.

import { existsSync, readdirSync, renameSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { localDate } from '../../logic/dates.js';
import type { Listed } from '../../logic/jobs.js';
import { causeOf } from '../causes.js';
import { type FileFormat, parseFile, type Unusable } from './file-format.js';
import { isMissing, readIfPresent } from './shared-file.js';

export type Warn = (text: string) => void;

/** Some file systems round times, and a server's clock may be a little ahead. */
const CLOCK_SLACK_MILLISECONDS = 10_000;

/** Parses a file's text. A damaged file is set aside, a newer one is left alone, and the user is told of either. */
export function openFile<Data>(format: FileFormat<Data>, path: string, text: string, warn: Warn): Data | Unusable {
  const content = parseFile(format, text);
  if (content === 'newer') warn(`${basename(path)} was saved by a newer gridtui, and is left alone.`);
  if (content !== 'damaged') return content;
  let aside = `${path}.damaged`;
  for (let copy = 2; existsSync(aside); copy++) aside = `${path}.damaged-${copy}`;
  renameSync(path, aside);
  warn(`A damaged save was set aside as ${basename(aside)}.`);
  return content;
}

/** Undefined where a file is missing or cannot be used. Only a text that may be wanted is parsed. */
export function loadFile<Content>(
  format: FileFormat<Content>,
  path: string,
  warn: Warn,
  isWanted?: (text: string) => boolean,
): { content: Content; text: string } | undefined {
  try {
    const text = readIfPresent(path);
    if (text === undefined || isWanted?.(text) === false) return undefined;
    const content = openFile(format, path, text, warn);
    return typeof content === 'string' ? undefined : { content, text };
  } catch (error) {
    warn(`${basename(path)} cannot be read: ${causeOf(error)}.`);
    return undefined;
  }
}

/** When a file was written. One that was dated ahead of its time ranks last, as nothing says when it was played. */
function ageOf(path: string): { date: string; rank: number } {
  const { mtimeMs = 0, ctimeMs = 0 } = statSync(path, { throwIfNoEntry: false }) ?? {};
  const latest = Math.min(ctimeMs, Date.now());
  const isAhead = mtimeMs > latest + CLOCK_SLACK_MILLISECONDS;
  return { date: localDate(new Date(isAhead ? latest : mtimeMs)), rank: isAhead ? -1 / mtimeMs : mtimeMs };
}

/** The sound files of a folder, the latest first. The name of each is its id. */
export function* loadFolder<Saved>(
  format: FileFormat<Omit<Saved, 'id'>>,
  folder: string,
  warn: Warn,
  isWanted?: (text: string) => boolean,
): Iterable<Listed<Saved> & { text: string }> {
  try {
    const names = readdirSync(folder).filter((name) => name.endsWith('.json'));
    const files = names.map((name) => ({ name, ...ageOf(join(folder, name)) }));
    for (const { name, date } of files.sort((a, b) => b.rank - a.rank)) {
      const file = loadFile(format, join(folder, name), warn, isWanted);
      if (file) yield { saved: { ...file.content, id: basename(name, '.json') } as Saved, text: file.text, date };
    }
  } catch (error) {
    if (!isMissing(error)) warn(`The folder ${basename(folder)} cannot be read: ${causeOf(error)}.`);
  }
}
