// What stands around the cells: the bars of a frame, and margins of labels or punctuation.

import { range } from '../../../numbers.js';
import { type BoxShape, boxShapesOf, isSize, SIZES, type Size } from '../../grid/index.js';
import { countsUp } from '../cells/marks.js';
import type { Row } from '../lines/row.js';
import { isCounting, isFiller, isSureRow, mostly, type Rows, usualWidth } from './rows.js';

/** The stretches between the bars of a line that has only digits and spaces there. */
function boxesOf({ text }: Row): string[] {
  if (/^[\d ]{9}$/.test(text)) return [text];
  // A 9×9 with no outer bars has boxes as wide as its middle one.
  const [, left, middle, right] = /^([\d ]*)\|([\d ]{3,})\|([\d ]*)$/.exec(text) ?? [];
  if (middle) return [left.trimStart().padStart(middle.length), middle, right.trimEnd().padEnd(middle.length)];
  return /^\s*(?:\w\w? *)?\|([\dA-G |]+)\|\s*$/i.exec(text)?.[1].split('|') ?? [];
}

/** Where spaces are the blanks, a digit's place in its box says which cell it is. All rows must agree on the places. */
export function byPlace(lines: Rows): Rows | undefined {
  const isTitle = (row: Row, at: number): unknown =>
    at < 2 && !/\|/.test(row.text) && (row.isDoubtful || isCounting(row));
  const rows = isSize(lines.length) ? lines : lines.filter((row, at) => !isTitle(row, at));
  const size = rows.length;
  if (!isSize(size) || rows.every(({ cells }) => cells.length === size)) return undefined;
  const boxes = rows.flatMap(boxesOf);
  const [across, width] = [size / boxesOf(rows[0]).length, boxes[0]?.length];
  if (across % 1 !== 0 || boxes.length * across !== size * size || boxes.some((box) => box.length !== width)) return;
  const [cells, places] = [Array<string>(size * size).fill(''), [] as number[]];
  for (const [index, box] of boxes.entries()) {
    // Only a wide box has room for numbers of two figures.
    for (const { 0: digit, index: start } of box.matchAll(size > 9 && width > across * 2 ? /\S\S?/g : /\S/g)) {
      const end = start + digit.length - 1;
      const column = Math.floor((end * across) / width);
      places[column] ??= end;
      // A grid that has 0s for blanks has lost a cell where it has a space.
      if (places[column] !== end || (digit === '0' && size < 16)) return undefined;
      cells[index * across + column] = digit;
    }
  }
  return rows.map((row) => ({ ...row, cells: cells.splice(0, size), isDoubtful: false, isMarkedAsRow: true }));
}

/** How many stretches the strongest border within a row cuts it into, without a label. */
function boxCount({ raw = '' }: Row): number {
  const cuts = [/[║┃]|\|\|/, /[|│!:+]/, / {2,}/, / /].map((border) => raw.trim().split(border).filter(Boolean));
  const parts = cuts.find(({ length }) => length > 1) ?? [];
  return parts.filter((part) => !/^\s*\w{1,3}\s*$/.test(part) || part.length >= parts[1].length).length;
}

/** The shape of the boxes that a grid's bars draw, or else its rules and gaps. */
export function drawnBoxes(rows: Rows, size: Size): BoxShape {
  const shapes = boxShapesOf(size);
  if (shapes.length === 1) return shapes[0];
  const byBars = shapes.find(({ columns }) => mostly(rows, (row) => boxCount(row) === size / columns));
  const borders = rows.slice(1).map(({ gap, isBelowRule }) => gap > 0 || isBelowRule);
  return byBars ?? shapes.find((shape) => borders.every((is, at) => is === ((at + 1) % shape.rows === 0))) ?? shapes[0];
}

/** Gives how many columns to take off the left and the right. */
type Trimming = (lines: readonly (readonly string[])[], width: number) => readonly [number, number] | undefined;

/** A list's dash, a last comma, a closing dot or an empty column: one mark from top to bottom. */
const spareMarks: Trimming = (lines, width) => {
  // A column of the grid's own blanks is none.
  const isBlank = (mark: string): boolean => mark !== '' && lines.some((cells) => cells.slice(1, -1).includes(mark));
  const isSpare = (at: number, mark = lines[0][at]): boolean =>
    lines.every((cells) => cells[at] === mark) && !/[\da-z]/i.test(mark) && !isBlank(mark);
  const [left, right] = [range(width), range(width).reverse()].map((all) => all.findIndex((at) => !isSpare(at)));
  const size = SIZES.findLast((each) => each < width && width - each <= left + right && each <= lines.length * 1.5);
  // With more than enough of them on both sides, nothing says which are the grid's.
  if (!size || (left * right > 0 && left + right > width - size)) return undefined;
  return [Math.min(left, width - size), Math.min(right, width - size)];
};

/** Labels count up, and may start again at each grid. */
function labelsAt(end: 0 | -1): Trimming {
  return (lines) => {
    const labels = lines.map((cells) => cells.at(end) ?? '');
    const firsts = labels.slice(0, isSize(labels.indexOf(labels[0], 1)) ? labels.indexOf(labels[0], 1) : undefined);
    const areLabels = countsUp(firsts) && labels.every((label, index) => label === firsts[index % firsts.length]);
    return areLabels && lines.length > 1 ? [end + 1, -end] : undefined;
  };
}

/** The rows without their labels, punctuation and empty columns. */
export function withoutMargins(given: Rows): Rows {
  let rows = given;
  // A header may have an empty corner.
  const isSolid = (row: Row): boolean => isSureRow(row) && !(row.cells[0] === '' && countsUp(row.cells.slice(1)));
  // A grid's own first or last column may count up, so the likelier reading comes first.
  for (const trimming of [spareMarks, labelsAt(0), labelsAt(-1), spareMarks]) {
    const solid = rows.filter(isSolid);
    const width = usualWidth(solid);
    // Rows that are as many as they are wide have no margin. Nor may a grid that was cut off pass for a smaller one.
    if (isSize(width) && (trimming === spareMarks || solid.length !== width - 2)) continue;
    const lines = solid.map(({ cells }) => cells).filter(({ length }) => length === width);
    const [left, right] = trimming(lines, width) ?? [0, 0];
    if (left + right === 0) continue;
    // A row of another width is trimmed too, or a label could pass for a cell that it has lost. It may lack a last comma.
    rows = rows.map((row) => {
      const { cells } = row;
      const lacksMark = trimming === spareMarks && cells.length < width && cells.at(-1) !== lines[0].at(-1);
      const trimmed = cells.slice(left, cells.length - (lacksMark ? 0 : right));
      return cells.length === width || isSolid(row) ? { ...row, cells: trimmed, isMarkedAsRow: !isFiller(row) } : row;
    });
  }
  // The last row may have a closing dot.
  const [last, width] = [rows[rows.length - 1], usualWidth(rows)];
  const isClosed = last.cells[width] === '.' && rows.every(({ cells }) => !cells.slice(0, -1).includes('.'));
  return isClosed ? rows.with(-1, { ...last, cells: last.cells.slice(0, -1) }) : rows;
}
