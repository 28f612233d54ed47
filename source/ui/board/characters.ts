// Figures as characters. A thick line is a band of background colour, a thin one is braille, and a mark is a glyph.

import { clamp, range } from '../../logic/numbers.js';
import { isShade, isSmall } from '../../logic/sudoku/grid/drawing.js';
import type { Figure, Line, Outline, Point, Spot, Words } from '../../logic/sudoku/grid/figures.js';
import {
  BLACK,
  centreOf,
  cornerLabels,
  letterPlaces,
  line,
  mixColours,
  rimOf,
  WHITE,
} from '../../logic/sudoku/grid/figures.js';
import { type Ink, isGrey, type Theme } from '../components/index.js';
import { type BoardLayout, onCanvas } from './board-layout.js';
import { type Field, sampleField, spotField, strokeFields } from './distances.js';

export interface Glyph {
  readonly text: string;
  readonly ink: Ink;
  /** Notes make way for it. A line only passes under them. */
  readonly isMark: boolean;
  /** The cell whose cage it is the sum of. */
  readonly labelOf?: number;
}

/** What some figures put on a canvas, by `columns × y + x`. */
export interface Characters {
  /** The colour of each quarter of a character, in reading order. */
  readonly bands: Map<number, (string | undefined)[]>;
  readonly glyphs: Map<number, Glyph>;
  /** For each cell, a colour that washes over it. */
  readonly shades: Map<number, string>;
  /** What an image draws. */
  readonly inPixels?: Characters;
}

/** The bit of each dot of a braille character, a row at a time. */
const BRAILLE_BITS = [1, 8, 2, 16, 4, 32, 64, 128];
const BLANK_BRAILLE = 0x2800;
/** Where a mark goes if its place is taken. */
const NUDGES: readonly Point[] = [
  [0, 0],
  [-1, 0],
  [1, 0],
  [-2, 0],
  [2, 0],
  [0, -1],
  [-3, 0],
  [3, 0],
  [0, 1],
];

class Sketch implements Characters {
  readonly bands = new Map<number, (string | undefined)[]>();
  readonly glyphs = new Map<number, Glyph>();
  readonly shades = new Map<number, string>();
  private readonly lineStarts = new Map<string, string[]>();

  constructor(
    private readonly layout: BoardLayout,
    private readonly theme: Theme,
  ) {}

  /** A point on a border belongs to the character before it. */
  private characterAt(point: Point): Point {
    const [x, y] = onCanvas(this.layout, point);
    return [Math.ceil(x) - 1, Math.ceil(y) - 1];
  }

  private put(x: number, y: number, text: string, ink: Ink, isMark = false, labelOf?: number): void {
    const { columns, rows } = this.layout.outer;
    for (const [at, glyph] of [...text].entries())
      if (x + at >= 0 && x + at < columns && y >= 0 && y < rows)
        this.glyphs.set(y * columns + x + at, { text: glyph, ink, isMark, labelOf });
  }

  /** Puts a mark where it covers no other, and touches no number. */
  private mark([left, top]: Point, text: string, ink: Ink, labelOf?: number): void {
    const { columns } = this.layout.outer;
    const start = clamp(left, 0, columns - text.length);
    const markAt = (x: number, y: number): string =>
      (this.glyphs.get(y * columns + x)?.isMark && this.glyphs.get(y * columns + x)?.text) || '';
    const isFree = ([across, down]: Point): boolean => {
      const [x, y] = [start + across, top + down];
      const runsOn = /\d\d/.test(markAt(x - 1, y) + text[0]) || /\d\d/.test(text.at(-1) + markAt(x + text.length, y));
      return (
        x >= 0 &&
        x + text.length <= columns &&
        y >= 0 &&
        !runsOn &&
        range(text.length, x).every((each) => !markAt(each, y))
      );
    };
    // Arrows that share their last cell share a head.
    if (markAt(start, top) === text && /[^\w]/.test(text)) return;
    const [across, down] =
      NUDGES.find((nudge) => (labelOf === undefined || nudge[0] >= 0) && isFree(nudge)) ?? NUDGES[0];
    this.put(start + across, top + down, text, ink, true, labelOf);
  }

  /** Lines of one colour take turns in three tones, so that two which touch or cross can be followed. A bulb has its line's. */
  private bandOf(colour: string, start: Point): string {
    const starts = this.lineStarts.get(colour) ?? [];
    const tone = Math.max(0, starts.indexOf(`${start}`)) % 3;
    return mixColours(this.theme.band(colour), tone === 1 ? '#4060b0' : '#806040', tone && 0.22);
  }

  private fill(field: Field, colour: string | undefined): void {
    const { columns } = this.layout.outer;
    sampleField(field, this.layout, [2, 2], (x, y, distance) => {
      if (distance > 0) return;
      const at = (y >> 1) * columns + (x >> 1);
      this.bands.set(at, (this.bands.get(at) ?? new Array(4).fill(undefined)).with((y % 2) * 2 + (x % 2), colour));
      if (!colour && !this.glyphs.get(at)?.isMark) this.glyphs.delete(at);
    });
  }

  /** Walks a line in steps of a braille dot, or of a character. */
  private trace({ points, width, colour, isDashed }: Line): void {
    const isBraille = !this.theme.isAscii && width <= 0.1 && !isDashed;
    const placed = points.map((point) => onCanvas(this.layout, point));
    for (const [at, [toX, toY]] of placed.slice(1).entries()) {
      const [fromX, fromY] = placed[at];
      const [across, down] = [toX - fromX, toY - fromY];
      const isLevel = Math.abs(across) > 6 * Math.abs(down);
      const stroke = isLevel ? '─═' : Math.abs(across) < Math.abs(down) ? '│║' : across * down > 0 ? '╲╲' : '╱╱';
      const steps = Math.ceil(
        isBraille
          ? Math.max(2 * Math.abs(across), 4 * Math.abs(down))
          : Math.max(Math.abs(across) / (isDashed || (width <= 0.1 && !isLevel) ? 2 : 1), Math.abs(down)),
      );
      for (const step of range(steps + 1)) {
        const [x, y] = [fromX + (across * step) / (steps || 1) - 0.01, fromY + (down * step) / (steps || 1) - 0.01];
        const old = this.glyphs.get(Math.floor(y) * this.layout.outer.columns + Math.floor(x));
        const dots =
          Math.max(0, (old?.text.charCodeAt(0) ?? 0) - BLANK_BRAILLE) |
          BRAILLE_BITS[2 * Math.floor((y % 1) * 4) + Math.floor((x % 1) * 2)];
        const glyph = isBraille
          ? String.fromCharCode(BLANK_BRAILLE + dots)
          : isDashed
            ? '∙'
            : stroke[Number(width > 0.1)];
        if (!old?.isMark) this.put(Math.floor(x), Math.floor(y), glyph, colour as Ink);
      }
    }
  }

  line(figure: Line): void {
    this.lineStarts.set(figure.colour, [...(this.lineStarts.get(figure.colour) ?? []), `${figure.points[0]}`]);
    const { points, width, colour, hasHead, letter } = figure;
    const { layout, theme } = this;
    const [first, tip, last] = points;
    if (points.length === 3 && Math.hypot(tip[0] - first[0], tip[1] - first[1]) < 0.3 && !hasHead) {
      // An angle this small is a sign that points somewhere.
      const [across, down] = [0, 1].map((axis) => 2 * tip[axis] - first[axis] - last[axis]);
      this.mark(
        this.characterAt(tip),
        Math.abs(across) > Math.abs(down) ? '<>'[Number(across > 0)] : '^v'[Number(down > 0)],
        'cageSum',
      );
      return;
    }
    // A band is a whole row thick, so that a digit can stand on it.
    if (theme.hasTiles && width > 0.1)
      for (const field of strokeFields(layout, [points[0], ...points], Math.max(0.85 * width, 0.51 / layout.cell.rows)))
        this.fill(field, this.bandOf(colour, points[0]));
    else if (!hasHead || points.some((point) => isInGrid(point, layout.size))) this.trace(figure);
    for (const [x, y] of letter && !theme.hasTiles ? letterPlaces(figure).map((at) => this.characterAt(at)) : []) {
      const isOnDigit = layout.xs.includes(x - layout.digit.x);
      this.put(x + Number(isOnDigit), y, letter ?? '', colour as Ink);
    }
    if (!hasHead || points.length < 2) return;
    const [[fromX, fromY], [x, y]] = points.slice(-2);
    const turn = (Math.round((4 * Math.atan2(y - fromY, x - fromX)) / Math.PI) + 8) % 8;
    if (!isInGrid([x, y], layout.size)) {
      // It stands against its number, as one between two numbers could belong to either.
      const [column, row] = this.characterAt([Math.floor(first[0]) + 0.5, Math.floor(first[1]) + 0.5]);
      const isTaken = this.glyphs.get(row * layout.outer.columns + column + 1)?.isMark;
      this.mark([column + (x < fromX ? -1 : isTaken ? 2 : 1), row], '→↘↓↙←↖↑↗'[turn], colour as Ink);
    } else {
      // It stands short of the digit, which would hide it.
      const [column, row] = this.characterAt([Math.floor(x) + 0.5, Math.floor(y) + 0.5]);
      const back = Math.sign(Math.round((2 * (fromX - x)) / (Math.hypot(fromX - x, fromY - y) || 1)));
      const isAbove = turn >= 1 && turn <= 3 && layout.digit.y > 0;
      this.mark(
        [column + (turn === 6 ? 1 : back * (isAbove ? 1 : 2)), row - Number(isAbove)],
        '▸↘▾↙◂↖▴↗'[turn],
        colour as Ink,
      );
    }
  }

  /** The sides of a shape that a digit can stand in, and where the cell is tall enough its top and bottom. */
  private rails(figure: Spot): void {
    const { shape, edge, fill = BLACK, angle = 0 } = figure;
    const { inside, cell } = this.layout;
    const rim = rimOf(figure);
    const [[left, top], [right, bottom]] = [Math.min, Math.max].map((pick, side) =>
      this.characterAt(
        [0, 1].map((axis) => Math.floor(pick(...rim.map((point) => point[axis])) + (side ? -0.3 : 0.3)) + 0.5) as [
          number,
          number,
        ],
      ),
    );
    const reach = Math.max(1, ((inside.columns - 1) >> 1) - Number(inside.columns > 5));
    const sides = angle % 90 !== 0 ? '‹›' : edge ? (shape === 'disc' ? '()' : '[]') : shape === 'disc' ? '◖◗' : '▐▌';
    const lid = edge && angle % 90 === 0 && cell.rows >= 3 ? (cell.rows - 1) >> 1 : 0;
    const corners = shape === 'disc' ? '╭╮╰╯' : '┌┐└┘';
    for (const y of range(bottom - top + 1 + 2 * lid, top - lid)) {
      const isEnd = y === top - lid || y === bottom + lid;
      const pair = !edge || (top === bottom && !lid) ? sides : !isEnd ? '││' : y <= top ? corners : corners.slice(2);
      if (lid && isEnd) this.put(left - reach, y, '─'.repeat(right - left + 2 * reach), edge as Ink);
      for (const side of [0, 1])
        this.put(side ? right + reach : left - reach, y, pair[side], (edge ?? fill) as Ink, true);
    }
  }

  /** Tells whether it has written the words that stand in it. */
  spot(figure: Spot, label: Words | undefined): boolean {
    const { at, shape, fill, edge, angle = 0, letter } = figure;
    const { layout, theme } = this;
    const isPaper = !fill || fill === WHITE;
    const isOff = isOffCentre(figure, layout.size);
    if (isShade(figure) && !isPaper && !isOff) {
      const field = spotField(layout, figure);
      for (const cell of range(layout.size ** 2).filter(
        (each) => field.distance(...onCanvas(layout, centreOf(each, layout.size))) < 0,
      )) {
        if (theme.hasTiles) this.shades.set(cell, `${theme.band(fill)}80`);
        else
          this.mark(
            [layout.xs[cell % layout.size] + layout.inside.columns - 1, layout.ys[Math.floor(cell / layout.size)]],
            letter ?? '░',
            fill as Ink,
          );
      }
    } else if (label && isOff && figure.width > 0.45) {
      const hasSides = !theme.hasTiles || !isInGrid(at, layout.size);
      this.words(
        { ...label, text: hasSides ? (shape === 'disc' ? `(${label.text})` : `[${label.text}]`) : label.text },
        hasSides ? undefined : 'mark',
      );
      return true;
    } else if (isSmall(figure) || isOff) {
      const [isWhite, isBlack] = [isPaper, !isPaper && isGrey(fill) && fill < '#555555'];
      // On a dark screen, a solid dot is the white one. A terminal's own colours have a patch of white or black.
      const isSolid =
        theme.hasColour && !theme.hasTiles && !theme.isAscii
          ? true
          : isWhite
            ? !theme.isLight
            : !isBlack || theme.isLight;
      const glyph = (shape === 'disc' ? '○●' : angle % 90 !== 0 ? '◇◆' : '□■')[Number(isSolid)];
      this.mark(this.characterAt(at), glyph, isWhite ? 'whiteDot' : isBlack ? 'blackDot' : (fill as Ink));
    } else {
      // In a low cell, a bulb must grow to look round and to stand out from its line, and a square must not touch the next.
      const isUsual = !isPaper && layout.cell.rows <= 3 && angle === 0 && Math.max(figure.width, figure.height) < 0.9;
      const isBulb = this.lineStarts.get(fill ?? '')?.includes(`${at}`);
      const side = layout.cell.rows === 3 ? 0.9 : isBulb ? 0.99 : 0.8;
      const flat = layout.cell.rows === 2 ? { ...figure, height: figure.height - 0.3 } : figure;
      const rounder = isPaper
        ? flat
        : !isUsual
          ? figure
          : shape === 'disc'
            ? { ...figure, width: side, height: side }
            : flat;
      if (fill && (theme.hasTiles || isPaper))
        this.fill(spotField(layout, rounder), isPaper ? undefined : this.bandOf(fill, at));
      const [rim, isRoomy] = [rimOf(figure), shape === 'disc' && layout.cell.rows > 3 && !theme.isAscii];
      if (edge && isRoomy) this.trace(line([...rim, rim[0]], edge, undefined, 0.05));
      else if (edge || !theme.hasTiles) this.rails(figure);
    }
    return false;
  }

  words({ at, text, colour = BLACK }: Words, ink: Ink = isGrey(colour) ? 'cageSum' : (colour as Ink)): void {
    const [x, y] = this.characterAt(at);
    // A terminal may draw another character wider than its place.
    const narrow = text.replace(
      /[^ -~\u00a1-\u017f←-↙]/gu,
      (each) => each.normalize('NFKD').replace(/[^ -~]/g, '')[0] ?? '?',
    );
    this.mark([x - ((narrow.length - 1) >> 1), y], narrow, ink);
  }

  outline(figure: Outline): void {
    const { size, xs, ys, cell, inside } = this.layout;
    for (const { cell: index, text } of cell.rows > 1 ? cornerLabels(figure) : []) {
      const isFirst = index === figure.cells[0] && figure.label;
      // In ASCII a note is a plain digit too.
      const label = text.replace(/[^ -~]/gu, '?') + (isFirst && this.theme.isAscii ? ':' : '');
      this.mark(
        [xs[index % size] + (isFirst ? 0 : inside.columns - 1), ys[Math.floor(index / size)]],
        label,
        'cageSum',
        isFirst ? index : undefined,
      );
    }
  }
}

function isOffCentre({ at, width, height }: Spot, size: number): boolean {
  return !isInGrid(at, size) || (Math.max(width, height) < 1 && at.some((each) => Math.abs((each % 1) - 0.5) > 0.3));
}

/** Even where there are pixels, characters draw a shade, an arrow outside the grid, and a mark that has words in it. */
export function isInCharacters(figure: Line | Spot, isLabelled: boolean, size: number): boolean {
  if (figure.shape === 'line') return !!figure.hasHead && !figure.points.some((point) => isInGrid(point, size));
  return isOffCentre(figure, size) ? isLabelled : isShade(figure) && figure.fill !== WHITE;
}

function isInGrid(point: Point, size: number): boolean {
  return point.every((at) => at > 0 && at < size);
}

/** Lines that the terminal draws as pixels are left out, unless they are a step's own. */
export function inCharacters(
  figures: readonly Figure[],
  layout: BoardLayout,
  theme: Theme,
  isStep = false,
): Characters {
  const sketch = new Sketch(layout, theme);
  // What pixels draw is sketched apart, so that text is readable on its bands and keeps off its dots.
  const hidden = theme.hasPixels && !isStep ? new Sketch(layout, theme) : sketch;
  const texts = figures.filter((figure) => figure.shape === 'text');
  const used = new Set<Figure>();
  // An arrow outside the grid is one glyph, which takes the place that its number leaves.
  const outsideArrows: Line[] = [];
  for (const figure of figures) {
    if (figure.shape === 'outline') sketch.outline(figure);
    else if (figure.shape === 'line') {
      if (isInCharacters(figure, false, layout.size)) outsideArrows.push(figure);
      else hidden.line(figure);
    } else if (figure.shape !== 'text') {
      const label = texts.find(({ at }) => `${at}` === `${figure.at}`);

      if ((isInCharacters(figure, !!label, layout.size) ? sketch : hidden).spot(figure, label) && label)
        used.add(label);
    }
  }
  for (const figure of texts) if (!used.has(figure)) sketch.words(figure);
  for (const figure of outsideArrows) sketch.line(figure);
  const { bands, glyphs, shades } = sketch;
  return { bands, glyphs, shades, inPixels: hidden === sketch ? undefined : hidden };
}
