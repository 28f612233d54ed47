import { requireMatrix, sizeOf } from './matrix.js';

/** A row, column or long diagonal that holds one letter only. */
export interface UniformLine {
  kind: 'row' | 'column' | 'diagonal';
  /** Counts from 1. Diagonal 1 is the main one, and 2 the anti-diagonal. */
  index: number;
  letter: 'A' | 'Z';
}

const KINDS = ['row', 'column', 'diagonal'] as const;

/** Where a line starts in the string, and the distance from each of its letters to the next. */
export function pathOf(kind: UniformLine['kind'], index: number, size: number): { start: number; stride: number } {
  if (kind === 'row') return { start: (index - 1) * size, stride: 1 };
  if (kind === 'column') return { start: index - 1, stride: size };
  return index === 1 ? { start: 0, stride: size + 1 } : { start: size - 1, stride: size - 1 };
}

function letterOf(matrix: string, kind: UniformLine['kind'], index: number): UniformLine['letter'] | undefined {
  const size = sizeOf(matrix);
  const { start, stride } = pathOf(kind, index, size);
  for (let step = 1; step < size; step++) if (matrix[start + step * stride] !== matrix[start]) return undefined;
  return matrix[start] === 'A' ? 'A' : 'Z';
}

/** For a matrix known to be sound: checking a million letters would cost more than the search. */
export function uniformLines(matrix: string): UniformLine[] {
  const lines: UniformLine[] = [];
  for (const kind of KINDS) {
    for (let index = 1; index <= (kind === 'diagonal' ? 2 : sizeOf(matrix)); index++) {
      const letter = letterOf(matrix, kind, index);
      if (letter) lines.push({ kind, index, letter });
    }
  }
  return lines;
}

/** Looks again only where one letter can matter. A large matrix that is mostly uniform is slow to search whole. */
export function linesAfterFlip(before: readonly UniformLine[], matrix: string, flipped: number): UniformLine[] {
  const size = sizeOf(matrix);
  const crossing = { row: [Math.floor(flipped / size) + 1], column: [(flipped % size) + 1], diagonal: [1, 2] };
  return KINDS.flatMap((kind) => {
    const lines = before.filter((line) => line.kind === kind && !crossing[kind].includes(line.index));
    for (const index of crossing[kind]) {
      const letter = letterOf(matrix, kind, index);
      if (letter) lines.push({ kind, index, letter });
    }
    return lines.sort((a, b) => a.index - b.index);
  });
}

/**
 * The rows, then the columns, then the diagonals that are all As or all Zs.
 * Throws a RangeError unless the matrix is a square of As and Zs.
 */
export function findUniformLines(matrix: string): UniformLine[] {
  requireMatrix(matrix);
  return uniformLines(matrix);
}

function describeLine({ kind, index, letter }: UniformLine): string {
  const diagonal = index === 1 ? 'the main diagonal' : 'the anti-diagonal';
  return `All ${letter}s on ${kind === 'diagonal' ? diagonal : `${kind} ${index}`}`;
}

/** The exercise's sentences in its order, each with the line it speaks of, if any. */
export function describeLines(lines: readonly UniformLine[]): { text: string; line?: UniformLine }[] {
  return KINDS.flatMap((kind) => {
    const found = lines.filter((line) => line.kind === kind).map((line) => ({ text: describeLine(line), line }));
    return found.length > 0 ? found : [{ text: `No same letters on a ${kind}` }];
  });
}
