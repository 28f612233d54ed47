import type { Job, JobResults } from '../../logic/jobs.js';
import type { Context } from './context.js';
import type { Dialog, List, ListItem, Outcome, Prompt } from './outcome.js';

export function coversScreen<State>(dialog: Dialog<State> | undefined): boolean {
  if (dialog?.kind === 'waiting') return !dialog.isQuiet;
  return dialog !== undefined && dialog.kind !== 'prompt' && dialog.kind !== 'next-key';
}

/** A question with two answers. It opens on the one that changes nothing, so a stray Enter does no harm. */
export function confirm<State>(
  title: string,
  [no, yes]: readonly [string, string],
  onYes: (state: State, context: Context) => Outcome<State>,
  onNo: Outcome<State> = {},
): Outcome<State> {
  const choose: List<State>['choose'] = (state, index, context) => (index === 0 ? onNo : onYes(state, context));
  return { dialog: { kind: 'list', title, items: [{ label: no }, { label: yes }], index: 0, choose } };
}

export function ask<State>(prompt: Omit<Prompt<State>, 'kind' | 'text' | 'caret'>, text = ''): Outcome<State> {
  return { dialog: { ...prompt, kind: 'prompt', text, caret: text.length } };
}

/** Starts a job and waits for it, with `text` on screen. Esc cancels. */
export function waitFor<State, Started extends Job>(
  text: string,
  job: Started,
  finish: (state: State, result: JobResults[Started['kind']], context: Context) => Outcome<State>,
  isQuiet = false,
): Outcome<State> {
  return { dialog: { kind: 'waiting', text, isQuiet, finish }, effects: [{ kind: 'start-job', job }] };
}

/** A list in which typing finds an item by its label or its sentence. */
export function searchList<State, Item extends ListItem>(
  title: string,
  all: readonly Item[],
  choose: (state: State, item: Item, context: Context) => Outcome<State>,
): Outcome<State> {
  const find = (text: string): List<State> => {
    const has = (words = ''): boolean => words.toLowerCase().includes(text.toLowerCase());
    const items = [
      ...all.filter(({ label }) => has(label)),
      ...all.filter(({ label, about }) => !has(label) && has(about)),
    ];
    return {
      kind: 'list',
      title,
      items,
      index: 0,
      search: { text, find },
      choose: (state, index, context) => choose(state, items[index], context),
    };
  };
  return { dialog: find('') };
}

/** A list of things to pick one of. */
export function chooseFrom<State>(
  title: string,
  items: List<State>['items'],
  choose: List<State>['choose'],
  index = 0,
): Outcome<State> {
  return { dialog: { kind: 'list', title, items, index, choose } };
}
