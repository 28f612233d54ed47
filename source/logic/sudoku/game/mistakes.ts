import { rememberedFor } from '../../remembered.js';
import { type Review, reviewAgainst, reviewRepeats } from '../check/review.js';
import type { Grid } from '../grid/grid.js';
import type { Game, MistakeMode } from './game.js';

const NO_REVIEW: Review = { checks: [], verdict: 'INCOMPLETE', faults: [] };

// The cursor moves far more often than the board changes.
const reviews = rememberedFor((_board: Grid): Partial<Record<MistakeMode, Review>> => ({ off: NO_REVIEW }));

/** How a board's units stand, as far as the player wants to be told. */
export function reviewGame({ mistakes, solution }: Game, board: Grid): Review {
  reviews(board)[mistakes] ??= mistakes === 'solution' ? reviewAgainst(board, solution) : reviewRepeats(board);
  return reviews(board)[mistakes] as Review;
}
