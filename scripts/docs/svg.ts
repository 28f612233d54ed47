import type { cellsOf } from '../../test/support/pty.js';
import { CELL, shapeOf } from './glyphs.js';

type Row = ReturnType<typeof cellsOf>[number];
type Cell = Row[number];

/** A screen in true colour. */
export interface Shot {
  readonly rows: Row[];
  /** Milliseconds from the start. */
  readonly at: number;
}

const LAST_FRAME_MILLISECONDS = 2500;

function hex(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

function shapeId(glyph: string): string {
  return `g${glyph.charCodeAt(0).toString(16)}`;
}

/** The columns of a row, gathered by a key. A cell whose key is undefined is left out. */
function columnsBy(row: Row, keyOf: (cell: Cell) => string | undefined): [string, number[]][] {
  const groups = new Map<string, number[]>();
  for (const [x, cell] of row.entries()) {
    const key = keyOf(cell);
    if (key) groups.set(key, [...(groups.get(key) ?? []), x]);
  }
  return [...groups];
}

function drawRow(row: Row, y: number): string {
  const grounds = columnsBy(row, ({ background }) => hex(background)).map(([fill, columns]) => {
    const starts = columns.filter((x) => !columns.includes(x - 1));
    const ends = columns.filter((x) => !columns.includes(x + 1));
    const boxes = starts.map(
      (x, run) => `M${x * CELL.width} 0H${(ends[run] + 1) * CELL.width}v${CELL.height}H${x * CELL.width}z`,
    );
    return `<path d="${boxes.join('')}" fill="${fill}" shape-rendering="crispEdges"/>`;
  });
  const shapes = columnsBy(row, ({ glyph, foreground }) => shapeOf(glyph) && hex(foreground)).map(
    ([colour, columns]) =>
      `<g color="${colour}">${columns.map((x) => `<use href="#${shapeId(row[x].glyph)}" x="${x * CELL.width}"/>`).join('')}</g>`,
  );
  const floors = columnsBy(row, ({ underline, foreground }) => (underline ? hex(foreground) : undefined)).map(
    ([colour, columns]) =>
      `<path d="${columns.map((x) => `M${x * CELL.width} 19.5h${CELL.width}`).join('')}" stroke="${colour}"/>`,
  );
  const inkOf = ({ glyph, foreground, bold }: Cell): string | undefined =>
    glyph === ' ' || shapeOf(glyph) ? undefined : `fill="${hex(foreground)}"${bold ? ' font-weight="bold"' : ''}`;
  // Each run of words has its place and its length, so that a font of other widths moves nothing.
  const texts = columnsBy(row, inkOf).flatMap(([ink, columns]) => {
    const own = row.map(({ glyph }, x) => (columns.includes(x) ? glyph : ' ')).join('');
    return [...own.matchAll(/[!-~]+( [!-~]+)*|\S/g)].map(({ 0: run, index }) => {
      const text = run.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
      const length = run.length > 1 ? ` textLength="${run.length * CELL.width}"` : '';
      return `<text x="${(index + run.length / 2) * CELL.width}" y="15.5"${length} ${ink}>${text}</text>`;
    });
  });
  return `<g transform="translate(0 ${y * CELL.height})">${[...grounds, ...shapes, ...floors, ...texts].join('')}</g>`;
}

/** One shot makes a still. Several make a loop, in which each row is drawn once for as long as it stays the same. */
export function toSvg(shots: readonly Shot[]): string {
  const { rows } = shots[0];
  const duration = shots[shots.length - 1].at + LAST_FRAME_MILLISECONDS;
  const body = rows.flatMap((_row, y) => {
    const versions = shots
      .map((shot) => ({ at: shot.at, drawn: drawRow(shot.rows[y], y) }))
      .filter(({ drawn }, index, all) => drawn !== all[index - 1]?.drawn);
    return versions.map(({ at, drawn }, index) => {
      if (versions.length === 1) return drawn;
      const until = versions[index + 1]?.at ?? duration;
      const times = [0, at, until].map((time) => (time / duration).toFixed(3)).join(';');
      const timing = `<animate attributeName="opacity" calcMode="discrete" values="0;1;0" keyTimes="${times}" dur="${Math.round(duration)}ms" repeatCount="indefinite"/>`;
      return `<g opacity="${until === duration ? 1 : 0}">${timing}${drawn}</g>`;
    });
  });
  const glyphs = new Set(shots.flatMap((shot) => shot.rows.flat().map(({ glyph }) => glyph)));
  const shapes = [...glyphs].flatMap((glyph) =>
    shapeOf(glyph) ? `<g id="${shapeId(glyph)}">${shapeOf(glyph)}</g>` : [],
  );
  const [width, height] = [rows[0].length * CELL.width, rows.length * CELL.height];
  const font =
    'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16.6" text-anchor="middle" style="font-variant-emoji:text"';
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" ${font}>\n<defs>${shapes.join('')}</defs>\n${body.join('\n')}\n</svg>\n`;
}
