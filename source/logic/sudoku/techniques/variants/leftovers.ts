import { capitalised, rememberedFor } from '../../../common.js';
import { type Area, cellsOfArea, digitBit, geometryOf, isLine, lineRuns, unitsOfKind } from '../../grid/index.js';
import type { Rules } from '../../rules/kind.js';
import { areaName, type Candidate, cellList, digitList, type Finding, type Position, type Reasons } from '../basis.js';

/** Some lines, and as many regions. What each has outside the other holds the same digits. */
interface Leftovers {
  readonly lines: Area;
  readonly regions: Area;
  /** The cells that are only in the lines, and those that are only in the regions. */
  readonly sides: readonly [readonly number[], readonly number[]];
}

/** With more cells than this, a side soon has every digit. */
const MOST_CELLS = 6;

const leftoversOf = rememberedFor((rules: Rules): Leftovers[] => {
  const geometry = geometryOf(rules);
  const all = [...geometry.houses.filter(isLine).map((line) => [line]), ...lineRuns(geometry)].map(
    (lines): Leftovers => {
      const inLines = cellsOfArea(lines);
      const shared = new Array(rules.size).fill(0);
      for (const cell of inLines) shared[rules.regions[cell]]++;
      const regions = unitsOfKind(geometry, 'region')
        .sort((a, b) => shared[b.index] - shared[a.index])
        .slice(0, lines.length);
      const inRegions = cellsOfArea(regions);
      const sides = [
        inLines.filter((cell) => !inRegions.includes(cell)),
        inRegions.filter((cell) => !inLines.includes(cell)),
      ] as const;
      return { lines, regions, sides };
    },
  );
  return all
    .filter(({ sides: [{ length }] }) => length > 0 && length <= MOST_CELLS)
    .sort((a, b) => a.sides[0].length - b.sides[0].length);
});

/** The law of leftovers: a digit that one side cannot hold goes from the other. */
export function* lawOfLeftovers(position: Position): Iterable<Finding> {
  const { candidates, cells } = position;
  const digitsIn = (side: readonly number[]): number =>
    side.reduce((mask, cell) => mask | (candidates[cell] || digitBit(cells[cell])), 0);
  for (const { lines, regions, sides } of leftoversOf(position.rules)) {
    const both = digitsIn(sides[0]) & digitsIn(sides[1]);
    const eliminate = position.candidatesIn([...sides[0], ...sides[1]], ~both);
    const heldIn = (side: readonly number[]): Candidate[] =>
      side.flatMap((cell) => (cells[cell] ? [{ cell, digit: cells[cell] }] : position.candidatesIn([cell], both)));
    const reasons = (): Reasons => ({
      idea:
        `${capitalised(areaName(lines))} ${lines.length > 1 ? 'hold' : 'holds'} the same digits as ${areaName(regions)}. ` +
        `Without the cells that they share, what is in ${cellList(position, sides[0])} is also in ${cellList(position, sides[1])}.`,
      parts: [
        { role: 'innies', candidates: heldIn(sides[0]), units: lines },
        { role: 'outies', candidates: heldIn(sides[1]) },
      ],
      conclusion: `Only ${digitList(both)} can be on both sides.`,
      pointer: {
        text: `Compare ${areaName(lines)} with the regions there.`,
        cells: [...cellsOfArea(lines), ...sides[1]],
      },
    });
    if (eliminate.length > 0) yield { eliminate, reasons };
  }
}
