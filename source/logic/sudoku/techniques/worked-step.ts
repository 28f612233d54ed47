import { bitCount, digitBit, SYMBOLS } from '../grid/index.js';
import type { Candidate, Link, Part, Pointer, Position } from './basis.js';
import { digitList, linesName, linkSentence, pointAt, proofOf, removal } from './basis.js';
import type { Deduction } from './deduce.js';

/** A step with all that it takes to show it, as plain data. */
export interface WorkedStep {
  /** The id of its technique, where it has one. */
  readonly technique?: string;
  readonly title: string;
  readonly pointer: Pointer;
  readonly idea: string;
  readonly parts: readonly Part[];
  readonly links: readonly Link[];
  /** What follows, ending in the move. Empty where the idea has said it. */
  readonly conclusion: string;
  readonly place?: Candidate;
  readonly eliminate: readonly Candidate[];
}

function pointerTo({ geometry, size }: Position, proof: readonly Candidate[]): Pointer {
  const [regions, rows, columns] = [0, 1, 2].map((kind) =>
    geometry.units.filter((unit) => proof.some(({ cell }) => geometry.unitsOf[cell][kind] === unit)),
  );
  const [only] = [rows, columns, regions].find(({ length }) => length === 1) ?? [];
  if (only) return pointAt(only);
  const digits = proof.reduce((mask, { digit }) => mask | digitBit(digit), 0);
  const { digit } = proof[0];
  if (bitCount(digits) === 1) return { text: `Look at where ${SYMBOLS[digit]} can go.`, cells: [], digit };
  const lines = rows.length <= columns.length ? rows : columns;
  const place = lines.length < size ? ` in ${linesName(lines)}` : '';
  return {
    text: `Look at the ${bitCount(digits) < size ? `candidates ${digitList(digits)}` : 'candidates'}${place}.`,
    cells: lines.flatMap(({ cells }) => cells),
  };
}

/** Call it before the step is applied to the position. */
export function workStep(position: Position, { technique, finding }: Deduction): WorkedStep {
  const { idea, parts, links = [], conclusion, unit, pointer } = finding.reasons();
  const { place, eliminate = [] } = finding;
  return {
    technique: technique.id,
    title: technique.name,
    pointer: pointer ?? (unit ? pointAt(unit) : pointerTo(position, proofOf({ parts, links }))),
    idea,
    parts,
    links,
    conclusion: [conclusion, !place && removal(position, eliminate)].filter(Boolean).join(' '),
    place,
    eliminate,
  };
}

/** The whole step in sentences, with a line for each link. */
export function stepLines(size: number, { idea, links, conclusion }: WorkedStep): string[] {
  const numbered = links.map((link, index) => `(${index + 1}) ${linkSentence({ size }, link)}: ${link.reason}.`);
  return [idea, ...numbered, conclusion].filter(Boolean);
}

/** A sentence of a proof, or a link of its chain. */
export interface Passage {
  readonly part: 'idea' | 'link' | 'conclusion';
  readonly text: string;
  /** A link's number, from 1, and why it holds. */
  readonly link?: number;
  readonly reason?: string;
}

/** A proof in the pieces that are read one at a time. */
export function passagesOf(size: number, step: WorkedStep): Passage[] {
  const sentencesOf = (part: 'idea' | 'conclusion'): Passage[] =>
    step[part].split(/(?<=\.) /).flatMap((text) => (text ? { part, text } : []));
  const links = step.links.map(
    (link, at): Passage => ({ part: 'link', text: linkSentence({ size }, link), link: at + 1, reason: link.reason }),
  );
  return [...sentencesOf('idea'), ...links, ...sentencesOf('conclusion')];
}
