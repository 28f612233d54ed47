import type { ReactElement } from 'react';
import { isSingleBit } from '../../../logic/sudoku/grid/bits.js';
import { exampleCount, isConcept, lessonExample, lessonName } from '../../../logic/sudoku/learn/index.js';
import { digitList, passagesOf } from '../../../logic/sudoku/techniques/index.js';
import { showStep } from '../../../state/core/shown-step.js';
import { answersOf, isAtLastStep, type LessonState } from '../../../state/learn/lesson.js';
import { leastBoardRows, rulesInBrief, valueLooks } from '../../board/index.js';
import type { ContentProps, InSpace, PassageItem, Status, View } from '../../components/index.js';
import { StepBoard } from '../../step/step-board.js';
import { ProofPanel } from '../../step/step-panel.js';

function LessonPanel({ state, space }: InSpace<{ state: LessonState }>): ReactElement {
  const { technique, example, step } = state;
  const { steps } = lessonExample(technique, example);
  const isWide = space.columns >= 26;
  // The steps that were read stay in view where there is room, and those to come are not given away.
  const items = steps.slice(0, step + 1).map(({ text, link, reason, answers }, index): PassageItem => {
    if (index < step && (answers || !(isWide || steps[step].link))) return { text: '' };
    const role = index < step ? 'faint' : answers ? 'cageSum' : 'text';
    return { text, role, label: link?.toString(), detail: reason };
  });
  const onward = !isAtLastStep(state) ? 'Next' : isConcept(technique) ? 'Go on' : 'Practise';
  const keys = { Back: ',', [answersOf(state) ? 'Show me' : onward]: answersOf(state) ? 'H' : 'enter' };

  return (
    <ProofPanel
      {...{ items, space, keys }}
      lit="enter"
      title={lessonName(technique)}
      marked={steps[step].shown}
      index={step}
      isMarked={isWide || !!steps[step].link}
    />
  );
}

function LessonBoard({ state, space }: ContentProps<LessonState>): ReactElement {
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
    <StepBoard {...{ space, looks, shown }} puzzle={exercise.board}>
      {(inner) => <LessonPanel state={state} space={inner} />}
    </StepBoard>
  );
}

function messageOf({ technique, example, step }: LessonState): Status {
  const { exercise, steps } = lessonExample(technique, example);
  const digits = steps[step].notes.reduce((all, mask) => all | mask, 0);
  if (isSingleBit(digits)) return `Only the notes for ${digitList(digits)} are shown.`;
  return rulesInBrief(exercise.board);
}

export const lessonView: View<LessonState> = {
  title: 'Lesson',
  detail: ({ technique, example, step }) =>
    `${isConcept(technique) ? '' : `example ${example + 1} of ${exampleCount(technique)} · `}step ${step + 1} of ${lessonExample(technique, example).steps.length}`,
  status: messageOf,
  leastRows: ({ technique }) => leastBoardRows(lessonExample(technique, 0).exercise.board),
  Content: LessonBoard,
};
