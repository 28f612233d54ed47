import { grouped, InputError } from '../../common.js';
import type { Grid } from '../grid/grid.js';
import { readForumLine } from './forum-line.js';
import { readFpuzzles } from './fpuzzles.js';
import { parseLinkData, unpack } from './packing.js';
import { readSoloId } from './solo.js';
import { readSudokuWiki, readSudokuWikiString } from './sudokuwiki.js';

/** No puzzle that we can solve needs a longer code, and this bounds the work of reading one. */
const LONGEST_CODE = 16_000;

const SITE =
  /\b(f-puzzles\.com|sudokuwiki\.org|sudokupad\.app|app\.crackingthecryptic\.com|sudokupad\.svencodes\.com)\/?/i;
/** Packed JSON, which any host may serve. It always starts with the same two letters. */
const PACKED = /(?:^|[/=]|[?&](?=load=))(load=|fpuzzles|fpuz)(N4[^&#?]*)/;

function readPacked(_prefix: string, data: string): Grid {
  return readFpuzzles(parseLinkData(unpack(data)));
}

function readLink(link: string): Grid | undefined {
  // Only ASCII escapes are undone, so a stray `%` is no error. A `+` must stay, as packed data is full of them.
  const text = link.replace(/%([2-7][\da-f])/gi, (_escape, code) => String.fromCharCode(Number.parseInt(code, 16)));
  const site = SITE.exec(text);
  const path = site ? text.slice(site.index + site[0].length) : '';
  if (SITE.test(path)) throw new InputError('two links touch; put each on its own line');
  const packed = PACKED.exec(text) ?? /(?:^|[?&]|^sudoku\/|puzzleid=)(load=|fpuzzles|fpuz)([^&#?]*)/.exec(path);
  if (packed) return readPacked(packed[1], packed[2]);
  if (!site) return text.includes('#') ? readSoloId(text.slice(text.indexOf('#') + 1)) : undefined;
  if (/wiki/i.test(site[1])) return readSudokuWiki(path);
  const id = /f-p/i.test(site[1])
    ? /[?&]id=(.*)/.exec(path)?.[1]
    : (/[?&]puzzleid=([^&#]*)/.exec(path)?.[1] ?? path.replace(/^sudoku\/|[?#].*/g, ''));
  if (!id || /^[\d.]{81}$/.test(id)) return undefined;
  throw new InputError(`this short link holds no puzzle; use the long link, with "?load=" or "fpuzzles" in it`);
}

/**
 * Reads a puzzle that comes as one word with its rules. Gives undefined for any other text, a classic link among it.
 * Throws an InputError for a code that cannot be read whole.
 */
export function readCode(text: string): Grid | undefined {
  if (!/[:#/]|^[a-z]9B/i.test(text) || /\s/.test(text)) return undefined;
  // The punctuation of a list or a sentence is no part of a code.
  const word = text.slice(0, LONGEST_CODE + 1).replace(/[,;)\]]{1,3}$/, '');
  if (text.length > LONGEST_CODE) {
    if (!/^\d+[xj][\da-z]*:/.test(word) && !SITE.test(word) && !PACKED.test(word)) return undefined;
    throw new InputError(`a link or an ID can have at most ${grouped(LONGEST_CODE)} characters`);
  }
  return readForumLine(word) ?? readSoloId(word) ?? readSudokuWikiString(word) ?? readLink(word);
}
