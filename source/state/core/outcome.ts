import type { JobResult } from '../../logic/jobs.js';
import type { Grid } from '../../logic/sudoku/grid/grid.js';
import type { Context } from './context.js';
import type { Effect } from './effects.js';
import type { Route } from './routes.js';

// What a handler returns. Key tables and dialogs hold handlers in their turn, so they are declared with it.

export interface Message {
  readonly text: string;
  readonly tone: 'plain' | 'good' | 'bad';
}

/** What an event comes to. Without `state` nothing changed; without `dialog`, any that was open closes. */
export interface Outcome<State> {
  readonly state?: State;
  readonly message?: Message;
  readonly dialog?: Dialog<State>;
  readonly effects?: readonly Effect[];
  readonly go?: Route | 'back';
  /** With `go`: the new screen takes this one's place, so going back from it passes this one by. */
  readonly isReplaced?: boolean;
}

/** The help's groups, the everyday keys first. */
export const KEY_HEADINGS = ['Everyday', 'Notes and selections', 'Tools', 'The puzzle', 'Anywhere'] as const;

/** Declared as a method, so that an outcome with no state of its own suits every screen. */
type OfState<State, Value> = { of(state: State): Value }['of'];

/** A row of a key table. */
export interface Binding<State> {
  readonly keys: readonly string[];
  readonly label: string | OfState<State, string>;
  /** At most 27 characters, to fit the help's two columns. */
  readonly help: string;
  readonly heading?: (typeof KEY_HEADINGS)[number];
  /** Its word in the footer, where it has earned one. */
  readonly footer?: string | OfState<State, string | false | undefined>;
  /** Where this is false, the key falls through to the rows below. */
  applies?(state: State): boolean;
  /** Why the key cannot be used now. */
  unavailable?(state: State): string | undefined;
  run(state: State, key: string, context: Context): Outcome<State>;
}

/** A text field. Where `submit` throws an InputError, the message shows and the text stays. */
export interface Prompt<State> {
  readonly kind: 'prompt';
  readonly label: string;
  readonly text: string;
  readonly caret: number;
  readonly placeholder?: string;
  /** What Enter submits while the field is empty. Without it, that cancels. */
  readonly fallback?: string;
  /** It stands in the cursor's cell, and not on the message line. */
  readonly isInline?: boolean;
  submit(state: State, text: string, context: Context): Outcome<State>;
}

export interface ListItem {
  readonly label: string;
  readonly detail?: string;
  /** A sentence on the item, shown while it is selected. */
  readonly about?: string;
  readonly preview?: Grid;
}

export interface ListAction<State> {
  readonly keys: readonly string[];
  readonly label: string;
  readonly help: string;
  run(index: number, key: string): Outcome<State>;
}

export interface List<State> {
  readonly kind: 'list';
  readonly title: string;
  /** A row of alternatives above the items, which one of the actions steps through. */
  readonly tabs?: {
    readonly labels: readonly string[];
    readonly index: number;
    select(state: State, index: number, context: Context): Outcome<State>;
  };

  /** A long list gives each item as a function, so that only those in view are worked out. */
  readonly items: readonly (ListItem | (() => ListItem))[];
  readonly index: number;
  readonly actions?: readonly ListAction<State>[];
  /** What has been typed to find an item, and the list for another text. */
  readonly search?: { readonly text: string; find(text: string): List<State> };
  choose(state: State, index: number, context: Context): Outcome<State>;
}

export interface Waiting<State> {
  readonly kind: 'waiting';
  readonly text: string;
  /** The screen stays in view, and the text goes on the message line. */
  readonly isQuiet?: boolean;
  finish(state: State, result: JobResult, context: Context): Outcome<State>;
}

/** A question that one key answers. Any other key cancels it. */
interface NextKey<State> {
  readonly kind: 'next-key';
  readonly label: string;
  readonly answers: readonly Binding<State>[];
}

/** The screen's keys, or else a page of text. Arrows turn its pages, and any other key closes it. */
export interface Help {
  readonly kind: 'help';
  readonly page?: { readonly title: string; readonly text: string };
  readonly turns?: number;
}

export type Dialog<State> = Prompt<State> | NextKey<State> | List<State> | Waiting<State> | Help;

export function say(text: string, tone: Message['tone'] = 'plain'): { message: Message } {
  return { message: { text, tone } };
}
