import { capitalised, range } from '../../../common.js';
import type { Figure, Unit } from '../../grid/index.js';
import { cellName, centreOf, isSingleBit, lowestBit, SYMBOLS, sharedUnit, words } from '../../grid/index.js';
import { moveName, placeName, regionWord } from '../../grid/unit-names.js';
import type { Candidate, Finding, Part, Position, Reasons } from '../basis.js';
import { candidatesOf, fitsOnly, raysFrom } from '../basis.js';

/** A hidden single in a row or a column is harder to spot than one in a region. */
const LINE_EXTRA_RATING = 3;

/** A loop runs far faster outside a generator. */
function nextSingle(masks: readonly number[], from: number): number {
  for (let index = from; index < masks.length; index++) if (isSingleBit(masks[index])) return index;
  return -1;
}

function placedPeer(position: Position, cell: number, digit: number): Candidate[] {
  const peer = position.geometry.peers[cell].find((other) => position.cells[other] === digit);
  return peer === undefined ? [] : [{ cell: peer, digit }];
}

function partsOf(place: Candidate, blockers: readonly Candidate[], figures: readonly Figure[], unit?: Unit): Part[] {
  const single = { role: 'single', candidates: [place], units: unit && [unit] };
  return blockers.length > 0 ? [single, { role: 'blockers', candidates: blockers, figures }] : [single];
}

/** A sentence for each placed digit that reaches a cell by a move, which is easy to miss. */
function movesTo(position: Position, cell: number, blockers: readonly Candidate[]): string[] {
  return blockers.flatMap((blocker) => {
    const unit = sharedUnit(position.geometry, cell, blocker.cell);
    const from = `the ${SYMBOLS[blocker.digit]} in ${cellName(blocker.cell, position.size)}`;
    return unit?.isGlobal ? [`Cell ${cellName(cell, position.size)} is ${moveName(unit)} from ${from}.`] : [];
  });
}

function hiddenSingleReasons(position: Position, unit: Unit, place: Candidate): Reasons {
  const { cell, digit } = place;
  const { size, geometry } = position;
  const others = unit.cells.filter((other) => other !== cell && position.cells[other] === 0);
  const blocked = others.filter((other) => placedPeer(position, other, digit).length > 0);
  const blockerOf = (other: number): number => placedPeer(position, other, digit)[0].cell;
  const blockedBy = (from: number): number[] => blocked.filter((other) => blockerOf(other) === from);
  const blockers = [...new Set(blocked.map(blockerOf))];
  const rays = blockers.flatMap((from) => raysFrom(geometry, from, blockedBy(from)));
  const crosses = blocked.flatMap((other) => words(centreOf(other, size), '×'));
  const moves = others.flatMap((other) => movesTo(position, other, placedPeer(position, other, digit)));
  const idea =
    others.length === 0
      ? `${capitalised(placeName(unit))} lacks only ${SYMBOLS[digit]}, so ${cellName(cell, size)} is ${SYMBOLS[digit]}.`
      : [`${fitsOnly(unit, { cells: [cell], digit })}.`, ...moves].join(' ');
  return { idea, parts: partsOf(place, candidatesOf({ cells: blockers, digit }), [...rays, ...crosses], unit), unit };
}

/** A unit's last empty cell comes first, as nothing is more obvious. */
export function* hiddenSingles(position: Position): Iterable<Finding> {
  const { geometry, places, size, emptyIn } = position;
  const findingAt = (index: number, extraRating: number): Finding => {
    const unit = geometry.houses[Math.floor(index / size)];
    const place = { cell: unit.cells[lowestBit(places[index])], digit: (index % size) + 1 };
    return { place, extraRating, reasons: () => hiddenSingleReasons(position, unit, place) };
  };
  for (let unit = emptyIn.indexOf(1); unit >= 0; unit = emptyIn.indexOf(1, unit + 1)) {
    yield findingAt(nextSingle(places, unit * size), 0);
  }
  for (let index = nextSingle(places, 0); index >= 0; index = nextSingle(places, index + 1)) {
    yield findingAt(index, index < size * size ? 0 : LINE_EXTRA_RATING);
  }
}

function nakedSingleReasons(position: Position, place: Candidate): Reasons {
  const { cell, digit } = place;
  const blockers = range(position.size, 1).flatMap((other) => placedPeer(position, cell, other));
  const seen =
    position.rules.clues.length > 0 ? 'the cells that it sees' : `its row, column and ${regionWord(position.geometry)}`;
  const cause = blockers.length === position.size - 1 ? `${seen} hold` : `${seen}, and earlier steps, rule out`;
  const only = `Only ${SYMBOLS[digit]} fits in ${cellName(cell, position.size)}: ${cause} every other digit.`;
  const targets = blockers.map((each) => each.cell);
  const rays = raysFrom(position.geometry, cell, targets).filter(({ isDashed }) => !isDashed);
  const idea = [only, ...movesTo(position, cell, blockers)].join(' ');
  return { idea, parts: partsOf(place, blockers, rays), unit: position.geometry.unitsOf[cell][0] };
}

export function* nakedSingles(position: Position): Iterable<Finding> {
  const { candidates } = position;
  for (let cell = nextSingle(candidates, 0); cell >= 0; cell = nextSingle(candidates, cell + 1)) {
    const place = { cell, digit: lowestBit(candidates[cell]) + 1 };
    yield { place, reasons: () => nakedSingleReasons(position, place) };
  }
}
