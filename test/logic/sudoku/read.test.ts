import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { convert, generate } from '../../../source/logic/index.js';
import { decode } from '../../../source/logic/sudoku/formats/decode.js';
import { readGrids } from '../../../source/logic/sudoku/formats/read.js';
import { writeGrid } from '../../../source/logic/sudoku/formats/write.js';
import { cellsOf, lineOf, PUZZLE, rowsOf, SIZES, SOLUTION, upTo } from '../../support/grids.js';

const shown = (readings) => [...readings].map((reading) => reading.error ?? lineOf(reading.grid.cells));
const read = (content, options) => shown(readGrids(decode([Buffer.from(content)]), options));
/** A grid as rows, with something between the cells and something for a blank. */
const rows = (line, between, blank = '.') =>
  rowsOf([...line]).map((row) => row.map((cell) => (cell === '.' ? blank : cell)).join(between));
const text = (...lines) => `${lines.flat().join('\n')}\n`;
const banded = (lines, rule) => lines.flatMap((line, at) => (at > 0 && at % 3 === 0 ? [rule, line] : [line]));
const inThrees = (lines, bar) => lines.map((line) => line.match(/.../g).join(bar));
const soloOf = (line) =>
  line.replace(/(\d)(?=\d)/g, '$1_').replace(/\.+/g, (run) => String.fromCharCode(96 + run.length));

const ZEROS = PUZZLE.replaceAll('.', '0');
const ROWS = rows(PUZZLE, '');
const CSV = rows(PUZZLE, ',', '');
const LARGE = generate({ size: 16, seed: 'large' });
const inHex = (line) => [...line].map((cell) => (cell === '.' ? cell : (cellsOf(cell)[0] - 1).toString(16))).join('');

const FORMS = {
  line: text(PUZZLE),
  'line with other blanks': text(PUZZLE.replaceAll('.', 'x')),
  'line among fields': text('# a comment', `0a1b2c3d4e5f ${ZEROS}  7.2 // hard`),
  'line and solution': text('Puzzle,Solution,Givens', `${PUZZLE},${SOLUTION},35`),
  'solution and line': text(`${SOLUTION},${PUZZLE}`),
  'line in groups': text(ROWS.join(' ')),
  'line of commas': text([...ZEROS].join(',')),
  'line after a count': text('1000', PUZZLE),
  'touching rows': text('Grid 01', rows(ZEROS, '')),
  'spaced rows': text(
    '2026-01-05',
    rows(PUZZLE, ' ', '_'),
    '',
    'Number of Givens: 35',
    '9f86d081884c7d659a2feaa0c55ad015',
  ),
  'rows with dashes': text(rows(PUZZLE, ' ', '-')),
  'rows in bands': text(banded(inThrees(ROWS, ' '), '')),
  'rows far apart': text(rows(PUZZLE, '\t', '0').join('\n\n')),
  'rules of dashes': text(banded(inThrees(ROWS, '|'), '---|---|---')),
  'a frame': text(
    '*-----------*',
    banded(
      inThrees(ROWS, '!').map((row) => `!${row}!`),
      '!---+---+---!',
    ),
    '*-----------*',
    '',
    'I001',
    'E450023',
  ),
  'a dotted frame': text(
    '.'.repeat(13),
    banded(
      inThrees(ROWS, ':').map((row) => `:${row}:`),
      '.'.repeat(13),
    ),
  ),
  'rows between captions': text('No. 12345', ROWS, 'Rating: 1 2 3'),
  'labelled groups': text(
    '   123 456 789',
    inThrees(ROWS, ' ').map((row, at) => `${at + 1}  ${row}`),
  ),
  'a string in code': `grid = """${ROWS.join('\n')}"""`,
  'json with other facts': JSON.stringify({ at: '2026-01-05T10:00:00.000Z', id: '123456', grid: PUZZLE }),
  'boxed cells': text(
    '╔═══╤═══╗',
    rows(PUZZLE, ' │ ', ' ').map((row) => `║ ${row} ║\n╟───┼───╢`),
  ),
  'labelled rows': text(
    '    1 2 3 4 5 6 7 8 9',
    rows(PUZZLE, ' ').map((row, at) => `${'ABCDEFGHI'[at]} | ${row}`),
  ),
  markdown: text(
    `|${' |'.repeat(9)}`,
    `|${'---|'.repeat(9)}`,
    rows(PUZZLE, ' | ', ' ').map((row) => `| ${row} |`),
  ),
  csv: text(CSV),
  'csv with a title and a header': text('My puzzle,,,,,,,,', ',,,,,,,,', 'A,B,C,D,E,F,G,H,I', CSV, ',,,,,,,,'),
  'csv with a numbered header': text('1,2,3,4,5,6,7,8,9', CSV),
  'csv from pandas': text(
    ',0,1,2,3,4,5,6,7,8',
    CSV.map((row, at) => `${at},${row.replace(/\d/g, '$&.0')}`),
  ),
  'csv with a margin': text(CSV.map((row) => `${row},`)),
  'csv with an empty row in it': text(CSV.toSpliced(4, 0, ',,,,,,,,')),
  'quoted csv': text(rows(PUZZLE, '","', '').map((row) => `"${row}"`)),
  semicolons: text(
    'sep=;',
    rows(PUZZLE, ';', '').map((row) => row.replace(/\d/g, '$&,0')),
  ),
  tsv: text(rows(PUZZLE, '\t', '')),
  json: JSON.stringify(
    { id: 7, tags: [1, 2, 3, 4], solution: SOLUTION, board: rowsOf(cellsOf(PUZZLE).map((value) => value || null)) },
    null,
    2,
  ),
  'flat json': JSON.stringify(cellsOf(PUZZLE)),
  'json of strings': JSON.stringify(rowsOf([...PUZZLE])),
  'json of rows': JSON.stringify({ rows: ROWS }),
  'json of a line': JSON.stringify([{ puzzle: ZEROS, solution: SOLUTION }]),
  java: text(
    'class Board {',
    'static int[][] grid = new int[][] { // by row',
    rows(ZEROS, ', ').map((row) => `  {${row}},`),
    '};',
    '}',
  ),
  python: text(
    'board = [',
    rows(PUZZLE, ', ', 'None').map((row) => `  [${row}],  # it's a row`),
    ']',
  ),
  'printed lists': text(rows(ZEROS, ', ').map((row) => `[${row}]`)),
  numpy: `[[${rows(ZEROS, '. ').join('.]\n [')}.]]`,
  'saved by numpy': text(rows(ZEROS, ' ').map((row) => row.replace(/\d/g, '$&.000000000000000000e+00'))),
  sdk: text('#A someone', '[Puzzle]', ROWS, '[State]', rows(SOLUTION, '')),
  opensudoku: text(
    '<?xml version="1.0"?>',
    '<opensudoku><name>1 &amp; 2</name>',
    `<!-- <game data="1"/> --><game data='${ZEROS}'/>`,
    '</opensudoku>',
  ),
  solo: text(`3x3:${soloOf(PUZZLE)}`),
  'solo link': text(`https://example.org/solo.html#3x3%3A${soloOf(PUZZLE)}`),
  link: text(`See https://example.org/play?id=12&bd=${ZEROS}&x=1`),
};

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
    ])
      expect(read(text(rows(line, between, blank)))).toEqual([line]);
  }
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
    [text(PUZZLE.replaceAll('.', '?')), 'line 1 has "?"'],
    [text(rows(PUZZLE, ' ', '139')), 'pencil grid'],
    [JSON.stringify(rowsOf(cellsOf(PUZZLE)).with(2, [1, 2, 3, 4])), 'line 1 has 4 cells in row 3'],
    [JSON.stringify({ puzzle: PUZZLE.slice(2), solution: SOLUTION }), 'line 1 has 79 cells'],
    [JSON.stringify(rowsOf(cellsOf(PUZZLE))).slice(0, -1), 'line 1 opens a bracket that is never closed'],
    ['3x3#12345', 'Solo random seed'],
    [`3x3x:${soloOf(PUZZLE)}`, 'Solo variant'],
    ['3x2:a1b', 'regions of 3×2'],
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
  expect(read(text(ROWS.slice(0, 5), '', ROWS.slice(0, 4)))).toEqual([cutOff, cutOff]);
  expect(read(text(PUZZLE, PUZZLE.slice(30), PUZZLE))).toEqual([PUZZLE, cutOff, PUZZLE]);
  expect(read(text(`{"puzzle":"${PUZZLE.slice(30)}`, `{"puzzle":"${PUZZLE}"}`))).toEqual([cutOff, PUZZLE]);
});

test('dropping any one cell or row of any form never gives another grid in silence', () => {
  // Where a dropped digit leaves a blank behind, as in an empty field, the grid is still sound.
  for (const [name, content] of Object.entries(FORMS).filter(
    ([name]) => !/commas|apart|of strings|^numpy|csv|tsv|semicolons|boxed|markdown/.test(name),
  )) {
    const lines = content.split('\n');
    const damaged = [
      ...upTo(lines.length).map((at) => lines.toSpliced(at, 1).join('\n')),
      ...[...content.matchAll(/\d/g)].map(({ index }) => content.slice(0, index) + content.slice(index + 1)),
    ];
    for (const result of damaged.flatMap((each) => read(each)))
      if (/^[.\w]+$/.test(result)) expect([PUZZLE, SOLUTION], name).toContain(result);
  }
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

test.each(SIZES)('every form of a size %d reads back the same', (size) => {
  const grid = fc.tuple(fc.nat(size), fc.nat(30)).chain(([max, weight]) =>
    fc.array(fc.oneof({ arbitrary: fc.constant(0), weight }, fc.nat(max)), {
      minLength: size * size,
      maxLength: size * size,
    }),
  );
  fc.assert(
    fc.property(grid, fc.constantFrom('line', 'grid', 'csv', 'json', 'sdk'), (cells, form) => {
      const written = writeGrid({ size, cells }, form);
      expect(convert(written, 'line')).toBe(lineOf(cells));
      expect(read(`${written}\n\n${written}`)).toEqual([lineOf(cells), lineOf(cells)]);
    }),
    { numRuns: 300 },
  );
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
    { numRuns: 3000 },
  );
});
