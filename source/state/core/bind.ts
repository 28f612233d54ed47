import type { Binding, KEY_HEADINGS } from './outcome.js';

/** Names of keys with spaces between, of which the first is the label, or else a label and its keys. */
export type Keys<State> = string | readonly [label: string | ((state: State) => string), keys: readonly string[]];

/** A row of a key table. An empty `footer` leaves the key to the help. */
export function bind<State>(
  keys: Keys<State>,
  footer: Binding<State>['footer'],
  help: string,
  run: Binding<State>['run'],
): Binding<State> {
  if (typeof keys !== 'string') return { label: keys[0], keys: keys[1], footer, help, run };
  const names = keys.split(' ');
  return { label: names[0], keys: names.map(keyNamed), footer, help, run };
}

/** The key that a label stands for. */
export function keyNamed(name: string): string {
  return { '←': 'left', '↑': 'up', '↓': 'down', '→': 'right', esc: 'escape', space: ' ' }[name] ?? name;
}

/** Rows that apply only in some states. In the others, their keys fall through to the rows below. */
export function when<State>(applies: (state: State) => unknown, rows: readonly Binding<State>[]): Binding<State>[] {
  return rows.map((row) => ({ ...row, applies: (state) => !!applies(state) && (row.applies?.(state) ?? true) }));
}

/** Takes rows that need a field of a state, such as its game, into the table of a screen that may not have it yet. */
export function having<State, Field extends keyof State>(
  field: Field,
  rows: readonly Binding<State & Required<Pick<State, Field>>>[],
): Binding<State>[] {
  return when<State>((state) => state[field], rows as readonly Binding<State>[]);
}

/** Rows that say why they cannot be used now, if there is a reason. */
export function unless<State>(
  reason: (state: State) => string | false | undefined,
  rows: readonly Binding<State>[],
): Binding<State>[] {
  return rows.map((row) => ({ ...row, unavailable: (state) => reason(state) || row.unavailable?.(state) }));
}

/** Rows that the help lists under one heading. */
export function under<State>(
  heading: (typeof KEY_HEADINGS)[number],
  rows: readonly Binding<State>[],
): Binding<State>[] {
  return rows.map((row) => ({ ...row, heading }));
}
