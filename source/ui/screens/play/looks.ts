import type { Profile } from '../../../logic/profile/profile.js';
import type { Review } from '../../../logic/sudoku/check/review.js';
import { CELEBRATION_MILLISECONDS, isOver, notesInHint, type Session } from '../../../state/play/session.js';
import { type CellLook, plainLooks, statusLooks, withDeskLooks } from '../../board/index.js';
import type { FieldText, Theme } from '../../components/index.js';

/** The celebration is a band of light this many cells wide, which crosses the board from corner to corner. */
const WAVE_CELLS = 3;

function isInWave({ celebration, board: { size } }: Session, cell: number): boolean {
  const front = (1 - celebration / CELEBRATION_MILLISECONDS) * (2 * size + WAVE_CELLS);
  const behind = front - (Math.floor(cell / size) + (cell % size));
  return celebration > 0 && behind >= 0 && behind < WAVE_CELLS;
}

/** What each cell of a game shows. */
export function gameLooks(
  session: Session,
  review: Review,
  theme: Theme,
  profile: Profile,
  field?: FieldText,
): readonly CellLook[] {
  const { board, game, cursor, flash, hint } = session;
  if (session.isPaused) return board.cells.map(() => ({ text: '' }));
  const statuses = statusLooks(board.rules, review, flash, false);
  const looks = plainLooks(board, game.givens, notesInHint(board, profile, hint), theme).map(
    (look, cell): CellLook =>
      isInWave(session, cell)
        ? { ...look, tile: 'flashTile' }
        : statuses[cell].tile
          ? { ...look, ...statuses[cell] }
          : look,
  );
  if (isOver(session)) return looks;
  const lit = withDeskLooks(looks, session, theme);
  return lit.with(cursor, { ...lit[cursor], field });
}
