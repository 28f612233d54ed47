import { expect, test } from 'vitest';
import { solve } from '../../source/logic/index.js';
import { KINDS } from '../../source/logic/sudoku/rules/registry.js';
import { sheetOf } from '../../source/state/editor/editor.js';
import { bruteForce, cellsOf, gridOf, lineOf, PUZZLE, SOLUTION, upTo } from '../support/grids.js';
import { AS_DRAWN, DRAWN, DRAWN_GIVENS, DRAWN_SOLUTION } from '../support/links.js';
import { KEYS, pasted } from '../support/pty.js';
import { cellTexts, openScreen, signed } from '../support/screen.js';
import { generated, gridFrom } from '../support/variants.js';

const PLAIN = { themeName: 'colourless', columns: 120, rows: 36 };
const [UP, RIGHT] = ['\x1b[1;2A', KEYS.shiftRight];
const desk = (route = {}, options = PLAIN) =>
  openScreen({ screen: 'setter', ...route }, { isTextOnly: true, ...options });
const cluesOf = (screen) => sheetOf(screen.state).rules.clues;
const lastOf = (screen, kind) => screen.effects.findLast((effect) => effect.kind === kind);

test('a 6×6 with a thermometer, an arrow and two dots is set from nothing, by keys alone', () => {
  const screen = openScreen({ screen: 'menu' }).press(`jjjjjj\rnk\r`);
  screen.press(`tthermo\r${RIGHT.repeat(3)}\r`);
  screen.goTo(18, 6).press(`tarrow\r${UP}${RIGHT}\r`);
  screen.goTo(28, 6).press(`twhite\r${RIGHT}\r`);
  screen.goTo(34, 6).press(`tblack\r${RIGHT}\r`);
  expect(screen.text).toContain('200+ solutions');
  screen.goTo(0, 6);
  for (const key of DRAWN_GIVENS) screen.press(key);
  expect(screen.text).toMatch(/One solution[\s\S]*Path +easy/);
  screen.press('I\rWarm Front\r').press('Ij\rA. Setter\r').press('Y\r');
  const shared = gridFrom(lastOf(screen, 'copy').text);
  expect(shared).toMatchObject({ rules: gridFrom(DRAWN).rules, cells: cellsOf(DRAWN_GIVENS) });
  expect(shared.source).toMatchObject({ title: 'Warm Front', setter: 'A. Setter', solution: cellsOf(DRAWN_SOLUTION) });
  expect(lastOf(screen, 'save-draft').draft.puzzle.rules).toEqual(shared.rules);
  expect(sheetOf(screen.press('u'.repeat(60)).state)).toMatchObject({ rules: { clues: [] }, cells: Array(36).fill(0) });
});

test('a newspaper killer with one wrong sum is told where, and the sum is mended in place', () => {
  const killer = generated(['killer'], { level: 'medium' });
  const boxOf = (cell) => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);
  const wrong = killer.rules.clues.find(
    ({ cells, value }) => cells.length === 2 && value < 15 && boxOf(cells[0]) === boxOf(cells[1]),
  );
  const screen = desk({ size: 9, variants: ['killer'] }, { ...PLAIN, analyses: false });
  for (const [index, cage] of killer.rules.clues.entries()) {
    if (index % 8 === 1 && cage.cells.length > 1) screen.drag(cage.cells);
    else for (const cell of cage.cells) screen.goTo(cell).press('V');
    screen.press(`${cage.value + Number(cage === wrong)}\r`);
  }
  const typed = desk({ grid: sheetOf(screen.state) });
  expect(typed.text).toMatch(/No solution[\s\S]*406, not 405/);
  expect(signed(typed, '✗')).toEqual(expect.arrayContaining(wrong.cells));
  expect(typed.goTo(wrong.cells[1]).press(`\t${wrong.value}\r`).text).toContain('One solution');
  expect(typed.press('\r').state.session.game.givens.rules).toEqual(killer.rules);
});

/** For each shape, where to start on a 6×6, and the keys that select a clue. */
const GESTURES = {
  global: [0, ''],
  cell: [7, '\r'],
  edge: [7, `${RIGHT}\r`],
  corner: [7, '\r'],
  path: [7, `${RIGHT.repeat(2)}\r`],
  'pill path': [7, `${RIGHT.repeat(2)}\r`],
  area: [0, `${RIGHT.repeat(5)}\r`],
  copy: [0, 'VjjlllV\r'],
  side: [6, `${RIGHT}\r`],
  slant: [24, 'VjlV\r'],
};

test.each(KINDS.map((kind) => [kind.id, kind]))('%s is a tool', (id, { name, shape, value }) => {
  const [start, keys] = GESTURES[shape];
  const screen = desk({ size: 6 }, { analyses: false })
    .goTo(start, 6)
    .press('t')
    .press(name.slice(0, 15))
    .press(name.slice(15));
  const { items } = screen.app.panes.setter.dialog;
  screen.press(`${KEYS.down.repeat(items.findIndex(({ label }) => label === name))}\r${keys}`);
  if (screen.app.panes.setter.dialog) screen.press(`${!value.isNeeded ? '' : value.letters ? 'V' : 5}\r`);
  expect(
    cluesOf(screen).map(({ kind }) => kind),
    screen.text,
  ).toEqual([id]);
  if (shape !== 'global') expect(cluesOf(screen.goTo(start, 6).press('X'))).toEqual([]);
});

test('a jigsaw is typed in region by region, and a cage that cannot be is refused', () => {
  const grid = generated(['jigsaw'], { size: 4 });
  const screen = desk({ size: 4, variants: ['jigsaw'] });
  for (const region of upTo(3)) screen.drag(upTo(16).filter((cell) => grid.rules.regions[cell] === region)).press('J');
  for (const key of screen.goTo(0, 4) && grid.cells.join('')) screen.press(key);
  expect(screen.goTo(0, 4).press('VlVK2\r').text).toContain('cannot make 2 from 2 cells');
  expect(screen.press(KEYS.escape.repeat(2)).press('\r').state.session.game.givens).toMatchObject(grid);
});

test('with two solutions, it marks where they differ, shows their digits, and adds the given that settles it', () => {
  const whole = cellsOf(SOLUTION);
  const without = (corners) => whole.map((digit, cell) => (corners.includes(cell) ? 0 : digit));
  const corners = upTo(81)
    .flatMap((a) => upTo(81).map((b) => [a, b, a - (a % 9) + (b % 9), b - (b % 9) + (a % 9)]))
    .find(
      ([a, b, c, d]) =>
        a < b && whole[a] === whole[b] && whole[c] === whole[d] && bruteForce(without([a, b, c, d])).length === 2,
    );
  const screen = desk({ size: 9 }).press(pasted(lineOf(without(corners))));
  expect(screen.text).toMatch(/2 solutions[\s\S]*4 cells are open/);
  expect(signed(screen, ':')).toEqual(corners.toSorted((a, b) => a - b));
  const digits = cellTexts(screen)[corners[0]].normalize('NFKD').match(/\d/g).map(Number);
  expect(digits).toEqual([whole[corners[0]], whole[corners[2]]].sort());
  expect(screen.press('+').text).toContain('One solution');
});

test('with no solution, the marked givens cannot all hold', () => {
  const cells = cellsOf(PUZZLE).with(2, 2);
  expect(signed(desk({ grid: gridOf(lineOf(cells)) }), '✗').map((cell) => cells[cell])).toEqual([2, 2]);
});

test('the givens that are marked as not needed are those that could go', () => {
  const cells = cellsOf(PUZZLE);
  const spare = upTo(81).filter((cell) => cells[cell] && bruteForce(cells.with(cell, 0)).length === 1);
  expect(signed(desk({ grid: gridOf(PUZZLE) }).press('-'), '-')).toEqual(spare);
});

test('the solving path is walked, and a trial counts for nothing', () => {
  const screen = desk({ grid: gridFrom(DRAWN) });
  expect(screen.press('w').text).toMatch(/Step 1 of \d+, rated 1\.\d/);
  expect(screen.press(KEYS.right).text).toContain('Step 2 of');
  expect(screen.press(`${KEYS.escape}P${'H'.repeat(400)}`).text).toContain('Solved!');
  expect(screen.press(KEYS.escape).app.screen).toBe('setter');
  expect(screen.effects.filter(({ kind }) => /game|remember/.test(kind))).toEqual([]);
});

test('a link keeps its drawings, its credit, its text and the solution that rests on that text', () => {
  const { text } = lastOf(desk({ grid: gridFrom(AS_DRAWN) }).press('Yj\r'), 'copy');
  expect(gridFrom(text).source).toEqual(gridFrom(AS_DRAWN).source);
  expect(() => solve(text)).toThrow('multiply to 6');
});

test('drafts are reopened, listed and deleted', () => {
  const drafts = [
    { id: 'last', puzzle: gridFrom(DRAWN) },
    { id: 'earlier', puzzle: gridOf(PUZZLE) },
  ];
  const screen = desk({}, { drafts });
  expect(screen.text).toContain('Warm Front, by A. Setter');
  expect(lineOf(sheetOf(screen.press('Lj\r').state).cells)).toBe(PUZZLE);
  expect(lastOf(screen.press('Lx\r'), 'delete-draft')).toBeUndefined();
  expect(lastOf(screen.press('xj\r'), 'delete-draft').draft.id).toBe('last');
});
