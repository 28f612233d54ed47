import { expect, test } from 'vitest';
import { PUZZLE, SIZES } from '../support/grids.js';
import { cellsOf, KEYS, launch, styledRows, terminalShowing } from '../support/pty.js';
import { openScreen } from '../support/screen.js';

const clears = (app) => app.output.split('\x1b[2J').length - 1;

test.each([
  [
    ['checker', '--size', '9'],
    { screen: 'checker', size: 9 },
    ['123456789', '55j', '\r7 8', '\rR', '?', ' u', 'o界é', KEYS.left],
  ],
  [
    ['sudoku', '--seed', 's'],
    { screen: 'play', start: 'generate', seed: 's' },
    ['m', 'lj5', ' 12', 'H', 'H', 'Hk', 'n'],
  ],
  [['cards', '7', '--seed', 's'], { screen: 'cards', players: 7, seed: 's' }, ['j', ',,,', 'v', 'vl', 'o', 'p60\r']],
  [
    ['matrix', '40', '--seed', 's'],
    { screen: 'matrix', size: 40, seed: 's' },
    [' ', 'a'.repeat(50), '\t', KEYS.end, 'u', 's99'],
  ],
])('%j: after keys and resizes, the screen is what stock Ink draws afresh', async (words, start, steps) => {
  const app = await launch([...words, '--no-animation']);
  const twin = openScreen(start, { isAnimated: false });
  const sizes = [
    [120, 40],
    [80, 24],
    [200, 60],
    [93, 31],
  ];
  for (const [step, keys] of steps.entries()) {
    const [columns, rows] = sizes[(step >> 1) % sizes.length];
    if (step % 2 === 0) app.resize(columns, rows);
    app.send(keys);
    // The first row is left out: it holds a game's clock.
    const expected = styledRows(
      await terminalShowing(twin.resize(columns, rows).press(keys).frame, columns, rows),
    ).slice(1);
    await expect.poll(() => styledRows(app.terminal).slice(1), { timeout: 10_000, interval: 20 }).toEqual(expected);
  }
});

test('the screen is cleared only at the start, on a resize and on Ctrl-L, and the scrollback never', async () => {
  const app = await launch();
  await app.send(`\r123${KEYS.escape}j\r`).until('the Ace of Spades');
  expect(clears(app)).toBe(1);
  await app.send('\x0c').until(() => clears(app) === 2);
  await app.resize(100, 30).until(() => clears(app) === 3);
  expect(app.output).not.toMatch(/\x1b\[3J|\x1bc/);
});

test('an arrow key on the 9×9 checker writes under 300 bytes, and a key that changes nothing none', async () => {
  const app = await (await launch(['checker', '--size', '9'])).send(`1${KEYS.left}`).until('Column 1');
  app.output = '';
  await app.send(KEYS.down).until('Row 2');
  await app
    .send(`${KEYS.left}z`)
    .send('\x0c')
    .until(() => clears(app) === 1);
  const [arrow] = app.output.split(/(?:\x1b\[\?2026h)?\x1b\[m\x1b\[2J/);
  expect(Buffer.byteLength(arrow)).toBeLessThan(300);
});

/** The rows that the board's tiles cover, going by their colour in its first column. */
function boardRows(app) {
  const cells = cellsOf(app.terminal).slice(1, -2);
  const [page] = cells.map(([{ background }]) => background);
  const left = Math.min(...cells.map((row) => row.findIndex(({ background }) => background !== page) >>> 0));
  return cells.filter((row) => row[left].background !== page).length;
}

test.each(SIZES)('at size %d the checker and the game fit 80×24, and fill 200×60', async (size) => {
  for (const [command, panel] of [
    ['checker', 'SUDO:'],
    ['sudoku', 'Undo'],
  ]) {
    const app = await launch([command, '--size', String(size)]);
    for (const [columns, rows, leastHeight] of [
      [80, 24, 10],
      [200, 60, 40],
    ]) {
      await app.resize(columns, rows).until(() => app.lines[rows - 1].includes('esc menu') && app.text.includes(panel));
      expect(boardRows(app)).toBeGreaterThan(leastHeight);
      expect(boardRows(app) % size).toBe(0);
    }
  }
});

test('at 80×20 a game, the checker, the table, the matrix and the settings all work', async () => {
  const app = await launch(['sudoku', PUZZLE, '--no-animation'], { rows: 20 });
  for (const [keys, marker] of [
    ['5', 'has two 5s'],
    [`${KEYS.escape}kkk${KEYS.left.repeat(3)}\r123456789`, /ROW-1:GOOD[\s\S]*COL-9:OPEN/],
    [`${KEYS.escape}j\r`, 'wins with'],
    ['v', /numCards = 13[\s\S]*toString/],
    [`v${KEYS.escape}j\r`, /some diagonal[\s\S]* is index /],
    [`${KEYS.escape}${KEYS.end}k\r`, /Theme[\s\S]*expert/],
  ]) {
    await app.send(keys).until(marker);
    await app.until(() => app.lines[19].includes('? help'));
  }
  expect(app.output).not.toContain('needs 80');
});

test('a small terminal is told what it needs, and recovers whole', async () => {
  const app = await launch(['checker', '--size', '16']);
  const before = styledRows((await app.quiet()).terminal);
  await app.resize(60, 10).until('needs 80×23');
  await app.resize(3, 2).quiet();
  await app.resize(80, 24).until('? help');
  expect(styledRows(app.terminal)).toEqual(before);
});

test('CI=true changes nothing', async () => {
  const apps = await Promise.all(
    [{}, { CI: 'true' }].map(async (env) =>
      (await launch(['checker', '--no-animation'], { env })).send('1234\r7').until(/7 \+ 0[\s\S]*esc/),
    ),
  );
  expect(styledRows(apps[1].terminal)).toEqual(styledRows(apps[0].terminal));
});

test.each([
  [['--no-color'], {}],
  [[], { NO_COLOR: '1' }],
])('without colour (%j %j), everything is still told apart', async (flags, env) => {
  const game = await (await launch(['sudoku', PUZZLE, ...flags], { env })).send('5j').until('two 5s');
  const [given, entry] = ['[5]✗', '(5)✗'].map((text) => game.find(text)).map(({ x, y }) => ({ x: x + 1, y }));
  expect([given, entry].map((point) => game.cellAt(point).bold)).toEqual([true, false]);
  expect(game.cellAt(game.find('9]◂')).inverse).toBe(true);
  const cards = await (await launch(['cards', '--no-animation', ...flags], { env })).until('♛');
  expect(cards.cellAt(cards.find('♛')).inverse).toBe(true);
  for (const app of [game, cards]) expect(app.output).not.toMatch(/\x1b\[(\d+;)*(3|4|9|10)\d(;\d+)*m/);
});

test.each([
  [['--ascii'], {}],
  [[], { LANG: 'C' }],
  [[], { TERM: 'linux', COLORTERM: '' }],
])('%j %j draws only ASCII', async (flags, env) => {
  const app = await launch([...flags, '--no-animation'], { env });
  for (const [keys, marker] of [
    ['jjj\r\rm', 'now has its own'],
    [`${KEYS.escape}kkk${KEYS.right}\r11`, 'SUDO:INVALID'],
    [`${KEYS.escape}j\rSé\r`, 'seed ?'],
    ['o', 'exact'],
    [`${KEYS.escape.repeat(2)}j\r`, 'Odds'],
  ]) {
    await app.send(keys).until(marker);
  }
  expect(app.output).toMatch(/^\p{ASCII}+$/u);
});
