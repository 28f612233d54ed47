import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { clockText } from '../../../logic/dates.js';
import { NO_PRACTICE } from '../../../logic/profile/progress.js';
import { candidatesOn } from '../../../logic/sudoku/game/board.js';
import { cellName } from '../../../logic/sudoku/grid/size.js';
import { needsNoNotes, patternCells } from '../../../logic/sudoku/learn/index.js';
import { digitList, techniqueOf } from '../../../logic/sudoku/techniques/index.js';
import type { ViewContext } from '../../../state/core/context.js';
import { nextLesson, type PracticeState, type Practising, taskOf } from '../../../state/learn/attempt.js';
import type { CellLook } from '../../board/index.js';
import { deskText, Keypad, leastBoardRows, rulesInBrief, valueLooks, withDeskLooks } from '../../board/index.js';
import type { ContentProps, InSpace, Status, View } from '../../components/index.js';
import { Buttons, dotted, Lines, useTheme, wrapped } from '../../components/index.js';
import { StepBoard } from '../../step/step-board.js';

const TASK_TEXTS = {
  place: 'Find a cell that it settles. Move there, and type the digit.',
  pattern: 'Find one. Press Space on each of its cells, and then Enter.',
  strike: 'Move to each candidate that it rules out, and type that digit.',
};

function TaskPanel({ state, space }: InSpace<{ state: Practising }>): ReactElement {
  const { exercise, shown, found, focus } = state.attempt;
  const task = taskOf(state);
  const columns = Math.min(space.columns, 29);
  const gap = space.rows > 22 ? 1 : 0;
  const keys = {
    [task === 'pattern' ? 'Check' : 'Undo']: task === 'pattern' ? 'enter' : 'u',
    Hint: 'H',
    Focus: '/',
    Next: 'n',
  };
  const title = found?.[0].title ?? (state.technique || shown ? exercise.step.title : 'The easiest step');
  const text =
    shown?.stage === 'where'
      ? wrapped(exercise.step.pointer.text, space.columns, 'strong')
      : wrapped(TASK_TEXTS[task], space.columns);
  return (
    <Box flexDirection="column" flexGrow={1} justifyContent="space-between">
      <Lines lines={[...wrapped(title, space.columns, 'accent'), ...text]} columns={space.columns} rows={7} />
      <Keypad grid={exercise.board} lit={Number(focus)} space={{ columns, rows: space.rows - 11 - gap }} />
      <Buttons keys={keys} perRow={2} lit={['enter', focus && '/']} columns={columns} />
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
  const looks = isDone ? plain : withDeskLooks(plain, attempt, theme);
  const keys = { [isDone ? 'Next' : 'My turn']: isDone ? 'n' : 'H', Lesson: nextLesson(state) ? 'N' : 't' };
  return (
    <StepBoard {...{ space, looks, shown }} puzzle={board} keys={shown?.stage === 'proof' && keys}>
      {(inner) => <TaskPanel state={{ ...state, attempt }} space={inner} />}
    </StepBoard>
  );
}

function detailOf({ technique, attempt }: PracticeState, { profile }: ViewContext): string {
  const { right, tries } = profile.progress.techniques[technique ?? ''] ?? NO_PRACTICE;
  const clock = attempt && profile.settings.clock === 'shown' && clockText(attempt.elapsed);
  return dotted(techniqueOf(technique)?.name ?? 'mixed', tries > 0 && `${right} of ${tries} with no help`, clock);
}

/** A small cell may have no room to show all its candidates plainly. */
function messageOf({ attempt }: PracticeState): Status {
  if (!attempt || attempt.isDone) return undefined;
  const { board, cursor, exercise } = attempt;
  const candidates = needsNoNotes(exercise.step) ? 0 : candidatesOn(board)[cursor];
  const own = candidates ? `${cellName(cursor, 9)} can be ${digitList(candidates, 'or')}.` : '';
  return deskText(attempt) ?? (rulesInBrief(board) || own);
}

export const practiceView: View<PracticeState> = {
  title: 'Practice',
  detail: detailOf,
  status: messageOf,
  leastRows: ({ attempt }) => (attempt ? leastBoardRows(attempt.board) : 0),
  Content: PracticeBoard,
};
