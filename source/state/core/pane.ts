import type { JobResult } from '../../logic/jobs.js';
import { SYMBOLS } from '../../logic/sudoku/grid/grid.js';
import { quote } from '../../logic/words.js';
import { QUIT, QUIT_KEYS } from './common-keys.js';
import type { Context } from './context.js';
import { bindingsNow } from './key-lists.js';
import { JUMP_KEYS, moveInList, stepOf, UP_DOWN_KEYS } from './movement.js';
import { type List, type Message, type Outcome, say } from './outcome.js';
import { isTypingKey, orErrorMessage, pasteIntoPrompt, pressInPrompt, retype } from './prompt.js';
import type { Click, Pane, Picked, Screen } from './screen.js';

/** What the user, or a job, does to the screen in view. */
export type PaneEvent =
  | Click
  | { readonly type: 'typed'; readonly text: string }
  /** The text is undefined where it was over the limit. */
  | { readonly type: 'paste'; readonly text: string | undefined }
  | { readonly type: 'job-done'; readonly id: number; readonly result: JobResult }
  | { readonly type: 'job-failed'; readonly id: number; readonly cause: string };

type Handlers<State> = Pick<Screen<State, never>, 'bindings' | 'pick' | 'paste'>;

function pressInList<State>(list: List<State>, state: State, key: string, context: Context): Outcome<State> {
  if (key === 'enter') return orErrorMessage(() => list.choose(state, list.index, context));
  if (list.search && isTypingKey(key)) {
    const { text, find } = list.search;
    const found = find(key === 'backspace' ? text.slice(0, -1) : text + key);
    return found.items.length > 0
      ? { dialog: found }
      : { dialog: list, ...say(`Nothing here has ${quote(text + key)} in it.`) };
  }
  if (UP_DOWN_KEYS.includes(key) || JUMP_KEYS.includes(key)) {
    return { dialog: { ...list, index: moveInList(list.index, list.items.length, key) } };
  }
  return list.actions?.find(({ keys }) => keys.includes(key))?.run(list.index, key) ?? { dialog: list };
}

function press<State>(screen: Handlers<State>, pane: Pane<State>, key: string, context: Context): Outcome<State> {
  const { state, dialog, message } = pane;
  if (dialog?.kind === 'prompt') return pressInPrompt(dialog, state, key, context);
  if (dialog && QUIT_KEYS.includes(key) && !(dialog.kind === 'list' && dialog.search)) return QUIT;
  if (dialog && key === 'escape') return { effects: dialog.kind === 'waiting' ? [{ kind: 'cancel-job' }] : [] };
  if (dialog?.kind === 'list') return pressInList(dialog, state, key, context);
  if (dialog?.kind === 'help' && UP_DOWN_KEYS.includes(key))
    return { dialog: { ...dialog, turns: (dialog.turns ?? 0) + stepOf(key) } };
  if (dialog && dialog.kind !== 'next-key') return dialog.kind === 'help' ? {} : { dialog };
  const binding = bindingsNow(dialog?.answers ?? screen.bindings, state).find(({ keys }) => keys.includes(key));
  if (!binding) return { message };
  const reason = binding.unavailable?.(state);
  return reason ? say(reason) : orErrorMessage(() => binding.run(state, key, context));
}

function pick<State>(screen: Handlers<State>, pane: Pane<State>, picked: Picked, context: Context): Outcome<State> {
  const { state, dialog } = pane;
  const { index, part } = picked;
  if (dialog?.kind === 'list')
    return orErrorMessage(() =>
      (part === 'tab' && dialog.tabs ? dialog.tabs.select : dialog.choose)(state, index, context),
    );

  if (dialog?.kind === 'next-key' && part === 'keypad') return press(screen, pane, SYMBOLS[index], context);
  return dialog && dialog.kind !== 'next-key' ? pane : orErrorMessage(() => screen.pick(state, picked, context));
}

function paste<State>(
  screen: Handlers<State>,
  { state, dialog }: Pane<State>,
  text: string | undefined,
): Outcome<State> {
  if (text === undefined) return { dialog, ...say('The paste is over 1 MiB. Save it, and open the file.', 'bad') };
  // A whole grid is meant for the board, even while one cell is being edited.
  if (dialog?.kind === 'prompt' && !(dialog.isInline && /[\r\n]|\S{16}/.test(text.trim()))) {
    return pasteIntoPrompt(dialog, text);
  }
  if (dialog?.kind === 'waiting') return { dialog };
  return orErrorMessage(
    () => screen.paste?.(state, text) ?? { dialog, ...say('There is nothing to paste into here.') },
  );
}

/** A warning that came during a job has hardly been seen when the job ends. */
function withWarning<State>(outcome: Outcome<State>, warning: Message | undefined): Outcome<State> {
  return warning && outcome.message?.tone !== 'bad' ? { ...outcome, message: warning } : outcome;
}

/** Behind the notice that the terminal is too small, only the ways out work. */
function pressWhileTooSmall<State>(pane: Pane<State>, key: string): Outcome<State> {
  if (QUIT_KEYS.includes(key)) return QUIT;
  return key === 'escape' ? { go: { screen: 'menu' }, effects: [{ kind: 'cancel-job' }] } : pane;
}

/** Gives an event to the open dialog, or else to the screen. */
export function handleEvent<State>(
  screen: Handlers<State>,
  pane: Pane<State>,
  event: PaneEvent,
  context: Context,
): Outcome<State> {
  const { state, dialog } = pane;
  if (event.type === 'key' && event.key === 'ctrl-c') return QUIT;
  if (context.isTooSmall && event.type !== 'job-done' && event.type !== 'job-failed') {
    return event.type === 'key' ? pressWhileTooSmall(pane, event.key) : pane;
  }
  switch (event.type) {
    case 'key':
      return press(screen, pane, event.key, context);
    case 'typed':
      return dialog?.kind === 'prompt' ? retype(dialog, event.text) : pane;
    case 'paste':
      return paste(screen, pane, event.text);
    case 'pick':
      return pick(screen, pane, event, context);
    case 'job-done':
      if (dialog?.kind !== 'waiting') return pane;
      return withWarning(
        orErrorMessage(() => dialog.finish(state, event.result, context)),
        pane.message,
      );
    case 'job-failed':
      return dialog?.kind === 'waiting' ? say(`That did not work: ${event.cause}.`, 'bad') : pane;
  }
}
