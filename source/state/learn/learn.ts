// The list of lessons.

import type { Progress } from '../../logic/profile/progress.js';
import { isConcept, LESSON_IDS } from '../../logic/sudoku/learn/course.js';
import { bind, chooseBinding, commonBindings, moveInList, type Outcome, type Screen } from '../core/index.js';

export interface LearnState {
  /** Among the lessons. One past the last is mixed practice. */
  readonly index: number;
}

type Result = Outcome<LearnState>;

export const MIXED_INDEX = LESSON_IDS.length;

/** A technique counts as learnt after so many answers with no help. */
export const RIGHT_TO_GO_ON = 2;

export function isLearnt({ techniques }: Progress, id: string): boolean {
  return isConcept(id) ? id in techniques : (techniques[id]?.right ?? 0) >= RIGHT_TO_GO_ON;
}

/** The first lesson that is not learnt, or mixed practice after them all. */
export function nextInCourse(progress: Progress): number {
  const index = LESSON_IDS.findIndex((id) => !isLearnt(progress, id));
  return index < 0 ? MIXED_INDEX : index;
}

function open(index: number, wanted: 'lesson' | 'practice'): Result {
  const technique = LESSON_IDS[index];
  return {
    state: { index },
    go: technique ? { screen: isConcept(technique) ? 'lesson' : wanted, technique } : { screen: 'practice' },
  };
}

export const learnScreen: Screen<LearnState, 'learn'> = {
  initial: ({ profile }) => ({ index: nextInCourse(profile.progress) }),
  bindings: [
    chooseBinding<LearnState>(({ index }, key) => ({ state: { index: moveInList(index, MIXED_INDEX + 1, key) } })),
    bind(
      'enter space',
      ({ index }) => (index === MIXED_INDEX ? 'start' : 'lesson'),
      'open the lesson',
      ({ index }) => open(index, 'lesson'),
    ),
    bind('p', 'practise', 'practise this technique', ({ index }) => open(index, 'practice')),
    bind('n', 'next', 'do what comes next', (_state, _key, { profile: { progress } }) => {
      const index = nextInCourse(progress);
      return open(index, progress.techniques[LESSON_IDS[index]] ? 'practice' : 'lesson');
    }),
    bind('m', 'mixed', 'mixed practice', () => ({ go: { screen: 'practice' } })),
    ...commonBindings<LearnState>(),
  ],
  pick: (_state, { index }) => open(index, 'lesson'),
};
