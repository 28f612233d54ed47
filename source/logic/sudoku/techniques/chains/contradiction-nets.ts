import { listOf, range } from '../../../common.js';
import { clauseOf } from '../../check/review.js';
import { digitBit, isClassic, placeName, SYMBOLS, sees } from '../../grid/index.js';
import type { Candidate, Finding, Link, Position, Reasons } from '../basis.js';
import { candidatesOf, cellList } from '../basis.js';
import { type ClueRelation, masksOf, relationsAt } from '../clues/relations.js';
import { unusableIn } from '../variants/sum-options.js';
import { type Choice, choicesIn } from './choices.js';
import { ALL_LINKS, Graph } from './graph.js';
import { extraRatingForLength, weakReason } from './link-reasons.js';

/**
 * A choice that earlier steps have left with one case, or at the end with none. The assumption has no choice.
 * A clue that earlier steps have narrowed is a step too, which rules candidates out and places none.
 */
interface NetStep {
  readonly choice?: Choice;
  readonly placed?: number;
  readonly clue?: { readonly relation: ClueRelation; readonly causes: readonly NetStep[] };
  /** Every case that this choice has left clashes with what the step rules out. */
  readonly common?: { readonly choice: Choice; readonly causes: readonly NetStep[] };
}

/** The steps from an assumption to a contradiction, and for each candidate the step that ruled it out. */
interface Net {
  readonly steps: readonly NetStep[];
  readonly ruledOutBy: readonly (NetStep | undefined)[];
}

interface Web {
  readonly position: Position;
  readonly graph: Graph;
  readonly choices: readonly Choice[];
  readonly choicesOf: readonly number[][];
}

/** A choice with no more cases than this is looked at for what all of them rule out. */
const FEW_CASES = 4;
const LEADS_TRIED = 3;

/** The candidates that an earlier search has shown to lead to a contradiction, and that are still there. */
export function openLeads(position: Position): Candidate[] {
  return position.netLeads.filter(({ cell, digit }) => position.has(cell, digit));
}

/** Follows singles breadth first, so that the nearest contradiction is found, and then the clues that have changed. */
function follow({ position, graph, choices, choicesOf }: Web, assumed: number, isDeep: boolean): Net | undefined {
  const left = choices.map(({ cases }) => cases.length);
  const ruledOutBy: (NetStep | undefined)[] = new Array(choicesOf.length);
  const steps: NetStep[] = [{ placed: assumed }];
  const isPlaced = new Set([assumed]);
  const [now, relations] = [
    { cells: position.cells, candidates: [...position.candidates] },
    relationsAt(position.rules),
  ];
  const [due, narrowed] = [new Set<ClueRelation>(), new Set<number>()];
  const isBroken = (rival: number, step: NetStep): boolean => {
    if (ruledOutBy[rival]) return false;
    ruledOutBy[rival] = step;
    const {
      cells: [cell],
      digit,
    } = graph.nodes[rival];
    now.candidates[cell] &= ~digitBit(digit);
    for (const relation of relations[cell]) if (relation !== step.clue?.relation) due.add(relation);
    for (const index of choicesOf[rival]) {
      const choice = choices[index];
      if (--left[index] === 0) return steps.push({ choice }) > 0;
      const last = left[index] === 1 ? choice.cases.find((number) => !ruledOutBy[number]) : undefined;
      if (last !== undefined && !isPlaced.has(last)) steps.push({ choice, placed: last });
      if (last !== undefined) isPlaced.add(last);
      else if (isDeep && left[index] <= FEW_CASES) narrowed.add(index);
    }
    return false;
  };
  const rulesOut = (step: NetStep, gone: readonly number[]): boolean =>
    gone.length > 0 && steps.push(step) > 0 && gone.some((rival) => isBroken(rival, step));
  const causesAmong = (numbers: readonly number[]): NetStep[] => numbers.flatMap((number) => ruledOutBy[number] ?? []);
  const numbersOf = (candidates: readonly Candidate[]): number[] =>
    candidates.map(({ cell, digit }) => graph.numberOf(cell, digit));
  const breaksClue = (relation: ClueRelation): boolean => {
    const { cells, fillings } = relation;
    const gone = numbersOf(unusableIn(now, cells, fillings.usable(masksOf(now, cells))));
    return (
      gone.length > 0 &&
      rulesOut({ clue: { relation, causes: causesAmong(numbersOf(position.candidatesIn(cells))) } }, gone)
    );
  };
  const breaksChoice = (choice: Choice): boolean => {
    const [first, ...others] = choice.cases
      .filter((number) => !ruledOutBy[number])
      .map((number) => graph.follows[2 * number + 1]);
    const gone =
      others.length > 0
        ? first.filter((claim) => !ruledOutBy[claim >> 1] && others.every((each) => each.includes(claim)))
        : [];
    return (
      gone.length > 0 &&
      rulesOut(
        { common: { choice, causes: causesAmong(choice.cases) } },
        gone.map((claim) => claim >> 1),
      )
    );
  };
  const take = <Item>(items: Set<Item>): Item => {
    const [item] = items;
    items.delete(item);
    return item;
  };
  for (let at = 0; at < steps.length || due.size + narrowed.size > 0; ) {
    const step = at < steps.length ? steps[at++] : undefined;
    const isOver = step
      ? step.placed !== undefined && graph.follows[2 * step.placed + 1].some((claim) => isBroken(claim >> 1, step))
      : due.size > 0
        ? breaksClue(take(due))
        : breaksChoice(choices[take(narrowed)]);
    if (isOver) return { steps, ruledOutBy };
  }
  return undefined;
}

function causesOf({ ruledOutBy }: Net, { choice, placed, clue, common }: NetStep): readonly NetStep[] {
  return (
    (clue ?? common)?.causes ??
    choice?.cases.flatMap((number) => (number === placed ? [] : (ruledOutBy[number] ?? []))) ??
    []
  );
}

/** Keeps only the steps that the contradiction rests on. */
function pruned(net: Net): Net {
  const needed = new Set(net.steps.slice(-1));
  for (const step of needed) for (const cause of causesOf(net, step)) needed.add(cause);
  return { ...net, steps: net.steps.filter((step) => needed.has(step)) };
}

function linkOf(net: Net, { position, graph: { nodes } }: Web, step: NetStep): Link {
  const { choice, placed, clue, common } = step;
  const on = placed === undefined ? undefined : nodes[placed];
  const after = [...new Set(causesOf(net, step).map((cause) => net.steps.indexOf(cause) + 1))].sort((a, b) => a - b);
  const links = after.length > 1 ? `links ${listOf(after)}` : `link ${after[0]}`;
  const narrowing = { after, off: nodes.filter((_node, number) => net.ruledOutBy[number] === step), isNarrowing: true };
  if (clue)
    return {
      ...narrowing,
      reason: `by ${placeName(clue.relation.unit)}, ${clauseOf(clue.relation.relation, position.size)}, with what is left after ${links}`,
    };
  if (common) {
    const { unit, cases } = common.choice;
    const [{ cells, digit }] = cases.map((number) => nodes[number]);
    return {
      ...narrowing,
      reason: `after ${links}, that clashes with each ${unit ? `place left for ${digit} in ${placeName(unit)}` : `digit left in ${cellList(position, cells)}`}`,
    };
  }
  if (!choice) return { after: [], off: [], on, reason: 'only to see what follows' };
  const off = choice.cases.filter((number) => number !== placed).map((number) => nodes[number]);
  const what = choice.unit ? `${SYMBOLS[off[0].digit]} in ${placeName(choice.unit)}` : 'digit of that cell';
  // What a digit takes through a clue is easy to miss.
  const through = choice.cases.flatMap((number) => {
    const [cause, own] = [nodes[net.ruledOutBy[number]?.placed ?? number], nodes[number]];
    const isPlain =
      cause.cells[0] === own.cells[0] ||
      (cause.digit === own.digit && sees(position.geometry, cause.cells[0], own.cells[0]));
    return isPlain || number === placed ? [] : `; ${weakReason(position, cause, own)}`;
  });
  return {
    after,
    off,
    on,
    reason: `${links} ${after.length > 1 ? 'take' : 'takes'} every ${on ? 'other ' : ''}${what}${[...new Set(through)].join('')}`,
  };
}

/** Assumes each candidate in turn, and finds the one whose contradiction rests on the fewest steps. */
export function contradictionNets(position: Position, target?: Candidate): Finding[] {
  const graph = new Graph(position, ALL_LINKS);
  const choices = choicesIn(position, graph);
  const choicesOf = graph.nodes.map((): number[] => []);
  for (const [index, { cases }] of choices.entries()) for (const number of cases) choicesOf[number].push(index);
  const web = { position, graph, choices, choicesOf };
  const netsFrom = (assumed: readonly number[], isDeep: boolean): Net[] =>
    assumed
      .flatMap((number) => follow(web, number, isDeep) ?? [])
      .map(pruned)
      .sort((a, b) => a.steps.length - b.steps.length);
  const numbers = (candidates: readonly Candidate[]): number[] =>
    candidates.flatMap(({ cell, digit }) => (position.has(cell, digit) ? graph.numberOf(cell, digit) : []));
  const isVariant = !isClassic(position.rules);
  // A variant may need a hundred nets. What one search found stays false, so the next ones try those first.
  let nets = netsFrom(numbers(target ? [target] : openLeads(position).slice(0, LEADS_TRIED)), isVariant);
  for (const isDeep of target ? [] : isVariant ? [false, true] : [false]) {
    if (nets.length > 0) break;
    nets = netsFrom(range(graph.candidateCount), isDeep);
    if (isVariant)
      position.netLeads.splice(
        0,
        Infinity,
        ...nets.flatMap(({ steps }) => candidatesOf(graph.nodes[steps[0].placed ?? 0])),
      );
  }
  const [net] = nets;
  if (!net) return [];
  const reasons = (): Reasons => ({
    idea: 'Assume one candidate, and follow the singles.',
    parts: [],
    links: net.steps.map((step) => linkOf(net, web, step)),
    conclusion: 'That cannot be, so the assumption is false.',
  });
  const eliminate = candidatesOf(graph.nodes[net.steps[0].placed ?? 0]);
  return [{ eliminate, extraRating: Math.max(0, extraRatingForLength(2 * net.steps.length) - 4), reasons }];
}
