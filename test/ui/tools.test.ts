import { expect, test } from 'vitest';
import { INITIAL_SETTINGS } from '../../source/logic/profile/settings.js';
import { candidatesAt, cellsOf, gridOf, PUZZLE, upTo } from '../support/grids.js';
import { cellsOf as cellsOfTerminal, KEYS, terminalShowing } from '../support/pty.js';
import { playing } from '../support/screen.js';

// The cursor starts on r1c3, which is 1. Its candidates are 1, 3, 6 and 8.
const game = (options) => playing(gridOf(PUZZLE), options);
const boardOf = (screen) => screen.state.session.board;
const PLAIN = { themeName: 'colourless' };

test('a digit in focus stays there as the cursor moves, and a key or a click writes it', () => {
  const screen = game().press('/1i');
  expect(boardOf(screen).cells[2]).toBe(1);
  expect(screen.press('jj').text).toContain('The focus is on 1.');
  expect(boardOf(screen.click(screen.findPick(12))).cells[12]).toBe(1);
  expect(boardOf(screen.click(screen.findPick(12))).cells[12]).toBe(0);
  expect(boardOf(screen.press(' ').click(screen.findPick(12))).notes[12]).toBe(1);
  expect(screen.click(screen.findPick(7, 'keypad')).state.session.focus).toBe(7);
  expect(screen.press(KEYS.escape).state.session.focus).toBeUndefined();
});

test('the focus on pairs marks just the cells with two candidates', () => {
  const pairs = upTo(81).filter((cell) => candidatesAt(cellsOf(PUZZLE), cell).length === 2);
  const board = game(PLAIN).press('//').text.split('\n').slice(1, -2).join();
  expect(board.match(/:/g)).toHaveLength(pairs.length);
});

test('paint stays on until it is switched off, shows without colour, and is undone like any move', () => {
  const screen = game(PLAIN).press('mw1ll ');
  expect(marked(screen).match(/●/g)).toHaveLength(2);
  expect(screen.press('wW72').text).toMatch(/[7⁷]▲/);
  expect(marked(screen.press('u'))).not.toContain('▲');
  expect(marked(screen.press('rX'))).not.toMatch(/[●▲]/);
  expect(boardOf(screen.press('w7')).cells[4]).toBe(7);
});

// r1c5, r1c6 and r1c7 are empty.
test.each([
  ['Shift and arrows', (screen) => screen.goTo(4).press(KEYS.shiftRight.repeat(2))],
  ['a plain key', (screen) => screen.goTo(4).press('VlVlV')],
  ['a drag', (screen) => screen.drag([4, 5, 6])],
])('cells are selected by %s, and a note, paint or an erasure in all of them is one move', (_way, select) => {
  const screen = select(game());
  const notes = () => boardOf(screen).notes.slice(3, 8);
  screen.press('9');
  expect(notes()).toEqual([0, 256, 256, 256, 0]);
  screen.press('x');
  expect(notes()).toEqual([0, 0, 0, 0, 0]);
  screen.press('u');
  expect(notes()).toEqual([0, 256, 256, 256, 0]);
  expect(boardOf(select(screen).press('w2')).paint.slice(3, 8)).toEqual([{}, { 0: 2 }, { 0: 2 }, { 0: 2 }, {}]);
  screen.press('uu');
  expect(notes()).toEqual([0, 0, 0, 0, 0]);
});

test('V takes a cell out of the selection again, a double click selects its like, and Ctrl-A all', () => {
  const screen = game();
  expect(screen.goTo(4).press('VlVlVhV').state.session.selection).toEqual([4, 6]);
  const point = screen.press(KEYS.escape).findPick(0);
  const twos = upTo(81).filter((cell) => PUZZLE[cell] === '2');
  expect(screen.click(point).click(point).state.session.selection).toEqual(twos);
  expect(screen.wait(1000).click(point).state.session.selection).toEqual([]);
  expect(screen.press('\x01').state.session.selection).toEqual(upTo(81));
});

test('a box mark looks unlike a note, goes when its digit is placed, and is no list of candidates to a hint', () => {
  const screen = game(PLAIN).press('M8');
  expect([marked(screen).includes("8'"), boardOf(screen).notes[2]]).toEqual([true, 0]);
  expect(screen.press('H').state.session.hint.step).toEqual(game().press('H').state.session.hint.step);
  expect(marked(screen.press(KEYS.escape).press('M').goTo(9).press('8'))).not.toContain("8'");
});

test('live notes are the candidates less those struck out, and follow every move', () => {
  const screen = game({ profile: { settings: { ...INITIAL_SETTINGS, notes: 'live' } } });
  expect(screen.text).toContain('r1c3 1368');
  expect(screen.press(' 3 ').text).toContain('r1c3 168');
  expect(screen.goTo(9).press('8').goTo(2).text).toMatch(/r1c3 16 +\n/);
  expect(screen.goTo(9).press('x').goTo(2).text).toContain('r1c3 168');
});

test('a checkpoint shows, and so do the digits tried since it', () => {
  const { text } = game(PLAIN).press('1zll7');
  expect(text).toMatch(/◆ checkpoint[\s\S]*\(1\).*\{7\}/);
});

test('the focus shades just the empty cells where its digit cannot go', async () => {
  const screen = game().press('/1').goTo(80);
  const cells = cellsOfTerminal(await terminalShowing(screen.frame));
  const light = (cell) => cells[screen.findPick(cell).y][screen.findPick(cell).x].background >> 16;
  const empty = upTo(18).filter((cell) => PUZZLE[cell] === '.');
  const isOpen = (cell) => candidatesAt(cellsOf(PUZZLE), cell).includes(1);
  expect(Math.max(...empty.filter((cell) => !isOpen(cell)).map(light))).toBeLessThan(
    Math.min(...empty.filter(isOpen).map(light)),
  );
});

test('Z goes back to the latest checkpoint', () => {
  const screen = game();
  expect(screen.press('Z').text).toContain('There is no checkpoint.');
  const { cells } = boardOf(screen.press('z1ll7z'));
  expect(boardOf(screen.press('l9l3mZ')).cells).toEqual(cells);
  expect(screen.state.session.game.hints).toBe(0);
});

test('U goes back to before the first mistake that still stands, and counts as a hint', () => {
  const screen = game().press('31ll7');
  const { cells } = boardOf(screen);
  expect(screen.press('l1l9U').text).toContain('Went back 2 moves.');
  expect([boardOf(screen).cells, screen.state.session.game.hints]).toEqual([cells, 1]);
});

const marked = (screen) =>
  screen.text
    .split('\n')
    .slice(1, -2)
    .map((line) => line.slice(0, 54))
    .join();
