import { range, sum } from '../../numbers.js';
import { bitCount, digitsOf } from './bits.js';
import { houseTotal, type Size } from './size.js';

/** For each size, the sets of digits by their count and their sum. */
const tables: Partial<Record<Size, number[][][]>> = {};

function buildTable(size: Size): number[][][] {
  const table = range(size + 1).map(() => range(houseTotal(size) + 1).map((): number[] => []));
  for (let digits = 0; digits < 2 ** size; digits++) table[bitCount(digits)][sum(digitsOf(digits))].push(digits);
  return table;
}

/** Every set of so many different digits that adds up to a total, as masks. */
export function combinationsOf(size: Size, count: number, total: number): readonly number[] {
  tables[size] ??= buildTable(size);
  return tables[size][count]?.[total] ?? [];
}
