import { createRandom, InputError, listOf, type Random } from '../../common.js';
import { type Generated, generatePuzzle } from '../generate/generate.js';
import { requireVariantSize, type Size, sizeName, toLine } from '../grid/index.js';
import { generateByTechnique } from '../learn/puzzles-by-technique.js';
import type { Variant } from '../rules/variants.js';
import { type Level, parseLevel, parseTechnique } from '../techniques/index.js';
import { type Named, named } from './results.js';

/** A fresh puzzle and its solution, as lines. */
export interface GeneratedPuzzle extends Named {
  solution: string;
  rating: number;
  level: Level;
}

/** What a user has asked for, as it was typed. */
export interface PuzzleRequest {
  readonly size?: Size;
  readonly difficulty?: string;
  readonly technique?: string;
  readonly variants?: readonly Variant[];
}

type PuzzleMaker = (random: Random) => Generated;

/** Makes puzzles of a level, or with a technique, which settles the size, the level and the variant. */
export function puzzleMaker({ size = 9, difficulty, technique: wanted, variants = [] }: PuzzleRequest): PuzzleMaker {
  const level = parseLevel(difficulty ?? 'easy', size);
  if (variants.length > 0) requireVariantSize(size);
  if (wanted === undefined) return (random) => generatePuzzle(size, level, random, variants);
  const technique = parseTechnique(wanted);
  if (size !== 9) throw new InputError(`puzzles for a technique are 9×9, not ${sizeName(size)}`);
  if (difficulty !== undefined && level !== technique.level)
    throw new InputError(`${technique.id} is ${technique.level}, not ${level}`);
  const own = technique.need?.variant;
  if (variants.some((variant) => variant !== own)) {
    throw new InputError(`puzzles for ${technique.id} are ${own ?? 'classic'}, not ${listOf(variants)}`);
  }
  return (random) => generateByTechnique(technique, random);
}

/** Gives a seed's puzzles by their number. Each has a stream of chance to itself, so any thread can make any of them. */
export function puzzleSource(request: PuzzleRequest): (seed: string | number, index?: number) => GeneratedPuzzle {
  const make = puzzleMaker(request);
  return (seed, index = 0) => {
    const { puzzle, solution, rating, level } = make(createRandom(index === 0 ? seed : `${seed}\n${index}`));
    return { ...named(puzzle), solution: toLine(solution), rating, level };
  };
}
