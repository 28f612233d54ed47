import { range, rememberedFor } from '../../logic/common.js';
import type { UnitCheck } from '../../logic/sudoku/check/check.js';
import { boxShapeOf, type Figure } from '../../logic/sudoku/grid/index.js';
import type { Canvas, Role, Theme } from '../components/index.js';
import type { BoardLayout } from './board-layout.js';
import { type CellLook, STATUS_ROLES, STATUS_SIGNS } from './cell-look.js';
import { type Characters, inCharacters } from './characters.js';
import { largeLetters } from './large-letters.js';
import { placeNotes } from './notes.js';
import { Surface } from './surface.js';
import { drawWalls } from './walls.js';

export interface BoardContent {
  readonly layout: BoardLayout;
  readonly looks: readonly CellLook[];
  /** The numbers of rows and columns, and the sums of cages, show these statuses. */
  readonly checks?: readonly UnitCheck[];
  /** A step's own figures. */
  readonly figures?: readonly Figure[];
  /** What it lies on. */
  readonly ground?: Role;
}

/** Without colour, a small value has brackets, which tell it from a note, and a given from an entry. */
const BRACKETS: Partial<Record<Role, string>> = { given: '[]', entry: '()', tried: '{}' };

/** A puzzle's figures change far less often than its cells. */
const sketches = rememberedFor((_figures: readonly Figure[]) => new Map<Theme, [key: string, Characters]>());

function charactersOf(layout: BoardLayout, theme: Theme): Characters {
  const [known, key] = [sketches(layout.figures), `${layout.xs} ${layout.ys} ${layout.outer.columns}`];
  if (known.get(theme)?.[0] !== key) known.set(theme, [key, inCharacters(layout.figures, layout, theme)]);
  return known.get(theme)?.[1] as Characters;
}

/** Boxes that touch take turns in two shades, and all cells make a faint chessboard. */
function shadeOf({ size, puzzle, inside, cell }: BoardLayout, index: number): number {
  const [row, column] = [Math.floor(index / size), index % size];
  const boxes = inside.columns < cell.columns && boxShapeOf(puzzle.rules);
  return (
    ((row + column) % 2) +
    (boxes ? 3 * ((Math.floor(row / boxes.rows) + Math.floor(column / boxes.columns) + 1) % 2) : 0)
  );
}

function drawCell(
  surface: Surface,
  { layout, looks }: BoardContent,
  index: number,
  theme: Theme,
  widest: number,
): void {
  const { size, xs, ys, inside, digit, cell, isBusy } = layout;
  const { text, ink = 'given', notes = 0, marks = {}, isCursor } = looks[index];
  const [x, y] = [xs[index % size], ys[Math.floor(index / size)]];
  const sign = looks[index].sign ?? (isCursor && !theme.hasColour ? '◂' : '');
  const isFree = (across: number, down: number): boolean => {
    const at = surface.at(x + across, y + down);
    // A note never touches a sum.
    return (
      across < inside.columns &&
      !surface.isTaken[at] &&
      !(across > 0 && surface.isTaken[at - 1] && /\d/.test(surface.glyphs[at - 1]))
    );
  };
  const put = (across: number, down: number, words: string, role: Role): void =>
    surface.write(x + across, y + down, words, role);
  if (text) {
    // Beside walls, a digit of thin lines would look like one more.
    const large =
      theme.hasLargeDigits &&
      (inside.rows > 3 || inside.columns === cell.columns) &&
      largeLetters(text, inside, ink !== 'entry' && ink !== 'tried', widest);
    const brackets =
      !theme.hasColour && inside.columns >= text.length + 2 && (!isBusy || ink === 'tried') && BRACKETS[ink];
    const small =
      text.length > inside.columns
        ? `${text.slice(0, inside.columns - 1)}…`
        : brackets
          ? brackets[0] + text + brackets[1]
          : text;
    const lines = large || [small];
    const top = large ? (inside.rows - large.length) >> 1 : digit.y;
    for (const [row, line] of lines.entries())
      put((inside.columns - line.length) >> 1, top + row, line, marks[0]?.role === 'litNote' ? 'litNote' : ink);
    if (large && ink !== 'given' && !theme.hasColour) put(0, inside.rows >> 1, BRACKETS[ink]?.[0] ?? '', ink);
  } else if (notes)
    for (const each of placeNotes(layout, notes, marks, isFree, theme)) put(each.x, each.y, each.text, each.role);
  else if (cell.rows === 1 && !theme.hasTiles && isFree(digit.x, 0)) put(digit.x, 0, '·', 'rule');
  const corner = sign ? range(inside.rows).find((down) => isFree(inside.columns - 1, down)) : undefined;
  if (corner !== undefined) put(inside.columns - 1, corner, sign, 'given');
}

/** A number takes the colour and the sign of its line's status. */
function drawNumbers(surface: Surface, { layout: { size, cell, digit, xs, ys }, checks = [] }: BoardContent): void {
  for (const line of range(size)) {
    const [row, column] = [size, 2 * size].map((first) => checks[first + line]?.status ?? 'OPEN');
    surface.write(
      0,
      ys[line] + digit.y,
      `${String(line + 1).padStart(size > 9 ? 2 : 1)}${STATUS_SIGNS[row]}`,
      STATUS_ROLES[row],
    );
    const left = Math.max(0, digit.x - Number(line >= 9 && cell.columns % 2 === 1));
    surface.write(
      xs[line] + left,
      0,
      `${line + 1}${STATUS_SIGNS[column]}`.slice(0, cell.columns - left),
      STATUS_ROLES[column],
    );
  }
}

export function drawBoard(content: BoardContent, theme: Theme): Canvas {
  const { layout, looks, checks = [], figures = [], ground = 'page' } = content;
  const { size, xs, ys, cell, inside } = layout;
  const surface = new Surface(layout.outer, theme.ground(ground));
  const characters = charactersOf(layout, theme);
  for (const [index, { isCursor, tile = 'tile' }] of looks.entries()) {
    const plain = theme.ground(isCursor ? 'cursorTile' : tile, isCursor ? 0 : shadeOf(layout, index));
    const shade = characters.shades.get(index);
    for (let row = 0; row < cell.rows; row++) {
      const start = surface.at(xs[index % size], ys[Math.floor(index / size)] + row);
      surface.grounds.fill(shade ? plain.under(shade) : plain, start, start + (theme.hasTiles ? cell : inside).columns);
    }
  }
  const brokenCages = checks.flatMap(({ unit, status }) =>
    status === 'BAD' && unit.sum !== undefined ? unit.cells[0] : [],
  );
  surface.lay(characters, ({ ink, labelOf = -1 }) => (brokenCages.includes(labelOf) ? 'bad' : ink));
  if (figures.length > 0) surface.lay(inCharacters(figures, layout, theme, true));
  const widest = looks.some(({ text }) => text.length > 1) ? 2 : 1;
  for (let index = 0; index < looks.length; index++) drawCell(surface, content, index, theme, widest);
  if (layout.isNumbered) drawNumbers(surface, content);
  drawWalls(surface, layout, theme);
  return surface.toCanvas(theme[ground]);
}
