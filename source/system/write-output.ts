import {
  closeSync,
  constants,
  existsSync,
  fstatSync,
  ftruncateSync,
  openSync,
  realpathSync,
  rmSync,
  writeSync,
} from 'node:fs';
import { InputError } from '../logic/input-error.js';
import { writeAll } from './blocking-io.js';

function writeFrom(descriptor: number, bytes: Uint8Array, start: number, end: number): void {
  for (let at = start; at < end; ) at += writeSync(descriptor, bytes, at, end - at, at);
}

/** The end goes first. That is the part which needs new room, so a full disk stops it while the old bytes are whole. */
function overwrite(descriptor: number, bytes: Uint8Array, oldLength: number): void {
  const split = Math.min(oldLength, Math.max(0, bytes.length - 1));
  try {
    writeFrom(descriptor, bytes, split, bytes.length);
  } catch (error) {
    ftruncateSync(descriptor, oldLength);
    throw error;
  }
  writeFrom(descriptor, bytes, 0, split);
  ftruncateSync(descriptor, bytes.length);
}

/** Writes where a shell's `>` would: through links, into pipes, and into the very file, which keeps its mode. */
export function writeOutput(path: string, bytes: Uint8Array, existing: 'replace' | 'refuse'): void {
  const isNew = !existsSync(path);
  const descriptor = openSync(path, existing === 'refuse' ? 'wx' : constants.O_WRONLY | constants.O_CREAT);
  try {
    const stats = fstatSync(descriptor);
    if (stats.isCharacterDevice() && require('node:tty').isatty(descriptor)) throw new InputError('it is a terminal');
    if (stats.isFile()) overwrite(descriptor, bytes, stats.size);
    else writeAll(descriptor, bytes);
  } catch (error) {
    if (isNew) rmSync(realpathSync(path));
    throw error;
  } finally {
    closeSync(descriptor);
  }
}
