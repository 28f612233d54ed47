import { digitBit, digitsOf, isSingleBit } from '../../grid/bits.js';
import { classicGrid, type Grid, geometryOf, isSize, openDigitsOf, type Size, SYMBOLS } from '../../grid/index.js';
import type { ReadOptions } from '../reading.js';
import { isBlankMark, isWholeNumber, numberOf } from './marks.js';

// In a pencil grid a cell is its candidates, and a lone figure is placed. A dot in front keeps a cell empty: `.5` has
// one candidate, and `.0` has none. SadMan's `u5` is a player's entry, and so no given.

const NO_CANDIDATE = '.0';

/** `isRising` says that the figures are in order, as programs write them. */
type Notes = { readonly mask: number; readonly isEmpty: boolean; readonly isRising: boolean };

/** `1.3.....9`: each candidate at its own place, as Sudoku Explainer writes a cell. */
export function isSpacedOut(cell: string, size: number): boolean {
  const isInPlace = (figure: string, index: number): boolean => '.0'.includes(figure) || figure === SYMBOLS[index + 1];
  return size >= 9 && cell.length === size && [...cell].every(isInPlace);
}

function notesOf(cell: string, size: number, offset: number): Notes | undefined {
  if (cell === NO_CANDIDATE && offset === 0) return { mask: 0, isEmpty: true, isRising: true };
  const isSpaced = offset === 0 && isSpacedOut(cell, size);
  const figures = cell.replace(isSpaced ? /[.0]/g : size > 9 ? /^\.|[^\dA-G.]/gi : /^\.|[^\d.]/g, '');
  const digits = [...figures].map((figure) => numberOf(figure, true) + offset);
  const isList = digits.every((digit, index) => digit >= 1 && digit <= size && digits.indexOf(digit) === index);
  // Forums tag the cells of a step, as in `a12*` and `12-3`.
  if (!isList || !figures || cell.includes(' ') || (!isSpaced && cell.length > figures.length + 4)) return undefined;
  return {
    mask: digits.reduce((mask, digit) => mask | digitBit(digit), 0),
    isEmpty: digits.length > 1 || (!isSpaced && /^[.u]/.test(cell)),
    isRising: digits.every((digit, index) => index === 0 || digit > digits[index - 1]),
  };
}

/** Whether these words are a row of a pencil grid, and not groups of cells that touch. */
export function isPencilRow(words: readonly string[]): boolean {
  if (!isSize(words.length) || words.every((word) => word.length < 2)) return false;
  const fits = (word: string, offset: number): boolean => {
    const notes = notesOf(word, words.length, offset);
    return notes ? notes.isRising || /[-+()]/.test(word) : word.length === 1 && isBlankMark(word);
  };
  const hasLists = words.some((word) => /[.\dA-G]{2}/.test(word)) && !words.every((word) => /[a-z]/.test(word));
  return hasLists && (words.length > 4 ? [0, 1] : [0]).some((offset) => words.every((word) => fits(word, offset)));
}

/** Gives the grid, or the index of a cell that spoils it, or undefined where these cells are no pencil grid. */
export function readPencilGrid(written: string[], size: Size, options: ReadOptions): Grid | number | undefined {
  // On the large grids, two figures may be one number.
  const mayBeList = (cell: string): boolean => cell.length > 1 && !(size > 9 && /^\d\d$/.test(cell));
  const isFromZero = written.some((cell) => /^0\d*[A-F]+$/i.test(cell) && !isSpacedOut(cell, size));
  const offset = Number(options.symbols ? options.symbols === '0-F' : isFromZero);
  const notes = written.map((cell) => notesOf(cell, size, offset));
  const lists = written.filter((cell, index) => notes[index]?.isEmpty && notes[index].isRising && mayBeList(cell));
  if (lists.length === 0) return undefined;
  const cells = notes.map((cell) => (cell && !cell.isEmpty ? digitsOf(cell.mask)[0] : 0));
  const open = openDigitsOf(classicGrid(size, cells));
  // A plain blank has not been pencilled yet.
  const masks = notes.map((cell, index) => cell?.mask ?? open[index]);
  const grid = { ...classicGrid(size, cells), candidates: masks.map((mask, index) => (cells[index] === 0 ? mask : 0)) };
  if (lists.length < size) {
    // A few long numbers are slips, unless they are just what a nearly solved grid would have.
    const fits = (mask: number, index: number): boolean => (mask & ~open[index]) === 0;
    const isMeant = lists.some((cell) => cell.startsWith('.')) || (lists.length > 1 && grid.candidates.every(fits));
    return isMeant && notes.every(Boolean) && !written.some((cell) => cell.startsWith('-')) ? grid : undefined;
  }
  if (options.anyValues && written.every((cell) => isWholeNumber(cell) || isBlankMark(cell))) {
    // True candidates leave a place for every digit in most units. Chance numbers do not.
    const { units } = geometryOf(grid.rules);
    const covered = units.filter((unit) => unit.cells.reduce((all, cell) => all | masks[cell], 0) === 2 ** size - 1);
    const areLists = written.every((cell, index) => isBlankMark(cell) || (notes[index] && !cell.startsWith('-')));
    return areLists && covered.length >= units.length * 0.75 ? grid : undefined;
  }
  const isSpoilt = (cell: string, index: number): boolean => !notes[index] && !isBlankMark(cell) && cell !== '0';
  const spoilt = written.filter(isSpoilt).length;
  return spoilt === 0 ? grid : spoilt < size ? written.findIndex(isSpoilt) : undefined;
}

/** The cells of a pencil grid as text. They have a dot only where they would otherwise be misread. */
export function pencilCells(grid: Grid): string[] {
  const { size, cells, candidates = openDigitsOf(grid) } = grid;
  const spelled = (isDotted: (mask: number) => boolean): string[] =>
    candidates.map((mask, cell) => {
      if (cells[cell] !== 0) return SYMBOLS[cells[cell]];
      const figures = digitsOf(mask).map((digit) => SYMBOLS[digit]);
      return mask === 0 ? NO_CANDIDATE : `${isDotted(mask) ? '.' : ''}${figures.join('')}`;
    });
  const usual = spelled(isSingleBit);
  return typeof readPencilGrid(usual, size, { anyValues: true }) === 'object' ? usual : spelled(() => true);
}
