import { capitalised, rememberedFor } from '../../../common.js';
import { type Area, cellsOfArea, digitBit, geometryOf, isLine, lineRuns, unitsOfKind } from '../../grid/index.js';
import type { Rules } from '../../rules/kind.js';
import { areaName, cellList, digitList, type Finding, type Position, type Reasons } from '../basis.js';

/** Some lines, and as many regions. What each has outside the other holds the same digits. */
interface Leftovers {
  readonly lines: Area;
  readonly regions: Area;
  /** The cells that are only in the lines, and those that are only in the regions. */
  readonly innies: readonly number[];
  readonly outies: readonly number[];
}

/** With more cells than this, a side soon has every digit. */
const MOST_CELLS = 6;

const leftoversOf = rememberedFor((rules: Rules): Leftovers[] => {
  const geometry = geometryOf(rules);
  const runs = [...geometry.houses.filter(isLine).map((line) => [line]), ...lineRuns(geometry)];
  const all = runs.map((lines): Leftovers => {
    const inLines = cellsOfArea(lines);
    const shared = new Array(rules.size).fill(0);
    for (const cell of inLines) shared[rules.regions[cell]]++;
    const byShare = unitsOfKind(geometry, 'region').sort((a, b) => shared[b.index] - shared[a.index]);
    const regions = byShare.slice(0, lines.length);
    const inRegions = cellsOfArea(regions);
    const innies = inLines.filter((cell) => !inRegions.includes(cell));
    return { lines, regions, innies, outies: inRegions.filter((cell) => !inLines.includes(cell)) };
  });
  const few = all.filter(({ innies }) => innies.length > 0 && innies.length <= MOST_CELLS);
  return few.sort((a, b) => a.innies.length - b.innies.length);
});

/** The law of leftovers: a digit that one side cannot hold goes from the other. */
export function* lawOfLeftovers(position: Position): Iterable<Finding> {
  const { candidates, cells } = position;
  const digitsIn = (side: readonly number[]): number =>
    side.reduce((mask, cell) => mask | (candidates[cell] || digitBit(cells[cell])), 0);
  for (const { lines, regions, innies, outies } of leftoversOf(position.rules)) {
    const both = digitsIn(innies) & digitsIn(outies);
    const eliminate = position.candidatesIn([...innies, ...outies], ~both);
    const reasons = (): Reasons => ({
      idea:
        `${capitalised(areaName(lines))} ${lines.length > 1 ? 'hold' : 'holds'} the same digits as ${areaName(regions)}. ` +
        `Without the cells that they share, what is in ${cellList(position, innies)} is also in ${cellList(position, outies)}.`,
      parts: [
        { role: 'innies', candidates: position.heldIn(innies, both), units: lines },
        { role: 'outies', candidates: position.heldIn(outies, both) },
      ],
      conclusion: `Only ${digitList(both)} can be on both sides.`,
      pointer: { text: `Compare ${areaName(lines)} with the regions there.`, cells: cellsOfArea(lines).concat(outies) },
    });
    if (eliminate.length > 0) yield { eliminate, reasons };
  }
}
