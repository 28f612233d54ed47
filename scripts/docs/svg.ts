import type { cellsOf } from '../../test/support/pty.js';

type Row = ReturnType<typeof cellsOf>[number];
export interface Shot {
  readonly rows: Row[];
  /** Milliseconds from the start. */
  readonly at: number;
}

const CELL = { width: 9, height: 17.4 };
const MARGIN = 12;
const [INK, PAPER] = ['#d4d4d4', '#16181d'];
const COLOURS =
  '#000 #e5534b #3fb950 #e3c341 #539bf5 #c96bd6 #39c5cf #d4d4d4 #777 #f77 #7d7 #ee7 #8bf #d9e #7de #fff'.split(' ');
const LAST_FRAME_MILLISECONDS = 2500;

function drawRow(row: Row, y: number): string {
  const runs: { x: number; text: string; look: Row[number] }[] = [];
  row.forEach((cell, x) => {
    const last = runs.at(-1);
    if (last && JSON.stringify({ ...last.look, glyph: '' }) === JSON.stringify({ ...cell, glyph: '' }))
      last.text += cell.glyph;
    else runs.push({ x, text: cell.glyph, look: cell });
  });
  const top = (MARGIN + y * CELL.height).toFixed(1);
  const shapes = runs.map(({ x, text, look }) => {
    const colours = [COLOURS[look.foreground] ?? INK, COLOURS[look.background] ?? PAPER];
    const [ink, paper] = look.inverse ? colours.reverse() : colours;
    const words = text.trim();
    const fill = `<rect x="${x * CELL.width}" width="${text.length * CELL.width}" height="${Math.ceil(CELL.height)}" fill="${paper}"/>`;
    const style = `fill="${ink}"${look.bold ? ' font-weight="bold"' : ''}${look.dim ? ' opacity=".55"' : ''}`;
    const place = `x="${(x + text.indexOf(words)) * CELL.width}" y="14" textLength="${words.length * CELL.width}"`;
    const escaped = words.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll(' ', '\u00a0');
    return (paper === PAPER ? '' : fill) + (words && `<text ${place} ${style}>${escaped}</text>`);
  });
  return `<g transform="translate(${MARGIN} ${top})">${shapes.join('')}</g>`;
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
  const size = `width="${rows[0].length * CELL.width + 2 * MARGIN}" height="${Math.ceil(rows.length * CELL.height + 2 * MARGIN)}"`;
  const font = 'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="14.95"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${font}>\n<rect ${size} rx="8" fill="${PAPER}"/>\n${body.join('\n')}\n</svg>\n`;
}
