import { listOf } from '../../words.js';
import type { Area, Geometry, Unit } from '../grid/index.js';
import { cellName, digitBit, digitsOf, moveName, placeName, SYMBOLS, sharedUnit } from '../grid/index.js';
import { type ChainNode, candidatesOf, type Link, type Pointer } from './finding.js';
import type { Candidate } from './position.js';

export type Sized = { readonly size: number };

/** "r1c2 and r1c5". */
export function cellList({ size }: Sized, cells: readonly number[], conjunction = 'and'): string {
  const names = cells.map((cell) => cellName(cell, size));
  return listOf(names, conjunction);
}

/** "2 and 7", from a mask. */
export function digitList(digits: number, conjunction = 'and'): string {
  const symbols = digitsOf(digits).map((digit) => SYMBOLS[digit]);
  return listOf(symbols, conjunction);
}

/** "3 to 7", or "1, 2, 8 or 9". */
export function digitRange(mask: number): string {
  const digits = digitsOf(mask);
  const isRun = digits.length > 2 && digits[0] + digits.length - 1 === digits.at(-1);
  return isRun ? `${digits[0]} to ${digits.at(-1)}` : listOf(digits, 'or');
}

/** "rows 2 and 5". */
export function linesName(lines: readonly Unit[]): string {
  return `${lines[0].kind}s ${listOf(lines.map(({ number }) => number))}`;
}

/** "row 1", "rows 1 to 3", "the whole grid", or a list of regions. */
export function areaName(area: Area): string {
  const [{ kind, size, number }] = area;
  if (area.length === size) return 'the whole grid';
  if (area.length === 1 || kind === 'region') return listOf(area.map(placeName));
  return area.length === 2 ? linesName(area) : `${kind}s ${number} to ${number + area.length - 1}`;
}

/** "In row 1, 5 fits only in r1c2 or r1c7". */
export function fitsOnly(unit: Unit, { cells, digit }: ChainNode): string {
  return `In ${placeName(unit)}, ${SYMBOLS[digit]} fits only in ${cellList(unit, cells, 'or')}`;
}

export function pointAt(unit: Unit): Pointer {
  return { text: `Look at ${placeName(unit)}.`, cells: unit.cells };
}

/** Why two cells differ: "r1c1 and r1c5 share row 1", or "r2c3 is a knight's move from r1c1". */
export function whyApart(geometry: Geometry, first: number, second: number): string {
  const unit = sharedUnit(geometry, first, second) as Unit;
  if (!unit.isGlobal) return `${cellList(geometry, [first, second])} share ${placeName(unit)}`;
  return `${cellName(first, unit.size)} is ${moveName(unit)} from ${cellName(second, unit.size)}`;
}

/** "Remove 2 from r1c2 and r1c5; 7 from r1c5." */
export function removal(grid: Sized, eliminated: readonly Candidate[]): string {
  const digitsByCells = new Map<string, number>();
  for (let digit = 1; digit <= grid.size; digit++) {
    const cells = eliminated.filter((candidate) => candidate.digit === digit).map(({ cell }) => cell);
    if (cells.length === 0) continue;
    cells.sort((a, b) => a - b);
    const names = cellList(grid, cells);
    digitsByCells.set(names, (digitsByCells.get(names) ?? 0) | digitBit(digit));
  }
  return `Remove ${[...digitsByCells].map(([cells, digits]) => `${digitList(digits)} from ${cells}`).join('; ')}.`;
}

/** "r1c2 or r1c3 is 5". */
export function isTrue(grid: Sized, { cells, digit }: ChainNode): string {
  return `${cellList(grid, cells, 'or')} is ${SYMBOLS[digit]}`;
}

function isFalse(grid: Sized, { cells, digit }: ChainNode): string {
  return `${cellList(grid, cells)} ${cells.length > 1 ? 'are' : 'is'} not ${SYMBOLS[digit]}`;
}

/** "So r9c9 is not 3, and r9c3 is 3". */
export function linkSentence(grid: Sized, { after, off, on, isNarrowing }: Link): string {
  if (isNarrowing) return `So ${removal(grid, off.flatMap(candidatesOf)).slice(0, -1).replace('Remove', 'remove')}`;
  const [opening, joint] = after.length === 0 ? ['If', ','] : ['So', ', and'];
  if (on && off.length !== 1) return `${opening} ${isTrue(grid, on)}`;
  const [first, second] = off;
  if (on) {
    const isSameCell = on.digit !== first.digit;
    return `${opening} ${isFalse(grid, first)}${joint} ${isSameCell ? `it is ${SYMBOLS[on.digit]}` : isTrue(grid, on)}`;
  }
  if (!second) return `${opening} ${isFalse(grid, first)}`;
  return first.digit === second.digit
    ? `So ${SYMBOLS[first.digit]} has no place left`
    : `So ${cellList(grid, first.cells)} has no digit left`;
}
