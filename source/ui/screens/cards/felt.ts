import { range } from '../../../logic/numbers.js';
import { Canvas, type Space, type Theme } from '../../components/index.js';

/** The table itself: felt within a wooden rim, or within a line where the theme has no shades. */
export function emptyTable(space: Space, theme: Theme): Canvas {
  const { columns, rows } = space;
  const canvas = new Canvas(space, theme.felt);
  if (!theme.hasTiles) {
    for (const x of [0, columns - 1]) canvas.fill(x, 0, { columns: 1, rows }, theme.felt, '│');
    canvas.write(0, 0, `╭${'─'.repeat(columns - 2)}╮`, theme.felt);
    canvas.write(0, rows - 1, `╰${'─'.repeat(columns - 2)}╯`, theme.felt);
    return canvas;
  }
  const colours = [theme.page, theme.rim, theme.felt].map(({ backgroundColor }) => backgroundColor);
  const styles = colours.map((color) => colours.map((backgroundColor) => ({ color, backgroundColor })));
  // The corners are rounded in pixels, which are half a cell tall.
  const radius = Math.min(7, Math.floor(rows / 6) + 1);
  const past = (at: number, length: number): number => Math.max(0, radius - Math.min(at + 0.5, length - at - 0.5));
  const layerAt = (x: number, y: number): number => {
    const distance = Math.hypot(past(x, columns), past(y, 2 * rows));
    return Number(distance <= radius) + Number(distance <= radius - 1);
  };
  const ends = [...range(radius), ...range(radius, columns - radius)];
  for (const row of range(rows)) {
    for (const x of row === 0 || row === rows - 1 ? range(columns) : ends) {
      const [upper, lower] = [layerAt(x, 2 * row), layerAt(x, 2 * row + 1)];
      canvas.write(x, row, upper === lower ? ' ' : '▀', styles[upper][lower]);
    }
  }
  return canvas;
}
