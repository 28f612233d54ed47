import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { clamp, clockText } from '../../../logic/common.js';
import { tallyOf } from '../../../logic/profile/solved-games.js';
import { creditOf } from '../../../logic/sudoku/codes/understanding.js';
import { cellOfMove, gameName, levelName, mistakeCount } from '../../../logic/sudoku/game/index.js';
import { isWrong } from '../../../logic/sudoku/grid/grid.js';
import type { Message, ViewContext } from '../../../state/core/index.js';
import { boardOf, type Replay, type ReplayState } from '../../../state/history/replay.js';
import { notesInHint } from '../../../state/play/session.js';
import { BoardAndPanel, FAULT_LOOK, leastBoardRows, plainLooks } from '../../board/index.js';
import type { ButtonSpec, ContentProps, PassageItem, Space, View } from '../../components/index.js';
import { ButtonRows, Passages, useTheme } from '../../components/index.js';
import { stepFigures, withStep } from '../../step/step-marks.js';
import { StepPanel } from '../../step/step-panel.js';
import { PLACE_MARKS, TimeChart } from './time-chart.js';

function ReplayPanel({ replay: shown, space }: { readonly replay: Replay; readonly space: Space }): ReactElement {
  const theme = useTheme();
  const { places, placeIndex, wait } = shown;
  const { columns } = space;
  const gap = space.rows > 22 ? 1 : 0;
  const chartRows = clamp(space.rows >> 2, 3, 7);
  const items = places.map(({ kind, at, title, detail }): PassageItem => {
    const { sign, role } = PLACE_MARKS[kind];
    return { label: columns > 26 ? `${sign} ${clockText(at)}` : sign, labelRole: role, text: title, detail };
  });
  const buttons: ButtonSpec[][] = [
    [
      ['Try', 'enter'],
      ['Step', 'H'],
      ['Lesson', 't'],
    ],
    [
      ['←', 'left'],
      [wait === undefined ? 'Play' : 'Pause', ' '],
      ['→', 'right'],
    ],
  ];
  return (
    <Box flexDirection="column" flexGrow={1} rowGap={gap}>
      <Text {...theme.strong}>Time for each step</Text>
      <TimeChart replay={shown} space={{ columns, rows: chartRows }} />
      <Text {...theme.strong}>Where it was hard</Text>
      <Passages
        items={items.length > 0 ? items : [{ text: 'Nowhere: no mistake, no long stall and no hint.', role: 'faint' }]}
        index={placeIndex}
        space={{ columns, rows: space.rows - chartRows - 4 - 5 * gap }}
      />
      <ButtonRows rows={buttons} columns={columns} gap={gap} />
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
    <BoardAndPanel
      puzzle={game.givens}
      space={space}
      looks={withStep(looks, hint, theme)}
      figures={stepFigures(hint, board.size)}
    >
      {(inner) =>
        hint ? (
          <StepPanel
            shown={hint}
            size={board.size}
            space={inner}
            buttons={[
              ['Try', 'enter', true],
              ['Lesson', 't'],
            ]}
          />
        ) : (
          <ReplayPanel replay={shown} space={inner} />
        )
      }
    </BoardAndPanel>
  );
}

function messageOf({ replay: shown }: ReplayState): Message | undefined {
  if (!shown) return undefined;
  const {
    game: { log = [] },
    position,
    places,
    placeIndex,
  } = shown;
  const place = places[placeIndex ?? -1];
  const text = place
    ? `At ${clockText(place.at)}: ${place.title}. ${place.detail ?? ''}`
    : `Move ${position} of ${log.length}, at ${clockText(log[position - 1]?.at ?? 0)}.`;
  return { text, tone: 'plain' };
}

function detailOf({ replay: shown }: ReplayState, { today }: ViewContext): string {
  if (!shown) return '';
  const { game } = shown;
  return [
    creditOf(game.givens) || gameName(game, today),
    levelName(game),
    clockText(game.elapsed),
    tallyOf({ hints: game.hints, mistakes: mistakeCount(game) }),
  ].join(' · ');
}

export const replayView: View<ReplayState> = {
  title: 'Replay',
  detail: detailOf,
  status: messageOf,
  leastRows: (state) => (state.replay ? leastBoardRows(state.replay.game.givens) : 0),
  Content: ReplayBoard,
};
