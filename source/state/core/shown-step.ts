import { passagesOf, type WorkedStep } from '../../logic/sudoku/techniques/index.js';
import { bind, when } from './bind.js';
import { moveInList } from './movement.js';
import type { Binding, Outcome } from './outcome.js';
import type { Picked } from './screen.js';

// A step as a hint, a lesson, practice and a review all show it.

/** Each stage gives away a little more. */
const STAGES = ['name', 'where', 'proof'] as const;

export interface ShownStep {
  readonly step: WorkedStep;
  readonly stage: (typeof STAGES)[number];
  /** The part of the proof that is being read, among its passages. */
  readonly passage: number;
}

/** The word for the key that leads on from a stage. */
export const NEXT_STAGE_WORDS = { name: 'where', where: 'why' };

export function showStep(step: WorkedStep, stage: ShownStep['stage']): ShownStep {
  return { step, stage, passage: 0 };
}

export function nextStage<Shown extends ShownStep>(shown: Shown): Shown {
  return { ...shown, stage: STAGES[STAGES.indexOf(shown.stage) + 1] ?? shown.stage };
}

/** A step that only points out a mistake has no technique, and so no lesson. */
export function openLesson(step: WorkedStep | undefined): Outcome<never> {
  return step?.technique ? { go: { screen: 'lesson', technique: step.technique } } : {};
}

/** The keys that read a proof. They stand before a screen's own arrows, which they hide while there is a chain. */
export function proofBindings<State, Shown extends ShownStep = ShownStep>(
  shownOf: (state: State) => Shown | undefined,
  withShown: (state: State, shown: Shown | undefined) => State,
): Binding<State>[] {
  const withPassage = (state: State, index: number): State =>
    withShown(state, pickPassage(shownOf(state), { index, part: 'passage' }));
  const linksOf = (state: State): number => shownOf(state)?.step.links.length ?? 0;
  const lengthOf = (state: State): number => {
    const step = shownOf(state)?.step;
    return step ? passagesOf(9, step).length : 0;
  };
  const isProof = (state: State): boolean => shownOf(state)?.stage === 'proof';
  const passageOf = (state: State): number => shownOf(state)?.passage ?? 0;
  const follow: Binding<State>['run'] = (state, key) => ({
    state: withPassage(
      state,
      key === 'tab' ? (passageOf(state) + 1) % lengthOf(state) : moveInList(passageOf(state), lengthOf(state), key),
    ),
  });
  return when(isProof, [
    ...when(linksOf, [bind(['←→', ['right', 'left', 'up', 'down']], 'follow the chain', 'follow the chain', follow)]),
    bind('tab', (state) => linksOf(state) === 0 && lengthOf(state) > 2 && 'read on', 'read on in a long proof', follow),
  ]);
}

/** A click on a link of a chain goes to it. */
export function pickPassage<Shown extends ShownStep>(
  shown: Shown | undefined,
  { index, part }: Omit<Picked, 'type'>,
): Shown | undefined {
  return shown && part === 'passage' ? { ...shown, passage: index } : shown;
}
