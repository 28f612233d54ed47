import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { PUZZLE, SOLUTION } from '../support/grids.js';
import { Pty, scratchFolder } from '../support/pty.js';

test('packed and installed in an empty folder, the command, the screens and programs for each release work', async () => {
  const home = scratchFolder();
  const run = (command, words, options) =>
    execFileSync(command, words, { cwd: home, encoding: 'utf8', stdio: 'pipe', ...options });
  run('npm', ['pack', '--pack-destination', home], { cwd: '.' });
  writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
  run('npm', ['install', '--offline', '--no-audit', `./${readdirSync(home).find((name) => name.endsWith('.tgz'))}`]);

  const command = join(home, 'node_modules/.bin/gridtui');
  expect(run(command, ['--version']).trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
  expect(run(command, ['solve'], { input: `<opensudoku><game data="${PUZZLE}"/></opensudoku>` })).toBe(`${SOLUTION}\n`);
  const game = await new Pty(command, ['sudoku'], { home }).until('? help');
  expect(await game.send('mq').ended()).toBe(0);
  expect(readdirSync(join(home, 'gridtui/games'))).toHaveLength(1);

  // These are promised for good: they never change, and each release adds its own.
  cpSync('test/contract/pinned/programs', home, { recursive: true });
  const programs = readdirSync(home).filter((name) => name.startsWith('release'));
  const compile = [resolve('node_modules/typescript/lib/tsc.js'), '--strict', '--module', 'nodenext', ...programs];
  expect(programs.length).toBeGreaterThanOrEqual(3);
  for (const words of [compile, ...programs.map((name) => [name.replace(/ts$/, 'js')])]) {
    const { status, stdout, stderr } = spawnSync(process.execPath, words, { cwd: home, encoding: 'utf8' });
    expect([stdout + stderr, status]).toEqual(['', 0]);
  }
  expect(() => run(process.execPath, ['--input-type=module', '-e', "import 'gridtui/dist/lib/index.js'"])).toThrow(
    'not defined by "exports"',
  );

  const notices = readFileSync(join(home, 'node_modules/gridtui/dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const name of ['ink', 'react', 'yoga-layout', 'commander', 'pure-rand'])
    expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'));
  expect(notices).toContain(readFileSync('node_modules/es-toolkit/NOTICE', 'utf8').trim());
  expect(notices).toMatch(/^yoga-layout .*\s+MIT License\s+Copyright \(c\) Meta.*\s+Permission is hereby granted/m);
});

test('the library runs with nothing of Node around it', () => {
  const { code } = transformSync(readFileSync('dist/lib/index.js', 'utf8'), { format: 'iife', globalName: 'gridtui' });
  const answers = runInNewContext(
    `${code}; [gridtui.solve('${PUZZLE}').solution, gridtui.deal(2).piles[0].length].join()`,
    { crypto },
  );
  expect(answers).toBe(`${SOLUTION},26`);
});

test('every export has a doc comment', () => {
  const read = (name) => readFileSync(`dist/lib/${name}`, 'utf8');
  const files = readdirSync('dist/lib', { recursive: true }).filter((name) => name.endsWith('.d.ts'));
  const declarations = files.map(read).join('\n');
  const exported = ['index.d.ts', 'warmups/index.d.ts'].flatMap((entry) =>
    read(entry).match(/(?<=[{,] (type )?)(?!type )\w+/g),
  );
  const hasComment = (name) => new RegExp(`\\*/\\nexport (declare )?\\w+ ${name}\\b`).test(declarations);
  expect([exported.length > 40, exported.filter((name) => !hasComment(name))]).toEqual([true, []]);
});
