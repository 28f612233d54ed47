import { attempt, counted, InputError, requireThat } from '../../common.js';
import type { Grid, Size } from '../grid/index.js';
import { boxShapeOf, classicRules, emptyGrid, parseSize, parseValues, rowsOf, sizeName } from '../grid/index.js';
import type { Rules } from '../rules/kind.js';
import { type CheckRule, checkUnits, defaultRule, parseRule, type Verdict, verdictOf } from './check.js';
import { formatReport } from './report.js';

/** What a `SudokuChecker` can do otherwise than the exercise. */
export interface SudokuCheckerOptions {
  /** 4 unless given. */
  size?: Size;
  /** `sum` at size 4 and `strict` at the others, unless given. */
  rule?: CheckRule;
  /** Explain a bad row and ask for it again, instead of throwing. */
  askAgain?: boolean;
}

export function greeting(rules: Rules): string {
  const { size } = rules;
  const shape = boxShapeOf(rules);
  return (
    'Welcome to the Sudoku Checker v1.0!\n\n' +
    `This program checks ${size === 4 ? 'simple, small, ' : ''}${size}x${size} Sudoku grids for correctness. ` +
    `Each column, row and ${shape ? `${shape.rows}x${shape.columns} ` : ''}region contains the numbers 1 through ${size} only once.\n\n` +
    'To check your Sudoku, enter your board one row at a time, with each digit separated by a space. ' +
    'Hit ENTER at the end of a row.\n\n'
  );
}

export function gridDisplay(grid: Grid): string {
  const rows = rowsOf(grid).map((row) => row.join(' '));
  return `Here is the grid as I see it now:\n\n${rows.join('\n')}\n\n`;
}

export function checkDisplay(grid: Grid, rule: CheckRule): string {
  return `Thank you. Now checking ...\n\n${formatReport(grid, rule)}\n`;
}

function parseRow(line: string, number: number, size: Size): number[] | InputError {
  const values = attempt(() => parseValues(line, size));
  if (values instanceof InputError) return new InputError(`row ${number}: ${values.message}`);
  if (values.length === size) return values;
  const found = `row ${number} has ${counted(values.length, 'number')}`;
  return new InputError(`${found}; a ${sizeName(size)} row needs ${size}, with spaces between`);
}

/** The 4×4 exercise's checker: it asks for a grid row by row, and reports on it. */
export class SudokuChecker {
  private readonly rule: CheckRule;
  private readonly askAgain: boolean;
  private grid: Grid;

  /**
   * Greets the user.
   * @param input Gives the next line, or null or undefined at the end.
   * @param output Takes text that holds its own line breaks.
   */
  constructor(
    private readonly input: () => string | null | undefined,
    private readonly output: (text: string) => void,
    options: SudokuCheckerOptions = {},
  ) {
    requireThat(typeof input === 'function', 'the input', 'a function that gives a line', input);
    requireThat(typeof output === 'function', 'the output', 'a function that takes text', output);
    requireThat(typeof options === 'object' && options !== null, 'the options', 'an object', options);
    this.grid = emptyGrid(classicRules(parseSize(options.size ?? 4)));
    this.rule = parseRule(options.rule ?? defaultRule(this.grid.size));
    this.askAgain = options.askAgain ?? false;
    output(greeting(this.grid.rules));
  }

  /** Writes the grid, all zeros at first. */
  displayGrid(): void {
    this.output(gridDisplay(this.grid));
  }

  /** Reads the rows. Throws a RangeError for a bad row or an early end, and then keeps the grid it had. */
  getGrid(): void {
    const { size } = this.grid;
    const cells: number[] = [];
    for (let number = 1; number <= size; number++) cells.push(...this.askForRow(number));
    this.grid = { ...this.grid, cells };
    this.output('\n');
  }

  /** Writes GOOD or BAD for each region, row and column, then the verdict, which it also returns. */
  checkGrid(): Verdict {
    this.output(checkDisplay(this.grid, this.rule));
    return verdictOf(checkUnits(this.grid, this.rule));
  }

  private askForRow(number: number): number[] {
    const { size } = this.grid;
    for (;;) {
      this.output(`Enter Row ${number}: `);
      const line = this.input();
      if (typeof line !== 'string') throw new InputError(`the input ended before row ${number} of ${size}`);
      const row = parseRow(line, number, size);
      if (!(row instanceof InputError)) return row;
      if (!this.askAgain) throw row;
      this.output(`Sorry, ${row.message}. Please try again.\n`);
    }
  }
}
