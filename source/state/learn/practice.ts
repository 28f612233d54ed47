import { drawTechnique, type Progress } from '../../logic/profile/progress.js';
import { createRandom } from '../../logic/random.js';
import type { Move } from '../../logic/sudoku/game/board.js';
import { COURSE_TECHNIQUES, type Exercise } from '../../logic/sudoku/learn/index.js';
import type { Binding, Context, Outcome, Screen } from '../core/index.js';
import { bind, commonBindings, goBack, having, undoBindings, waitFor, when } from '../core/index.js';
import { NEXT_STAGE_WORDS, nextStage, openLesson, pickPassage, proofBindings, showStep } from '../core/shown-step.js';
import { brushBindings, pickCell, toolBindings, toolEscapes } from '../desk/desk.js';
import { selectionBindings, toggledAt } from '../desk/selection.js';
import type { PracticeState, Practising } from './attempt.js';
import {
  answerWith,
  checkPattern,
  nextLesson,
  PRACTICE_DESK,
  recordTry,
  startAttempt,
  taskOf,
  withAttempt,
  withMoves,
} from './attempt.js';

type Result = Outcome<Practising>;

/** Mixed practice needs something to mix, so a newcomer's draws on this many of the first techniques. */
const FEWEST_MIXED = 3;

export function mixedTechniques({ techniques }: Progress): string[] {
  const met = COURSE_TECHNIQUES.filter(({ id }) => id in techniques);
  return [...new Set([...met, ...COURSE_TECHNIQUES])].slice(0, Math.max(met.length, FEWEST_MIXED)).map(({ id }) => id);
}

function nextPosition<State extends PracticeState>(state: State, { profile, seed }: Context): Outcome<State> {
  const { progress } = profile;
  const technique = state.technique ?? drawTechnique(progress, mixedTechniques(progress), createRandom(seed));
  const begin = (current: State, exercise: Exercise): Outcome<State> => {
    // Skipping a position is free, but giving one up after a hint or a wrong answer is a miss.
    const left = current.attempt;
    return {
      state: { ...current, attempt: startAttempt(exercise) },
      effects: left?.hasMissed && !left.isDone ? [recordTry(left)] : [],
    };
  };
  return { state, ...waitFor('Finding a position', { kind: 'exercise', technique, seed }, begin, !!state.attempt) };
}

function advanceHint(state: Practising): Result {
  const { shown, exercise, found } = state.attempt;
  // The name is no help where the title gives it, and nor is the place once the pattern is found.
  const next = found
    ? showStep(found[0], 'proof')
    : shown
      ? nextStage(shown)
      : showStep(exercise.step, state.technique ? 'where' : 'name');
  return { state: withAttempt(state, { shown: shown?.stage === 'proof' ? undefined : next, hasMissed: true }) };
}

const isOpen = ({ attempt }: Practising): boolean => !attempt.isDone;
const wantsPattern = (state: Practising): boolean => taskOf(state) === 'pattern';

const hasPattern = (state: Practising): boolean => taskOf(state) !== 'place';
const answerWord = (state: Practising): string | false => !wantsPattern(state) && taskOf(state);
const select = (state: Practising): Result => ({
  state: withAttempt(state, toggledAt(state.attempt, state.attempt.cursor)),
});
const hintWord = ({ attempt: { shown } }: Practising): string =>
  !shown ? 'hint' : shown.stage === 'proof' ? 'your turn' : NEXT_STAGE_WORDS[shown.stage];

const ATTEMPT_BINDINGS: readonly Binding<Practising>[] = [
  ...proofBindings<Practising>(
    ({ attempt }) => attempt.shown,
    (state, shown) => withAttempt(state, { shown }),
  ),
  ...when(isOpen, [
    ...selectionBindings(PRACTICE_DESK),
    ...brushBindings(PRACTICE_DESK),
    ...when(hasPattern, [bind('space', 'select', 'select this cell, or not', select)]),
    ...when(wantsPattern, [bind('enter', 'check', 'check the pattern', checkPattern)]),
    bind(['1-9', [...'123456789']], answerWord, 'strike out, or place', (state, key) => answerWith(state, Number(key))),
    bind('H', hintWord, 'hint: what, where, why', advanceHint),
    ...toolBindings(PRACTICE_DESK),
    ...undoBindings<Practising, Move>(
      ({ attempt }) => attempt.history,
      (state, history) => ({ state: withMoves(state, history) }),
    ),
  ]),
  ...when(nextLesson, [
    bind<Practising>('N', 'next lesson', 'go on to the next lesson', (state) => ({
      go: { screen: 'lesson', technique: nextLesson(state) ?? '' },
      isReplaced: true,
    })),
  ]),
  bind('n enter', 'next', 'next position', (state, _key, context) => nextPosition(state, context)),
  ...when(
    (state: Practising) => state.technique || state.attempt.shown,
    [bind('t', 'lesson', 'the lesson', ({ attempt }) => openLesson(attempt.exercise.step))],
  ),
];

function isPractising(state: PracticeState): state is Practising {
  return state.attempt !== undefined;
}

const ESCAPES = having<PracticeState, 'attempt'>('attempt', when(isOpen, toolEscapes(PRACTICE_DESK)));

export const practiceScreen: Screen<PracticeState, 'practice'> = {
  initial: () => ({}),
  bindings: [
    ...having<PracticeState, 'attempt'>('attempt', ATTEMPT_BINDINGS),
    ...commonBindings<PracticeState>(...ESCAPES, goBack()),
  ],
  enter: (_state, { technique }, context) => nextPosition<PracticeState>({ technique }, context),
  leaveIfEmpty: ({ attempt }) => (attempt ? undefined : 'back'),
  takesDrags: true,
  pick: (state, picked, context) => {
    if (!isPractising(state)) return {};
    if (!isOpen(state) || picked.part === 'passage')
      return { state: withAttempt(state, { shown: pickPassage(state.attempt.shown, picked) }) };
    const held = wantsPattern(state) ? withAttempt(state, { isHeld: true }) : state;
    if (picked.part !== 'keypad') return pickCell(PRACTICE_DESK, held, picked, context);
    // Until the pattern is found, the keypad focuses.
    const focus = state.attempt.focus === picked.index ? undefined : picked.index;
    return wantsPattern(state) ? { state: withAttempt(state, { focus }) } : answerWith(state, picked.index);
  },
  passTime: (state, milliseconds) =>
    isPractising(state) ? withAttempt(state, { elapsed: state.attempt.elapsed + milliseconds }) : state,
  nextTick: ({ attempt }) => (attempt && !attempt.isDone ? 1000 - (attempt.elapsed % 1000) : undefined),
};
