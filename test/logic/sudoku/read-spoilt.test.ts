import fc from 'fast-check';
import { expect, test } from 'vitest';
import { convert, generate } from '../../../source/logic/index.js';
import { cellsOf, PUZZLE, rowsOf, SOLUTION, upTo } from '../../support/grids.js';
import { banded, FORMS, inThrees, read, rows, triplesOf } from './read-samples.js';

const PUZZLES = upTo(6).map((seed) => generate({ seed }));
const zeros = (line) => line.replaceAll('.', '0');

/** How a batch writes one puzzle, and what stands between two. */
const BATCHES = {
  lines: [({ puzzle }) => puzzle, '\n'],
  'lines with solutions': [({ puzzle, solution }) => `${zeros(puzzle)},${solution}`, '\n'],
  'spaced rows': [({ puzzle }) => rows(puzzle, ' ').join('\n'), '\n\n'],
  'titled rows': [({ puzzle }) => rows(zeros(puzzle), '').join('\n'), '\nGrid 02\n'],
  'rows in bands': [({ puzzle }) => banded(inThrees(rows(puzzle, ''), ' '), '').join('\n'), '\n\n\n'],
  frames: [({ puzzle }) => banded(inThrees(rows(puzzle, ''), '|'), '---+---+---').join('\n'), '\n\n'],
  'question marks': [({ puzzle }) => rows(puzzle, ' ', '?').join('\n'), '\n\n'],
  csv: [({ puzzle }) => rows(zeros(puzzle), ',').join('\n'), '\n\n'],
  'a list a line': [({ puzzle }) => JSON.stringify(rowsOf(cellsOf(puzzle))), '\n'],
  'an object a line': [({ puzzle }) => JSON.stringify({ puzzle }), '\n'],
  java: [({ puzzle }) => convert(puzzle, 'java'), '\n\n'],
};

const MARKS = [...'?#@eqZ%&=~[]{}()"<>/\\|,;:!+ \t\n', '??', 'oops', '\nsee overleaf\n', '\n\n'];
/** A grid on one line that is broken in two is two records. */
const marksFor = (kind) => MARKS.filter((mark) => !(/line/.test(kind) && mark.includes('\n')));
/** A bracket that is never closed takes the lines after it, and says so. */
const isSwallowed = (found) => found.at(-1).endsWith('nothing after it is read');
/** Where an empty field or a `?` is a blank, a given that became one leaves a grid that nobody could fault. */
const lostOneGiven = (kind, found = '', puzzle = '') =>
  /csv|question/.test(kind) && [...puzzle].some((_cell, at) => splice(puzzle, at, 1, '.') === found);
const splice = (content, at, length, insert) => content.slice(0, at) + insert + content.slice(at + length);
const inLines = (change) => (content, at) => {
  const lines = content.split('\n');
  return change(lines, at % lines.length).join('\n');
};

/** Each way to spoil a text. */
const SPOILS = {
  'lose a character': (content, at) => splice(content, at, 1, ''),
  'lose a stretch': (content, at) => splice(content, at, 7, ''),
  'gain a mark': (content, at, mark) => splice(content, at, 0, mark),
  'gain a digit': (content, at) => splice(content, at, 0, '77'),
  'swap a character for a mark': (content, at, mark) => splice(content, at, 1, mark),
  'be cut off': (content, at) => content.slice(0, Math.max(at, content.length / 2)),
  'lose a line': inLines((lines, at) => (lines.length > 1 ? lines.toSpliced(at, 1) : lines)),
  'have a line twice': inLines((lines, at) => (lines.length > 1 ? lines.toSpliced(at, 0, lines[at]) : lines)),
  'have another blank': (content, at) => content.replace(/[.0?]/g, '?#@eqZ%o'[at % 8]),
  'have letters for digits': (content) => content.replace(/[1-9]/g, (digit) => 'JKLMNOPQR'[digit - 1]),
};

test.each(Object.keys(BATCHES))(
  'spoil one grid of %s: it is read rightly or reported, and the others keep their places',
  (kind) => {
    const [write, between] = BATCHES[kind];
    const batch = fc.shuffledSubarray(PUZZLES, { minLength: 3, maxLength: 3 });
    const spoil = fc.constantFrom(...Object.keys(SPOILS));
    fc.assert(
      fc.property(
        batch,
        fc.nat(2),
        spoil,
        fc.nat(9999),
        fc.constantFrom(...marksFor(kind)),
        (puzzles, which, how, at, mark) => {
          const texts = puzzles.map(write);
          const content = texts.with(which, SPOILS[how](texts[which], at % texts[which].length, mark)).join(between);
          const found = read(content);
          // A second `grid = {` leaves the first with no rows, which is one more record.
          fc.pre(!isSwallowed(found) && !content.includes('{\nint'));
          const expected = puzzles.map(({ puzzle }) => puzzle);
          const isReported = /^line \d+ /.test(found[which]) || lostOneGiven(kind, found[which], expected[which]);
          expect(found, content).toEqual(isReported ? expected.with(which, found[which]) : expected);
        },
      ),
      { numRuns: 300, seed: 1 },
    );
  },
);

test.each(
  Object.entries({
    spaces: (triples) => triples.map((triple) => triple.join(' ')).join('\n'),
    commas: (triples) => triples.join('\n'),
    tuples: (triples) => triples.map((triple) => `(${triple})`).join('\n'),
    facts: (triples) => triples.map((triple) => `given(${triple}).`).join('\n'),
    'short facts': (triples) => triples.map((triple) => `g(${triple}).`).join('\n'),
    json: (triples) => JSON.stringify(triples),
  }),
)('a spoilt triple is reported, and its given is not lost: %s', (_name, write) => {
  const triples = triplesOf(PUZZLE);
  for (const at of [0, 7, triples.length - 1])
    for (const field of upTo(3))
      for (const mark of ['x', '?', 'n/a', '']) {
        const content = write(triples.with(at, triples[at].with(field, mark)));
        expect(read(content), content).toEqual([expect.stringMatching(/^line \d+ /)]);
      }
});

test.each([' ', ''])('a grid that has lost its blanks is one failure, and of no smaller size (%#)', (between) => {
  for (const { puzzle } of PUZZLES) {
    const ragged = rowsOf([...puzzle]).map((row) => row.filter((cell) => cell !== '.').join(between));
    const content = [rows(PUZZLE, ''), ragged, rows(PUZZLE, '')].map((lines) => lines.join('\n')).join('\n\n');
    expect(read(content), content).toEqual([PUZZLE, expect.stringContaining('line 11 starts 9 rows of'), PUZZLE]);
  }
});

test('dropping a cell or a row of any form never gives another grid in silence', () => {
  // Where a dropped digit leaves a blank behind, as in an empty field, the grid is still sound.
  for (const [name, content] of Object.entries(FORMS).filter(
    ([name]) =>
      !/commas|apart|of strings|^numpy|csv|tsv|semicolons|boxed|markdown|spaces|beside|latex|triples|export|hints|flat|printed|yaml|minizinc|closing/.test(
        name,
      ),
  )) {
    const lines = content.split('\n');
    const damaged = [
      ...upTo(lines.length).map((at) => lines.toSpliced(at, 1).join('\n')),
      ...[...content.matchAll(/\d/g)]
        .filter((_digit, at) => at % 3 === 0)
        .map(({ index }) => content.slice(0, index) + content.slice(index + 1)),
    ];
    for (const result of damaged.flatMap((each) => read(each)))
      if (/^[.\w]+$/.test(result)) expect([PUZZLE, SOLUTION], name).toContain(result);
  }
});

test.each(['a list a line', 'an object a line'])(
  'a stray bracket, quote or colon anywhere in %s costs one place',
  (kind) => {
    const [first, second] = PUZZLES.map(BATCHES[kind][0]);
    for (const at of upTo(first.length))
      for (const mark of ']":') {
        const content = `${splice(first, at, 1, mark)}\n${second}`;
        expect(read(content).slice(1), content).toEqual([PUZZLES[1].puzzle]);
      }
  },
);
