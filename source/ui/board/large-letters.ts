// Characters drawn large. Each font is a picture of its characters side by side, in this order.

import { range } from '../../logic/numbers.js';
import type { Space } from '../view.js';

const CHARACTERS = '0123456789-ABCDEFGIJKQRTUZ';

/** Dots that a square pen joins up, so that a slanted stroke stays whole at any size. */
const BLOCK_FONT = [
  '##### ###   ##### ##### #   # ##### ##### ##### ##### #####        ###  ####   #### ####  ##### #####  #### #####   ### #   #  ###  ####  ##### #   # ##### ',
  '#   #   #       #     # #   # #     #         # #   # #   #       #   # #   # #     #   # #     #     #       #       # #  #  #   # #   #   #   #   #    #  ',
  '#   #   #   #####   ### ##### ##### #####     # ##### ##### ##### ##### ####  #     #   # ####  ####  #  ##   #       # ###   #   # ####    #   #   #   #   ',
  '#   #   #   #         #     #     # #   #     # #   #     #       #   # #   # #     #   # #     #     #   #   #   #   # #  #  #  #  #  #    #   #   #  #    ',
  '##### ##### ##### #####     # ##### #####     # ##### #####       #   # ####   #### ####  ##### #      ###  #####  ###  #   #  ## # #   #   #    ###  ##### ',
];
const DOTS = BLOCK_FONT.length;

/** For a board's cell that is too small for blocks. It ends at G. */
const LINE_FONT = [
  '╭─╮ ╶┐  ╶─╮ ╶─╮ ╷ ╷ ┌─╴ ╭─╴ ╶─┐ ╭─╮ ╭─╮     ╭─╮ ┌┐  ╭─╴ ╶┬╮ ┌─╴ ┌─╴ ╭─╴ ',
  '│ │  │  ╭─╯ ╶─┤ ╰─┤ └─╮ ├─╮   │ ├─┤ ╰─┤ ╶─╴ ├─┤ ├┴╮ │    ││ ├─  ├─  │╶┐ ',
  '╰─╯ ╶┴╴ └─╴ ╶─╯   ╵ ╶─╯ ╰─╯   ╵ ╰─╯ ╶─╯     ╵ ╵ └─╯ ╰─╴ ╶┴╯ └─╴ ╵   ╰─╯ ',
];
const LIGHT_LINES = '─│╭╮╰╯┌┐└┘├┤┬┴┼╶╴╷╵';
const HEAVY_LINES = '━┃┏┓┗┛┏┓┗┛┣┫┳┻╋╺╸╻╹';

/** A character in half blocks, in the middle of some rows. It is `height` pixels tall, and a row is two. */
function inBlocks(index: number, height: number, pen: number, rows: number): string[] {
  const isDot = (x: number, y: number): boolean => BLOCK_FONT[y]?.[index * (DOTS + 1) + x] === '#';
  const width = index < CHARACTERS.indexOf('A') ? height - 2 * pen : height;
  const [xs, ys] = [width - pen, height - pen].map((last) => [0, last >> 2, last / 2, last - (last >> 2), last]);
  const pixels = range(2 * rows).map(() => new Uint8Array(width));
  const stroke = (x: number, y: number, toX: number, toY: number): void => {
    for (const share of range(height + 1).map((step) => step / height)) {
      const left = Math.round(xs[x] + (xs[toX] - xs[x]) * share);
      const top = Math.round(ys[y] + (ys[toY] - ys[y]) * share) + ((2 * rows - height) >> 1);
      for (const line of pixels.slice(top, top + pen)) line.fill(1, left, left + pen);
    }
  };
  for (const y of range(DOTS)) {
    for (const x of range(DOTS).filter((each) => isDot(each, y))) {
      if (isDot(x + 1, y)) stroke(x, y, x + 1, y);
      // A slant leaves a square corner alone, unless it is part of a longer one.
      const isLong = (toX: number): boolean => isDot(2 * toX - x, y + 2) || isDot(2 * x - toX, y - 1);
      const cutsCorner = (toX: number): boolean => toX !== x && (isDot(toX, y) || isDot(x, y + 1)) && !isLong(toX);
      for (const toX of [x - 1, x, x + 1]) if (isDot(toX, y + 1) && !cutsCorner(toX)) stroke(x, y, toX, y + 1);
    }
  }
  return range(rows).map((row) =>
    [...pixels[2 * row]].map((upper, x) => ' ▀▄█'[upper + 2 * pixels[2 * row + 1][x]]).join(''),
  );
}

function draw(text: string, { columns, rows }: Space, isBold: boolean, widest: number): string[] | undefined {
  const indices = [...text].map((character) => CHARACTERS.indexOf(character));
  if (indices.includes(-1)) return undefined;
  const room = Math.floor(Math.min(1.45 * rows, (columns - 2) / (1.2 * widest - 0.2)));
  const pen = Math.floor(room / DOTS);
  if (pen > 0) {
    // The middle stroke needs as many pixels on one side as on the other.
    const letters = indices.map((index) => inBlocks(index, room - ((room - pen) % 2), pen, rows));
    return range(rows).map((row) => letters.map((lines) => lines[row]).join(' '.repeat(pen)));
  }
  if (columns < 3 * text.length + 2 || Math.max(...indices) > CHARACTERS.indexOf('G')) return undefined;
  const heavy = (line: string): string => line.replace(/\S/g, (part) => HEAVY_LINES[LIGHT_LINES.indexOf(part)]);
  const lines = LINE_FONT.map((line) => indices.map((index) => line.slice(4 * index, 4 * index + 3)).join(''));
  return isBold ? lines.map(heavy) : lines;
}

const MOST_KEPT = 500;
const drawn = new Map<string, string[] | undefined>();

/**
 * Digits and capitals, as large as they fit with a margin, or undefined where they fit only as ordinary text.
 * From four rows they are blocks, in the middle of as many lines as the space has. Only the smaller ones can be light.
 * Texts that stand together share a size by sharing `widest`.
 */
export function largeLetters(text: string, space: Space, isBold = true, widest = text.length): string[] | undefined {
  if (space.rows < 3) return undefined;
  const key = `${text} ${space.columns} ${space.rows} ${isBold} ${widest}`;
  if (drawn.size > MOST_KEPT) drawn.clear();
  if (!drawn.has(key)) drawn.set(key, draw(text, space, isBold, widest));
  return drawn.get(key);
}
