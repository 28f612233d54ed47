import { attempt, capitalised, InputError, printable } from '../../logic/common.js';
import type { Context } from './context.js';
import { type Outcome, type Prompt, say } from './outcome.js';

// ink-text-input does the typing and Backspace, and reports the new text. The keys that it lacks are here.

const LONGEST_TEXT = 4096;

export function isTypingKey(key: string): boolean {
  return key === 'backspace' || [...key].length === 1;
}

/** The outcome of `act`, or its InputError as a message. */
export function orErrorMessage<State>(act: () => Outcome<State>, dialog?: Prompt<State>): Outcome<State> {
  const outcome = attempt(act);
  return outcome instanceof InputError ? { dialog, ...say(`${capitalised(outcome.message)}.`, 'bad') } : outcome;
}

export function retype<State>(prompt: Prompt<State>, typed: string): Outcome<State> {
  // Backspace in ink-text-input takes only half of an emoji.
  const text = printable(typed).replace(/\p{Surrogate}/gu, '');
  if (text.length > LONGEST_TEXT)
    return { dialog: prompt, ...say(`This field holds at most ${LONGEST_TEXT} characters.`, 'bad') };
  return { dialog: { ...prompt, text, caret: prompt.caret + text.length - prompt.text.length } };
}

export function pasteIntoPrompt<State>(prompt: Prompt<State>, pasted: string): Outcome<State> {
  const { text, caret } = prompt;
  return retype(prompt, text.slice(0, caret) + pasted.trim().replace(/[\t\r\n]+/g, ' ') + text.slice(caret));
}

function edited<State>(prompt: Prompt<State>, key: string): Prompt<State> {
  const before = prompt.text.slice(0, prompt.caret);
  const after = prompt.text.slice(prompt.caret);
  const next = after.replace(/^./u, '');
  const toLastWord = before.replace(/[\p{L}\p{N}]*[^\p{L}\p{N}]*$/u, '');
  const pastNextWord = after.replace(/^[^\p{L}\p{N}]*[\p{L}\p{N}]*/u, '');
  const keep = (start: string, end: string): Prompt<State> => ({ ...prompt, text: start + end, caret: start.length });
  switch (key) {
    case 'alt-b':
    case 'alt-left':
    case 'ctrl-left':
      return { ...prompt, caret: toLastWord.length };
    case 'alt-f':
    case 'alt-right':
    case 'ctrl-right':
      return { ...prompt, caret: prompt.text.length - pastNextWord.length };
    case 'alt-backspace':
      return keep(toLastWord, after);
    case 'alt-d':
    case 'alt-delete':
      return keep(before, pastNextWord);
    case 'ctrl-w':
      return keep(before.replace(/\S*\s*$/, ''), after);
    case 'ctrl-k':
      return keep(before, '');
    case 'left':
      return { ...prompt, caret: before.replace(/.$/u, '').length };
    case 'right':
      return { ...prompt, caret: prompt.text.length - next.length };
    case 'home':
    case 'ctrl-a':
      return { ...prompt, caret: 0 };
    case 'end':
    case 'ctrl-e':
      return { ...prompt, caret: prompt.text.length };
    case 'delete':
      return keep(before, next);
    case 'ctrl-u':
      return keep('', after);
    default:
      return prompt;
  }
}

export function pressInPrompt<State>(
  prompt: Prompt<State>,
  state: State,
  key: string,
  context: Context,
): Outcome<State> {
  const text = prompt.text.trim() === '' ? prompt.fallback : prompt.text;
  if (key === 'escape' || (key === 'enter' && !text)) return {};
  if (key === 'enter' && text) return orErrorMessage(() => prompt.submit(state, text, context), prompt);
  return { dialog: edited(prompt, key) };
}
