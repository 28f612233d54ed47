import { VARIANTS } from '../../source/logic/sudoku/rules/variants.js';
import { PUZZLE } from '../support/grids.js';
import { CLI, click, KEYS, launch, Pty, sleep, spawnGridtui } from '../support/pty.js';
import {
  againstOld,
  cpuMilliseconds,
  forBuilds,
  inTurns,
  libraryOf,
  megabytes,
  NODE,
  ratio,
  report,
  spread,
  timeCommand,
  timeSpeller,
} from './measure.js';

const RUNS = 15;
const CROWDED = ['thermo', 'arrow', 'kropki', 'whisper', 'little-killer'];
const SQUARE = [KEYS.right, KEYS.down, KEYS.left, KEYS.up];

async function bareNodeInPty() {
  const node = new Pty(NODE, ['-e', '0']);
  await node.ended();
  return node.exit.at - node.started;
}

export async function firstFrame(start) {
  const program = await start().until('? help');
  const time = program.lastWrite - program.started;
  await program.kill('SIGTERM');
  return time;
}

/** Starts a game, and waits for its board. */
const game = (words, options) => spawnGridtui(['sudoku', ...words], options).until('H hint');

async function againstNode(measure, baseline) {
  const [base, time, old] = await inTurns(RUNS, [baseline, ...forBuilds(measure)]);
  return `${time.toFixed(1)} ms, ${ratio(time, base, `node -e 0 (${base.toFixed(1)} ms)`)}${againstOld(time, old)}`;
}

/** The median time from a key to the last byte of its answer, in each of some programs, which take turns. */
async function keyCosts(starts, keys = SQUARE) {
  const programs = [];
  for (const start of starts) programs.push(await (await start()).quiet());
  const times = await inTurns(
    120,
    programs.map((program) => async (press) => {
      program.output = '';
      const sent = performance.now();
      program.send(keys[press % keys.length]);
      do await sleep(12);
      while (program.output === '' || performance.now() - program.lastWrite < 8);
      return program.lastWrite - sent;
    }),
  );
  await Promise.all(programs.map((program) => program.kill('SIGTERM')));
  return times;
}

async function burst(cli) {
  const app = await (await launch(['checker', '--size', '9'], { cli })).quiet();
  const sent = performance.now();
  await app.send(`${(KEYS.right + KEYS.left).repeat(99)}${KEYS.down}77`).until('repeats');
  const time = app.lastWrite - sent;
  await app.kill('SIGTERM');
  return time;
}

/** One key a read, so that each is a frame of its own. */
async function pressEach(app, keys, count) {
  let wake = () => {};
  const listener = app.child.onData(() => wake());
  for (let press = 0; press < count; press++) {
    await new Promise((done) => {
      wake = done;
      // A key that changes nothing draws nothing.
      setTimeout(done, 50);
      app.send(keys[press % keys.length]);
    });
  }
  listener.dispose();
  app.output = '';
}

export async function benchMemory() {
  const app = await game(['--seed', 'bench', '--variant', 'killer', '--difficulty', 'hard']);
  const { pid } = app.child;
  const keys = [KEYS.right, KEYS.down, ' ', ' ', 'm', 'u', KEYS.left, KEYS.up];
  const sizes = [];
  for (let quarter = 0; quarter < 4; quarter++) {
    await pressEach(app, keys, 1500);
    sizes.push(megabytes(pid, 'VmRSS').toFixed(0));
  }
  await app.send('H'.repeat(2000)).until('Solved!');
  await app.send('t').until('Replay');
  await pressEach(app, [KEYS.right, KEYS.left], 400);
  await app.send(KEYS.escape.repeat(2)).until('Card table');
  await app.send(click(app.find('Card table'))).until('players');
  await pressEach(app, ['n', '.', '.', '\r'], 400);
  report('memory after each 1,500 keys of play', `${sizes.join(', ')} MB`);
  report('peak memory, after hints, a replay and 100 deals too', `${megabytes(pid, 'VmHWM').toFixed(0)} MB`);
  await app.kill('SIGTERM');
}

async function dealAnimation() {
  const app = await launch(['cards', '5'], { columns: 120, rows: 36 });
  await app.until('goes to');
  const [before, started] = [cpuMilliseconds(app.child.pid), performance.now()];
  let [frames, last] = [0, 0];
  // One frame may come in several reads.
  app.child.onData(() => {
    if (performance.now() - last > 8) frames++;
    last = performance.now();
  });
  while (app.text.includes('goes to')) await sleep(20);
  const time = performance.now() - started;
  const share = (cpuMilliseconds(app.child.pid) - before) / time;
  report(
    'a deal at 120×36, while cards are in the air',
    `${(time / 1000).toFixed(1)} s, ${Math.round(frames / (time / 1000))} frames a second, ${Math.round(share * 100)}% of a core`,
  );
  await app.kill('SIGTERM');
}

export async function benchStart() {
  report(
    'first frame of the menu',
    await againstNode((cli) => firstFrame(() => spawnGridtui([], { cli })), bareNodeInPty),
  );
  const commands = [['check'], ['solve'], ['rate'], ['explain'], ['generate'], ['cards', '5'], ['matrix', '4']];
  for (const words of commands) {
    const input = words[0] === 'generate' || words.length > 1 ? '' : PUZZLE;
    const figure = await againstNode(
      (cli) => timeCommand([NODE, cli, ...words], input),
      () => timeCommand([NODE, '-e', '0']),
    );
    report(`gridtui ${words.join(' ')}`, figure);
  }
}

/** From the command to the board, so with the start of Node and of the worker. */
export async function benchNewGame() {
  const spell = timeSpeller();
  for (const level of ['medium', 'expert']) {
    const times = [];
    for (const variant of VARIANTS) {
      const app = await game(['--variant', variant, '--difficulty', level, '--seed', 'bench']);
      times.push(app.lastWrite - app.started);
      await app.kill('SIGTERM');
    }
    report(
      `a new ${level} game of each variant`,
      `${spread(times, spell)} (${VARIANTS[times.indexOf(Math.max(...times))]})`,
    );
  }
}

export async function benchKeys() {
  const withNotes = (words, options) => async () => (await game(words, options)).send('m');
  const screens = {
    '9×9 checker at 80×24': (cli) => launch(['checker', '--size', '9'], { cli }),
    '16×16 checker at 160×50': (cli) => launch(['checker', '--size', '16'], { cli, columns: 160, rows: 50 }),
    '9×9 game with notes at 80×24': (cli) => withNotes([PUZZLE], { cli })(),
    '9×9 game with notes at 200×55': (cli) => withNotes([PUZZLE], { cli, columns: 200, rows: 55 })(),
    '16×16 game with notes at 160×50': (cli) =>
      withNotes(['--size', '16', '--seed', 'bench'], { cli, columns: 160, rows: 50 })(),
  };
  for (const [name, start] of Object.entries(screens)) {
    const [time, old] = await keyCosts(forBuilds(start));
    report(`arrow key, ${name}`, `${time.toFixed(1)} ms${againstOld(time, old)}`);
  }
  const { generate } = await libraryOf(CLI);
  const [killer, crowded] = [['killer'], CROWDED].map(
    (variants) => generate({ variants, difficulty: 'medium', seed: 'bench' }).puzzle,
  );
  for (const size of [
    { columns: 80, rows: 24 },
    { columns: 120, rows: 36 },
  ]) {
    const [classic, drawn, cages, oldCages] = await keyCosts([
      withNotes([PUZZLE], size),
      withNotes([crowded], size),
      ...forBuilds((cli) => withNotes([killer], { ...size, cli })()),
    ]);
    for (const [name, time] of Object.entries({ killer: cages, 'crowded drawn puzzle': drawn })) {
      const old = oldCages ? `, ${ratio(time, oldCages, "the old build's killer")}` : '';
      const figure = `${time.toFixed(1)} ms, ${ratio(time, classic, 'a classic game')}${old}`;
      report(`arrow key, ${name} with notes at ${size.columns}×${size.rows}`, figure);
    }
  }
  const [flip, old] = await keyCosts(
    forBuilds((cli) => launch(['matrix', '1000'], { cli })),
    [' '],
  );
  report('flip, matrix of size 1,000 at 80×24', `${flip.toFixed(1)} ms${againstOld(flip, old)}`);
  report('200 keys in one read', await againstNode(burst, bareNodeInPty));
}

export async function benchCards() {
  const [time, old] = await inTurns(
    3,
    forBuilds((cli) => timeCommand([NODE, cli, 'cards', '5', '--deals', '1000000'])),
  );
  report('a million deals', `${(time / 1000).toFixed(2)} s${againstOld(time, old)}`);
  await dealAnimation();
}
