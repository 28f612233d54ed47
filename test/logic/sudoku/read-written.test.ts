import fc from 'fast-check';
import { expect, test } from 'vitest';
import { convert } from '../../../source/logic/index.js';
import { readGrids } from '../../../source/logic/sudoku/formats/read.js';
import { writeGrid } from '../../../source/logic/sudoku/formats/write.js';
import { classicGrid } from '../../../source/logic/sudoku/grid/grid.js';
import { classicRules } from '../../../source/logic/sudoku/grid/rules.js';
import { lineOf, SIZES } from '../../support/grids.js';
import { read } from './read-samples.js';

test.each(SIZES)('every form of a size %d reads back the same', (size) => {
  const grid = fc.tuple(fc.nat(size), fc.nat(30)).chain(([max, weight]) =>
    fc.array(fc.oneof({ arbitrary: fc.constant(0), weight }, fc.nat(max)), {
      minLength: size * size,
      maxLength: size * size,
    }),
  );
  fc.assert(
    fc.property(grid, fc.constantFrom('line', 'grid', 'csv', 'json', 'sdk', 'pencil', 'java'), (cells, form) => {
      const written = writeGrid(classicGrid(size, cells), form);
      expect(convert(written, 'line')).toBe(lineOf(cells));
      expect(read(`${written}\n\n${written}`)).toEqual([lineOf(cells), lineOf(cells)]);
    }),
    { numRuns: 200, seed: 1 },
  );
});

test('java is an int[][] literal', () => {
  expect(convert('3..1.1..1.2....4', 'java')).toBe(
    'int[][] grid = {\n    {3, 0, 0, 1},\n    {0, 1, 0, 0},\n    {1, 0, 2, 0},\n    {0, 0, 0, 4}\n};',
  );
});

test('pencil works out the candidates, and a dot keeps a cell with one or none empty', () => {
  expect(convert('3..1.1..1.2....4', 'pencil').split('\n')).toEqual([
    '+-------+-------+',
    '| 3  24 | .4 1  |',
    '| 24 1  | 34 23 |',
    '+-------+-------+',
    '| 1  34 | 2  .3 |',
    '| .2 23 | 13 4  |',
    '+-------+-------+',
  ]);
  expect(convert('.23.4...1.......', 'pencil')).toContain('| .0 2');
});

test.each(SIZES)('any candidates of a size %d read back the same, for the checker too', (size) => {
  const grid = fc.tuple(fc.nat(60), fc.integer({ min: 1, max: size })).chain(([weight, bits]) => {
    const placed = fc.integer({ min: 1, max: size }).map((value) => [value, 0]);
    const empty = fc.oneof(fc.nat(2 ** bits - 1), fc.constant(2 ** bits - 1)).map((mask) => [0, mask]);
    return fc.array(fc.oneof({ arbitrary: placed, weight }, empty), { minLength: size * size, maxLength: size * size });
  });
  fc.assert(
    fc.property(grid, fc.boolean(), (pairs, anyValues) => {
      fc.pre(pairs.some(([value]) => value === 0));
      const given = {
        size,
        rules: classicRules(size),
        cells: pairs.map(([value]) => value),
        candidates: pairs.map(([, mask]) => mask),
      };
      expect([...readGrids([writeGrid(given, 'pencil')], { anyValues })]).toEqual([{ line: 2, grid: given }]);
    }),
    { numRuns: 150, seed: 1 },
  );
});
