import type { Game } from '../sudoku/game/game.js';
import type { Size } from '../sudoku/grid/size.js';
import { type Variant, variantsOf } from '../sudoku/rules/variants.js';
import type { RatedLevel } from '../sudoku/techniques/level.js';

/** The games whose times are compared with each other. */
export interface GameKind {
  readonly size: Size;
  readonly level: RatedLevel;
  /** A classic game has none. */
  readonly variants?: readonly Variant[];
}

export function kindOf({ givens, level }: Pick<Game, 'givens' | 'level'>): GameKind {
  const variants = variantsOf(givens.rules);
  return { size: givens.size, level, variants: variants.length > 0 ? variants : undefined };
}

/** "9-easy", or "9-hard-diagonal+killer". Best times are kept under these. */
export function kindKey({ size, level, variants = [] }: GameKind): string {
  return `${size}-${level}${variants.length > 0 ? `-${variants.join('+')}` : ''}`;
}

/** The best time in milliseconds, under the key of each kind of game. */
export interface BestTimes {
  readonly best: Readonly<Record<string, number>>;
}

export function bestTime({ best }: BestTimes, kind: GameKind): number | undefined {
  return best[kindKey(kind)];
}

export function isRecord(times: BestTimes, game: Game): boolean {
  return game.canSetRecord && Math.floor(game.elapsed) < (bestTime(times, kindOf(game)) ?? Number.POSITIVE_INFINITY);
}

/** With undefined, there is no best time for that kind. */
export function withBestTime(times: BestTimes, kind: GameKind, time: number | undefined): BestTimes {
  const { [kindKey(kind)]: _old, ...others } = times.best;
  return { best: time === undefined ? others : { ...others, [kindKey(kind)]: Math.floor(time) } };
}

export function withTimeOf(times: BestTimes, game: Game): BestTimes {
  return isRecord(times, game) ? withBestTime(times, kindOf(game), game.elapsed) : times;
}
