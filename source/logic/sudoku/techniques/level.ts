import { InputError, listOf, quote } from '../../common.js';
import { type Size, sizeName } from '../grid/size.js';

export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;

/** Easy: singles only. Medium: locked candidates or subsets. Hard: a single pattern. Expert: a chain. Cages add techniques at each level. */
export type Level = (typeof LEVELS)[number];

/** `extreme` is where the techniques run out. */
export type RatedLevel = Level | 'extreme';
export const RATED_LEVELS: readonly RatedLevel[] = [...LEVELS, 'extreme'];

/** Singles solve every 4×4 that has one solution. */
export function levelsOf(size: Size): readonly Level[] {
  return size === 4 ? ['easy'] : LEVELS;
}

export function parseLevel(given: string, size: Size): Level {
  const levels = levelsOf(size);
  const level = LEVELS.find((known) => known === given);
  if (!level) throw new InputError(`the difficulty must be ${listOf(levels, 'or')}, not ${quote(String(given))}`);
  if (levels.includes(level)) return level;
  throw new InputError(`there is no ${level} ${sizeName(size)}; this size has only ${listOf(levels)}`);
}
