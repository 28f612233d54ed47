import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Card, isAceOfSpades } from '../../../logic/cards/card.js';
import { DECK_SIZE } from '../../../logic/cards/card-pile.js';
import { movesBack, range } from '../../../logic/common.js';
import { type PileState, pileOf, SLOTS_A_ROW } from '../../../state/cards/pile.js';
import type { ContentProps, Space, View } from '../../components/index.js';
import { Canvas, callLine, Drawing, Lines, pickClick, spread, useTheme } from '../../components/index.js';
import { drawCard } from './draw-card.js';
import { CARD_SIZES } from './seating.js';

const CODE_ROWS = 5;
const ROW_COUNT = DECK_SIZE / SLOTS_A_ROW;

/** The array as it looks just now. While the cards shift left, those past the gap have not moved yet. */
function slotsOf(state: PileState): (Card | 'gap' | null)[] {
  const cards: (Card | 'gap')[] = [...pileOf(state)];
  if (state.gap !== undefined) cards.splice(Math.max(state.cursor, Math.floor(state.gap)), 0, 'gap');
  return range(DECK_SIZE).map((index) => cards[index] ?? null);
}

function Slots({ state, size }: { readonly state: PileState; readonly size: Space }): ReactElement {
  const theme = useTheme();
  const [across, down] = [size.columns + 1, size.rows + 1];
  const canvas = new Canvas({ columns: SLOTS_A_ROW * across - 1, rows: ROW_COUNT * down }, theme.page);
  for (const [index, content] of slotsOf(state).entries()) {
    const [x, y] = [(index % SLOTS_A_ROW) * across, Math.floor(index / SLOTS_A_ROW) * down + 1];
    const [label, role] = index === state.cursor ? [`[${index}]`, 'selected' as const] : [`${index}`, 'faint' as const];
    canvas.centre(x, y - 1, { ...size, rows: 1 }, [label], theme.on('page', role));
    if (content === 'gap') canvas.centre(x, y, size, ['←'], theme.on('page', 'accent'));
    else if (content) drawCard({ canvas, theme, size }, { x, y }, content);
    else {
      canvas.fill(x, y, size, theme.on('tile', 'faint'));
      canvas.centre(x, y, size, ['null'], theme.on('tile', 'faint'));
    }
  }
  return (
    <Drawing
      canvas={canvas}
      action={(x, y) => pickClick(Math.floor(y / down) * SLOTS_A_ROW + Math.floor(x / across))}
    />
  );
}

function Pile({ state, space }: ContentProps<PileState>): ReactElement {
  const pile = pileOf(state);
  const fitsIn = ({ columns, rows }: Space): boolean =>
    rows > 2 && SLOTS_A_ROW * (columns + 1) <= space.columns && ROW_COUNT * (rows + 1) + CODE_ROWS + 2 <= space.rows;
  const size = CARD_SIZES.find(fitsIn) ?? { columns: 5, rows: 2 };
  const callRows = Math.min(8, space.rows - ROW_COUNT * (size.rows + 1) - 4);
  const tableCall = { call: 'find(SPADES, ACE)', result: String(state.hands[state.seat].findIndex(isAceOfSpades)) };
  const calls = [...movesBack(state.calls), tableCall].slice(0, callRows).reverse();
  const columns = SLOTS_A_ROW * (size.columns + 1) - 1;
  const title = `Card[] cards, a copy of player ${state.seat + 1}'s pile`;
  const heading = spread(title, ` numCards = ${[...pile].length} `, columns, ['strong', 'triumph']);
  const lines = [{ call: 'toString()', result: `"${pile}"` }, ...calls].map(callLine);
  return (
    <Box flexDirection="column" marginTop={1}>
      <Lines lines={[heading]} columns={columns} ground="page" />
      <Slots state={state} size={size} />
      <Lines {...{ lines, columns }} rows={callRows + 1} ground="page" marginTop={1} />
    </Box>
  );
}

export const pileView: View<PileState> = {
  title: 'Card table › Pile',
  detail: ({ seat }) => `Player ${seat + 1} · CardPile`,
  status: ({ gap }) =>
    gap === undefined
      ? 'The array always has 52 slots. Those from numCards on are null.'
      : 'Each later card shifts one place left, so that no hole is left.',
  Content: Pile,
};
