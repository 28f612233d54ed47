import type { Size } from '../grid/size.js';
import { arrow } from './arrow.js';
import { cage } from './cage.js';
import { antiKing, antiKnight } from './chess.js';
import { clone } from './clone.js';
import { DIAGONALS } from './diagonal.js';
import { disjoint } from './disjoint.js';
import { blackDot, whiteDot, xv } from './dots.js';
import { extraRegion } from './extra-region.js';
import { EXTREMES } from './extremes.js';
import { INDEXERS } from './indexer.js';
import type { Clue, ClueKind } from './kind.js';
import { between, doubleArrow, lockout } from './line-ends.js';
import { negativeRatio, negativeXv, nonConsecutive } from './negative.js';
import { littleKiller, sandwich, skyscraper, xSum } from './outside.js';
import { palindrome } from './palindrome.js';
import { PARITIES } from './parity.js';
import { quadruple } from './quadruple.js';
import { regionSum } from './region-sum.js';
import { nabner, renban } from './runs.js';
import { slowThermometer } from './slow-thermometer.js';
import { thermometer } from './thermometer.js';
import { THIRDS } from './thirds.js';
import { whisper } from './whisper.js';
import { zipper } from './zipper.js';

/** Every rule, in the order of the report. Fingerprints rest on the order of the first six. */
export const KINDS: readonly ClueKind[] = [
  ...DIAGONALS,
  extraRegion,
  cage,
  antiKnight,
  antiKing,
  thermometer,
  arrow,
  whiteDot,
  blackDot,
  xv,
  whisper,
  renban,
  palindrome,
  between,
  regionSum,
  quadruple,
  ...PARITIES,
  littleKiller,
  sandwich,
  disjoint,
  nonConsecutive,
  negativeRatio,
  negativeXv,
  ...EXTREMES,
  clone,
  ...THIRDS,
  xSum,
  skyscraper,
  ...INDEXERS,
  lockout,
  zipper,
  doubleArrow,
  nabner,
  slowThermometer,
];

const KIND_BY_ID = new Map(KINDS.map((kind) => [kind.id, kind]));

export function isKind(id: string): boolean {
  return KIND_BY_ID.has(id);
}

export function kindOfClue({ kind }: Pick<Clue, 'kind'>): ClueKind {
  return KIND_BY_ID.get(kind) as ClueKind;
}

/** The clue for cells that differ, and perhaps add up. An extra region too small to hold every digit is such a cage. */
export function cageClue(cells: readonly number[], value?: number): Clue {
  return { kind: cage.id, cells, value };
}

/** Some clues say just what another kind does. */
export function plainestKind({ kind, cells }: Clue, size: number): string {
  return kind === extraRegion.id && cells.length > 0 && cells.length < size ? cage.id : kind;
}

/** solved.json keeps hashes of this, so the first rules are spelled as the release that added them spelled them. */
export function fingerprintForm(clue: Clue): object {
  const { kind, cells, value } = clue;
  if (kind.startsWith('diagonal-')) return { kind: 'diagonal', direction: kind.slice('diagonal-'.length) };
  if (kind === cage.id && !clue.label) return { kind, cells, sum: value };
  return cells.length > 0 ? clue : { kind };
}

/** Cells that differ, and that the setter draws in some other way: a diagonal, or else an extra region. */
export function hiddenGroup(cells: readonly number[], size: Size): Clue {
  const sorted = cells.toSorted((a, b) => a - b);
  const isSame = ({ id, demands }: ClueKind): boolean =>
    `${demands({ kind: id, cells: [] }, { size, regions: [], clues: [] })[0].cells}` === `${sorted}`;
  const diagonal = DIAGONALS.find(isSame);
  return diagonal ? { kind: diagonal.id, cells: [] } : { kind: extraRegion.id, cells };
}
