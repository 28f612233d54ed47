import type { AppState, Update } from '../state/app.js';
import { type Click, type Effect, type EventEnvironment, isTypingKey, QUIT_KEYS } from '../state/core/index.js';
import { type AppEvent, reduce } from '../state/reducer.js';
import { SCREENS } from '../state/screens.js';
import type { Input } from '../terminal/input.js';

/** An input, or what a click turned out to stand for. */
type Action = Input | Click;

/** What runs the driver: the real terminal and system, or a test. */
interface DriverHost {
  environment(state: AppState): EventEnvironment;
  /** Renders a state, without showing it yet. */
  render(state: AppState): void;
  /** Sends characters to the text field of the last render. */
  type(text: string): void;
  /** What a click at a point of the last render stands for. */
  clickAt(x: number, y: number): Click | undefined;
  perform(effect: Effect): void;
}

const CANCEL_KEYS = ['escape', 'ctrl-c', ...QUIT_KEYS];
const SHORTEST_PUZZLE = 16;
const DOUBLE_CLICK_MILLISECONDS = 400;
const WHITE_SPACE = new Map([
  ['enter', '\n'],
  ['tab', '\t'],
]);

function keyOf(input: Action | undefined): string {
  return input?.type === 'key' ? input.key : '';
}

/** The text of a read that holds only characters, and more of them than fingers could type at once or a held key. */
function burstText(inputs: readonly Action[]): string | undefined {
  if (inputs.length < SHORTEST_PUZZLE) return undefined;
  const characters = inputs.map((input) => WHITE_SPACE.get(keyOf(input)) ?? keyOf(input));
  const isText = characters.every((character) => [...character].length === 1) && new Set(characters).size > 1;
  return isText ? characters.join('') : undefined;
}

/** Feeds inputs to the reducer in order. It renders only where an input depends on what is drawn. */
export class Driver {
  state: AppState;
  private readonly host: DriverHost;
  /** Inputs that came while a job was running. They are for the screen that the job leads to. */
  private held: Action[] = [];
  private hasQuit = false;
  private lastClick?: { readonly index: number; readonly at: number };

  constructor(state: AppState, host: DriverHost) {
    this.state = state;
    this.host = host;
  }

  apply({ state, effects }: Update): void {
    this.state = state;
    this.hasQuit ||= effects.some(({ kind }) => kind === 'quit');
    for (const effect of effects) this.host.perform(effect);
  }

  dispatch(event: AppEvent): void {
    // The way out may wait for the terminal. Only the save of the clock still counts then.
    if (this.hasQuit && event.type !== 'suspend') return;
    this.apply(reduce(this.state, event, this.host.environment(this.state)));
    if (this.held.length > 0 && this.dialogKind() !== 'waiting') this.feedInOrder(this.held.splice(0));
  }

  /** Takes the inputs of one read. */
  feed(inputs: readonly Action[]): void {
    const text = burstText(inputs);
    const isPaste = text && this.dialogKind() !== 'prompt' && SCREENS[this.state.screen].isPaste?.(text);
    this.feedInOrder(isPaste ? [{ type: 'paste', text }] : inputs);
  }

  private feedInOrder(inputs: readonly Action[]): void {
    for (let index = 0; index < inputs.length; index++) {
      const input = inputs[index];
      let typed = keyOf(input);
      if ('x' in input) this.click(input.x, input.y, input.type === 'drag');
      else if (this.dialogKind() === 'waiting') this.holdOrCancel(input);
      else if (this.isTyping() && isTypingKey(typed)) {
        // The field keeps its caret in React state, so it needs a render for each input. A run of characters is one.
        const isCharacter = (key: string): boolean => isTypingKey(key) && key !== 'backspace';
        while (isCharacter(keyOf(input)) && isCharacter(keyOf(inputs[index + 1]))) typed += keyOf(inputs[++index]);
        this.host.render(this.state);
        this.host.type(keyOf(input) === 'backspace' ? '\x7f' : typed);
      } else this.dispatch(input.type === 'wheel' ? { type: 'key', key: input.key } : input);
    }
  }

  private isTyping(): boolean {
    return this.dialogKind() === 'prompt' && !this.host.environment(this.state).isTooSmall;
  }

  private dialogKind(): string | undefined {
    return this.state.panes[this.state.screen].dialog?.kind;
  }

  private holdOrCancel(input: Action): void {
    // A click names a thing in this picture, and keys that wait before it may lead to another.
    if (input.type === 'pick' && this.held.some(({ type }) => type !== 'pick')) return;
    const key = keyOf(input);
    // Behind other keys, `q` keeps its turn; Esc and Ctrl-C never wait.
    if (!CANCEL_KEYS.includes(key) || (QUIT_KEYS.includes(key) && this.held.length > 0)) this.held.push(input);
    else {
      this.held = [];
      this.dispatch({ type: 'key', key });
    }
  }

  private click(x: number, y: number, isDrag: boolean): void {
    if (isDrag && (this.dialogKind() || !SCREENS[this.state.screen].takesDrags)) return;
    this.host.render(this.state);
    const click = this.host.clickAt(x, y);
    const { now } = this.host.environment(this.state);
    const { index, at = 0 } = this.lastClick ?? {};
    const isCell = click?.type === 'pick' && !click.part && !isDrag;
    this.lastClick = isCell ? { index: click.index, at: now } : undefined;
    if (isCell)
      this.feedInOrder([{ ...click, isDouble: click.index === index && now - at < DOUBLE_CLICK_MILLISECONDS }]);
    else if (click && !isDrag) this.feedInOrder([click]);
    else if (click?.type === 'pick' && !click.part) this.dispatch({ ...click, part: 'drag' });
  }
}
