import type { Profile } from '../../logic/profile/profile.js';

/** What a pure reducer cannot find out for itself. It comes with every event. */
export interface EventEnvironment {
  /** Milliseconds on a clock that never runs backwards. */
  readonly now: number;
  /** A fresh random seed. */
  readonly seed: string;
  /** The local date. */
  readonly today: string;
  /** Where short links are fetched from. */
  readonly linkHost?: string;
  /** Whether a notice stands in place of the screen, as the terminal is too small for it. */
  readonly isTooSmall?: boolean;
}

/** What a view may read, apart from its screen's state. */
export interface ViewContext {
  readonly profile: Profile;
  readonly today: string;
}

/** What a handler may read, apart from its screen's state. */
export interface Context extends EventEnvironment, ViewContext {
  readonly isAnimated: boolean;
}
