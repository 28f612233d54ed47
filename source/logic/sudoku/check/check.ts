import { oneOf, sum } from '../../common.js';
import type { Demand, Grid, Size, Unit } from '../grid/index.js';
import { canBeMet, classicGrid, geometryOf, houseTotal } from '../grid/index.js';

export const CHECK_RULES = ['strict', 'sum'] as const;

/** `strict`: each digit once in a unit. `sum`: each unit adds up to N(N+1)/2. */
export type CheckRule = (typeof CHECK_RULES)[number];
/** How one region, row or column stands. OPEN is unfinished, with nothing wrong so far. */
export type UnitStatus = 'GOOD' | 'BAD' | 'OPEN';
/** How a whole grid stands. */
export type Verdict = 'VALID' | 'INVALID' | 'INCOMPLETE';

export interface UnitCheck {
  readonly unit: Unit;
  readonly values: readonly number[];
  readonly status: UnitStatus;
}

export function parseRule(given: string): CheckRule {
  return oneOf(CHECK_RULES, given, 'the rule');
}

/** The 4×4 exercise checks by sums; the 9×9 one is strict. */
export function defaultRule(size: Size): CheckRule {
  return size === 4 ? 'sum' : 'strict';
}

/** The cells of a unit whose value is out of range, or the same as one that it must differ from. */
export function clashingCells({ rules, cells, size }: Grid, unit: Unit): number[] {
  const groups = geometryOf(rules).demands[unit.index].flatMap((each) => (each.type === 'differ' ? [each.cells] : []));
  const repeats = groups.flatMap((own) =>
    own.filter((cell) => cells[cell] && own.some((other) => other !== cell && cells[other] === cells[cell])),
  );
  return [...new Set([...repeats, ...unit.cells.filter((cell) => cells[cell] < 0 || cells[cell] > size)])];
}

function strictStatus({ size, isHouse }: Unit, demands: readonly Demand[], values: number[], grid: Grid): UnitStatus {
  let seen = 0;
  for (const value of values) {
    if (value < 0 || value > size || (isHouse && demands.length > 0 && value > 0 && seen & (1 << value))) return 'BAD';
    seen |= 1 << value;
  }
  if (!isHouse && !canBeMet(demands, size, grid.cells)) return 'BAD';
  return seen & 1 || (isHouse && demands.length === 0) ? 'OPEN' : 'GOOD';
}

/** The sum rule is for the units that hold every digit. Any other unit keeps its own rule. */
export function isCheckedBySum(unit: Unit, rule: CheckRule): boolean {
  return rule === 'sum' && unit.isHouse;
}

export function checkUnits(grid: Grid, rule: CheckRule): UnitCheck[] {
  const { units, demands } = geometryOf(grid.rules);
  return units.map((unit) => {
    const values = unit.cells.map((cell) => grid.cells[cell]);
    if (isCheckedBySum(unit, rule))
      return { unit, values, status: sum(values) === houseTotal(unit.size) ? 'GOOD' : 'BAD' };
    return { unit, values, status: strictStatus(unit, demands[unit.index], values, grid) };
  });
}

export function verdictOf(checks: readonly UnitCheck[]): Verdict {
  if (checks.some(({ status }) => status === 'BAD')) return 'INVALID';
  return checks.every(({ status }) => status === 'GOOD') ? 'VALID' : 'INCOMPLETE';
}

/** Whether this is a solved 9×9 sudoku. Anything else is false: ragged, out of range, fractional or null. */
export function isSudoku(grid: unknown): boolean {
  const isNine = (list: unknown): list is unknown[] => Array.isArray(list) && list.length === 9;
  if (!isNine(grid) || !Array.from(grid).every(isNine)) return false;
  const cells = grid.flatMap((row) => Array.from(row as number[]));
  return cells.every(Number.isInteger) && verdictOf(checkUnits(classicGrid(9, cells), 'strict')) === 'VALID';
}
