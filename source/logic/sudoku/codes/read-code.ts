import { grouped, InputError, quote } from '../../common.js';
import type { Grid } from '../grid/grid.js';
import { readForumLine } from './forum-line.js';
import { readFpuzzles } from './fpuzzles.js';
import { LONGEST_JSON, parseLinkData, unpack } from './packing.js';
import { readSoloId } from './solo.js';
import { readSudokuPad } from './sudokupad.js';
import { readSudokuWiki, readSudokuWikiString } from './sudokuwiki.js';

/** No puzzle that we can solve needs a longer code, and this bounds the work of reading one. */
const LONGEST_CODE = 16_000;

const SITE =
  /\b(f-puzzles\.com|sudokuwiki\.org|sudokupad\.app|app\.crackingthecryptic\.com|sudokupad\.svencodes\.com)\/?/i;
/** Packed JSON, which any host may serve. It always starts with the same two letters. */
const PACKED = /(?:^|[/=]|[?&](?=load=))(load=|fpuzzles|fpuz|scl|ctc)(N4[^&#?]*)/;

/** A link that holds only the key under which SudokuPad keeps a puzzle. */
export class ShortLinkError extends InputError {
  constructor(readonly id: string) {
    super('this short SudokuPad link holds no puzzle; add --fetch to get it from there, or use the long link');
  }
}

/** Reads SudokuPad's answer for a short link: a long id, or the bare object. */
export function readFetched(reply: string): Grid {
  const text = reply.trim();
  if (text.startsWith('{') && text.length <= LONGEST_JSON) return readSudokuPad(text);
  const grid = /^(scl|ctc|fpuz)/.test(text) ? readCode(`sudokupad.app/${text}`) : undefined;
  if (grid) return grid;
  if (text.startsWith('{')) throw new InputError(`the puzzle has more than ${grouped(LONGEST_JSON)} characters`);
  throw new InputError('the answer is a page, or other text, and no puzzle');
}

/** Only ASCII escapes are undone, so a stray `%` is no error. A `+` must stay, as packed data is full of them. */
export function unescaped(link: string): string {
  return link.replace(/%([2-7][\da-f])/gi, (_escape, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

function readLink(link: string): Grid | undefined {
  const text = unescaped(link);
  const site = SITE.exec(text);
  const path = site ? text.slice(site.index + site[0].length) : '';
  if (SITE.test(path)) throw new InputError('two links touch; put each on its own line');
  const packed =
    PACKED.exec(text) ?? /(?:^|[?&]|^sudoku\/|puzzleid=)(load=|fpuzzles|fpuz|(?:scl|ctc)(?=.{20}))([^&#?]*)/.exec(path);
  const data = packed ? unpack(packed[2]) : '';
  if (packed) return /scl|ctc/.test(packed[1]) ? readSudokuPad(data) : readFpuzzles(parseLinkData(data));
  if (!site) return text.includes('#') ? readSoloId(text.slice(text.indexOf('#') + 1)) : undefined;
  if (/wiki/i.test(site[1])) return readSudokuWiki(path);
  const id = /f-p/i.test(site[1])
    ? /[?&]id=(.*)/.exec(path)?.[1]
    : (/[?&]puzzleid=([^&#]*)/.exec(path)?.[1] ?? path.replace(/^sudoku\/|[?#].*/g, ''));
  if (!id || /^[\d.]{81}$/.test(id)) return undefined;
  if (/f-p/i.test(site[1]))
    throw new InputError('this short f-puzzles link holds no puzzle; use the long link, with "?load=" in it');
  const form = /^(scf|pack).{20}/.exec(id)?.[1];
  if (form) throw new InputError(`SudokuPad's form ${quote(form)} is not read; use the puzzle's f-puzzles link`);
  throw new ShortLinkError(id);
}

/**
 * Reads a puzzle that comes as one word with its rules. Gives undefined for any other text, a classic link among it.
 * Throws an InputError for a code that cannot be read whole.
 */
export function readCode(text: string): Grid | undefined {
  if (!/[:#/]|^[a-z]9B|^(fpuz|scl|ctc)/i.test(text) || /\s/.test(text)) return undefined;
  // The punctuation of a list or a sentence is no part of a code.
  const word = text.slice(0, LONGEST_CODE + 1).replace(/[,;)\]]{1,3}$/, '');
  if (text.length > LONGEST_CODE) {
    if (!/^\d+[xj][\da-z]*:/.test(word) && !SITE.test(word) && !PACKED.test(word)) return undefined;
    throw new InputError(`a link or an ID can have at most ${grouped(LONGEST_CODE)} characters`);
  }
  return readForumLine(word) ?? readSoloId(word) ?? readSudokuWikiString(word) ?? readLink(word);
}
