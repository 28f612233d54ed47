import { bitCount, bitsOf, digitBit, digitsOf, isSingleBit, lowestBit } from '../../grid/bits.js';
import { type Geometry, housesHolding, placeName, SYMBOLS, type Unit } from '../../grid/index.js';
import { solveGrid } from '../../solve/solve.js';
import type { Candidate, Finder, Finding, Part, Position, Reasons } from '../basis.js';
import { cellList, digitList, easiestFirst, fitsOnly, isAmong, linesName } from '../basis.js';
import { lockedSets } from './locked-sets.js';

// All of these are sound only in a puzzle that has one solution.

/** Sudoku Explainer knows only four kinds of whole rectangle, and needs a chain for the others. */
const UNKNOWN_KIND_EXTRA_RATING = 25;

/** Four empty cells in two rows, two columns and two regions, which could end up holding only a pair of digits. */
interface Rectangle {
  /** In reading order, so that a corner's opposite stands at 3 less its index. */
  readonly corners: readonly number[];
  readonly pair: number;
  /** The corners that have other candidates too, and those candidates. One of them is true. */
  readonly roof: readonly number[];
  readonly extras: number;
}

/** What follows from a rectangle, and any cells besides its corners that this rests on. */
interface Consequence {
  readonly eliminate: readonly Candidate[];
  readonly helpers?: readonly number[];
  readonly extraRating?: number;
  because(): string;
}

/** Whether every house of every corner holds one of the corners beside it, so that a swap breaks none. */
function canSwap({ housesOf }: Geometry, corners: readonly number[]): boolean {
  return corners.every((cell, index) =>
    housesOf[cell].every(
      (house) => housesOf[corners[index ^ 1]].includes(house) !== housesOf[corners[index ^ 2]].includes(house),
    ),
  );
}

/** A candidate that the puzzle itself leaves out may be all that stops a swap. It is not, if the digits settle the puzzle. */
function mayLackCandidates({ hasGivenCandidates, size, rules, cells }: Position): boolean {
  return !hasGivenCandidates || solveGrid({ size, rules, cells }).status === 'unique';
}

/** A corner may have lost one digit of the pair, as long as one way of filling the four is left. */
function rectangles(position: Position): Rectangle[] {
  const { candidates, geometry } = position;
  const found: Rectangle[] = [];
  for (const first of position.cellsWithCount(2)) {
    const pair = candidates[first];
    const { 0: region, 1: row, 2: column } = geometry.unitsOf[first];
    for (const beside of row.cells) {
      if (beside === first || !(candidates[beside] & pair)) continue;
      for (const below of column.cells) {
        const opposite = below - first + beside;
        const crossing = candidates[beside] & candidates[below] & pair;
        const along = candidates[opposite] & pair;
        if (below === first || !crossing || !along || (crossing | along) !== pair) continue;
        if ((geometry.unitsOf[beside][0] === region) === (geometry.unitsOf[below][0] === region)) continue;
        const across = Math.abs(beside - first);
        const top = Math.min(first, beside, below, opposite);
        const bottom = top + Math.abs(below - first);
        const corners = [top, top + across, bottom, bottom + across];
        if (corners.find((cell) => candidates[cell] === pair) !== first) continue;
        const extras = (candidates[beside] | candidates[below] | candidates[opposite]) & ~pair;
        found.push({ corners, pair, roof: corners.filter((cell) => candidates[cell] & ~pair), extras });
      }
    }
  }
  return found;
}

/** Whether a unit has a digit only in the corners. */
function isConfined(position: Position, corners: readonly number[], unit: Unit, digit: number): boolean {
  const places = position.placesIn(unit, digit);
  for (let rest = places; rest !== 0; rest &= rest - 1)
    if (!corners.includes(unit.cells[lowestBit(rest)])) return false;
  return places !== 0;
}

/** Types 3 and 4: both cells of the roof lie in `unit`. */
function withinUnit(position: Position, { pair, roof, extras }: Rectangle, unit: Unit): Consequence[] {
  const found: Consequence[] = digitsOf(pair)
    .filter((digit) => isConfined(position, roof, unit, digit))
    .map((digit) => ({
      eliminate: position.candidatesIn(roof, pair & ~digitBit(digit)),
      because: () => `${fitsOnly(unit, { cells: roof, digit })}, so neither is ${digitList(pair & ~digitBit(digit))}.`,
    }));
  const others = unit.cells.filter((cell) => position.candidates[cell] && !roof.includes(cell));
  const masks = [...others.map((cell) => position.candidates[cell]), extras];
  for (let count = Math.max(2, bitCount(extras)); count <= 4; count++) {
    for (const { members, union } of lockedSets(masks, count)) {
      const helpers = bitsOf(members).map((index) => others[index]);
      // The roof's extras are the last mask, which has no cell. A set without them is an ordinary naked set.
      if (helpers.pop() !== undefined) continue;
      const rest = others.filter((cell) => !helpers.includes(cell));
      found.push({
        eliminate: position.candidatesIn(rest, union),
        helpers,
        extraRating: count - 1,
        because: () =>
          `So ${cellList(position, roof, 'or')} is ${digitList(extras, 'or')}, and with ` +
          `${cellList(position, helpers)} it uses up ${digitList(union)} in ${placeName(unit)}.`,
      });
    }
  }
  return found;
}

/** Type 6: the roof is a diagonal, and one digit lies only in the corners of both rows, or of both columns. */
function acrossDiagonal(position: Position, { pair, roof, corners }: Rectangle): Consequence[] {
  return [1, 2].flatMap((kind) => {
    const lines = roof.map((cell) => position.geometry.unitsOf[cell][kind]);
    return digitsOf(pair)
      .filter((digit) => lines.every((line) => isConfined(position, corners, line, digit)))
      .map((digit) => ({
        eliminate: position.candidatesIn(roof, digitBit(digit)),
        extraRating: UNKNOWN_KIND_EXTRA_RATING,
        because: () =>
          `In ${linesName(lines)}, ${SYMBOLS[digit]} fits only in the corners. If one of ${cellList(position, roof)} ` +
          'had it, so would the other, and that would happen.',
      }));
  });
}

function uniqueConsequences(position: Position, rectangle: Rectangle): Consequence[] {
  const { pair, roof, extras, corners } = rectangle;
  if (roof.length === 1) {
    const because = (): string => `Only ${cellList(position, roof)} can be anything else.`;
    return [{ eliminate: position.candidatesIn(roof, pair), because }];
  }
  const found: Consequence[] = [];
  if (isSingleBit(extras)) {
    const because = (): string => `So ${cellList(position, roof, 'or')} is ${digitList(extras)}.`;
    found.push({ eliminate: position.seenByAll(roof, lowestBit(extras) + 1), because });
  }
  if (roof.length !== 2) return found;
  for (const unit of housesHolding(position.geometry, roof)) found.push(...withinUnit(position, rectangle, unit));
  const isDiagonal = corners.indexOf(roof[0]) + corners.indexOf(roof[1]) === 3;
  return isDiagonal ? [...found, ...acrossDiagonal(position, rectangle)] : found;
}

/** Opposite a two-digit corner, one of the digits has no other place in the row and the column. */
function hiddenConsequences(position: Position, { corners, pair, roof }: Rectangle): Consequence[] {
  const found: Consequence[] = [];
  for (let corner = 0; corner < 4; corner++) {
    const cell = corners[corner];
    const opposite = corners[3 - corner];
    if (roof.includes(opposite)) continue;
    const { 1: row, 2: column } = position.geometry.unitsOf[cell];
    for (const digit of digitsOf(pair)) {
      if (!isConfined(position, corners, row, digit) || !isConfined(position, corners, column, digit)) continue;
      const other = digitList(pair & ~digitBit(digit));
      found.push({
        eliminate: position.candidatesIn([cell], pair & ~digitBit(digit)),
        because: () =>
          `In ${placeName(row)} and ${placeName(column)}, ${SYMBOLS[digit]} fits only in the corners. If ` +
          `${cellList(position, [cell])} were ${other}, the two beside it would be ${SYMBOLS[digit]}, and ` +
          `${cellList(position, [opposite])} would be ${other}.`,
      });
    }
  }
  return found;
}

function rectangleFinder(consequences: typeof uniqueConsequences, extraRatingIfIncomplete: number): Finder {
  return (position) => {
    const findings: Finding[] = [];
    for (const rectangle of rectangles(position)) {
      const { corners, pair, roof } = rectangle;
      for (const { eliminate, helpers = [], extraRating, because } of consequences(position, rectangle)) {
        if (eliminate.length === 0 || !canSwap(position.geometry, corners)) continue;
        const isWhole = corners.every((cell) => (position.candidates[cell] & pair) === pair);
        if (!isWhole && !mayLackCandidates(position)) continue;
        const part = (role: string, cells: readonly number[], digits: number): Part[] => {
          const candidates = position.candidatesIn(cells, digits).filter((each) => !isAmong(eliminate, each));
          return candidates.length > 0 ? [{ role, candidates }] : [];
        };
        const reasons = (): Reasons => ({
          idea: `If ${cellList(position, corners)} held only ${digitList(pair)}, the two could swap, giving a second solution.`,
          parts: [part('rectangle', corners, pair), part('ways out', roof, ~pair), part('helpers', helpers, -1)].flat(),
          conclusion: because(),
        });
        findings.push({ eliminate, extraRating: isWhole ? extraRating : extraRatingIfIncomplete, reasons });
      }
    }
    return easiestFirst(findings);
  };
}

export const uniqueRectangles: Finder = rectangleFinder(uniqueConsequences, UNKNOWN_KIND_EXTRA_RATING);
export const hiddenRectangles: Finder = rectangleFinder(hiddenConsequences, 0);
