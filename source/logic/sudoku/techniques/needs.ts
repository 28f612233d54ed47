import { clueSumsOf } from '../grid/area-sums.js';
import { geometryOf } from '../grid/geometry.js';
import { boxShapeOf, isClassic } from '../grid/rules.js';
import { antiKnight } from '../rules/chess.js';
import type { Rules } from '../rules/kind.js';
import { JIGSAW, KILLER, type Variant, variantsOf } from '../rules/variants.js';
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
export const ODD_REGIONS: Need = { holds: (rules) => !boxShapeOf(rules), variant: JIGSAW };
export const ANY_VARIANT: Need = {
  holds: (rules) => !isClassic(rules) && variantsOf(rules).length > 0,
  variant: antiKnight.id,
};
