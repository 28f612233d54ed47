import { counted, grouped, InputError, listOf, range, rememberedFor, sum } from '../../common.js';
import { type Clue, drawnRegions, type Rules } from '../rules/kind.js';
import { fingerprintForm, KINDS, kindOfClue, plainestKind } from '../rules/registry.js';
import { isOrdered, shapeFlaw } from '../rules/shapes.js';
import { type BoxShape, boxRegions, boxShapesOf, CLASSIC_BOXES } from './boxes.js';
import { combinationsOf } from './combinations.js';
import type { Demand } from './demands.js';
import { canBeMet } from './fillings.js';
import { cellName, type Size, sizeName } from './size.js';

/** Larger grids have boxes, and no further rule. */
export const VARIANT_SIZES: readonly Size[] = [4, 6, 9];

export function requireVariantSize(size: Size): void {
  if (VARIANT_SIZES.includes(size)) return;
  throw new InputError(`a variant can be ${listOf(VARIANT_SIZES.map(sizeName), 'or')}, not ${sizeName(size)}`);
}

const withBoxes = new Map<number, Rules>();

/** Boxes and no further rule. All such puzzles share one value, and so one set of tables. */
export function boxRules(size: Size, shape: BoxShape): Rules {
  const key = size * size + shape.rows;
  const rules = withBoxes.get(key) ?? { size, regions: boxRegions(size, shape), clues: [] };
  withBoxes.set(key, rules);
  return rules;
}

export function classicRules(size: Size): Rules {
  return boxRules(size, CLASSIC_BOXES[size]);
}

/** The shape of the regions, unless they are a jigsaw's. */
export const boxShapeOf: (rules: Rules) => BoxShape | undefined = rememberedFor(({ size, regions }: Rules) =>
  boxShapesOf(size).find((shape) => boxRules(size, shape).regions.every((region, cell) => region === regions[cell])),
);

/** Whether a line of digits says all there is to say. */
export function isClassic(rules: Rules): boolean {
  return rules.clues.length === 0 && !rules.trusted && boxShapeOf(rules) === CLASSIC_BOXES[rules.size];
}

/** Equal for equal rules, and empty for classic ones. */
export const rulesKey: (rules: Rules) => string = rememberedFor((rules: Rules) =>
  isClassic(rules) ? '' : JSON.stringify([drawnRegions(rules).join(''), rules.clues.map(fingerprintForm)]),
);

type Label = number | string | null;

/** Regions must fill the grid, unless some cell is said to be in none. */
function numberedRegions(size: Size, labels: readonly Label[]): Pick<Rules, 'regions' | 'partial'> {
  if (labels.length !== size * size) {
    throw new InputError(`the regions cover ${counted(labels.length, 'cell')}; a ${sizeName(size)} has ${size * size}`);
  }
  const isPartial = labels.includes(null);
  const counts = new Map<Label, number>();
  for (const label of labels) if (label !== null) counts.set(label, (counts.get(label) ?? 0) + 1);
  for (const [label, count] of counts) {
    if (count === size || (isPartial && count < size)) continue;
    const place = cellName(labels.indexOf(label), size);
    throw new InputError(`the region at ${place} has ${counted(count, 'cell')}; a ${sizeName(size)} needs ${size}`);
  }
  const down = range(size * size).map((step) => labels[(step % size) * size + Math.floor(step / size)]);
  const order: Label[] = [...new Set(down)].filter((label) => label !== null);
  const regions = labels.map((label) => order.indexOf(label));
  return isPartial ? { regions: regions.map((_none, cell) => Math.floor(cell / size)), partial: regions } : { regions };
}

/** The one way to write a clue. */
function canonical(clue: Clue, size: Size): Clue {
  const { value, partners, outside, label } = clue;
  const kind = plainestKind(clue, size);
  const cells = isOrdered(kindOfClue({ kind }).shape) ? clue.cells : clue.cells.toSorted((a, b) => a - b);
  return {
    kind,
    cells,
    ...(value !== undefined && { value }),
    ...(partners && { partners }),
    ...(outside && { outside }),
    ...(label && { label }),
  };
}

function byKindAndPlace(a: Clue, b: Clue): number {
  const order = KINDS.indexOf(kindOfClue(a)) - KINDS.indexOf(kindOfClue(b)) || a.cells[0] - b.cells[0];
  return order || (JSON.stringify(fingerprintForm(a)) < JSON.stringify(fingerprintForm(b)) ? -1 : 1);
}

/** Why a clue cannot be drawn, or unless `mayBeBroken` why no grid could keep it, in words that name its place. */
function flawOf(clue: Clue, rules: Rules, mayBeBroken: boolean): string | undefined {
  const { size } = rules;
  const { cells, partners = [], value } = clue;
  const { name, shape, demands } = kindOfClue(clue);
  if (cells.length === 0) return shape === 'global' ? undefined : `one ${name} has no cells`;
  const isCell = (cell: number): boolean => Number.isInteger(cell) && cell >= 0 && cell < size * size;
  if (![...cells, ...partners].every(isCell)) return `one ${name} has a cell outside the grid`;
  const place = `the ${name} at ${cellName(cells[0], size)}`;
  const flaw = shapeFlaw(shape, clue, size);
  if (flaw || mayBeBroken) return flaw && `${place} ${flaw}`;
  const all = demands(clue, rules);
  const crowd = all.find((each) => each.type === 'differ' && each.cells.length > size);
  if (crowd) return `${place} has ${crowd.cells.length} cells, and only ${size} can differ`;
  const isPossible = (each: Demand): boolean =>
    each.type !== 'sum' || each.subtracted.length > 0 || all.length === 1
      ? canBeMet([each], size, [])
      : combinationsOf(size, cells.length, each.total).length > 0;
  if (all.every(isPossible)) return undefined;
  return `${place} cannot ${value === undefined ? 'be met by' : `make ${value} from`} ${counted(cells.length, 'cell')}`;
}

/** Rules as they were read or drawn. Regions may have any labels, and are classic boxes unless given. */
export interface RawRules extends Partial<Omit<Rules, 'regions'>> {
  readonly size: Size;
  readonly regions?: readonly Label[];
}

/** No published puzzle has half as many, and this bounds the work of one guess. */
const MOST_CLUE_CELLS = 1000;

/** A file's puzzles often have the same rules, and then they share one set of tables. */
let last: Rules | undefined;

/**
 * Puts rules in their one canonical form. Throws an InputError that names the place of a clue that cannot be.
 * With `mayBeBroken`, a clue need only be fit to draw, as a setter's text may give it another meaning.
 */
export function makeRules({ size, clues: given = [], trusted, ...raw }: RawRules, mayBeBroken = false): Rules {
  const labels = raw.partial?.map((region) => (region < 0 ? null : region)) ?? raw.regions;
  const regions = labels ? numberedRegions(size, labels) : { regions: classicRules(size).regions };
  const byText = new Map(given.map((each) => canonical(each, size)).map((each) => [JSON.stringify(each), each]));
  const rules = { size, ...regions, clues: [...byText.values()].sort(byKindAndPlace), ...(trusted && { trusted }) };
  const shape = boxShapeOf(rules);
  if (shape && given.length === 0 && !trusted) return boxRules(size, shape);
  if (!shape || given.length > 0) requireVariantSize(size);
  if (last && !trusted && rulesKey(last) === rulesKey(rules)) return last;
  if (sum(rules.clues.map(({ cells }) => cells.length)) > MOST_CLUE_CELLS)
    throw new InputError(`the clues have more than ${grouped(MOST_CLUE_CELLS)} cells between them`);
  for (const clue of rules.clues) {
    const flaw = flawOf(clue, rules, mayBeBroken);
    if (flaw) throw new InputError(flaw);
  }
  if (!mayBeBroken && !trusted) last = rules;
  return rules;
}
