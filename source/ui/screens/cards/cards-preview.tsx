import type { ReactElement } from 'react';
import { Card, isAceOfSpades, Suit, Value } from '../../../logic/cards/card.js';
import { range } from '../../../logic/numbers.js';
import type { CardsState } from '../../../state/cards/table.js';
import { Drawing, type Space, useTheme } from '../../components/index.js';
import { drawBack, drawCard } from './draw-card.js';
import { emptyTable } from './felt.js';
import { CARD_SIZES, type Point } from './seating.js';

/** A corner of the table: the deck, and a few cards that end in the winning ace. */
export function CardsPreview({ state, space }: { readonly state: CardsState; readonly space: Space }): ReactElement {
  const theme = useTheme();
  const size =
    CARD_SIZES.find(({ rows }) => 2 * rows + 3 <= space.rows && 4 * rows + 8 <= space.columns) ?? CARD_SIZES[5];
  const pen = { canvas: emptyTable(space, theme), theme, size };
  const step = space.columns >= 5 * size.columns + 10 ? size.columns + 1 : size.step;
  const others = state.hands.flat().filter((card) => !isAceOfSpades(card));
  const [x, y] = [(space.columns - 4 * step - size.columns) >> 1, (space.rows - 2 * size.rows - 1) >> 1];
  drawBack(pen, { x: (space.columns - size.columns) >> 1, y });
  const placeOf = (at: number): Point => ({ x: x + at * step, y: y + size.rows + 1 });
  for (const at of range(4)) drawCard(pen, placeOf(at), others[at], { isCovered: step < size.columns });
  drawCard(pen, placeOf(4), new Card(Suit.SPADES, Value.ACE), { ground: 'winningCard' });
  return <Drawing canvas={pen.canvas} />;
}
