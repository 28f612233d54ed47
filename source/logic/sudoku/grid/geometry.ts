import { range, rememberedFor } from '../../common.js';
import { type Clue, kindOfClue, type Rules } from '../rules/index.js';
import { allDigits, bitCount } from './bits.js';
import type { Demand } from './demands.js';
import type { Grid } from './grid.js';
import { groupsOf } from './patches.js';
import { boxShapeOf } from './rules.js';
import type { Size } from './size.js';

/** A region, a row, a column or a clue, which the checker calls GOOD or BAD. */
export interface Unit {
  /** `region`, `row`, `column`, or the kind of its clue. */
  readonly kind: string;
  readonly clue?: Clue;
  /** Counts from 1 within its kind. Regions go down, then across. */
  readonly number: number;
  /** Its place in `Geometry.units`. */
  readonly index: number;
  readonly cells: readonly number[];
  /** Whether it holds every digit once, and says no more. */
  readonly isHouse: boolean;
  /** Whether it is a rule over the whole grid, which has no place to look at. */
  readonly isGlobal: boolean;
  /** Whether it is a region in the shape of a box. */
  readonly isBox: boolean;
  /** Where its digits differ and add up to a number, as a cage's do. */
  readonly sum?: number;
  /** The size of its grid. */
  readonly size: Size;
}

/** Rules, compiled into the tables that everything else works from. */
export interface Geometry {
  readonly size: Size;
  /** The regions, the rows, the columns, any further houses, and then the other clues. */
  readonly units: readonly Unit[];
  /** For each unit, what it demands. They are apart from the units, which must be plain data. */
  readonly demands: readonly (readonly Demand[])[];
  /** For each cell, the units that it is in, global ones aside. The first three are its region, row and column. */
  readonly unitsOf: readonly (readonly Unit[])[];
  /** The units that hold every digit once. They come first in `units`. */
  readonly houses: readonly Unit[];
  readonly housesOf: readonly (readonly Unit[])[];
  /** For each cell, where it stands in each of its houses. */
  readonly offsetsOf: readonly (readonly number[])[];
  /** For each cell, the cells that must differ from it. */
  readonly peers: readonly (readonly number[])[];
  /** For each cell, those of its peers that share no house with it. */
  readonly farPeers: readonly (readonly number[])[];
  /** At cells × first + second: 1 more than the index of the plainest unit that makes them differ, or 0. */
  readonly apartBy: Uint16Array;
  /** At houses × first + second: the places in the first house that are in the second too, as a mask. */
  readonly overlaps: Uint16Array;
  /** The most cells that two houses share. */
  readonly widestOverlap: number;
}

export function isLine({ kind }: Unit): boolean {
  return kind === 'row' || kind === 'column';
}

type Listed = Pick<Unit, 'kind' | 'clue' | 'cells'> & { readonly demands: readonly Demand[] };

/** A clue is one unit, but for one that makes several houses. */
function unitsOfClue(clue: Clue, rules: Rules): Listed[] {
  const { kind, partners = [] } = clue;
  const demands = clue.label ? [] : kindOfClue(clue).demands(clue, rules);
  if (demands.length > 0 && demands.every((each) => isWhole(each, rules.size)))
    return demands.map((each) => ({ kind, clue, cells: each.cells, demands: [each] }));
  const cells = [...new Set([...clue.cells, ...partners, ...demands.flatMap((each) => each.cells)])];
  return [{ kind, clue, cells, demands }];
}

function isWhole({ type, cells }: Demand, size: Size): boolean {
  return type === 'differ' && cells.length === size;
}

function listUnits(rules: Rules): Pick<Geometry, 'size' | 'units' | 'demands' | 'houses'> {
  const { size, regions, partial = [], clues, trusted } = rules;
  const plain = (kind: string, groups: number[][]): Listed[] =>
    groups.map((cells) => ({ kind, cells, demands: [{ type: 'differ', cells }] }));
  const rows = range(size).map((row) => range(size, row * size));
  const columns = range(size).map((column) => rows.map((row) => row[column]));
  const members = rows.map((): number[] => []);
  for (let cell = 0; cell < regions.length; cell++) members[regions[cell]].push(cell);
  const pieces = groupsOf(partial).filter(([first]) => partial[first] >= 0);
  const further = [...plain('region', pieces), ...(trusted ? [] : clues.flatMap((clue) => unitsOfClue(clue, rules)))];
  const isFull = ({ demands }: Listed): boolean => demands.length === 1 && isWhole(demands[0], size);
  const listed = [...plain('region', members), ...plain('row', rows), ...plain('column', columns)];
  listed.push(...further.filter(isFull), ...further.filter((each) => !isFull(each)));
  const boxes = boxShapeOf(rules) ? size : 0;
  const units = listed.map((each, index): Unit => {
    const { kind, clue, cells } = each;
    const place = index < 3 * size ? index % size : further.filter((other) => other.kind === kind).indexOf(each);
    const [first, second] = each.demands;
    const sum = first?.type === 'differ' && second?.type === 'sum' ? second.total : undefined;
    const isHouse = isFull(each);
    const isGlobal = clue?.cells.length === 0 && !isHouse;
    return { kind, clue, number: place + 1, index, cells, isHouse, isGlobal, isBox: index < boxes, sum, size };
  });
  const demands = listed.map((each, index) => (trusted?.includes(index) === false ? [] : each.demands));
  return { size, units, demands, houses: units.filter(({ isHouse }) => isHouse) };
}

// A file of jigsaws compiles rules for each line, so the loops are plain, and no array is larger than it needs to be.
function compile(rules: Rules): Geometry {
  const [{ regions }, listed] = [rules, listUnits(rules)];
  const { size, units, demands, houses } = listed;
  const count = size * size;
  const unitsOf = regions.map((region, cell) => [
    units[region],
    units[size + Math.floor(cell / size)],
    units[2 * size + (cell % size)],
  ]);
  for (const unit of units.slice(3 * size))
    for (const cell of unit.isGlobal ? [] : unit.cells) unitsOf[cell].push(unit);
  const housesOf =
    houses.length === units.length ? unitsOf : unitsOf.map((own) => own.filter(({ isHouse }) => isHouse));
  const offsetsOf = housesOf.map((own, cell) => own.map(({ cells }) => cells.indexOf(cell)));
  const apartBy = new Uint16Array(count * count);
  const peers = regions.map((): number[] => []);
  const farPeers = regions.map((): number[] => []);
  for (let index = 0; index < units.length; index++) {
    for (const { type, cells } of demands[index]) {
      for (let first = 0; type === 'differ' && first < cells.length; first++) {
        for (let second = 0; second < cells.length; second++) {
          const place = cells[first] * count + cells[second];
          const isNew = apartBy[place] === 0;
          // A row or a column is easier to see than a region, and any of those than a further rule.
          if (first !== second && (isNew || index < 3 * size)) apartBy[place] = index + 1;
          if (first === second || !isNew) continue;
          peers[cells[first]].push(cells[second]);
          if (index >= houses.length) farPeers[cells[first]].push(cells[second]);
        }
      }
    }
  }
  const overlaps = new Uint16Array(houses.length ** 2);
  let widestOverlap = 0;
  housesOf.forEach((own, cell) => {
    for (let first = 0; first < own.length; first++) {
      for (let second = 0; second < own.length; second++) {
        const at = own[first].index * houses.length + own[second].index;
        if (first === second) continue;
        overlaps[at] |= 1 << offsetsOf[cell][first];
        if (first < second) widestOverlap = Math.max(widestOverlap, bitCount(overlaps[at]));
      }
    }
  });
  return { ...listed, unitsOf, housesOf, offsetsOf, peers, farPeers, apartBy, overlaps, widestOverlap };
}

export const geometryOf: (rules: Rules) => Geometry = rememberedFor(compile);

/** Whether two cells must differ. A cell does not see itself. */
export function sees({ apartBy, size }: Geometry, first: number, second: number): boolean {
  return apartBy[first * size * size + second] !== 0;
}

/** The digits that none of an empty cell's peers has. A filled cell has none. */
export function openDigitsAt({ size, rules, cells }: Grid, cell: number): number {
  let used = 0;
  for (const peer of geometryOf(rules).peers[cell]) used |= 1 << cells[peer];
  return cells[cell] === 0 ? allDigits(size) & ~(used >> 1) : 0;
}

export function openDigitsOf(grid: Grid): number[] {
  return grid.cells.map((_digit, cell) => openDigitsAt(grid, cell));
}

export function allDiffer(geometry: Geometry, cells: readonly number[]): boolean {
  return cells.every((cell, index) => cells.every((other, later) => later <= index || sees(geometry, cell, other)));
}

/** The plainest unit that makes two cells differ. */
export function sharedUnit({ apartBy, size, units }: Geometry, first: number, second: number): Unit | undefined {
  return units[apartBy[first * size * size + second] - 1];
}

export function housesHolding({ housesOf }: Geometry, cells: readonly number[]): Unit[] {
  return housesOf[cells[0]].filter((house) => cells.every((cell) => house.cells.includes(cell)));
}

export function unitsOfKind({ units }: Geometry, kind: string): Unit[] {
  return units.filter((unit) => unit.kind === kind);
}
