/** Each ASCII character, and those it stands in for. */
const STAND_INS: Record<string, string> = {
  '+': '┼╋┣┫╭╮╰╯┌┐└┘✓',
  '-': '─╌═⁻',
  '|': '│▏║',
  ':': '┊╎',
  '#': '█▉▊▋▌▐▇▆▅■┃▕',
  X: '╳',
  '=': '▄▃━',
  _: '▂▁',
  '@': '●',
  '{': '◖',
  '}': '◗',
  ' ': '▎▍',
  '*': '★✗✦',
  '~': '…',
  '.': '·∙',
  '<': '←◂‹',
  '>': '→▸›',
  '^': '↑▴▲',
  '/': '╱↙↗',
  '\\': '╲↘↖',
  '%': '◆░',
  v: '↓▾',
  o: '○□◇',
  x: '×',
  W: '♛',
  C: '♣',
  H: '♥',
  S: '♠',
  D: '♦',
};

const ASCII_OF = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, glyphs]) => [...glyphs].map((glyph) => [glyph, ascii])),
);

/** What one cell shows in ASCII. Whole frames pass through this last, so that nothing else can slip through. */
export function toAscii(glyph: string): string {
  return glyph.length === 1 && glyph <= '~' ? glyph : (ASCII_OF.get(glyph) ?? '?');
}
