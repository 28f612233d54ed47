import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, eventually, launch, Pty, scratchFolder, sleep } from '../support/pty.js';

/** Loaded ahead of the program: it leaves its process id, and fails on demand. */
const SABOTEUR = `
  require('fs').writeFileSync('pid', String(process.pid));
  process.on('SIGUSR2', () => {
    if (process.env.FAIL === 'anywhere') throw new Error('made to fail');
    String.prototype.padStart = () => { throw new Error('made to fail'); };
    process.stdout.emit('resize');
  });`;

/** Runs a game in an interactive shell, between two readings of the tty's modes. */
async function inShell(env = {}) {
  const home = scratchFolder();
  writeFileSync(join(home, 'saboteur.cjs'), SABOTEUR);
  const shell = await new Pty('bash', ['--norc', '--noediting', '-i'], { home, env: { PS1: 'ready> ', ...env } }).until(
    'ready>',
  );
  shell.send(`stty -g >before; echo KEPT; '${process.execPath}' -r ./saboteur.cjs '${CLI}' sudoku --seed menu\r`);
  await shell.until('? help');
  return Object.assign(shell, { pid: Number(readFileSync(join(home, 'pid'), 'utf8')) });
}

async function expectRestored(shell) {
  await shell.until(() => shell.terminal.buffer.active.type === 'normal' && /ready> ?$/.test(shell.text.trim()));
  await shell.send('echo status $?; stty -g | cmp - before && echo SAME$((1+1))\r').until('SAME2');
  expect(shell.terminal.modes).toMatchObject({
    bracketedPasteMode: false,
    mouseTrackingMode: 'none',
    wraparoundMode: true,
  });
  expect(shell.output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(shell.output.lastIndexOf('\x1b[?25l'));
  expect(shell.lines).toContain('KEPT');
}

function savedMoves(home) {
  const folder = join(home, 'gridtui/games');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')).moves);
}

test.each([
  ['q', 0],
  ['\x03', 0],
  ['SIGTERM', 143],
  ['SIGHUP', 129],
])('%j restores the terminal and saves the last move', async (way, status) => {
  const shell = await inShell();
  if (way.startsWith('SIG')) process.kill((await shell.send('8').until('[8]')).pid, way);
  else shell.send(`8${way}`);
  await expectRestored(shell);
  expect(shell.text).toContain(`status ${status}`);
  expect(savedMoves(shell.home)).toHaveLength(1);
});

test.each(['anywhere', 'in a render'])('an error thrown %s restores the terminal, and can be read', async (FAIL) => {
  const shell = await inShell({ FAIL });
  process.kill(shell.pid, 'SIGUSR2');
  await expectRestored(shell);
  expect(shell.text).toMatch(/gridtui: internal error: made to fail[\s\S]*status 70/);
});

test('a closed terminal ends the program, with the last move saved', async () => {
  const app = await (await launch(['sudoku', '--seed', 'menu'])).send('8').until('[8]');
  app.child.destroy();
  await eventually(() => !existsSync(`/proc/${app.child.pid}`) && app.exit);
  expect(savedMoves(app.home)).toHaveLength(1);
});

test('Ctrl-Z gives the shell back and stops the clock, and fg returns at the new size', async () => {
  const shell = await inShell();
  await shell.send('8\x1a').until('Stopped');
  await expectRestored(shell);
  const saved = () =>
    JSON.parse(
      readFileSync(join(shell.home, 'gridtui/games', readdirSync(join(shell.home, 'gridtui/games'))[0]), 'utf8'),
    );
  const { elapsed } = saved();
  await sleep(2000);
  const resumed = performance.now();
  await shell
    .resize(100, 30)
    .send('fg\r')
    .until(() => shell.lines[29].includes('? help'));
  await shell.send('3').until('[3]');
  await shell.send('q').until('ready>');
  expect(saved().elapsed - elapsed).toBeLessThan(performance.now() - resumed);
});
