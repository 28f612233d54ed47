// The easiest step is often no use to the next digit. This keeps only the steps that the digit rests on.

import { sees } from '../grid/geometry.js';
import { type Candidate, isAmong, type Position, proofOf } from './basis.js';
import { drawnRelationsOf } from './clues/relations.js';
import { applyFinding, type Deduction, deductionOf, deductions, nextDeduction } from './deduce.js';
import { isSingle, TECHNIQUES, type Technique } from './table.js';

interface KnownStep {
  readonly deduction: Deduction;
  readonly proof: readonly Candidate[];
}

/** Past this much work, in steps weighted by their ratings, a digit is too far off to look for. It is counted so that every machine agrees. */
const MOST_WORK = 60;

function workOf({ rating }: Deduction): number {
  return rating >= 82 ? 10 : rating >= 67 ? 3 : 1;
}

/** A step can rest on a candidate's absence only in one of its cells, or beside one that has the same digit. */
function mayRestOn({ geometry, rules }: Position, { deduction, proof }: KnownStep, earlier: KnownStep): boolean {
  const { technique, rating } = deduction;
  const mayCrossClues = rating >= 70 && drawnRelationsOf(rules).length > 0;
  if (technique.id === 'bug-plus-one' || technique.need?.variant || mayCrossClues) return true;
  return !!earlier.deduction.finding.eliminate?.some((gone) =>
    proof.some(({ cell, digit }) => cell === gone.cell || (digit === gone.digit && sees(geometry, cell, gone.cell))),
  );
}

/** The same step in another position, if it is there and no harder. It may eliminate more. */
function findAgain(position: Position, deduction: Deduction): Deduction | undefined {
  const { technique, rating } = deduction;
  const { place, eliminate = [] } = deduction.finding;
  const wanted = eliminate.filter(({ cell, digit }) => position.has(cell, digit));
  for (const each of isSingle(technique) ? TECHNIQUES.filter(isSingle) : [technique]) {
    for (const finding of each.find(position, wanted[0])) {
      const found = deductionOf(each, finding);
      const isSame = place
        ? finding.place && isAmong([finding.place], place)
        : wanted.every((gone) => isAmong(finding.eliminate ?? [], gone));
      // A pattern that stands in for a chain keeps the chain's rating.
      const isStandIn = rating < technique.rating;
      if (isSame && (place || isStandIn || found.rating <= rating)) return isStandIn ? { ...found, rating } : found;
    }
  }
  return undefined;
}

function holdWithout(start: Position, steps: readonly KnownStep[], dropped: number): boolean {
  const position = start.copy();
  return steps.every((step, index) => {
    if (index === dropped) return true;
    if (index > dropped && mayRestOn(start, step, steps[dropped]) && !findAgain(position, step.deduction)) return false;
    applyFinding(position, step.deduction.finding);
    return true;
  });
}

/** The steps up to the next digit, without those that nothing later rests on. Where no digit is in reach, all that were found. */
function pathToDigit(start: Position, techniques: readonly Technique[]): Deduction[] {
  let steps: KnownStep[] = [];
  let work = 0;
  // Among drawn clues, one of the hardest steps can take half a second, so none is looked for ahead of its time.
  const isDrawn = drawnRelationsOf(start.rules).length > 0;
  for (const deduction of deductions(
    start.copy(),
    isDrawn ? techniques.filter(({ rating }) => rating < 82) : techniques,
  )) {
    if (steps.length === 0 && deduction.finding.place) return [deduction];
    steps.push({ deduction, proof: proofOf(deduction.finding.reasons()) });
    work += workOf(deduction);
    if (deduction.finding.place || work > MOST_WORK) break;
  }
  const hard = isDrawn && steps.length === 0 && nextDeduction(start, techniques);
  if (hard) return [hard];
  const isReached = steps.at(-1)?.deduction.finding.place !== undefined;
  for (let index = steps.length - 2; isReached && index >= 0; index--) {
    if (holdWithout(start, steps, index)) steps = steps.toSpliced(index, 1);
  }
  return steps.map(({ deduction }) => deduction);
}

/** Steps through a position, changing it, as `deductions` does, but only by steps that lead to a digit. */
export function* usefulSteps(position: Position, techniques = TECHNIQUES): Iterable<Deduction> {
  const singles = techniques.filter(isSingle);
  while (position.emptyCount > 0) {
    const single = nextDeduction(position, singles);
    if (single) {
      yield single;
      applyFinding(position, single.finding);
      continue;
    }
    const path = pathToDigit(position, techniques);
    if (path.length === 0) return;
    for (const planned of path) {
      const { place, eliminate = [] } = planned.finding;
      if (!place && !eliminate.some(({ cell, digit }) => position.has(cell, digit))) continue;
      // A step's words must be those of the position that is shown.
      const again = findAgain(position, planned);
      const step = again ?? nextDeduction(position, techniques);
      if (!step) return;
      yield step;
      applyFinding(position, step.finding);
      if (!again) break;
    }
  }
}
