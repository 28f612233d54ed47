import { bitCount, digitBit, digitsOf, isSingleBit, lowestBit, type Unit } from '../../grid/index.js';
import type { Candidate, ChainNode, Position } from '../basis.js';
import { clashesOf, relationsAt } from '../clues/relations.js';

/** Which links a chain may use: those within a cell, and those of one digit within a unit. */
export interface LinkKinds {
  readonly strong: 'cell' | 'unit' | 'both';
  readonly weak: 'unit' | 'both';
  /** Whether a digit's places where a line crosses a box may stand as one. */
  readonly hasGroups?: boolean;
}

export const X_LINKS: LinkKinds = { strong: 'unit', weak: 'unit' };
export const XY_LINKS: LinkKinds = { strong: 'cell', weak: 'unit' };
export const ALL_LINKS: LinkKinds = { strong: 'both', weak: 'both' };
export const GROUPED_LINKS: LinkKinds = { ...ALL_LINKS, hasGroups: true };

/** A node as one unit sees it. */
interface Member {
  readonly number: number;
  readonly offsets: number;
}

/**
 * A position's candidates as a graph. A strong link says that at least one of two is true; a weak link, at most one.
 * A claim is a node's number times two, plus one where it is claimed true.
 */
export class Graph {
  /** The candidates, and after them the groups. */
  readonly nodes: ChainNode[] = [];
  readonly candidateCount: number;
  /** For each claim, the claims that follow from it in one step. */
  readonly follows: number[][] = [];
  /** For each claim, the steps to it from the last `spread`'s start, or -1. */
  readonly distance: number[];
  private readonly parent: number[];
  private readonly queue: number[] = [];
  private reached = 0;
  /** For each cell, the number of its first candidate. */
  private readonly firstNumbers: number[] = [];
  private readonly position: Position;

  /**
   * A chain makes a candidate true only by a strong link, so one that has none needs no weak links either.
   * `isWhole` gives it them all the same, for a search that starts by assuming that candidate.
   */
  constructor(position: Position, kinds: LinkKinds, isWhole = true) {
    this.position = position;
    const { nodes, follows } = this;
    position.candidates.forEach((digits, cell) => {
      this.firstNumbers.push(nodes.length);
      const cells = [cell];
      for (let rest = digits; rest !== 0; rest &= rest - 1) nodes.push({ cells, digit: lowestBit(rest) + 1 });
    });
    this.candidateCount = nodes.length;
    for (const node of nodes) {
      const strong = this.strongLinks(node, kinds);
      const isReached = strong.length > 0 || isWhole || kinds.hasGroups;
      follows.push(strong, isReached ? this.weakLinks(node, kinds) : strong);
    }
    if (kinds.hasGroups) for (let digit = 1; digit <= position.size; digit++) this.linkGroups(digit);
    if (position.chainCells) this.keepWithin(position.chainCells);
    this.distance = new Array(follows.length).fill(-1);
    this.parent = [...this.distance];
  }

  numberOf(cell: number, digit: number): number {
    return this.firstNumbers[cell] + bitCount(this.position.candidates[cell] & (digitBit(digit) - 1));
  }

  numbersOf(candidates: readonly Candidate[]): number[] {
    return candidates.flatMap(({ cell, digit }) => (this.position.has(cell, digit) ? this.numberOf(cell, digit) : []));
  }

  nodeOf(claim: number): ChainNode {
    return this.nodes[claim >> 1];
  }

  /** Follows a claim breadth first, for at most `steps` steps, and fills `distance`. */
  spread(start: number, steps: number): void {
    const { distance, parent, queue, follows } = this;
    for (let index = 0; index < this.reached; index++) distance[queue[index]] = -1;
    distance[start] = 0;
    queue[0] = start;
    let tail = 1;
    for (let head = 0; head < tail && distance[queue[head]] < steps; head++) {
      const claim = queue[head];
      const next = follows[claim];
      for (let index = 0; index < next.length; index++) {
        if (distance[next[index]] >= 0) continue;
        distance[next[index]] = distance[claim] + 1;
        parent[next[index]] = claim;
        queue[tail++] = next[index];
      }
    }
    this.reached = tail;
  }

  /** The claims from the last `spread`'s start to one that it reached. */
  pathTo(end: number): number[] {
    const path = [end];
    while (this.distance[path[0]] > 0) path.unshift(this.parent[path[0]]);
    return path;
  }

  /** Cuts every strong link that leaves some cells. */
  private keepWithin(cells: readonly number[]): void {
    const isWithin = (claim: number): boolean => this.nodeOf(claim).cells.every((cell) => cells.includes(cell));
    for (let claim = 0; claim < this.follows.length; claim += 2)
      this.follows[claim] = isWithin(claim) ? this.follows[claim].filter(isWithin) : [];
  }

  private strongLinks({ cells: [cell], digit }: ChainNode, { strong }: LinkKinds): number[] {
    const { position } = this;
    const claims: number[] = [];
    const others = position.candidates[cell] & ~digitBit(digit);
    if (strong !== 'unit' && isSingleBit(others)) claims.push(2 * this.numberOf(cell, lowestBit(others) + 1) + 1);
    const houses = position.geometry.housesOf[cell];
    for (let kind = 0; strong !== 'cell' && kind < houses.length; kind++) {
      const unit = houses[kind];
      const rest = position.placesIn(unit, digit) & ~(1 << position.geometry.offsetsOf[cell][kind]);
      if (isSingleBit(rest)) claims.push(2 * this.numberOf(unit.cells[lowestBit(rest)], digit) + 1);
    }
    return claims;
  }

  private weakLinks({ cells: [cell], digit }: ChainNode, { weak }: LinkKinds): number[] {
    const { position } = this;
    const claims: number[] = [];
    for (let rest = weak === 'both' ? position.candidates[cell] & ~digitBit(digit) : 0; rest !== 0; rest &= rest - 1) {
      claims.push(2 * this.numberOf(cell, lowestBit(rest) + 1));
    }
    const peers = position.geometry.peers[cell];
    for (let index = 0; index < peers.length; index++) {
      if (position.has(peers[index], digit)) claims.push(2 * this.numberOf(peers[index], digit));
    }
    // A clue links a candidate to those of its other cells that cannot go with it.
    for (const each of weak === 'both' ? relationsAt(position.rules)[cell] : []) {
      for (const [at, digits] of clashesOf(position, each, each.cells.indexOf(cell), digit).entries()) {
        for (let rest = digits & position.candidates[each.cells[at]]; rest !== 0; rest &= rest - 1) {
          const claim = 2 * this.numberOf(each.cells[at], lowestBit(rest) + 1);
          if (!claims.includes(claim)) claims.push(claim);
        }
      }
    }
    return claims;
  }

  private linkGroups(digit: number): void {
    const { position } = this;
    const { houses: units, unitsOf } = position.geometry;
    const memberOf = (unit: Unit, number: number): Member => ({
      number,
      offsets: this.nodes[number].cells.reduce((mask, cell) => mask | (1 << unit.cells.indexOf(cell)), 0),
    });
    const members = units.map((unit) =>
      position.cellsFor(unit, digit).map((cell) => memberOf(unit, this.numberOf(cell, digit))),
    );
    for (const line of units.slice(position.size)) {
      const places = position.cellsFor(line, digit);
      for (const box of new Set(places.map((cell) => unitsOf[cell][0]))) {
        const cells = places.filter((cell) => unitsOf[cell][0] === box);
        if (cells.length < 2) continue;
        const number = this.nodes.push({ cells, digit }) - 1;
        this.follows.push([], []);
        for (const unit of [line, box]) {
          const group = memberOf(unit, number);
          for (const other of members[unit.index]) {
            if (!(other.offsets & group.offsets)) this.link(number, other.number, 1);
            const isAll = (other.offsets | group.offsets) === position.placesIn(unit, digit);
            if (isAll && other.offsets & ~group.offsets && group.offsets & ~other.offsets)
              this.link(number, other.number, 0);
          }
          members[unit.index].push(group);
        }
      }
    }
  }

  /** From either being true (1) or false (0), it follows that the other is the opposite. */
  private link(first: number, second: number, truth: 0 | 1): void {
    this.follows[2 * first + truth].push(2 * second + 1 - truth);
    this.follows[2 * second + truth].push(2 * first + 1 - truth);
  }
}

/** Candidates of which exactly one is true: a cell's digits, or with `unit`, a digit's places there. */
export interface Choice {
  /** Their numbers in the graph. */
  readonly cases: readonly number[];
  readonly unit?: Unit;
}

export function choicesIn(position: Position, graph: Graph): Choice[] {
  const choices: Choice[] = position.candidates.map((digits, cell) => ({
    cases: digitsOf(digits).map((digit) => graph.numberOf(cell, digit)),
  }));
  for (const unit of position.geometry.houses) {
    for (let digit = 1; digit <= position.size; digit++) {
      choices.push({ cases: position.cellsFor(unit, digit).map((cell) => graph.numberOf(cell, digit)), unit });
    }
  }
  return choices.filter(({ cases }) => cases.length > 0);
}
