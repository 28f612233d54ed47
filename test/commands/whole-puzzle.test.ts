// What a puzzle brings besides its digits is kept, or else the command refuses.
import { expect, test } from 'vitest';
import { gridtui } from '../support/command.js';
import { cellsOf, PUZZLE, SOLUTION } from '../support/grids.js';
import { AS_DRAWN, fieldsIn, linkOf, PENCIL, SMALL, SMALL_SOLUTION } from './links.js';

test("candidates that a puzzle needs are in each of its codes, and in rate's first column", () => {
  const codes = ['convert --to line', 'convert --to sudokupad', 'rate'].map((words) => gridtui(words, PENCIL).stdout);
  const [line, sudokuPad, rated] = codes.map((code) => code.trim().split(' ')[0]);
  expect(gridtui('solve', [line, sudokuPad, rated].join('\n')).stdout).toBe(`${SMALL_SOLUTION}\n`.repeat(3));
  expect(fieldsIn(sudokuPad).grid[0][0]).toEqual({ givenPencilMarks: [1, 3], centerPencilMarks: [1, 3] });
});

test('a form that cannot hold them is refused, unless only the digits are wanted', () => {
  expect(gridtui('convert --to json', PENCIL)).toEqual({
    status: 2,
    stdout: 'unreadable\n',
    stderr: expect.stringMatching(/cannot hold the candidates .* --digits-only\n$/),
  });
  expect(gridtui('convert --to line --digits-only', `${PENCIL}\n${AS_DRAWN}`)).toMatchObject({
    status: 0,
    stdout: `${'.'.repeat(16)}\n3${'.'.repeat(15)}\n`,
  });
});

test('with a true candidate struck out, rate and explain name the cell and go on from the digits', () => {
  const cells = [...PUZZLE].map((symbol, cell) => (cell === 2 ? '38' : symbol.replace('.', '123456789')));
  const pencil = cells.map((text, cell) => text + (cell % 9 === 8 ? '\n' : ' ')).join('');
  expect(SOLUTION[2]).toBe('1');
  for (const [tool, answer] of Object.entries({ rate: / easy /, explain: /^1\. / })) {
    const stderr = expect.stringMatching(/^gridtui: stdin: line 1: r1c3 .* from the digits alone\n$/);
    expect(gridtui(tool, pencil)).toEqual({ status: 0, stdout: expect.stringMatching(answer), stderr });
  }
});

test('a link that is written keeps its title, setter, text and drawings', () => {
  const { grid: _grid, ...fields } = fieldsIn(AS_DRAWN);
  expect(fieldsIn(gridtui('convert --to sudokupad', AS_DRAWN).stdout)).toMatchObject(fields);
});

test("a setter's words come back whole in JSON, and never act as control codes", () => {
  const text = 'A\x1b[2J\x9b2J 界';
  const words = { title: text, author: text, ruleset: text };
  const input = `${linkOf(SMALL, words)}\n${linkOf('3...............', { ...words, [text]: true })}`;
  const { stdout, stderr } = gridtui('rate --json', input);
  expect(JSON.parse(stdout.split('\n')[0])).toMatchObject({ title: text, setter: text });
  expect(stderr).toMatch(/"A\?\[2J\?2J 界".*gridtui sudoku/);
  expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

test('a stored solution that differs is refused, and --variant can supply a rule that only the text states', () => {
  const wrong = linkOf(SMALL, { solution: cellsOf('3421413214232314') });
  expect(gridtui('solve', wrong)).toMatchObject({ status: 2, stderr: expect.stringContaining('differs in r1c2') });
  const prose = linkOf('12343...........', { ruleset: 'Each diagonal has every digit.' });
  expect(gridtui('solve', prose).stderr).toContain('"Each diagonal has every digit."');
  expect(gridtui('solve --variant diagonal', prose)).toMatchObject({ status: 0, stdout: '1234341243212143\n' });
});
