import { expect, test } from 'vitest';
import { generate } from '../../source/logic/index.js';
import { cellsOf, EXTREME, gridOf, PUZZLE, SOLUTION } from '../support/grids.js';
import { KEYS, pasted } from '../support/pty.js';
import { openScreen, playing } from '../support/screen.js';

// The cursor starts on r1c3, which is 1. Its candidates are 1, 3, 6 and 8.
const game = (options) => playing(gridOf(PUZZLE), options);
const boardOf = (screen) => screen.state.session.board;
const lastDigit = () => playing(gridOf(`.${SOLUTION.slice(1)}`));

test('the menu leads to a choice of size and level, and Esc leads back', () => {
  const screen = openScreen({ screen: 'menu' }).press('\r');
  expect(screen.press(KEYS.escape).text).toContain('Play sudoku');
  expect(screen.press(`\r${KEYS.left}${KEYS.down}${KEYS.down}\r`).text).toContain('6×6 · hard');
  expect(screen.press(KEYS.escape).text).toContain('Resume sudoku');
});

test('a puzzle without one solution is refused before play, and can be mended', () => {
  const screen = openScreen({ screen: 'checker' });
  expect(screen.press('1P').text).toContain('several solutions');
  expect(screen.press(`\r${KEYS.right}1P`).text).toContain('no solution');
  expect(screen.press(pasted(PUZZLE)).press('').text).toContain('9×9 · easy');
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
  expect(screen.press('v5').text).not.toMatch(/BAD|!/);
  expect(screen.press('vlh').text).toContain('Row 1 has two 5s.');
});

test("a digit clears its peers' notes, and one undo brings them back", () => {
  const screen = game().press('m');
  const filled = boardOf(screen);
  expect(screen.text).toContain('1 3 6 8');
  expect(boardOf(screen.press('1')).notes[5] & 1).toBe(0);
  expect(filled.notes[5] & 1).toBe(1);
  expect(boardOf(screen.press('u'))).toEqual(filled);
  expect(screen.press(' 39').text).toContain('1 6 8 9');
});

test('the clock stops on pause, which hides the board, and in the menu', () => {
  const screen = game().wait(61_000);
  expect(screen.press('p').wait(9000).text).not.toContain('┃');
  screen.press('p').press(KEYS.escape).wait(9000);
  expect(screen.press('\r').wait(1000).text).toContain('01:02');
});

test('a hint says where, then why, then does it; a wrong entry comes first', () => {
  const screen = game().press('3');
  expect(screen.press('H').text).toMatch(/An entry in row 1/);
  expect(screen.press('H').text).toContain('A wrong entry');
  expect(boardOf(screen.press('H')).cells).toEqual(cellsOf(PUZZLE));
  expect(screen.press('H').state.session.hint.pointer).toMatch(/^Look at region \d: \D+$/);
  expect(screen.press('H').text).toContain('Hidden single');
  expect(boardOf(screen.press('H')).cells.filter(Boolean)).toHaveLength(36);
});

test.each([
  ['no notes', ''],
  ['all notes', 'm'],
  ['wrong notes', ' 123l456l789j12 '],
])('H alone finishes an expert puzzle, with %s', (_name, keys) => {
  const { puzzle, solution } = generate({ difficulty: 'expert', seed: keys });
  const screen = playing(gridOf(puzzle)).press(keys + 'H'.repeat(600));
  expect(boardOf(screen).cells).toEqual(cellsOf(solution));
  expect(screen.text).toMatch(/Solved![\s\S]*none yet/);
});

test('every hint of an extreme puzzle can be read whole at 80×24, and one offers to reveal', () => {
  const screen = playing(gridOf(EXTREME));
  const titles = new Set();
  while (boardOf(screen).cells.includes(0)) {
    const { title, text } = screen.press('HH').state.session.hint;
    titles.add(title);
    const panel = () =>
      screen.text
        .split('\n')
        .slice(1, -2)
        .map((line) => line.slice(58))
        .join('')
        .replace(/tab more.*|H do it/, '');
    let read = panel();
    for (let pages = Number(/of (\d+)\)/.exec(screen.text)?.[1] ?? 1); pages > 1; pages--)
      read += screen.press('\t') && panel();
    expect(read.replace(/\s/g, '').replaceAll(title.replace(/\s/g, ''), '')).toContain(text.replace(/\s/g, ''));
    screen.press('H');
  }
  expect([...titles]).toEqual(expect.arrayContaining(['Beyond the techniques', 'Forcing chain']));
});

test('the solution and a restart can be undone', () => {
  const screen = game().press('1');
  const before = boardOf(screen);
  expect(boardOf(screen.press('S')).cells).toEqual(cellsOf(SOLUTION));
  expect(boardOf(screen.press('R')).cells).toEqual(cellsOf(PUZZLE));
  expect(boardOf(screen.press('uu'))).toEqual(before);
});

test('only a game with no hint and no shown solution sets a record', () => {
  const records = (screen) => screen.effects.filter(({ kind }) => kind === 'save-best-time').length;
  const clean = lastDigit().wait(83_000).press('2');
  expect(clean.text).toMatch(/Time +01:23[\s\S]*Hints +0[\s\S]*Best time +01:23[\s\S]*new record/);
  expect([clean.press('ur'), lastDigit().press('H2'), lastDigit().press('Su2')].map(records)).toEqual([1, 0, 0]);
});

test('unfinished games are listed, to resume or to delete after a question', () => {
  const saved = game().press('1').state.session.game;
  const screen = openScreen({ screen: 'play', size: 4 }, { games: [{ ...saved, id: 'other' }] });
  expect(screen.press('L').text).toContain('45 left');
  expect(boardOf(screen.press('x\r\r')).cells[2]).toBe(1);
  expect(screen.press('L').press(`x${KEYS.down}\r`).effects.at(-1)).toMatchObject({
    kind: 'delete-game',
    game: { id: 'other' },
  });
});
