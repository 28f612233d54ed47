import { describe, expect, test } from 'vitest';
import { generate } from '../../../source/logic/index.js';
import { decode } from '../../../source/logic/sudoku/formats/decode.js';
import { readGrids } from '../../../source/logic/sudoku/formats/read.js';
import { cellsOf, lineOf, PUZZLE, rowsOf, SIZES, SOLUTION, upTo } from '../../support/grids.js';
import { banded, CSV, FORMS, ROWS, read, rows, shown, text, triplesOf } from './read-samples.js';

const LARGE = generate({ size: 16, seed: 'large' });
const inHex = (line) => [...line].map((cell) => (cell === '.' ? cell : (cellsOf(cell)[0] - 1).toString(16))).join('');

const SAVED_AS = {
  'as it is': (content) => content,
  'with a BOM': (content) => `\ufeff${content}`,
  'in UTF-16': (content) => Buffer.from(`\ufeff${content}`, 'utf16le'),
  'in big-endian UTF-16': (content) => Buffer.from(`\ufeff${content}`, 'utf16le').swap16(),
  'with CRLF': (content) => content.replaceAll('\n', '\r\n'),
  'with CR': (content) => content.replaceAll('\n', '\r'),
  'with no last newline': (content) => content.replace(/\n$/, ''),
  'with trailing spaces': (content) => content.replaceAll('\n', ' \u00a0\n'),
  'with non-breaking spaces': (content) => content.replaceAll(' ', '\u00a0'),
  'with full-width digits': (content) => content.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit))),
  'between empty lines': (content) => `\n\n${content}\n\n`,
};

describe.each(Object.entries(FORMS))('%s', (_name, content) => {
  test('reads the same however it was saved', () => {
    for (const [how, save] of Object.entries(SAVED_AS)) expect(read(save(content)), how).toEqual([PUZZLE]);
  });

  test('reads the same a byte at a time', () => {
    const bytes = [...Buffer.from(content.replaceAll('\n', '\r\n'))].map((byte) => Uint8Array.of(byte));
    expect(shown(readGrids(decode(bytes)))).toEqual([PUZZLE]);
  });
});

test('a row of blanks is a row, with whatever mark', () => {
  for (const line of upTo(9).map((row) => lineOf(cellsOf(PUZZLE).fill(0, row * 9, row * 9 + 9)))) {
    for (const [between, blank] of [
      ['', '-'],
      [' ', '*'],
      ['', '.'],
      [',', ''],
      ['\t', ''],
      ['\t', ' '],
    ])
      expect(read(text(rows(line, between, blank)), { allRows: true })).toEqual([line]);
  }
});

describe('cells that count up', () => {
  test('row labels stand on the left, though the last column counts up too', () => {
    expect(read(text('1 4 2 3 1', '2 3 1 4 2', '3 1 4 2 3', '4 2 3 1 4'))).toEqual(['4231314214232314']);
  });

  test('a header may go on from 9 to A, and never stands in for an empty row', () => {
    const line = lineOf(cellsOf(LARGE.puzzle).fill(0, 32, 48));
    expect(read(text([...'123456789ABCDEFG'].join(','), rows(line, ',', '')))).toEqual([line]);
  });

  test('a header of touching digits does not stand in for a row of blanks', () => {
    const line = lineOf(cellsOf(PUZZLE).fill(0, 36, 45));
    expect(read(text('123456789', rows(line, '', '*')))).toEqual([line]);
  });

  test('grids that each have a header need no gap between them', () => {
    const small = upTo(4).map((seed) => generate({ size: 4, seed }).puzzle);
    const emptied = ['43..1......2..34', '12.....24......3'];
    for (const lines of [small, emptied, [PUZZLE, SOLUTION]]) {
      const header = upTo(Math.sqrt(lines[0].length)).map((column) => column + 1);
      for (const [between, blank] of [
        [',', ''],
        [',', '0'],
        ['', '.'],
      ]) {
        const content = text(lines.flatMap((line) => [header.join(between), ...rows(line, between, blank)]));
        expect(read(content), content).toEqual(lines);
      }
    }
  });

  const FRAMED = ['|1   |2  3|', '|    |   1|', '===', '|2   |3  4|', '|4  3|   2|'];

  test('a frame with three digits in most rows has no header, and is no list of triples', () => {
    expect(read(text('Easy', FRAMED))).toEqual(['1.23...12.3443.2']);
    expect(read(text(PUZZLE, '', FRAMED.with(1, '|   | 1|'), '', PUZZLE))).toEqual([
      PUZZLE,
      expect.stringContaining('line 3'),
      PUZZLE,
    ]);
  });
});

test('several grids, with or without something between them', () => {
  for (const between of [[], [''], ['Next'], [',,,,,,,,']]) {
    expect(read(text(CSV, between, rows(SOLUTION, ','), between, CSV))).toEqual([PUZZLE, SOLUTION, PUZZLE]);
  }
  expect(read(text(upTo(9).map(() => PUZZLE)))).toHaveLength(9);
  expect(new Set(read(text(upTo(1000).flatMap(() => ROWS))))).toEqual(new Set([PUZZLE]));
});

test('sixteen lines of 16 cells: the symbols tell', () => {
  const small = upTo(16).map((seed) => generate({ size: 4, seed }).puzzle);
  expect(read(text(small))).toEqual(small);
  expect(read(text(small.join('\n\n')))).toEqual(small);
  expect(read(text(small.with(3, '5...............')))).toEqual(
    small.with(3, 'line 4 has "5"; a 4×4 holds only 1 to 4'),
  );
  expect(read(text(rows(LARGE.puzzle.toLowerCase(), '')))).toEqual([LARGE.puzzle]);
});

test('the 0 of a 16×16', () => {
  expect(read(text(rows(LARGE.puzzle, ' ', '0')))).toEqual([LARGE.puzzle]);
  expect(read(text(rows(inHex(LARGE.puzzle), ' ', '*')))).toEqual([LARGE.puzzle]);
  expect(read(inHex(LARGE.solution))[0]).toContain('--symbols 0-F');
  expect(read(inHex(LARGE.solution), { symbols: '0-F' })).toEqual([LARGE.solution]);
});

test('on a line of exactly 81, a space is a blank', () => {
  expect(read(text(PUZZLE.replaceAll('.', ' ')))).toEqual([PUZZLE]);
  expect(read(text(rows(PUZZLE, '', ' ')))).toEqual([PUZZLE]);
});

test('a second field is a solution only if it solves the first', () => {
  const other = generate({ seed: 'other' });
  expect(read(`${PUZZLE},${other.puzzle}`)).toEqual([PUZZLE, other.puzzle]);
  expect(read(`${PUZZLE} ${other.solution}`)).toEqual([PUZZLE, other.solution]);
  expect(read(`${PUZZLE} ${SOLUTION} ${other.puzzle} ${other.solution}`)).toEqual([PUZZLE, other.puzzle]);
  expect(read(`${PUZZLE},${SOLUTION.replace('251', '252')}`)).toEqual([expect.stringContaining('does not solve')]);
});

test.each(SIZES)('digits that count from 0 are never taken for blanks, at size %d', (size) => {
  const { solution } = generate({ size, seed: 'zero' });
  const puzzle = `..${solution.slice(2)}`;
  const list = JSON.stringify(cellsOf(puzzle).map((value) => (value ? value - 1 : null)));
  expect(read(list)).toEqual([expect.stringContaining('--symbols 0-F')]);
  for (const content of [list, inHex(puzzle), list.replaceAll('null', '-1')])
    expect(read(content, { symbols: '0-F' })).toEqual([puzzle]);
});

test('far more 0s than one digit can have are blanks', () => {
  const puzzle = LARGE.puzzle.replaceAll('G', '.');
  expect(read(text(rowsOf(cellsOf(puzzle)).map(String)).replace(/\b0\b/, ''))).toEqual([puzzle]);
});

test('for the checker, any whole number is a value', () => {
  const valuesOf = (content) => [...readGrids([content], { anyValues: true })].map(({ grid }) => grid.cells);
  const sums = [12, -2, 0, 0, 0, 0, 12, -2, 0, 0, -2, 12, -2, 12, 0, 0];
  const lines = rowsOf(sums).map((row) => row.join(' '));
  expect(valuesOf(text(lines))).toEqual([sums]);
  expect(valuesOf(text(lines.join(' / '), lines.join(' / ')))).toEqual([sums, sums]);
  expect(valuesOf(text(rows(PUZZLE, ' ', '-1')))).toEqual([cellsOf(PUZZLE).map((value) => value || -1)]);
  expect(valuesOf('12 13 1 1\n13 12 1 1\n1 1 12 13\n1 1 13 12')[0].slice(0, 4)).toEqual([12, 13, 1, 1]);
});

test('on an open pipe, a whole puzzle is answered before more is asked for', () => {
  const { json, java, csv, line } = FORMS;
  const small = '3..1.1..1.2....4';
  const cases = [line, csv, `${json}\n`, java, text(ROWS), FORMS['spaces in a frame']].map((each) => [each, PUZZLE]);
  for (const [content, puzzle] of [...cases, [text(small), small], [text(rows(small, ' ')), small]]) {
    function* pipe() {
      yield content;
      throw new Error(`waited for more after ${content}`);
    }
    const [first] = readGrids(pipe());
    expect(shown([first])).toEqual([puzzle]);
  }
});

test('a row with three givens is no triple', () => {
  const small = '324.41..1.2....4';
  const sparse = `...425${'.'.repeat(66)}1.......2`;
  for (const line of [small, sparse])
    for (const [between, blank] of [
      [' ', '.'],
      [',', ''],
      [';', ''],
      ['\t', ''],
    ])
      expect(read(text(rows(line, between, blank)), { allRows: true })).toEqual([line]);
});

test('ragged rows, and rows under a title with three numbers, are never passed over', () => {
  const ragged = rows(PUZZLE, '', '').map((row, at) => row.slice(0, at % 2 ? 2 : 5));
  expect(read(text(ragged, 'Next', ROWS))).toEqual([expect.stringContaining('line 1 starts 9 rows'), PUZZLE]);
  expect(read(text('Level 1, page 2, no 4', '12', FORMS['spaces in a frame']))).toEqual([PUZZLE]);
});

test('under a header, a row of blanks is no spacer', () => {
  const line = lineOf(cellsOf(SOLUTION).fill(0, 0, 9));
  const table = ['1,2,3,4,5,6,7,8,9', ...rows(line, ',', '')];
  expect(read(text(table, '', table))).toEqual([line, line]);
});

test('a pause between lines does not make a rule into a row of blanks', () => {
  const lines = banded(rows(PUZZLE, '', '-'), '---------').map((row) => `${row}\n`);
  expect(shown(readGrids(lines))).toEqual([PUZZLE]);
});

test('a title does not part a list of triples', () => {
  const facts = triplesOf(PUZZLE).map((triple) => `given(${triple}).`);
  for (const title of ['% lower half', '12', ',,,,'])
    expect(read(text(facts.toSpliced(17, 0, title)))).toEqual([PUZZLE]);
  expect(read(text(facts.toSpliced(17, 0, 'Score: 2, 1, 7')))).toEqual([
    expect.stringContaining('line 18 is not a row'),
  ]);
});
