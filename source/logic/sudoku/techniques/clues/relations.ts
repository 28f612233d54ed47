import { rememberedFor } from '../../../common.js';
import { clauseOf } from '../../check/review.js';
import type { Geometry, Grid, Relation, Unit } from '../../grid/index.js';
import { allDigits, digitBit, digitsOf, Fillings, geometryOf, isRelation, placeName, sees } from '../../grid/index.js';
import type { Rules } from '../../rules/kind.js';
import type { Candidate, Position } from '../position.js';

/** A set of digits for each of a relation's cells. */
type Masks = readonly number[];

/** One relation of a clue, as the techniques work on it. */
export interface ClueRelation {
  readonly unit: Unit;
  readonly relation: Relation;
  readonly cells: readonly number[];
  readonly fillings: Fillings;
  /** What it last came to, and for which masks. */
  last?: { readonly masks: Masks; readonly usable: Masks };
}

const relationsOf: (rules: Rules) => ClueRelation[] = rememberedFor((rules: Rules) => {
  const geometry = geometryOf(rules);
  return geometry.units.flatMap((unit) =>
    geometry.demands[unit.index]
      .filter(isRelation)
      .map((relation) => ({ unit, relation, cells: relation.cells, fillings: fillingsOf(geometry, relation) })),
  );
});

/** Cages have techniques of their own. */
export const drawnRelationsOf: (rules: Rules) => ClueRelation[] = rememberedFor((rules: Rules) =>
  relationsOf(rules).filter(({ unit }) => unit.sum === undefined),
);

type Pencilled = Required<Pick<Grid, 'candidates' | 'cells'>>;

/** For each of some cells, its candidates, or the digit that it has. */
export function masksOf({ candidates, cells: digits }: Pencilled, cells: readonly number[]): number[] {
  const masks: number[] = [];
  for (let at = 0; at < cells.length; at++) masks.push(candidates[cells[at]] || (1 << digits[cells[at]]) >> 1);
  return masks;
}

export function fillingsOf(geometry: Geometry, relation: Relation): Fillings {
  return new Fillings(relation, geometry.size, (first, second) => sees(geometry, first, second));
}

/** The candidates of some cells that are not among the usable ones. */
export function unusableIn({ candidates }: Pencilled, cells: readonly number[], usable: Masks): Candidate[] {
  const found: Candidate[] = [];
  for (let at = 0; at < cells.length; at++) {
    const lost = candidates[cells[at]] & ~usable[at];
    if (lost !== 0 && cells.indexOf(cells[at]) === at)
      for (const digit of digitsOf(lost)) found.push({ cell: cells[at], digit });
  }
  return found;
}

/** The digits that a relation leaves each of its cells. A step changes few relations, so each remembers its last answer. */
export function usableIn(position: Position, each: ClueRelation): Masks {
  const { cells, last } = each;
  let isSame = !!last;
  for (let at = 0; isSame && at < cells.length; at++)
    isSame = last?.masks[at] === (position.candidates[cells[at]] || digitBit(position.cells[cells[at]]));
  if (last && isSame) return last.usable;
  const masks = masksOf(position, cells);
  each.last = { masks, usable: each.fillings.usable(masks) };
  return each.last.usable;
}

/** What a relation leaves its cells on an empty grid. */
export const limitsOf: (each: ClueRelation) => Masks = rememberedFor(({ cells, fillings, unit }: ClueRelation) =>
  fillings.usable(cells.map(() => allDigits(unit.size))),
);

/** "On the thermometer at r1c1, digits rise from the bulb." */
export function ruleSentence({ unit, relation }: ClueRelation): string {
  return `${unit.isGlobal ? 'By' : 'For'} ${placeName(unit)}, ${clauseOf(relation, unit.size)}.`;
}

/** The same within a sentence. */
export function byClue({ unit, relation }: ClueRelation): string {
  return `by ${placeName(unit)}, ${clauseOf(relation, unit.size)}`;
}

const knownClashes = rememberedFor((_usable: readonly number[]): number[][] => []);

/** The digits of a relation's cells that cannot go with one digit in the cell at `at`. */
export function clashesOf(position: Position, each: ClueRelation, at: number, digit: number): Masks {
  const usable = usableIn(position, each);
  const known = knownClashes(usable);
  const key = at * position.size + digit;
  if (!known[key]) {
    const { automaton } = each.fillings;
    automaton.narrow(usable.with(at, digitBit(digit)));
    known[key] = usable.map((mask, other) =>
      each.cells[other] === each.cells[at] || !(usable[at] & digitBit(digit)) ? 0 : mask & ~automaton.usable[other],
    );
  }
  return known[key];
}

/** A relation with more states than this is too much to follow a chain through. */
export function isVast({ fillings }: ClueRelation): boolean {
  return fillings.automaton.next.length > 6000;
}

/** For each cell, the relations that it is in. */
export const relationsAt: (rules: Rules) => ClueRelation[][] = rememberedFor((rules: Rules) => {
  const followed = drawnRelationsOf(rules).length > 0 ? relationsOf(rules).filter((each) => !isVast(each)) : [];
  return rules.regions.map((_region, cell) => followed.filter(({ cells }) => cells.includes(cell)));
});
