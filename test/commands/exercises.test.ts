import { expect, test } from 'vitest';
import { gridtui } from '../support/command.js';

const transcript = (rows, columns, verdict) => `Welcome to the Sudoku Checker v1.0!

This program checks simple, small, 4x4 Sudoku grids for correctness. Each column, row and 2x2 region contains the numbers 1 through 4 only once.

To check your Sudoku, enter your board one row at a time, with each digit separated by a space. Hit ENTER at the end of a row.

Here is the grid as I see it now:

0 0 0 0
0 0 0 0
0 0 0 0
0 0 0 0

Enter Row 1: ${rows[0]}
Enter Row 2: ${rows[1]}
Enter Row 3: ${rows[2]}
Enter Row 4: ${rows[3]}

Here is the grid as I see it now:

${rows.join('\n')}

Thank you. Now checking ...

REG-1:GOOD
REG-2:GOOD
REG-3:GOOD
REG-4:GOOD

ROW-1:GOOD
ROW-2:GOOD
ROW-3:GOOD
ROW-4:GOOD

COL-1:${columns}
COL-2:${columns}
COL-3:GOOD
COL-4:GOOD

SUDO:${verdict}
`;

test.each([
  [['1 2 3 4', '3 4 2 1', '1 2 3 4', '4 3 2 1'], 'BAD', 'INVALID'],
  [['3 2 4 1', '4 1 3 2', '1 4 2 3', '2 3 1 4'], 'GOOD', 'VALID'],
  [['10 0 0 0', '0 0 10 0', '0 10 0 0', '0 0 0 10'], 'GOOD', 'VALID'],
])("the checker prints the exercise's run for %j", (rows, columns, verdict) => {
  expect(gridtui('checker --plain', rows.join('\r\n'))).toEqual({
    status: 0,
    stdout: transcript(rows, columns, verdict),
    stderr: '',
  });
});

test('the checker takes a file', () => {
  expect(gridtui('checker grid --rule strict', '', { grid: '4114144114414114' }).stdout).toMatch(
    /4 1 1 4\n\nThank you[\s\S]*SUDO:INVALID\n$/,
  );
});

test("the matrix prints the exercise's run", () => {
  expect(gridtui('matrix --letters azzz/AAAA/AZAA/ZZZZ').stdout).toBe(
    'AZZZ\nAAAA\nAZAA\nZZZZ\n\nAll As on row 2\nAll Zs on row 4\nNo same letters on a column\nNo same letters on a diagonal\n',
  );
  expect(gridtui('matrix', '3\n').stdout).toMatch(/^Enter the size for the matrix: 3\n([AZ]{3}\n){3}\n/);
  expect(JSON.parse(gridtui('matrix --json', '3\n').stdout).size).toBe(3);
});

test('a drawn seed is shown on standard error, and repeats the run', () => {
  for (const words of ['cards 5', 'matrix 6', 'generate']) {
    const { stdout, stderr } = gridtui(words);
    expect(gridtui(`${words} --seed ${/^Seed: (\w+)\n$/.exec(stderr)[1]}`)).toEqual({ status: 0, stdout, stderr: '' });
  }
});

test('a seed comes back whole in JSON, but never as control codes', () => {
  const seed = '\x1b[2J\x9b2J';
  for (const words of ['cards', 'cards --deals 1', 'matrix 2']) {
    const { stdout } = gridtui([...words.split(' '), '--json', '--seed', seed]);
    expect([JSON.parse(stdout).seed, /\p{Cc}/u.test(stdout.trim())]).toEqual([seed, false]);
  }
});

test('players past the 52nd get empty piles', () => {
  expect(gridtui('cards 53').stdout).toMatch(
    /\nPlayer 52: 0\.\w+\nPlayer 53:\nPlayer \d+ wins with the Ace of Spades\.\n$/,
  );
});

test.each([
  ['checker', '1 2 x 4\n', 'row 1: "x" is not a whole number'],
  ['checker', '1 2 3 4\n1 2 3\n', 'row 2 has 3 numbers'],
  ['checker', '1 2 3 4\n', 'ended before row 2'],
  ['checker --size 5', '', '4, 6, 9, 12 or 16'],
  ['checker --rule odd', '', 'strict or sum'],
  ['cards 1', '', 'from 2 to 1,000, not "1"'],
  ['cards -3', '', 'from 2 to 1,000, not "-3"'],
  ['cards abc', '', 'not "abc"'],
  ['cards 1001', '', 'not "1001"'],
  ['cards 4 5', '', 'too many arguments'],
  ['cards --deals 10000001', '', 'from 1 to 10,000,000'],
  ['matrix 0', '', 'from 1 to 1,000'],
  ['matrix 2.5', '', 'not "2.5"'],
  ['matrix', '', 'ended before a size'],
  ['matrix 3 --letters AZ/ZA', '', 'size 2'],
  ['generate --size 4 --difficulty hard', '', 'only easy'],
  ['convert', '', '--to'],
  ['solve --jsno', '', "unknown option '--jsno'"],
  ['--nope', '', "unknown option '--nope'"],
  ['slove', '', 'unknown command "slove"'],
  ['', '', 'needs a terminal; use check, solve'],
  ['sudoku', '', 'needs a terminal; use check, solve'],
])('gridtui %s < %j is one line and exit 2', (words, input, cause) => {
  const { status, stderr } = gridtui(words, input);
  expect([status, stderr.split('\n')]).toEqual([2, [expect.stringContaining(cause), '']]);
});
