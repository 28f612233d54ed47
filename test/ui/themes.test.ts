import { expect, test } from 'vitest';
import { ROLES } from '../../source/ui/theme/roles.js';
import { createTheme } from '../../source/ui/theme/theme.js';
import { cellsOf, KEYS, launch } from '../support/pty.js';

/** Red, green and blue of one of xterm's 256 colours, past the 16 that are the user's. */
function xtermColour(index) {
  if (index >= 232) return Array(3).fill(8 + 10 * (index - 232));
  return [36, 6, 1].map((step) => Math.floor((index - 16) / step) % 6).map((level) => level && 55 + 40 * level);
}

const channels = (number) => [number >> 16, (number >> 8) & 255, number & 255];
const rgbOf = (colour) =>
  colour.startsWith('#')
    ? channels(Number.parseInt(colour.slice(1), 16))
    : xtermColour(Number(/\((\d+)/.exec(colour)[1]));

/** As the Web Content Accessibility Guidelines define it. */
function contrast(...pair) {
  const linear = (level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
  const [darker, lighter] = pair
    .map((rgb) => rgb.reduce((total, level, at) => total + [0.2126, 0.7152, 0.0722][at] * linear(level / 255), 0))
    .sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

const roles = Object.keys(ROLES);
const grounds = roles.filter((role) => /\bon /.test(ROLES[role][0]));
const inks = roles.filter((role) => ROLES[role][0].startsWith('#'));

/** Every style that a theme can give for text, by name. */
function stylesOf(theme) {
  return [
    ...roles.flatMap((role) =>
      ['page', 'panel', 'bar'].map((ground) => [`${role} in ${ground}`, { ...theme[ground], ...theme[role] }]),
    ),
    ...grounds.flatMap((ground) =>
      inks.flatMap((ink) => [false, true].map((isShaded) => [`${ink} on ${ground}`, theme.on(ground, ink, isShaded)])),
    ),
  ];
}

test('the formula gives the known contrasts', () => {
  expect(contrast(rgbOf('#000000'), rgbOf('ansi256(231)'))).toBeCloseTo(21);
  expect(contrast(rgbOf('#767676'), rgbOf('#ffffff'))).toBeCloseTo(4.54);
});

test.each([
  ['dark', true],
  ['dark', false],
  ['light', true],
  ['light', false],
])('%s, true colour %j: every style has a contrast of 4.5, and GOOD and BAD differ', (name, hasTrueColour) => {
  const theme = createTheme(name, { hasTrueColour });
  const faint = stylesOf(theme).filter(([, style]) => contrast(rgbOf(style.color), rgbOf(style.backgroundColor)) < 4.5);
  expect(faint).toEqual([]);
  const tiles = ['tile', 'goodTile', 'badTile', 'faultTile', 'cursorTile'];
  expect(new Set(tiles.map((tile) => theme[tile].backgroundColor)).size).toBe(tiles.length);
});

test('the terminal theme never joins bold to black', () => {
  expect(stylesOf(createTheme('terminal')).filter(([, { color, bold }]) => color === 'black' && bold)).toEqual([]);
});

/** Keys from the menu onward, and what shows once they have been read. */
const TOUR = [
  ['', 'Play sudoku'],
  ['jjj\r', 'New game'],
  ['\rmHHH', 'Apply'],
  [`${KEYS.escape.repeat(2)}kkk\r1234342112344321`, 'SUDO:INVALID'],
  ['L', 'Valid sample 2'],
  [`${KEYS.end}\rw`, 'uniqueEntries'],
  ['?', 'Ctrl-L'],
  [`${KEYS.escape.repeat(3)}j\r`, 'Ace of Spades'],
  ['vx/', 'Find which card'],
  [`${KEYS.escape}vo`, 'exact odds'],
  [`${KEYS.escape.repeat(2)}j\raazzaaaazaazzaza\t`, 'All As on the main'],
  [`${KEYS.escape}j\rnvkiller\r\r`, /Row 1 +\d+ left/],
  ['mHHH', 'Apply'],
  [`${KEYS.escape.repeat(2)}${KEYS.end}k\r`, 'Animation'],
];

/** The cells with something written in them, over all the screens of the tour. */
async function writtenCells(flags, env) {
  const app = await launch([...flags, '--no-animation'], { env });
  const written = [];
  for (const [keys, marker] of TOUR) {
    await app.send(keys).until(marker);
    written.push(...cellsOf(app.terminal).flatMap((row) => row.map((cell) => ({ ...cell, marker }))));
  }
  return { output: app.output, cells: written.filter(({ glyph }) => glyph !== ' ') };
}

test.each([
  ['dark', 'truecolor'],
  ['dark', ''],
  ['light', 'truecolor'],
  ['light', ''],
])('--theme %s, COLORTERM=%s: all the text that the program draws has a contrast of 4.5', async (name, COLORTERM) => {
  const { output, cells } = await writtenCells(['--theme', name], { COLORTERM });
  const colourOf = COLORTERM ? channels : xtermColour;
  const isFaint = ({ foreground, background, dim }) =>
    dim || Math.min(foreground, background) < 0 || contrast(colourOf(foreground), colourOf(background)) < 4.5;
  // The table's rim and the edges of a hint's bands are blocks, and no text.
  const text = cells.filter(({ glyph, marker }) => !/[▀▄▌▐▖-▟]/.test(glyph) || !/Ace of Spades|Apply/.test(marker));
  expect(text.filter(isFaint).slice(0, 5)).toEqual([]);
  expect(output).not.toContain(COLORTERM ? '38;5;' : '38;2;');
});

test('a terminal of 16 colours gets only those, and no bold black', async () => {
  const { output, cells } = await writtenCells([], { COLORTERM: '', TERM: 'xterm' });
  expect(output).not.toMatch(/[34]8;[25];/);
  expect(cells.filter(({ foreground }) => foreground === 0).length).toBeGreaterThan(100);
  expect(cells.filter(({ foreground, bold }) => foreground === 0 && bold)).toEqual([]);
});

test('every sign that the screens draw has a stand-in in ASCII', async () => {
  const { cells } = await writtenCells(['--ascii'], {});
  const unicode = await writtenCells([], {});
  // A lone note has a question mark of its own, and a hint's cross may stand between the two.
  const isAfterNote = (some, at) => /\dx?$/.test(some[at - 2].glyph + some[at - 1].glyph);
  const queries = (some) =>
    some.filter(({ glyph }, at) => glyph === '?' && !isAfterNote(some, at)).map(({ marker }) => marker);
  expect(queries(cells)).toEqual(queries(unicode.cells));
});
