import type { ReactElement } from 'react';
import type { UniformLine } from '../../../logic/matrix/lines.js';
import type { Click } from '../../../state/core/screen.js';
import type { MatrixState } from '../../../state/matrix/letters.js';
import { largeLetters } from '../../board/large-letters.js';
import type { InSpace, Role, Space, Style, Theme } from '../../components/index.js';
import { Canvas, Drawing, pickClick, useTheme, windowOf } from '../../components/index.js';
import { letterInk, letterLooks, litLetters } from './lit-letters.js';

/** The size of a letter's tile, beside the numbers. Where even the smallest do not fit, a window of them is shown. */
export function tileSize(size: number, space: Space, theme: Theme): Space {
  const [columns, rows] = [space.columns - `${size} `.length, space.rows - 1];
  const tallest = Math.floor(Math.min(rows / size, (columns / size - 1) / 2, 14));
  // Three rows are too few for a large letter under its index, and too many for a small one.
  // ASCII has no half blocks, so its strokes must be a whole row thick.
  if (tallest >= (theme.isAscii ? 7 : 4)) return { columns: 2 * tallest + 1, rows: tallest };
  return tallest >= 2
    ? { columns: Math.min(7, 2 * tallest + 1), rows: 2 }
    : { columns: 3 * size <= columns ? 3 : 2, rows: 1 };
}

/** The matrix, or the part of it round the cursor, with its rows and columns numbered as the findings count them. */
export function Letters({
  state,
  space,
  isPreview,
}: InSpace<{ state: MatrixState; isPreview?: boolean }>): ReactElement {
  const theme = useTheme();
  const { matrix, size } = state;
  const lit = isPreview ? { focus: -1, found: state.lines, read: [] } : litLetters(state);
  const lookOf = letterLooks(size, lit);
  const left = String(size).length + 1;
  const tile = tileSize(size, space, theme);
  const rows = windowOf(Math.floor(lit.focus / size), size, Math.floor((space.rows - 1) / tile.rows));
  const columns = windowOf(lit.focus % size, size, Math.floor((space.columns - left) / tile.columns));
  const whole = { columns: left + columns.length * tile.columns, rows: 1 + rows.length * tile.rows };
  const canvas = new Canvas(whole, theme.page);
  // In a low tile, the letter stands half a row lower, clear of the index.
  const letterRoom = tile.rows < 6 ? { columns: tile.columns - 2, rows: tile.rows + 1 } : tile;
  const numberStyle = (kind: UniformLine['kind'], line: number): Style =>
    theme.on('page', lit.found.some((each) => each.kind === kind && each.index === line + 1) ? 'good' : 'faint');
  // Where the numbers are wider than the tiles, every fifth stands for the rest.
  const isNumbered = (column: number): boolean =>
    String(size).length < tile.columns || (column + 1) % 5 === 0 || column === 0;
  for (const [at, column] of columns.entries()) {
    const x = left + at * tile.columns + Math.max(0, (tile.columns - String(column + 1).length) >> 1);
    if (isNumbered(column) && x + String(column + 1).length <= canvas.columns)
      canvas.write(x, 0, String(column + 1), numberStyle('column', column));
  }
  for (const [down, row] of rows.entries()) {
    const y = 1 + down * tile.rows;
    canvas.write(0, y + (tile.rows >> 1), String(row + 1).padStart(left - 1), numberStyle('row', row));
    for (const [across, column] of columns.entries()) {
      const [x, index] = [left + across * tile.columns, row * size + column];
      const { role, sign } = lookOf(index);
      const styleOf = (ink: Role): Style => theme.on(role, ink, (row + column) % 2 === 1);
      const large = tile.rows > 2 ? largeLetters(matrix[index], letterRoom) : undefined;
      const inked = theme.isAscii ? large?.map((line) => line.replace(/\S/g, '#')) : large;
      const lines = inked?.slice(0, tile.rows) ?? ['', matrix[index]].slice(-tile.rows);
      canvas.fill(x, y, tile, styleOf('note'));
      canvas.centre(x, y, tile, lines, styleOf(letterInk(matrix[index])));
      if (tile.rows > 1) canvas.write(x, y, String(index), styleOf('note'));
      const signX = x + tile.columns - 1 - Number(tile.columns > 3);
      if (!theme.hasColour) canvas.write(signX, y + Number(tile.rows === 2), sign ?? '', styleOf('given'));
    }
  }
  const clickOf = (x: number, y: number): Click | undefined =>
    x < left || y < 1
      ? undefined
      : pickClick(rows[Math.floor((y - 1) / tile.rows)] * size + columns[Math.floor((x - left) / tile.columns)]);
  return <Drawing canvas={canvas} action={isPreview ? undefined : clickOf} />;
}
