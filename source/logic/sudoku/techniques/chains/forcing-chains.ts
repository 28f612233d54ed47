import { range } from '../../../numbers.js';
import { cellName } from '../../grid/index.js';
import type { Candidate, Finding, Link, Position, Reasons } from '../basis.js';
import { candidatesOf, digitList, fitsOnly } from '../basis.js';
import { ALL_LINKS, type Choice, choicesIn, Graph } from './graph.js';
import { extraRatingForLength, linkReason } from './link-reasons.js';

/** The steps from each case to "the victim is false", or Infinity. Links run both ways, so one spread tells all. */
function totalLength({ distance }: Graph, { cases }: Choice): number {
  let total = 0;
  for (const number of cases) {
    if (distance[2 * number] < 0) return Number.POSITIVE_INFINITY;
    total += distance[2 * number];
  }
  return total;
}

/** Each path runs from a case being true to the victim being false. One that meets an earlier path ends there. */
function branchLinks(position: Position, graph: Graph, paths: readonly number[][]): Link[] {
  const links: Link[] = [];
  const linkOfClaim = new Map<number, number>();
  for (const [branch, path] of paths.entries()) {
    for (let at = 0; at <= path.length; at += 2) {
      const [before, off, on] = [path[at - 2], path[at - 1], path[at]].map((claim) =>
        claim === undefined ? undefined : graph.nodeOf(claim),
      );
      const met = on && (linkOfClaim.get(path[at]) ?? linkOfClaim.get(path[at - 1]));
      const reason = linkReason(position, before, off, on) || `case ${branch + 1} of ${paths.length}`;
      const isLast = met && links[met] && !links[met].on;
      links.push({
        after: at > 0 ? [links.length] : [],
        off: off ? [off] : [],
        on,
        reason: met ? `${reason}; link ${met + 1} ${isLast ? 'follows' : 'and the rest follow'} again` : reason,
      });
      if (met) break;
      for (const claim of path.slice(Math.max(0, at - 1), at + 1)) linkOfClaim.set(claim, links.length);
    }
  }
  return links;
}

function forcingReasons(position: Position, graph: Graph, { cases, unit }: Choice, paths: number[][]): Reasons {
  const candidates = cases.flatMap((number) => candidatesOf(graph.nodes[number]));
  const [{ cell, digit }] = candidates;
  return {
    idea: unit
      ? `${fitsOnly(unit, { cells: position.cellsFor(unit, digit), digit })}.`
      : `Cell ${cellName(cell, position.size)} is ${digitList(position.candidates[cell], 'or')}.`,
    parts: [{ role: 'cases', candidates, units: unit && [unit] }],
    links: branchLinks(position, graph, paths),
    conclusion: 'Every case ends the same way.',
  };
}

/** Finds the shortest proof that every case of some choice rules out the same candidate. */
export function forcingChains(position: Position, target?: Candidate): Finding[] {
  const graph = new Graph(position, ALL_LINKS);
  // A choice of two is an ordinary chain.
  const choices = choicesIn(position, graph).filter(({ cases }) => cases.length > 2);
  let best: { choice: Choice; paths: number[][]; victim: number } | undefined;
  let bestLength = graph.follows.length;
  for (const victim of target ? [graph.numberOf(target.cell, target.digit)] : range(graph.candidateCount)) {
    graph.spread(2 * victim + 1, bestLength);
    for (const choice of choices) {
      const length = totalLength(graph, choice);
      if (length >= bestLength || choice.cases.includes(victim)) continue;
      bestLength = length;
      const turnRound = (path: number[]): number[] => path.reverse().map((claim) => claim ^ 1);
      best = { choice, victim, paths: choice.cases.map((number) => turnRound(graph.pathTo(2 * number))) };
    }
  }
  if (!best) return [];
  const { choice, paths, victim } = best;
  const reasons = (): Reasons => forcingReasons(position, graph, choice, paths);
  const extraRating = Math.max(0, extraRatingForLength(bestLength) - 3);
  return [{ eliminate: candidatesOf(graph.nodes[victim]), extraRating, reasons }];
}
