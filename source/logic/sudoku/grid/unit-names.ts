import { kindOfClue } from '../rules/registry.js';
import { type Geometry, isLine, type Unit } from './geometry.js';
import { cellName } from './size.js';

const BOX_PLACES =
  'top-left middle-left bottom-left top-middle centre bottom-middle top-right middle-right bottom-right';

/** A unit as players name it. They count boxes across where the exercise counts regions down, so a box has no number. */
export function placeName(unit: Unit): string {
  const { kind, clue, number, cells, size, sum, isBox, isGlobal } = unit;
  if (isLine(unit)) return `${kind} ${number}`;
  if (isBox && size === 9) return `the ${BOX_PLACES.split(' ')[number - 1]} box`;
  const name = clue ? (kindOfClue(clue).nameOf?.(clue, size) ?? kindOfClue(clue).name) : isBox ? 'box' : kind;
  if (isGlobal) return `the ${name} rule`;
  return `the ${sum === undefined ? '' : `${sum} `}${name} at ${cellName(cells[0], size)}`;
}

/** A unit as the checker names it, with the exercise's numbers for regions. */
export function unitName(unit: Unit): string {
  return unit.kind === 'region' ? `region ${unit.number}` : placeName(unit);
}

/** How two cells stand that a global rule keeps apart: "a knight's move". */
export function moveName(unit: Unit): string {
  return `a ${kindOfClue(unit).name}`;
}

/** "box", or in a jigsaw "region". */
export function regionWord({ units }: Geometry): string {
  return units[0].isBox ? 'box' : 'region';
}
