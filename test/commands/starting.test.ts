import { spawnSync } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { displayOptions } from '../../source/commands/environment.js';
import { inShell } from '../support/command.js';
import { CLI, launch, Pty, savedGames, scratchFolder, spawnGridtui } from '../support/pty.js';
import { SMALL, SMALL_SOLUTION } from './links.js';

const onLinux = test.runIf(process.platform === 'linux');
const COMMAND = `'${process.execPath}' '${CLI}'`;

onLinux('under ulimit -v a tool works, also where it starts again and must hand on an open file', () => {
  const script = `ulimit -v 4000000; gridtui solve ${SMALL}; gridtui solve --fetch /dev/fd/5 5<q.txt; echo $?`;
  expect(inShell(script, { 'q.txt': '.'.repeat(16) })).toBe(`${SMALL_SOLUTION}\nmultiple\n1`);
});

onLinux('under ulimit -v a game opens, makes its puzzle, is suspended, and is saved on SIGTERM', async () => {
  const shell = await new Pty('bash', ['--norc', '-i'], { env: { PS1: 'ready> ' } }).until('ready>');
  await shell.send(`ulimit -v 4000000; ${COMMAND} sudoku --size 4 --seed s\r`).until(/4×4 · easy[\s\S]*\? help/);
  await shell.send('m\x1a').until('Stopped');
  const pid = Number(/job=(\d+)/.exec((await shell.send('echo job=$(jobs -p).\r').until(/job=\d+\./)).text)[1]);
  await shell.send('fg; echo status=$?\r').until('? help');
  await shell.send('u').until(() => savedGames(shell.home)[0]?.log.length === 2);
  process.kill(pid, 'SIGTERM');
  await shell.until('status=143');
  expect(shell.terminal.buffer.active.type).toBe('normal');
  expect(spawnSync('ps', ['-o', 'pid=', '-g', `${shell.child.pid}`], { encoding: 'utf8' }).stdout.trim()).toBe(
    `${shell.child.pid}`,
  );
});

test.each([
  ['a part is missing', (dist) => rmSync(join(dist, 'yoga.wasm')), []],
  ['a part is cut short', (dist) => writeFileSync(join(dist, 'yoga.wasm'), '\0asm'), ['cards']],
])('where %s, the start fails with its cause, and prints no code', async (_name, spoil, words) => {
  const dist = scratchFolder();
  cpSync('dist', dist, { recursive: true, filter: (path) => !path.endsWith('lib') });
  spoil(dist);
  const app = spawnGridtui(words, { cli: join(dist, 'cli.js') });
  expect([await app.ended(), app.output]).toEqual([
    2,
    expect.stringMatching(/^(.{1,200}\r\n){0,5}gridtui: it could not start: .{1,200}\r\n$/),
  ]);
});

test.each([
  [{ LANG: 'en_IN' }, false],
  [{ LANG: 'sr_RS@latin' }, false],
  [{ LANG: 'C', LC_CTYPE: 'de_DE.utf8' }, false],
  [{ LANG: 'en_IN', LC_ALL: 'POSIX' }, true],
  [{ LANG: 'de_DE@euro' }, true],
  [{ LANG: 'en_US.ISO-8859-1' }, true],
])('with %j, drawing only ASCII is %s', (locale, isAscii) => {
  onTestFinished(() => vi.unstubAllEnvs());
  for (const [name, value] of Object.entries({ TERM: 'xterm', LC_ALL: '', LC_CTYPE: '', ...locale }))
    vi.stubEnv(name, value);
  expect(displayOptions().isAscii).toBe(isAscii);
});

test('LANG=en_IN draws more than ASCII, and so does any locale with --no-ascii', async () => {
  const daily = 'sudoku --daily --date 2026-01-01 --variant diagonal --difficulty easy --no-ascii'.split(' ');
  const apps = await Promise.all([
    launch(['set', SMALL], { env: { LANG: 'en_IN' } }),
    launch(daily, { env: { LANG: 'C' } }),
  ]);
  await apps[0].until(/4×4 .* 6 givens[\s\S]*One solution/);
  await apps[1].until(/daily diagonal[\s\S]*←↑↓→/);
});
