import { range } from '../../numbers.js';
import { type ClueKind, differ, line, type Point } from './parts.js';

function diagonal(direction: 'down' | 'up'): ClueKind {
  const isDown = direction === 'down';
  return {
    id: `diagonal-${direction}`,
    variant: 'diagonal',
    label: isDown ? 'DIAG-1' : 'DIAG-2',
    name: isDown ? 'falling diagonal' : 'rising diagonal',
    brief: 'each digit once',
    sentence: () => 'A marked diagonal has each digit once.',
    house: 'marked diagonal',
    shape: 'global',
    generated: {},
    field: isDown ? 'diagonal-' : 'diagonal+',
    demands: (_clue, { size }) => [differ(range(size).map((row) => row * size + (isDown ? row : size - 1 - row)))],
    draw: ({ size }) => {
      const ends = [0, size].map((y): Point => [isDown ? y : size - y, y]);
      return [line(ends, '#34a8e0', undefined, 0.03)];
    },
  };
}

/** `down` starts at r1c1, and `up` in the bottom left corner. */
export const DIAGONALS: readonly ClueKind[] = [diagonal('down'), diagonal('up')];
