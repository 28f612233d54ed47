import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { readGrids } from '../../source/logic/sudoku/formats/read.js';
import { bareEnvironment, CLI, scratchFolder } from '../support/pty.js';

export const { values: options, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: { peer: { type: 'string' }, old: { type: 'string' }, only: { type: 'string' } },
});

/** This build, and then that of another commit, if --old names one. */
export const BUILDS = [CLI, ...(options.old ? [resolve(options.old, 'dist/cli.js')] : [])];

export const NODE = process.execPath;
export const QQWING_SOLVE = 'qqwing --solve --count-solutions --one-line';

export function setText(name) {
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!path) report(name, 'skipped: give a folder that holds it');
  return path && readFileSync(path, 'utf8');
}

/** The rows of a table whose columns are a puzzle, its solution, and more. */
export const rowsIn = (name) => (setText(name)?.match(/.+/g) ?? []).map((line) => line.split('\t'));

export const linesOf = (items) => items.map((item) => `${item}\n`).join('');

export const libraryOf = (cli) => import(pathToFileURL(join(cli, '../lib/index.js')).href);

export const gridsIn = (text) => [...readGrids([text])].map(({ grid }) => grid);

export const percent = (items, test) => `${((100 * items.filter(test).length) / items.length).toFixed(1)}%`;

/** The medians of some measures that take turns. */
export async function inTurns(rounds, measures) {
  const results = [];
  for (let round = 0; round < rounds; round++) {
    results.push([]);
    for (const measure of measures) results[round].push(await measure(round));
  }
  return medians(results);
}

export const forBuilds = (measure) => BUILDS.map((cli) => (round) => measure(cli, round));

/** The end of a figure: its time against the older build's, where there is one. */
export const againstOld = (time, old) => (old ? `, ${ratio(time, old, 'the time of the old build')}` : '');

/** The peak memory of a command of this build, in megabytes. */
export function peakOf(words, input = '') {
  const path = join(scratchFolder(), 'peak');
  const onExit = `process.on('exit', () => process.getBuiltinModule('fs').writeFileSync('${path}', String(process.resourceUsage().maxRSS)))`;
  timeCommand([NODE, '--import', `data:text/javascript,${onExit}`, CLI, ...words], input);
  return (Number(readFileSync(path, 'utf8')) / 1024).toFixed(0);
}

const environment = bareEnvironment('/nonexistent');

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Each side's median, from rounds in which the sides took turns, so that a busy spell on the machine slowed them all. */
function medians(rounds) {
  return rounds[0].map((_, side) => median(rounds.map((round) => round[side])));
}

export function timed(act) {
  const start = performance.now();
  act();
  return performance.now() - start;
}

export function isInstalled(program) {
  return spawnSync('sh', ['-c', `command -v ${program}`], { env: withGames() }).status === 0;
}

/** Debian keeps some of the peers in /usr/games. */
function withGames() {
  return { ...environment, PATH: `${environment.PATH}:/usr/games` };
}

/** The milliseconds that a command takes, from its start to its exit. */
export function timeCommand([command, ...words], input = '') {
  return timed(() => {
    const { error, status } = spawnSync(command, words, {
      input,
      env: withGames(),
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    if (error || status > 1) throw error ?? new Error(`${command} ${words.join(' ')} exited with ${status}`);
  });
}

/** Measures T, the time that qqwing takes to solve top1465.txt, and gives a function that spells a time with it. */
export function timeSpeller() {
  const text = isInstalled('qqwing') && setText('top1465.txt');
  const unit = text && median([1, 2, 3].map(() => timeCommand(QQWING_SOLVE.split(' '), text)));
  if (unit) report('T', `${unit.toFixed(0)} ms`);
  const inUnits = (time) => (unit ? ` (${Number((time / unit).toPrecision(2))} T)` : '');
  return (time) => `${time.toFixed(time < 10 ? 2 : 0)} ms${inUnits(time)}`;
}

/** The median and the worst of some times. */
export function spread(times, spell = (time) => `${time.toFixed(0)} ms`) {
  return `median ${spell(median(times))}, worst ${spell(Math.max(...times))}`;
}

/** From Linux's /proc: `VmHWM` is the peak, and `VmRSS` the present. */
export function megabytes(pid, field) {
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
}

export function cpuMilliseconds(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) * 10;
}

export function report(measure, figure) {
  console.log(`${measure.padEnd(58)} ${figure}`);
}

export function ratio(value, base, name) {
  return `${(value / base).toFixed(2)}× ${name}`;
}
