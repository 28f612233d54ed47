import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { errorCode } from '../causes.js';

// Several running copies may write one file. Each reads it, and replaces it only if it is still as it was read.

/** A lock is held for one read and one rename. One that is older than this was left by a copy that was killed. */
const STALE_LOCK_MILLISECONDS = 250;
/** The XDG specification asks that only the user can enter. */
const FOLDER_MODE = 0o700;
/** No backup has such a name, so a file that has it is ours to remove. The number is its writer's process id. */
const TEMPORARY_NAME = /\.json\.gridtui-(\d+)\.tmp$/;

export function isMissing(error: unknown): boolean {
  return errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR';
}

export function readIfPresent(path: string): string | undefined {
  try {
    return fs.readFileSync(path, 'utf8');
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

/** Clears a stale lock. A lock is an empty folder; anything else of that name is the user's: it stays, and holds nothing up. */
function remainsLocked(lock: string): boolean {
  const stats = fs.statSync(lock, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return false;
  if (Math.abs(Date.now() - stats.mtimeMs) <= STALE_LOCK_MILLISECONDS) return true;
  if (fs.readdirSync(lock).length === 0) fs.rmdirSync(lock);
  return false;
}

function ifUnchanged(path: string, expected: string | undefined, act: () => void): boolean {
  const lock = `${path}.lock`;
  let isHeld = false;
  try {
    if (remainsLocked(lock)) return false;
    fs.mkdirSync(lock);
    isHeld = true;
  } catch (error) {
    // Another copy has just taken the lock, or has just cleared a stale one.
    if (errorCode(error) !== 'EEXIST' && errorCode(error) !== 'ENOENT') throw error;
    if (fs.statSync(lock, { throwIfNoEntry: false }) === undefined || remainsLocked(lock)) return false;
  }
  try {
    if (readIfPresent(path) !== expected) return false;
    act();
    return true;
  } finally {
    if (isHeld) tidyAway(lock);
  }
}

/** A failure here must not make a write that is done seem undone, or its change would be made twice. */
function tidyAway(path: string): void {
  try {
    fs.rmSync(path, { recursive: true, force: true });
  } catch {
    // It is cleared away as a leftover.
  }
}

/**
 * Writes beside a file and then renames, so that whatever fails, the old file stays whole. A link stays a link.
 * It never waits: false means that another copy got in the way, and the caller should read again later.
 */
export function replaceIfUnchanged(path: string, expected: string | undefined, text: string): boolean {
  fs.mkdirSync(dirname(path), { recursive: true, mode: FOLDER_MODE });
  const old = fs.statSync(path, { throwIfNoEntry: false });
  const target = old ? fs.realpathSync(path) : path;
  const temporary = `${target}.gridtui-${process.pid}.tmp`;
  try {
    fs.writeFileSync(temporary, text, { flush: true });
    if (old) fs.chmodSync(temporary, old.mode);
    return ifUnchanged(path, expected, () => fs.renameSync(temporary, target));
  } finally {
    tidyAway(temporary);
  }
}

export function removeIfUnchanged(path: string, expected: string): boolean {
  return ifUnchanged(path, expected, () => fs.rmSync(path));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** Removes the temporary files and locks of copies that were killed. */
export function clearLeftovers(folder: string): void {
  try {
    for (const name of fs.readdirSync(folder)) {
      const writer = TEMPORARY_NAME.exec(name)?.[1];
      if (writer && !isRunning(Number(writer))) fs.rmSync(join(folder, name), { force: true });
      if (name.endsWith('.json.lock')) remainsLocked(join(folder, name));
    }
  } catch {
    // Leftovers do no harm, and the first save reports a folder that cannot be used.
  }
}
