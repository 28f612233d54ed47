import { rememberedFor, sum } from '../../common.js';
import type { Rules } from '../rules/kind.js';
import { type Area, areasOf } from './areas.js';
import { addUp, type Sum } from './demands.js';
import { geometryOf, type Unit } from './geometry.js';
import { houseTotal } from './size.js';

/** A sum that a clue demands. */
export interface ClueSum extends Sum {
  readonly unit: Unit;
}

/** The rule of 45: the total of an area, less the clues' sums that lie mostly in it, is that of the cells left over. */
export interface AreaSum {
  readonly area: Area;
  /** A sum that takes cells away may count turned round. */
  readonly sums: readonly ClueSum[];
  readonly leftOver: Sum;
}

/** A sum over more cells than this rules out too little to be worth its time. */
const MOST_CELLS = 8;
/** A sum counts when this much of it is inside. These give innies alone, outies alone, and the fewest of both. */
const SHARES_INSIDE = [1, 0, 0.51];

export const clueSumsOf: (rules: Rules) => readonly ClueSum[] = rememberedFor((rules: Rules) => {
  const { units, demands } = geometryOf(rules);
  return units.flatMap((unit) => demands[unit.index].flatMap((each) => (each.type === 'sum' ? { ...each, unit } : [])));
});

/** For each cell, how often it is in the area, less how often it is in a sum that counts. */
const balance = new Int8Array(9 * 9);

function addCells(cells: readonly number[], amount: number): void {
  for (let at = 0; at < cells.length; at++) balance[cells[at]] += amount;
}

/** `counted` are the sums with a total of their own, which share no cell. Each of `others` then counts where it leaves fewer cells. */
function sumOfArea(area: Area, counted: readonly ClueSum[], others: readonly ClueSum[]): AreaSum | undefined {
  const { size } = area[0];
  const sums = [...counted];
  balance.fill(0);
  for (const house of area) addCells(house.cells, 1);
  for (const { cells } of counted) addCells(cells, -1);
  const gain = (cells: readonly number[], sign: number): number =>
    sum(cells.map((cell) => (balance[cell] * sign > 0 ? 1 : -1)));
  for (const other of others) {
    for (const each of [other, { ...addUp(other.subtracted, -other.total, other.added), unit: other.unit }]) {
      if (gain(each.added, 1) + gain(each.subtracted, -1) <= 0) continue;
      addCells(each.added, -1);
      addCells(each.subtracted, 1);
      sums.push(each);
    }
  }
  const [innies, outies]: number[][] = [[], []];
  for (let cell = 0; cell < size * size; cell++)
    for (let times = Math.abs(balance[cell]); times > 0; times--) (balance[cell] > 0 ? innies : outies).push(cell);
  if (sums.length === 0 || innies.length + outies.length > MOST_CELLS) return undefined;
  const total = sums.reduce((left, each) => left - each.total, area.length * houseTotal(size));
  return { area, sums, leftOver: innies.length > 0 ? addUp(innies, total, outies) : addUp(outies, -total) };
}

/** The same for a sum and for its negative. */
function keyOf({ added, subtracted, total }: Sum): string {
  const isUpright = added[0] < (subtracted[0] ?? Infinity);
  const codes = isUpright ? added.concat(-1, subtracted, total) : subtracted.concat(-1, added, -total);
  return String.fromCharCode.apply(null, codes);
}

/** The sums with a total of their own that share no cell, the others, and for each cell its tile or -1. */
export function tilesOf(rules: Rules): { tiles: ClueSum[]; others: ClueSum[]; sumAt: number[] } {
  const sumAt = rules.regions.map(() => -1);
  const [tiles, others]: ClueSum[][] = [[], []];
  for (const each of clueSumsOf(rules)) {
    const isTile = each.subtracted.length === 0 && each.cells.every((cell) => sumAt[cell] < 0);
    if (isTile) for (const cell of each.cells) sumAt[cell] = tiles.length;
    (isTile ? tiles : others).push(each);
  }
  return { tiles, others, sumAt };
}

/** Each different sum once, from the smallest area that gives it. */
export const areaSumsOf: (rules: Rules) => readonly AreaSum[] = rememberedFor((rules: Rules) => {
  const { tiles, others, sumAt } = tilesOf(rules);
  const found = new Map<string, AreaSum>();
  const inside = new Uint8Array(tiles.length);
  for (const area of tiles.length + others.length > 0 ? areasOf(geometryOf(rules)) : []) {
    inside.fill(0);
    for (const { cells } of area)
      for (let at = 0; at < cells.length; at++) if (sumAt[cells[at]] >= 0) inside[sumAt[cells[at]]]++;
    for (const share of SHARES_INSIDE) {
      const counts = (tile: ClueSum, index: number): boolean =>
        inside[index] > 0 && inside[index] >= share * tile.cells.length;
      let leftOver = area.length * rules.size;
      for (let index = 0; index < tiles.length; index++)
        if (counts(tiles[index], index)) leftOver += tiles[index].cells.length - 2 * inside[index];
      const each =
        leftOver <= MOST_CELLS || others.length > 0 ? sumOfArea(area, tiles.filter(counts), others) : undefined;
      const key = each && keyOf(each.leftOver);
      if (key && !found.has(key)) found.set(key, each);
    }
  }
  return [...found.values()];
});
