import { capitalised, rememberedFor } from '../../../common.js';
import { type ClueSum, clueSumsOf, digitsOf, placeName, type Unit } from '../../grid/index.js';
import type { Rules } from '../../rules/kind.js';
import { cellList, digitPart, type Finding, isAmong, type Position, type Reasons } from '../basis.js';
import type { SumOptions } from './sum-options.js';
import { combinationList, emptyCountIn, optionsOf, placedIn, whyUnusable, withoutPlaced } from './sum-options.js';

export const cageSumsOf: (rules: Rules) => ClueSum[] = rememberedFor((rules: Rules) =>
  clueSumsOf(rules).filter(({ unit }) => unit.sum !== undefined),
);

/** Each cage that has an empty cell, with its options. Those with the fewest combinations come first. */
function openCages(position: Position, mustLose: boolean): { cage: Unit; options: SumOptions }[] {
  const open: { cage: Unit; options: SumOptions }[] = [];
  for (const sum of cageSumsOf(position.rules)) {
    const options = emptyCountIn(position, sum) > 0 && optionsOf(position, sum);
    if (options && (!mustLose || options.unusable.length > 0)) open.push({ cage: sum.unit, options });
  }
  return open.sort(({ options: a }, { options: b }) => (a.combinations?.length ?? 0) - (b.combinations?.length ?? 0));
}

/** "The 17 cage at r1c1 is 8 and 9." */
function cageSentence(position: Position, cage: Unit, { left, combinations = [] }: SumOptions): string {
  const name = capitalised(placeName(cage));
  if (left.total === cage.sum) return `${name} is ${combinationList(combinations)}.`;
  return `${name} needs ${left.total} more from ${cellList(position, left.added)}, which are ${combinationList(combinations)}.`;
}

/** A cage's last cell has what is left of its sum. */
export function* cageTotals(position: Position): Iterable<Finding> {
  for (const sum of cageSumsOf(position.rules)) {
    if (emptyCountIn(position, sum) !== 1) continue;
    const { added, total } = withoutPlaced(position, sum);
    const [cage, place] = [sum.unit, { cell: added[0], digit: total }];
    const reasons = (): Reasons => {
      const placed = placedIn(position, cage.cells);
      const working = placed.length > 0 ? `${[cage.sum, ...placed.map((each) => each.digit)].join(' - ')} = ` : '';
      const idea = `${capitalised(placeName(cage))} has one empty cell, so ${cellList(position, added)} is ${working}${total}.`;
      const own = { role: 'cage', candidates: placed, units: [cage] };
      return { idea, parts: [{ role: 'left over', candidates: [place] }, own], unit: cage };
    };
    yield { place, reasons };
  }
}

/** A candidate that is in no way of making its cage's sum goes. */
export function* cageCombinations(position: Position): Iterable<Finding> {
  for (const { cage, options } of openCages(position, true)) {
    const { unusable } = options;
    const reasons = (): Reasons => {
      const kept = position.candidatesIn(cage.cells).filter((each) => !isAmong(unusable, each));
      const parts = [{ role: 'cage', candidates: [...kept, ...placedIn(position, cage.cells)], units: [cage] }];
      const idea = cageSentence(position, cage, options);
      return { idea, parts, conclusion: whyUnusable(position, options), unit: cage };
    };
    yield { eliminate: unusable, reasons };
  }
}

/** A digit that is in every combination of a cage goes from the cells that see all its places there. */
export function* cageDigits(position: Position): Iterable<Finding> {
  for (const { cage, options } of openCages(position, false)) {
    const { combinations = [] } = options;
    for (const digit of digitsOf(combinations.reduce((all, digits) => all & digits, combinations[0] ?? 0))) {
      const cells = cage.cells.filter((cell) => position.has(cell, digit));
      const eliminate = position.seenByAll(cells, digit);
      const reasons = (): Reasons => ({
        idea: `${cageSentence(position, cage, options)} So it must hold ${digit === 8 ? 'an' : 'a'} ${digit}, in ${cellList(position, cells, 'or')}.`,
        parts: [digitPart('cage', { cells, digit }, [cage])],
        conclusion: `A cell that sees all of those is not ${digit}.`,
        unit: cage,
      });
      if (eliminate.length > 0) yield { eliminate, reasons };
    }
  }
}
