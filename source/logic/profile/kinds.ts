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
