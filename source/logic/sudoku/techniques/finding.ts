import type { Figure, Unit } from '../grid/index.js';
import type { Candidate, Position } from './position.js';

/** The candidates, or placed digits, that play one role in a pattern. */
export interface Part {
  /** Such as `pivot` or `fin`. */
  readonly role: string;
  readonly candidates: readonly Candidate[];
  /** Units that belong to it whole, as a fish's lines do. */
  readonly units?: readonly Unit[];
  /** Cells that belong to it, whatever they hold. */
  readonly cells?: readonly number[];
  /** How it works, drawn on the board. */
  readonly figures?: readonly Figure[];
}

/** A digit in one cell, or somewhere in a group of cells. */
export interface ChainNode {
  readonly cells: readonly number[];
  readonly digit: number;
}

/** A link of a chain: `off` is false, and so `on` is true. A branch starts with no `off`, and ends with no `on`. */
export interface Link {
  /** The numbers of the links that it follows from, counting from 1. With none, it is an assumption. */
  readonly after: readonly number[];
  readonly off: readonly ChainNode[];
  readonly on?: ChainNode;
  readonly reason: string;
  /** A clue rules out all of `off`, and the branch goes on. */
  readonly isNarrowing?: boolean;
}

/** Where to look: a place that holds the whole pattern, or its digit. */
export interface Pointer {
  readonly text: string;
  readonly cells: readonly number[];
  readonly digit?: number;
}

/** Why a finding holds, in terms that a player can check on the board. */
export interface Reasons {
  readonly idea: string;
  readonly parts: readonly Part[];
  readonly links?: readonly Link[];
  readonly conclusion?: string;
  /** Where to look, if that does not follow from the parts. */
  readonly unit?: Unit;
  readonly pointer?: Pointer;
}

/** One use of a technique. It places a digit or eliminates candidates, never both. */
export interface Finding {
  readonly place?: Candidate;
  readonly eliminate?: readonly Candidate[];
  /** What this case adds to the technique's rating, in tenths. */
  readonly extraRating?: number;
  /** Only valid before the finding is applied. Rating and generating never call it, and so skip the wording. */
  reasons(): Reasons;
}

/**
 * Gives a technique's findings in a position, the easiest first.
 * Chains are too many to list, so their finders give the shortest one, or the shortest that eliminates `target`.
 */
export type Finder = (position: Position, target?: Candidate) => Iterable<Finding>;

export function easiestFirst(findings: Finding[]): Finding[] {
  return findings.sort((a, b) => (a.extraRating ?? 0) - (b.extraRating ?? 0));
}

export function candidatesOf({ cells, digit }: ChainNode): Candidate[] {
  return cells.map((cell) => ({ cell, digit }));
}

/** One digit's part in a pattern. */
export function digitPart(role: string, node: ChainNode, units?: readonly Unit[], figures?: readonly Figure[]): Part {
  return { role, candidates: candidatesOf(node), units, figures };
}

export function isAmong(candidates: readonly Candidate[], { cell, digit }: Candidate): boolean {
  return candidates.some((other) => other.cell === cell && other.digit === digit);
}

export function withoutRepeats(candidates: readonly Candidate[]): Candidate[] {
  return candidates.filter((candidate, index) => !isAmong(candidates.slice(0, index), candidate));
}

/** All that a step rests on. */
export function proofOf({ parts, links = [] }: Pick<Reasons, 'parts' | 'links'>): Candidate[] {
  const nodes = links.flatMap(({ off, on }) => (on ? [...off, on] : off));
  return withoutRepeats([...parts.flatMap(({ candidates }) => candidates), ...nodes.flatMap(candidatesOf)]);
}
