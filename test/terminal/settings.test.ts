import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { click, homeWith, KEYS, launch } from '../support/pty.js';

const REMEMBERED = readFileSync('test/system/fixtures/format-1-settings.json', 'utf8');
const TO_SETTINGS = `${KEYS.end}${KEYS.up}\r`;

const savedSettings = ({ home }) => JSON.parse(readFileSync(join(home, 'gridtui/settings.json'), 'utf8'));
const isLight = (app) => app.cellAt({ x: 0, y: 1 }).background >> 16 > 200;
const mouseMode = (app) => app.terminal.modes.mouseTrackingMode;

test('each setting takes effect at once, and in the next run', async () => {
  const app = await launch();
  await app.send(TO_SETTINGS).until('Animation');
  expect([isLight(app), mouseMode(app)]).toEqual([false, 'drag']);
  await app.send(click(app.find('light'))).until(() => isLight(app));
  await app.send('jljjjljljjljjhjl').until(() => mouseMode(app) === 'none');
  await app.send('q').ended();
  expect(savedSettings(app)).toMatchObject(JSON.parse(REMEMBERED));

  const next = await launch(['sudoku'], { home: app.home });
  expect([isLight(next), mouseMode(next)]).toEqual([true, 'none']);
  expect(next.lines[0]).toMatch(/6×6 · medium \d\.\d *$/);
  await next.send(`${KEYS.escape}kk\r`).until('players · seed');
  expect(next.text).toContain('wins with');
});

test('a flag overrides a setting for one run, and is not remembered', async () => {
  const home = homeWith({ 'gridtui/settings.json': '{"format":1,"theme":"light"}' });
  const app = await launch(['--theme', 'dark', '--no-mouse', '--no-animation'], { home });
  expect([isLight(app), mouseMode(app)]).toEqual([false, 'none']);
  await app.send(`${TO_SETTINGS}jjjjlq`).ended();
  expect(savedSettings(app)).toMatchObject({ theme: 'light', mouse: 'on', animation: 'on', clock: 'hidden' });
});

test('the size and level of the last game are remembered', async () => {
  const app = await launch(['sudoku', '--size', '6', '--difficulty', 'medium']);
  await app.send('q').ended();
  expect(savedSettings(app)).toMatchObject({ size: 6, level: 'medium' });
});

test("the first frame waits for no answer, and the theme then follows the terminal's background", async () => {
  const app = await launch();
  expect([app.output.includes('\x1b]11;?'), isLight(app)]).toEqual([true, false]);
  await app.send('\x1b]11;rgb:ffff/ffff/ffff\x07').until(() => isLight(app));
  expect(isLight(await launch([], { env: { COLORFGBG: '0;15' } }))).toBe(true);
});

test.each([[['--theme', 'dark']], [['--no-color']]])('with %j, the terminal is asked nothing', async (flags) => {
  expect((await launch(flags)).output).not.toMatch(/\x1b\]11;|\x1b\[c/);
});

test.each([
  ['alacritty', true],
  ['foot', true],
  ['putty', true],
  ['tmux-direct', true],
  ['xterm-mono', false],
  ['vt100', false],
])('TERM=%s alone has colour: %s', async (TERM, hasColour) => {
  const app = await launch([], { env: { TERM, COLORTERM: '' } });
  expect(app.cellAt(app.find('gridtui')).foreground !== -1).toBe(hasColour);
});
