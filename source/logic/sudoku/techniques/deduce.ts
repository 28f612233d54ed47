import { type Finding, isAmong, type Position, proofOf } from './basis.js';
import { contradictionNets, openLeads } from './chains/contradiction-nets.js';
import { isSingle, TECHNIQUES, type Technique } from './table.js';

/** A finding with the technique that made it. */
export interface Deduction {
  readonly technique: Technique;
  readonly finding: Finding;
  /** In tenths. */
  readonly rating: number;
}

export function deductionOf(technique: Technique, finding: Finding): Deduction {
  return { technique, finding, rating: technique.rating + (finding.extraRating ?? 0) };
}

function cellCount({ reasons }: Finding): number {
  return new Set(proofOf(reasons()).map(({ cell }) => cell)).size;
}

/** A pattern that removes just what a chain does, with no more cells, takes its place and keeps its rating. */
function preferNamedPattern(position: Position, step: Deduction): Deduction {
  const { eliminate: wanted = [] } = step.finding;
  for (const technique of TECHNIQUES.filter(({ id }) => step.technique.yieldsTo?.includes(id))) {
    for (const finding of technique.find(position, wanted[0])) {
      const { eliminate = [] } = finding;
      const isSame = eliminate.length === wanted.length && eliminate.every((gone) => isAmong(wanted, gone));
      if (isSame && cellCount(finding) <= cellCount(step.finding)) return { ...step, technique, finding };
    }
  }
  return step;
}

/** The easiest step: of the lowest level that has one, and then of the lowest rating. */
function easiest(position: Position, techniques: readonly Technique[]): Deduction | undefined {
  let best: Deduction | undefined;
  // Where nets are known to be there, the search for chains is not worth its time again.
  const hasNets = position.netLeads.length > 0 && openLeads(position).length > 0;
  for (const technique of techniques) {
    if (hasNets && technique.rating >= 60 && technique.find !== contradictionNets) continue;
    if (best && (best.technique.level !== technique.level || best.rating <= technique.rating)) break;
    const [finding] = technique.find(position);
    const found = finding && deductionOf(technique, finding);
    if (found && (!best || found.rating < best.rating)) best = found;
  }
  return best;
}

export function nextDeduction(position: Position, techniques = TECHNIQUES): Deduction | undefined {
  const step = easiest(position, techniques);
  return step && preferNamedPattern(position, step);
}

export function applyFinding(position: Position, { place, eliminate = [] }: Omit<Finding, 'reasons'>): void {
  if (place) position.place(place.cell, place.digit);
  for (const { cell, digit } of eliminate) position.eliminate(cell, digit);
}

/** Steps through a position, changing it, until it is full or the techniques run out. */
export function* deductions(position: Position, techniques = TECHNIQUES): Iterable<Deduction> {
  while (position.emptyCount > 0) {
    const deduction = nextDeduction(position, techniques);
    if (!deduction) return;
    yield deduction;
    applyFinding(position, deduction.finding);
  }
}

/** The steps that are not singles. For speed it fills those in without a word, and gives no pattern in place of a chain. */
export function* deductionsPastSingles(position: Position, techniques = TECHNIQUES): Iterable<Deduction> {
  const harder = techniques.filter((each) => !isSingle(each) && each.need?.holds(position.rules) !== false);
  while (!position.fillSingles()) {
    const deduction = easiest(position, harder);
    if (!deduction) return;
    yield deduction;
    applyFinding(position, deduction.finding);
  }
}
