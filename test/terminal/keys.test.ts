import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PUZZLE, SOLUTION } from '../support/grids.js';
import { click, KEYS, launch, pasted, sleep, spawnGridtui } from '../support/pty.js';

test('from the menu through all three exercises, and out', async () => {
  const app = await launch();
  await app.send(`${KEYS.down}\r3241413214232314`).until('SUDO:VALID');
  await app.send(KEYS.escape).until('Play sudoku');
  await app.send(`${KEYS.down}${KEYS.down}\r`).until('Dealing to player 2');
  await app.send('\r').until('wins with the Ace of Spades');
  await app.send(KEYS.escape).until('Play sudoku');
  await app.send(`${KEYS.down}\rs2\raaaa`).until('All As on the anti-diagonal');
  await app.send(`${KEYS.escape}${KEYS.up.repeat(3)}\r`).until('SUDO:VALID');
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
  for (const part of ['\x1b', '[B', '\x1b[', 'B\x1b[1;5P\x1b[99~\x1bOS', '1234']) await sleep(5, app.send(part));
  await app.until('ROW-3:GOOD');
  expect(app.text).toContain('with 12');
});

test('a terminal that reads nothing for a while loses frames, but no keys', async () => {
  const app = await launch(['cards', '5', '--seed', 'k3x9'], { columns: 200, rows: 60 });
  app.child.pause();
  await sleep(1200);
  app.send(`\r${KEYS.down.repeat(3)}t`).child.resume();
  await app.until(/sorted[\s\S]*▸Player 4[\s\S]*Player 1 wins with/);
  expect(app.exit).toBeUndefined();
});

test('a paste is never taken for commands, and one over 1 MiB is refused', async () => {
  const app = await launch();
  await app.send(pasted('q\r\x03')).until('nothing to paste');
  await app.send(`j\r${pasted('q'.repeat(2 ** 20 + 1))}`).until('over 1 MiB');
  await app.send(`${pasted(PUZZLE)}y`).until('Copied');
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
  await app.send(click(app.find('Check a 4×4'))).until('SUDO:');
  const corner = app.find('┗');
  await app.send(`${click({ x: corner.x + 2, y: corner.y - 1 })}1234`).until('ROW-4:GOOD');
  await app.send(`${KEYS.escape}jj\rp1000\r${'\x1b[<65;9;9M'.repeat(200)}`).until(/▸Player 2\d\d/);
  expect(app.terminal.modes.mouseTrackingMode).toBe('vt200');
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
