import { pathOf, placeOf } from '../../logic/matrix/lines.js';
import { DEFAULT_MATRIX_SIZE, MATRIX_SIZE } from '../../logic/matrix/matrix.js';
import { parseMatrix } from '../../logic/matrix/parse-matrix.js';
import { wholeNumber } from '../../logic/numbers.js';
import { TASKS } from '../../logic/tasks.js';
import { commonBindings, moveBindings, seedBinding, taskBinding, undoBindings } from '../core/common-keys.js';
import { ask } from '../core/dialogs.js';
import { moveInSquare } from '../core/movement.js';
import type { Binding, Outcome } from '../core/outcome.js';
import type { Screen } from '../core/screen.js';
import {
  afterUndoOrRedo,
  type Change,
  type MatrixState,
  startMatrix,
  withCursorFlipped,
  withNewMatrix,
} from './letters.js';
import { playSearch, SEARCH_BINDINGS, searchFrom } from './watch.js';

type Result = Outcome<MatrixState>;

function pickLine(state: MatrixState, lineIndex: number): Result {
  const { kind, index } = state.lines[lineIndex];
  return { state: { ...state, watch: undefined, lineIndex, cursor: pathOf(kind, index, state.size).start } };
}

function jumpToLine(state: MatrixState, key: string): Result {
  const step = key === 'tab' ? 1 : -1;
  const { length } = state.lines;
  return pickLine(state, ((state.lineIndex ?? (step > 0 ? -1 : 0)) + step + length) % length);
}

const bindings: Binding<MatrixState>[] = [
  ...SEARCH_BINDINGS,
  ...moveBindings<MatrixState>((state, key) => ({
    state: { ...state, cursor: moveInSquare(state.cursor, state.size, key) },
  })),
  {
    keys: [' ', 'enter'],
    label: 'space',
    help: 'flip the letter',
    footer: 'flip',
    run: (state) => ({ state: withCursorFlipped(state) }),
  },
  {
    keys: ['w', 'W'],
    label: 'w',
    help: 'watch the search',
    footer: 'watch',
    run: (state, _key, { isAnimated }) => {
      const line = state.lineIndex === undefined ? 0 : placeOf(state.lines[state.lineIndex], state.size);
      return { state: { ...state, watch: searchFrom(state.matrix, { line, read: 0 }, isAnimated) } };
    },
  },
  {
    keys: [...'azAZ'],
    label: 'a z',
    help: 'set the letter, and go on',
    run: (state, key) => {
      const set = state.matrix[state.cursor] === key.toUpperCase() ? state : withCursorFlipped(state);
      return { state: { ...set, cursor: Math.min(state.cursor + 1, state.matrix.length - 1) } };
    },
  },
  {
    keys: ['s'],
    label: 's',
    help: 'type the size',
    footer: 'size',
    run: () =>
      ask({
        label: 'Enter the size for the matrix',
        placeholder: '1 to 1,000',
        submit: (state, text, { seed }) => ({
          state: withNewMatrix(state, { size: wholeNumber(text, MATRIX_SIZE), seed }),
        }),
      }),
  },
  {
    keys: ['n'],
    label: 'n',
    help: 'roll a new matrix',
    footer: 'new',
    run: (state, _key, { seed }) => ({ state: withNewMatrix(state, { size: state.size, seed }) }),
  },
  {
    keys: ['tab', 'shift-tab'],
    label: 'tab',
    help: 'light the next line',
    footer: 'next line',
    unavailable: ({ lines }) => (lines.length > 0 ? undefined : 'This matrix has no uniform line.'),
    run: jumpToLine,
  },
  ...undoBindings<MatrixState, Change>(
    ({ history }) => history,
    (state, history, change) => ({ state: afterUndoOrRedo(state, history, change) }),
  ),
  seedBinding((state, seed) => ({ state: withNewMatrix(state, { size: state.size, seed }) })),
  taskBinding(() => TASKS.matrix),
  ...commonBindings<MatrixState>({
    help: 'stop watching',
    footer: 'stop',
    applies: ({ watch }) => watch !== undefined,
    run: (state) => ({ state: { ...state, watch: undefined } }),
  }),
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
