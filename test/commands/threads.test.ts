import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { generate } from '../../source/logic/index.js';
import { gridtui, inShell, startGridtui } from '../support/command.js';
import { PUZZLE, upTo } from '../support/grids.js';
import { eventually } from '../support/pty.js';
import { AS_DRAWN, PENCIL, SMALL } from './links.js';

/** Notes in a file each helper that starts, and each answer of one. `onAnswer` is code that the helper then runs. */
const watching = (onAnswer = '') => `
  const threads = require('node:worker_threads');
  const { appendFileSync } = require('node:fs');
  const { postMessage } = threads.MessagePort.prototype;
  const { Worker } = threads;
  let helper;
  threads.Worker = function (...given) {
    appendFileSync('notes', 'started ');
    return (helper = new Worker(...given));
  };
  if (!threads.isMainThread)
    threads.workerData.postMessage = function (answers) {
      if (answers) appendFileSync('notes', 'answered ');
      ${onAnswer};
      postMessage.call(this, answers);
    };`;

/** All work seems slow, so helpers start at once. The main thread lets them begin the first few shares that it sends. */
const hurried = (shares) => `
  const nothing = new Int32Array(new SharedArrayBuffer(4));
  let [time, sent] = [0, 0];
  Date.now = () => (time += 1000);
  if (threads.isMainThread)
    threads.MessagePort.prototype.postMessage = function (share, ...rest) {
      postMessage.call(this, share, ...rest);
      if (share?.isTaken && sent++ < ${shares}) while (!Atomics.load(share.isTaken, 0)) Atomics.wait(nothing, 0, 0, 1);
    };`;

const notesOf = ({ cwd }) => (existsSync(join(cwd, 'notes')) ? readFileSync(join(cwd, 'notes'), 'utf8') : '');

const variant = (name) => generate({ size: 6, variants: [name], seed: 'threads' }).puzzle;
const RECORDS = [PUZZLE, PUZZLE.slice(1), variant('killer'), `22${'.'.repeat(79)}`, variant('thermo'), AS_DRAWN];
const BATCH = [...RECORDS, PENCIL, '.'.repeat(81), ...RECORDS.toReversed(), SMALL].join('\n\n');

test.each([
  ['solve', 3, 2],
  ['rate --json', 2, 2],
  ['explain', 2, 2],
  ['generate --size 6 --variant thermo --count 6 --seed s', 2, 0],
])('%s prints the same with %d jobs as with one', async (words, jobs, status) => {
  const run = startGridtui(`${words} --jobs ${jobs}`, { preload: watching() + hurried(10) });
  const alone = gridtui(`${words} --jobs 1`, BATCH);
  expect([await run.finish(BATCH), alone.status]).toEqual([alone, status]);
  expect(notesOf(run).match(/started/g)).toHaveLength(jobs - 1);
  expect(notesOf(run)).toContain('answered');
});

test('a short input starts no thread, and nor does one job', async () => {
  const runs = [
    startGridtui('explain --jobs 8', { preload: `${watching()} let time = 0; Date.now = () => (time += 5);` }),
    startGridtui('solve --jobs 1', { preload: watching() + hurried(0) }),
  ];
  await Promise.all(runs.map((run) => run.finish(BATCH)));
  expect(runs.map(notesOf)).toEqual(['', '']);
});

test('each answer comes while the pipe is still open, before a helper has started and after', async () => {
  // So few that a pipe takes them in one write, and so quick that a share holds several.
  const puzzles = upTo(40).map((seed) => generate({ seed }).puzzle);
  const lines = `${puzzles.join('\n')}\n`;
  const answers = gridtui('rate --jobs 1', lines).stdout;
  const run = startGridtui('rate --jobs 2', {
    preload: `${watching()} const { now } = Date; Date.now = () => now() * 5;`,
  });
  let rounds = 0;
  while (notesOf(run).split('answered').length < 4) {
    run.child.stdin.write(lines);
    rounds++;
    await eventually(() => run.output.stdout.length >= rounds * answers.length);
  }
  expect(await run.finish()).toEqual({ status: 0, stdout: answers.repeat(rounds), stderr: '' });
});

test.each([
  ['a closed pipe', (child) => child.stdout.destroy(), 0],
  ['Ctrl-C', (child) => child.kill('SIGINT'), 'SIGINT'],
])('%s ends the process, though a helper would never finish', async (_name, end, status) => {
  const run = startGridtui('generate --size 4 --count 1000000 --seed s --jobs 2', {
    preload: watching('for (;;)') + hurried(1),
  });
  await eventually(() => notesOf(run).includes('answered'));
  end(run.child);
  expect(await run.ended).toMatchObject({ status, stderr: '' });
});

test.each([
  ['throws', "throw new Error('made to fail')", 'made to fail'],
  ['exits', 'process.exit()', 'it ended early'],
])('a helper that %s is an error, and its lines are all there', async (_name, death, cause) => {
  // The batch is so short that it could end before the helper does.
  const lingering = "globalThis.setImmediate = (then) => helper.once('exit', then);";
  const words = 'generate --size 4 --count 6 --seed s';
  const preload = `${watching(death)} ${hurried(1)} if (threads.isMainThread) ${lingering}`;
  expect(await startGridtui(`${words} --jobs 2`, { preload }).finish()).toEqual({
    status: 2,
    stdout: gridtui(words).stdout,
    stderr: `gridtui: a thread failed, and its share was done again: ${cause}\n`,
  });
});

test.runIf(process.platform === 'linux')('under ulimit -v, only as many threads start as there is room for', () => {
  const script =
    'ulimit -v 3000000; NODE_OPTIONS="-r ./p.cjs" gridtui generate --size 4 --count 40 --seed s --jobs 40 | wc -l';
  const printed = inShell(`${script}; grep -o started notes`, { 'p.cjs': watching() + hurried(1) });
  expect(printed).toBe('40\nstarted');
});
