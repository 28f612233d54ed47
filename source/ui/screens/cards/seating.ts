import { range } from '../../../logic/numbers.js';
import { type Space, windowStart } from '../../layout.js';
import { CARD_SIZES, type CardSize, NAME_ONLY } from './card-art.js';

/** Enough of a covered card shows for `│10♦`. */
const TIGHTEST_STEP = 4;
const SEAT_GAP = 1;
/** A mark before the name, and a star after it. */
const NAME_TRIM = 3;

/** How the seats share the table. They run across, then down. */
export interface Seating {
  readonly card: CardSize;
  readonly step: number;
  readonly cardsPerRow: number;
  /** Where a seat's first card lies within it. */
  readonly indent: number;
  readonly top: number;
  readonly seatWidth: number;
  readonly seatHeight: number;
  readonly columns: number;
  readonly rows: number;
}

function withFaces(
  seats: number,
  cards: number,
  space: Space,
  card: CardSize,
  step: number,
  cardRows: number,
  nameWidth: number,
): Seating | undefined {
  const cardsPerRow = Math.ceil(cards / cardRows);
  const width = Math.max(nameWidth, (cardsPerRow - 1) * step + card.width) + SEAT_GAP;
  const height = 1 + cardRows * card.height;
  const fitting = range(Math.floor((space.columns + SEAT_GAP) / width), 1).filter(
    (count) => Math.ceil(seats / count) * height <= space.rows,
  );
  if (fitting.length === 0) return undefined;
  // Of the arrangements that fit, the one whose shape is most like the table's.
  const misfit = (count: number): number =>
    Math.abs(Math.log((count * width) / space.columns / ((Math.ceil(seats / count) * height) / space.rows)));
  const columns = fitting.reduce((best, count) => (misfit(count) < misfit(best) ? count : best));
  const rows = Math.ceil(seats / columns);
  const seatWidth = Math.min(width + 6, Math.floor((space.columns + SEAT_GAP) / columns));
  const seatHeight = Math.min(height + 1, Math.floor(space.rows / rows));
  return { card, step, cardsPerRow, indent: 0, top: 1, seatWidth, seatHeight, columns, rows };
}

/** The largest cards that let every seat be seen; failing that, a line a seat, which scrolls. */
export function seatingFor(seats: number, cards: number, space: Space): Seating {
  const nameWidth = `Player ${seats}`.length + NAME_TRIM;
  for (const card of CARD_SIZES) {
    // The smallest card has nothing more to show when it lies alone.
    for (const step of card === CARD_SIZES.at(-1) ? [TIGHTEST_STEP] : [card.width + 1, TIGHTEST_STEP]) {
      for (let cardRows = 1; cardRows <= Math.min(cards, 4); cardRows++) {
        const seating = withFaces(seats, cards, space, card, step, cardRows, nameWidth);
        if (seating) return seating;
      }
    }
  }
  const width = nameWidth + cards * TIGHTEST_STEP;
  const rows = space.rows - 1;
  const columns = Math.max(1, Math.min(Math.ceil(seats / rows), Math.floor(space.columns / width)));
  return {
    card: NAME_ONLY,
    step: TIGHTEST_STEP,
    cardsPerRow: cards,
    indent: nameWidth,
    top: 0,
    seatWidth: Math.min(width + 3, Math.floor(space.columns / columns)),
    seatHeight: 1,
    columns,
    rows: Math.min(rows, Math.ceil(seats / columns)),
  };
}

/** The first seat in view. */
export function firstSeat({ columns, rows }: Seating, seats: number, focus: number): number {
  return windowStart(Math.floor(focus / columns), Math.ceil(seats / columns), rows) * columns;
}

/** Where the nth seat in view starts. */
export function seatOrigin({ columns, seatWidth, seatHeight }: Seating, nth: number): { x: number; y: number } {
  return { x: (nth % columns) * seatWidth, y: Math.floor(nth / columns) * seatHeight };
}

/** Where a seat's nth card lies within it. */
export function cardOffset({ cardsPerRow, step, indent, top, card }: Seating, nth: number): { x: number; y: number } {
  return { x: indent + (nth % cardsPerRow) * step, y: top + Math.floor(nth / cardsPerRow) * card.height };
}
