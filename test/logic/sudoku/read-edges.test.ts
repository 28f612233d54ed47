import { expect, test } from 'vitest';
import { generate } from '../../../source/logic/index.js';
import { readGrids } from '../../../source/logic/sudoku/formats/read.js';
import { cellsOf, PUZZLE, SOLUTION, upTo } from '../../support/grids.js';
import { banded, FORMS, ROWS, read, rows, shown, text, triplesOf } from './read-samples.js';

const SMALL = '.4..31....24..1.';
const SMALL_SOLUTION = '2431314213244213';
const LARGE = generate({ size: 16, seed: 'large' }).puzzle;
const OTHER = generate({ seed: 'other' });
const WRONG = `22${PUZZLE.slice(2)}`;
const saying = (words) => expect.stringContaining(words);
const inLetters = (line) => line.replace(/[1-9]/g, (digit) => 'JKLMNOPQR'[digit - 1]);
const labelled = (line) => rows(line, ' ').map((row, at) => `${at + 1} ${row}`);
const TRIPLES = triplesOf(PUZZLE).map((triple) => triple.join(' '));

test.each(
  Object.entries({
    'a 4×4 in groups on a line': [rows(SMALL, '').join(' '), [SMALL]],
    'a 16×16 in groups on a line': [rows(LARGE, '').join(' '), [LARGE]],
    'a grid of nothing but dashes': [text(upTo(4).map(() => '----')), ['.'.repeat(16)]],
    'a wrong grid with a gap between its bands': [text(banded(rows(WRONG, ''), '')), [WRONG]],
    'a grid after a list of triples': [text(TRIPLES, '', rows(SOLUTION, ',')), [PUZZLE, SOLUTION]],
    'a list of triples after a grid': [text(rows(SMALL, ''), '', 'row,column,value', TRIPLES), [SMALL, PUZZLE]],
    'two full grids on a line': [`${SOLUTION},${OTHER.solution}`, [SOLUTION, OTHER.solution]],
    'two full grids on a line that nearly agree': [
      `${SOLUTION},52${SOLUTION.slice(2)}`,
      [SOLUTION, `52${SOLUTION.slice(2)}`],
    ],
    'an empty frame row': [text('|1  |  3|', '|   |   |', '|2  |3 4|', '|4 3|  2|'), ['1..3....2.3443.2']],
    'grids of two sizes under short rules': [
      text(labelled(PUZZLE), '------', labelled(SMALL_SOLUTION)),
      [PUZZLE, SMALL_SOLUTION],
    ],
  }),
)('%s is read', (_name, [content, expected]) => {
  expect(read(content)).toEqual(expected);
});

test.each(
  Object.entries({
    'a letter among digits': [SMALL.replace('3', 'M'), [saying('"M", which is neither a digit nor a blank')]],
    'a second blank beside dots': [PUZZLE.replace('..', '??'), [saying('"?"')]],
    'a spare digit before a row': [text(rows(SMALL, '').with(3, '7..1.')), [saying('line 4 has 5 cells')]],
    'one row of a 16×16': ['4631255123641256', [saying('a 16×16 needs 16')]],
    'letters for digits, among fields': [`id ${inLetters(PUZZLE.replaceAll('.', '0'))}`, [saying('has "K"')]],
    'letters for digits in a puzzle and its solution': [inLetters(`${PUZZLE},${PUZZLE}`), [saying('has "K"')]],
    'a broken second puzzle on a line': [`${PUZZLE},?${OTHER.puzzle.slice(1)}`, [PUZZLE, saying('"?"')]],
    'a list that is never closed': [
      text(PUZZLE, FORMS.python.split('\n').slice(0, -2), PUZZLE),
      [PUZZLE, 'line 2 opens a bracket that is never closed, so nothing after it is read'],
    ],
    'a list that is not closed before the next': [
      text(FORMS.python.split('\n').slice(0, -2), FORMS.python),
      ['line 1 opens a bracket that is never closed', PUZZLE],
    ],
    'a grid that has lost its brackets in a list': [
      `[[${cellsOf(PUZZLE)}],\n${cellsOf(SOLUTION)},\n[${cellsOf(PUZZLE)}]]`,
      [PUZZLE, 'line 2 has cells that lack a bracket', PUZZLE],
    ],
    'a count between two rows': [text(ROWS.toSpliced(4, 0, '12')), [saying('line 1 starts a grid that breaks off')]],
    'XML with no game': ['<?xml version="1.0"?>\n<opensudoku></opensudoku>', [saying('holds no OpenSudoku game')]],
  }),
)('%s is reported by its cause', (_name, [content, expected]) => {
  expect(read(content)).toEqual(expected);
});

test('a number too long for the checker is named as one', () => {
  const content = FORMS['flat json'].replace('2', '9'.repeat(16));
  expect(shown(readGrids([content], { anyValues: true }))).toEqual([saying('a number of more than')]);
});

test('a stamp or a count of labels beside a puzzle is no grid', () => {
  expect(read(`20260105120000789 ${SMALL}`)).toEqual([SMALL]);
  expect(read(text(String(upTo(40)), '', ROWS))).toEqual([PUZZLE]);
});

test('a CRLF that is split between two reads is one line break', () => {
  const lines = [...readGrids(['3..1.1..1.2....4\r', '\n3..1.1..1.2....4\r', '\n'])].map(({ line }) => line);
  expect(lines).toEqual([1, 2]);
});
