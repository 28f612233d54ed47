import { spawn, spawnSync } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { bareEnvironment, CLI, homeWith } from './pty.js';

const listOf = (words) => (typeof words === 'string' ? words.split(' ').filter(Boolean) : words);

/** Runs the built command with pipes, in a folder that holds `files`. */
export function gridtui(words, input = '', files = {}) {
  const cwd = homeWith(files);
  const options = { cwd, input, env: bareEnvironment(cwd), encoding: 'utf8', maxBuffer: 2 ** 26 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...listOf(words)], options);
  return { status, stdout, stderr };
}

/** Starts the built command, while the test goes on. `preload` is code that each of its threads runs first. */
export function startGridtui(words, { env = {}, preload = '' } = {}) {
  const cwd = homeWith({ 'preload.cjs': preload });
  const options = { cwd, env: { ...bareEnvironment(cwd), ...env } };
  const child = spawn(process.execPath, ['--require', './preload.cjs', CLI, ...listOf(words)], options);
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output)) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const ended = new Promise((done) =>
    child.on('close', (status, signal) => done({ status: status ?? signal, ...output })),
  );
  const finish = (input = '') => child.stdin.end(input) && ended;
  return { child, cwd, output, ended, finish };
}

/** Runs a script, in which `gridtui` is the built command, and gives all that it prints. */
export function inShell(script, files = {}) {
  const cwd = homeWith(files);
  const start = `exec 2>&1; gridtui() { '${process.execPath}' '${CLI}' "$@"; };`;
  return spawnSync('bash', ['-c', start + script], { cwd, env: bareEnvironment(cwd), encoding: 'utf8' }).stdout.trim();
}
