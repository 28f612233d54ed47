import fs from 'node:fs';
import { InputError } from '../logic/input-error.js';
import { writeAll } from './blocking-io.js';

function writeFrom(descriptor: number, bytes: Uint8Array, start: number, end: number): void {
  for (let at = start; at < end; ) at += fs.writeSync(descriptor, bytes, at, end - at, at);
}

/** The end goes first. That is the part which needs new room, so a full disk stops it while the old bytes are whole. */
function overwrite(descriptor: number, bytes: Uint8Array, oldLength: number): void {
  const split = Math.min(oldLength, Math.max(0, bytes.length - 1));
  try {
    writeFrom(descriptor, bytes, split, bytes.length);
  } catch (error) {
    fs.ftruncateSync(descriptor, oldLength);
    throw error;
  }
  writeFrom(descriptor, bytes, 0, split);
  fs.ftruncateSync(descriptor, bytes.length);
}

/** Writes where a shell's `>` would: through links, into pipes, and into the very file, which keeps its mode. */
export function writeOutput(path: string, bytes: Uint8Array, existing: 'replace' | 'refuse'): void {
  const isNew = !fs.existsSync(path);
  const descriptor = fs.openSync(path, existing === 'refuse' ? 'wx' : fs.constants.O_WRONLY | fs.constants.O_CREAT);
  try {
    const stats = fs.fstatSync(descriptor);
    if (stats.isCharacterDevice() && require('node:tty').isatty(descriptor)) throw new InputError('it is a terminal');
    if (stats.isFile()) overwrite(descriptor, bytes, stats.size);
    else writeAll(descriptor, bytes);
  } catch (error) {
    if (isNew) fs.rmSync(fs.realpathSync(path));
    throw error;
  } finally {
    fs.closeSync(descriptor);
  }
}
