// A clue as an entry of f-puzzles' JSON. Its shape settles the layout.

import { attempt, InputError, oneOf, printable, quote, wholeNumber } from '../../common.js';
import { cellName, type Point, type Size, sizeName, valueText } from '../grid/index.js';
import { type Clue, type ClueKind, cellsInSight, directionOf, kindOfClue } from '../rules/index.js';
import { cellAtPoint, nameOfPoint, namesOfCells, pointNamed } from './drawings.js';
import { itemsOf, type Json, textOf } from './json.js';

const DIRECTIONS: Record<string, Point> = { UL: [-1, -1], UR: [1, -1], DL: [-1, 1], DR: [1, 1] };

/** What an entry may have besides its value. Anything else could change the rule. */
export const ENTRY_FIELDS = ['cell', 'cells', 'lines', 'cloneCells', 'direction', 'outlineC', 'fontC'];

/** A value as it is typed or linked. Throws an InputError for what is no number that the kind takes. */
export function parseClueValue({ value }: ClueKind, text: string, name: string): number | undefined {
  // f-puzzles writes 0 for no sum.
  if (!value || text === '' || (text === '0' && value.least !== 0)) return undefined;
  const { letters, least = 1, most } = value;
  if (!letters) return wholeNumber(text, { name, least, most });
  const spelled = Object.keys(letters).find((letter) => String(letters[letter]) === text) ?? text.toUpperCase();
  return letters[oneOf(Object.keys(letters), spelled, name)];
}

/** The cells of an entry's clues, and their second lists. */
function placesOf({ shape, name }: ClueKind, entry: Json, size: Size): Omit<Clue, 'kind'>[] {
  const cellsOf = (names: unknown): number[] =>
    itemsOf(names).map((each) => {
      const cell = cellAtPoint(pointNamed(each) ?? [0, 0], size);
      if (cell !== undefined) return cell;
      throw new InputError(`one ${name} has ${quote(textOf(each))}, which is no cell of a ${sizeName(size)}`);
    });
  const cells = cellsOf(entry.cells);
  const lines = itemsOf(entry.lines).flatMap((names) => (itemsOf(names).length > 0 ? [cellsOf(names)] : []));
  if (shape === 'cell') return [{ cells: cellsOf([entry.cell]) }];
  if (shape === 'copy') return [{ cells, partners: cellsOf(entry.cloneCells) }];
  if (shape === 'path') return Array.isArray(entry.lines) ? lines.map((each) => ({ cells: each })) : [{ cells: [] }];
  const shafts = lines.length > 0 ? lines : [cells.slice(0, 1)];
  if (shape === 'pill path')
    return shafts.map((each) => ({ cells: each, partners: cells.length > 0 ? cells : each.slice(0, 1) }));
  if (shape !== 'side' && shape !== 'slant') return [{ cells }];
  const outside = pointNamed(entry.cell) ?? [0, 0];
  const [across, down] = outside.map((at) => (at < 0 ? 1 : at > size ? -1 : 0));
  const slant = DIRECTIONS[textOf(entry.direction).toUpperCase()] ?? [0, 0];
  const seen = cellsInSight(outside, shape === 'side' ? [across, down] : slant, size);
  if ((across || down) && seen.length > 0)
    return [{ cells: shape === 'slant' && cells.length > 0 ? cells : seen, outside }];
  throw new InputError(`the ${name} at ${quote(textOf(entry.cell))} does not look into the grid from just outside it`);
}

/** With `hasText`, a value that is no number is kept as a label, as the setter's text may say what it means. */
export function readClueEntry(kind: ClueKind, entry: Json, size: Size, hasText: boolean): Clue[] {
  const text = (kind.shape === 'corner' ? itemsOf(entry.values).map(textOf).join('') : textOf(entry.value)).trim();
  return placesOf(kind, entry, size).flatMap((place) => {
    const name = `the ${kind.value?.name} of the ${kind.name} at ${cellName(place.cells[0] ?? 0, size)}`;
    const value = attempt(() => parseClueValue(kind, text, name));
    if (value instanceof InputError && !hasText) throw value;
    if (value instanceof InputError) return { kind: kind.id, ...place, label: printable(text).slice(0, 12) };
    return value === undefined && kind.value?.isNeeded ? [] : { kind: kind.id, ...place, value };
  });
}

export function writeClueEntry(clue: Clue, size: Size): Json {
  const { shape } = kindOfClue(clue);
  const [cells, partners] = [clue.cells, clue.partners ?? []].map((list) => namesOfCells(list, size));
  const value = valueText(clue);
  const cell = clue.outside ? nameOfPoint(clue.outside) : cells[0];
  if (shape === 'cell' || shape === 'side') return { cell, value };
  if (shape === 'path') return { lines: [cells], value };
  if (shape === 'pill path') return { lines: cells.length > 1 ? [cells] : [], cells: partners };
  if (shape === 'copy') return { cells, cloneCells: partners };
  if (shape === 'corner') return { cells, values: [...(value ?? '')].map((digit) => Number(digit) || digit) };
  const direction = Object.keys(DIRECTIONS).find((each) => `${DIRECTIONS[each]}` === `${directionOf(clue, size)}`);
  return shape === 'slant' ? { cell, cells, direction, value } : { cells, value };
}
