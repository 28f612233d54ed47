import type { ReactElement } from 'react';
import { range, sum } from '../../../logic/numbers.js';
import type { Review, UnitCheck, UnitStatus } from '../../../logic/sudoku/check/index.js';
import { valueName } from '../../../logic/sudoku/grid/grid.js';
import { type CheckerState, reviewOf } from '../../../state/checker/checker.js';
import { isEmptyCell, type Sheet, sheetOf } from '../../../state/editor/editor.js';
import type { BoardLayout, CellLook } from '../../board/index.js';
import { boardLayout, STATUS_SIGNS, SudokuBoard, statusLooks } from '../../board/index.js';
import { type Canvas, type FieldText, type Role, type Space, type Theme, useTheme } from '../../components/index.js';

/** The room for a row's badge, and for a column's with a free row above it. */
const BADGES: Space = { columns: 9, rows: 2 };
/** GOOD is quiet, so that BAD is the loudest thing on screen. */
const BADGE_ROLES: Record<UnitStatus, Role> = { GOOD: 'quietGood', BAD: 'badBadge', OPEN: 'faint' };

/** The largest board that fits, with badges where they cost it little. */
export function checkerLayout(
  sheet: Sheet,
  space: Space,
  theme: Theme,
): BoardLayout & { readonly hasBadges?: boolean } {
  const bare = boardLayout(sheet, space, theme, { isNumbered: true });
  const badged = boardLayout(sheet, space, theme, { isNumbered: true, margin: BADGES });
  return badged.cell.columns >= 7 && badged.cell.rows >= Math.min(bare.cell.rows, 3)
    ? { ...badged, hasBadges: true }
    : bare;
}

/** While the check is watched, only the unit that it has come to has a status. */
function watched({ checks, faults, verdict }: Review, index: number): Review {
  return {
    verdict,
    checks: checks.map((check) => (check.unit.index === index ? check : { ...check, status: 'OPEN' })),
    faults: faults.filter(({ check }) => check.unit.index === index),
  };
}

interface CheckerBoardProps {
  readonly state: CheckerState;
  readonly layout: ReturnType<typeof checkerLayout>;
  readonly field?: FieldText;
}

/** The board, with each line's sum and status where there is room. */
export function CheckerBoard({ state, layout, field }: CheckerBoardProps): ReactElement {
  const theme = useTheme();
  const { watch, flash, cursor, rule } = state;
  const sheet = sheetOf(state);
  const { size, cell, xs, ys, outer, hasBadges } = layout;
  const review = watch ? watched(reviewOf(state), watch.index) : reviewOf(state);
  const lit = watch && review.checks[watch.index].unit.cells;
  const looks = statusLooks(sheet.rules, review, flash).map(({ tile, sign }, index): CellLook => {
    const [value, isLit] = [sheet.cells[index], lit?.includes(index)];
    return {
      text: isEmptyCell(sheet, index) || (value === 0 && rule === 'strict') ? '' : valueName(value, size),
      tile: tile ?? (isLit ? 'peerTile' : undefined),
      ink:
        lit && !isLit
          ? 'note'
          : theme.hasTiles && tile === 'goodTile'
            ? 'good'
            : theme.hasTiles && tile === 'badTile'
              ? 'bad'
              : 'strong',
      sign: theme.hasColour ? undefined : (sign ?? (isLit ? '◂' : undefined)),
      isCursor: index === cursor && !lit,
      field: index === cursor ? field : undefined,
    };
  });
  const drawBadge = (canvas: Canvas, { values, status }: UnitCheck, x: number, y: number, space: Space): void => {
    const total = rule === 'sum' && Math.abs(sum(values)) < 100 && sum(values) !== 0 ? `${sum(values)} ` : '';
    const texts = status === 'OPEN' ? [total] : [` ${total}${status} `, total + status, total + STATUS_SIGNS[status]];
    canvas.centre(
      x,
      y,
      space,
      [texts.find(({ length }) => length < space.columns) ?? ''],
      theme.on('page', BADGE_ROLES[status]),
    );
  };
  const drawBadges = (canvas: Canvas): void => {
    for (const line of range(size)) {
      drawBadge(canvas, review.checks[size + line], outer.columns - BADGES.columns + 1, ys[line], {
        ...cell,
        columns: BADGES.columns - 1,
      });
      drawBadge(canvas, review.checks[2 * size + line], xs[line], outer.rows - 1, { ...cell, rows: 1 });
    }
  };
  return (
    <SudokuBoard
      {...{ layout, looks }}
      isLive
      checks={hasBadges ? [] : review.checks}
      drawMargin={hasBadges ? drawBadges : undefined}
    />
  );
}
