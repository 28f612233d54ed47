import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { homeWith } from '../support/pty.js';

// The programs are promised for good: they never change, and each release adds its own.
test('programs that were written for each release still compile, and give what its manual shows', () => {
  const cwd = homeWith({ 'package.json': '{ "type": "module" }', 'node_modules/.keep': '' });
  symlinkSync(resolve('.'), join(cwd, 'node_modules/gridtui'));
  cpSync('test/contract/pinned/programs', cwd, { recursive: true });
  const programs = readdirSync(cwd).filter((name) => name.startsWith('release'));
  const compile = [resolve('node_modules/typescript/lib/tsc.js'), '--strict', '--module', 'nodenext', ...programs];
  expect(programs.length).toBeGreaterThanOrEqual(3);
  for (const words of [compile, ...programs.map((name) => [name.replace(/ts$/, 'js')])]) {
    const { status, stdout, stderr } = spawnSync(process.execPath, words, { cwd, encoding: 'utf8' });
    expect([stdout + stderr, status]).toEqual(['', 0]);
  }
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
