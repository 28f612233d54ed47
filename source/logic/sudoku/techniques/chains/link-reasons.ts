import { housesHolding } from '../../grid/geometry.js';
import { digitBit, moveName, placeName, SYMBOLS, sees, sharedUnit, type Unit } from '../../grid/index.js';
import { type ChainNode, cellList, type Position } from '../basis.js';
import { byClue, type ClueRelation, clashesOf, relationsAt } from '../clues/relations.js';

/** Sudoku Explainer adds a tenth as a chain's length passes each of these. */
const LENGTH_STEPS = [4, 6, 8, 12, 16, 24, 32, 48, 64];

export function extraRatingForLength(length: number): number {
  return LENGTH_STEPS.filter((step) => length > step).length;
}

/** Why `off` is false once `on` is true. */
export function weakReason(position: Position, on: ChainNode, off: ChainNode): string {
  const [from, to] = [on.cells[0], off.cells[0]];
  if (on.digit !== off.digit && from === to) return `that cell is ${SYMBOLS[on.digit]}`;
  if (on.digit !== off.digit || !sees(position.geometry, from, to)) {
    const shared = relationsAt(position.rules)[from].filter(({ cells }) => cells.includes(to));
    const clashes = (one: ClueRelation): number =>
      clashesOf(position, one, one.cells.indexOf(from), on.digit)[one.cells.indexOf(to)] & digitBit(off.digit);
    return byClue(shared.find(clashes) ?? shared[0]);
  }
  const house = housesHolding(position.geometry, [...on.cells, ...off.cells]).at(-1);
  const unit = house ?? (sharedUnit(position.geometry, from, to) as Unit);
  if (unit.isGlobal) return `it is ${moveName(unit)} from ${cellList(position, on.cells)}`;
  return `${placeName(unit)} has its ${SYMBOLS[on.digit]}`;
}

/** Why `on` is true once `off` is false. */
function strongReason(position: Position, off: ChainNode, on: ChainNode): string {
  if (on.digit !== off.digit) return 'the cell has no third digit';
  const cells = [...on.cells, ...off.cells];
  const unit = housesHolding(position.geometry, cells).findLast((each) =>
    position.cellsFor(each, on.digit).every((cell) => cells.includes(cell)),
  );
  return `no other ${SYMBOLS[on.digit]} is left in ${placeName(unit as Unit)}`;
}

/** Why a link holds, as far as it has its three ends: `before` is true, so `off` is false, and so `on` is true. */
export function linkReason(position: Position, before?: ChainNode, off?: ChainNode, on?: ChainNode): string {
  const reasons = [before && off && weakReason(position, before, off), off && on && strongReason(position, off, on)];
  return reasons.filter(Boolean).join(', and ');
}
