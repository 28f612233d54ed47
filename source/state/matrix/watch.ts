import { lastStepOf, nextStep, previousStep, type WalkStep } from '../../logic/matrix/walk.js';
import { type Binding, bind, having, JUMP_KEYS, LEFT_RIGHT_KEYS, stepOf, UP_DOWN_KEYS } from '../core/index.js';
import type { MatrixState } from './letters.js';

/** How long each `charAt` stays lit while the search plays. */
const STEP_MILLISECONDS = 700;

/** The search, shown a letter at a time. It has no `wait` while it waits for a key. */
type SearchWatch = NonNullable<MatrixState['watch']>;

export function searchFrom(matrix: string, { line, read }: WalkStep, isPlaying: boolean): SearchWatch {
  return { line, read, wait: isPlaying && nextStep(matrix, { line, read }) ? STEP_MILLISECONDS : undefined };
}

export function playSearch(state: MatrixState, milliseconds: number): MatrixState {
  const { matrix, watch } = state;
  if (watch?.wait === undefined) return state;
  const wait = watch.wait - milliseconds;
  return {
    ...state,
    watch: wait > 0 ? { ...watch, wait } : searchFrom(matrix, nextStep(matrix, watch) ?? watch, true),
  };
}

type Watching = MatrixState & { readonly watch: SearchWatch };

const KEYS: readonly Binding<Watching>[] = [
  bind(['←→', [...LEFT_RIGHT_KEYS, ',', '.']], 'step', 'one charAt back or forward', (state, key) => {
    const step = (stepOf(key) > 0 ? nextStep : previousStep)(state.matrix, state.watch) ?? state.watch;
    return { state: { ...state, watch: searchFrom(state.matrix, step, false) } };
  }),
  bind(['↑↓', [...UP_DOWN_KEYS, ...JUMP_KEYS]], 'line', 'one line back or forward', (state, key) => ({
    state: { ...state, watch: lastStepOf(state.matrix, state.watch.line + stepOf(key)) },
  })),
  bind(
    'space w W',
    ({ watch }) => (watch.wait === undefined ? 'play' : 'pause'),
    'pause the search, or go on',
    (state) => {
      const { matrix, watch } = state;
      const from = watch.wait === undefined ? (nextStep(matrix, watch) ?? { line: 0, read: 0 }) : watch;
      return { state: { ...state, watch: searchFrom(matrix, from, watch.wait === undefined) } };
    },
  ),
];

export const SEARCH_BINDINGS = having<MatrixState, 'watch'>('watch', KEYS);
