// What a wrong try at a pattern lacks, in the technique's own terms where it has them.

import { ordinal } from '../../words.js';
import { bitCount, cellName, digitsOf, housesHolding, placeName, type Unit } from '../grid/index.js';
import { digitList, Position, type Technique } from '../techniques/index.js';
import type { Exercise } from './exercise.js';
import { patternCells, usesAmong } from './judge.js';

const ONE_DIGIT = /pointing|claiming|x-wing|fish$|skyscraper|kite|empty-rectangle|colouring|^x-chain/;
const TWO_CANDIDATES = /^(naked-pair|xy-wing|xy-chain|remote-pair)$/;
const SUBSET = /^(naked|hidden)-(pair|triple|quad)$/;

/** The techniques that always have so many cells. */
const CELL_COUNTS: readonly (readonly [RegExp, number])[] = [
  [/^(naked|hidden)-pair$/, 2],
  [/triple$|^xyz?-wing$/, 3],
  [/quad$|^(x-wing|w-wing|skyscraper|two-string-kite|hidden-rectangle)$/, 4],
];

function subsetFault(position: Position, id: string, cells: readonly number[]): string {
  const houses = housesHolding(position.geometry, cells);
  if (houses.length === 0) return 'these cells are not all in one house';
  const digits = cells.reduce((mask, cell) => mask | position.candidates[cell], 0);
  const idle = 'it is such a set, but it removes nothing; find another';
  if (id.startsWith('naked'))
    return bitCount(digits) > cells.length
      ? `these cells have ${bitCount(digits)} candidates between them: ${digitList(digits)}`
      : idle;
  const outside = (house: Unit, digit: number): number[] =>
    position.cellsFor(house, digit).filter((cell) => !cells.includes(cell));
  const confined = (house: Unit): number =>
    digitsOf(digits).filter((digit) => outside(house, digit).length === 0).length;
  const [house] = houses.toSorted((a, b) => confined(b) - confined(a));
  const [digit] = digitsOf(digits)
    .filter((each) => outside(house, each).length > 0)
    .sort((a, b) => outside(house, a).length - outside(house, b).length);
  return confined(house) >= cells.length
    ? idle
    : `${placeName(house)} has another place for the ${digit}, in ${cellName(outside(house, digit)[0], 9)}`;
}

/** Of the digits and the kinds of house that the try could mean, takes the one that comes nearest. */
function oneDigitFault(position: Position, id: string, cells: readonly number[]): string | undefined {
  const shared = cells.reduce((mask, cell) => mask & position.candidates[cell], -1);
  if (shared === 0) return 'this pattern is on one digit, and these cells have none in common';
  const isAlongLines = /x-wing|fish|skyscraper|claiming/.test(id);
  const kinds = id === 'pointing' ? [['region']] : isAlongLines ? [['row'], ['column']] : [['row', 'column', 'region']];
  const readings = digitsOf(shared).flatMap((digit) =>
    kinds.map((some) => {
      const houses = position.geometry.houses.filter(
        (house) => some.includes(house.kind) && cells.filter((cell) => house.cells.includes(cell)).length > 1,
      );
      const extras = houses.flatMap((house) =>
        position.cellsFor(house, digit).flatMap((cell) => (cells.includes(cell) ? [] : { house, cell, digit })),
      );
      return houses.length > 0 ? [extras] : [];
    }),
  );
  const [nearest] = readings.flat().sort((a, b) => a.length - b.length);
  if (!nearest) return `no two of these cells share a ${id === 'pointing' ? 'box' : 'line'}`;
  if (nearest.length === 0) return undefined;
  const [{ house, cell, digit }] = nearest;
  const count = cells.filter((each) => house.cells.includes(each)).length;
  return `${placeName(house)} has a ${count < 5 ? ordinal(count + 1) : 'further'} place for the ${digit}, in ${cellName(cell, 9)}`;
}

function distanceFault({ board, step }: Exercise, technique: Technique, cells: readonly number[]): string {
  const [within] = usesAmong(board, technique, cells);
  if (within)
    return `the pattern is among these cells, but it needs only ${patternCells(board, within).length} of them`;
  const wanted = patternCells(board, step);
  const right = cells.filter((cell) => wanted.includes(cell)).length;
  if (right === 0) return 'these cells remove nothing by this technique; look elsewhere';
  const stray = cells.find((cell) => !wanted.includes(cell));
  if (stray === undefined) return `these cells are part of it, and it needs ${wanted.length - right} more`;
  return `${right} of these cells ${right > 1 ? 'are' : 'is'} part of it, but not ${cellName(stray, 9)}`;
}

export function patternFault(exercise: Exercise, technique: Technique, cells: readonly number[]): string {
  const position = new Position(exercise.board);
  const { id } = technique;
  const count = CELL_COUNTS.find(([ids]) => ids.test(id))?.[1] ?? cells.length;
  if (count !== cells.length) return `this pattern has ${count} cells, and you have selected ${cells.length}`;
  const crowded = TWO_CANDIDATES.test(id) ? cells.find((cell) => bitCount(position.candidates[cell]) > 2) : undefined;
  if (crowded !== undefined)
    return `${cellName(crowded, 9)} has ${bitCount(position.candidates[crowded])} candidates, and each cell of this pattern has two`;
  if (SUBSET.test(id)) return subsetFault(position, id, cells);
  const fault = ONE_DIGIT.test(id) && cells.length > 1 && oneDigitFault(position, id, cells);
  return fault || distanceFault(exercise, technique, cells);
}
