import { isBlankMark, isWholeNumber } from './cells.js';
import { LineReader } from './line-reader.js';
import { plainCharacters } from './plain-characters.js';
import { failure, type Reading, type ReadOptions } from './reading.js';

/** Under a key, anything shorter is some other fact about the puzzle. A 4×4 that lacks a cell or two still counts. */
export const SHORTEST_GRID = 14;
const MOST_VALUES_HELD = 1024;
/** Members that stand beside a puzzle, and are not another one. */
const SOLUTION_KEY = /solution|solved|answer/i;

function isCell(text: string): boolean {
  return text.length <= 2 || isBlankMark(text) || (isWholeNumber(text) && text.length <= 3) || /^\d+\.0+$/.test(text);
}

/** A list or an object that is still open. Each is boiled down as it closes, so no tree is ever held. */
export class Container {
  readonly line: number;
  /** The key whose value comes next. */
  private key: string | undefined;
  isObject = false;
  private readonly values: string[] = [];
  private readonly valueLines: number[] = [];
  private cellCount = 0;
  private readonly puzzles: Reading[] = [];
  private readonly solutions: Reading[] = [];
  readonly reader: LineReader;

  constructor(line: number, options: ReadOptions) {
    this.line = line;
    this.reader = new LineReader(options, (reading) =>
      (SOLUTION_KEY.test(this.key ?? '') ? this.solutions : this.puzzles).push(reading),
    );
  }

  add(value: string, line: number, isQuoted: boolean): void {
    if (this.values.length === MOST_VALUES_HELD) {
      if (this.asRow()) this.reader.addReading(failure(this.line, 'starts a list of far more cells than any grid has'));
      this.readValues();
    }
    // In quotes, 3001 is a row of four cells; bare, it is a number.
    if (isCell(value) || (!isQuoted && isWholeNumber(value))) this.cellCount++;
    this.values.push(value);
    this.valueLines.push(line);
  }

  /** Reads the strings held as lines of a file. */
  readValues(): void {
    this.values.forEach((value, index) => {
      if (isCell(value) || (this.isObject && value.length < SHORTEST_GRID)) return;
      for (const text of value.split('\n')) this.reader.addLine(plainCharacters(text), this.valueLines[index]);
    });
    this.cellCount = 0;
    this.values.length = 0;
    this.valueLines.length = 0;
  }

  /** A `:` or `=` makes the last value a key, and this an object. */
  startMember(): void {
    const key = this.values.pop();
    this.endMember();
    this.key = key;
    this.isObject = true;
  }

  private endMember(): void {
    this.readValues();
    this.reader.flush();
    this.key = undefined;
  }

  /** The cells, where this is a list of nothing but cells and perhaps a slip. */
  asRow(): string[] | undefined {
    const isRow = !this.isObject && this.cellCount > this.values.length / 2;
    return isRow && this.puzzles.length === 0 ? this.values : undefined;
  }

  finish(): Reading[] {
    this.endMember();
    return this.puzzles.length > 0 ? this.puzzles : this.solutions;
  }
}
