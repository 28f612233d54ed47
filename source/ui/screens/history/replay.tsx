import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { clamp, clockText } from '../../../logic/common.js';
import { tallyOf } from '../../../logic/profile/solved-games.js';
import { creditOf } from '../../../logic/sudoku/codes/understanding.js';
import { cellOfMove, gameName, type HardPlace, levelName, mistakeCount } from '../../../logic/sudoku/game/index.js';
import { isWrong } from '../../../logic/sudoku/grid/grid.js';
import type { ViewContext } from '../../../state/core/context.js';
import { boardOf, type Replay, type ReplayState } from '../../../state/history/replay.js';
import { notesInHint } from '../../../state/play/session.js';
import { FAULT_LOOK, leastBoardRows, type Mark, plainLooks } from '../../board/index.js';
import type { Bar, ContentProps, InSpace, PassageItem, Status, View } from '../../components/index.js';
import { Bars, Buttons, dotted, Passages, pickClick, spansOf, useTheme } from '../../components/index.js';
import { StepBoard } from '../../step/step-board.js';

const PLACE_MARKS: Record<HardPlace['kind'], Mark> = {
  mistake: { role: 'bad', sign: '✗' },
  stall: { role: 'accent', sign: '▲' },
  hint: { role: 'dailyDay', sign: '?' },
};

/** A bar for the time of each digit, or of the slowest of a few where there are many. Hard places have signs below. */
function timeBars({ steps, places, position }: Replay, columns: number): Bar[] {
  const longest = Math.max(1, ...steps.map(({ time }) => time));
  return spansOf(steps, columns).map((own) => {
    const holds = (at: number): boolean => at >= own[0].from && at < own[own.length - 1].to;
    const place = places.findLast((each) => holds(each.position));
    const { role = 'faint', sign = holds(position) ? '↑' : ' ' } = place ? PLACE_MARKS[place.kind] : {};
    const [share, click] = [Math.max(...own.map(({ time }) => time)) / longest, pickClick(own[0].from, 'chart')];
    return { share, click, sign, ink: role, ground: holds(position) ? 'peerTile' : 'panel' };
  });
}

function ReplayPanel({ replay: shown, space }: InSpace<{ replay: Replay }>): ReactElement {
  const theme = useTheme();
  const { places, placeIndex, wait } = shown;
  const { columns } = space;
  const gap = space.rows > 22 ? 1 : 0;
  const chartRows = clamp(space.rows >> 2, 3, 7);
  const items = places.map(({ kind, at, title, detail }): PassageItem => {
    const { sign, role } = PLACE_MARKS[kind];
    return { label: columns > 26 ? `${sign} ${clockText(at)}` : sign, labelRole: role, text: title, detail };
  });
  const keys = { Try: 'enter', Step: 'H', Lesson: 't', '←': 'left', [wait ? 'Pause' : 'Play']: ' ', '→': 'right' };
  return (
    <Box flexDirection="column" flexGrow={1} rowGap={gap}>
      <Text {...theme.strong}>Time for each step</Text>
      <Bars bars={timeBars(shown, columns)} space={{ columns, rows: chartRows }} />
      <Text {...theme.strong}>Where it was hard</Text>
      <Passages
        items={items.length > 0 ? items : [{ text: 'Nowhere: no mistake, no long stall and no hint.', role: 'faint' }]}
        index={placeIndex}
        space={{ columns, rows: space.rows - chartRows - 4 - 5 * gap }}
      />
      <Buttons keys={keys} perRow={3} columns={columns} gap={gap} />
    </Box>
  );
}

function ReplayBoard({ state: { replay: shown }, context, space }: ContentProps<ReplayState>): ReactNode {
  const theme = useTheme();
  if (!shown) return undefined;
  const { game, position, hint } = shown;
  const board = boardOf(shown);
  const last = game.log?.[position - 1];
  const cursor = last && 'move' in last ? cellOfMove(last.move) : undefined;
  const looks = plainLooks(board, game.givens, notesInHint(board, context.profile, hint), theme).map((look, cell) =>
    isWrong(game.solution, cell, board.cells[cell])
      ? { ...look, ...FAULT_LOOK }
      : { ...look, isCursor: cell === cursor && !hint },
  );
  return (
    <StepBoard {...{ looks, space }} puzzle={game.givens} shown={hint} keys={{ Try: 'enter', Lesson: 't' }}>
      {(inner) => <ReplayPanel replay={shown} space={inner} />}
    </StepBoard>
  );
}

function messageOf({ replay: shown }: ReplayState): Status {
  if (!shown) return undefined;
  const [{ position, places, placeIndex = -1 }, { log = [] }] = [shown, shown.game];
  const place = places[placeIndex];
  return place
    ? `At ${clockText(place.at)}: ${place.title}. ${place.detail ?? ''}`
    : `Move ${position} of ${log.length}, at ${clockText(log[position - 1]?.at ?? 0)}.`;
}

function detailOf({ replay: shown }: ReplayState, { today }: ViewContext): string {
  if (!shown) return '';
  const { game } = shown;
  const tally = tallyOf({ hints: game.hints, mistakes: mistakeCount(game) });
  return dotted(creditOf(game.givens) || gameName(game, today), levelName(game), clockText(game.elapsed), tally);
}

export const replayView: View<ReplayState> = {
  title: 'Replay',
  detail: detailOf,
  status: messageOf,
  leastRows: (state) => (state.replay ? leastBoardRows(state.replay.game.givens) : 0),
  Content: ReplayBoard,
};
