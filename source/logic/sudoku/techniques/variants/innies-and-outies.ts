// The rule of 45: the total of some houses, less the cages that cover them, is the total of the cells left over.

import { capitalised, listOf, sum } from '../../../common.js';
import { clauseOf } from '../../check/review.js';
import { type AreaSum, allDiffer, areaSumsOf, cellName, cellsOfArea, houseTotal, placeName } from '../../grid/index.js';
import { kindOfClue } from '../../rules/registry.js';
import { areaName, type Candidate, type Finder, type Finding, isAmong, type Position, type Reasons } from '../basis.js';
import { combinationList, emptyCountIn, optionsOf, placedIn, whyUnusable, withoutPlaced } from './sum-options.js';

/** A player can try out this many cells, or any number that all differ. */
const MOST_MIXED_CELLS = 5;

/** The sum written out, from the area's total to the cells that are still empty. */
function areaReasons(position: Position, { area, sums, leftOver }: AreaSum, kept: readonly Candidate[]): Reasons {
  const { size } = position;
  const cells = [...cellsOfArea(area), ...leftOver.cells];
  const fixed = sums.filter(({ subtracted }) => subtracted.length === 0);
  const names = listOf([...new Set(fixed.map(({ unit }) => `${kindOfClue(unit).name}s`))]);
  const terms = fixed.length > 1 ? `${fixed.map(({ total }) => total).join(' + ')} = ` : '';
  const placed = placedIn(position, leftOver.cells);
  const known = listOf(placed.map(({ cell, digit }) => `${cellName(cell, size)} is ${digit}`));
  const sentences = [
    `${capitalised(areaName(area))} ${area.length > 1 && area.length < size ? 'add' : 'adds'} up to ${area.length * houseTotal(size)}.`,
    fixed.length > 0 && `The ${names} there make ${terms}${sum(fixed.map(({ total }) => total))}.`,
    ...sums.map((each) => !fixed.includes(each) && `By ${placeName(each.unit)}, ${clauseOf(each, size)}.`),
    `So ${clauseOf(leftOver, size)}.`,
    placed.length > 0 && `As ${known}, ${clauseOf(withoutPlaced(position, leftOver), size)}.`,
  ];
  return {
    idea: sentences.filter(Boolean).join(' '),
    parts: [
      { role: 'left over', candidates: [...kept, ...placed] },
      { role: 'cages', candidates: [], units: sums.map(({ unit }) => unit) },
      { role: 'houses', candidates: [], units: area },
    ],
    pointer: { text: `Add up the ${names || 'sums'} in ${areaName(area)}.`, cells },
  };
}

/** More houses are more to add up. */
function extraRatingFor({ area }: AreaSum): number {
  return Math.min(2, area.length - 1);
}

/** One empty cell is left over, so its digit is known. */
export function* inniesAndOuties(position: Position): Iterable<Finding> {
  for (const each of areaSumsOf(position.rules)) {
    if (emptyCountIn(position, each.leftOver) !== 1) continue;
    const { added, total } = withoutPlaced(position, each.leftOver);
    const place = { cell: added[0], digit: total };
    yield { place, extraRating: extraRatingFor(each), reasons: () => areaReasons(position, each, [place]) };
  }
}

/** Several empty cells are left over. On one side they make a cage that is not drawn, and on both sides a difference. */
export function severalLeftOver(shape: 'hidden cage' | 'difference'): Finder {
  return function* (position) {
    const sums = areaSumsOf(position.rules);
    const open = sums.map((source) => ({ source, count: emptyCountIn(position, source.leftOver) }));
    for (const { source, count } of open.filter((each) => each.count > 1).sort((a, b) => a.count - b.count)) {
      const { cells, subtracted } = withoutPlaced(position, source.leftOver);
      const isDifference = subtracted.length > 0;
      if (isDifference !== (shape === 'difference')) continue;
      if (count > MOST_MIXED_CELLS && (isDifference || !allDiffer(position.geometry, cells))) continue;
      const options = optionsOf(position, source.leftOver);
      const { combinations, unusable } = options;
      const reasons = (): Reasons => {
        const kept = position.candidatesIn(cells).filter((each) => !isAmong(unusable, each));
        const listed = combinations && `They are ${combinationList(combinations)}.`;
        const conclusion = [listed, whyUnusable(position, options)].filter(Boolean).join(' ');
        return { ...areaReasons(position, source, kept), conclusion };
      };
      if (unusable.length > 0)
        yield { eliminate: unusable, extraRating: 2 * (count - 2) + extraRatingFor(source), reasons };
    }
  };
}
