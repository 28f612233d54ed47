import { type Card, Suit } from '../../../logic/cards/card.js';
import { largeLetters } from '../../board/large-letters.js';
import type { Canvas, Role, Space, Theme } from '../../components/index.js';
import type { Point } from './seating.js';

/** What all the cards of one drawing share. */
export interface CardPen {
  readonly canvas: Canvas;
  readonly theme: Theme;
  readonly size: Space;
}

interface CardLook {
  /** Only its corner is drawn, as half of a face would read as something else. */
  readonly isCovered?: boolean;
  readonly ground?: Role;
}

const SUIT_SIGNS = { [Suit.CLUBS]: '♣', [Suit.HEARTS]: '♥', [Suit.SPADES]: '♠', [Suit.DIAMONDS]: '♦' };

/** Where the pips of 2 to 10 stand: for each of five rows, a pip at the sides (`:`), in the middle (`.`) or both (`#`). */
const PIP_ROWS = ['.   .', '. . .', ':   :', ': . :', ': : :', ':.: :', ':.:.:', '::.::', ':# #:'];
const PIP_COLUMNS: Record<string, readonly number[]> = { ' ': [], '.': [0], ':': [-1, 1], '#': [-1, 0, 1] };
/** A lower card has no room for pips or a large letter. */
const FULL_FACE_ROWS = 7;

export function drawCard({ canvas, theme, size }: CardPen, { x, y }: Point, card: Card, look: CardLook = {}): void {
  const { columns, rows } = size;
  const [rank, suit, pips] = [String(card).slice(0, -1), SUIT_SIGNS[card.getSuit()], PIP_ROWS[card.getValue()]];
  const ground = look.ground ?? 'cardFace';
  const ink = theme.on(ground, '♥♦'.includes(suit) ? 'redSuit' : 'blackSuit');
  const [middleX, middleY] = [x + (columns >> 1), y + (rows >> 1)];
  const hasFullFace = rows >= FULL_FACE_ROWS && !look.isCovered;
  canvas.fill(x, y, size, ink);
  canvas.fill(x, y, { columns: 1, rows }, theme.on(ground, 'cardEdge'), '▏');
  canvas.write(x + 1, y, rank, ink);
  // Beside pips, a suit in the corner would be counted as one more.
  if (!hasFullFace || !pips) canvas.write(x + 1, y + 1, suit, ink);
  if (look.isCovered || rows < 3) return;
  canvas.write(x + columns - 1 - rank.length, y + rows - 1, rank, ink);
  if (hasFullFace && pips) {
    for (const [row, sign] of [...pips].entries()) {
      const pipY = middleY + Math.trunc(((row - 2) * (rows - 3)) / 4);
      for (const side of PIP_COLUMNS[sign]) canvas.write(middleX + side * (columns >> 2), pipY, suit, ink);
    }
  } else if (rows >= 5) {
    const letter = hasFullFace && theme.hasLargeDigits && largeLetters(rank, { columns: columns - 3, rows: rows - 2 });
    canvas.centre(x, y, size, letter || [suit], ink);
    if (letter) canvas.write(x + columns - 2, y + rows - 2, suit, ink);
  }
}

/** A card that lies face down. */
export function drawBack({ canvas, theme, size }: CardPen, { x, y }: Point): void {
  canvas.fill(x, y, size, theme.cardBack, '╳');
  if (!theme.hasTiles) return;
  const border = { color: theme.cardBack.backgroundColor, backgroundColor: theme.cardFace.backgroundColor };
  canvas.write(x, y, '▄'.repeat(size.columns), border);
  canvas.write(x, y + size.rows - 1, '▀'.repeat(size.columns), border);
  for (const side of [x, x + size.columns - 1]) canvas.fill(side, y, { columns: 1, rows: size.rows }, border);
}
