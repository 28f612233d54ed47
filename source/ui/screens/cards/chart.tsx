import type { ReactElement } from 'react';
import { DECK_SIZE } from '../../../logic/cards/card-pile.js';
import { cardsAtSeat, countWins, percent } from '../../../logic/cards/odds.js';
import { clamp, grouped, range } from '../../../logic/common.js';
import { type CardsState, TRIAL_DEALS } from '../../../state/cards/table.js';
import type { Click } from '../../../state/core/screen.js';
import type { ContentProps, Theme } from '../../components/index.js';
import { DIALOG_ROWS, DialogBox, pickClick, useTheme, windowOf } from '../../components/index.js';
import { Lines, moreText, type PanelLine, spread } from '../../components/lines.js';

const NAME_COLUMNS = 15;
const FIGURE_COLUMNS = 32;
/** The bars' room is this much more than the best odds, as early shares overshoot. */
const HEADROOM = 1.3;
const EIGHTHS = ' ▏▎▍▌▋▊▉';

/** A bar for the share won, with a mark where the exact odds lie. Both are in columns. */
function bar(length: number, mark: number, columns: number, { isAscii, hasColour }: Theme): PanelLine {
  const whole = Math.floor(length);
  const cells = ('█'.repeat(whole) + (isAscii ? '' : EIGHTHS[Math.floor((length - whole) * 8)])).padEnd(columns);
  const odds = ['┃', hasColour && whole > mark ? 'goodBadge' : 'strong'] as const;
  return [[cells.slice(0, mark), 'chartBar'], odds, [cells.slice(mark + 1), 'chartBar']];
}

export function Chart({ state, space }: ContentProps<CardsState>): ReactElement {
  const theme = useTheme();
  const { players, trial } = state;
  const deals = Math.floor(trial?.counted ?? 0);
  const wins = countWins(players, trial?.winners.subarray(0, deals) ?? new Uint8Array());
  const width = Math.min(160, space.columns - 2);
  const barColumns = width - NAME_COLUMNS - FIGURE_COLUMNS - 5;
  const scale = barColumns / ((cardsAtSeat(0, players) / DECK_SIZE) * HEADROOM);
  const room = space.rows - DIALOG_ROWS - 2;
  const pitch = clamp(Math.floor(room / players), 1, 4);
  const shown = windowOf(state.seat, players, room);
  const seatLines = (seat: number): PanelLine[] => {
    const [cards, share] = [cardsAtSeat(seat, players), wins[seat] / Math.max(1, deals)];
    const own = bar(
      Math.min(barColumns - 1, share * scale),
      Math.floor((cards / DECK_SIZE) * scale),
      barColumns,
      theme,
    );
    const name = `${seat === state.seat ? ' ▸' : '  '} Player ${seat + 1}`.padEnd(NAME_COLUMNS);
    const figures = grouped(wins[seat]).padStart(7) + percent(share).padStart(9);
    const odds = `${cards}/${DECK_SIZE}`.padStart(8) + percent(cards / DECK_SIZE).padStart(8);
    const first: PanelLine = [
      [name, seat === state.seat ? 'selected' : 'text'],
      [' '],
      ...own,
      [figures, 'strong'],
      [odds, 'faint'],
    ];
    return [
      first,
      ...range(pitch - 1).map((row): PanelLine => (row < pitch - 2 ? [[' '.repeat(NAME_COLUMNS + 1)], ...own] : [])),
    ];
  };
  const heading = spread(
    `${' '.repeat(NAME_COLUMNS)} ┃ marks the exact odds`,
    'wins    share      exact odds',
    width - 4,
    ['faint', 'faint'],
  );
  const clickOf = (_x: number, y: number): Click =>
    pickClick(shown[clamp(Math.floor((y - 1) / pitch), 0, shown.length - 1)]);
  return (
    <DialogBox title={`Who holds the Ace of Spades, in ${grouped(deals)} of ${grouped(TRIAL_DEALS)} deals`}>
      <Lines
        lines={[heading, ...shown.flatMap(seatLines), [[moreText(shown, players), 'faint']]]}
        columns={width - 4}
        action={clickOf}
      />
    </DialogBox>
  );
}
