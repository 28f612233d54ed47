import { capitalised } from '../../words.js';
import { isSingleBit, lowestBit } from '../bits.js';
import { type Unit, unitName } from '../geometry.js';
import { cellName, SYMBOLS } from '../grid.js';
import { type Finding, type Reasons, regionOf } from './finding.js';
import type { Candidate, Position } from './position.js';

/** A hidden single in a row or a column is harder to spot than one in a region. */
const LINE_SURCHARGE = 3;

function placedPeer(position: Position, cell: number, digit: number): Candidate[] {
  const peer = position.peers[cell].find((other) => position.cells[other] === digit);
  return peer === undefined ? [] : [{ cell: peer, digit }];
}

function hiddenSingleReasons(position: Position, unit: Unit, { cell, digit }: Candidate): Reasons {
  const name = cellName(cell, position.size);
  const others = unit.cells.filter((other) => other !== cell && position.cells[other] === 0);
  const blockers = new Set(others.flatMap((other) => placedPeer(position, other, digit)).map((peer) => peer.cell));
  return {
    text:
      others.length === 0
        ? `${capitalised(unitName(unit))} lacks only ${SYMBOLS[digit]}, so ${name} is ${SYMBOLS[digit]}.`
        : `In ${unitName(unit)}, ${SYMBOLS[digit]} fits only in ${name}.`,
    proof: [{ cell, digit }, ...[...blockers].map((blocker) => ({ cell: blocker, digit }))],
  };
}

export function* hiddenSingles(position: Position): Iterable<Finding> {
  const { units } = position.geometry;
  for (let index = 0; index < units.length; index++) {
    const unit = units[index];
    for (let digit = 1; digit <= position.size; digit++) {
      const places = position.placesIn(unit, digit);
      if (!isSingleBit(places)) continue;
      const place = { cell: unit.cells[lowestBit(places)], digit };
      const surcharge = unit.kind === 'region' ? 0 : LINE_SURCHARGE;
      yield { place, unit, surcharge, reasons: () => hiddenSingleReasons(position, unit, place) };
    }
  }
}

function nakedSingleReasons(position: Position, { cell, digit }: Candidate): Reasons {
  const proof = [{ cell, digit }];
  for (let other = 1; other <= position.size; other++) proof.push(...placedPeer(position, cell, other));
  const cause =
    proof.length === position.size
      ? 'its row, column and region hold every other digit'
      : 'its row, column and region, and earlier steps, rule out every other digit';
  return { text: `Only ${SYMBOLS[digit]} fits in ${cellName(cell, position.size)}: ${cause}.`, proof };
}

export function* nakedSingles(position: Position): Iterable<Finding> {
  for (let cell = 0; cell < position.cells.length; cell++) {
    if (!isSingleBit(position.candidates[cell])) continue;
    const place = { cell, digit: lowestBit(position.candidates[cell]) + 1 };
    yield { place, unit: regionOf(position, cell), reasons: () => nakedSingleReasons(position, place) };
  }
}
