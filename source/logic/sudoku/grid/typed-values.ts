import { InputError, quote } from '../../common.js';
import { MOST_DIGITS, SYMBOLS } from './grid.js';
import type { Size } from './size.js';

function parseValue(word: string, size: Size): number {
  if (word === '.') return 0;
  if (size > 9 && /^[a-g]$/i.test(word)) return SYMBOLS.indexOf(word.toUpperCase());
  if (!/^[-+]?\d+$/.test(word)) throw new InputError(`${quote(word)} is not a whole number`);
  if (Math.abs(Number(word)) >= 10 ** MOST_DIGITS) {
    throw new InputError(`${quote(word)} has more than ${MOST_DIGITS} digits`);
  }
  return Number(word) || 0;
}

/** Reads numbers as they are typed into the checker: `10`, or `3 2 4 1`. */
export function parseValues(text: string, size: Size): number[] {
  const words = text.normalize('NFKC').split(/[\s,;]+/);
  return words.filter((word) => word !== '').map((word) => parseValue(word, size));
}
