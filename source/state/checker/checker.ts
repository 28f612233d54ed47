import { clamp, remembered, rememberedFor } from '../../logic/common.js';
import type { CheckRule, Review } from '../../logic/sudoku/check/index.js';
import { checkUnits, defaultRule, EXAMPLES, review, verdictOf } from '../../logic/sudoku/check/index.js';
import { requireUnderstood } from '../../logic/sudoku/codes/understanding.js';
import type { Grid, Size } from '../../logic/sudoku/grid/index.js';
import { classicRules, emptyGrid, isClassic, isInRange, sizeName } from '../../logic/sudoku/grid/index.js';
import { TASKS } from '../../logic/tasks.js';
import { chooseSize, commonBindings, DIGIT_KEYS, digitKeys, endOf, taskBinding } from '../core/common-keys.js';
import type { Context, Flash } from '../core/index.js';
import { ARROW_KEYS, ask, bind, chooseFrom, fadeFlash, flashOf, orErrorMessage, stepOf, when } from '../core/index.js';
import { type GridLoader, holdsGrid, offerFile, pasteGrid } from '../core/load-grid.js';
import { type Binding, type Outcome, say } from '../core/outcome.js';
import { FRAME_MILLISECONDS, type Screen } from '../core/screen.js';
import { NO_SELECTION, selectionBindings } from '../desk/selection.js';
import type { Editor, Sheet } from '../editor/editor.js';
import {
  editorBindings,
  editorHost,
  isEmptyCell,
  nextCell,
  sheetOf,
  startEditor,
  withSheet,
  withValues,
} from '../editor/editor.js';
import { endRow, typeCharacter, typeSpace, typeValues } from '../editor/numbers.js';

/** How long each unit stays lit while the check plays. */
const UNIT_MILLISECONDS = 1200;

interface Checked extends Editor {
  readonly rule: CheckRule;
}

export interface CheckerState extends Checked {
  /** Each size keeps its own grid, so that changing the size loses nothing. */
  readonly shelved: Partial<Record<Size, Checked>>;
  /** A rule asked for on the command line, for every size. */
  readonly askedRule?: CheckRule;
  readonly flash?: Flash;
  /** The check, shown a unit at a time. It has the milliseconds until the next, unless it waits for a key. */
  readonly watch?: { readonly index: number; readonly wait?: number };
}

type Result = Outcome<CheckerState>;

function blank(size: Size, rule = defaultRule(size)): Checked {
  return { ...startEditor(emptyGrid(classicRules(size))), rule };
}

const reviews = rememberedFor((sheet: Sheet) =>
  remembered((rule: CheckRule) => review(sheet, rule, (cell) => isEmptyCell(sheet, cell))),
);

export function reviewOf(state: Checked, rule = state.rule): Review {
  return reviews(sheetOf(state))(rule);
}

export function withSize(state: CheckerState, size: Size): CheckerState {
  const { first, history, cursor, rule, shelved, askedRule } = state;
  const all = { ...shelved, [sheetOf(state).size]: { first, history, cursor, rule, ...NO_SELECTION } };
  return { ...(all[size] ?? blank(size, askedRule)), shelved: all, askedRule };
}

function load(state: CheckerState, grid: Grid, hasZeros: boolean): CheckerState {
  const sized = withSize(state, grid.size);
  const sheet = withValues(grid, 0, hasZeros ? grid.cells : grid.cells.map((value) => value || null));
  // Only the 4×4 exercise checks by sums.
  return { ...withSheet(sized, sheet, 0), rule: isClassic(grid.rules) ? sized.rule : (state.askedRule ?? 'strict') };
}

const LOADER: GridLoader<CheckerState> = {
  anyValues: true,
  load: (state, grid) => {
    requireUnderstood(grid);
    // A file writes an empty cell as 0, so only a grid that adds up with them is known to mean its zeros.
    return { state: load(state, grid, verdictOf(checkUnits(grid, 'sum')) === 'VALID') };
  },
};

function editInline(state: CheckerState): Result {
  const sheet = sheetOf(state);
  return ask({
    label: 'Type a number, or several with spaces between them.',
    placeholder: isEmptyCell(sheet, state.cursor) ? '' : String(sheet.cells[state.cursor]),
    isInline: true,
    submit: (current, text, context) => settled(current, { state: typeValues(current, text) }, context),
  });
}

function chooseExample(): Result {
  const items = EXAMPLES.map(({ name, about, grid }) => ({
    label: name,
    detail: sizeName(grid.size),
    about,
    preview: grid,
  }));
  return chooseFrom('Examples', items, (state, index) => {
    const { grid, about } = EXAMPLES[index];
    return { state: { ...load(state, grid, true), rule: state.askedRule ?? defaultRule(grid.size) }, ...say(about) };
  });
}

function watchFrom(state: CheckerState, index: number, isPlaying: boolean): CheckerState {
  const last = reviewOf(state).checks.length - 1;
  return {
    ...state,
    typing: undefined,
    watch: { index: clamp(index, 0, last), wait: isPlaying && index < last ? UNIT_MILLISECONDS : undefined },
  };
}

function pauseOrPlay(state: CheckerState): Result {
  const { index = 0, wait } = state.watch ?? {};
  return {
    state: wait ? watchFrom(state, index, false) : watchFrom(state, (index + 1) % reviewOf(state).checks.length, true),
  };
}

/** After an edit, the watching ends, and the units that have turned GOOD flash. */
function settled(before: CheckerState, outcome: Result, context: Context): Result {
  const { state } = outcome;
  const isTyped = state?.history.done?.rest === before.history.done && state?.history !== before.history;
  const flash = state && isTyped ? (flashOf(reviewOf(before), reviewOf(state), context) ?? before.flash) : state?.flash;
  return { ...outcome, state: state && { ...state, watch: undefined, flash } };
}

function settling(row: Binding<CheckerState>): Binding<CheckerState> {
  return { ...row, run: (state, key, context) => settled(state, row.run(state, key, context), context) };
}

function playSheet(state: CheckerState): Result {
  const { zeros: _zeros, ...grid } = sheetOf(state);
  return isInRange(grid)
    ? { go: { screen: 'play', start: 'puzzle', grid } }
    : say(`A puzzle to play holds only values from 1 to ${grid.size}.`);
}

const [digitLabel] = digitKeys((state: CheckerState) => sheetOf(state).size);
const valueLabel = (state: CheckerState): string =>
  state.rule === 'sum' && sheetOf(state).size <= 9 ? '0-9' : digitLabel(state);
const [ARROWS, JUMPS, ...EDITS] = editorBindings(selectionBindings(editorHost<CheckerState>()).slice(0, 2), LOADER);

const WATCHING: readonly Binding<CheckerState>[] = [
  bind(['←→', [...ARROW_KEYS, ',', '.']], 'step', 'step through the check', (state, key) => ({
    state: watchFrom(state, (state.watch?.index ?? 0) + stepOf(key), false),
  })),
  bind('w W space', ({ watch }) => (watch?.wait ? 'pause' : 'play'), 'pause the check, or go on', pauseOrPlay),
];
const WATCH = bind<CheckerState>('w W', 'watch', 'watch the check', (state, _key, { isAnimated }) => ({
  state: watchFrom(state, 0, isAnimated),
}));

const EDITING: readonly Binding<CheckerState>[] = [
  ARROWS,
  JUMPS,
  bind([valueLabel, [...DIGIT_KEYS, '0', '.', '-']], 'set', 'set a cell, and go on', (state, key) => ({
    state: typeCharacter(state, key),
  })),
  bind('space', '', 'end a number, as in 10 0 0', (state) => ({ state: typeSpace(state) })),
  ...when((state: CheckerState) => state.typing, [bind('enter', 'next row', 'end the row being typed', endRow)]),
  bind('enter', 'edit', 'type one number or several', editInline),
  bind('L', 'examples', 'list the examples', chooseExample),
  bind('R', 'rule', 'switch rule: sums or strict', (state) => ({
    state: { ...state, typing: undefined, rule: state.rule === 'sum' ? 'strict' : 'sum' },
  })),
  bind('s', 'size', 'choose the size', (state) =>
    chooseSize('Size', sheetOf(state).size, (current, size) => ({ state: withSize(current, size) })),
  ),
  ...EDITS,
  bind('n', 'clear', 'clear the grid', (state) => ({
    state: load(state, emptyGrid(classicRules(sheetOf(state).size)), false),
    ...say('Cleared. Press u to bring it back.'),
  })),
];

export const checkerScreen: Screen<CheckerState, 'checker'> = {
  initial: () => ({ ...blank(4), shelved: {} }),
  bindings: [
    ...when((state: CheckerState) => state.watch, WATCHING),
    ...EDITING.map(settling).toSpliced(6, 0, WATCH),
    bind('P', '', 'play this grid', playSheet),
    taskBinding(({ rule }) => (rule === 'sum' ? TASKS.sums : TASKS.strict)),
    ...commonBindings(...endOf<CheckerState>('watch', 'stop', 'stop watching')),
  ],
  enter: (left, { size = sheetOf(left).size, rule, file }, context) => {
    const state = rule ? { ...blank(size, rule), shelved: {}, askedRule: rule } : withSize(left, size);
    return { state, ...(file && orErrorMessage(() => offerFile(state, file, LOADER, context))) };
  },
  // Digits, spaces and Enter are typing. A grid under a title, or in a frame, is not.
  isPaste: (text) => /^[^\d\s.-].*\n.*\n|^\S*:/.test(text) && holdsGrid(text),
  paste: (state, text) => {
    const words = text.trim().split(/[ \t,;]+/);
    const isOneRow = words.length === sheetOf(state).size && words.every((word) => /^-?\d{1,2}$/.test(word));
    return isOneRow ? { state: typeValues({ ...state, cursor: nextCell(state) }, text) } : pasteGrid(text, LOADER);
  },
  pick: (state, { index }) => ({ state: { ...state, cursor: index, typing: undefined, watch: undefined } }),
  passTime: (state, milliseconds) => {
    const { index = 0, wait } = state.watch ?? {};
    const faded = { ...state, flash: fadeFlash(state.flash, milliseconds) };
    if (wait && milliseconds >= wait) return watchFrom(faded, index + 1, true);
    return wait ? { ...faded, watch: { index, wait: wait - milliseconds } } : faded;
  },
  nextTick: ({ flash, watch }) => (flash ? FRAME_MILLISECONDS : watch?.wait),
};
