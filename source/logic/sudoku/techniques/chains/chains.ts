import { range } from '../../../numbers.js';
import { bitsOf, SYMBOLS } from '../../grid/index.js';
import type { Candidate, ChainNode, Finder, Finding, Link, Position } from '../basis.js';
import { candidatesOf, cellList, isTrue, singleDigitVictims } from '../basis.js';
import { ALL_LINKS, GROUPED_LINKS, Graph, type LinkKinds, X_LINKS, XY_LINKS } from './graph.js';
import { extraRatingForLength, linkReason } from './link-reasons.js';

export function linksOf(position: Position, nodes: readonly ChainNode[]): Link[] {
  return range(nodes.length / 2).map((index) => {
    const [before, off, on] = [nodes[2 * index - 1], nodes[2 * index], nodes[2 * index + 1]];
    return { after: index > 0 ? [index] : [], off: [off], on, reason: linkReason(position, before, off, on) };
  });
}

/** A chain runs from "this is false" to "that is true", so whatever clashes with both ends is false. */
function chainFinding(position: Position, graph: Graph, path: readonly number[], freeSteps: number): Finding {
  const ends = [path[0] + 1, path[path.length - 1]];
  const victims = graph.follows[ends[0]].filter(
    (claim) => claim < 2 * graph.candidateCount && graph.follows[ends[1]].includes(claim),
  );
  const nodes = (): ChainNode[] => path.map((claim) => graph.nodeOf(claim));
  const facts = (): string[] => [...new Set(ends)].map((claim) => isTrue(position, graph.nodeOf(claim)));
  return {
    eliminate: victims.flatMap((claim) => candidatesOf(graph.nodeOf(claim))),
    extraRating: Math.max(0, extraRatingForLength(path.length) - freeSteps),
    reasons: () => ({
      idea: `Start from ${cellList(position, nodes()[0].cells)}, and see what follows if it is not ${SYMBOLS[nodes()[0].digit]}.`,
      parts: [],
      links: linksOf(position, nodes()),
      conclusion: `So ${facts().join(', or else ')}. Whatever clashes with ${facts().length > 1 ? 'both' : 'that'} is false.`,
    }),
  };
}

/** The claims that the shortest chains start from. It follows 32 starts at once, one in each bit. */
function bestStarts({ follows, candidateCount }: Graph): number[] {
  const starts = range(follows.length).filter((claim) => claim % 2 === 0 && follows[claim].length > 0);
  let [best, least] = [[] as number[], follows.length];
  const [reached, fresh, victims] = range(3).map(() => new Int32Array(follows.length));
  for (let from = 0; from < starts.length; from += 32) {
    const group = starts.slice(from, from + 32);
    for (const masks of [reached, fresh, victims]) masks.fill(0);
    group.forEach((start, bit) => {
      reached[start] = fresh[start] = 1 << bit;
      for (const victim of follows[start + 1]) if (victim < 2 * candidateCount) victims[victim] |= 1 << bit;
    });
    for (let steps = 0, moving = -1; moving !== 0 && steps <= least; steps++) {
      let arrived = 0;
      moving = 0;
      for (let claim = steps % 2; claim < follows.length; claim += 2) {
        const bits = fresh[claim];
        if (bits === 0) continue;
        for (const next of follows[claim]) {
          const added = bits & ~reached[next];
          reached[next] |= added;
          fresh[next] |= added;
          moving |= added;
          arrived |= added & victims[next];
        }
        fresh[claim] = 0;
      }
      if (arrived !== 0)
        [best, least] = [[...(steps < least ? [] : best), ...bitsOf(arrived).map((bit) => group[bit])], steps];
    }
  }
  return best;
}

/** The shortest chain. Among those as short, one that leaves a single comes first, as it gets the player further. */
function shortest(graph: Graph): number[] | undefined {
  const { follows, distance } = graph;
  let best: number[] | undefined;
  let bestCost = follows.length;
  for (const start of bestStarts(graph)) {
    graph.spread(start, bestCost - 1);
    for (const victim of follows[start + 1]) {
      if (victim >= 2 * graph.candidateCount || distance[victim] <= 0) continue;
      const cost = distance[victim] + (follows[victim].length > 0 ? 0 : 1);
      if (cost >= bestCost) continue;
      bestCost = cost;
      best = graph.pathTo(victim).slice(0, -1);
    }
  }
  return best;
}

/** If the target is true, the chain leads round to its being false. */
function shortestAgainst(graph: Graph, target: Candidate): number[] | undefined {
  const claim = 2 * graph.numberOf(target.cell, target.digit) + 1;
  graph.spread(claim, graph.follows.length);
  return graph.distance[claim - 1] > 0 ? graph.pathTo(claim - 1).slice(1, -1) : undefined;
}

/** `freeSteps` is the extra rating for length that the technique's own rating already allows for. */
function chains(kinds: LinkKinds, freeSteps = 0): Finder {
  return (position, target) => {
    const graph = new Graph(position, kinds, target !== undefined);
    const path = target ? shortestAgainst(graph, target) : shortest(graph);
    return path ? [chainFinding(position, graph, path, freeSteps)] : [];
  };
}

const oneDigitChains = chains(X_LINKS, 1);
export const xChains: Finder = (position, target) =>
  range(position.size, 1).some((digit) => singleDigitVictims(position, digit).length > 0)
    ? oneDigitChains(position, target)
    : [];
export const xyChains: Finder = chains(XY_LINKS);
export const alternatingChains: Finder = chains(ALL_LINKS);
export const groupedChains: Finder = chains(GROUPED_LINKS, 2);
