import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flatten, getColumn, isSudoku, sort, subGrid, uniqueEntries } from '../../../source/logic/index.js';
import { cellsOf, rowsOf, SOLUTION } from '../../support/grids.js';

const NINE = Object.freeze(rowsOf([1, 2, 3, 4, 5, 6, 7, 8, 9]).map(Object.freeze));

test("the exercise's examples", () => {
  expect(flatten(NINE)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(subGrid(NINE, 1, 1, 2).join('/')).toBe('5,6/8,9');
  expect(subGrid(NINE, 0, 1, 2).join('/')).toBe('2,3/5,6');
  expect(getColumn(NINE, 2)).toEqual([3, 6, 9]);
});

test('sort and uniqueEntries agree with the built-ins, and leave their argument alone', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -20, max: 20 })).map(Object.freeze), (values) => {
      expect(sort(values)).toEqual(values.toSorted((a, b) => a - b));
      expect(sort(values)).not.toBe(values);
      expect(uniqueEntries(values)).toBe(new Set(values).size === values.length);
    }),
  );
});

test('isSudoku is true only for a solved 9×9', () => {
  const cells = cellsOf(SOLUTION);
  const solved = rowsOf(cells);
  expect(isSudoku(solved)).toBe(true);
  const latinSquare = rowsOf(cells.map((_, cell) => ((cell + Math.floor(cell / 9)) % 9) + 1));
  const spoiled = [0, 10, -2, 2.5, '2', null, Number.NaN, 5].map((value) => rowsOf(cells.with(0, value)));
  const shapes = [
    null,
    undefined,
    [],
    'x',
    solved.slice(1),
    solved.with(3, null),
    solved.with(3, solved[3].slice(1)),
    rowsOf(cellsOf('3241413214232314')),
  ];
  for (const grid of [latinSquare, ...spoiled, ...shapes]) expect(isSudoku(grid)).toBe(false);
});
