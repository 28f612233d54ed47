import type { ReactElement } from 'react';
import { clamp } from '../../../logic/numbers.js';
import type { Click } from '../../../state/core/screen.js';
import type { MatrixState } from '../../../state/matrix/letters.js';
import { Canvas, type ContentProps, Drawing, pickClick, useTheme, windowOf } from '../../components/index.js';
import { letterInk, letterLooks, litLetters } from './lit-letters.js';

const LABEL_COLUMNS = 8;

/** The matrix as the one string that it is, or the part round the cursor, with a space where each row ends. */
export function StringStrip({ state, space: { columns } }: ContentProps<MatrixState>): ReactElement {
  const theme = useTheme();
  const { matrix, size } = state;
  const lit = litLetters(state);
  const lookOf = letterLooks(size, { ...lit, found: [] });
  const room = columns - LABEL_COLUMNS - 4;
  const pitch = Math.max(clamp(Math.floor((room - 2 * size) / matrix.length), 3, 5), `${matrix.length - 1} `.length);
  const shown = windowOf(lit.focus, matrix.length, Math.floor(room / (pitch + 2 / size)));
  const leftOf = (index: number): number =>
    LABEL_COLUMNS + (index - shown[0]) * pitch + 2 * (Math.floor(index / size) - Math.floor(shown[0] / size));
  const end = leftOf(shown[shown.length - 1]) + pitch;
  const canvas = new Canvas({ columns: end + 1, rows: 2 }, theme.page);
  const faint = theme.on('page', 'faint');
  canvas.write(0, 0, `string ${shown[0] > 0 ? '…' : ''}`, faint);
  canvas.write(0, 1, 'index', faint);
  if (shown[shown.length - 1] < matrix.length - 1) canvas.write(end, 0, '…', faint);
  for (const index of shown) {
    const { role, sign } = lookOf(index);
    const style = theme.on(role, letterInk(matrix[index]));
    canvas.write(leftOf(index), 0, ` ${matrix[index]}${theme.hasColour ? '' : sign}`.padEnd(pitch), style);
    canvas.write(leftOf(index), 1, String(index).padStart(2), role === 'tile' ? faint : theme.on('page', 'accent'));
  }
  const clickOf = (x: number): Click | undefined => {
    const index = shown.find((each) => x >= leftOf(each) && x < leftOf(each) + pitch);
    return index === undefined ? undefined : pickClick(index);
  };
  return <Drawing canvas={canvas} action={clickOf} />;
}
