import colourString from 'color-string';
import { clamp, oneLine } from '../../common.js';
import type { Figure, Point, Spot } from '../grid/figures.js';
import { BLACK, box, centreOf, DARK_GREY, disc, line, middleOf, mixColours, WHITE, words } from '../grid/figures.js';
import { isObject, itemsOf, type Json, numberOr, objectsOf, textOf } from './json.js';

// A setter's drawings, between f-puzzles' fields and figures. They are drawn as they are, and no rule is read from them.

export const DRAWING_FIELDS = ['line', 'circle', 'rectangle', 'text', 'cage'];
const CELL_NAME = /^R(-?\d{1,2}(?:\.\d+)?)C(-?\d{1,2}(?:\.\d+)?)$/i;

/** The centre of a cell named as `R1C1`. Row and column 0 are outside, and fractions lie between cells. */
export function pointNamed(name: unknown): Point | undefined {
  const [, row, column] = CELL_NAME.exec(textOf(name).trim())?.map(Number) ?? [];
  return row === undefined ? undefined : [column - 0.5, row - 0.5];
}

export function nameOfPoint([x, y]: Point): string {
  return `R${Number((y + 0.5).toFixed(2))}C${Number((x + 0.5).toFixed(2))}`;
}

export function namesOfCells(cells: readonly number[], size: number): string[] {
  return cells.map((cell) => nameOfPoint(centreOf(cell, size)));
}

/** The cell whose centre a point is. */
export function cellAtPoint([x, y]: Point, size: number): number | undefined {
  return [x, y].every((at) => at % 1 === 0.5 && at > 0 && at < size) ? (y - 0.5) * size + x - 0.5 : undefined;
}

/** Any CSS colour as it shows on white. Undefined for one that does not show. */
export function colourOf(value: unknown): string | undefined {
  const [red = 0, green = 0, blue = 0, alpha = 0] = colourString.get.rgb(textOf(value).toLowerCase()) ?? [];
  return alpha > 0.05 ? mixColours(WHITE, colourString.to.hex(red, green, blue) ?? WHITE, alpha) : undefined;
}

/** The first letter of a colour's name, as a setter's text will speak of the green line. Grey has none. */
function initialOf(colour: string): string | undefined {
  const [red, green, blue] = colourString.get.rgb(colour) ?? [0, 0, 0];
  const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) / Math.PI) * 180;
  const isGrey = Math.max(red, green, blue) - Math.min(red, green, blue) < 24;
  return isGrey ? undefined : 'tbproygt'[[-170, -105, -20, 15, 45, 75, 160].filter((end) => hue > end).length];
}

/** A cage whose value reads `name: text` is a note to a program, and no drawing. */
export function isNote({ value }: Json): boolean {
  return /^\s*[a-z]+\s*:/i.test(textOf(value));
}

function figuresOfEntry(field: string, entry: Json, size: number): Figure[] {
  const pointsOf = (names: unknown): Point[] => Array.from(itemsOf(names), pointNamed).filter((each) => !!each);
  const length = (value: unknown, otherwise: number): number => clamp(numberOr(value, otherwise), 0, 2 * size);
  const [points, edge, ink] = [pointsOf(entry.cells), colourOf(entry.outlineC), colourOf(entry.fontC)];
  const text = oneLine(textOf(entry.value)).slice(0, 40) || undefined;
  if (field === 'line') {
    const look = line([], edge ?? DARK_GREY, edge && initialOf(edge), length(entry.width, 0.5) / 2);
    const paths = itemsOf(entry.lines).map(pointsOf);
    return paths.flatMap((each) => (each.length > 0 ? { ...look, points: each, hasHead: !!entry.headLength } : []));
  }
  if (points.length === 0) return [];
  if (field === 'text') return words(middleOf(points), text, 0.6 * length(entry.size, 0.7), ink);
  if (field === 'cage') {
    const cells = [...new Set(points.flatMap((point) => cellAtPoint(point, size) ?? []))].sort((a, b) => a - b);
    return isNote(entry) ? [] : [{ shape: 'outline', cells, label: text, colour: edge }];
  }
  const [at, height, fill] = [middleOf(points), length(entry.height, 0.5), colourOf(entry.baseC)];
  const spot = (field === 'circle' ? disc : box)(at, length(entry.width, 0.5), fill, edge === fill ? undefined : edge);
  // A patch of paper is only a ground for its words.
  const isSeen = spot.edge || (fill && fill !== WHITE);
  const angle = numberOr(entry.angle, 0);
  const label = words(at, text, Math.min(0.5, 0.7 * height), ink);
  return isSeen ? [{ ...spot, height, angle, letter: fill && initialOf(fill) }, ...label] : label;
}

export function readDrawings(fields: Json, size: number): Figure[] {
  const shades = itemsOf(fields.grid).flatMap((cell, index): Spot[] => {
    const fill = isObject(cell) ? colourOf(cell.c ?? itemsOf(cell.cArray)[0]) : undefined;
    return fill && fill !== WHITE ? [{ ...box(centreOf(index, size), 1, fill), letter: initialOf(fill) }] : [];
  });
  const drawnIn = (field: string): Figure[] =>
    objectsOf(fields[field]).flatMap((each) => figuresOfEntry(field, each, size));
  return [...shades, ...DRAWING_FIELDS.flatMap(drawnIn)];
}

/** f-puzzles centres a shape on some cells, so a border is two cells and a corner four. */
function cellsAround([x, y]: Point): string[] {
  const beside = (at: number): number[] => (Number.isInteger(at) ? [at - 0.5, at + 0.5] : [at]);
  return beside(y).flatMap((down) => beside(x).map((across) => nameOfPoint([across, down])));
}

/** A figure as an entry of one of the drawing fields. */
export function entryOfFigure(figure: Figure, size: number): [field: string, entry: Json] {
  if (figure.shape === 'line') {
    const { points, colour, width, hasHead } = figure;
    const headLength = hasHead ? 0.3 : undefined;
    return ['line', { lines: [points.map(nameOfPoint)], outlineC: colour, width: 2 * width, headLength }];
  }
  if (figure.shape === 'outline') {
    const { cells, label, colour = BLACK } = figure;
    return ['cage', { cells: namesOfCells(cells, size), value: label, outlineC: colour, fontC: colour }];
  }
  const cells = cellsAround(figure.at);
  if (figure.shape === 'text')
    return ['text', { cells, value: figure.text, fontC: figure.colour ?? BLACK, size: figure.height / 0.6 }];
  const { shape, width, height, angle, fill = '#ffffff00', edge = fill } = figure;
  const entry = { cells, width, height, angle, baseC: fill, outlineC: edge, fontC: BLACK };
  return [shape === 'disc' ? 'circle' : 'rectangle', entry];
}

/** Entries, gathered under their fields. */
export function gathered(entries: readonly (readonly [field: string, entry: unknown])[]): Record<string, unknown[]> {
  const fields = new Map<string, unknown[]>();
  for (const [field, entry] of entries) fields.get(field)?.push(entry) ?? fields.set(field, [entry]);
  return Object.fromEntries(fields);
}
