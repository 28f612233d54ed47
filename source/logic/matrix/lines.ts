import { range } from '../numbers.js';
import { requireMatrix, sizeOf } from './matrix.js';

/** A row, column or long diagonal that holds one letter only. */
export interface UniformLine {
  kind: 'row' | 'column' | 'diagonal';
  /** Counts from 1. Diagonal 1 is the main one, and 2 the anti-diagonal. */
  index: number;
  letter: 'A' | 'Z';
}

export type Line = Pick<UniformLine, 'kind' | 'index'>;

const KINDS = ['row', 'column', 'diagonal'] as const;

export function lineCount(size: number): number {
  return 2 * size + 2;
}

/** The line at a place in the order of the search, from 0: the rows, the columns and then the diagonals. */
export function lineAt(place: number, size: number): Line {
  const kind = Math.min(2, Math.floor(place / size));
  return { kind: KINDS[kind], index: place - kind * size + 1 };
}

export function placeOf({ kind, index }: Line, size: number): number {
  return KINDS.indexOf(kind) * size + index - 1;
}

/** "row 2", "the main diagonal". */
export function lineName({ kind, index }: Line): string {
  if (kind !== 'diagonal') return `${kind} ${index}`;
  return index === 1 ? 'the main diagonal' : 'the anti-diagonal';
}

/** Where a line starts in the string, and the distance from each of its letters to the next. */
export function pathOf(kind: Line['kind'], index: number, size: number): { start: number; stride: number } {
  if (kind === 'row') return { start: (index - 1) * size, stride: 1 };
  if (kind === 'column') return { start: index - 1, stride: size };
  return index === 1 ? { start: 0, stride: size + 1 } : { start: size - 1, stride: size - 1 };
}

/** Those of some lines that hold one letter only. */
function uniformAmong(matrix: string, lines: readonly Line[]): UniformLine[] {
  const size = sizeOf(matrix);
  return lines.flatMap(({ kind, index }) => {
    const { start, stride } = pathOf(kind, index, size);
    for (let step = 1; step < size; step++) if (matrix[start + step * stride] !== matrix[start]) return [];
    return { kind, index, letter: matrix[start] === 'A' ? 'A' : 'Z' };
  });
}

/** The places of the lines that pass through a letter. */
export function placesThrough(index: number, size: number): number[] {
  const [row, column] = [Math.floor(index / size), index % size];
  const diagonals = [row === column, row + column === size - 1].flatMap((isOn, at) => (isOn ? 2 * size + at : []));
  return [row, size + column, ...diagonals];
}

/** For a matrix known to be sound: checking a million letters would cost more than the search. */
export function uniformLines(matrix: string): UniformLine[] {
  const size = sizeOf(matrix);
  const lines = range(lineCount(size)).map((place) => lineAt(place, size));
  return uniformAmong(matrix, lines);
}

/** Looks again only where one letter can matter. A large matrix that is mostly uniform is slow to search whole. */
export function linesAfterFlip(before: readonly UniformLine[], matrix: string, flipped: number): UniformLine[] {
  const size = sizeOf(matrix);
  const places = placesThrough(flipped, size);
  const crossing = places.map((place) => lineAt(place, size));
  const kept = before.filter((line) => !places.includes(placeOf(line, size)));
  return [...kept, ...uniformAmong(matrix, crossing)].sort((a, b) => placeOf(a, size) - placeOf(b, size));
}

/**
 * The rows, then the columns, then the diagonals that are all As or all Zs.
 * Throws a RangeError unless the matrix is a square of As and Zs.
 */
export function findUniformLines(matrix: string): UniformLine[] {
  requireMatrix(matrix);
  return uniformLines(matrix);
}

/** One of the exercise's sentences, with the line it speaks of, if any. */
export interface Sentence {
  readonly text: string;
  readonly line?: UniformLine;
}

/** The exercise's sentences in its order. A search that has not reached a line cannot yet say that its kind has none. */
export function describeLines(lines: readonly UniformLine[], unreached?: Line): Sentence[] {
  return KINDS.flatMap((kind, at): Sentence[] => {
    const found = lines.filter((line) => line.kind === kind);
    if (found.length > 0) return found.map((line) => ({ text: `All ${line.letter}s on ${lineName(line)}`, line }));
    return unreached && KINDS.indexOf(unreached.kind) <= at ? [] : [{ text: `No same letters on a ${kind}` }];
  });
}
