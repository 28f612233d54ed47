import type { Card } from '../../logic/cards/card.js';
import type { CheckRule } from '../../logic/sudoku/check/check.js';
import type { Reading } from '../../logic/sudoku/formats/reading.js';
import type { Game } from '../../logic/sudoku/game/game.js';
import type { Grid, Size } from '../../logic/sudoku/grid/index.js';
import type { Variant } from '../../logic/sudoku/rules/variants.js';
import type { Level } from '../../logic/sudoku/techniques/level.js';

export interface OpenedFile {
  readonly name: string;
  readonly readings: readonly Reading[];
  /** What it holds if every doubtful line is a row, where that is worth asking. */
  readonly withAllRows?: readonly Reading[];
}

export type GameStart =
  /** The game at hand. Without one, the player is asked for a size and a level, or gets those played last. */
  | { readonly start: 'resume'; readonly otherwise: 'ask' | 'generate' }
  | {
      readonly start: 'generate';
      readonly size?: Size;
      readonly level?: Level;
      readonly seed?: string;
      readonly technique?: string;
      readonly variants?: readonly Variant[];
    }
  | { readonly start: 'daily'; readonly level?: Level; readonly date?: string; readonly variants?: readonly Variant[] }
  /** A finished game again, from so many entries of its log. */
  | { readonly start: 'retry'; readonly game: Game; readonly position: number }
  | { readonly start: 'paste'; readonly text: string }
  | { readonly start: 'puzzle'; readonly grid: Grid }
  | { readonly start: 'file'; readonly file: OpenedFile };

/** A request to open a screen, from another screen or from the command line. It carries all that the screen needs. */
export type Route =
  | { readonly screen: 'menu' }
  | { readonly screen: 'checker'; readonly size?: Size; readonly rule?: CheckRule; readonly file?: OpenedFile }
  | { readonly screen: 'cards'; readonly players?: number; readonly seed?: string; readonly deck?: readonly Card[] }
  | { readonly screen: 'pile'; readonly hands: readonly (readonly Card[])[]; readonly seat: number }
  | { readonly screen: 'matrix'; readonly size?: number; readonly seed?: string; readonly letters?: string }
  | ({ readonly screen: 'play' } & GameStart)
  /** A setter's own try at a draft, which is not saved or counted. */
  | { readonly screen: 'trial'; readonly grid: Grid }
  /** With a size, a puzzle is to be typed in, and `playing` is that of the game at hand. With nothing, it opens the last draft. */
  | {
      readonly screen: 'setter';
      readonly size?: Size;
      readonly variants?: readonly Variant[];
      readonly playing?: Grid;
      readonly grid?: Grid;
      readonly file?: OpenedFile;
    }
  | { readonly screen: 'replay'; readonly game: Game }
  | { readonly screen: 'learn' }
  | { readonly screen: 'lesson'; readonly technique: string }
  /** Without a technique, practice is mixed. */
  | { readonly screen: 'practice'; readonly technique?: string }
  | { readonly screen: 'stats'; readonly isInCalendar?: boolean }
  | { readonly screen: 'history' }
  | { readonly screen: 'settings' };

export type ScreenName = Route['screen'];

export type RouteTo<Name extends ScreenName> = Extract<Route, { readonly screen: Name }>;
