import { DECK_SIZE } from '../../../logic/cards/card-pile.js';
import { cardsAtSeat } from '../../../logic/cards/odds.js';
import { clamp, range } from '../../../logic/numbers.js';
import type { Space } from '../../view.js';

// One rule seats any number: a row along the top, a row along the bottom, and the rest on both sides of the deck.

export interface Point {
  readonly x: number;
  readonly y: number;
}

interface CardSize extends Space {
  /** The columns that show of a card that is covered. */
  readonly step: number;
}

/** A name over a hand, which goes on in a second row where one is too long. */
type SeatShape = Space & { readonly cardsInRow: number };
export type Seat = Point & SeatShape;

/** A way to seat `count` players: `down` rows of `abreast` on each side, and the rest above and below. */
type Plan = Readonly<Record<'count' | 'abreast' | 'down', number> & { card: CardSize }>;

export interface Seating {
  readonly card: CardSize;
  /** Clockwise from the top left. Where there are more players than these, they are shown a tableful at a time. */
  readonly seats: readonly Seat[];
  /** The room for the deck, and then for the winner's name. */
  readonly centre: Point & Space;
}

export const CARD_SIZES: readonly CardSize[] = [
  { columns: 15, rows: 9, step: 5 },
  { columns: 11, rows: 7, step: 4 },
  { columns: 7, rows: 5, step: 4 },
  { columns: 7, rows: 5, step: 3 },
  { columns: 6, rows: 4, step: 3 },
  { columns: 5, rows: 3, step: 3 },
  { columns: 4, rows: 2, step: 3 },
];
const RIM: Space = { columns: 3, rows: 1 };
/** The rows that show of a card in a hand's upper row: its rank and its suit. */
const CORNER_ROWS = 2;
const LABEL_COLUMNS = ' Player 10  10 cards'.length;
/** A side has one more seat abreast for each so many players. */
const PLAYERS_A_RING = 9;

/** Where a seat's card lies. */
export function cardPlace({ x, y, cardsInRow }: Seat, { step }: CardSize, index: number): Point {
  const row = Math.floor(index / cardsInRow);
  return { x: x + row + (index % cardsInRow) * step, y: y + 1 + row * CORNER_ROWS };
}

/** The shape of the seats from `first` on, in so many columns. Undefined where even two rows of cards are too wide. */
function seatShape(players: number, first: number, card: CardSize, room: number): SeatShape | undefined {
  const cards = Math.max(1, cardsAtSeat(first, players));
  const wraps = Number((cards - 1) * card.step + card.columns > room);
  const cardsInRow = Math.ceil(cards / (1 + wraps));
  const hand = (cardsInRow - 1) * card.step + card.columns + wraps;
  const columns = Math.max(hand, clamp(room, `▸${players}`.length, LABEL_COLUMNS));
  return columns > room ? undefined : { cardsInRow, columns, rows: 1 + wraps * CORNER_ROWS + card.rows };
}

function arrange(players: number, space: Space, { count, card, abreast, down }: Plan): Seating | undefined {
  const [width, height] = [space.columns - 2 * RIM.columns, space.rows - 2 * RIM.rows];
  const atEnds = count - 2 * abreast * down;
  const [above, below] = [Math.floor(atEnds / 2), Math.ceil(atEnds / 2)];
  const deck = { columns: abreast > 1 ? card.columns + 10 : 24, rows: Math.max(card.rows, 4) + 1 };
  // Each seat's room ends in a free column, as two hands that touch would read as one.
  const sideRoom = Math.floor((width - deck.columns) / 2 / abreast) - 1;
  const top = seatShape(players, 0, card, Math.floor((width + 1) / above) - 1);
  const bottom = seatShape(players, above + abreast * down, card, Math.floor((width + 1) / below) - 1);
  const side = down > 0 ? seatShape(players, above, card, sideRoom) : top;
  if (above < 1 || !top || !bottom || !side) return undefined;
  const spareRows = height - top.rows - bottom.rows - Math.max(deck.rows, down * side.rows);
  // Only the smallest cards may go without a free row between the seats.
  if (spareRows < (card.rows > 3 ? Math.max(2, down + 1) : 0)) return undefined;
  const margin = RIM.rows + Math.floor(spareRows / (down + 5));
  const middle = { y: margin + top.rows, rows: space.rows - 2 * margin - top.rows - bottom.rows };
  const across = (shape: SeatShape, seats: number, y: number): Seat[] =>
    range(seats).map((at) => {
      const x = RIM.columns + Math.floor(((at + 0.5) * (width + 1)) / seats - (shape.columns + 1) / 2);
      return { ...shape, x, y };
    });
  const inset = RIM.columns + Math.min(8, Math.floor((sideRoom - side.columns) / 3));
  const gap = (middle.rows - down * side.rows) / (down + 1);
  const left = range(down * abreast).map((at) => {
    const y = Math.round(middle.y + gap + Math.floor(at / abreast) * (side.rows + gap));
    return { ...side, x: inset + (at % abreast) * (sideRoom + 1), y };
  });
  const right = left.map((seat) => ({ ...seat, x: space.columns - seat.x - side.columns }));
  const x = Math.max(RIM.columns, ...left.map((seat) => seat.x + side.columns));
  const onward = [...across(top, above, margin), ...right];
  const back = [...left, ...across(bottom, below, middle.y + middle.rows)].reverse();
  return { card, seats: [...onward, ...back], centre: { ...middle, x, columns: space.columns - 2 * x } };
}

/** As many of the players with cards as fit, with the largest cards that they can have. */
export function seatingOf(players: number, space: Space): Seating {
  for (const count of range(Math.min(players, DECK_SIZE), 1).reverse()) {
    for (const card of CARD_SIZES) {
      for (const abreast of range(Math.ceil(count / PLAYERS_A_RING), 1)) {
        // The two sides have about a third of the seats, or more where the ends are full.
        for (const down of range(6, Math.floor((count + 2) / 6 / abreast))) {
          const seating = arrange(players, space, { count, card, abreast, down });
          if (seating) return seating;
        }
      }
    }
  }
  throw new RangeError(`no table fits in ${space.columns}×${space.rows}`);
}
