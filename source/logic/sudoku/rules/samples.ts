import { range } from '../../numbers.js';
import { figuresOf } from '../grid/drawing.js';
import { canBeMet } from '../grid/fillings.js';
import { emptyGrid, type Grid } from '../grid/grid.js';
import { classicRules, makeRules } from '../grid/rules.js';
import type { Clue, ClueKind, Shape } from './kind.js';

/** Where each shape lies on a 4×4. */
const PLACES: Record<Shape, Omit<Clue, 'kind'>> = {
  global: { cells: [] },
  cell: { cells: [5] },
  edge: { cells: [5, 6] },
  corner: { cells: [5, 6, 9, 10] },
  path: { cells: [8, 5, 6, 7] },
  'pill path': { cells: [8, 5, 6], partners: [8] },
  area: { cells: [5, 6, 9] },
  copy: { cells: [0, 4], partners: [10, 14] },
  side: { cells: [1, 5, 9, 13], outside: [1.5, -0.5] },
  slant: { cells: [1, 6, 11], outside: [0.5, -0.5] },
};

/** A clue of a kind on a 4×4, with the lowest value that it can have if it needs one. The `place`th lies a row lower. */
export function sampleClue(kind: ClueKind, place = 0): Clue {
  const { id, shape, value, fixed } = kind;
  const cells = PLACES[shape].cells.map((cell) => cell + 4 * place);
  const clue = fixed?.(4)[0] ?? { kind: id, ...PLACES[shape], cells };
  const fits = (each: number): boolean => canBeMet(kind.demands({ ...clue, value: each }, classicRules(4)), 4, []);
  const values = Object.values(value?.letters ?? range(12, shape === 'corner' ? 12 : 2));
  return value && (value.isNeeded || shape === 'area') ? { ...clue, value: values.find(fits) } : clue;
}

/** A small picture of some rules. With none, it is a jigsaw. */
export function samplePuzzle(kinds: readonly ClueKind[]): Grid {
  const regions = kinds.length > 0 ? undefined : [...'0001201122312333'];
  const rules = makeRules({ size: 4, regions, clues: kinds.map(sampleClue) }, true);
  // A rule that draws nothing has a digit, round which the board lights the cells that it binds.
  const { cells } = emptyGrid(rules);
  return { size: 4, rules, cells: figuresOf({ size: 4, rules }).length > 4 || regions ? cells : cells.with(5, 2) };
}
