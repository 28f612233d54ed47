import { statSync } from 'node:fs';
import { join } from 'node:path';
import { addDays } from '../../source/logic/dates.js';
import { PUZZLE, SOLUTION, upTo } from '../support/grids.js';
import { CLI, homeWith, KEYS, launch, scratchFolder, spawnGridtui } from '../support/pty.js';
import { againstOld, forBuilds, inTurns, linesOf, NODE, ratio, report, timeCommand, timeSpeller } from './measure.js';
import { firstFrame } from './screens.js';
import { drawnPuzzles } from './variants.js';

const GAME = { format: 1, size: 9, level: 'easy', givens: PUZZLE, solution: SOLUTION, elapsed: 0, hints: 0 };

function gameText(count) {
  const moves = upTo(count).map((move) => ({ kind: 'set', cell: 2, digits: [(move % 9) + 1] }));
  return JSON.stringify({ ...GAME, canSetRecord: false, mistakes: 'repeats', position: count, moves });
}

async function gameWith(files, cli) {
  const home = homeWith(Object.fromEntries(files.map(([name, text]) => [`gridtui/games/${name}.json`, text])));
  return (await launch(['sudoku'], { home, cli })).quiet();
}

/** The median time from a key to the end of its answer. `back` undoes the key between tries. */
async function keyTime(app, key, marker, back = '') {
  const [time] = await inTurns(7, [
    async () => {
      const sent = performance.now();
      await (await app.send(key).until(marker)).quiet();
      const taken = app.lastWrite - sent;
      await (await app.send(back).until(() => !back || !app.text.includes(marker))).quiet();
      return taken;
    },
  ]);
  await app.kill('SIGTERM');
  return time;
}

export async function benchSaves() {
  const measures = {
    'L, with 2,000 games of 60 moves': [
      upTo(2000).map((id) => [id, gameText(60)]),
      'L',
      'Unfinished games',
      KEYS.escape,
    ],
    'undo, after 50,000 moves': [[['long', gameText(50_000)]], 'u', 'Sudoku'],
  };
  for (const [name, [files, ...keys]] of Object.entries(measures)) {
    const [time, old] = await inTurns(
      1,
      forBuilds(async (cli) => keyTime(await gameWith(files, cli), ...keys)),
    );
    report(name, `${time.toFixed(0)} ms${againstOld(time, old)}`);
  }
}

export async function benchHistory() {
  const game = gameText(60);
  const games = upTo(10_000).map((id) => {
    const date = addDays('2020-01-01', id >> 2);
    const facts = {
      hints: 0,
      mistakes: id % 3,
      puzzle: id.toString(36).padStart(11, 'p'),
      daily: id % 4 ? undefined : date,
    };
    return {
      id: `game${id}`,
      date,
      size: 9,
      level: id % 2 ? 'easy' : 'hard',
      time: 60_000 + id,
      isTimed: true,
      ...facts,
    };
  });
  const home = homeWith({
    'gridtui/solved.json': JSON.stringify({ format: 2, games, spoilt: {} }),
    ...Object.fromEntries(games.map(({ id }) => [`gridtui/finished/${id}.json`, game])),
  });
  const start = (words, options) => () => firstFrame(() => spawnGridtui(words, options));
  const [empty, full, history, stats] = await inTurns(9, [
    start([]),
    start([], { home }),
    start(['history'], { home }),
    start(['stats'], { home }),
  ]);
  report(
    'first frame of the menu, with 10,000 finished games',
    `${full.toFixed(0)} ms, ${ratio(full, empty, 'with none')}`,
  );
  report('  of History, and of Statistics', `${history.toFixed(0)} ms, ${stats.toFixed(0)} ms`);
  const menu = await (await launch([], { home })).send('jjjjjjj').until('Replay a finished game');
  report('  History from the menu', `${(await keyTime(menu, '\r', '› History', KEYS.escape)).toFixed(0)} ms`);
}

export async function benchPrint() {
  const path = join(scratchFolder(), 'sheets.pdf');
  const spell = timeSpeller();
  const size = () => `${Math.round(statSync(path).size / 1024)} KB`;
  for (const count of [12, 1000]) {
    const print = (cli) =>
      timeCommand([NODE, cli, 'print', '--solutions', '--output', path], `${PUZZLE}\n`.repeat(count));
    const [time, old] = await inTurns(3, forBuilds(print));
    print(CLI);
    report(`print ${count} puzzles with solutions`, `${spell(time)}, ${size()}${againstOld(time, old)}`);
  }
  const drawn = await drawnPuzzles();
  const thousand = linesOf(upTo(1000).map((at) => drawn[at % drawn.length]));
  const time = timeCommand([NODE, CLI, 'print', '--solutions', '--output', path], thousand);
  report('print 1000 drawn puzzles with solutions', `${spell(time)}, ${size()}`);
}
