import type { Draft, Job } from '../../logic/jobs.js';
import type { Profile, ProfileChange, Settings } from '../../logic/profile/index.js';
import type { Game } from '../../logic/sudoku/game/game.js';
import type { Grid } from '../../logic/sudoku/grid/grid.js';
import type { Analysis } from '../../logic/sudoku/set/analysis.js';

// What passes between the screens and the system, as data.

/** What is read from disk at the start. */
export interface Saved {
  /** The last unfinished game. */
  readonly game?: Game;
  readonly profile: Profile;
}

export type Effect =
  | { readonly kind: 'quit' | 'cancel-job' }
  | { readonly kind: 'copy'; readonly text: string }
  /** The app gives it its id, which its result must carry. */
  | { readonly kind: 'start-job'; readonly job: Job; readonly id?: number }
  | { readonly kind: 'open-game' | 'save-game' | 'finish-game' | 'delete-game'; readonly game: Game }
  | { readonly kind: 'save-draft' | 'open-draft' | 'delete-draft'; readonly draft: Draft }
  /** Starts on what the setter's desk shows, in place of the last such work. The results come as notices. */
  | { readonly kind: 'analyse'; readonly grid: Grid }
  | { readonly kind: 'remember'; readonly part: keyof Profile; readonly change: ProfileChange<keyof Profile> };

/** A change that was made elsewhere. Every screen is told of it, in view or not. */
export type Notice =
  | { readonly kind: 'renamed'; readonly from: string; readonly to: string }
  | { readonly kind: 'analysed'; readonly grid: Grid; readonly analysis: Analysis }
  | { readonly kind: 'settings-changed'; readonly from: Settings; readonly to: Settings };

/** The effect that changes a part of the profile, both in the app's state and on disk. */
export function remember<Part extends keyof Profile>(part: Part, change: ProfileChange<Part>): Effect {
  return { kind: 'remember', part, change: change as unknown as ProfileChange<keyof Profile> };
}

export function changeSettings(change: Partial<Settings>): Effect {
  return remember('settings', (settings) => ({ ...settings, ...change }));
}
