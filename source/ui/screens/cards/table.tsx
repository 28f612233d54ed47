import { type ReactElement, useMemo } from 'react';
import { isAceOfSpades } from '../../../logic/cards/card.js';
import { DECK_SIZE } from '../../../logic/cards/card-pile.js';
import { counted, grouped, wrapText } from '../../../logic/words.js';
import type { CardsState } from '../../../state/cards/table.js';
import { flightOf, handAt, isDealt, landedCount, searchedCount, shuffleProgress } from '../../../state/cards/table.js';
import type { Click } from '../../../state/core/screen.js';
import { type ContentProps, Drawing, pickClick, useTheme } from '../../components/index.js';
import { type CardPen, drawBack, drawCard } from './draw-card.js';
import { emptyTable } from './felt.js';
import { cardPlace, type Point, type Seat, type Seating, seatingOf } from './seating.js';

function drawSeat(pen: CardPen, state: CardsState, { card: size }: Seating, seat: Seat, index: number): void {
  const { canvas, theme } = pen;
  const cards = handAt(state, index);
  const isWinner = index === state.winner && index < searchedCount(state);
  const isLit = index === (flightOf(state)?.seat ?? state.seat);
  const sign = isWinner ? '♛' : index === state.seat ? '▸' : ' ';
  // In a crowd, a seat leaves out its count, and then all but its number.
  const spare = seat.columns - ` Player ${state.players} `.length;
  const name = spare < 0 ? `${sign}${index + 1}`.padEnd(size.columns) : `${isWinner ? '♛ ' : sign}Player ${index + 1} `;
  canvas.write(seat.x, seat.y, name, theme[isWinner ? 'triumph' : isLit ? 'pickedPlate' : 'plate']);
  if (spare >= ' 9 cards'.length)
    canvas.write(seat.x + name.length + 1, seat.y, counted(cards.length, 'card'), theme.felt);
  for (const [at, card] of cards.entries()) {
    // A shade parts a hand's upper row from the one that lies on it.
    const shade = at < seat.cardsInRow && cards.length > seat.cardsInRow ? 'shadedCard' : undefined;
    const ground = isWinner && isAceOfSpades(card) ? 'winningCard' : shade;
    drawCard(pen, cardPlace(seat, size, at), card, { isCovered: at < cards.length - 1, ground });
  }
}

/** In the shuffle the deck is cut, and its halves part and are riffled together, twice. Gives the deck's place. */
function drawDeck(pen: CardPen, state: CardsState, { card, centre }: Seating): Point {
  const size = { columns: Math.max(7, card.columns), rows: Math.max(4, card.rows) };
  const [x, y] = [centre.x + ((centre.columns - size.columns) >> 1), centre.y + ((centre.rows - size.rows - 1) >> 1)];
  const left = DECK_SIZE - landedCount(state) - Number(flightOf(state) !== undefined);
  if (left === 0) return { x, y };
  const widest = Math.min(size.columns + 4, centre.columns - size.columns) / 2;
  const parting = Math.abs(Math.sin(2 * Math.PI * (shuffleProgress(state) ?? 0))) * widest;
  for (const share of [-1, 1, -0.4, 0.4]) drawBack({ ...pen, size }, { x: x + Math.trunc(share * parting), y });
  pen.canvas.centre(x, y + size.rows, { ...size, rows: 1 }, [`${left} left`], pen.theme.felt);
  return { x, y };
}

/** The banner stands where the deck was. */
function drawWinner({ canvas, theme }: CardPen, { winner }: CardsState, { centre }: Seating): void {
  const lines = wrapText(`♛ Player ${winner + 1} wins with the Ace of Spades`, Math.min(22, centre.columns - 4));
  const width = Math.max(...lines.map(({ length }) => length));
  const margin = Number(centre.rows >= lines.length + 4);
  const box = { columns: Math.min(centre.columns - 2, width + 4), rows: lines.length + 2 * margin };
  const [x, y] = [centre.x + ((centre.columns - box.columns) >> 1), centre.y + ((centre.rows - box.rows) >> 1)];
  canvas.fill(x, y, box, theme.triumph);
  canvas.centre(x, y, box, lines, theme.triumph);
}

export function Table({ state, space: { columns, rows } }: ContentProps<CardsState>): ReactElement {
  const theme = useTheme();
  const { players } = state;
  const seating = useMemo(() => seatingOf(players, { columns, rows }), [players, columns, rows]);
  const pen = { canvas: emptyTable({ columns, rows }, theme), theme, size: seating.card };
  const flight = flightOf(state);
  const inView = flight?.seat ?? state.seat;
  const first = inView - (inView % seating.seats.length);
  const seats = seating.seats.slice(0, players - first);
  for (const [at, seat] of seats.entries()) drawSeat(pen, state, seating, seat, first + at);
  if (seats.length < players) {
    const shown = ` ←→ Players ${grouped(first + 1)}-${grouped(first + seats.length)} of ${grouped(players)} `;
    pen.canvas.centre(0, rows - 1, { columns, rows: 1 }, [shown], theme.plate);
  }
  const from = drawDeck(pen, state, seating);
  if (isDealt(state)) drawWinner(pen, state, seating);
  if (flight) {
    const to = cardPlace(seats[flight.seat - first], seating.card, flight.round);
    // It leaves fast and lands softly.
    const along = (axis: keyof Point): number => Math.round(to[axis] + (from[axis] - to[axis]) * (1 - flight.way) ** 2);
    drawCard(pen, { x: along('x'), y: along('y') }, state.hands[flight.seat][flight.round]);
  }
  const clickOf = (x: number, y: number): Click | undefined => {
    const at = seats.findIndex(
      (seat) => x >= seat.x && x < seat.x + seat.columns && y >= seat.y && y < seat.y + seat.rows,
    );
    return at < 0 ? undefined : pickClick(first + at);
  };
  return <Drawing canvas={pen.canvas} action={clickOf} />;
}
