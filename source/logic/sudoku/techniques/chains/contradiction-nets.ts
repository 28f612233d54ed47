import { listOf, range } from '../../../common.js';
import { digitBit, isClassic, placeName, SYMBOLS, sees } from '../../grid/index.js';
import type { Candidate, Finding, Link, Position, Reasons } from '../basis.js';
import { candidatesOf, cellList } from '../basis.js';
import { byClue, type ClueRelation, masksOf, relationsAt, unusableIn } from '../clues/relations.js';
import { ALL_LINKS, type Choice, choicesIn, Graph } from './graph.js';
import { extraRatingForLength, weakReason } from './link-reasons.js';

/**
 * A choice that earlier steps have left with one case, or at the end with none. The assumption has no choice.
 * A clue that earlier steps have narrowed is a step too, which rules candidates out and places none.
 */
interface NetStep {
  readonly choice?: Choice;
  readonly placed?: number;
  readonly relation?: ClueRelation;
  /** Every case that this choice has left clashes with what the step rules out. */
  readonly common?: Choice;
  /** For those two, the steps that narrowed them. */
  readonly causes?: readonly NetStep[];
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
  const now = { cells: position.cells, candidates: [...position.candidates] };
  const relations = relationsAt(position.rules);
  const [due, narrowed] = [new Set<ClueRelation>(), new Set<number>()];
  const isBroken = (rival: number, step: NetStep): boolean => {
    if (ruledOutBy[rival]) return false;
    ruledOutBy[rival] = step;
    const { cells, digit } = graph.nodes[rival];
    now.candidates[cells[0]] &= ~digitBit(digit);
    for (const relation of relations[cells[0]]) if (relation !== step.relation) due.add(relation);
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
  const rulesOut = (source: NetStep, narrowedAmong: readonly number[], gone: readonly number[]): boolean => {
    const step = { ...source, causes: narrowedAmong.flatMap((number) => ruledOutBy[number] ?? []) };
    return steps.push(step) > 0 && gone.some((rival) => isBroken(rival, step));
  };
  const breaksClue = (relation: ClueRelation): boolean => {
    const { cells, fillings } = relation;
    const gone = graph.numbersOf(unusableIn(now, cells, fillings.usable(masksOf(now, cells))));
    return gone.length > 0 && rulesOut({ relation }, graph.numbersOf(position.candidatesIn(cells)), gone);
  };
  const breaksChoice = (common: Choice): boolean => {
    const open = common.cases.filter((number) => !ruledOutBy[number]);
    if (open.length < 2) return false;
    const [first, ...others] = open.map((number) => graph.follows[2 * number + 1]);
    const claims = first.filter((claim) => !ruledOutBy[claim >> 1] && others.every((each) => each.includes(claim)));
    const gone = claims.map((claim) => claim >> 1);
    return gone.length > 0 && rulesOut({ common }, common.cases, gone);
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

function causesOf({ ruledOutBy }: Net, { choice, placed, causes }: NetStep): readonly NetStep[] {
  return causes ?? choice?.cases.flatMap((number) => (number === placed ? [] : (ruledOutBy[number] ?? []))) ?? [];
}

/** Keeps only the steps that the contradiction rests on. */
function pruned(net: Net): Net {
  const needed = new Set(net.steps.slice(-1));
  for (const step of needed) for (const cause of causesOf(net, step)) needed.add(cause);
  return { ...net, steps: net.steps.filter((step) => needed.has(step)) };
}

function linkOf(net: Net, { position, graph: { nodes } }: Web, step: NetStep): Link {
  const { choice, placed, relation, common } = step;
  const on = placed === undefined ? undefined : nodes[placed];
  const after = [...new Set(causesOf(net, step).map((cause) => net.steps.indexOf(cause) + 1))].sort((a, b) => a - b);
  const links = after.length > 1 ? `links ${listOf(after)}` : `link ${after[0]}`;
  const narrowing = { after, off: nodes.filter((_node, number) => net.ruledOutBy[number] === step), isNarrowing: true };
  if (relation) return { ...narrowing, reason: `${byClue(relation)}, with what is left after ${links}` };
  if (common) {
    const { cells, digit } = nodes[common.cases[0]];
    const each = common.unit
      ? `place left for ${digit} in ${placeName(common.unit)}`
      : `digit left in ${cellList(position, cells)}`;
    return { ...narrowing, reason: `after ${links}, that clashes with each ${each}` };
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
  const takes = `${links} ${after.length > 1 ? 'take' : 'takes'} every ${on ? 'other ' : ''}${what}`;
  return { after, off, on, reason: takes + [...new Set(through)].join('') };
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
  const assumedIn = ({ steps }: Net): Candidate[] => candidatesOf(graph.nodes[steps[0].placed ?? 0]);
  const isVariant = !isClassic(position.rules);
  // A variant may need a hundred nets. What one search found stays false, so the next ones try those first.
  let nets = netsFrom(graph.numbersOf(target ? [target] : openLeads(position).slice(0, LEADS_TRIED)), isVariant);
  for (const isDeep of target ? [] : isVariant ? [false, true] : [false]) {
    if (nets.length > 0) break;
    nets = netsFrom(range(graph.candidateCount), isDeep);
    if (isVariant) position.netLeads.splice(0, Infinity, ...nets.flatMap(assumedIn));
  }
  const [net] = nets;
  if (!net) return [];
  const reasons = (): Reasons => ({
    idea: 'Assume one candidate, and follow the singles.',
    parts: [],
    links: net.steps.map((step) => linkOf(net, web, step)),
    conclusion: 'That cannot be, so the assumption is false.',
  });
  const extraRating = Math.max(0, extraRatingForLength(2 * net.steps.length) - 4);
  return [{ eliminate: assumedIn(net), extraRating, reasons }];
}
