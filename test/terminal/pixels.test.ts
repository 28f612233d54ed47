import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { DRAWN } from '../support/links.js';
import { homeWith, KEYS, launch, spawnGridtui } from '../support/pty.js';

/** The images sent and removed so far, as `T` and `d`. */
const actionsOf = ({ output }) => [...output.matchAll(/\x1b_Ga=(\w)/g)].map(([, action]) => action).join('');

/** A game in a terminal that gives its name when asked. */
async function gameIn(name, flags = []) {
  const app = spawnGridtui(['sudoku', 'drawn.txt', ...flags], { home: homeWith({ 'drawn.txt': DRAWN }), isMute: true });
  await (await app.until('Each row')).send(KEYS.escape).until('Undo');
  if (!flags.includes('off')) {
    // The question follows the frame.
    await app.until(() => app.output.includes('\x1b[>0q'));
    app.send(`\x1b[?62c\x1bP>|${name}\x1b\\\x1b[6;20;10t\x1b[?62c`);
  }
  return (await app.send('j').until('r2c1')).quiet();
}

test('in kitty, the figures are one image, which a move leaves alone and a dialog or the end removes', async () => {
  const app = await gameIn('kitty(0.40)');
  expect(actionsOf(app)).toBe('dT');
  const [, width, height] = /s=(\d+),v=(\d+)/.exec(app.output).map(Number);
  const pixels = inflateSync(
    Buffer.from([...app.output.matchAll(/m=[01];([\w+/=]*)/g)].map(([, data]) => data).join(''), 'base64'),
  );
  const covered = pixels.filter((alpha, at) => at % 4 === 3 && alpha > 0).length / (width * height);
  expect([pixels.length, covered > 0.01, covered < 0.3]).toEqual([4 * width * height, true, true]);
  await app.send('jl').until('r3c2');
  expect(actionsOf(app)).toBe('dT');
  await (await app.send('?').until('Everyday')).quiet();
  expect(actionsOf(app)).toBe('dTd');
  await app.send(KEYS.escape).until(() => actionsOf(app) === 'dTddT');
  await app.send('q').ended();
  expect(actionsOf(app)).toBe('dTddTd');
});

test.each([
  ['XTerm(390)', []],
  ['tmux 3.4', []],
  ['kitty(0.40)', ['--graphics', 'off']],
])('%s with %j gets nothing of it', async (name, flags) => {
  expect((await gameIn(name, flags)).output).not.toContain('\x1b_G');
});

test('inside GNU screen, an inherited COLORTERM gives no true colour', async () => {
  const { output } = await launch([], { env: { TERM: 'screen.xterm-256color', STY: '1.pts' } });
  expect([output.includes('48;5;'), output.includes('48;2;')]).toEqual([true, false]);
});
