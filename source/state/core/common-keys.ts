import { type History, printable, redo, undo } from '../../logic/common.js';
import { creditOf, isAsDrawn, ruleTextOf } from '../../logic/sudoku/codes/index.js';
import { CLASSIC_BOXES, type Grid, SIZES, type Size, SYMBOLS, sizeName } from '../../logic/sudoku/grid/index.js';
import type { Task } from '../../logic/tasks.js';
import { bind, under, when } from './bind.js';
import type { Context } from './context.js';
import { ask, chooseFrom, waitFor } from './dialogs.js';
import { ARROW_KEYS, JUMP_KEYS, UP_DOWN_KEYS } from './movement.js';
import { type Binding, type Outcome, type Prompt, say } from './outcome.js';

export const QUIT_KEYS = ['q', 'Q'];
export const QUIT: Outcome<never> = { effects: [{ kind: 'quit' }] };

/** Esc, on a screen that several others lead to. */
export function goBack<State>(): Binding<State> {
  return bind('esc', 'back', 'go back', () => ({ go: 'back' }));
}

/** The rows that end a key table. Esc does the first of `escapes` that applies, or else goes to the menu. */
export function commonBindings<State>(...escapes: Binding<State>[]): Binding<State>[] {
  return under<State>('Anywhere', [
    bind('?', 'help', 'these keys', () => ({ dialog: { kind: 'help' } })),
    ...escapes,
    bind('esc', 'menu', 'back to the menu', () => ({ go: { screen: 'menu' } })),
    bind('q Q', '', 'quit (also Ctrl-C)', () => QUIT),
  ]);
}

export function chooseBinding<State>(run: Binding<State>['run']): Binding<State> {
  return bind(['↑↓', [...UP_DOWN_KEYS, ...JUMP_KEYS]], 'choose', 'choose (also j k)', run);
}

export function moveBindings<State>(run: Binding<State>['run']): Binding<State>[] {
  return [
    bind(['←↑↓→', ARROW_KEYS], 'move', 'move (also h j k l)', run),
    bind(['Home End', JUMP_KEYS], '', 'jump (also PgUp PgDn)', run),
  ];
}

/** `travel` gets the new history, and the move that was undone or redone. */
export function undoBindings<State, Move>(
  historyOf: (state: State) => History<Move>,
  travel: (state: State, history: History<Move>, move: Move, context: Context) => Outcome<State>,
): Binding<State>[] {
  const row = (key: string, word: string, stack: 'done' | 'undone', change: typeof undo): Binding<State> => ({
    ...bind(key, key === 'u' ? word : '', word, (state: State, _key, context) =>
      travel(state, change(historyOf(state)), historyOf(state)[stack]?.top as Move, context),
    ),
    unavailable: (state) => (historyOf(state)[stack] ? undefined : `There is nothing to ${word}.`),
  });
  return [row('u', 'undo', 'done', undo), row('r', 'redo', 'undone', redo)];
}

export function taskBinding<State>(taskOf: (state: State) => Task): Binding<State> {
  return bind('T', 'task', "the exercise's task", (state) => ({ dialog: { kind: 'help', page: taskOf(state) } }));
}

export function seedBinding<State>(submit: Prompt<State>['submit']): Binding<State> {
  return bind('S', 'seed', 'type a seed, to replay it', () => ask({ label: 'Seed', placeholder: 'any text', submit }));
}

export const DIGIT_KEYS = [...'123456789abcdefgABCDEFG'];

/** The digit keys, named as a size has them. */
export function digitKeys<State>(sizeOf: (state: State) => Size): [(state: State) => string, readonly string[]] {
  return [
    (state) => (sizeOf(state) > 9 ? `1-9 a-${SYMBOLS[sizeOf(state)].toLowerCase()}` : `1-${sizeOf(state)}`),
    DIGIT_KEYS,
  ];
}

export function digitOfKey(key: string): number {
  return Math.max(0, SYMBOLS.indexOf(key.toUpperCase()));
}

/** Some terminals refuse, so the way out prints the last text that was copied. */
export function copy(text: string): Outcome<never> {
  const shown = text.length > 90 ? '' : `: ${text.replaceAll('\n', ' / ')}`;
  return {
    effects: [{ kind: 'copy', text }],
    ...say(`Asked the terminal to copy it, and will print it when you quit${shown || '.'}`),
  };
}

/** A puzzle's title, its setter and its whole rule text. */
export function rulesPage(grid: Grid): Outcome<never> {
  const unknown =
    'gridtui does not know these rules, so it plays the puzzle as its setter drew it. It flags only repeats.';
  const title = grid.source?.title ? creditOf({ source: { title: grid.source.title } }) : 'The rules';
  const text = [
    creditOf({ source: { setter: grid.source?.setter } }),
    (!isAsDrawn(grid) || grid.source?.text) && ruleTextOf(grid),
    isAsDrawn(grid) && unknown,
  ];
  return { dialog: { kind: 'help', page: { title, text: text.filter(Boolean).join('\n') } } };
}

/** Asks where to print a puzzle. */
export function askToPrint<State>(givens: Grid, name: string, daily?: string): Outcome<State> {
  const submit: Prompt<State>['submit'] = (_state, path, { profile }) =>
    waitFor('Printing', { kind: 'print', givens, daily, path, paper: profile.settings.paper }, (_: State, written) =>
      say(`Printed to ${printable(written)}`, 'good'),
    );
  return ask({
    label: 'Print to',
    placeholder: printable(`sudoku-${name}.pdf`),
    fallback: `sudoku-${name}.pdf`,
    submit,
  });
}

/** Esc, for as long as a state has something under way. */
export function endOf<State>(field: keyof State, word: string, help: string): Binding<State>[] {
  const end = bind<State>('esc', word, help, (state) => ({ state: { ...state, [field]: undefined } }));
  return when((state) => state[field] !== undefined, [end]);
}

export function chooseSize<State>(
  title: string,
  now: Size,
  choose: (state: State, size: Size, context: Context) => Outcome<State>,
): Outcome<State> {
  const items = SIZES.map((size) => ({
    label: sizeName(size),
    detail: `regions of ${CLASSIC_BOXES[size].rows}×${CLASSIC_BOXES[size].columns}`,
  }));
  return chooseFrom(title, items, (state, at, context) => choose(state, SIZES[at], context), {
    index: SIZES.indexOf(now),
  });
}
