import { isSize } from '../../grid/size.js';
import { countsUp } from '../cells/marks.js';
import type { Row } from '../lines/row.js';

/** A row, with what stood between it and the row above. */
export interface PlacedRow extends Row {
  /** How wide a gap: blank lines, or a rule under a rule. */
  readonly gap: number;
  readonly isBelowRule: boolean;
  /** Its label or its frame shows that it is a row, however empty. */
  readonly isMarkedAsRow?: boolean;
}

export type Rows = readonly PlacedRow[];

/** Three in four count as most, so that a 4×4 with one bad row is still known for what it is. */
export function mostly<T>(items: readonly T[], test: (item: T) => boolean): boolean {
  return items.filter(test).length >= items.length * 0.75;
}

/** The commonest width. On a tie, one that a sudoku has. */
export function usualWidth(rows: Rows): number {
  const votes = new Map<number, number>();
  for (const { cells } of rows) votes.set(cells.length, (votes.get(cells.length) ?? +isSize(cells.length) / 2) + 1);
  return [...votes].reduce((best, next) => (next[1] > best[1] ? next : best), [0, 0])[0];
}

/** A row of nothing but one mark such as `-`, or of empty fields. It may be a row of blanks, or a rule or a spacer. */
export function isFiller({ cells, isMarkedAsRow }: Row & Partial<PlacedRow>): boolean {
  return !isMarkedAsRow && /^[^\da-z.?]?$/i.test(cells[0]) && cells.every((cell) => cell === cells[0]);
}

/** It may be a row, or a header that numbers the columns. */
export function isCounting({ cells }: Row): boolean {
  return Number(cells[1]) <= 2 && Number(cells[2]) === Number(cells[1]) + 1 && countsUp(cells);
}

export function isSureRow(row: Row): boolean {
  return !isFiller(row) && !isCounting(row);
}

/** Cuts a list before each item that starts a new part. */
export function cutBefore<T>(items: readonly T[], startsPart: (item: T, before: T, at: number) => boolean): T[][] {
  const parts: T[][] = [];
  for (const [at, item] of items.entries()) {
    if (at === 0 || startsPart(item, items[at - 1], at)) parts.push([item]);
    else parts[parts.length - 1].push(item);
  }
  return parts;
}
