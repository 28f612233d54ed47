import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { DECK_SIZE } from '../../../logic/cards/card-pile.js';
import { cardsAtSeat, countWins, percent } from '../../../logic/cards/odds.js';
import { clamp, grouped } from '../../../logic/common.js';
import { type CardsState, TRIAL_DEALS } from '../../../state/cards/table.js';
import type { ContentProps } from '../../components/index.js';
import { Clickable, MoreNote, Picture, pickClick, Row, useTheme, windowOf } from '../../components/index.js';
import { DIALOG_ROWS, DialogBox } from '../../components/panel.js';

const NAME_COLUMNS = 15;
const FIGURE_COLUMNS = 32;
/** The bars' room is this much more than the best odds, as early shares overshoot. */
const HEADROOM = 1.3;
const EIGHTHS = ' ▏▎▍▌▋▊▉';

interface BarProps {
  readonly length: number;
  readonly mark: number;
  readonly rows: number;
}

/** A bar for the share won, with a mark where the exact odds lie. Both are in columns. */
function Bar({ length, mark, rows }: BarProps): ReactElement {
  const theme = useTheme();
  const whole = Math.floor(length);
  const cells = ('█'.repeat(whole) + (theme.isAscii ? '' : EIGHTHS[Math.floor((length - whole) * 8)])).padEnd(mark + 1);
  const row = [
    { text: cells.slice(0, mark), style: theme.chartBar },
    { text: '┃', style: theme.hasColour && whole > mark ? theme.goodBadge : theme.strong },
    { text: cells.slice(mark + 1), style: theme.chartBar },
  ];
  return <Picture rows={new Array(rows).fill(row)} ground="panel" />;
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
  return (
    <DialogBox
      title={`Who holds the Ace of Spades, in ${grouped(deals)} of ${grouped(TRIAL_DEALS)} deals`}
      width={width}
    >
      <Box justifyContent="space-between" paddingLeft={NAME_COLUMNS + 1}>
        <Text {...theme.faint}>┃ marks the exact odds</Text>
        <Text {...theme.faint}>{'wins    share      exact odds'}</Text>
      </Box>
      {shown.map((seat) => {
        const cards = cardsAtSeat(seat, players);
        const share = wins[seat] / Math.max(1, deals);
        return (
          <Clickable
            key={seat}
            action={pickClick(seat)}
            marginTop={pitch > 1 ? 1 : 0}
            alignItems={pitch === 4 ? 'center' : 'flex-start'}
          >
            <Row
              label={`Player ${seat + 1}`}
              width={NAME_COLUMNS}
              isSelected={seat === state.seat}
              action={pickClick(seat)}
            />
            <Box flexGrow={1} paddingLeft={1}>
              <Bar
                length={Math.min(barColumns - 1, share * scale)}
                mark={Math.floor((cards / DECK_SIZE) * scale)}
                rows={Math.max(1, pitch - 1)}
              />
            </Box>
            <Text {...theme.text}>{grouped(wins[seat])}</Text>
            <Text {...theme.strong}>{percent(share).padStart(9)}</Text>
            <Text {...theme.faint}>{`${cards}/${DECK_SIZE}`.padStart(8) + percent(cards / DECK_SIZE).padStart(8)}</Text>
          </Clickable>
        );
      })}
      {shown.length < players && <MoreNote shown={shown} length={players} />}
    </DialogBox>
  );
}
