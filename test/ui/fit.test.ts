import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { SCREENS } from '../../source/state/screens.js';
import { toAscii } from '../../source/ui/theme/ascii.js';
import { SIZES, upTo } from '../support/grids.js';
import { KEYS } from '../support/pty.js';
import { openScreen } from '../support/screen.js';

const WON = `S${KEYS.down}\r`;

/** A route, keys, and text that stands at the far end of the content. */
const CASES = [
  ...upTo(11).map((item) => [{ screen: 'menu' }, KEYS.down.repeat(item), 'Quit']),
  ...SIZES.flatMap((size) => [
    [{ screen: 'checker', size, rule: 'strict' }, '11', 'SUDO:INVALID'],
    [{ screen: 'checker', size, rule: 'sum' }, '\r123456 1\r', 'SUDO:INVALID'],
    [{ screen: 'play', start: 'generate', size, seed: 'fit' }, 'm', 'Column'],
    [{ screen: 'play', start: 'generate', size, seed: 'fit' }, 'HHH', 'Apply'],
    [{ screen: 'play', start: 'generate', size, seed: 'fit' }, `${WON}t`, 'Lesson'],
    [{ screen: 'play', start: 'generate', size, seed: 'fit' }, `n${KEYS.end}\r`, 'Undo'],
  ]),
  [{ screen: 'play', start: 'generate', seed: 'fit' }, '/1HHH?', 'Everyday'],
  [{ screen: 'play', start: 'generate', seed: 'fit' }, 'n', 'Type in a puzzle'],
  [{ screen: 'play', start: 'generate', size: 4, seed: 'fit' }, 'H'.repeat(60), 'New game'],
  [{ screen: 'learn' }, KEYS.end, 'more often'],
  [{ screen: 'learn' }, 'jjj', 'Time a try'],
  [{ screen: 'learn' }, 'jp', 'Next'],
  [{ screen: 'lesson', technique: 'forcing-chain' }, '', 'Next'],
  [{ screen: 'lesson', technique: 'forcing-chain' }, `${KEYS.end}H${KEYS.end}`, 'Practise'],
  [{ screen: 'history' }, '', 'Finish'],
  [{ screen: 'settings' }, '', 'Daily'],
  [{ screen: 'matrix' }, 'Wjjjj', 'charAt'],
  ...['diagonal', 'jigsaw', 'windoku', 'anti-knight', 'killer', 'arrow', 'sandwich'].map((variant) => [
    { screen: 'play', start: 'generate', variants: [variant], seed: 'fit' },
    'm',
    'Rules',
  ]),
  [{ screen: 'stats' }, '', 'daily'],
  ...[2, 5, 13, 52, 1000].flatMap((players) => [
    [{ screen: 'cards', players }, '\r', ' wins'],
    [{ screen: 'cards', players }, '\rv', 'numCards'],
    [{ screen: 'cards', players }, 'o\r', 'exact odds'],
  ]),
  ...[1, 4, 17, 1000].map((size) => [{ screen: 'matrix', size }, '', 'diagonal']),
];

test.each(CASES)('%j after %j fits from 80×20 up', (route, keys, marker) => {
  const screen = openScreen(route, { isTextOnly: true }).press(keys);
  // A cell with a mark needs a second row.
  const isTall =
    (route.screen !== 'matrix' && route.size === 16) || /killer|arrow|sandwich|diagonal/.test(route.variants);
  for (const [columns, rows] of [
    [80, isTall ? 24 : 20],
    [80, 24],
    [107, 33],
  ]) {
    const { text } = screen.resize(columns, rows);
    const lines = text.split('\n');
    expect(lines).toHaveLength(rows);
    expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(columns);
    expect(lines[0]).toMatch(/^ gridtui( › [A-Z][a-z ]+)? .*\w *$/);
    expect(lines.at(-1)).toMatch(/(menu|quit|back|table|close|stop) *$/);
    expect(lines.slice(1, -1).join('\n'), text).toContain(marker);
  }
});

test.each(CASES)('%j after %j has an ASCII stand-in for all that it draws', (route, keys) => {
  const { text } = openScreen(route, { themeName: 'colourless', isAscii: true }).press(keys);
  expect([...text].filter((glyph) => glyph !== '?' && toAscii(glyph) === '?')).toEqual([]);
});

test.each(SIZES)('a size %d board takes most of the height of 200×55', (size) => {
  const screen = openScreen({ screen: 'play', start: 'generate', size, seed: 'fit' }, { columns: 200, rows: 55 });
  expect(screen.findPick(size * (size - 1)).y - screen.findPick(0).y).toBeGreaterThan(28);
});

test('a terminal that is too small is told the size that this screen needs', () => {
  expect(openScreen({ screen: 'menu' }, { columns: 79 }).text).toContain('needs 80×20');
  expect(openScreen({ screen: 'checker', size: 16 }, { rows: 21 }).text).toMatch(/needs 80×2[34]/);
});

test('every key fits its place in the help', () => {
  for (const { label, help } of Object.values(SCREENS).flatMap(({ bindings }) => bindings)) {
    expect([label.length < 10, help.length <= 27], help).toEqual([true, true]);
  }
});
