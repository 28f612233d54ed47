import type { ReactElement } from 'react';
import type { UniformLine } from '../../../logic/matrix/lines.js';
import type { Click } from '../../../state/core/screen.js';
import type { MatrixState } from '../../../state/matrix/letters.js';
import { largeLetters } from '../../board/large-letters.js';
import { Canvas } from '../../components/canvas.js';
import { Clickable, pickClick } from '../../components/clickable.js';
import { Drawing } from '../../components/picture.js';
import { windowOf } from '../../components/scroll.js';
import type { Role } from '../../theme/roles.js';
import { type Style, type Theme, useTheme } from '../../theme/theme.js';
import type { Space } from '../../view.js';
import { letterInk, letterLooks, litLetters } from './lit-letters.js';

interface LettersProps {
  readonly state: MatrixState;
  readonly space: Space;
  readonly isPreview?: boolean;
}

/** The size of a letter's tile. Where even the smallest do not fit, a window of them is shown. */
function tileSize(size: number, { columns, rows }: Space, theme: Theme): Space {
  const tallest = Math.min(
    Math.floor(rows / size),
    Math.floor((columns / size - 1) / 2),
    theme.hasLargeDigits ? 14 : 2,
  );
  // Three rows are too few for a large letter under its index, and too many for a small one.
  if (tallest >= 4) return { columns: 2 * tallest + 1, rows: tallest };
  return tallest >= 2 ? { columns: tallest * 2 + 1, rows: 2 } : { columns: 3 * size <= columns ? 3 : 2, rows: 1 };
}

/** The matrix, or the part of it round the cursor, with its rows and columns numbered as the findings count them. */
export function Letters({ state, space, isPreview }: LettersProps): ReactElement {
  const theme = useTheme();
  const { matrix, size } = state;
  const lit = isPreview ? { focus: -1, found: state.lines, read: [] } : litLetters(state);
  const lookOf = letterLooks(size, lit);
  const left = String(size).length + 1;
  const room = { columns: space.columns - left, rows: space.rows - 1 };
  const tile = tileSize(size, room, theme);
  const rows = windowOf(Math.floor(lit.focus / size), size, Math.floor(room.rows / tile.rows));
  const columns = windowOf(lit.focus % size, size, Math.floor(room.columns / tile.columns));
  const canvas = new Canvas(
    { columns: left + columns.length * tile.columns, rows: 1 + rows.length * tile.rows },
    theme.page,
  );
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
      const top = Number(tile.rows > 1);
      const large = theme.hasLargeDigits ? largeLetters(matrix[index], tile) : undefined;
      canvas.fill(x, y, tile, styleOf('note'));
      if (top) canvas.write(x, y, String(index), styleOf('note'));
      canvas.centre(
        x,
        y + top,
        { ...tile, rows: tile.rows - top },
        large ?? [matrix[index]],
        styleOf(letterInk(matrix[index])),
      );
      if (!theme.hasColour)
        canvas.write(
          x + tile.columns - 1 - Number(tile.columns > 3),
          y + (tile.rows === 2 ? 1 : 0),
          sign,
          styleOf('given'),
        );
    }
  }
  const clickOf = (x: number, y: number): Click | undefined =>
    x < left || y < 1
      ? undefined
      : pickClick(rows[Math.floor((y - 1) / tile.rows)] * size + columns[Math.floor((x - left) / tile.columns)]);
  return (
    <Clickable action={isPreview ? undefined : clickOf} flexShrink={0}>
      <Drawing canvas={canvas} />
    </Clickable>
  );
}
