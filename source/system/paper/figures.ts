// A grid as a PDF's operators. They are in cells, under a transform that puts the grid on its page.

import { range } from '../../logic/numbers.js';
import type { Figure, Line, Point, Spot } from '../../logic/sudoku/grid/figures.js';
import { BLACK, cornerLabels, letterPlaces, mixColours, rimOf, strokesOf } from '../../logic/sudoku/grid/figures.js';
import type { Grid, Size } from '../../logic/sudoku/grid/index.js';
import { CLASSIC_BOXES, centreOf, digitsOf, figuresOf, isShade, valueName } from '../../logic/sudoku/grid/index.js';
import { needsCandidates } from '../../logic/sudoku/solve/solve.js';

/** `anchor` is the share of a text that lies before its point: a half, unless it is given. */
type Look = { readonly isBold?: boolean; readonly anchor?: number };
export type Lettering = (text: string, at: Point, height: number, look?: Look) => string;

/** The four sides of a cell, clockwise from the top, each as the step to the cell beyond it. */
const SIDES: readonly Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const [CAGE_INSET, SUM_HEIGHT, LETTER_HEIGHT] = [0.09, 0.27, 0.22];
const LEAST_WIDTH = 0.035;

export function numbers(...lengths: number[]): string {
  return lengths.map((length) => Math.round(length * 1000) / 1000).join(' ');
}

function rgb(colour: string): string {
  return numbers(...[1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16) / 255));
}

function path(points: readonly Point[]): string {
  return points.map((point, at) => `${numbers(...point)} ${at === 0 ? 'm' : 'l'}`).join(' ');
}

/** The outline of some cells, `inset` within them. A side goes on where the outline does, and turns in or out where it does. */
function border(cells: readonly number[], size: Size, inset: number): string {
  const has = (x: number, y: number): boolean => x >= 0 && x < size && cells.includes(y * size + x);
  const sides = cells.flatMap((cell) => {
    const [x, y] = [cell % size, Math.floor(cell / size)];
    return SIDES.filter(([dx, dy]) => !has(x + dx, y + dy)).map(([dx, dy]) => {
      const end = (way: number): Point => {
        const [ax, ay] = [-dy * way, dx * way];
        const reach = 0.5 + (!has(x + ax, y + ay) ? -inset : has(x + ax + dx, y + ay + dy) ? inset : 0);
        return [x + 0.5 + dx * (0.5 - inset) + ax * reach, y + 0.5 + dy * (0.5 - inset) + ay * reach];
      };
      return path([end(-1), end(1)]);
    });
  });
  return sides.join(' ');
}

/** The cells of a small grid are large, and its walls need not grow with them. */
function wallWidth(size: Size): number {
  return Math.min(0.06, size / 125);
}

/** A thin stroke is made darker and no finer than a printer can show, as a pale one is lost on paper. */
function pen(colour: string, width: number): string {
  return `${rgb(mixColours(colour, BLACK, width < 0.1 ? 0.3 : 0))} RG ${numbers(Math.max(width, LEAST_WIDTH))} w`;
}

function strokes(figure: Figure, size: Size): string {
  if (figure.shape === 'text') return '';
  if (figure.shape === 'line') return `${pen(figure.colour, figure.width)} ${strokesOf(figure).map(path).join(' ')} S`;
  if (figure.shape === 'outline') {
    const { cells, isRegion, colour = BLACK, letter = 'a' } = figure;
    if (isRegion) return `q 0 G 2 J ${wallWidth(size)} w ${border(cells, size, 0)} S Q`;
    // Cages that may overlap run at different depths.
    const inset = CAGE_INSET + 0.045 * ((letter.charCodeAt(0) - 97) % 3);
    return `q ${rgb(colour)} RG 0 J 0.015 w [0.07 0.05] 0 d ${border(cells, size, inset)} S Q`;
  }
  const { fill, edge } = figure;
  // A shade is pale, so that it can be written on.
  const inside = fill ? `${rgb(mixColours(fill, '#ffffff', isShade(figure) ? 0.45 : 0))} rg` : '';
  return `${inside} ${pen(edge ?? BLACK, 0)} ${path(rimOf(figure))} h ${fill ? (edge ? 'B' : 'f') : edge ? 'S' : 'n'}`;
}

/** Letters tell kinds of line, or of shape, apart in black and white, so one kind needs none. Grey is a kind too. */
export function letteredFigures(figures: readonly Figure[]): (Line | Spot)[] {
  const lines = figures.flatMap((each) => (each.shape === 'line' && (each.letter || each.width > 0.1) ? each : []));
  const spots = figures.flatMap((each) => ('fill' in each && (each.letter || isShade(each)) ? each : []));
  const hasKinds = (group: readonly (Line | Spot)[]): boolean => group.some(({ letter }) => letter !== group[0].letter);
  return [lines, spots].flatMap<Line | Spot>((group) => (hasKinds(group) ? group : [])).filter(({ letter }) => letter);
}

/** All the words of some figures. Those that would stand in one place stand side by side. */
function labels(figures: readonly Figure[], size: Size, write: Lettering): string[] {
  const taken = new Map<string, number>();
  const freePlace = ([x, y]: Point, width: number): Point => {
    const before = taken.get(numbers(x, y)) ?? 0;
    taken.set(numbers(x, y), before + width);
    return [x + before, y];
  };
  // A white rim keeps a line out of the letters.
  const rimmed = (text: string, height: number): string => `q 1 G ${numbers(height / 4)} w 1 Tr ${text} Q 0 g ${text}`;
  const letters = letteredFigures(figures).flatMap((figure) => {
    const corner = ({ at: [x, y], width, height }: Spot): Point => [x + width / 3, y + height / 3];
    const places = figure.shape === 'line' ? letterPlaces(figure) : [corner(figure)];
    return places.map((at) => write(figure.letter ?? '', freePlace(at, 0.15), LETTER_HEIGHT, { isBold: true }));
  });
  // A sum stands on a patch of paper, which breaks its outline.
  const sums = figures.flatMap((figure) =>
    (figure.shape === 'outline' ? cornerLabels(figure) : []).map(({ cell, text }) => {
      const width = (text.length * 0.56 + 0.2) * SUM_HEIGHT;
      const [x, y] = freePlace([(cell % size) + 0.05, Math.floor(cell / size) + 0.05], width);
      const sum = write(text, [x + 0.01, y + SUM_HEIGHT / 2], SUM_HEIGHT, { anchor: 0 });
      return `1 g ${numbers(x, y, width, SUM_HEIGHT)} re f 0 g ${sum}`;
    }),
  );
  const words = figures.flatMap((figure) => {
    if (figure.shape !== 'text') return [];
    const text = write(figure.text, figure.at, figure.height);
    return figure.colour ? `${rgb(figure.colour)} rg ${text}` : rimmed(text, figure.height);
  });
  return [...letters.map((letter) => rimmed(letter, LETTER_HEIGHT)), ...sums, ...words];
}

/** Givens are bold, so that a solution shows which were there from the start. */
function digits(givens: Grid, solution: readonly number[] | undefined, write: Lettering): string[] {
  const { size, cells, candidates = [] } = givens;
  const { rows, columns } = CLASSIC_BOXES[size];
  const marks = !solution && needsCandidates(givens) ? candidates : [];
  const spread = (place: number, count: number): number => ((place + 0.5) / count - 0.5) * 0.85;
  return (solution ?? cells).flatMap((value, cell) => {
    const [x, y] = centreOf(cell, size);
    // A grid that is printed as it is may hold any number.
    const name = valueName(value, size);
    if (value) return write(name, [x, y], Math.min(0.56, 1.5 / name.length), { isBold: cells[cell] !== 0 });
    return digitsOf(marks[cell] ?? 0).map((digit) => {
      const [column, row] = [(digit - 1) % columns, Math.floor((digit - 1) / columns)];
      return write(
        valueName(digit, size),
        [x + spread(column, columns), y + spread(row, rows)],
        size > 9 ? 0.19 : 0.25,
      );
    });
  });
}

/** The grid's own lines lie over the figures that are shades or lines, and under the rest. */
export function drawGrid(givens: Grid, solution: readonly number[] | undefined, write: Lettering): string {
  const [{ size }, figures] = [givens, figuresOf(givens)];
  const isUnder = (figure: Figure): boolean => figure.shape === 'line' || ('width' in figure && isShade(figure));
  const lines = range(size + 1).flatMap((at) => [`0 ${at} m ${size} ${at} l`, `${at} 0 m ${at} ${size} l`]);
  return [
    '1 J 1 j',
    ...figures.filter(isUnder).map((figure) => strokes(figure, size)),
    `0.5 G 0.012 w ${lines.join(' ')} S 0 G ${wallWidth(size)} w 0 0 ${size} ${size} re S`,
    ...figures.filter((figure) => !isUnder(figure)).map((figure) => strokes(figure, size)),
    ...labels(figures, size, write),
    '0 g',
    ...digits(givens, solution, write),
  ].join('\n');
}
