import type { ReactElement } from 'react';
import { isClassic, isSingleBit } from '../../../logic/sudoku/grid/index.js';
import { exampleCount, isConcept, lessonExample, lessonName } from '../../../logic/sudoku/learn/index.js';
import { digitList, passagesOf } from '../../../logic/sudoku/techniques/index.js';
import { type Message, showStep } from '../../../state/core/index.js';
import { answersOf, isAtLastStep, type LessonState } from '../../../state/learn/lesson.js';
import { BoardAndPanel, leastBoardRows, rulesInBrief, valueLooks } from '../../board/index.js';
import type { ButtonSpec, ContentProps, PassageItem, Space, View } from '../../components/index.js';
import { useTheme } from '../../components/index.js';
import { stepFigures, withStep } from '../../step/step-marks.js';
import { ProofPanel } from '../../step/step-panel.js';

function LessonPanel({ state, space }: { readonly state: LessonState; readonly space: Space }): ReactElement {
  const { technique, example, step } = state;
  const { steps } = lessonExample(technique, example);
  const isWide = space.columns >= 26;
  // The steps that were read stay in view where there is room, and those to come are not given away.
  const items = steps.slice(0, step + 1).map(({ text, link, reason, answers }, index): PassageItem => {
    if (index < step && (answers || !(isWide || steps[step].link))) return { text: '' };
    return {
      text,
      label: link ? String(link) : undefined,
      detail: reason,
      role: index < step ? 'faint' : answers ? 'cageSum' : 'text',
    };
  });
  const onward = !isAtLastStep(state) ? 'Next' : isConcept(technique) ? 'Go on' : 'Practise';
  const buttons: ButtonSpec[] = [['Back', ','], answersOf(state) ? ['Show me', 'H'] : [onward, 'enter', true]];
  return (
    <ProofPanel
      {...{ items, space, buttons }}
      title={lessonName(technique)}
      marked={steps[step].shown}
      index={step}
      isMarked={isWide || !!steps[step].link}
    />
  );
}

function LessonBoard({ state, space }: ContentProps<LessonState>): ReactElement {
  const theme = useTheme();
  const { exercise, steps } = lessonExample(state.technique, state.example);
  const { shown: step, notes, link, answers } = steps[state.step];
  const looks = valueLooks(exercise.board, exercise.givens.cells, notes).map((look, cell) => ({
    ...look,
    isCursor: answers && cell === state.cursor,
  }));
  const shown = {
    ...showStep(step, 'proof'),
    passage: link ? passagesOf(9, step).findIndex((each) => each.link === link) : -1,
  };
  return (
    <BoardAndPanel
      puzzle={exercise.board}
      space={space}
      looks={withStep(looks, shown, theme)}
      figures={stepFigures(shown, 9)}
    >
      {(inner) => <LessonPanel state={state} space={inner} />}
    </BoardAndPanel>
  );
}

function messageOf({ technique, example, step }: LessonState): Message | undefined {
  const {
    exercise: { board },
    steps,
  } = lessonExample(technique, example);
  const digits = steps[step].notes.reduce((all, mask) => all | mask, 0);
  if (isSingleBit(digits)) return { text: `Only the notes for ${digitList(digits)} are shown.`, tone: 'plain' };
  return isClassic(board.rules) ? undefined : { text: rulesInBrief(board), tone: 'plain' };
}

export const lessonView: View<LessonState> = {
  title: 'Lesson',
  detail: ({ technique, example, step }) =>
    `${isConcept(technique) ? '' : `example ${example + 1} of ${exampleCount(technique)} · `}step ${step + 1} of ${lessonExample(technique, example).steps.length}`,
  status: messageOf,
  leastRows: ({ technique }) => leastBoardRows(lessonExample(technique, 0).exercise.board),
  Content: LessonBoard,
};
