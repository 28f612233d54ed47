import { clamp, range, remembered, rememberedFor } from '../../logic/common.js';
import type { BoxShape, Figure, Grid, Point, Size } from '../../logic/sudoku/grid/index.js';
import { boxShapeOf, CLASSIC_BOXES, figuresOf, isShade, marginsOf } from '../../logic/sudoku/grid/index.js';
import type { Space, Theme } from '../components/index.js';

/** What settles how a board is drawn. */
export type Drawn = Pick<Grid, 'size' | 'rules' | 'source'>;

/** Where a board's cells stand on its canvas. */
export interface BoardLayout {
  readonly puzzle: Drawn;
  readonly size: Size;
  readonly figures: readonly Figure[];
  /** A cell with its walls, and without the one that takes its last column. */
  readonly cell: Space;
  readonly inside: Space;
  /** Where in a cell its digit stands. Lines pass through there. */
  readonly digit: { readonly x: number; readonly y: number };
  /** The left of each column, and the top of each row. */
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  /** Whether it has marks or lines that notes must make way for. */
  readonly isBusy: boolean;
  readonly isNumbered: boolean;
  /** The whole board, with its margins. */
  readonly outer: Space;
}

interface BoardNeeds {
  /** Its rows and columns have numbers, unless its outside clues need the room. */
  readonly isNumbered?: boolean;
  /** Further room to the right and below. */
  readonly margin?: Space;
  readonly hasNotes?: boolean;
}

/** What one ring of cells outside the grid gets. */
const RING: Space = { columns: 4, rows: 1 };

/** The notes stand as the digits of a box do, or in longer rows where the cell is too low for that. */
export function notesPerRow(size: Size, rows: number): number {
  return Math.ceil(size / Math.min(rows, CLASSIC_BOXES[size].rows));
}

function isBusy(figure: Figure): boolean {
  if (figure.shape === 'outline') return !figure.isRegion || !!figure.letter;
  return figure.shape === 'line'
    ? figure.width > 0.04 || !!figure.hasHead
    : figure.shape === 'text' || !isShade(figure);
}

/** Only a puzzle with nothing drawn on it has gaps between its boxes. */
function gappedBoxes(puzzle: Drawn): BoxShape | undefined {
  return figuresOf(puzzle).length === puzzle.size ? boxShapeOf(puzzle.rules) : undefined;
}

/** Every frame asks, and a puzzle's figures stay the same. */
const measured = rememberedFor((figures: readonly Figure[]) =>
  remembered((size: Size) => ({ rings: marginsOf(figures, size), busy: figures.some(isBusy) })),
);

/** The rows that a board needs at the least. A mark needs a row of its own. */
export function leastBoardRows(puzzle: Drawn): number {
  const { size } = puzzle;
  const { rings, busy } = measured(figuresOf(puzzle))(size);
  return size * (busy ? 2 : 1) + Math.max(rings.top, size / (gappedBoxes(puzzle)?.rows ?? size)) + rings.bottom;
}

/** The largest cells that fit. */
export function boardLayout(puzzle: Drawn, space: Space, theme: Theme, needs: BoardNeeds = {}): BoardLayout {
  const { margin = { columns: 0, rows: 0 }, hasNotes = false } = needs;
  const { size } = puzzle;
  const figures = figuresOf(puzzle);
  const [{ rings, busy }, boxes] = [measured(figures)(size), gappedBoxes(puzzle)];
  const wall = Number(!theme.hasTiles || !boxes);
  const layoutOf = (rows: number, isNumbered: boolean): BoardLayout => {
    // Without tiles, a box's wall is its gap, unless its cells are too low to have floors.
    const block = {
      rows: boxes && (theme.hasTiles || rows === 1) ? boxes.rows : size,
      columns: wall ? size : (boxes?.columns ?? size),
    };
    const left = Math.max(wall, (isNumbered ? (size > 9 ? 3 : 2) : 0) + rings.left * RING.columns);
    const top = Math.max(wall, Number(isNumbered) + rings.top);
    const across = (columns: number, gap: number): number =>
      left + size * columns + (size / block.columns - 1) * gap + rings.right * RING.columns + margin.columns;
    // Twice as wide as tall looks square, and an odd width has a middle.
    const best =
      rows === 1 ? 3 + wall : Math.max(2 * rows + 1, hasNotes ? notesPerRow(size, rows) + 1 - wall : 0) + wall;
    const columns = clamp(Math.floor((space.columns - across(0, 1)) / size), 1, best);
    const gap = across(columns, 2) <= space.columns ? 2 : 1;
    const inside = { columns: columns - wall, rows };
    return {
      ...{ puzzle, size, figures, inside, isNumbered, isBusy: busy, cell: { columns, rows } },
      digit: { x: (inside.columns - 1) >> 1, y: (rows - Number(!busy)) >> 1 },
      xs: range(size).map((column) => left + column * columns + Math.floor(column / block.columns) * gap),
      ys: range(size).map((row) => top + row * rows + Math.floor(row / block.rows)),
      outer: {
        columns: across(columns, gap),
        rows: top + size * rows + size / block.rows - 1 + rings.bottom + margin.rows,
      },
    };
  };
  // Without large digits, a cell of more than three rows would only be emptier.
  for (let rows = Math.min(Math.floor(space.rows / size), theme.hasLargeDigits ? space.rows : 3); rows > 1; rows--) {
    const numbered = layoutOf(rows, !!needs.isNumbered);
    const bare = rows === 2 && busy ? layoutOf(rows, false) : numbered;
    const layout = numbered.outer.rows > space.rows || numbered.cell.columns < bare.cell.columns ? bare : numbered;
    const least = Math.max(2 * rows - 1, hasNotes && !busy ? Math.min(notesPerRow(size, rows), 6) : 0, 4);
    if (layout.outer.rows <= space.rows && layout.cell.columns >= least) return layout;
  }
  return layoutOf(1, !!needs.isNumbered);
}

/** A figure's point on the canvas, in characters. */
export function onCanvas({ size, cell, digit, xs, ys }: BoardLayout, [x, y]: Point): Point {
  const along = (at: number, starts: readonly number[], pitch: number, middle: number, ring: number): number => {
    if (at < 0) return starts[0] + at * ring;
    if (at > size) return starts[size - 1] + pitch + (at - size) * ring;
    const line = Math.min(Math.floor(at), size - 1);
    return clamp(starts[line] + (at - line - 0.5) * pitch + middle + 0.5, starts[0], starts[size - 1] + pitch);
  };
  return [along(x, xs, cell.columns, digit.x, RING.columns), along(y, ys, cell.rows, digit.y, RING.rows)];
}

/** The cell at a point of the canvas. */
export function cellAt({ xs, ys, cell, size }: BoardLayout, x: number, y: number): number | undefined {
  const column = xs.findIndex((left) => x >= left && x < left + cell.columns);
  const row = ys.findIndex((top) => y >= top && y < top + cell.rows);
  return column < 0 || row < 0 ? undefined : row * size + column;
}
