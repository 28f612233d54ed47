import { bitCount, type Grid } from '../grid/index.js';
import { type Candidate, type Finder, Position } from './basis.js';
import { claiming, pointing } from './patterns/locked-candidates.js';
import { hiddenSingles, nakedSingles } from './patterns/singles.js';
import { subsets } from './patterns/subsets.js';

// Sudoku Explainer rates a pointing or a hidden set lower where it leads straight to a hidden single, as a player
// sees that without notes. Hints do not need these steps, which only join two others; ratings do.

type Placer = (position: Position) => (Candidate & { readonly extraRating?: number }) | undefined;

function single(find: Finder): Placer {
  return (position) => {
    const [finding] = find(position);
    return finding?.place && { ...finding.place, extraRating: finding.extraRating };
  };
}

/** The hidden single that a finding leaves in its own unit, or in any unit of that kind. */
function leadingToSingle(find: Finder, where: 'own' | 'alike'): Placer {
  return (position) => {
    for (const { eliminate = [], reasons } of find(position)) {
      for (const { cell, digit } of eliminate) {
        for (const unit of position.geometry.housesOf[cell]) {
          const gone = eliminate.filter((each) => each.digit === digit && unit.cells.includes(each.cell));
          if (bitCount(position.placesIn(unit, digit)) !== gone.length + 1) continue;
          const own = reasons().unit;
          if (where === 'own' ? unit !== own : unit.kind !== own?.kind) continue;
          const [left] = position.cellsFor(unit, digit).filter((place) => gone.every((each) => each.cell !== place));
          return { cell: left, digit };
        }
      }
    }
    return undefined;
  };
}

const STEPS: readonly (readonly [rating: number, Placer])[] = [
  [12, single(hiddenSingles)],
  [17, leadingToSingle(pointing, 'alike')],
  [19, leadingToSingle(claiming, 'alike')],
  [20, leadingToSingle(subsets(2, 'hidden'), 'own')],
  [23, single(nakedSingles)],
  [25, leadingToSingle(subsets(3, 'hidden'), 'own')],
];

/** In tenths, for a puzzle that needs no step above 2.5. */
export function directRating(puzzle: Grid): number | undefined {
  const position = new Position(puzzle);
  let hardest = STEPS[0][0];
  while (!position.fillSingles('in regions')) {
    const isPlaced = STEPS.some(([rating, find]) => {
      const found = find(position);
      if (!found) return false;
      position.place(found.cell, found.digit);
      hardest = Math.max(hardest, rating + (found.extraRating ?? 0));
      return true;
    });
    if (!isPlaced) return undefined;
  }
  return hardest;
}
