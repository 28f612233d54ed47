import { withPractice } from '../../logic/profile/progress.js';
import { cellName } from '../../logic/sudoku/grid/size.js';
import { exampleCount, isConcept, LESSON_IDS, lessonExample } from '../../logic/sudoku/learn/index.js';
import { type Candidate, isAmong } from '../../logic/sudoku/techniques/index.js';
import type { Outcome, Screen } from '../core/index.js';
import { bind, commonBindings, goBack, moveBindings, remember, say, when } from '../core/index.js';
import { ARROW_KEYS, JUMP_KEYS, moveInList, moveInSquare } from '../core/movement.js';

export interface LessonState {
  /** The id of a technique, or of a lesson that is none. */
  readonly technique: string;
  readonly example: number;
  readonly step: number;
  /** Where a step asks for a move. */
  readonly cursor: number;
}

type Result = Outcome<LessonState>;

export function isAtLastStep({ technique, example, step }: LessonState): boolean {
  return step === lessonExample(technique, example).steps.length - 1;
}

export function answersOf({ technique, example, step }: LessonState): readonly Candidate[] | undefined {
  return lessonExample(technique, example).steps[step].answers;
}

/** No jump passes a step that asks for a move. */
function turn(state: LessonState, key: string): Result {
  const { steps } = lessonExample(state.technique, state.example);
  const wanted = moveInList(state.step, steps.length, key);
  const asking = steps.findIndex(({ answers }, index) => answers && index > state.step && index < wanted);
  return { state: { ...state, step: asking < 0 ? wanted : asking } };
}

function answer(state: LessonState, key: string): Result {
  const move = { cell: state.cursor, digit: Number(key) };
  const answers = answersOf(state) ?? [];
  if (isAmong(answers, move)) return { ...turn(state, 'right'), ...say('Right!', 'good') };
  const isThere = answers.some(({ cell }) => cell === move.cell);
  return say(
    `Not yet: ${isThere ? 'the cell is right, but not the digit' : `it is not in ${cellName(move.cell, 9)}`}. H shows it.`,
    'bad',
  );
}

/** A lesson that has no practice leads on to the next lesson. */
function goOn({ technique }: LessonState): Result {
  const next = LESSON_IDS[LESSON_IDS.indexOf(technique) + 1];
  return {
    go: isConcept(technique) ? { screen: 'lesson', technique: next } : { screen: 'practice', technique },
    isReplaced: true,
  };
}

const isTechnique = ({ technique }: LessonState): boolean => !isConcept(technique);

export const lessonScreen: Screen<LessonState, 'lesson'> = {
  initial: () => ({ technique: LESSON_IDS[0], example: 0, step: 0, cursor: 40 }),
  parent: 'learn',
  bindings: [
    ...when(answersOf, [
      ...moveBindings<LessonState>((state, key) => ({
        state: { ...state, cursor: moveInSquare(state.cursor, 9, key) },
      })),
      bind(['1-9', [...'123456789']], 'answer', 'answer in this cell', answer),
      bind('H', 'show me', 'show the answer', (state) => turn(state, 'right')),
      bind('enter space tab .', '', 'go on, once it is answered', () =>
        say('Type a digit in its cell first, or press H to be shown.'),
      ),
      bind(',', 'back', 'one step back', turn),
    ]),
    bind(['←→', [...ARROW_KEYS, ...JUMP_KEYS, ',', '.']], 'step', 'one step back or forward', turn),
    bind(
      'enter space tab',
      (state) => (!isAtLastStep(state) ? 'next' : !isTechnique(state) && 'next lesson'),
      'go on',
      (state) => (isAtLastStep(state) ? goOn(state) : turn(state, 'right')),
    ),
    ...when(isTechnique, [
      // The general words have been read.
      bind('n', 'example', 'another example', (state) => ({
        state: { ...state, example: (state.example + 1) % exampleCount(state.technique), step: 1 },
      })),
      bind('p', 'practise', 'practise this technique', goOn),
      bind('P', 'play', 'play a game that needs it', ({ technique }) => ({
        go: { screen: 'play', start: 'generate', technique },
      })),
    ]),
    bind('t backspace', '', 'read the lesson again', (state) => turn(state, 'home')),
    ...commonBindings<LessonState>(goBack()),
  ],
  enter: (_state, { technique }) => ({
    state: { technique, example: 0, step: 0, cursor: 40 },
    effects: [remember('progress', (progress) => withPractice(progress, technique, {}))],
  }),
  pick: (state, { index, part }) => ({ state: { ...state, [part === 'passage' ? 'step' : 'cursor']: index } }),
};
