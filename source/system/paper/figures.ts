// Figures as a PDF's operators. They are in cells, under a transform that puts a grid on its page.

import { range } from '../../logic/numbers.js';
import type { Figure, Point, Size } from '../../logic/sudoku/grid/index.js';
import {
  BLACK,
  cornerLabels,
  isShade,
  letterPlaces,
  mixColours,
  rimOf,
  strokesOf,
  WHITE,
} from '../../logic/sudoku/grid/index.js';

/** Writes text with its middle, or else its start, at a point. */
export type Lettering = (
  text: string,
  at: Point,
  height: number,
  look?: { isBold?: boolean; isFromStart?: boolean },
) => string;

/** The four sides of a cell, clockwise from the top, each as the step to the cell beyond it. */
const SIDES: readonly Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const CAGE_INSET = 0.08;
const SUM_HEIGHT = 0.24;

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

function strokes(figure: Figure, size: Size): string {
  if (figure.shape === 'text') return '';
  if (figure.shape === 'outline') {
    const { cells, isRegion, colour = BLACK, letter = 'a' } = figure;
    // Cages that may overlap run at different depths.
    const inset = CAGE_INSET + 0.045 * ((letter.charCodeAt(0) - 97) % 3);
    return isRegion
      ? `q 0 G 2 J 0.045 w ${border(cells, size, 0)} S Q`
      : `q ${rgb(colour)} RG 0 J 0.015 w [0.07 0.05] 0 d ${border(cells, size, inset)} S Q`;
  }
  if (figure.shape === 'line')
    return `${rgb(figure.colour)} RG ${numbers(figure.width)} w ${strokesOf(figure).map(path).join(' ')} S`;
  const { fill, edge } = figure;
  // A shade is pale, so that it can be written on.
  const inside = fill && `${rgb(isShade(figure) ? mixColours(fill, WHITE, 0.45) : fill)} rg`;
  return `${inside ?? ''} ${rgb(edge ?? BLACK)} RG 0.025 w ${path(rimOf(figure))} h ${fill ? (edge ? 'B' : 'f') : edge ? 'S' : 'n'}`;
}

/** Letters tell kinds of line apart in black and white, so one kind needs none. */
export function hasSeveralLetters(figures: readonly Figure[]): boolean {
  return new Set(figures.flatMap((figure) => (figure.shape === 'line' && figure.letter) || [])).size > 1;
}

/** All the words of some figures. A label stands on a patch of paper that breaks its outline, and beside any that is there. */
function labels(figures: readonly Figure[], size: Size, write: Lettering): string[] {
  const taken = new Map<number, number>();
  const isLettered = hasSeveralLetters(figures);
  const inCorner = (cell: number, text: string): string => {
    const [x, y] = [(cell % size) + 0.05 + (taken.get(cell) ?? 0), Math.floor(cell / size) + 0.05];
    const width = (text.length * 0.56 + 0.2) * SUM_HEIGHT;
    taken.set(cell, (taken.get(cell) ?? 0) + width + 0.04);
    return `1 g ${numbers(x, y, width, SUM_HEIGHT)} re f 0 g ${write(text, [x + 0.01, y + SUM_HEIGHT / 2], SUM_HEIGHT, { isFromStart: true })}`;
  };
  return figures.flatMap((figure) => {
    if (figure.shape === 'text') {
      const text = write(figure.text, figure.at, figure.height);
      // A white rim keeps a grid line out of the letters.
      return `${figure.colour ? '' : `q 1 G ${numbers(figure.height / 4)} w 1 Tr ${text} Q`} ${rgb(figure.colour ?? BLACK)} rg ${text}`;
    }
    if (figure.shape === 'outline') return cornerLabels(figure).map(({ cell, text }) => inCorner(cell, text));
    const { letter } = figure;
    const places = figure.shape === 'line' && isLettered ? letterPlaces(figure) : [];
    return letter ? places.map((at) => `0 g ${write(letter, at, 0.2, { isBold: true })}`) : [];
  });
}

/** The figures, with the grid's own lines over those that are shades or lines, and under the rest. */
export function drawFigures(figures: readonly Figure[], size: Size, write: Lettering): string {
  const isUnder = (figure: Figure): boolean => figure.shape === 'line' || ('width' in figure && isShade(figure));
  const lines = range(size + 1).flatMap((at) => [`0 ${at} m ${size} ${at} l`, `${at} 0 m ${at} ${size} l`]);
  const drawn = (isWanted: (figure: Figure) => boolean): string[] =>
    figures.filter(isWanted).map((figure) => strokes(figure, size));
  return [
    '1 J 1 j',
    ...drawn(isUnder),
    `0.5 G 0.012 w ${lines.join(' ')} S 0 G 0.045 w 0 0 ${size} ${size} re S`,
    ...drawn((figure) => !isUnder(figure)),
    ...labels(figures, size, write),
  ].join('\n');
}
