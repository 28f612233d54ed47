import { boxShapeOf, clueSumsOf, geometryOf, isClassic } from '../grid/index.js';
import { antiKnight, JIGSAW, KILLER, type Rules, type Variant, variantsOf } from '../rules/index.js';
import { drawnRelationsOf } from './clues/relations.js';
import { cageSumsOf } from './variants/cages.js';

/** What a technique needs of the rules: to be sound, or to have anything to find. */
export interface Need {
  holds(rules: Rules): boolean;
  /** The variant that it is taught with, if classic rules will not do. */
  readonly variant?: Variant;
}

/**
 * For techniques that rest on there being one solution. Swapping two digits may break any demand but a house's, and then
 * there is no second solution to rule out. So a new rule switches them off by being there.
 */
export const ONLY_HOUSES: Need = {
  holds: (rules) => geometryOf(rules).units.length === geometryOf(rules).houses.length,
};
export const CAGES: Need = { holds: (rules) => cageSumsOf(rules).length > 0, variant: KILLER };
export const SUMS: Need = { holds: (rules) => clueSumsOf(rules).length > 0, variant: KILLER };
export function drawnClues(variant: Variant): Need {
  return { holds: (rules) => drawnRelationsOf(rules).length > 0, variant };
}

export const ODD_REGIONS: Need = { holds: (rules) => !boxShapeOf(rules), variant: JIGSAW };
export const ANY_VARIANT: Need = {
  holds: (rules) => !isClassic(rules) && variantsOf(rules).length > 0,
  variant: antiKnight.id,
};
