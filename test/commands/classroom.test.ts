import { expect, test } from 'vitest';
import { EXAMPLES } from '../../source/logic/sudoku/check/examples.js';
import { readGrids } from '../../source/logic/sudoku/formats/read.js';
import { readOptionsFor } from '../../source/logic/sudoku/formats/write.js';
import { gridtui } from '../support/command.js';

const DECK = [...'CDHS'].flatMap((suit) => 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ').map((value) => value + suit));
const ROWS = '3 2 4 1\n4 1 3 2\n1 4 2 3\n2 3 1 4\n';

test('checker --no-echo leaves out just what a user would have typed', () => {
  const echoed = gridtui('checker --plain', ROWS).stdout;
  expect(gridtui('checker --no-echo', ROWS).stdout).toBe(echoed.replace(/(?<=Enter Row \d: ).*\n/g, ''));
});

test.each([
  ['spaces', DECK.join(' ')],
  ['commas, in small letters', DECK.join(', ').toLowerCase()],
  ["a pile's numbers", DECK.map((card, index) => `${index}.${card}`).join(' ')],
  ['a file', 'deck.txt'],
])('cards --deck deals the order given by %s, a card to each player in turn', (_name, deck) => {
  const { stdout } = gridtui(['cards', '3', '--deck', deck], '', { 'deck.txt': `${DECK.join('\r\n')}\r\n` });
  const pile = (player) => DECK.filter((_card, index) => index % 3 === player).map((card, index) => `${index}.${card}`);
  for (const player of [0, 1, 2]) expect(stdout).toContain(`Player ${player + 1}: ${pile(player).join(' ')}\n`);
  expect(stdout).toContain('Player 1 wins');
});

test('matrix reads a file or standard input, as typed or as it printed them', () => {
  const { stdout } = gridtui('matrix --letters AZZ/AAA/ZZA');
  expect(stdout).toContain('All As on row 2');
  expect(gridtui('matrix -', stdout).stdout).toBe(stdout);
  for (const text of ['AZZ\nAAA\nZZA\n', 'a z z\r\na a a\r\nz z a\r\n\r\n', 'A,Z,Z\nA,A,A\nZ,Z,A'])
    expect(gridtui('matrix m.txt', '', { 'm.txt': text }).stdout).toBe(stdout);
});

test.each([
  [['cards', '--deck', DECK.with(5, 'AS').join(' ')], /repeats AS, and lacks 6C/],
  [['cards', '--deck', DECK.slice(1).join(' ')], /AC/],
  [['cards', '--deck', DECK.with(0, 'ZZ').join(' ')], /"ZZ"/],
  [['matrix', 'ragged'], /row 2|line 2/],
  [['matrix', 'absent'], /"absent" is no file, and no size/],
])('%j gets one message that names the cause', (words, cause) => {
  const { status, stdout, stderr } = gridtui(words, '', { ragged: 'AZZ\nAA\nZZA\n' });
  expect([status, stdout, stderr.split('\n')]).toEqual([2, '', [expect.stringMatching(cause), '']]);
});

test.each(['line', 'grid', 'rows', 'csv', 'json', 'java', 'sdk', 'pencil', 'solo', 'fpuzzles', 'sudokupad'])(
  'each example that the form %s can hold is read back as it was',
  (form) => {
    const isInRange = ({ size, cells }) => cells.every((value) => value >= 0 && value <= size);
    const holdsAny = ['rows', 'csv', 'json', 'java'].includes(form);
    const examples = EXAMPLES.map(({ grid }) => grid).filter((grid) => holdsAny || isInRange(grid));
    const rowsOf = ({ size, cells }) => cells.map((value, cell) => value + ((cell + 1) % size ? ' ' : '\n')).join('');
    const { stdout, stderr } = gridtui(['convert', '--to', form], examples.map(rowsOf).join('\n'));
    const readings = [...readGrids([stdout], readOptionsFor('rows'))];
    expect([stderr, readings.map(({ grid }) => grid.cells)]).toEqual(['', examples.map(({ cells }) => cells)]);
  },
);
