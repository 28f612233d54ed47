import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EXTREME, PUZZLE, rowsOf, SOLUTION } from '../support/grids.js';
import { click, eventually, homeWith, KEYS, launch, pasted, savedGames, spawnGridtui } from '../support/pty.js';

test('from the menu through all three exercises, and out', async () => {
  const app = await launch();
  await app.send('\r3241413214232314').until('SUDO:VALID');
  await app.send(KEYS.escape).until('Play sudoku');
  await app.send(`${KEYS.down}\r`).until('the Ace of Spades');
  await app.send('.'.repeat(60)).until('wins with');
  await app.send(KEYS.escape).until('Play sudoku');
  await app.send(`${KEYS.down}\rs2\raaaa`).until('All As on the anti-diagonal');
  await app.send(`${KEYS.escape}${KEYS.up.repeat(2)}\r`).until('SUDO:VALID');
  await app.send('?').until('Ctrl-L');
  expect(await app.send('q').ended()).toBe(0);
  expect(app.text.trim()).toBe('');
});

test('81 digits, and 200 arrows of both encodings, each in one read', async () => {
  const app = await launch(['checker', '--size', '9']);
  await app.send(SOLUTION).until('SUDO:VALID');
  await app.send(`${`${KEYS.up}\x1bOD${KEYS.right}\x1bOB`.repeat(49)}${KEYS.up.repeat(3)}\x1bODx`).until('ROW-6:OPEN');
  expect(app.text.match(/\S+:OPEN/g).sort()).toEqual(['COL-8:OPEN', 'REG-8:OPEN', 'ROW-6:OPEN']);
});

test('a text field takes a burst, with Backspace, Delete, Home and End', async () => {
  const app = await launch(['checker']);
  const mended = `x1 3 22${KEYS.backspace}${KEYS.home}${KEYS.delete}4 ${KEYS.end}\r`;
  await app.send(`\r3 2 4 1\r\r${mended}\r9\x15${pasted('1 4 2 3')}\r2314`).until('SUDO:');
  await app.until('SUDO:VALID');
  expect(app.text).toContain('Every region, row and column');
});

test('a sequence split over two reads is one key, and unknown ones are none', async () => {
  const app = await launch(['checker']);
  // The whole key ahead of each half shows when the program has read it.
  await app.send(`4${KEYS.left}${KEYS.down}\x1b[`).until('Row 2');
  await app.send('B\x1b[1;5P\x1b[99~\x1bOS1234').until('ROW-3:GOOD');
  expect(await app.copyGrid()).toBe('4.......1234....');
});

/** To preload. A file `writing` is there for as long as a write to the terminal lasts. */
const MARK_WRITES = `
  const { rmSync, writeFileSync } = require('fs');
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = (text) => (writeFileSync('writing', ''), write(text), rmSync('writing'));`;

test('a terminal that reads nothing for a while loses frames, but no keys', async () => {
  const app = await launch(['cards', '5', '--seed', 'k3x9'], { columns: 200, rows: 60, preload: MARK_WRITES });
  app.child.pause();
  // Each Ctrl-L is a whole frame, and together they are more than the pty holds.
  app.send('\x0c'.repeat(30));
  let blockedPolls = 0;
  await eventually(() => {
    blockedPolls = existsSync(join(app.home, 'writing')) ? blockedPolls + 1 : 0;
    return blockedPolls > 20;
  });
  app.send(`${'.'.repeat(60)}${KEYS.down.repeat(3)}t`).child.resume();
  await app.until(/sorted[\s\S]*Player 1 wins with[\s\S]*▸Player 4/);
  expect(app.exit).toBeUndefined();
});

test('a paste is never taken for commands, and one over 1 MiB is refused', async () => {
  const app = await launch();
  await app.send(pasted('q\r\x03')).until('no sudoku grid');
  await app.send(`\r${pasted('q'.repeat(2 ** 20 + 1))}`).until('over 1 MiB');
  await app.send(`${pasted(PUZZLE)}y`).until('Asked the terminal to copy');
  expect(app.output).toContain(`\x1b]52;c;${btoa(PUZZLE)}\x07`);
});

test('o opens a path with spaces and accents, and no control code of a name or a file gets through', async () => {
  const app = await launch(['checker']);
  writeFileSync(
    join(app.home, 'mon café 界.txt'),
    `${PUZZLE}\n${PUZZLE.replace('2', '\x1b')}\x1b]0;x\x07\n${SOLUTION}\n`,
  );
  await app.send('omon café 界.txt\r').until('3 grids in mon café 界.txt');
  await app.send(`${KEYS.end}\r`).until('SUDO:VALID');
  await app.send(`o${pasted('a\x1b]0;x\x07')}\r`).until('no such file');
  expect(app.output).not.toContain('\x1b]0;');
});

test('the mouse picks a menu item and a cell, and the wheel scrolls', async () => {
  const app = await launch(['--no-animation']);
  await app.send(click(app.find('Sudoku checker'))).until('SUDO:');
  await app
    .send(`${click({ x: 6, y: app.lines.findIndex((line) => line.startsWith(' 4 ')) })}1234`)
    .until('ROW-4:GOOD');
  await app.send(`${KEYS.escape}j\rp1000\r${'\x1b[<65;9;9M'.repeat(200)}`).until(/▸2\d\d/);
  expect(app.terminal.modes.mouseTrackingMode).toBe('drag');
  expect((await launch(['--no-mouse'])).terminal.modes.mouseTrackingMode).toBe('none');
});

test('at a terminal, the plain forms explain a bad answer and ask again', async () => {
  const checker = await spawnGridtui(['checker'], { env: { TERM: 'dumb' } }).until('Enter Row 1:');
  await checker.send('3 2 x 1\r').until('"x" is not a whole number');
  await checker.send('3 2 4 1\r4 1 3 2\r1 4 2 3\r2 3 1 4\r').until('SUDO:VALID');
  const matrix = await spawnGridtui(['matrix', '--plain']).until('Enter the size');
  await matrix.send('0\r').until('Sorry, the size must be');
  await matrix.send('1\r').until('on the anti-diagonal');
  expect([await checker.ended(), await matrix.ended(), checker.output.includes('\x1b')]).toEqual([0, 0, false]);
});

test('a long batch counts on standard error at a terminal', async () => {
  const batch = await spawnGridtui(['generate', '--size', '16', '--count', '5000']).until(/\d+ of 5,000 done/);
  await batch.send('\x03').ended();
  expect(batch.exit.signal).toBe(2);
});

const inGame = (options) => launch(['sudoku', 'puzzle.txt'], { home: homeWith({ 'puzzle.txt': PUZZLE }), ...options });
/** The puzzle with a digit in its first empty cell. */
const withFirst = (digit) => PUZZLE.replace('.', digit);

test('Alt with a key is one key, which edits by word in a field; the keypad types; Q quits', async () => {
  const app = await inGame();
  await app.send('5osome/long path\x1b\x7fname').until('Open: some/long name');
  await app.send('\x1bb\x1bb\x1bdshort').until('Open: some/short name');
  await app.send(`${KEYS.escape}\x1b7`).until('? help');
  expect(await app.copyGrid()).toBe(withFirst(5));
  expect(await app.send('\x1bOq').copyGrid()).toBe(withFirst(1));
  expect(await app.send('Q').ended()).toBe(0);
});

test('behind the notice of a small terminal no key acts, and q quits even from a prompt', async () => {
  const app = await inGame();
  await app.resize(60, 10).until('needs 80×');
  const from = app.output.length;
  // Ctrl-L is answered in its turn, which shows that the keys before it have been read.
  await app.send('Sj\r7H\x0c').until(() => app.output.includes('\x1b[2J', from));
  await app.resize(80, 24).until('? help');
  await app.send('o').until('Open:');
  await app.resize(60, 10).until('q to quit');
  expect(await app.send('q').ended()).toBe(0);
  expect(savedGames(app.home)).toMatchObject([{ log: [], hints: 0 }]);
});

test('with no bracketed paste, a titled puzzle is still a paste, and a stray S only asks', async () => {
  const app = await inGame();
  await app.send('S').until('Show the solution?');
  expect(await app.send('\r').copyGrid()).toBe(PUZZLE);
  const rows = rowsOf([...EXTREME]).map((row) => row.join(''));
  await app.send(`Sunday Sudoku\r${rows.join('\r')}\r`).until(() => savedGames(app.home).length === 2);
  expect(await app.copyGrid()).toBe(EXTREME);
  expect(savedGames(app.home).flatMap(({ log }) => log)).toEqual([]);
});

test('a ~ in a path is the home folder', async () => {
  const app = await launch(['checker'], { env: { HOME: homeWith({ 'grids/mine.txt': PUZZLE }) } });
  await app.send('o~/grids/mine.txt\r').until('9×9');
  expect(await app.copyGrid()).toBe(PUZZLE);
});

test('at a terminal, check names the rule by which an invalid grid would pass', async () => {
  const check = spawnGridtui(['check', '4114144114414114']);
  expect(await check.ended()).toBe(1);
  expect(check.text).toMatch(/INVALID[\s\S]*--rule sum/);
});
