import { range } from '../../numbers.js';
import { createRandom, type Random, shuffle } from '../../random.js';
import { CLASSIC_BOXES } from '../grid/boxes.js';
import { emptyGrid, type Grid, rowsOf } from '../grid/grid.js';
import { classicRules } from '../grid/rules.js';
import { cellName, type Size } from '../grid/size.js';
import { type CheckRule, checkUnits, verdictOf } from './check.js';
import { EXAMPLES } from './examples.js';
import { SudokuChecker } from './sudoku-checker.js';

/** What a checker of a student's is given, and what it should print. */
export interface TestCase {
  readonly name: string;
  readonly input: string;
  readonly output: string;
}

/** Changes a solved grid in place, and names the change. */
type Fault = (cells: number[], size: Size, random: Random) => string;

/** A 4×4 has few grids of each kind, so a large set must repeat some. */
const TRIES_FOR_A_NEW_GRID = 20;

/** The rows or the columns in a random order that keeps each region whole. */
function shuffledLines(size: Size, perRegion: number, random: Random): number[] {
  return shuffle(range(size / perRegion), random).flatMap((band) =>
    shuffle(range(perRegion, band * perRegion), random),
  );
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
  return shuffledLines(size, perRegion, random)
    .slice(0, 2)
    .sort((a, b) => a - b);
}

function swap(cells: number[], first: number, second: number): void {
  [cells[first], cells[second]] = [cells[second], cells[first]];
}

const wrongValue: Fault = (cells, size, random) => {
  const cell = random(cells.length);
  cells[cell] = ((cells[cell] + random(size - 1)) % size) + 1;
  return `wrong-value-${cellName(cell, size)}`;
};

const outOfRange: Fault = (cells, size, random) => {
  const cell = random(cells.length);
  cells[cell] = size + 1;
  return `out-of-range-${cellName(cell, size)}`;
};

const badRows: Fault = (cells, size, random) => {
  const [[upper, lower], column] = [neighbours(size, CLASSIC_BOXES[size].rows, random), random(size)];
  swap(cells, upper * size + column, lower * size + column);
  return `bad-rows-${upper + 1}-and-${lower + 1}`;
};

const badColumns: Fault = (cells, size, random) => {
  const [[left, right], row] = [neighbours(size, CLASSIC_BOXES[size].columns, random), random(size)];
  swap(cells, row * size + left, row * size + right);
  return `bad-columns-${left + 1}-and-${right + 1}`;
};

const badRegions: Fault = (cells, size, random) => {
  const [upper, lower] = neighbours(size, size, random);
  for (const column of range(size)) swap(cells, upper * size + column, lower * size + column);
  return `bad-regions-from-swapping-rows-${upper + 1}-and-${lower + 1}`;
};

/** It catches a checker that only adds. */
const rightSums: Fault = (cells, size, random) => {
  const [upper, lower] = neighbours(size, CLASSIC_BOXES[size].rows, random);
  const [left, right] = neighbours(size, CLASSIC_BOXES[size].columns, random);
  const raised = [upper * size + left, lower * size + right];
  const lowered = [upper * size + right, lower * size + left];
  if (raised.every((cell) => cells[cell] < size) && lowered.every((cell) => cells[cell] > 1)) {
    for (const cell of raised) cells[cell]++;
    for (const cell of lowered) cells[cell]--;
  }
  return 'repeats-with-right-sums';
};

const noFault: Fault = () => 'valid';

const FAULTS: Record<CheckRule, readonly Fault[]> = {
  sum: [noFault, wrongValue, badRows, badColumns, noFault, badRegions, outOfRange],
  strict: [noFault, wrongValue, badRows, badColumns, noFault, badRegions, outOfRange, rightSums],
};

function caseOf(name: string, grid: Grid, rule: CheckRule): TestCase {
  const rows = rowsOf(grid).map((row) => row.join(' '));
  const input = `${rows.join('\n')}\n`;
  let output = '';
  const write = (text: string): void => {
    output += text;
  };
  const checker = new SudokuChecker(() => rows.shift(), write, { size: grid.size, rule });
  checker.displayGrid();
  checker.getGrid();
  checker.displayGrid();
  checker.checkGrid();
  return { name, input, output };
}

/** The examples of a size, and then `count` fresh grids that take the faults in turn. */
export function testCases(size: Size, rule: CheckRule, count: number, seed: string): TestCase[] {
  const random = createRandom(seed);
  const examples = EXAMPLES.filter(({ grid }) => grid.size === size).map(({ name, grid }) =>
    caseOf(`example-${name.toLowerCase().replace('×', 'x').replaceAll(' ', '-')}`, grid, rule),
  );
  const seen = new Set<string>();
  const fresh = range(count).map((index) => {
    const fault = FAULTS[rule][index % FAULTS[rule].length];
    const number = String(index + 1).padStart(Math.max(2, String(count).length), '0');
    for (let tries = 1; ; tries++) {
      const grid = { ...emptyGrid(classicRules(size)), cells: solvedCells(size, random) };
      const name = fault(grid.cells, size, random);
      // Some changes leave a grid valid, as swapping two rows of one region does.
      const isAsNamed = (verdictOf(checkUnits(grid, rule)) === 'VALID') === (fault === noFault);
      if (!isAsNamed || (seen.has(String(grid.cells)) && tries < TRIES_FOR_A_NEW_GRID)) continue;
      seen.add(String(grid.cells));
      return caseOf(`${number}-${name}`, grid, rule);
    }
  });
  return [...examples, ...fresh];
}
