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

/** For a matrix known to be sound: checking a million letters would cost more than the search. */
export function uniformLines(matrix: string): UniformLine[] {
  const size = sizeOf(matrix);
  const lines: UniformLine[] = [];
  for (const kind of KINDS) {
    for (let index = 1; index <= (kind === 'diagonal' ? 2 : size); index++) {
      const { start, stride } = pathOf(kind, index, size);
      let alike = 1;
      while (alike < size && matrix[start + alike * stride] === matrix[start]) alike++;
      if (alike === size) lines.push({ kind, index, letter: matrix[start] === 'A' ? 'A' : 'Z' });
    }
  }
  return lines;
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
