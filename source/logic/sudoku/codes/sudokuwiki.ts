import { InputError, quote } from '../../common.js';
import { emptyGrid, type Grid, makeRules, patchesAlike } from '../grid/index.js';
import { cluesOf, type Variant } from '../rules/variants.js';
import { cagesOf } from './solo.js';

/**
 * The site's current form is a letter, `9B`, and a number in base 36 for each cell. The low 10 bits are a given, or
 * above 9 the player's work. A killer then has 6 bits of sum and 3 of colour, and a jigsaw has its region last.
 */
const KINDS: Record<string, { readonly width: number; readonly variants: readonly Variant[] }> = {
  S: { width: 2, variants: [] },
  X: { width: 2, variants: ['diagonal'] },
  W: { width: 2, variants: ['windoku'] },
  J: { width: 3, variants: ['jigsaw'] },
  L: { width: 4, variants: ['killer'] },
  M: { width: 5, variants: ['killer', 'jigsaw'] },
};

/** The text in 81 pieces of one width. */
function piecesOf(text: string, pattern: RegExp, width: number, what: string): string[] {
  const pieces = text.match(new RegExp(`.{${width}}`, 'g'));
  if (pieces && text.length === 81 * width && pattern.test(text)) return pieces;
  throw new InputError(`the SudokuWiki link does not hold ${what} for just 81 cells`);
}

function readPacked(text: string): Grid {
  const kind = KINDS[text[0].toUpperCase()];
  if (!kind)
    throw new InputError(`the SudokuWiki link is of the kind ${quote(text.slice(0, 3))}, whose rules are not read`);
  const { width, variants } = kind;
  const numbers = piecesOf(text.slice(3), /^[\da-z]+$/i, width, 'values').map((piece) => Number.parseInt(piece, 36));
  const bits = (first: number, count: number): number[] => numbers.map((number) => (number >> first) % 2 ** count);
  const isKiller = variants.includes('killer');
  const clues = isKiller
    ? cagesOf(9, patchesAlike(9, bits(16, 3)), bits(10, 6))
    : variants.flatMap((variant) => cluesOf(variant, 9));
  const regions = variants.includes('jigsaw') ? bits(isKiller ? 19 : 10, 8) : undefined;
  const cells = bits(0, 10).map((value) => (value > 9 ? 0 : value));
  return { size: 9, rules: makeRules({ size: 9, regions, clues }), cells };
}

/** The current form, as the site also gives it to copy without a link. */
export function readSudokuWikiString(text: string): Grid | undefined {
  return /^[A-Z]9B[\da-zA-Z]{162,}$/.test(text) && text[0] in KINDS ? readPacked(text) : undefined;
}

/** A cage is a patch of one colour, and has two figures of sum on its first cell. */
function readOldKiller(board: string): Grid {
  const [colours, ...sums] = board.split(',');
  const patches = patchesAlike(9, piecesOf(colours, /^\d+$/, 1, 'cages'));
  const clues = cagesOf(9, patches, piecesOf(sums.join(), /^\d+$/, 2, 'sums').map(Number));
  return emptyGrid(makeRules({ size: 9, clues }));
}

/** In the older links, the page's name gives the rules. Undefined for a classic one, and for one with no puzzle. */
export function readSudokuWiki(path: string): Grid | undefined {
  const field = (name: string): string | undefined => new RegExp(`[?&]${name}=([^&#]*)`, 'i').exec(path)?.[1];
  const board = field('bd');
  if (board === undefined) return undefined;
  if (/^[a-z]9B/i.test(board)) return readPacked(board);
  const page = path.replace(/[.?].*/, '').toLowerCase();
  if (page === 'killersudoku') return readOldKiller(board);
  if (/killer|colou?r|ken|kakuro/.test(page)) {
    throw new InputError(`the SudokuWiki link is to the page ${quote(page)}, whose rules are not read`);
  }
  const isJigsaw = page.includes('jigsaw');
  const variant = page.includes('sudokux') ? 'diagonal' : page.includes('windoku') ? 'windoku' : undefined;
  const clues = variant ? cluesOf(variant, 9) : [];
  if (!isJigsaw && clues.length === 0) return undefined;
  const regions = isJigsaw ? piecesOf(field('jigmap') ?? '', /^\w+$/, 1, 'a map of regions ("jigmap=")') : undefined;
  const cells = piecesOf(board, /^[\d._*-]+$/, 1, 'digits').map((symbol) => Number(symbol) || 0);
  return { size: 9, rules: makeRules({ size: 9, regions, clues }), cells };
}
