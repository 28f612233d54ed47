import { expect, test } from 'vitest';
import { gridtui, inShell } from '../support/command.js';
import { EXTREME, PUZZLE, SOLUTION } from '../support/grids.js';

const NONE = `22${'.'.repeat(79)}`;
const MANY = '.'.repeat(81);

test('exit 0 is yes, and exit 1 is no', () => {
  const status = (words, input) => gridtui(words, input).status;
  expect([status('check', SOLUTION), status('check', PUZZLE), status('check --rule sum', '4114144114414114')]).toEqual([
    0, 1, 0,
  ]);
  for (const tool of ['solve', 'rate']) expect(status(tool, EXTREME)).toBe(0);
  for (const tool of ['solve', 'explain', 'rate']) {
    expect(gridtui(tool, `${NONE}\n${MANY}`)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/none\n[\s\S]*multiple\n$/),
    });
  }
});

test('several reports stand under their file and line, and one alone does not', () => {
  const { stdout } = gridtui('check a - a', `\n\n${PUZZLE}`, { a: SOLUTION });
  expect(stdout.match(/^# .*|SUDO.*/gm)).toEqual([
    '# a:1',
    'SUDO:VALID',
    '# stdin:3',
    'SUDO:INCOMPLETE',
    '# a:1',
    'SUDO:VALID',
  ]);
  expect(gridtui('check', SOLUTION).stdout).toMatch(/^REG-1:GOOD\n/);
});

test('a bad record keeps its place, and the batch goes on', () => {
  const files = { 'set.txt': [PUZZLE, PUZZLE.slice(1), MANY].join('\n') };
  const error = 'set.txt: line 2 has 80 cells; a 9×9 on one line needs 81';
  expect(gridtui('solve set.txt', '', files)).toEqual({
    status: 2,
    stdout: `${SOLUTION}\nunreadable\nmultiple\n`,
    stderr: `gridtui: ${error}\n`,
  });
  expect(JSON.parse(gridtui('rate --json set.txt', '', files).stdout.split('\n')[1])).toEqual({ error });
});

test('a missing, empty or binary file and a folder are each named, safely', () => {
  const { status, stdout, stderr } = gridtui(['solve', 'no\x1b[2Jfile', 'empty', 'binary', '.', 'é ok'], '', {
    empty: '',
    binary: '\x7fELF\x02\0\0',
    'é ok': PUZZLE,
  });
  expect([status, stdout]).toEqual([2, `${SOLUTION}\n`]);
  expect(stderr.trim().split('\n')).toEqual([
    'gridtui: no?[2Jfile: there is no such file',
    'gridtui: empty: it is empty',
    'gridtui: binary: this is a binary file, not text; save it as UTF-8 text, or a workbook as CSV',
    'gridtui: .: this is a folder, not a file',
  ]);
});

test('--variant adds its rule to each grid, but cannot add cages', () => {
  expect(gridtui('check --variant diagonal 1234341221434321').stdout).toContain('DIAG-1:BAD\nDIAG-2:BAD\n');
  expect(gridtui('solve --variant killer', PUZZLE)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('needs its cages'),
  });
});

test('only check reads a value out of range', () => {
  const grid = '3 2 4 1\n4 1 3 2\n1 4 2 3\n2 3 1 44';
  expect(JSON.parse(gridtui('check --json', grid).stdout)).toMatchObject({ puzzle: null, verdict: 'INVALID' });
  expect(gridtui('solve', grid).stderr).toContain('line 4 has "44"');
});

test('explain says where the techniques run out', () => {
  const stdout = expect.stringMatching(/^1\. [\s\S]*The techniques run out here.*\n$/);
  expect(gridtui('explain', EXTREME)).toMatchObject({ status: 0, stdout });
});

test('a closed pipe ends a command quietly, and answers flow before the input ends', () => {
  expect(inShell(`yes ${PUZZLE} | gridtui solve | head -1`)).toBe(SOLUTION);
});
