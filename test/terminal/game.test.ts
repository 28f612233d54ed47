import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PUZZLE, rowsOf, SOLUTION } from '../support/grids.js';
import { eventually, KEYS, launch, scratchFolder, spawnGridtui, styledRows } from '../support/pty.js';

const gamesIn = (home) => readdirSync(join(home, 'gridtui/games')).filter((name) => name.endsWith('.json'));

function homeWithPuzzle() {
  const home = scratchFolder();
  writeFileSync(join(home, 'puzzle.txt'), PUZZLE);
  return home;
}

test('a whole game sets a best time that the next run knows', async () => {
  const home = homeWithPuzzle();
  const app = await launch(['sudoku', 'puzzle.txt'], { home });
  app.send(
    KEYS.home +
      rowsOf([...SOLUTION])
        .map((row) => row.join(KEYS.right))
        .join(KEYS.down + KEYS.home),
  );
  await app.until('A new record!');
  await app.send('q').ended();
  expect(gamesIn(home)).toEqual([]);
  const next = await launch([], { home });
  expect((await next.send('\r').until('New game')).text).toMatch(/Easy .* best 00:\d\d/);
});

test('hints alone finish a game, and set no record', async () => {
  const app = await launch(['sudoku', '--difficulty', 'expert', '--seed', 'hints']);
  await app.send('H'.repeat(600)).until('Solved!');
  expect(app.text).toContain('none yet');
});

test('after SIGKILL the board, the notes, the clock and the history are back', async () => {
  const home = homeWithPuzzle();
  const first = await (await launch(['sudoku', 'puzzle.txt'], { home })).until(/00:0[1-9]/);
  await first.send('ml7ll7 l6u').until('Notes on');
  await first.send(' hhh').until('r1c4');
  await eventually(() =>
    gamesIn(home).some((name) => readFileSync(join(home, 'gridtui/games', name), 'utf8').includes('"notes"')),
  );
  const before = styledRows(first.terminal).slice(1, -2);
  await first.kill('SIGKILL');

  const second = await (await launch(['sudoku'], { home })).send('l').until('r1c4');
  expect(styledRows(second.terminal).slice(1, -2)).toEqual(before);
  expect(second.lines[0]).not.toContain('00:00');
  await second.send('ruuuu').until('nothing to undo');
});

test('a new game keeps the last one', async () => {
  const app = await launch(['sudoku', '--size', '6']);
  await app.send(`n${KEYS.left}\rL`).until('Unfinished games');
  expect(app.text).toMatch(/4×4 easy[\s\S]*6×6 easy/);
});

test('Esc cancels a search that is under way', async () => {
  const home = scratchFolder();
  // Reading this many grids keeps the worker busy for far longer than a key takes.
  writeFileSync(join(home, 'long.txt'), 'a title with no grid\n'.repeat(3_000_000));
  const app = await (await launch(['checker'], { home })).send('olong.txt\r').until('Reading the file');
  await app.send(KEYS.escape).until('SUDO:');
  expect(app.text).not.toContain('no sudoku grid');
});

test('a damaged save is named on the new game that takes its place', async () => {
  const home = scratchFolder();
  mkdirSync(join(home, 'gridtui/games'), { recursive: true });
  writeFileSync(join(home, 'gridtui/games/broken.json'), '{"format":');
  expect((await launch(['sudoku'], { home })).text).toContain('set aside as broken.json.damaged');
});

test('where nothing can be saved, play goes on with a warning', async () => {
  const home = homeWithPuzzle();
  const app = await spawnGridtui(['sudoku', 'puzzle.txt'], {
    home,
    env: { XDG_STATE_HOME: join(home, 'puzzle.txt') },
  }).until('not being saved');
  await app.send('1').until('[1]');
  await app.send('q').ended();
  expect(app.text).toContain('gridtui: The game is not being saved');
});
