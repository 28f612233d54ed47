import { capitalised, listOf, numberWord, sum } from '../../common.js';
import type { Grid, Relation } from '../grid/index.js';
import { canBeMet, geometryOf, isRelation, isWrong, moveName, placeName, unitName, valueName } from '../grid/index.js';
import { cellName, houseTotal, type Size } from '../grid/size.js';
import type { CheckRule, UnitCheck, Verdict } from './check.js';
import { checkUnits, clashingCells, isCheckedBySum, verdictOf } from './check.js';

/** Why a unit is BAD, and the cells to blame. */
export interface Fault {
  readonly check: UnitCheck;
  readonly cells: readonly number[];
  readonly sentence: string;
}

/** A check as the screens show it. */
export interface Review {
  readonly checks: readonly UnitCheck[];
  readonly verdict: Verdict;
  readonly faults: readonly Fault[];
}

/** What a relation asks, as a clause with its numbers. */
export function clauseOf(relation: Relation, size: Size): string {
  if (relation.type !== 'sum') return relation.says;
  const side = (cells: readonly number[]): string => cells.map((cell) => cellName(cell, size)).join(' + ');
  const { added, subtracted, total } = relation;
  const rest = total === 0 ? '' : ` ${total < 0 ? '-' : '+'} ${Math.abs(total)}`;
  return `${side(added)} = ${subtracted.length > 0 ? side(subtracted) + rest : total}`;
}

/** Why a clue with no repeat is broken. It blames as few of its digits as will do. */
function brokenClue({ unit, values }: UnitCheck, { size, rules, cells }: Grid): Omit<Fault, 'check'> {
  const demands = geometryOf(rules).demands[unit.index];
  const broken = demands.filter(isRelation).find((each) => !canBeMet([each], size, cells));
  const name = capitalised(placeName(unit));
  let blamed = [...new Set((broken ?? unit).cells.filter((cell) => cells[cell]))];
  if (!broken || unit.sum !== undefined) {
    const isShort = values.includes(0) && sum(values) < (unit.sum ?? 0);
    const rest = isShort ? ', and its other cells cannot make the rest' : '';
    return { cells: blamed, sentence: `${name} has ${sum(values)}${rest}.` };
  }
  for (const cell of broken.type === 'sum' ? [] : blamed) {
    const kept = cells.map((digit, each) => (each !== cell && blamed.includes(each) ? digit : 0));
    if (!canBeMet([broken], size, kept)) blamed = blamed.filter((each) => each !== cell);
  }
  const digits = listOf(blamed.map((cell) => `${cells[cell]} in ${cellName(cell, size)}`)) || 'these cells';
  return { cells: blamed, sentence: `${name} cannot have ${digits}, as ${clauseOf(broken, size)}.` };
}

function strictFault(check: UnitCheck, grid: Grid, nameOf = unitName): Fault {
  const { unit, values } = check;
  const { size } = grid;
  const cells = clashingCells(grid, unit);
  if (cells.length === 0) return { check, ...brokenClue(check, grid) };
  const value = grid.cells[cells[0]];
  const name = valueName(value, size);
  const fault = (sentence: string): Fault => ({ check, cells, sentence });
  const place = capitalised(nameOf(unit));
  if (value < 0 || value > size) return fault(`${place} has ${name}, outside 1 to ${valueName(size, size)}.`);
  const pair = listOf(cells.slice(0, 2).map((cell) => cellName(cell, size)));
  if (unit.isGlobal) return fault(`The ${name}s in ${pair} are ${moveName(unit)} apart.`);
  return fault(`${place} has ${numberWord(values.filter((other) => other === value).length)} ${name}s.`);
}

/** A sum does not say which cell is wrong, so it blames none. */
function sumFault(check: UnitCheck): Fault {
  const { unit, values } = check;
  const sentence = `${capitalised(unitName(unit))} adds up to ${sum(values)}, not ${houseTotal(unit.size)}.`;
  return { check, cells: [], sentence };
}

/** By sums, a unit that is short of its sum is OPEN while it has an empty cell. */
export function review(grid: Grid, rule: CheckRule, isEmpty = (cell: number) => grid.cells[cell] === 0): Review {
  const isShort = ({ unit, values }: UnitCheck): boolean =>
    isCheckedBySum(unit, rule) && unit.cells.some(isEmpty) && sum(values) < houseTotal(grid.size);
  const checks = checkUnits(grid, rule).map((each): UnitCheck => (isShort(each) ? { ...each, status: 'OPEN' } : each));
  const bad = checks.filter(({ status }) => status === 'BAD');
  const faults = bad.map((check) => (isCheckedBySum(check.unit, rule) ? sumFault(check) : strictFault(check, grid)));
  return { checks, verdict: verdictOf(checks), faults };
}

/** The strict rule in a player's words, which give a box no number. */
export function reviewRepeats(grid: Grid): Review {
  const strict = review(grid, 'strict');
  return { ...strict, faults: strict.faults.map(({ check }) => strictFault(check, grid, placeName)) };
}

/** A unit is BAD where it holds a digit that the solution does not have there. */
export function reviewAgainst(grid: Grid, solution: readonly number[]): Review {
  const faults: Fault[] = [];
  const checks = checkUnits(grid, 'strict').map((strict) => {
    const wrong = strict.unit.cells.filter((cell) => isWrong(solution, cell, grid.cells[cell]));
    if (wrong.length === 0) return strict;
    const check: UnitCheck = { ...strict, status: 'BAD' };
    const sentence = `The ${valueName(grid.cells[wrong[0]], grid.size)} in ${cellName(wrong[0], grid.size)} is wrong.`;
    faults.push({ check, cells: wrong, sentence });
    return check;
  });
  return { checks, verdict: verdictOf(checks), faults };
}

/** The fault that matters most at a cell: one that blames it, else one in its units, else the first. */
export function faultNear({ faults }: Review, cell: number): Fault | undefined {
  // Rows and columns are easier to find on the board than regions.
  const ordered = [...faults.filter(({ check }) => check.unit.kind !== 'region'), ...faults];
  const blaming = ordered.find(({ cells }) => cells.includes(cell));
  return blaming ?? ordered.find(({ check }) => check.unit.cells.includes(cell)) ?? ordered[0];
}
