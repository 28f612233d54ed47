import { pathOf, placeOf } from '../../logic/matrix/lines.js';
import { DEFAULT_MATRIX_SIZE, MATRIX_SIZE } from '../../logic/matrix/matrix.js';
import { parseMatrix } from '../../logic/matrix/parse-matrix.js';
import { wholeNumber } from '../../logic/numbers.js';
import { TASKS } from '../../logic/tasks.js';
import { commonBindings, endOf, moveBindings, seedBinding, taskBinding, undoBindings } from '../core/common-keys.js';
import { ask, type Binding, bind, moveInSquare, type Outcome, type Screen, say } from '../core/index.js';
import type { Change, MatrixState } from './letters.js';
import { afterUndoOrRedo, startMatrix, withCursorFlipped, withNewMatrix } from './letters.js';
import { playSearch, SEARCH_BINDINGS, searchFrom } from './watch.js';

type Result = Outcome<MatrixState>;

function pickLine(state: MatrixState, lineIndex: number): Result {
  const { kind, index } = state.lines[lineIndex];
  return { state: { ...state, watch: undefined, lineIndex, cursor: pathOf(kind, index, state.size).start } };
}

function jumpToLine(state: MatrixState, key: string): Result {
  const step = key === 'tab' ? 1 : -1;
  const { length } = state.lines;
  if (length === 0) return say('This matrix has no uniform line.');
  return pickLine(state, ((state.lineIndex ?? (step > 0 ? -1 : 0)) + step + length) % length);
}

const bindings: Binding<MatrixState>[] = [
  ...SEARCH_BINDINGS,
  ...moveBindings<MatrixState>((state, key) => ({
    state: { ...state, cursor: moveInSquare(state.cursor, state.size, key) },
  })),
  bind('space enter', 'flip', 'flip the letter', (state) => ({ state: withCursorFlipped(state) })),
  bind('w W', 'watch', 'watch the search', (state, _key, { isAnimated }) => {
    const line = state.lineIndex === undefined ? 0 : placeOf(state.lines[state.lineIndex], state.size);
    return { state: { ...state, watch: searchFrom(state.matrix, { line, read: 0 }, isAnimated) } };
  }),
  bind(['a z', [...'azAZ']], '', 'set the letter, and go on', (state, key) => {
    const set = state.matrix[state.cursor] === key.toUpperCase() ? state : withCursorFlipped(state);
    return { state: { ...set, cursor: Math.min(state.cursor + 1, state.matrix.length - 1) } };
  }),
  bind('s', 'size', 'type the size', () =>
    ask({
      label: 'Enter the size for the matrix',
      placeholder: '1 to 1,000',
      submit: (state, text, { seed }) => ({
        state: withNewMatrix(state, { size: wholeNumber(text, MATRIX_SIZE), seed }),
      }),
    }),
  ),
  bind('n', 'new', 'roll a new matrix', (state, _key, { seed }) => ({
    state: withNewMatrix(state, { size: state.size, seed }),
  })),
  bind('tab shift-tab', ({ lines }) => lines.length > 0 && 'next line', 'light the next line', jumpToLine),
  ...undoBindings<MatrixState, Change>(
    ({ history }) => history,
    (state, history, change) => ({ state: afterUndoOrRedo(state, history, change) }),
  ),
  seedBinding((state, seed) => ({ state: withNewMatrix(state, { size: state.size, seed }) })),
  taskBinding(() => TASKS.matrix),
  ...commonBindings(...endOf<MatrixState>('watch', 'stop', 'stop watching')),
];

export const matrixScreen: Screen<MatrixState, 'matrix'> = {
  initial: ({ seed }) => startMatrix({ size: DEFAULT_MATRIX_SIZE, seed }),
  bindings,
  enter: (state, { size, seed, letters }, context) => {
    if (letters) return { state: startMatrix({ letters }) };
    if ((size ?? seed) === undefined) return {};
    return { state: startMatrix({ size: size ?? state.size, seed: seed ?? context.seed }) };
  },
  paste: (state, text) => ({ state: withNewMatrix(state, { letters: parseMatrix(text) }) }),
  pick: (state, { index, part }) =>
    part === 'finding'
      ? pickLine(state, index)
      : { state: index === state.cursor ? withCursorFlipped(state) : { ...state, watch: undefined, cursor: index } },
  passTime: playSearch,
  nextTick: ({ watch }) => watch?.wait,
};
