import type { ReactElement } from 'react';
import { range } from '../../logic/numbers.js';
import { CLASSIC_BOXES, type Grid, SYMBOLS } from '../../logic/sudoku/grid/index.js';
import type { Click } from '../../state/core/screen.js';
import { Canvas, Drawing, type InSpace, pickClick, useTheme } from '../components/index.js';
import { SMALL_FIGURES } from './notes.js';

/** A button for each digit, laid out as a box is or in one line, with how many of it are still to place. */
export function Keypad({ grid, space, lit }: InSpace<{ grid: Grid; lit?: number }>): ReactElement {
  const [theme, { size, cells }] = [useTheme(), grid];
  const shape = size <= 9 && space.rows < CLASSIC_BOXES[size].rows ? { rows: 1, columns: size } : CLASSIC_BOXES[size];
  const columns = Math.min(9, Math.floor((space.columns + 1) / shape.columns) - 1);
  const room = Math.floor((space.rows + 1) / shape.rows);
  const rows = room >= 4 ? 3 : 1;
  const pitch = { x: columns + 1, y: room > rows ? rows + 1 : rows };
  const canvas = new Canvas(
    { columns: shape.columns * pitch.x - 1, rows: (shape.rows - 1) * pitch.y + rows },
    theme.panel,
  );
  for (const digit of range(size, 1)) {
    const [x, y] = [((digit - 1) % shape.columns) * pitch.x, Math.floor((digit - 1) / shape.columns) * pitch.y];
    const left = size - cells.filter((value) => value === digit).length;
    const ground = digit === lit ? 'litTile' : left > 0 ? 'button' : 'panel';
    const label = theme.hasTiles || columns < 4 ? SYMBOLS[digit] : `[${SYMBOLS[digit]}]`;
    const count = left <= 0 ? '✓' : theme.isAscii || left > 9 ? '' : SMALL_FIGURES[left];
    const start = x + ((columns - label.length) >> 1);
    canvas.fill(x, y, { columns, rows }, theme.on(ground, 'note'));
    canvas.write(start, y + (rows >> 1), label, theme.on(ground, left > 0 ? 'given' : 'note'));
    if (columns > label.length + 1)
      canvas.write(start + label.length, y + (rows >> 1), count, theme.on(ground, 'note'));
  }
  const clickOf = (x: number, y: number): Click | undefined =>
    x % pitch.x < columns && y % pitch.y < rows
      ? pickClick(Math.floor(y / pitch.y) * shape.columns + Math.floor(x / pitch.x) + 1, 'keypad')
      : undefined;
  return <Drawing canvas={canvas} action={clickOf} alignSelf="center" />;
}
