import { expect, test } from 'vitest';
import { largeLetters } from '../../source/ui/board/large-letters.js';

test.each([3, 4, 5, 7, 9, 14])(
  'in %d rows, every digit up to G fits with a margin and differs from the rest',
  (rows) => {
    const columns = 2 * rows + 1;
    const drawn = [...'0123456789ABCDEFG'].map((digit) => largeLetters(digit, { columns, rows }));
    expect(new Set(drawn.map(String)).size).toBe(17);
    for (const lines of drawn) {
      expect([lines.length, lines[0].length <= columns - 2]).toEqual([rows, true]);
      expect(lines.join('')).toMatch(rows === 3 ? /^[ ━┃┏┓┗┛┣┫┳┻╺╸╻╹]+$/ : /^[ ▀▄█]+$/);
    }
  },
);
