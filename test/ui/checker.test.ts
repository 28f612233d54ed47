import { expect, test } from 'vitest';
import { cellsOf, PUZZLE, SOLUTION } from '../support/grids.js';
import { click, KEYS, pasted } from '../support/pty.js';
import { openScreen } from '../support/screen.js';

const checker = (size = 4) => openScreen({ screen: 'checker', size });
const firstRow = (screen) => screen.state.sheet.grid.cells.slice(0, 4);

test("the exercise's invalid grid shows its labels, its sums and the cause", () => {
  const { text } = checker().press('1 2 3 4 3 4 2 1 1 2 3 4 4 3 2 1');
  expect(text.match(/(REG|ROW|COL)-\d:GOOD/g)).toHaveLength(10);
  for (const part of ['COL-1:BAD', 'COL-2:BAD', 'SUDO:INVALID', 'Column 1 adds up to 9, not 10.', '9!', '11!'])
    expect(text).toContain(part);
});

test('a unit is OPEN while short, and turns on the key that decides it', () => {
  const screen = checker();
  expect(screen.press('324').text).toContain('ROW-1:OPEN');
  expect(screen.press('1').text).toContain('ROW-1:GOOD');
  expect(screen.press('99').text).toContain('ROW-2:BAD');
});

test('a grid that passes only by sums says so, and R shows why', () => {
  const screen = checker().press('\r10 0 0 0\r\r0 0 10 0 0 10 0 0 0 0 0 10\r');
  expect(screen.text).toMatch(/SUDO:VALID[\s\S]*passes by sums, but not/);
  expect(screen.press('R').text).toMatch(/SUDO:INVALID[\s\S]*has 10, outside 1 to 4/);
});

test('a 9×9 shows all 27 labels, and marks the repeats', () => {
  const screen = checker(9).press(SOLUTION);
  expect(screen.text.match(/(REG|ROW|COL)-\d:GOOD/g)).toHaveLength(27);
  expect(screen.press('4').text).toContain('Row 9 has two 4s.');
  expect(screen.text.match(/4!/g)).toHaveLength(3);
});

test('the inline field is checked as it is typed, and Esc drops it', () => {
  const screen = checker();
  expect(screen.press('\r3 2 4 1').text).toContain('ROW-1:GOOD');
  expect(screen.press(KEYS.escape).text).toContain('ROW-1:OPEN');
});

test('the field keeps bad text for mending, with every editing key', () => {
  const screen = checker().press('\rx3 2 y 1z\r');
  expect(screen.text).toMatch(/x3 2 y 1z[\s\S]*"x3" is not a whole number/);
  screen.press(`${KEYS.home}${KEYS.delete}${KEYS.end}${KEYS.backspace}${KEYS.left.repeat(2)}${KEYS.backspace}4\r`);
  expect(firstRow(screen)).toEqual([3, 2, 4, 1]);
  expect(screen.press(`\r${'1 '.repeat(13)}\r`).text).toContain('13 numbers, with 12 cells left');
});

test('undo, redo, erase and clear', () => {
  const screen = checker().press('123');
  expect(firstRow(screen.press(KEYS.backspace))).toEqual([1, 2, 0, 0]);
  expect(firstRow(screen.press('n'))).toEqual([0, 0, 0, 0]);
  expect(firstRow(screen.press('uu'))).toEqual([1, 2, 3, 0]);
  expect(firstRow(screen.press('r'))).toEqual([1, 2, 0, 0]);
  expect(screen.press('uuuuu').text).toContain('nothing to undo');
});

test('the menu and other sizes lose nothing', () => {
  const screen = checker().press(`12s${KEYS.down}\r5`).press(KEYS.escape);
  expect(screen.text).toContain('▸ Check a 6×6 grid');
  expect(firstRow(screen.press('\r'))).toEqual([5, 0, 0, 0]);
  expect(firstRow(screen.press(`${KEYS.escape}${KEYS.up}\r`))).toEqual([1, 2, 0, 0]);
  expect(screen.press(`${KEYS.escape}${KEYS.down}\r`).text).toContain('9×9 · rule');
});

test('a paste is a grid, a choice of grids or a message, and y copies', () => {
  const screen = checker();
  expect(screen.press(pasted('q\x1b[2J')).text).toContain('no sudoku grid');
  expect(screen.press(pasted(`${SOLUTION}\r${PUZZLE}`)).text).toContain('2 grids');
  expect(screen.press(`${KEYS.down}\r`).state.sheet.grid.cells).toEqual(cellsOf(PUZZLE));
  expect(screen.press('y').text.replace(/\s/g, '')).toContain(PUZZLE);
  expect(screen.effects).toEqual([{ kind: 'copy', text: PUZZLE }]);
});

test('a path that fails stays in the field', () => {
  expect(checker().press('ono such.txt\r').text).toMatch(/there is no such file[\s\S]*Open: no such\.txt/);
});

test('a click picks a cell', () => {
  const screen = checker().press('0000008');
  const { x, y } = screen.find(' 8 ');
  expect(screen.press(KEYS.down + click({ x, y })).state.sheet.cursor).toBe(6);
});
