import { expect, test } from 'vitest';
import { SIZES } from '../support/grids.js';
import { cellsOf, KEYS, launch, newTerminal, sleep, styledRows } from '../support/pty.js';
import { openScreen } from '../support/screen.js';

const clears = (app) => app.output.split('\x1b[2J').length - 1;

async function drawnAfresh(frame, columns, rows) {
  const terminal = newTerminal(columns, rows);
  await new Promise((done) => terminal.write(frame.replaceAll('\n', '\r\n'), done));
  return styledRows(terminal);
}

test.each([
  [
    ['checker', '--size', '9'],
    { screen: 'checker', size: 9 },
    ['123456789', '55j', '\r7 8', '\rR', '?', ' u', 'o界é', KEYS.left],
  ],
  [['sudoku', '--seed', 's'], { screen: 'play', seed: 's' }, ['m', 'lj5', ' 12', 'H', 'H', 'Hk', 'n']],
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
    const expected = (await drawnAfresh(twin.resize(columns, rows).press(keys).frame, columns, rows)).slice(1);
    await expect.poll(() => styledRows(app.terminal).slice(1), { timeout: 10_000, interval: 20 }).toEqual(expected);
  }
});

test('the screen is cleared only at the start, on a resize and on Ctrl-L, and the scrollback never', async () => {
  const app = await launch();
  await app.send(`jj\r123${KEYS.escape}j\r`).until('Dealing to player 3');
  expect(clears(app)).toBe(1);
  await app.send('\x0c').until(() => clears(app) === 2);
  await app.resize(100, 30).until(() => clears(app) === 3);
  expect(app.output).not.toMatch(/\x1b\[3J|\x1bc/);
});

test('an arrow key on the 9×9 checker writes under 64 bytes, and an idle screen none', async () => {
  const app = await (await launch(['checker', '--size', '9'])).quiet();
  app.output = '';
  await app.send(KEYS.down).until(() => app.output !== '');
  await sleep(1100);
  expect(Buffer.byteLength(app.output)).toBeLessThan(64);
});

test.each(SIZES)('at size %d the checker and the game fit 80×24, and fill 200×60', async (size) => {
  for (const [command, panel] of [
    ['checker', 'SUDO:'],
    ['sudoku', 'Notes r'],
  ]) {
    const app = await launch([command, '--size', String(size)]);
    for (const [columns, rows, leastHeight] of [
      [80, 24, 10],
      [200, 60, 40],
    ]) {
      await app.resize(columns, rows).until(() => app.lines[rows - 1].includes('esc menu') && app.text.includes(panel));
      expect(app.find('┛').y - app.find('┓').y + 1).toBeGreaterThan(leastHeight);
      expect(app.find('┓').y).toBeGreaterThan(0);
    }
  }
});

test('a small terminal is told what it needs, and recovers whole', async () => {
  const app = await launch(['checker', '--size', '16']);
  const before = styledRows((await app.quiet()).terminal);
  await app.resize(60, 10).until('needs 80×24');
  await app.resize(3, 2).quiet();
  await app.resize(80, 24).until('? help');
  expect(styledRows(app.terminal)).toEqual(before);
});

test('CI=true changes nothing', async () => {
  const apps = await Promise.all(
    [{}, { CI: 'true' }].map(async (env) => (await launch(['checker'], { env })).send('1234\r7').until('[7')),
  );
  expect(styledRows(apps[1].terminal)).toEqual(styledRows(apps[0].terminal));
});

test.each([
  [['--no-color'], {}],
  [[], { NO_COLOR: '1' }],
])('without colour (%j %j), everything is still told apart', async (flags, env) => {
  const game = await (await launch(['sudoku', '--seed', 'menu', ...flags], { env })).send('5j').until('BAD');
  const [given, entry] = [game.find('5!'), { ...game.find('5!'), x: game.find('5!').x + 6 }].map((point) =>
    game.cellAt(point),
  );
  expect([given.glyph, given.bold, entry.glyph, entry.bold]).toEqual(['5', true, '5', false]);
  expect(
    cellsOf(game.terminal)
      .flat()
      .some(({ inverse, glyph }) => inverse && glyph === '['),
  ).toBe(true);
  const cards = await (await launch(['cards', '--no-animation', ...flags], { env })).until('★');
  expect(cards.cellAt(cards.find('★')).inverse).toBe(true);
  for (const app of [game, cards]) expect(app.output).not.toMatch(/\x1b\[(\d+;)*(3|4|9|10)\d(;\d+)*m/);
});

test.each([
  [['--ascii'], {}],
  [[], { LANG: 'C' }],
])('%j %j draws only ASCII', async (flags, env) => {
  const app = await launch([...flags, '--no-animation'], { env });
  for (const [keys, marker] of [
    ['\r\rm', 'has its notes'],
    ['\x1bjj\r11', 'SUDO:INVALID'],
    ['\x1bj\rSé\r', 'seed ?'],
    ['o', 'exact'],
    ['\x1b\x1bj\r', 'Odds'],
  ]) {
    await app.send(keys).until(marker);
  }
  expect(app.output).toMatch(/^\p{ASCII}+$/u);
});
