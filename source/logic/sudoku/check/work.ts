import { range, sum } from '../../numbers.js';
import { flatten, getColumn, sort, subGrid, uniqueEntries } from '../grid/arrays.js';
import type { BoxShape, Grid, Size, Unit } from '../grid/index.js';
import { boxShapeOf, houseTotal, rowsOf, unitName, valueName } from '../grid/index.js';
import { kindOfClue } from '../rules/registry.js';
import type { UnitCheck } from './check.js';

/** A call of one of the exercise's helpers, and what it really gave. */
export interface Call {
  readonly call: string;
  readonly result: string;
}

/** "1 + 3 + 1 + 4 = 9, not 10". */
export function addition({ unit, values, status }: UnitCheck): string {
  const total = unit.sum ?? houseTotal(unit.size);
  const terms = values.map((value, index) => (value < 0 && index > 0 ? `(${value})` : value)).join(' + ');
  return `${terms} = ${sum(values)}${status === 'BAD' && sum(values) !== total ? `, not ${total}` : ''}`;
}

function written(values: readonly unknown[]): string {
  const items = values.map((value) => (Array.isArray(value) ? written(value) : value));
  return `{${items.join(Array.isArray(values[0]) ? ', ' : ',')}}`;
}

function callOf(call: string, values: readonly unknown[]): Call {
  return { call, result: written(values) };
}

/** The calls that fetch a unit's values, with what each gives. */
function fetches(grid: Grid, unit: Unit, values: readonly number[]): Call[] {
  const { kind, number, cells, isBox } = unit;
  const rows = rowsOf(grid);
  if (kind === 'row') return [callOf(`grid[${number - 1}]`, rows[number - 1])];
  if (kind === 'column') return [callOf(`getColumn(grid, ${number - 1})`, getColumn(rows, number - 1))];
  if (!isBox) return [callOf(unitName(unit), values)];
  const [i, j] = [Math.floor(cells[0] / grid.size), cells[0] % grid.size];
  const { rows: tall, columns: wide } = boxShapeOf(grid.rules) as BoxShape;
  // The exercise's subGrid cuts only squares.
  const section =
    tall === wide ? subGrid(rows, i, j, wide) : rows.slice(i, i + tall).map((row) => row.slice(j, j + wide));
  const call =
    tall === wide ? `subGrid(grid, ${i}, ${j}, ${wide})` : `rows ${i}-${i + tall - 1}, columns ${j}-${j + wide - 1}`;
  return [callOf(call, section), callOf('flatten', flatten(section))];
}

/** How the 9×9 exercise checks a unit. */
export function strictWork(grid: Grid, unit: Unit): Call[] {
  if (unit.clue && !unit.isHouse) return [{ call: unitName(unit), result: kindOfClue(unit).brief }];
  const values = unit.cells.map((cell) => grid.cells[cell]);
  const sorted = sort(values);
  const filled = sorted.filter((value) => value !== 0);
  const strays = filled.filter((value) => value < 1 || value > grid.size);
  return [
    ...fetches(grid, unit, values),
    callOf('sort', sorted),
    ...(filled.length < sorted.length ? [callOf('without the empty cells', filled)] : []),
    { call: 'uniqueEntries', result: String(uniqueEntries(filled)) },
    ...(strays.length > 0 ? [callOf(`outside 1 to ${grid.size}`, strays)] : []),
  ];
}

/** What is wrong with a unit by the strict rule, or else what it lacks: "repeats 2 and 4". */
export function strictSummary({ unit, values, status }: UnitCheck, size: Size): string {
  if (!unit.isHouse && unit.sum === undefined) return status === 'BAD' ? 'is broken' : 'holds';
  const names = (some: readonly number[]): string =>
    [...new Set(some)].map((value) => valueName(value, size)).join(' ');
  const strays = values.filter((value) => value < 0 || value > size);
  const repeats = values.filter((value, index) => value !== 0 && values.indexOf(value) < index);
  const missing = range(size, 1).filter((digit) => !values.includes(digit));
  if (repeats.length > 0) return `repeats ${names(sort(repeats))}`;
  if (strays.length > 0) return `has ${names(strays)}, outside 1-${valueName(size, size)}`;
  if (!unit.isHouse) return `has ${sum(values)} of ${unit.sum}`;
  if (missing.length === 0) return 'has each digit once';
  return missing.length === size ? 'is empty' : `lacks ${names(missing)}`;
}
