import { expect, test } from 'vitest';
import { fromList } from '../../source/logic/history.js';
import { generate } from '../../source/logic/index.js';
import { replay } from '../../source/logic/sudoku/game/game.js';
import { exampleOf } from '../../source/logic/sudoku/learn/exercise.js';
import { parseTechnique } from '../../source/logic/sudoku/techniques/table.js';
import { cellsOf, EXTREME, gridOf, PUZZLE, SOLUTION } from '../support/grids.js';
import { click, KEYS } from '../support/pty.js';
import { cellTexts, playing, signed } from '../support/screen.js';

// The cursor starts on r1c3, which is 1. Its candidates are 1, 3, 6 and 8.
const game = (options) => playing(gridOf(PUZZLE), options);
const boardOf = (screen) => screen.state.session.board;
const stepOf = (screen) => screen.state.session.hint.step;
const atExample = (id, options) => playing(exampleOf(parseTechnique(id)).board, options);

test('a hint gives the name, then the place, then the proof, and then makes the move', () => {
  const screen = game({ columns: 120 });
  const stages = [1, 2, 3].map(() => screen.press('H').text);
  expect(stages.map((text) => [/Hidden single/, /Look at/, /r\dc\d/].map((words) => words.test(text)))).toEqual([
    [true, false, false],
    [true, true, false],
    [true, false, true],
  ]);
  expect(boardOf(screen).cells).toEqual(cellsOf(PUZZLE));
  expect(boardOf(screen.press('H')).cells.filter((digit, cell) => digit === cellsOf(SOLUTION)[cell])).toHaveLength(36);
});

test('a wrong entry comes first', () => {
  const screen = game().press('3');
  expect(screen.press('HH').text).toMatch(/A wrong entry[\s\S]*Look at row 1/);
  expect(boardOf(screen.press('HH')).cells).toEqual(cellsOf(PUZZLE));
});

test.each([
  ['filled by m', 'm 1', 'A wrong strike'],
  ['typed in full', ' 13681', 'A wrong strike'],
  ['that are partial', ' 36', 'Hidden single'],
  ['that were partial when it went', ' 1361', 'Hidden single'],
])('a true digit missing from notes %s', (_name, keys, title) => {
  expect(stepOf(game().press(`${keys}H`)).title).toBe(title);
});

test('what the player strikes out counts as done, and m keeps it', () => {
  const screen = atExample('x-wing').press('H');
  const { eliminate } = stepOf(screen);
  screen.press(`${KEYS.escape}`).press(' ');
  for (const { cell, digit } of eliminate) screen.click(screen.findPick(cell)).press(String(digit));
  const { notes } = boardOf(screen);
  expect(boardOf(screen.press('m')).notes).toEqual(notes);
  expect(stepOf(screen.press('H')).eliminate).not.toContainEqual(eliminate[0]);
  expect(stepOf(screen).technique).not.toBe('x-wing');
});

test.each([
  ['no notes', ''],
  ['all notes', 'm'],
  ['wrong notes', ' 123l456l789j12 '],
  ['wrong strikes', 'm 123l456l789j12 '],
])('H alone finishes an expert puzzle, with %s', (_name, keys) => {
  const { puzzle, solution } = generate({ difficulty: 'expert', seed: keys });
  const screen = playing(gridOf(puzzle)).press(keys + 'H'.repeat(600));
  expect(boardOf(screen).cells).toEqual(cellsOf(solution));
  expect(screen.text).toMatch(/Solved![\s\S]*none yet/);
});

test('where no technique applies, a hint says so and copies one cell, and the game can be finished', () => {
  const screen = playing(gridOf(EXTREME));
  const ideas = new Set();
  while (boardOf(screen).cells.includes(0)) {
    ideas.add(stepOf(screen.press('H')).idea);
    screen.press('HHH');
  }
  expect([...ideas].join()).toMatch(/No technique .* copies r\d+c\d+ from the solution/);
  expect(screen.text).toContain('Solved!');
});

test('without colour, marks tell the roles of a proof', () => {
  const screen = atExample('xy-wing', { themeName: 'colourless' }).press('HHH');
  expect([/\S\*/, /\S\^/, /\S×/].map((mark) => mark.test(cellTexts(screen).join()))).toEqual([true, true, true]);
  expect(screen.text).toMatch(/\* marks pivot[\s\S]*\^ marks pincers[\s\S]*× marks ruled out/);
  expect(cellTexts(atExample('xy-wing').press('HHH')).join()).not.toMatch(/[*^+×]/);
});

test('the arrows walk a chain link by link, and a click goes to a link', () => {
  const screen = atExample('xy-chain', { columns: 120, rows: 36, themeName: 'colourless' }).press('HHH');
  const { cursor } = screen.state.session;
  const trueEnds = () => signed(screen, '+').length;
  expect(trueEnds()).toBe(stepOf(screen).links.length);
  screen.press(KEYS.right);
  expect(trueEnds()).toBe(1);
  screen.press(KEYS.down);
  expect(trueEnds()).toBe(2);
  screen.click('3 So');
  expect(trueEnds()).toBe(3);
  expect(screen.state.session.cursor).toBe(cursor);
});

test('a hint leads to its lesson, and Esc back to the game as it was, even by way of practice', () => {
  const screen = atExample('x-wing').press('HH');
  const before = screen.frame;
  expect(screen.press('t').text).toMatch(/Lesson[\s\S]*X-Wing/);
  expect(screen.wait(5000).press(KEYS.escape).frame).toBe(before);
  expect(screen.press('tp').press('t').press('p').press(KEYS.escape).frame).toBe(before);
});

test('a forcing chain shows one case at a time, as its cases cannot all be true', () => {
  const screen = atExample('forcing-chain', { columns: 120, rows: 36, themeName: 'colourless' }).press('HHH');
  const secondCase = stepOf(screen).links.findIndex(({ after }, index) => index > 0 && after.length === 0);
  expect(signed(screen.press(KEYS.right.repeat(secondCase + 1)), '+')).toHaveLength(1);
});

test("the first format's move that fills the notes still brings back what was struck out", () => {
  const moves = [{ kind: 'fill-notes' }, { kind: 'notes', cell: 2, digits: [3] }, { kind: 'fill-notes' }];
  expect(replay({ givens: gridOf(PUZZLE) }, fromList(moves, 3)).notes[2]).toBe(0b10100101);
});

test('why not: a peer, the simplest proof that there is now, or none yet', () => {
  const screen = atExample('x-wing', { columns: 120, rows: 36 });
  const {
    board,
    game: { solution },
  } = screen.state.session;
  const [{ cell, digit }] = exampleOf(parseTechnique('x-wing')).step.eliminate;
  const placed = board.cells.find((value, other) => value && Math.floor(other / 9) === Math.floor(cell / 9));
  expect(screen.goTo(cell).press(`Y${placed}`).text).toMatch(new RegExp(`r\\dc\\d is ${placed}, and `));
  expect(screen.press(`Y${solution[cell]}`).text).toContain(`No one step rules out the ${solution[cell]}`);
  expect(stepOf(screen.press(`Y${digit}`))).toMatchObject({
    technique: 'x-wing',
    eliminate: expect.arrayContaining([{ cell, digit }]),
  });
});

test('a chain is drawn with strong and weak links that differ without colour', () => {
  const screen = atExample('x-chain', { columns: 120, rows: 36, themeName: 'colourless' }).press('HHH');
  expect(screen.text).toMatch(/solid: strong link[\s\S]*dotted: weak link/);
  expect([/[⠁-⣿]/, /∙/].map((line) => line.test(cellTexts(screen).join()))).toEqual([true, true]);
});

test('a click during the search for a proof goes to its cell, and never to a dialog that a waiting key opens', () => {
  const asking = (keys) => playing(gridOf(PUZZLE)).goTo(2).press(`Y${SOLUTION[2]}${keys}`);
  const onCell = click(playing(gridOf(PUZZLE)).findPick(80));
  expect(asking(`n${onCell}`).text).toContain('By technique');
  expect(asking(onCell).state.session.cursor).toBe(80);
});
