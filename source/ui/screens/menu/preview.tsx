import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { addDays, monthName, range, weekdayOf } from '../../../logic/common.js';
import { dailyDates } from '../../../logic/profile/solved-games.js';
import { EXAMPLES } from '../../../logic/sudoku/check/examples.js';
import { classicGrid, type Grid } from '../../../logic/sudoku/grid/grid.js';
import { KINDS, samplePuzzle } from '../../../logic/sudoku/rules/index.js';
import { type CheckerState, reviewOf, withSize } from '../../../state/checker/checker.js';
import type { Route, ViewContext } from '../../../state/core/index.js';
import { sheetOf, withSheet } from '../../../state/editor/editor.js';
import type { Summary } from '../../../state/menu/menu.js';
import { isOver } from '../../../state/play/session.js';
import { GridPreview, largeLetters } from '../../board/index.js';
import { Banner, type InSpace, type Space, useTheme } from '../../components/index.js';
import { StepPreview } from '../../step/step-preview.js';
import { CardsPreview } from '../cards/cards-preview.js';
import { FinishedList } from '../history/history.js';
import { Letters } from '../matrix/letters.js';
import { ThemePreview } from '../settings.js';
import { Calendar } from '../stats/calendar.js';
import { summaryOf } from '../stats/stats.js';

function sample(digits: string): Grid {
  return classicGrid(9, [...digits].map(Number));
}

/** A game under way, for a player who has none. */
const SAMPLE = {
  givens: sample('250400000009053704070000065600819000032060480000234006420000050507640200000008047'),
  board: sample('251400000869053704374000065600819000132765489000234006420000851507640293000008647'),
};

type PreviewProps = InSpace<{ go: Route | undefined; summary: Summary; context: ViewContext }>;

/** The first rule that is a line stands for all that can be drawn. */
const LINE_KIND = KINDS.filter(({ shape }) => shape === 'path').slice(0, 1);

/** The grid as it was left, or else an example that has both GOOD and BAD in it. */
function CheckerPreview({ state, space }: { readonly state: CheckerState; readonly space: Space }): ReactElement {
  const sheet = sheetOf(state);
  const example = EXAMPLES.find(({ name, grid }) => grid.size === sheet.size && /Invalid|repeat/.test(name));
  const shown = example && !sheet.cells.some(Boolean) ? withSheet(state, example.grid) : state;
  return <GridPreview grid={sheetOf(shown)} review={reviewOf(shown)} space={space} />;
}

function RecordPreview({ context, space }: Omit<PreviewProps, 'go' | 'summary'>): ReactElement {
  return (
    <Box flexDirection="column" alignItems="center" rowGap={1}>
      <Text {...useTheme().strong}>{summaryOf(context)}</Text>
      <Calendar solved={context.profile.solved} today={context.today} columns={Math.min(space.columns, 80)} />
    </Box>
  );
}

/** Today as a leaf of a calendar, over the last seven days. */
function DailyPreview({ context: { today, profile }, space }: Omit<PreviewProps, 'go' | 'summary'>): ReactElement {
  const theme = useTheme();
  const done = dailyDates(profile.solved);
  const leaf = space.rows > 40 ? { columns: 45, rows: 15 } : { columns: 29, rows: 9 };
  const style = theme.on(done.has(today) ? 'goodTile' : 'tile', 'given');
  const day = String(Number(today.slice(8)));
  const week = range(7, -6).map((days) => addDays(today, days));
  return (
    <Box width={leaf.columns} flexDirection="column">
      <Banner text={`${monthName(today)} ${today.slice(0, 4)}`} look="selected" />
      <Box height={leaf.rows} justifyContent="center" alignItems="center" backgroundColor={style.backgroundColor}>
        <Text {...style}>
          {(theme.hasLargeDigits && largeLetters(day, { ...leaf, rows: leaf.rows - 1 })?.join('\n')) || day}
        </Text>
      </Box>
      <Box marginTop={1} justifyContent="space-around">
        {week.map((date) => (
          <Box key={date} flexDirection="column">
            <Text {...theme.faint}>{'MTWTFSS'[weekdayOf(date)]}</Text>
            <Text {...(done.has(date) ? theme.dailyDay : theme.rule)}>{done.has(date) ? '★' : '·'}</Text>
          </Box>
        ))}
      </Box>
    </Box>
  );
}

/** What a menu item leads to, as it stands now. */
export function Preview({ go, summary, context, space }: PreviewProps): ReactNode {
  const theme = useTheme();
  const { session, checker, cards, matrix } = summary;
  const { board, givens } = session && !isOver(session) && !session.isPaused ? { ...session.game, ...session } : SAMPLE;
  if (go?.screen === 'play' && go.start === 'daily') return <DailyPreview context={context} space={space} />;
  switch (go?.screen) {
    case 'checker':
      return checker && <CheckerPreview state={withSize(checker, go.size ?? 4)} space={space} />;
    case 'cards':
      return cards && <CardsPreview state={cards} space={space} />;
    case 'matrix':
      return matrix && <Letters state={matrix} space={space} isPreview />;
    case 'learn':
      return <StepPreview lesson="xy-wing" space={space} />;
    case 'setter':
      return <GridPreview grid={samplePuzzle(LINE_KIND)} space={space} />;
    case 'history':
      return <FinishedList context={context} space={space} />;
    case 'stats':
      return <RecordPreview context={context} space={space} />;
    case 'settings':
      return <ThemePreview space={space} />;
    case undefined:
      return <Text {...theme.faint}>Until next time.</Text>;
    default:
      return <GridPreview grid={board} givens={givens} space={space} />;
  }
}
