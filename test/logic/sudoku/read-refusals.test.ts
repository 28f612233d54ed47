import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode } from '../../../source/logic/sudoku/formats/decode.js';
import { readGrids } from '../../../source/logic/sudoku/formats/read.js';
import { cellsOf, PUZZLE, rowsOf, SOLUTION, upTo } from '../../support/grids.js';
import { CSV, FORMS, ROWS, read, rows, shown, text, triplesOf, ZEROS } from './read-samples.js';

test.each(
  [
    [text(ROWS.with(3, ROWS[3].slice(1))), 'line 4 has 8 cells; a 9×9 row needs 9'],
    [text(CSV.with(3, `${CSV[3]},1`)), 'line 4 has 10 cells; a 9×9 row needs 9'],
    [text('1 2 3', '3 4 1 2', '2 1 4 3', '4 3 2 1'), 'line 1 has 3 cells; a 4×4 row needs 4'],
    [text(ROWS.slice(0, 6)), 'line 1 starts a grid of 6 rows; a 9×9 needs 9'],
    [text(ROWS.slice(1), ROWS), 'line 1 starts a grid of 17 rows'],
    [text(ROWS.with(1, '..9.5q7.4')), 'line 2 has "q"'],
    [text(CSV.with(0, '#N/A,5,,4,1,,9,,8')), 'line 1 has "#N/A"'],
    [text(CSV.with(8, ',,,,,b,,4,7')), 'line 9 has "b"'],
    [text(rows(PUZZLE, ' ').with(0, '2.5 5 . 4 . . . . .')), 'line 1 has "2.5"'],
    [text(`7${'.'.repeat(35)}`), 'line 1 has "7"; a 6×6 holds only 1 to 6'],
    [text(`${PUZZLE.slice(1)} ${SOLUTION}`), 'line 1 has 80 cells; a 9×9 on one line needs 81'],
    [text(`${PUZZLE.slice(1)} 5`), 'line 1 has 80 cells'],
    [text(rows(PUZZLE, ' ', '?').toSpliced(4, 0, '? ? ? ? ? ? ? ? ?')), 'line 1 starts a grid of 10 rows'],
    [text(`oops${'12...'.repeat(16)}.`), 'line 1 has 85 cells'],
    [text(`[#${cellsOf(PUZZLE)}]`), 'line 1 opens a bracket that is never closed'],
    [text(PUZZLE.replace('..', '??')), 'line 1 has "?"'],
    [text(rows(ZEROS, ' ').with(0, '2 5 ? 4 ? 0 0 0 0')), 'line 1 has "?"'],
    [
      text(
        rows(
          PUZZLE.replace(/\d/g, (digit) => 'JKLMNOPQR'[digit - 1]),
          ' ',
        ),
      ),
      'line 1 has "K"',
    ],
    [text(ROWS.toSpliced(4, 0, 'see the back page')), 'line 1 starts a grid that breaks off, and goes on at line 6'],
    [
      text(
        upTo(25).map((row) =>
          upTo(25)
            .map((column) => (row * column) % 26)
            .join(' '),
        ),
      ),
      '25 rows of 25 cells; a sudoku has 4, 6, 9, 12 or 16 rows',
    ],
    [text(rows(PUZZLE, ' ', '').map((row) => row.trim())), 'line 1 starts 9 rows of 3 to 5 cells'],
    [text(PUZZLE.slice(30)), 'line 1 has 51 cells; a grid on one line needs 16, 36, 81, 144 or 256'],
    [
      text(
        triplesOf(PUZZLE)
          .with(5, [2, 6])
          .map((triple) => `given(${triple}).`),
      ),
      'line 6 is not a row, a column and a value',
    ],
    [text(triplesOf(PUZZLE).map(([row, column, value]) => `${row - 1} ${column - 1} ${value}`)), 'counting from 1'],
    [JSON.stringify([...triplesOf(PUZZLE), [1, 1, 3]]), 'the cell 1,1 twice'],
    [JSON.stringify(cellsOf(PUZZLE).map((value) => ({ value }))), 'give each row as one list'],
    ['SAVEFILE:41:Simon Tatham\nVERSION :1:1\nGAME    :4:Solo\nPARAMS  :3:3x3', 'Solo save file'],
    ['PK\x03\x04\x14\0\x06\0', 'a workbook as CSV'],
    [Buffer.from(PUZZLE, 'utf16le'), 'save it as UTF-8'],
    ['<table><tr><td>1<br></td></tr></table>', 'HTML or XML that holds no OpenSudoku game'],
    [JSON.stringify(rowsOf(cellsOf(PUZZLE)).with(2, [1, 2, 3, 4])), 'line 1 has 4 cells in row 3'],
    [JSON.stringify({ puzzle: PUZZLE.slice(2), solution: SOLUTION }), 'line 1 has 79 cells'],
    [JSON.stringify(rowsOf(cellsOf(PUZZLE))).slice(0, -1), 'line 1 opens a bracket that is never closed'],
    ['3x3#12345', 'Solo random seed'],
    ['5x2:a1b', 'regions of 5×2'],
    ['https://example.org/about', 'is a link whose grid is not read'],
    [`https://example.org/killer?bd=${ZEROS}`, '"killer" sudoku'],
    [JSON.stringify({ puzzle: null, solution: SOLUTION }), 'has no puzzle under "puzzle"'],
    [JSON.stringify({ width: 9 }), 'holds no sudoku grid'],
    [text('id,puzzle', `1,"${PUZZLE}`), 'line 2 opens a quote that is never closed'],
    [`<opensudoku>\n<game data="${ZEROS}">`, 'not well-formed XML'],
    [
      `<!DOCTYPE a [<!ENTITY p "${ZEROS}">]>\n<opensudoku><game data="&p;"/></opensudoku>`,
      'line 2 has a game that uses an XML entity',
    ],
    ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'binary file'],
    ['', 'empty'],
    ['Dear diary', 'no sudoku grid'],
    ['['.repeat(33), 'more than 32 deep'],
    [`<?xml version="1.0"?>${'<a>'.repeat(33)}${'</a>'.repeat(33)}`, 'more than 32 deep'],
    [`<?xml version="1.0"?>${'<a>'.repeat(100_000)}`, 'more than 32 deep'],
  ].map(([content, cause]) => [cause, content]),
)('a refusal says: %s', (cause, content) => {
  expect(read(content)).toEqual([expect.stringContaining(cause)]);
});

test('a broken grid is neither skipped nor joined to the next', () => {
  const cutOff = expect.stringMatching(/^line \d+ /);
  expect(read(text(ROWS.slice(0, 5), '', ROWS))).toEqual([cutOff, PUZZLE]);
  expect(read(text(ROWS.slice(0, 5), '', ROWS.slice(0, 4)))).toEqual([expect.stringContaining('those from line 7')]);
  expect(read(text(PUZZLE, PUZZLE.slice(30), PUZZLE))).toEqual([PUZZLE, cutOff, PUZZLE]);
  expect(read(text(`{"puzzle":"${PUZZLE.slice(30)}`, `{"puzzle":"${PUZZLE}"}`))).toEqual([cutOff, PUZZLE]);
});

test('an endless line or document is refused at 16 MiB', () => {
  function* endless(first, chunk) {
    yield first;
    for (;;) yield chunk;
  }
  expect(shown(readGrids(endless('', '1'.repeat(65_536))))).toEqual(['line 1 is over 16 MiB, the limit for a line']);
  for (const first of ['[\n', '<opensudoku>\n']) {
    expect(shown(readGrids(endless(first, `${' '.repeat(65_536)}\n`)))).toEqual([
      expect.stringContaining('document over 16 MiB'),
    ]);
  }
});

test('any bytes give grids or an error, with no control codes in it', () => {
  const splice = fc.tuple(
    fc.nat(400),
    fc.nat(12),
    fc.oneof(fc.string({ unit: 'binary', maxLength: 3 }), fc.constantFrom(...'\n\t\x1b,;|[]{}"\'<>:#0.-G')),
  );
  const mutated = fc
    .tuple(fc.constantFrom(...Object.values(FORMS)), fc.array(splice))
    .map(([content, splices]) =>
      splices.reduce((all, [at, length, insert]) => all.slice(0, at) + insert + all.slice(at + length), content),
    );
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array({ maxLength: 300 }), mutated), (content) => {
      const readings = [...readGrids(decode([Buffer.from(content)]))];
      const isSound = ({ grid, error }) =>
        grid
          ? grid.cells.length === grid.size ** 2 && grid.cells.every((value) => value >= 0 && value <= grid.size)
          : !/\p{Cc}/u.test(error);
      return readings.length > 0 && readings.every(isSound);
    }),
    { numRuns: 2000, seed: 1 },
  );
});
