import { closeSync, openSync } from 'node:fs';
import { grouped, InputError } from '../logic/common.js';
import { decode } from '../logic/sudoku/formats/decode.js';
import { readChunks } from './blocking-io.js';

/** The whole text of a file, or of standard input for `-`. */
export function readText(path: string, mostCharacters: number): string {
  const descriptor = path === '-' ? 0 : openSync(path, 'r');
  try {
    let text = '';
    for (const piece of decode(readChunks(descriptor))) {
      text += piece;
      if (text.length > mostCharacters) throw new InputError(`it has over ${grouped(mostCharacters)} characters`);
    }
    return text;
  } finally {
    if (path !== '-') closeSync(descriptor);
  }
}
