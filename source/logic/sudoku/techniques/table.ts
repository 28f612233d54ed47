import { InputError, quote } from '../../common.js';
import { boxShapeOf, clueSumsOf, geometryOf } from '../grid/index.js';
import { JIGSAW, KILLER, type Rules, type Variant, variantsOf } from '../rules/index.js';
import { alternatingChains, groupedChains, xChains, xyChains } from './chains/chains.js';
import { contradictionNets } from './chains/contradiction-nets.js';
import { forcingChains } from './chains/forcing-chains.js';
import { clueDigits, clueFits, clueLimits } from './clues/clue-steps.js';
import { drawnRelationsOf } from './clues/relations.js';
import type { Finder } from './finding.js';
import type { Level } from './level.js';
import { alsXyWings, alsXz } from './patterns/als-patterns.js';
import { bugPlusOne } from './patterns/bug-plus-one.js';
import { remotePairs, simpleColouring } from './patterns/colouring.js';
import { emptyRectangles } from './patterns/empty-rectangles.js';
import { finnedFish, fish } from './patterns/fish.js';
import { claiming, commonPeers, pointing } from './patterns/locked-candidates.js';
import { hiddenSingles, nakedSingles } from './patterns/singles.js';
import { subsets } from './patterns/subsets.js';
import { sueDeCoq } from './patterns/sue-de-coq.js';
import { skyscrapers, twoStringKites } from './patterns/two-places.js';
import { hiddenRectangles, uniqueRectangles } from './patterns/unique-rectangles.js';
import { wWings, xyWings, xyzWings } from './patterns/wings.js';
import { cageCombinations, cageDigits, cageSumsOf, cageTotals } from './variants/cages.js';
import { inniesAndOuties, severalLeftOver } from './variants/innies-and-outies.js';
import { lawOfLeftovers } from './variants/leftovers.js';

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
const CAGES: Need = { holds: (rules) => cageSumsOf(rules).length > 0, variant: KILLER };
const SUMS: Need = { holds: (rules) => clueSumsOf(rules).length > 0, variant: KILLER };
const drawnClues = (variant: Variant): Need => ({ holds: (rules) => drawnRelationsOf(rules).length > 0, variant });
const ODD_REGIONS: Need = { holds: (rules) => !boxShapeOf(rules), variant: JIGSAW };
const ANY_VARIANT: Need = { holds: (rules) => variantsOf(rules).length > 0, variant: 'anti-knight' };

export interface Technique {
  /** The name in output and JSON: one word, so that a line of `rate` splits on spaces. */
  readonly id: string;
  readonly name: string;
  readonly level: Level;
  /** In tenths, on the classic Sudoku Explainer's scale. Where that program lacks a pattern, it uses a chain, so the rating is the chain's. */
  readonly rating: number;
  /** It finds nothing under rules that do not meet its need. */
  readonly find: Finder;
  readonly need?: Need;
  /** The ids of patterns further down the table that are offered instead, where they do the same. */
  readonly yieldsTo?: readonly string[];
}

function technique(id: string, name: string, level: Level, rating: number, finder: Finder, need?: Need): Technique {
  const find: Finder = need
    ? (position, target) => (need.holds(position.rules) ? finder(position, target) : [])
    : finder;
  return { id, name, level, rating, find, need };
}

/**
 * Easiest first. The level comes before the rating, so that a puzzle is
 * called hard only when no medium technique gets it further.
 */
export const TECHNIQUES: readonly Technique[] = [
  technique('hidden-single', 'Hidden single', 'easy', 12, hiddenSingles),
  technique('naked-single', 'Naked single', 'easy', 23, nakedSingles),
  technique('clue-limit', 'Limits of a clue', 'easy', 15, clueLimits, drawnClues('thermo')),
  technique('cage-total', 'Last cell of a cage', 'easy', 23, cageTotals, CAGES),
  technique('cage-combination', 'Cage combinations', 'easy', 24, cageCombinations, CAGES),
  technique('clue-fit', 'What fits a clue', 'easy', 24, clueFits('short'), drawnClues('kropki')),
  technique('clue-sum', 'Sum of a clue', 'easy', 24, clueFits('sum'), drawnClues('arrow')),
  technique('pointing', 'Pointing', 'medium', 26, pointing),
  technique('cage-digit', 'Digit of a cage', 'medium', 26, cageDigits, CAGES),
  technique('long-clue', 'What fits a long clue', 'medium', 26, clueFits('long'), drawnClues('sandwich')),
  technique('clue-digit', 'Digit of a clue', 'medium', 27, clueDigits, drawnClues('renban')),
  technique('innies-and-outies', 'Innies and outies', 'medium', 27, inniesAndOuties, SUMS),
  technique('claiming', 'Claiming', 'medium', 28, claiming),
  technique('law-of-leftovers', 'Law of leftovers', 'medium', 29, lawOfLeftovers, ODD_REGIONS),
  technique('common-peer', 'Common peer', 'medium', 29, commonPeers, ANY_VARIANT),
  technique('naked-pair', 'Naked pair', 'medium', 30, subsets(2, 'naked')),
  technique('hidden-pair', 'Hidden pair', 'medium', 34, subsets(2, 'hidden')),
  technique('naked-triple', 'Naked triple', 'medium', 36, subsets(3, 'naked')),
  technique('hidden-triple', 'Hidden triple', 'medium', 40, subsets(3, 'hidden')),
  technique('naked-quad', 'Naked quad', 'medium', 50, subsets(4, 'naked')),
  technique('hidden-quad', 'Hidden quad', 'medium', 54, subsets(4, 'hidden')),
  technique('hidden-cage', 'Hidden cage', 'hard', 31, severalLeftOver('hidden cage'), SUMS),
  technique('x-wing', 'X-Wing', 'hard', 32, fish(2)),
  technique('swordfish', 'Swordfish', 'hard', 38, fish(3)),
  technique('xy-wing', 'XY-Wing', 'hard', 42, xyWings),
  technique('xyz-wing', 'XYZ-Wing', 'hard', 44, xyzWings),
  technique('unique-rectangle', 'Unique Rectangle', 'hard', 45, uniqueRectangles, ONLY_HOUSES),
  technique('jellyfish', 'Jellyfish', 'hard', 52, fish(4)),
  technique('bug-plus-one', 'BUG+1', 'hard', 56, bugPlusOne, ONLY_HOUSES),
  technique('remote-pair', 'Remote Pair', 'hard', 66, remotePairs),
  technique('skyscraper', 'Skyscraper', 'hard', 66, skyscrapers),
  technique('two-string-kite', 'Two-String Kite', 'hard', 66, twoStringKites),
  technique('finned-x-wing', 'Finned X-Wing', 'hard', 66, finnedFish(2, 'finned')),
  technique('sashimi-x-wing', 'Sashimi X-Wing', 'hard', 66, finnedFish(2, 'sashimi')),
  technique('empty-rectangle', 'Empty Rectangle', 'hard', 66, emptyRectangles),
  technique('simple-colouring', 'Simple Colouring', 'hard', 67, simpleColouring),
  technique('w-wing', 'W-Wing', 'hard', 70, wWings),
  technique('hidden-rectangle', 'Hidden Rectangle', 'hard', 70, hiddenRectangles, ONLY_HOUSES),
  technique('finned-swordfish', 'Finned Swordfish', 'hard', 70, finnedFish(3, 'finned')),
  technique('sashimi-swordfish', 'Sashimi Swordfish', 'hard', 70, finnedFish(3, 'sashimi')),
  technique('finned-jellyfish', 'Finned Jellyfish', 'hard', 71, finnedFish(4, 'finned')),
  technique('sashimi-jellyfish', 'Sashimi Jellyfish', 'hard', 71, finnedFish(4, 'sashimi')),
  technique('innie-outie-difference', 'Innie-outie difference', 'expert', 60, severalLeftOver('difference'), SUMS),
  technique('x-chain', 'X-Chain', 'expert', 67, xChains),
  technique('xy-chain', 'XY-Chain', 'expert', 70, xyChains),
  {
    ...technique('alternating-inference-chain', 'Alternating inference chain', 'expert', 70, alternatingChains),
    yieldsTo: ['sue-de-coq', 'als-xz'],
  },
  technique('sue-de-coq', 'Sue de Coq', 'expert', 75, sueDeCoq),
  technique('als-xz', 'ALS-XZ', 'expert', 82, alsXz),
  technique('als-xy-wing', 'ALS-XY-Wing', 'expert', 83, alsXyWings),
  technique('grouped-chain', 'Grouped chain', 'expert', 83, groupedChains),
  technique('forcing-chain', 'Forcing chain', 'expert', 84, forcingChains),
  technique('contradiction-net', 'Contradiction net', 'expert', 88, contradictionNets),
];

/** Whether a technique needs no notes. */
export function isSingle({ id }: Technique): boolean {
  return id === 'hidden-single' || id === 'naked-single';
}

export function techniqueOf(id: string | undefined): Technique | undefined {
  return TECHNIQUES.find((known) => known.id === id);
}

/** Takes an id or a name, in any letter case. */
export function parseTechnique(given: unknown): Technique {
  const plain = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]|(?<=colo)u/g, '');
  const found = TECHNIQUES.find(({ id, name }) => [id, name].some((known) => plain(known) === plain(String(given))));
  if (!found) throw new InputError(`there is no technique ${quote(String(given))}; gridtui learn --plain lists them`);
  return found;
}
