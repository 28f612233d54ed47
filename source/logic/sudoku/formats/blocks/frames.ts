import { type BoxShape, boxShapesOf, isSize, type Size } from '../../grid/index.js';
import type { Row, Split } from '../lines/row.js';
import { mostly, type PlacedRow, type Rows } from './rows.js';

/** The stretches between the bars of a line that has only digits and spaces there. */
function boxesOf({ text }: Split): string[] {
  if (/^[\d ]{9}$/.test(text)) return [text];
  // A 9×9 with no outer bars has boxes as wide as its middle one.
  const [, left, middle, right] = /^([\d ]*)\|([\d ]{3,})\|([\d ]*)$/.exec(text) ?? [];
  if (middle) return [left.trimStart().padStart(middle.length), middle, right.trimEnd().padEnd(middle.length)];
  return /^\s*(?:\w\w? *)?\|([\dA-G |]+)\|\s*$/i.exec(text)?.[1].split('|') ?? [];
}

/** Where spaces are the blanks, a digit's place in its box says which cell it is. All rows must agree on the places. */
export function byPlace(rows: Rows): Rows | undefined {
  const size = rows.length;
  if (!isSize(size) || rows.every(({ cells }) => cells.length === size)) return undefined;
  const boxes = rows.map(boxesOf);
  const across = size / boxes[0].length;
  const width = across === size ? size : boxes[0][0]?.length;
  if (!Number.isInteger(across)) return undefined;
  if (!boxes.every((row) => row.length * across === size && row.every((box) => box.length === width))) return undefined;
  const placed = rows.map((row) => ({
    ...row,
    cells: Array<string>(size).fill(''),
    isDoubtful: false,
    isSurelyRow: true,
  }));
  const places: number[] = [];
  for (const [index, box] of boxes.flat().entries()) {
    // Only a wide box has room for numbers of two figures.
    for (const { 0: digit, index: start } of box.matchAll(size > 9 && width > across * 2 ? /\S\S?/g : /\S/g)) {
      const end = start + digit.length - 1;
      const column = Math.floor((end * across) / width);
      places[column] ??= end;
      // A grid that has 0s for blanks has lost a cell where it has a space.
      if (places[column] !== end || (digit === '0' && size < 16)) return undefined;
      placed[Math.floor((index * across) / size)].cells[((index * across) % size) + column] = digit;
    }
  }
  return placed;
}

/** From the strongest to the weakest. The strongest that a line has within it parts its boxes. */
const BOX_BORDERS = [/[║┃]|\|\|/, /[|│!:+]/, / {2,}/, / /];

/** How many stretches a row's borders cut it into, without a label. */
function boxCount({ raw = '' }: Row): number {
  const parts =
    BOX_BORDERS.map((border) => raw.trim().split(border).filter(Boolean)).find(({ length }) => length > 1) ?? [];
  return parts.filter(
    (part, index) =>
      (index > 0 && index < parts.length - 1) || !/^\s*\w{1,3}\s*$/.test(part) || part.length >= parts[1].length,
  ).length;
}

/** The shape of the boxes that a grid's bars draw, or else its rules and gaps. */
export function drawnBoxes(rows: Rows, size: Size): BoxShape {
  const shapes = boxShapesOf(size);
  if (shapes.length === 1) return shapes[0];
  const isBorder = ({ gap, isBelowRule }: PlacedRow): boolean => gap > 0 || isBelowRule;
  return (
    shapes.find(({ columns }) => mostly(rows, (row) => boxCount(row) === size / columns)) ??
    shapes.find((shape) => rows.every((row, index) => index === 0 || isBorder(row) === (index % shape.rows === 0))) ??
    shapes[0]
  );
}
