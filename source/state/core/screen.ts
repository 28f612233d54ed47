import type { Context } from './context.js';
import type { Effect, Notice, Saved } from './effects.js';
import type { Binding, Dialog, Message, Outcome } from './outcome.js';
import type { RouteTo, ScreenName } from './routes.js';

/** A click on the nth of a screen's things: a cell, an item or a seat, unless `part` names another kind. */
export interface Picked {
  readonly type: 'pick';
  readonly index: number;
  readonly part?: string;
  /** It is the second click on the same thing, or it is near a cell's side, where a diagonal drag passes. */
  readonly isDouble?: boolean;
  readonly isAtSide?: boolean;
}

/** What a click stands for. A button is a key. */
export type Click = Picked | { readonly type: 'key'; readonly key: string };

/** A screen's state, with what stands over it. */
export interface Pane<State> {
  readonly state: State;
  readonly message?: Message;
  readonly dialog?: Dialog<State>;
}

/** A key table and a few pure handlers, for one kind of state. */
export interface Screen<State, Name extends ScreenName> {
  /** Its state before the first visit. */
  initial(context: Context, saved: Saved): State;
  /** A route leads here. `state` is as the last visit left it. Going back to a screen does not call this. */
  enter?(state: State, route: RouteTo<Name>, context: Context): Outcome<State>;
  /** Where going back leads if the command line opened this screen, where that is not the menu. */
  readonly parent?: ScreenName;
  /** Where to go when there is nothing to show, as in a game whose first dialog was cancelled. */
  leaveIfEmpty?(state: State): Outcome<State>['go'];
  readonly bindings: readonly Binding<State>[];
  /** Whether a burst of keys is really a paste, from a terminal that does not mark pastes. */
  isPaste?(text: string): boolean;
  paste?(state: State, text: string): Outcome<State>;
  /** Whether a drag over a cell is a pick too, with `drag` as its part. */
  readonly takesDrags?: boolean;
  pick(state: State, picked: Picked, context: Context): Outcome<State>;
  /** Time went by while the screen was in view. */
  passTime?(state: State, milliseconds: number): State;
  /** How long until `passTime` would change the picture. Undefined for never, so that an idle screen runs no timer. */
  nextTick?(state: State): number | undefined;
  onNotice?(state: State, notice: Notice): State;
  /** What to write to disk after an event, in view or not. `hasTimeStopped` if it was getting ticks, and is no longer. */
  save?(before: State, after: State, hasTimeStopped: boolean): Effect[];
}

/** At least 30 frames a second, with a timer that is a little late. */
export const FRAME_MILLISECONDS = 30;
