import { capitalised, rememberedFor } from '../../../common.js';
import { type ClueSum, clueSumsOf, digitsOf, placeName, type Unit } from '../../grid/index.js';
import type { Rules } from '../../rules/kind.js';
import type { Candidate, Finding, Position, Reasons } from '../basis.js';
import { candidatesOf, cellList, isAmong } from '../basis.js';
import { combinationList, optionsOf, type SumOptions, whyUnusable, withoutPlaced } from './sum-options.js';

export const cageSumsOf: (rules: Rules) => ClueSum[] = rememberedFor((rules: Rules) =>
  clueSumsOf(rules).filter(({ unit }) => unit.sum !== undefined),
);

/** Each cage that has an empty cell, with its options. Those with the fewest combinations come first. */
function openCages(position: Position): { cage: Unit; options: SumOptions; combinations: readonly number[] }[] {
  return cageSumsOf(position.rules)
    .filter(({ added }) => added.some((cell) => position.cells[cell] === 0))
    .map((sum) => {
      const options = optionsOf(position, sum);
      return { cage: sum.unit, options, combinations: options.combinations ?? [] };
    })
    .sort((first, second) => first.combinations.length - second.combinations.length);
}

function placedIn({ cells }: Position, cage: Unit): Candidate[] {
  return cage.cells.filter((cell) => cells[cell] !== 0).map((cell) => ({ cell, digit: cells[cell] }));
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
    const cage = sum.unit;
    if (cage.cells.reduce((count, cell) => count + Number(position.cells[cell] === 0), 0) !== 1) continue;
    const {
      added: [cell],
      total: digit,
    } = withoutPlaced(position, sum);
    const reasons = (): Reasons => {
      const placed = placedIn(position, cage);
      const working = placed.length > 0 ? `${[cage.sum, ...placed.map((each) => each.digit)].join(' - ')} = ` : '';
      return {
        idea: `${capitalised(placeName(cage))} has one empty cell, so ${cellList(position, [cell])} is ${working}${digit}.`,
        parts: [
          { role: 'left over', candidates: [{ cell, digit }] },
          { role: 'cage', candidates: placed, units: [cage] },
        ],
        unit: cage,
      };
    };
    yield { place: { cell, digit }, reasons };
  }
}

/** A candidate that is in no way of making its cage's sum goes. */
export function* cageCombinations(position: Position): Iterable<Finding> {
  for (const { cage, options } of openCages(position)) {
    if (options.unusable.length === 0) continue;
    const reasons = (): Reasons => {
      const kept = position.candidatesIn(cage.cells).filter((each) => !isAmong(options.unusable, each));
      return {
        idea: cageSentence(position, cage, options),
        parts: [{ role: 'cage', candidates: [...kept, ...placedIn(position, cage)], units: [cage] }],
        conclusion: whyUnusable(position, options),
        unit: cage,
      };
    };
    yield { eliminate: options.unusable, reasons };
  }
}

/** A digit that is in every combination of a cage goes from the cells that see all its places there. */
export function* cageDigits(position: Position): Iterable<Finding> {
  for (const { cage, options, combinations } of openCages(position)) {
    for (const digit of digitsOf(combinations.reduce((all, digits) => all & digits, combinations[0] ?? 0))) {
      const cells = cage.cells.filter((cell) => position.has(cell, digit));
      const eliminate = position.seenByAll(cells, digit);
      const reasons = (): Reasons => ({
        idea: `${cageSentence(position, cage, options)} So it must hold a ${digit}, in ${cellList(position, cells, 'or')}.`.replace(
          'a 8',
          'an 8',
        ),
        parts: [{ role: 'cage', candidates: candidatesOf({ cells, digit }), units: [cage] }],
        conclusion: `A cell that sees all of those is not ${digit}.`,
        unit: cage,
      });
      if (eliminate.length > 0) yield { eliminate, reasons };
    }
  }
}
