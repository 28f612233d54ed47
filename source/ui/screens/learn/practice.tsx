import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { clockText } from '../../../logic/dates.js';
import { NO_PRACTICE } from '../../../logic/profile/progress.js';
import { candidatesOn } from '../../../logic/sudoku/game/board.js';
import { cellName, isClassic } from '../../../logic/sudoku/grid/index.js';
import { needsNoNotes, patternCells } from '../../../logic/sudoku/learn/index.js';
import { digitList, techniqueOf } from '../../../logic/sudoku/techniques/index.js';
import type { Message, ViewContext } from '../../../state/core/index.js';
import { nextLesson, type PracticeState, type Practising, taskOf } from '../../../state/learn/attempt.js';
import { type CellLook, valueLooks } from '../../board/cell-look.js';
import { BoardAndPanel, deskText, Keypad, leastBoardRows, rulesInBrief, withDeskLooks } from '../../board/index.js';
import type { ButtonSpec, ContentProps, Space, View } from '../../components/index.js';
import { ButtonRows, Paragraph, useTheme } from '../../components/index.js';
import { stepFigures, withStep } from '../../step/step-marks.js';
import { StepPanel } from '../../step/step-panel.js';

const TASK_TEXTS = {
  place: 'Find a cell that it settles. Move there, and type the digit.',
  pattern: 'Find one. Press Space on each of its cells, and then Enter.',
  strike: 'Move to each candidate that it rules out, and type that digit.',
};

function TaskPanel({ state, space }: { readonly state: Practising; readonly space: Space }): ReactElement {
  const theme = useTheme();
  const { exercise, shown, found, focus } = state.attempt;
  const task = taskOf(state);
  const columns = Math.min(space.columns, 29);
  const gap = space.rows > 22 ? 1 : 0;
  const buttons: ButtonSpec[][] = [
    [task === 'pattern' ? ['Check', 'enter', true] : ['Undo', 'u'], ['Hint', 'H']],
    [
      ['Focus', '/', focus !== undefined],
      ['Next', 'n'],
    ],
  ];
  return (
    <Box flexDirection="column" flexGrow={1} justifyContent="space-between">
      <Box flexDirection="column" flexShrink={0} height={7}>
        <Paragraph
          text={found?.[0].title ?? (state.technique || shown ? exercise.step.title : 'The easiest step')}
          style={theme.accent}
        />
        {shown?.stage === 'where' ? (
          <Paragraph text={exercise.step.pointer.text} style={theme.strong} />
        ) : (
          <Paragraph text={TASK_TEXTS[task]} />
        )}
      </Box>
      <Keypad
        grid={exercise.board}
        lit={typeof focus === 'number' ? focus : undefined}
        space={{ columns, rows: space.rows - 11 - gap }}
      />
      <ButtonRows rows={buttons} columns={columns} />
    </Box>
  );
}

function PracticeBoard({ state, space }: ContentProps<PracticeState>): ReactNode {
  const theme = useTheme();
  const { attempt } = state;
  if (!attempt) return undefined;
  const { exercise, board, shown, found, isDone } = attempt;
  const pattern = found && !isDone ? patternCells(board, found[0]) : [];
  const notes = needsNoNotes(exercise.step) ? [] : candidatesOn(board);
  const plain = valueLooks(exercise.board, exercise.givens.cells, notes).map(
    (look, cell): CellLook =>
      pattern.includes(cell) ? { ...look, tile: 'linkTile', sign: theme.hasTiles ? undefined : '*' } : look,
  );
  return (
    <BoardAndPanel
      puzzle={board}
      space={space}
      looks={withStep(isDone ? plain : withDeskLooks(plain, attempt, theme), shown, theme)}
      figures={stepFigures(shown, 9)}
    >
      {(inner) =>
        shown?.stage === 'proof' ? (
          <StepPanel
            shown={shown}
            size={9}
            space={inner}
            buttons={[isDone ? ['Next', 'n', true] : ['My turn', 'H', true], ['Lesson', nextLesson(state) ? 'N' : 't']]}
          />
        ) : (
          <TaskPanel state={{ ...state, attempt }} space={inner} />
        )
      }
    </BoardAndPanel>
  );
}

function detailOf({ technique, attempt }: PracticeState, { profile }: ViewContext): string {
  const { right, tries } = profile.progress.techniques[technique ?? ''] ?? NO_PRACTICE;
  const clock = attempt && profile.settings.clock === 'shown' && clockText(attempt.elapsed);
  return [techniqueOf(technique)?.name ?? 'mixed', tries > 0 && `${right} of ${tries} with no help`, clock]
    .filter(Boolean)
    .join(' · ');
}

/** A small cell may have no room to show all its candidates plainly. */
function messageOf({ attempt }: PracticeState): Message | undefined {
  if (!attempt || attempt.isDone) return undefined;
  const { board, cursor, exercise } = attempt;
  const candidates = needsNoNotes(exercise.step) ? 0 : candidatesOn(board)[cursor];
  const text =
    deskText(attempt) ??
    (!isClassic(board.rules)
      ? rulesInBrief(board)
      : candidates && `${cellName(cursor, 9)} can be ${digitList(candidates, 'or')}.`);
  return text ? { text, tone: 'plain' } : undefined;
}

export const practiceView: View<PracticeState> = {
  title: 'Practice',
  detail: detailOf,
  status: messageOf,
  leastRows: ({ attempt }) => (attempt ? leastBoardRows(attempt.board) : 0),
  Content: PracticeBoard,
};
