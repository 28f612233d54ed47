import { clamp, shortDate } from '../../logic/common.js';
import type { Job, JobResults, Listed } from '../../logic/jobs.js';
import type { Context } from './context.js';
import { type Dialog, type List, type ListAction, type ListItem, type Outcome, type Prompt, say } from './outcome.js';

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
  return chooseFrom(title, [{ label: no }, { label: yes }], choose);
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
    const items = [...new Set([...all.filter(({ label }) => has(label)), ...all.filter(({ about }) => has(about))])];
    const pick: List<State>['choose'] = (state, index, context) => choose(state, items[index], context);
    return { kind: 'list', title, items, index: 0, search: { text, find }, choose: pick };
  };
  return { dialog: find('') };
}

/** A list of things to pick one of. */
export function chooseFrom<State>(
  title: string,
  items: List<State>['items'],
  choose: List<State>['choose'],
  more: Partial<List<State>> = {},
): Outcome<State> {
  return { dialog: { kind: 'list', title, items, index: 0, choose, ...more } };
}

/** A key of a list, with its word for the footer. */
export function listAction<State>(
  keys: string | readonly [string, readonly string[]],
  help: string,
  run: ListAction<State>['run'],
): ListAction<State> {
  return typeof keys === 'string'
    ? { label: keys[0], keys: keys.split(' '), help, run }
    : { label: keys[0], keys: keys[1], help, run };
}

/** What a list of saved games or drafts does with one of them. */
export interface SavedList<State, Saved> {
  readonly title: string;
  describe(saved: Saved): ListItem;
  open(saved: Saved): Outcome<State>;
  remove(state: State, saved: Saved, context: Context): Outcome<State>;
  whenEmpty(context: Context): Outcome<State>;
}

/** Saved things with their dates, to open, or to delete after a question. */
export function listSaved<State, Saved>(
  kind: SavedList<State, Saved>,
  all: readonly Listed<Saved>[],
  context: Context,
  index = 0,
): Outcome<State> {
  if (all.length === 0) return kind.whenEmpty(context);
  const items = all.map(({ saved, date }) => (): ListItem => {
    const item = kind.describe(saved);
    return { ...item, label: `${shortDate(date, context.today).padStart(6)}  ${item.label}` };
  });
  const remove = (at: number): Outcome<State> => {
    const { label, preview } = kind.describe(all[at].saved);
    const rest = (): Outcome<State> => listSaved(kind, all.toSpliced(at, 1), context, clamp(at, 0, all.length - 2));
    const answers = ['Keep it', 'Delete it for good'].map((answer) => ({ label: answer, preview }));
    return chooseFrom(`Delete this ${label}?`, answers, (state, isSure, now) =>
      isSure
        ? { ...rest(), ...kind.remove(state, all[at].saved, now), ...say('Deleted.') }
        : listSaved(kind, all, context, at),
    );
  };
  const actions = [listAction('x delete', 'delete', remove)];
  return chooseFrom(kind.title, items, (_state, at) => kind.open(all[at].saved), { index, actions });
}
