import { bitsOf, placeName, type Unit } from '../../grid/index.js';
import { cellList, digitList, eachUnit, type Finder, type Finding, type Position } from '../basis.js';
import { lockedSets } from './locked-sets.js';

const SET_NAMES = ['pair', 'triple', 'quad'];

/** `count` cells of a unit that have only `count` digits among them. */
export function nakedSubsets(count: number): Finder {
  const inUnit = (position: Position, unit: Unit): Finding[] =>
    lockedSets(position.masksIn(unit), count).map(({ members, union: digits }) => {
      const cells = bitsOf(members).map((offset) => unit.cells[offset]);
      const rest = unit.cells.filter((cell) => !cells.includes(cell));
      return {
        eliminate: position.candidatesIn(rest, digits),
        reasons: () => ({
          idea:
            `In ${placeName(unit)}, ${cellList(position, cells)} can hold only ${digitList(digits)}, ` +
            'so they use those digits up.',
          parts: [{ role: SET_NAMES[count - 2], candidates: position.candidatesIn(cells), units: [unit] }],
          unit,
        }),
      };
    });
  return eachUnit(inUnit);
}

/** `count` digits that have only `count` cells of a unit among them. */
export function hiddenSubsets(count: number): Finder {
  const inUnit = (position: Position, unit: Unit): Finding[] => {
    const { places, size } = position;
    return lockedSets(places.slice(unit.index * size, (unit.index + 1) * size), count).map(
      ({ members: digits, union }) => {
        const cells = bitsOf(union).map((offset) => unit.cells[offset]);
        return {
          eliminate: position.candidatesIn(cells, ~digits),
          reasons: () => ({
            idea:
              `In ${placeName(unit)}, ${digitList(digits)} fit only in ${cellList(position, cells)}, ` +
              'so those cells hold nothing else.',
            parts: [{ role: SET_NAMES[count - 2], candidates: position.candidatesIn(cells, digits), units: [unit] }],
            unit,
          }),
        };
      },
    );
  };
  return eachUnit(inUnit);
}
