import { bitsOf, placeName } from '../../grid/index.js';
import { cellList, digitList, eachUnit, type Finder, type Reasons } from '../basis.js';
import { lockedSets } from './locked-sets.js';

const SET_NAMES = ['pair', 'triple', 'quad'];

/** A naked set is `count` cells of a unit with only `count` digits among them. A hidden one is the other way round. */
export function subsets(count: number, shape: 'naked' | 'hidden'): Finder {
  const isNaked = shape === 'naked';
  return eachUnit((position, unit) => {
    const { places, size } = position;
    const masks = isNaked ? position.masksIn(unit) : places.slice(unit.index * size, (unit.index + 1) * size);
    return lockedSets(masks, count).map(({ members, union }) => {
      const digits = isNaked ? union : members;
      const cells = bitsOf(isNaked ? members : union).map((offset) => unit.cells[offset]);
      const rest = unit.cells.filter((cell) => !cells.includes(cell));
      const reasons = (): Reasons => ({
        idea: isNaked
          ? `In ${placeName(unit)}, ${cellList(position, cells)} can hold only ${digitList(digits)}, so they use those digits up.`
          : `In ${placeName(unit)}, ${digitList(digits)} fit only in ${cellList(position, cells)}, so those cells hold nothing else.`,
        parts: [{ role: SET_NAMES[count - 2], candidates: position.candidatesIn(cells, digits), units: [unit] }],
        unit,
      });
      const eliminate = isNaked ? position.candidatesIn(rest, digits) : position.candidatesIn(cells, ~digits);
      return { eliminate, reasons };
    });
  });
}
