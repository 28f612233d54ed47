import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toLine } from '../../source/logic/sudoku/grid/grid.js';
import { LEVELS } from '../../source/logic/sudoku/techniques/level.js';
import { upTo } from '../support/grids.js';
import { CLI, scratchFolder } from '../support/pty.js';
import {
  againstOld,
  BUILDS,
  forBuilds,
  gridsIn,
  inTurns,
  isInstalled,
  libraryOf,
  NODE,
  options,
  peakOf,
  QQWING_SOLVE,
  ratio,
  report,
  setText,
  spread,
  timeCommand,
  timed,
  timeSpeller,
} from './measure.js';

const COPIES = 20;

const rounded = (rate) => Math.round(rate).toLocaleString('en');

export async function benchSolve() {
  const library = await libraryOf(CLI);
  const requireUnique = (line) => {
    if (library.solve(line).status !== 'unique') throw new Error(`not proved unique: ${line}`);
  };
  const linesIn = (text) => gridsIn(text).map(({ cells }) => toLine(cells));
  const peers = Object.entries({ qqwing: isInstalled('qqwing') && QQWING_SOLVE, peer: options.peer }).filter(
    ([, command]) => command,
  );
  for (const name of ['17-clue.txt', 'top1465.txt', 'hardest.txt']) {
    const text = setText(name);
    if (!text) continue;
    const lines = linesIn(text);
    // One copy takes gridtui hardly longer than Node takes to start.
    const copies = `${text.trim()}\n`.repeat(COPIES);
    const times = await inTurns(3, [
      ...peers.map(
        ([, command]) =>
          () =>
            timeCommand(['sh', '-c', command], text),
      ),
      () => timed(() => lines.forEach(requireUnique)),
      ...forBuilds((cli) => timeCommand([NODE, cli, 'solve'], copies) / COPIES),
    ]);
    const [call, command, old] = times.slice(peers.length);
    const speed = (time) =>
      [
        `${rounded((1000 * lines.length) / time)} a second`,
        ...peers.map(([peer], at) => ratio(times[at], time, peer)),
      ].join(', ');
    report(`solve ${name}`, speed(command) + againstOld(command, old));
    report('  with the library', speed(call));
  }
  const large = setText('16x16.txt');
  if (large) report('solve 16x16.txt', spread(linesIn(large).map((line) => timed(() => requireUnique(line)))));
}

export async function benchGenerate() {
  const hasPeer = isInstalled('qqwing');
  const [qqwing, ...times] = await inTurns(3, [
    () => (hasPeer ? timeCommand('qqwing --generate 200 --difficulty expert --one-line'.split(' ')) * 5 : 0),
    ...LEVELS.flatMap((level) =>
      forBuilds((cli, round) =>
        timeCommand([NODE, cli, 'generate', '--difficulty', level, '--count', '1000', '--seed', `${round}`]),
      ),
    ),
  ]);
  if (hasPeer) report('qqwing: generate expert', `${rounded(1e6 / qqwing)} a second`);
  for (const level of LEVELS) {
    const [time, old] = times.splice(0, BUILDS.length);
    report(
      `generate 9×9 ${level}`,
      `${rounded(1e6 / time)} a second${hasPeer ? `, ${ratio(qqwing, time, 'qqwing')}` : ''}${againstOld(time, old)}`,
    );
  }
  const libraries = await Promise.all(BUILDS.map(libraryOf));
  for (const size of [6, 12, 16]) {
    for (const difficulty of LEVELS) {
      const rounds = upTo(20).map((seed) =>
        libraries.map(({ generate }) => timed(() => generate({ size, difficulty, seed: `${seed}` }))),
      );
      const [ours, old] = BUILDS.map((_, side) => rounds.map((round) => round[side]));
      const total = (all) => all?.reduce((sum, time) => sum + time);
      report(`generate ${size}×${size} ${difficulty}`, spread(ours) + againstOld(total(ours), total(old)));
    }
  }
}

/** A long batch as a whole command, with the threads that suit the machine and with one. */
export async function benchThreads() {
  const spell = timeSpeller();
  const firstWords = (name) =>
    setText(name)
      ?.replace(/[ \t].*/g, '')
      .trim()
      .concat('\n');
  const batches = [
    ['solve', firstWords('hardest.txt'), 120, QQWING_SOLVE],
    ['rate', firstWords('rated-mixed.txt'), 3, 'qqwing --solve --stats'],
    ['generate --difficulty expert --count 1000 --seed bench', '', 5, 'qqwing --generate 200 --difficulty expert'],
  ];
  // qqwing does one copy of the work, and its time is multiplied.
  for (const [words, text, copies, peer] of batches.filter((batch) => batch[1] !== undefined)) {
    const run = (cli, ...flags) => timeCommand([NODE, cli, ...words.split(' '), ...flags], text.repeat(copies));
    const [qqwing, alone, time, old] = await inTurns(words === 'rate' ? 1 : 3, [
      () => (isInstalled('qqwing') ? copies * timeCommand(peer.split(' '), text) : 0),
      () => run(CLI, '--jobs', '1'),
      ...forBuilds((cli) => run(cli)),
    ]);
    const speeds = [ratio(alone, time, 'the speed of one thread'), ...(qqwing ? [ratio(qqwing, time, 'qqwing')] : [])];
    report(
      text ? `${words}, ${copies} copies of its set` : words,
      [spell(time), ...speeds].join(', ') + againstOld(time, old),
    );
  }
}

export async function benchStream() {
  const { generate } = await libraryOf(CLI);
  const thousand = upTo(1000).map((seed) => `${generate({ difficulty: 'easy', seed: `${seed}` }).puzzle}\n`);
  const path = join(scratchFolder(), 'lines.txt');
  writeFileSync(path, thousand.join('').repeat(1000));
  const [time, old] = BUILDS.map((cli) => timeCommand([NODE, cli, 'solve', path]));
  report(
    'solve a million lines',
    `${(time / 1000).toFixed(1)} s, ${peakOf(['solve', path])} MB${againstOld(time, old)}`,
  );
}
