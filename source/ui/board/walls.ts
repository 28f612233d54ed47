import { rememberedFor } from '../../logic/remembered.js';
import { boxShapeOf, type Figure } from '../../logic/sudoku/grid/index.js';
import type { Theme } from '../theme/theme.js';
import type { BoardLayout } from './board-layout.js';
import type { Surface } from './surface.js';

/** What parts two cells, from the weakest to the strongest. `crossed` is a region's wall that a cage goes through. */
type Wall = 'none' | 'cell' | 'cage' | 'crossed' | 'region';

/** The upright glyph and the floor of each. On tiles a thin floor is an underline, which costs no room. */
const ON_TILES: Record<Wall, string> = { none: '  ', cell: '  ', cage: '▕ ', crossed: '╎╌', region: '▐▂' };
const WITHOUT_TILES: Record<Wall, string> = { none: '  ', cell: '┊.', cage: '│_', crossed: '╎╌', region: '┃▃' };

/** For each cell, the regions and the cages that it is in, as text to compare. */
const patchesIn = rememberedFor((figures: readonly Figure[]) => {
  const [regions, cages]: string[][] = [[], []];
  for (const [index, figure] of figures.entries()) {
    if (figure.shape !== 'outline') continue;
    const patches = figure.isRegion ? regions : cages;
    for (const cell of figure.cells) patches[cell] = `${patches[cell] ?? ''} ${index}`;
  }
  return { regions, cages };
});

/** Draws cages, regions and the frame. With tiles, boxes are shades or have gaps, and without, every cell has its lines. */
export function drawWalls(surface: Surface, layout: BoardLayout, { hasTiles }: Theme): void {
  const { size, cell, xs, ys, inside, figures, puzzle } = layout;
  const { regions, cages } = patchesIn(figures);
  const hasRegionWalls = !hasTiles || !boxShapeOf(puzzle.rules);
  if (inside.columns === cell.columns || !(hasRegionWalls || cages.length > 0)) return;
  const wallBetween = (first: number, second: number | undefined): Wall => {
    // On tiles, a wall is thick only where it must be told from a cage's.
    const strongest = hasTiles && !(hasRegionWalls && cages.length > 0) ? 'cage' : 'region';
    if (second === undefined) return hasRegionWalls || cages[first] ? strongest : 'none';
    if (hasRegionWalls && regions[first] !== regions[second])
      return cages[first] && cages[first] === cages[second] ? 'crossed' : strongest;
    return cages[first] === cages[second] ? 'cell' : 'cage';
  };
  const glyphs = hasTiles ? ON_TILES : WITHOUT_TILES;
  const draw = (x: number, y: number, wall: Wall, side: 0 | 1): void => {
    const at = surface.at(x, y);
    const isWall = wall !== 'none' && wall !== 'cell';
    const isBlank =
      surface.glyphs[at] === ' ' || (isWall && (side === 0 ? !surface.isTaken[at] : surface.glyphs[at] === '┊'));
    if (isBlank && (wall !== 'cell' || side === 0 || (x % 2 === 0 && cell.rows > 1)))
      surface.write(x, y, glyphs[wall][side], isWall ? 'border' : 'rule', false);
    if (side === 1 && isWall && (!isBlank || (hasTiles && wall !== 'crossed'))) surface.floors[at] = 'border';
  };
  for (let index = 0; index < size * size; index++) {
    const [row, column] = [Math.floor(index / size), index % size];
    const [beside, below] = [
      wallBetween(index, column + 1 < size ? index + 1 : undefined),
      wallBetween(index, row + 1 < size ? index + size : undefined),
    ];
    const [foot, isGap] = [ys[row] + cell.rows - 1, ys[row + 1] > ys[row] + cell.rows];
    for (let y = ys[row]; y <= foot; y++) {
      draw(xs[column] + inside.columns, y, beside, 0);
      if (column === 0) draw(xs[0] - 1, y, wallBetween(index, undefined), 0);
    }
    if (isGap)
      surface.write(
        xs[column] - Number(column === 0),
        foot + 1,
        `${column === 0 ? '┣' : ''}${'━'.repeat(inside.columns)}${column + 1 === size ? '┫' : beside === 'region' ? '╋' : '━'}`,
        'border',
      );
    // Dots between notes would only blur them.
    const hasNotes = surface.isTaken
      .subarray(surface.at(xs[column], foot), surface.at(xs[column] + inside.columns, foot))
      .includes(1);
    for (let x = xs[column]; x < xs[column] + cell.columns; x++) {
      if (!isGap && !(hasNotes && below === 'cell')) draw(x, foot, below, 1);
      if (row === 0) draw(x, ys[0] - 1, wallBetween(index, undefined), 1);
    }
  }
}
