// SudokuPad's own form. Givens, regions and killer cages are rules, and all else is a drawing. It is parsed, and never run.

import { attempt, InputError, listOf, range } from '../../common.js';
import type { Figure, Grid, Point } from '../grid/index.js';
import { BLACK, box, disc, isSize, line, makeRules, sizeName, VARIANT_SIZES, words } from '../grid/index.js';
import { type Clue, cageClue, hiddenGroup } from '../rules/index.js';
import { cellAtPoint, colourOf, entryOfFigure, gathered, isNote } from './drawings.js';
import { readSolution, refuseFog, sourceOf } from './fpuzzles.js';
import { isObject, isUsed, itemsOf, type Json, numberOr, objectsOf, textOf, usedFields } from './json.js';
import { parseLinkData } from './packing.js';

const SHORT_KEYS = new Map(
  `ce cells,cs cellSize,re regions,ca cages,l lines,a arrows,o overlays,u underlays,v value,wp wayPoints,ct center,w width,h height,r rounded,c color,c1 borderColor,c2 backgroundColor,th thickness,hl headLength,te text,fs fontSize,t title,d duration,d2 d`
    .split(',')
    .map((pair) => pair.split(' ') as [string, string]),
);
const SHORT_VALUES = new Map(Object.entries({ t: 'true', f: 'false', '#0': '"#000"', '#F': '"#fff"' }));
const TOKENS =
  /'((?:[^'\\]|\\.)*)'|"(?:[^"\\]|\\.)*"|(\w+)(?=:)|(?<=:)([#\w]+)(?=[,}\]])|(?<=\[)(?=,)|(?<=,)(?=[,\]])/gs;
/** Its lengths are in pixels. */
const CELL_PIXELS = 64;

/** The zipped form is JSON with bare keys, single quotes, short words and empty slots. */
function unzipped(text: string): string {
  return text.replace(TOKENS, (whole, quoted?: string, key?: string, word?: string) => {
    if (quoted !== undefined)
      return `"${quoted.replace(/\\.|"/gs, (part) => (part === "\\'" ? "'" : part === '"' ? '\\"' : part))}"`;
    if (key) return `"${SHORT_KEYS.get(key) ?? key}"`;
    if (!word) return whole || '{}';
    // A short solution has become a number, too long to be exact.
    if (/^\d{15}/.test(word)) return `"${word}"`;
    return SHORT_VALUES.get(word) ?? (/^[\da-f]{6}$/i.test(word) ? `"#${word}"` : word);
  });
}

/** Notes stand in cages that have no cells, and the two objects override them. */
function metadataOf(puzzle: Json): Partial<Record<string, string>> {
  const notes = objectsOf(puzzle.cages).flatMap(({ value }): [string, string][] => {
    const [, name, text] = /^\s*(title|author|rules|solution)\s*:\s*(.*)/is.exec(textOf(value)) ?? [];
    return name ? [[name.toLowerCase(), text]] : [];
  });
  const all = Object.entries({ ...gathered(notes), ...(puzzle.metaData as Json), ...(puzzle.metadata as Json) });
  return Object.fromEntries(all.map(([name, value]) => [name, [value].flat().map(textOf).join('\n')]));
}

/** The points of a line, where a curve counts as straight from end to end. */
function pathsOf({ wayPoints, d }: Json): number[][][] {
  if (!isUsed(d)) return [itemsOf(wayPoints).map((point) => itemsOf(point).map(Number))];
  const paths: number[][][] = [];
  let [x, y] = [0, 0];
  for (const [, command, text] of textOf(d).matchAll(/([mlhvcsqtaz])([^mlhvcsqtaz]*)/gi)) {
    const letter = command.toLowerCase();
    const numbers = text.match(/-?\d*\.?\d+/g)?.map((each) => Number(each) / CELL_PIXELS) ?? [];
    const length = { h: 1, v: 1, s: 4, q: 4, c: 6, a: 7 }[letter] ?? 2;
    if (letter === 'm') paths.push([]);
    if (letter === 'z') paths.at(-1)?.push(paths[paths.length - 1][0] ?? []);
    for (let end = length; end <= numbers.length; end += length) {
      const moved = (from: number, by: number): number => (command === letter ? from + by : by);
      if (letter !== 'v') x = moved(x, numbers[end - Math.min(2, length)]);
      if (letter !== 'h') y = moved(y, numbers[end - 1]);
      paths.at(-1)?.push([y, x]);
    }
  }
  return paths;
}

function figuresIn(puzzle: Json, [left, top]: Point): Figure[] {
  const pointOf = (pair: unknown): Point[] => {
    const [y, x] = itemsOf(pair).map(Number);
    return Number.isFinite(x + y) ? [[x - left, y - top]] : [];
  };
  const strokes = (field: string): Figure[] =>
    objectsOf(puzzle[field]).flatMap((entry) => {
      const colour = colourOf(entry.color ?? entry.stroke ?? BLACK);
      const width = numberOr(entry.thickness ?? entry['stroke-width'], 2) / CELL_PIXELS;
      return pathsOf(entry).flatMap((path) =>
        colour ? { ...line(path.flatMap(pointOf), colour, undefined, width), hasHead: field === 'arrows' } : [],
      );
    });
  const spots = (field: string): Figure[] =>
    objectsOf(puzzle[field]).flatMap((entry) =>
      pointOf(entry.center).flatMap((at): Figure[] => {
        const [fill, edge] = [colourOf(entry.backgroundColor), colourOf(entry.borderColor)];
        const [width, height, angle] = [entry.width, entry.height, entry.angle].map((each) => numberOr(each, 0));
        const [text, ink] = [textOf(entry.text).trim() || undefined, colourOf(entry.textColor ?? entry.color)];
        const label = words(at, text, numberOr(entry.fontSize, 24) / CELL_PIXELS, ink);
        const spot = { ...(entry.rounded ? disc : box)(at, width, fill, edge), height, angle };
        return fill || edge ? [spot, ...label] : label;
      }),
    );
  return [...spots('underlays'), ...strokes('lines'), ...strokes('arrows'), ...spots('overlays')];
}

/** Reads SudokuPad's object, as JSON or zipped. */
export function readSudokuPad(text: string): Grid {
  const plain = attempt(() => parseLinkData(text));
  const puzzle = plain instanceof InputError ? parseLinkData(unzipped(text)) : plain;
  if (!isObject(puzzle) || !Array.isArray(puzzle.cells)) throw new InputError('the data is no puzzle of SudokuPad');
  // Here fog may have no cell lit at first, where in f-puzzles' JSON an empty list is one that is not used.
  refuseFog({ ...puzzle, foglight: !!puzzle.foglight }, puzzle.cages);
  const rows = puzzle.cells.map(itemsOf);
  const pairsOf = (list: unknown): number[][] => itemsOf(list).map((pair) => itemsOf(pair).map(Number));
  const regions = itemsOf(puzzle.regions).flatMap((list) => (isUsed(itemsOf(list)) ? [pairsOf(list)] : []));
  // A grid may be padded, to make room for its outside clues. Its regions then show where it lies.
  const isPadded =
    regions.length > 0 && regions.every(({ length }) => length === regions.length) && regions.length < rows.length;
  const [top, left] = [0, 1].map((axis) =>
    isPadded ? regions.flat().reduce((least, pair) => Math.min(least, pair[axis]), 99) : 0,
  );
  const [size, width] = isPadded ? [regions.length, regions.length] : [rows.length, rows[0]?.length];
  const sizes = listOf(VARIANT_SIZES.map(sizeName), 'or');
  if (size !== width || !isSize(size) || !VARIANT_SIZES.includes(size))
    throw new InputError(`the board is ${size}×${width ?? 0}, and SudokuPad's own links are read for ${sizes}`);
  const cellOf = ([row, column]: readonly number[]): number | undefined =>
    cellAtPoint([column - left + 0.5, row - top + 0.5], size);
  const labels: (number | null)[] = range(size * size).map(() => null);
  for (const [region, pairs] of regions.entries()) {
    if (pairs.some((pair) => cellOf(pair) === undefined))
      throw new InputError(`the board's regions do not make one ${sizeName(size)}`);
    for (const pair of pairs.length <= size ? pairs : []) labels[cellOf(pair) ?? 0] = region;
  }
  const about = metadataOf(puzzle);
  const [cells, solution] = [labels.map(() => 0), labels.map(() => 0)];
  const figures = figuresIn(puzzle, [left, top]);
  for (const [row, entries] of rows.entries()) {
    for (const [column, entry] of entries.entries()) {
      const [cell, value] = [cellOf([row, column]), textOf((entry as Json | null)?.value)];
      if (cell !== undefined) solution[cell] = Number(textOf(about.solution)[row * entries.length + column]) || 0;
      if (cell !== undefined && range(size, 1).includes(Number(value))) cells[cell] = Number(value);
      else if (value) figures.push(...words([column - left + 0.5, row - top + 0.5], value, 0.55));
    }
  }
  const clues = objectsOf(puzzle.cages).flatMap((entry): Clue[] => {
    const own = [...new Set(pairsOf(entry.cells).flatMap((pair) => cellOf(pair) ?? []))];
    const label = textOf(entry.value ?? entry.sum).trim();
    const isKiller = entry.unique ?? /killer cage/i.test(about.rules ?? '');
    if (own.length === 0 || isNote(entry)) return [];
    if (isKiller && /^\d{0,2}$/.test(label) && own.length <= size)
      return [entry.hidden && !label ? hiddenGroup(own, size) : cageClue(own, Number(label) || undefined)];
    if (!entry.hidden)
      figures.push({ shape: 'outline', cells: own, label: label || undefined, colour: colourOf(entry.outlineC) });
    return [];
  });
  const drawings = gathered(figures.map((figure) => entryOfFigure(figure, size)));
  const kept = { solution: readSolution(solution, size), fields: usedFields({ ...drawings, global: puzzle.global }) };
  const source = sourceOf(about.title ?? puzzle.title, about.author, about.rules, kept, size);
  return { size, rules: makeRules({ size, regions: labels, clues }, true), cells, ...(source && { source }) };
}
