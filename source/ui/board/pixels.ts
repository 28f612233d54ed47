import type { Figure, Line, Point, Spot } from '../../logic/sudoku/grid/index.js';
import { BLACK, DARK_GREY, isShade, isSmall, mixColours, strokesOf, WHITE } from '../../logic/sudoku/grid/index.js';
import { isGrey, type Theme } from '../components/index.js';
import type { BoardLayout } from './board-layout.js';
import { isInCharacters } from './characters.js';
import { type Field, sampleField, spotField, strokeFields } from './distances.js';

/** The figures that the terminal draws as pixels. Text, walls and shades stay with the characters. */
function pixelFigures({ figures, size }: BoardLayout): (Line | Spot)[] {
  return figures.flatMap((figure) => {
    if (figure.shape === 'text' || figure.shape === 'outline') return [];
    const isLabelled =
      'at' in figure && figures.some((other) => other.shape === 'text' && `${other.at}` === `${figure.at}`);
    return isInCharacters(figure, isLabelled, size) ? [] : figure;
  });
}

export function hasPixelFigures(figures: readonly Figure[]): boolean {
  return figures.some((figure) => figure.shape === 'line' || ('width' in figure && !isShade(figure)));
}

/** A board's lines and shapes as a transparent RGBA image, with so many pixels to a character. */
export function drawPixels(layout: BoardLayout, theme: Theme, pitch: Point): Uint8Array {
  const width = layout.outer.columns * pitch[0];
  const pixels = new Uint8Array(4 * width * layout.outer.rows * pitch[1]);
  const sharpness = (layout.cell.columns * pitch[0] + layout.cell.rows * pitch[1]) / 2;
  /** With no colour it rubs out, so that the cursor shows through a ring. `rim` makes a line of the field's edge. */
  const paint = (field: Field, colour: string | undefined, rim = 0): void => {
    const [red, green, blue] = [1, 3, 5].map((start) => Number.parseInt(colour?.slice(start, start + 2) ?? '0', 16));
    sampleField(field, layout, pitch, (x, y, distance) => {
      const cover = Math.min(1, 0.5 - (rim ? Math.abs(distance) - rim / 2 : distance) * sharpness);
      if (cover <= 0) return;
      const at = 4 * (y * width + x);
      const under = (pixels[at + 3] / 255) * (1 - cover);
      pixels[at + 3] = 255 * (colour ? cover + under : under);
      const share = colour ? cover / (cover + under) : 0;
      pixels[at] += (red - pixels[at]) * share;
      pixels[at + 1] += (green - pixels[at + 1]) * share;
      pixels[at + 2] += (blue - pixels[at + 2]) * share;
    });
  };
  const thin = (colour: string): string =>
    mixColours(isGrey(colour) ? DARK_GREY : colour, theme.isLight ? BLACK : WHITE, 0.35);
  for (const figure of pixelFigures(layout)) {
    if (figure.shape === 'line') {
      const colour = theme.band(figure.colour);
      for (const points of strokesOf(figure))
        for (const field of strokeFields(layout, points, Math.max(0.04, figure.width))) paint(field, colour);
      continue;
    }
    const { fill, edge } = figure;
    const field = spotField(
      layout,
      figure,
      Math.max(1, (layout.cell.columns * pitch[0]) / (layout.cell.rows * pitch[1])),
    );
    if (fill) paint(field, isSmall(figure) ? fill : fill === WHITE ? undefined : theme.band(fill));
    if (edge || isSmall(figure)) paint(field, thin(edge ?? BLACK), 0.03);
  }
  return pixels;
}
