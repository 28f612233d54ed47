import { expect, test } from 'vitest';
import { cellsOf, PUZZLE, SOLUTION, upTo } from '../support/grids.js';
import { cellsOf as cellsOfTerminal, KEYS, pasted, terminalShowing } from '../support/pty.js';
import { openScreen, signed, valuesOf } from '../support/screen.js';

const checker = (size = 4, options = {}) => openScreen({ screen: 'checker', size }, options);
/** The words of the panel, which is the right of an 80-column screen, as one line. */
const panelOf = ({ text }) =>
  text
    .split('\n')
    .map((line) => line.slice(44))
    .join(' ')
    .replace(/[\s│]+/g, ' ');
const firstRow = (screen) => valuesOf(screen.state).slice(0, 4);

test("the exercise's invalid grid shows its labels, its sums and the cause", () => {
  const { text } = checker().press('1 2 3 4 3 4 2 1 1 2 3 4 4 3 2 1');
  expect(text.match(/(REG|ROW|COL)-\d:GOOD/g)).toHaveLength(10);
  for (const part of ['COL-1:BAD', 'COL-2:BAD', 'SUDO:INVALID', 'Column 1 adds up to 9, not 10.', '9 BAD', '11 BAD'])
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
  expect(
    checker(9, { themeName: 'colourless' })
      .press(`${SOLUTION}4`)
      .text.match(/(?<!\d)✗/g),
  ).toHaveLength(3);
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
  expect(firstRow(screen.press(KEYS.backspace))).toEqual([1, 2, null, null]);
  expect(firstRow(screen.press('n'))).toEqual([null, null, null, null]);
  expect(firstRow(screen.press('uu'))).toEqual([1, 2, 3, null]);
  expect(firstRow(screen.press('r'))).toEqual([1, 2, null, null]);
  expect(screen.press('uuuuu').text).toContain('nothing to undo');
});

test('the menu and other sizes lose nothing', () => {
  const screen = checker().press(`12s${KEYS.down}\r5`).press(KEYS.escape);
  expect(screen.text).toMatch(/▸ Sudoku checker .*6×6/);
  expect(firstRow(screen.press('\r'))).toEqual([5, null, null, null]);
  expect(firstRow(screen.press(`${KEYS.escape}${KEYS.left}\r`))).toEqual([1, 2, null, null]);
  expect(screen.press(`${KEYS.escape}${KEYS.right.repeat(2)}\r`).text).toContain('9×9 · rule');
});

test('a paste is a grid, a choice of grids or a message, and y copies', () => {
  const screen = checker();
  expect(screen.press(pasted('q\x1b[2J')).text).toContain('no sudoku grid');
  expect(screen.press(pasted(`${SOLUTION}\r${PUZZLE}`)).text).toContain('2 grids');
  expect(valuesOf(screen.press(`${KEYS.down}\r`).state)).toEqual(cellsOf(PUZZLE).map((value) => value || null));
  expect(screen.press('y').text.replace(/\s/g, '')).toContain(PUZZLE);
  expect(screen.effects).toEqual([{ kind: 'copy', text: PUZZLE }]);
});

test('a path that fails stays in the field', () => {
  expect(checker().press('ono such.txt\r').text).toMatch(/there is no such file[\s\S]*Open: no such\.txt/);
});

test('a click picks a cell', () => {
  const screen = checker(9).press(`${KEYS.down}......8${KEYS.down}`);
  const { y } = screen.find(' 2  ');
  const lines = screen.text.split('\n');
  const row = lines.findIndex((line, at) => at > y && line.slice(0, 44).includes(' 8 '));
  expect(screen.click({ x: lines[row].indexOf(' 8 ') + 1, y: row }).state.cursor).toBe(15);
});

test.each([
  ['3 2 4 1/4 1 3 2/1 4 2 3/2 3 1 4', 'VALID'],
  ['1 2 3 4/3 4 1 2/2 1 4 3/4 3 2 1', 'VALID'],
  ['4 1 1 4/1 4 4 1/1 4 4 1/4 1 1 4', 'VALID'],
  ['10 0 0 0/0 0 10 0/0 10 0 0/0 0 0 10', 'VALID'],
  ['1 2 3 4/3 4 2 1/1 2 3 4/4 3 2 1', 'INVALID'],
  ['12 -2 0 0 /0 0 12 -2 /0 0 -2 12 /-2 12 0 0 ', 'VALID'],
])("%s can be typed as the exercise's dialogue says, key by key or in one read", (rows, verdict) => {
  const keys = `${rows.replaceAll('/', '\r')}\r`;
  const slow = checker();
  for (const key of keys) slow.press(key);
  for (const screen of [
    slow,
    checker().press(keys),
    checker()
      .press(`${'9'.repeat(16)}\x1b[5~${KEYS.home}`)
      .press(keys),
  ]) {
    expect(valuesOf(screen.state)).toEqual(rows.match(/-?\d+/g).map(Number));
    expect(screen.app.panes.checker.dialog).toBeUndefined();
    expect(screen.text).toContain(`SUDO:${verdict}`);
  }
});

const VALID = ['3241', '4132', '1423', '2314'];

test.each(
  ['', ' ', KEYS.right].flatMap((between) => ['', '\r', ' \r', `${KEYS.right}\r`].map((after) => [between, after])),
)('rows typed with %j between the digits and %j after each row give the grid that was meant', (between, after) => {
  const keys = VALID.map((row) => [...row].join(between) + (after || between)).join('');
  expect(valuesOf(checker().press(keys).state).join('')).toBe(VALID.join(''));
});

test('the screen says what the task is, and how to type a value above 9', () => {
  const screen = checker();
  expect(screen.text).toContain('above 9, use spaces');
  expect(screen.press('T').text).toContain('10');
});

test('a short row stays open, and digits with no spaces fill a cell each', () => {
  const screen = checker();
  expect(screen.press('3 2 4\r').text).toContain('Row 1 needs 4 numbers');
  expect(firstRow(screen.press('1\r'))).toEqual([3, 2, 4, 1]);
  screen.press('4132\r');
  expect(valuesOf(screen.state).slice(4, 9)).toEqual([4, 1, 3, 2, null]);
  expect(checker(9).press('251 476 938').text).toContain('ROW-1:GOOD');
});

test('a typed 0 shows by sums, and is an empty cell by the strict rule', () => {
  const screen = checker(4, { themeName: 'colourless' }).press('0');
  const board = () =>
    screen.text
      .split('\n')
      .slice(2, 7)
      .map((line) => line.slice(3, 9))
      .join('');
  expect(board()).toMatch(/█|0/);
  screen.press('R');
  expect(board()).not.toMatch(/█|0/);
});

test("GOOD and BAD colour whole units, the cells at fault stand out, and a unit's flash fades", async () => {
  const screen = checker(9);
  const points = [1, 8, 9, 17].map((cell) => screen.findPick(cell));
  const grounds = async () => {
    const cells = cellsOfTerminal(await terminalShowing(screen.frame));
    return points.map(({ x, y }) => cells[y][x].background);
  };
  const hue = (colour) =>
    ['red', 'green', 'blue'][
      [16, 8, 0]
        .map((shift) => (colour >> shift) & 255)
        .reduce((best, level, at, all) => (level > all[best] ? at : best), 0)
    ];
  screen.press(`123456789${KEYS.down.repeat(4)}`);
  const flashing = await grounds();
  screen.wait(1500);
  const settled = await grounds();
  expect(settled.map(hue)).toEqual(['green', 'green', 'blue', 'blue']);
  expect(flashing[0]).not.toBe(settled[0]);
  screen.click(points[1]).press(`2${KEYS.down.repeat(4)}`);
  const broken = await grounds();
  expect(broken.slice(0, 2).map(hue)).toEqual(['red', 'red']);
  const { x, y } = screen.findPick(3);
  const innocent = cellsOfTerminal(await terminalShowing(screen.frame))[y][x].background;
  expect([hue(innocent), innocent >> 16 < broken[0] >> 16]).toEqual(['red', true]);
  const still = checker(9, { isAnimated: false }).press('123456789');
  expect(still.frame).toBe(still.wait(1500).frame);
});

test("watching plays through the report's order with each addition, and stops at the verdict", () => {
  const screen = checker().press('1234342112344321w');
  const seen = upTo(12).map(() => {
    const [, sum, label] = /add them up →.*?(\d \+ .*= \d+)[\s\S]*?(\S+:\w+) [✓✗]/.exec(panelOf(screen));
    screen.wait(1200);
    return `${label} ${sum.replaceAll(' ', '')}`;
  });
  expect(seen).toEqual([
    'REG-1:GOOD 1+2+3+4=10',
    'REG-2:GOOD 1+2+4+3=10',
    'REG-3:GOOD 3+4+2+1=10',
    'REG-4:GOOD 3+4+2+1=10',
    'ROW-1:GOOD 1+2+3+4=10',
    'ROW-2:GOOD 3+4+2+1=10',
    'ROW-3:GOOD 1+2+3+4=10',
    'ROW-4:GOOD 4+3+2+1=10',
    'COL-1:BAD 1+3+1+4=9',
    'COL-2:BAD 2+4+2+3=11',
    'COL-3:GOOD 3+2+3+2=10',
    'COL-4:GOOD 4+1+4+1=10',
  ]);
  expect(screen.wait(5000).text).toContain('SUDO:INVALID');
  expect(screen.press(KEYS.left).wait(5000).text).toContain('Checking 11 of 12');
  expect(screen.press(KEYS.escape).text).not.toContain('add them up');
});

test("by the strict rule, watching lights the unit and shows the exercise's helpers with their results", () => {
  const screen = checker(9, { themeName: 'colourless' }).press(SOLUTION).press(`w${KEYS.right}`);
  expect(panelOf(screen)).toContain(
    'subGrid(grid, 3, 0, 3) → {{6,4,5}, {1,3,2}, {7,9,8}} flatten → {6,4,5,1,3,2,7,9,8} ' +
      'sort → {1,2,3,4,5,6,7,8,9} uniqueEntries → true REG-2:GOOD',
  );
  expect(signed(screen, '◂')).toEqual([27, 28, 29, 36, 37, 38, 45, 46, 47]);
  expect(panelOf(screen.press(`4w${KEYS.right.repeat(26)}`))).toContain(
    'getColumn(grid, 8) → {8,4,5,2,9,6,1,3,4} sort → {1,2,3,4,4,5,6,8,9} uniqueEntries → false COL-9:BAD',
  );
});

test.each([
  [9, 20],
  [12, 20],
  [12, 24],
  [16, 24],
])('at size %d in %d rows, the work for a unit is shown to its end', (size, rows) => {
  const screen = checker(size, { rows });
  const across = size === 9 ? 3 : 4;
  const digits = [...'.23456789abcdefg'.slice(0, size)].with(1, 'g');
  for (let start = 0; start < size; start += across)
    screen.press(digits.slice(start, start + across).join('') + KEYS.down + KEYS.home);
  expect(screen.press('w').text).toMatch(/uniqueEntries[\s\S]*REG-1:BAD ✗/);
});

test.each([
  ['Valid sample 1', 'VALID', ''],
  ['Valid sample 2', 'VALID', ''],
  ['Invalid sample', 'INVALID', 'COL-1 COL-2'],
  ['Only 1s and 4s', 'VALID', ''],
  ['Tens and zeros', 'VALID', ''],
  ['Regions 2 and 3', 'INVALID', 'COL-1 REG-2 ROW-4'],
  ['Wrong regions', 'INVALID', 'REG-1 REG-2 REG-3 REG-4'],
  ['A solved 9×9', 'VALID', ''],
  ['Wrong 9×9 regions', 'INVALID', 'REG-1 REG-2 REG-3 REG-4 REG-5 REG-6 REG-7 REG-8 REG-9'],
  ['A distant repeat', 'INVALID', 'COL-9 REG-7 ROW-1'],
  ['A 0 in a 9×9', 'INCOMPLETE', ''],
  ['A 10 in a 9×9', 'INVALID', 'COL-1 REG-1 ROW-1'],
])('the example "%s" is %s, whatever the rule was', (name, verdict, bad) => {
  const { text } = checker().press('RL').click(name);
  expect(text).toContain(`SUDO:${verdict}`);
  expect((text.match(/\S+(?=:BAD)/g) ?? []).sort().join(' ')).toBe(bad);
});

test('the footer names the digits of the size', () => {
  expect([6, 9, 12, 16].map((size) => /move +(.*) set/.exec(checker(size).text)[1])).toEqual([
    '1-6',
    '1-9',
    '1-9 a-c',
    '1-9 a-g',
  ]);
});

test('in a row typed with spaces, a number of two digits never spills into the next cell', () => {
  expect(valuesOf(checker().press('0 0 0 10').state).slice(0, 5)).toEqual([0, 0, 0, 10, null]);
});

test('the zeros of a pasted grid are values where it adds up with them, and otherwise empty cells', () => {
  expect(firstRow(checker().press(pasted('10 0 0 0\r0 0 10 0\r0 10 0 0\r0 0 0 10')))).toEqual([10, 0, 0, 0]);
  expect(firstRow(checker().press(pasted('3 0 0 1\r0 1 0 0\r1 0 2 0\r0 0 0 4')))).toEqual([3, null, null, 1]);
});
