import { counted, createRandom, drawSeed, InputError, type Limit, quote, requireThat, wholeNumber } from '../common.js';

export const MATRIX_SIZE: Limit = { name: 'the size', least: 1, most: 1000 };
export const DEFAULT_MATRIX_SIZE = 4;

const LETTERS_A_DRAW = 8;

function spell(bits: number): string {
  return bits.toString(2).padStart(LETTERS_A_DRAW, '0').replaceAll('0', 'A').replaceAll('1', 'Z');
}

// Filled as draws come up: spelling each afresh would be most of the time a large matrix takes.
const spelled: string[] = new Array(2 ** LETTERS_A_DRAW);

/**
 * A string of size × size letters, each A or Z with equal chance, for a size from 1 to 1,000.
 * A seed gives the same matrix in every release.
 */
export function createMatrix(size: number, seed: string | number = drawSeed()): string {
  const length = wholeNumber(size, MATRIX_SIZE) ** 2;
  const random = createRandom(seed);
  const pieces: string[] = [];
  while (pieces.length * LETTERS_A_DRAW < length) {
    const bits = random(spelled.length);
    spelled[bits] ??= spell(bits);
    pieces.push(spelled[bits]);
  }
  return pieces.join('').slice(0, length);
}

export function sizeOf(matrix: string): number {
  return Math.sqrt(matrix.length);
}

export function requireMatrix(matrix: string): void {
  requireThat(typeof matrix === 'string', 'a matrix', 'a string of As and Zs', matrix);
  const size = sizeOf(matrix);
  if (size < 1 || !Number.isInteger(size)) {
    throw new InputError(`${counted(matrix.length, 'letter')} do not make a square matrix`);
  }
  const stray = matrix.search(/[^AZ]/);
  if (stray >= 0) {
    const row = Math.floor(stray / size) + 1;
    throw new InputError(`row ${row} has ${quote(matrix[stray])}; a matrix holds only A and Z`);
  }
}

/** The matrix as lines of text, one a row. Throws a RangeError unless it is a square of As and Zs. */
export function formatMatrix(matrix: string): string {
  requireMatrix(matrix);
  const size = sizeOf(matrix);
  let text = matrix.slice(0, size);
  for (let start = size; start < matrix.length; start += size) text += `\n${matrix.slice(start, start + size)}`;
  return text;
}

/** Flips the letter at each index, in one pass however many there are. */
export function flipLetters(matrix: string, indices: readonly number[]): string {
  const odd = new Set<number>();
  for (const index of indices) if (!odd.delete(index)) odd.add(index);
  let flipped = '';
  for (const index of [...odd].sort((a, b) => a - b)) {
    flipped += matrix.slice(flipped.length, index) + (matrix[index] === 'A' ? 'Z' : 'A');
  }
  return flipped + matrix.slice(flipped.length);
}
