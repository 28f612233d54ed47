import { createRandom, type Random, range, shuffle } from '../../common.js';
import { CLASSIC_BOXES, cellName, classicGrid, rowsOf, type Size } from '../grid/index.js';
import { type CheckRule, checkUnits, isSudoku, verdictOf } from './check.js';
import { EXAMPLES } from './examples.js';
import { SudokuChecker } from './sudoku-checker.js';

/** What a student's program is given, and what it should print. */
export interface TestCase {
  readonly name: string;
  /** A sentence on the fault that it was built to find. */
  readonly purpose: string;
  readonly input: string;
  readonly output: string;
}

type NamedRows = Pick<TestCase, 'name' | 'purpose'> & { readonly rows: readonly (readonly number[])[] };

/** Changes a solved grid in place. Gives the change a name, and says what mistake in a program it catches. */
type Fault = (cells: number[], size: Size, random: Random) => readonly [name: string, catches: string];

/** A 4×4 has few grids of each kind, so a large set must repeat some. */
const TRIES_FOR_A_NEW_GRID = 20;

/** The rows or the columns in a random order that keeps each region whole. */
function shuffledLines(size: Size, perRegion: number, random: Random): number[] {
  const bands = shuffle(range(size / perRegion), random);
  return bands.flatMap((band) => shuffle(range(perRegion, band * perRegion), random));
}

/** Shifted rows solve a grid of any size. Its lines and digits are then shuffled. */
function solvedCells(size: Size, random: Random): number[] {
  const { rows, columns } = CLASSIC_BOXES[size];
  const digits = shuffle(range(size, 1), random);
  const across = shuffledLines(size, columns, random);
  return shuffledLines(size, rows, random).flatMap((row) =>
    across.map((column) => digits[((row % rows) * columns + Math.floor(row / rows) + column) % size]),
  );
}

/** Two rows or two columns that cross the same regions, the lower first. */
function neighbours(size: Size, perRegion: number, random: Random): number[] {
  const [first, second] = shuffledLines(size, perRegion, random);
  return first < second ? [first, second] : [second, first];
}

function swap(cells: number[], first: number, second: number): void {
  [cells[first], cells[second]] = [cells[second], cells[first]];
}

const wrongValue: Fault = (cells, size, random) => {
  const cell = random(cells.length);
  cells[cell] = ((cells[cell] + random(size - 1)) % size) + 1;
  return [`wrong-value-${cellName(cell, size)}`, 'a check that reads the wrong cells, or numbers its units wrongly'];
};

const outOfRange: Fault = (cells, size, random) => {
  const cell = random(cells.length);
  cells[cell] = size + 1;
  return [`out-of-range-${cellName(cell, size)}`, 'a check that lets too large a value pass'];
};

const badRows: Fault = (cells, size, random) => {
  const [[upper, lower], column] = [neighbours(size, CLASSIC_BOXES[size].rows, random), random(size)];
  swap(cells, upper * size + column, lower * size + column);
  return [`bad-rows-${upper + 1}-and-${lower + 1}`, 'a verdict that ignores the rows'];
};

const badColumns: Fault = (cells, size, random) => {
  const [[left, right], row] = [neighbours(size, CLASSIC_BOXES[size].columns, random), random(size)];
  swap(cells, row * size + left, row * size + right);
  return [`bad-columns-${left + 1}-and-${right + 1}`, 'a verdict that ignores the columns'];
};

const badRegions: Fault = (cells, size, random) => {
  const [upper, lower] = neighbours(size, size, random);
  for (const column of range(size)) swap(cells, upper * size + column, lower * size + column);
  return [`bad-regions-from-swapping-rows-${upper + 1}-and-${lower + 1}`, 'a verdict that ignores the regions'];
};

const rightSums: Fault = (cells, size, random) => {
  const [upper, lower] = neighbours(size, CLASSIC_BOXES[size].rows, random);
  const [left, right] = neighbours(size, CLASSIC_BOXES[size].columns, random);
  const raised = [upper * size + left, lower * size + right];
  const lowered = [upper * size + right, lower * size + left];
  if (raised.every((cell) => cells[cell] < size) && lowered.every((cell) => cells[cell] > 1)) {
    for (const cell of raised) cells[cell]++;
    for (const cell of lowered) cells[cell]--;
  }
  return ['repeats-with-right-sums', 'a check that only compares sums'];
};

const highSums: Fault = (cells) => {
  for (const cell of cells.keys()) if (cells[cell] === 1) cells[cell]++;
  return ['every-sum-too-high', '>= in place of ==, or a unit that is skipped'];
};

const lowSums: Fault = (cells, size) => {
  for (const cell of cells.keys()) if (cells[cell] === size) cells[cell]--;
  return ['every-sum-too-low', '<= in place of ==, or a unit that is skipped'];
};

const noFault: Fault = () => ['valid', 'a check that refuses a right grid'];

const FAULTS: Record<CheckRule, readonly Fault[]> = {
  sum: [noFault, wrongValue, badRows, badColumns, noFault, badRegions, outOfRange, highSums, lowSums],
  strict: [noFault, wrongValue, badRows, badColumns, noFault, badRegions, outOfRange, rightSums],
};

/** The examples of a size, and then `count` fresh grids that take the faults in turn. */
function squareGrids(size: Size, rule: CheckRule, count: number, random: Random): NamedRows[] {
  const examples = EXAMPLES.filter(({ grid }) => grid.size === size).map(({ name, about, grid }) => ({
    name: `example-${name.toLowerCase().replace('×', 'x').replaceAll(' ', '-')}`,
    purpose: about,
    rows: rowsOf(grid),
  }));
  const seen = new Set<string>();
  const fresh = range(count).map((index) => {
    const fault = FAULTS[rule][index % FAULTS[rule].length];
    const number = String(index + 1).padStart(Math.max(2, String(count).length), '0');
    for (let tries = 1; ; tries++) {
      const cells = solvedCells(size, random);
      const [name, catches] = fault(cells, size, random);
      // Some changes leave a grid valid, as swapping two rows of one region does.
      const isAsNamed = (verdictOf(checkUnits(classicGrid(size, cells), rule)) === 'VALID') === (fault === noFault);
      if (!isAsNamed || (seen.has(String(cells)) && tries < TRIES_FOR_A_NEW_GRID)) continue;
      seen.add(String(cells));
      return { name: `${number}-${name}`, purpose: `It catches ${catches}.`, rows: rowsOf({ size, cells }) };
    }
  });
  return [...examples, ...fresh];
}

/** Arrays that are a solved 9×9 but for their shape, their range or one cell. */
function nearMisses(random: Random): NamedRows[] {
  const solved = (size: Size = 9): number[][] => rowsOf({ size, cells: solvedCells(size, random) });
  const replaced = (digit: number, value: number): number[][] =>
    solved().map((row) => row.with(row.indexOf(digit), value));
  const named = (catches: string, grids: Record<string, number[][]>): NamedRows[] =>
    Object.entries(grids).map(([name, rows]) => ({ name, purpose: `It catches ${catches}.`, rows }));
  // These nine cells lie in every row, column and box, and the repeats are of every digit.
  const inEveryUnit = range(9).flatMap((row) => {
    const [rows, column] = [solved(), (row % 3) * 3 + Math.floor(row / 3)];
    const [cell, own] = [cellName(row * 9 + column, 9), rows[row][column]];
    const changed = (value: number): number[][] => rows.with(row, rows[row].with(column, value));
    const relabelled = (digit: number): number => ((digit - own + row + 9) % 9) + 1;
    return named(`a loop that misses row ${row + 1}, column ${column + 1} or their box`, {
      [`ten-in-${cell}`]: changed(10),
      [`repeat-in-${cell}`]: changed(own + 1).map((values) => values.map(relabelled)),
      [`long-row-${row + 1}`]: rows.with(row, [...rows[row], own]),
    });
  });
  return [
    ...named('a missing check of the shape', {
      'no-rows': [],
      'eight-rows': solved().slice(0, 8),
      'ten-rows': [...solved(), range(9, 1)],
      'short-last-row': solved().map((row, at) => row.slice(0, at < 8 ? 9 : 8)),
      'solved-4x4': solved(4),
    }),
    ...named('a missing check of the range', {
      'ones-as-0': replaced(1, 0),
      'ones-as-minus-1': replaced(1, -1),
      'nines-as-10': replaced(9, 10),
    }),
    ...named('a check that only compares sums', { 'all-fives': solved().map((row) => row.fill(5)) }),
    ...inEveryUnit,
  ];
}

function inputOf(rows: NamedRows['rows']): string {
  return rows.map((row) => `${row.join(' ')}\n`).join('');
}

/** Cases for a program that holds the checker's dialogue. */
export function checkerCases(size: Size, rule: CheckRule, count: number, seed: string): TestCase[] {
  return squareGrids(size, rule, count, createRandom(seed)).map(({ name, purpose, rows }) => {
    const [unread, written] = [rows.map((row) => row.join(' ')), [] as string[]];
    const write = (text: string): unknown => written.push(text);
    const checker = new SudokuChecker(() => unread.shift(), write, { size, rule });
    checker.displayGrid();
    checker.getGrid();
    checker.displayGrid();
    checker.checkGrid();
    return { name, purpose, input: inputOf(rows), output: written.join('') };
  });
}

/** Cases for a program that prints what its `isSudoku` returns. */
export function isSudokuCases(count: number, seed: string): TestCase[] {
  const random = createRandom(seed);
  const grids = [...squareGrids(9, 'strict', count, random), ...nearMisses(random)];
  return grids.map(({ rows, ...named }) => ({ ...named, input: inputOf(rows), output: `${isSudoku(rows)}\n` }));
}
