// Latin letters, and the small figures, punctuation, arrows, lines, blocks, shapes and suits that the screens draw with.
const NARROW =
  /^(?:[ -~\u00a1-\u00ac\u00ae-\u017f\u1d43-\u1da0\u2010-\u2027\u2039\u203a\u2070\u2074-\u207f\u2190-\u2199\u2219\u2500-\u25fc\u2605\u265b\u2660-\u2667\u2713\u2717\u2726\u2800-\u28ff]|\x1b\[[\d;]*m)*$/;
const STYLE_CODE = /\x1b\[[\d;]*m/g;

/** Whether a line holds only style codes and characters that are one cell wide. */
export function isNarrow(line: string): boolean {
  return NARROW.test(line);
}

/** The width of a narrow line, without string-width's large patterns. Undefined for any other. */
export function narrowWidth(line: string): number | undefined {
  if (!isNarrow(line)) return undefined;
  return (line.includes('\x1b') ? line.replace(STYLE_CODE, '') : line).length;
}
