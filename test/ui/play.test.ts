import { expect, test } from 'vitest';
import { cellsOf, gridOf, PUZZLE, SOLUTION, upTo } from '../support/grids.js';
import { KEYS, pasted } from '../support/pty.js';
import { openScreen, playing } from '../support/screen.js';

// The cursor starts on r1c3, which is 1. Its candidates are 1, 3, 6 and 8.
const game = (options) => playing(gridOf(PUZZLE), options);
const boardOf = (screen) => screen.state.session.board;

test('the menu leads to a choice of size and level, and Esc leads back', () => {
  const screen = openScreen({ screen: 'menu' }).press('jjj\r');
  expect(screen.press(KEYS.escape).text).toContain('Play sudoku');
  expect(screen.press(`\r${KEYS.left}${KEYS.down}${KEYS.down}\r`).text).toContain('6×6 · hard');
  expect(screen.press(KEYS.escape).text).toContain('Resume sudoku');
});

test('a puzzle without one solution is refused before play, and can be mended', () => {
  const screen = openScreen({ screen: 'checker' });
  expect(screen.press('1P').text).toContain('several solutions');
  expect(screen.press('\r').text).toMatch(/Set a puzzle[\s\S]*72 solutions/);
  expect(screen.press(`${KEYS.right}1`).text).toContain('No solution');
  expect(screen.press(pasted(PUZZLE)).press('\r').text).toContain('9×9 · easy');
});

test('givens are locked', () => {
  const screen = game().press(`${KEYS.left}7`);
  expect(screen.text).toContain('r1c2 is a given');
  expect(boardOf(screen.press('x')).cells).toEqual(cellsOf(PUZZLE));
});

test('v shows mistakes as repeats, against the solution, or not at all', () => {
  const screen = game();
  expect(screen.press('3').text).not.toContain('BAD');
  expect(screen.press('v').press('lh').text).toContain('The 3 in r1c3 is wrong.');
  expect(screen.press('v5').text).not.toMatch(/BAD|✗/);
  expect(screen.press('vlh').text).toContain('Row 1 has two 5s.');
});

test("a digit clears its peers' notes, and one undo brings them back", () => {
  const screen = game().press('m');
  const filled = boardOf(screen);
  expect(screen.text).toContain('r1c3 1368');
  expect(boardOf(screen.press('1')).notes[5] & 1).toBe(0);
  expect(filled.notes[5] & 1).toBe(1);
  expect(boardOf(screen.press('u'))).toEqual(filled);
  expect(screen.press(' 39').text).toContain('r1c3 1689');
});

test('the clock stops on pause, which hides the board, and in the menu', () => {
  const screen = game().wait(61_000);
  expect(screen.press('p').wait(9000).text).not.toMatch(/2 +5/);
  screen.press('p').press(KEYS.escape).wait(9000);
  expect(screen.press('\r').wait(1000).text).toContain('01:02');
});

test('the solution and a restart can be undone', () => {
  const screen = game().press('1');
  const before = boardOf(screen);
  expect(boardOf(screen.press(`S${KEYS.down}\r`)).cells).toEqual(cellsOf(SOLUTION));
  expect(boardOf(screen.press('R')).cells).toEqual(cellsOf(PUZZLE));
  expect(boardOf(screen.press('uu'))).toEqual(before);
});

test('unfinished games are listed, to resume or to delete after a question', () => {
  const saved = game().press('1').state.session.game;
  const screen = openScreen({ screen: 'play', start: 'generate', size: 4 }, { games: [{ ...saved, id: 'other' }] });
  expect(screen.press('L').text).toMatch(/11 Mar +9×9 easy +00:00, 2% done/);
  expect(boardOf(screen.press('x\r\r')).cells[2]).toBe(1);
  expect(screen.press('L').press(`x${KEYS.down}\r`).effects.at(-1)).toMatchObject({
    kind: 'delete-game',
    game: { id: 'other' },
  });
});

test('a repeat in a box names the box by its place', () => {
  expect(game().press('jjh').press('h9').press('kk').text).toMatch(/The top-left box has two 9s\./);
});

test('a change of the setting for mistakes reaches the open game', () => {
  const screen = game().press('3').press(KEYS.escape).click('Settings').click('solution');
  expect(screen.press(KEYS.escape).click('Resume').text).toContain('The 3 in r1c3 is wrong.');
});

test('a whole game, notes included, can be played by mouse', () => {
  const screen = openScreen({ screen: 'menu' }).click('Play sudoku').click('4×4').click('Easy');
  const { board, game } = screen.state.session;
  const [first, ...rest] = upTo(16).filter((cell) => !board.cells[cell]);
  const write = (cell, digit) => screen.click(screen.findPick(cell)).click(screen.findPick(digit, 'keypad'));
  screen.click('Notes');
  expect(boardOf(write(first, 3)).notes[first]).toBe(0b100);
  expect(boardOf(write(first, 3)).notes[first]).toBe(0);
  expect(boardOf(screen.click('Undo')).notes[first]).toBe(0b100);
  screen.click('Notes');
  expect([boardOf(write(first, 2)).cells[first], boardOf(write(first, 2)).cells[first]]).toEqual([2, 0]);
  for (const cell of rest) write(cell, game.solution[cell]);
  expect(screen.click('Hint').click('Where?').click('Why?').click('Apply').text).toContain('Solved!');
});

test.each([
  [4, '1-4 set'],
  [6, '1-6 set'],
  [12, '1-9 a-c set'],
  [16, '1-9 a-g set'],
])('the footer of size %d names its own digits', (size, entry) => {
  expect(openScreen({ screen: 'play', start: 'generate', size }).text).toContain(entry);
});
