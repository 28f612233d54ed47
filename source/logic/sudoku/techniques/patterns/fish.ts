import { bitCount, bitsOf, isSingleBit, SYMBOLS, sees, type Unit } from '../../grid/index.js';
import type { Position } from '../basis.js';
import { BASE_COLOUR, cellList, eachDigit, fitsOnly, linesName, singleDigitVictims, wholeLine } from '../basis.js';
import { candidatesOf, digitPart, type Finder, type Finding, type Part, type Reasons } from '../finding.js';
import { lockedSets, visitSets } from './locked-sets.js';

/** A digit's places, seen along the rows or along the columns. */
interface Lines {
  readonly digit: number;
  /** Where the lines start among the units. */
  readonly start: number;
  /** For each line, the crossing lines in which it has a place. */
  readonly masks: readonly number[];
}

function bothWays({ size, places }: Position, digit: number): Lines[] {
  return [size, 2 * size].map((start) => {
    const masks: number[] = [];
    for (let line = 0; line < size; line++) masks.push(places[(start + line) * size + digit - 1]);
    return { digit, start, masks };
  });
}

function fishFinding(position: Position, { digit, start }: Lines, lines: number, crossing: number): Finding {
  const { units } = position.geometry;
  const base = bitsOf(lines).map((line) => units[start + line]);
  const cover = bitsOf(crossing).map((line) => units[3 * position.size - start + line]);
  const placesOn = (some: readonly Unit[]): number[] => some.flatMap((line) => position.cellsFor(line, digit));
  const [own, covered] = [placesOn(base), placesOn(cover)];
  const fins = own.filter((cell) => !covered.includes(cell));
  const gone = covered.filter((cell) => !own.includes(cell) && fins.every((fin) => sees(position.geometry, cell, fin)));
  const reasons = (): Reasons => {
    const fits = base.map((line) => `${fitsOnly(line, { cells: placesOn([line]), digit })}.`).join(' ');
    const result = `${linesName(cover)} get their ${SYMBOLS[digit]}s from these ${base[0].kind}s, and have it nowhere else`;
    const part = (role: string, cells: readonly number[], some: readonly Unit[], colour?: string): Part => ({
      ...digitPart(role, { cells, digit }, some),
      figures: some.map((each) => wholeLine(each, colour)),
    });
    const body = own.filter((cell) => !fins.includes(cell));
    const [fish, covers] = [part('lines', body, base, BASE_COLOUR), part('crossing lines', [], cover)];
    if (fins.length === 0) return { idea: fits, parts: [fish, covers], conclusion: `So ${result}.` };
    return {
      idea: `${fits} All of those lie in ${linesName(cover)}, but for the fin, ${cellList(position, fins)}.`,
      parts: [fish, digitPart('fin', { cells: fins, digit }), covers],
      conclusion: `If the fin is ${SYMBOLS[digit]}, no cell that sees all of it is. If it is not, ${result}.`,
    };
  };
  return { eliminate: candidatesOf({ cells: gone, digit }), reasons };
}

/** `count` rows whose places for a digit lie in only `count` columns, or the other way round. */
export function fish(count: number): Finder {
  return eachDigit((position, digit) => {
    const findings: Finding[] = [];
    for (const lines of bothWays(position, digit)) {
      for (const { members, union } of lockedSets(lines.masks, count))
        findings.push(fishFinding(position, lines, members, union));
    }
    return findings;
  });
}

/**
 * A fish but for some places, the fin, which a victim of the fish sees too. In a sashimi, a line has only one place
 * besides the fin.
 */
export function finnedFish(count: number, shape: 'finned' | 'sashimi'): Finder {
  return eachDigit((position, digit) => {
    const { size, geometry } = position;
    const findings = new Map<string, Finding>();
    for (const lines of bothWays(position, digit)) {
      const [along, across] = lines.start === size ? [1, 2] : [2, 1];
      for (const victim of singleDigitVictims(position, digit)) {
        const crossing = 1 << geometry.offsetsOf[victim][along];
        // The places that would be left if the victim had the digit, but for those in its own crossing line.
        const left = lines.masks.slice();
        for (const peer of geometry.peers[victim]) {
          const offsets = geometry.offsetsOf[peer];
          left[offsets[across]] &= ~(1 << offsets[along]) | crossing;
        }
        left[geometry.offsetsOf[victim][across]] = 0;
        visitSets(left, count, count, (members, cover) => {
          if (!(cover & crossing) || bitCount(cover) < count) return;
          const masks = bitsOf(members).map((line) => lines.masks[line]);
          const isSashimi = masks.some((mask) => isSingleBit(mask & cover));
          if (isSashimi !== (shape === 'sashimi') || masks.every((mask) => (mask & ~cover) === 0)) return;
          findings.set(`${along} ${members} ${cover}`, fishFinding(position, lines, members, cover));
        });
      }
    }
    return [...findings.values()];
  });
}
