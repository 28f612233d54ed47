import { type Binding, KEY_HEADINGS } from './outcome.js';
import type { Pane } from './screen.js';

// A screen's key table, as the footer and the help list it.

/** A key and its word, for the footer. */
export type FooterEntry = readonly [label: string, word: string];

export function bindingsNow<State>(bindings: readonly Binding<State>[], state: State): Binding<State>[] {
  return bindings.filter((binding) => binding.applies?.(state) ?? true);
}

/** Those of the bindings that apply which no earlier one hides. */
function reachable<State>(bindings: readonly Binding<State>[], state: State): Binding<State>[] {
  const now = bindingsNow(bindings, state);
  return now.filter((binding) => now.find(({ keys }) => keys.includes(binding.keys[0])) === binding);
}

function labelOf<State>({ label }: Binding<State>, state: State): string {
  return typeof label === 'string' ? label : label(state);
}

function entriesOf<State>(bindings: readonly Binding<State>[], state: State): FooterEntry[] {
  return reachable(bindings, state).flatMap((binding) => {
    const word = typeof binding.footer === 'function' ? binding.footer(state) : binding.footer;
    return word && !binding.unavailable?.(state) ? [[labelOf(binding, state), word] as const] : [];
  });
}

/** The keys that apply now, the most useful first. */
export function footerOf<State>(bindings: readonly Binding<State>[], { state, dialog }: Pane<State>): FooterEntry[] {
  switch (dialog?.kind) {
    case undefined:
      return entriesOf(bindings, state);
    case 'next-key':
      return [...entriesOf(dialog.answers, state), ['esc', 'cancel']];
    case 'prompt':
      return [
        ['enter', 'done'],
        ['esc', 'cancel'],
      ];
    case 'waiting':
      return [['esc', 'cancel']];
    case 'help':
      return [['esc', 'back']];
    case 'list': {
      const actions = (dialog.actions ?? []).map(({ label, help }): FooterEntry => [label, help]);
      return [['↑↓', 'choose'], ...actions, ['enter', 'go'], ['esc', 'back']];
    }
  }
}

/** The help's lines: a label and what it does, or no label and a heading. A short list needs no headings. */
export function helpOf<State>(bindings: readonly Binding<State>[], state: State): FooterEntry[] {
  const rows = reachable(bindings, state);
  const lines = KEY_HEADINGS.flatMap((heading): FooterEntry[] => {
    const own = rows.filter((row) => (row.heading ?? KEY_HEADINGS[0]) === heading);
    return [
      ...(own.length > 0 && rows.length > 20 ? [['', heading] as const] : []),
      ...own.map((row) => [labelOf(row, state), row.help] as const),
    ];
  });
  // The terminal adapter answers these itself, whatever is on screen.
  return [...lines, ['Ctrl-Z', 'suspend (Ctrl-L repaints)']];
}
