import type { ReactNode } from 'react';
import type { Review } from '../../logic/sudoku/check/review.js';
import type { Grid } from '../../logic/sudoku/grid/grid.js';
import { type Role, type Space, useTheme } from '../components/index.js';
import { SudokuBoard } from './board.js';
import { boardLayout } from './board-layout.js';
import { type CellLook, statusLooks, valueLooks } from './cell-look.js';

interface GridPreviewProps {
  readonly grid: Grid;
  readonly space: Space;
  /** Where given, the grid's other digits show as entries. */
  readonly givens?: Grid;
  /** Where given, the units show GOOD and BAD. */
  readonly review?: Review;
  readonly looks?: readonly CellLook[];
  readonly ground?: Role;
}

/** A board to look at, and not to play on. Where even the smallest does not fit, it shows nothing. */
export function GridPreview({ grid, space, givens = grid, review, looks, ground }: GridPreviewProps): ReactNode {
  const layout = boardLayout(givens, space, useTheme());
  if (layout.outer.rows > space.rows || layout.outer.columns > space.columns) return undefined;
  const statuses = review && statusLooks(grid.rules, review);
  const own = looks ?? valueLooks(grid, givens.cells).map((look, cell) => ({ ...look, ...statuses?.[cell] }));
  return <SudokuBoard layout={layout} looks={own} ground={ground} />;
}
