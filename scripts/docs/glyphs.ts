// Lines and blocks as shapes. A font's own would leave gaps between the cells, at most sizes and in most browsers.

export const CELL = { width: 10, height: 20 };

/** The characters that have each arm, from the middle of the cell to the middle of an edge. */
const ARMS: readonly (readonly [string, string])[] = [
  ['│└┘├┤┴┼╵╰╯┃┗┛┣┫┻╋╹', '5 0'],
  ['│┌┐├┤┬┼╷╭╮┃┏┓┣┫┳╋╻', '5 20'],
  ['─┐┘┤┬┴┼╴╮╯━┓┛┫┳┻╋╸', '0 10'],
  ['─┌└├┬┴┼╶╭╰━┏┗┣┳┻╋╺', '10 10'],
];
const HEAVY = '━┃┏┓┗┛┣┫┳┻╋╺╸╻╹';
const ROUND = '╭╮╰╯';
const RISING_BLOCKS = '▁▂▃▄▅▆▇█';
/** With the top left quarter as bit 0. */
const QUARTERS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
const WIDENING_BLOCKS = '▏▎▍▌▋▊▉';

function block(y: number, width: number, height: number, x = 0): string {
  return `<path d="M${x} ${y}h${width}v${height}H${x}z" fill="currentColor" shape-rendering="crispEdges"/>`;
}

function stroke(path: string, width: number): string {
  return `<path d="${path}" fill="none" stroke="currentColor" stroke-width="${width}"/>`;
}

/** Undefined for a character that is left to the font. */
export function shapeOf(glyph: string): string | undefined {
  const [rise, widening] = [RISING_BLOCKS, WIDENING_BLOCKS].map((blocks) => (blocks.indexOf(glyph) + 1) / 8);
  if (rise > 0) return block(CELL.height * (1 - rise), CELL.width, CELL.height * rise);
  if (widening > 0) return block(0, CELL.width * widening, CELL.height);
  const quarters = QUARTERS.indexOf(glyph);
  if (quarters > 0)
    return [0, 1, 2, 3].map((at) => (quarters & (1 << at) ? block(10 * (at >> 1), 5, 10, 5 * (at % 2)) : '')).join('');
  if (glyph === '▕') return block(0, 1.25, CELL.height, CELL.width - 1.25);
  if (glyph === '╱') return stroke('M0 20L10 0', 1.5);
  const [first, ...others] = ARMS.filter(([glyphs]) => glyphs.includes(glyph)).map(([, end]) => end);
  if (!first) return undefined;
  if (ROUND.includes(glyph)) return stroke(`M${first}Q5 10 ${others[0]}`, 1.5);
  const paths = others.length > 0 ? others.map((end) => `M${first}L5 10L${end}`) : [`M${first}L5 10`];
  return stroke(paths.join(''), HEAVY.includes(glyph) ? 3 : 1.5);
}
