import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check, generate, solve } from '../../../source/logic/index.js';
import { codeOf } from '../../../source/logic/sudoku/codes/write-code.js';
import { classicGrid, makeRules } from '../../../source/logic/sudoku/grid/index.js';
import { searchBands } from '../../../source/logic/sudoku/solve/band-solver.js';
import { searchGeneral } from '../../../source/logic/sudoku/solve/general-solver.js';
import { solveGrid } from '../../../source/logic/sudoku/solve/solve.js';
import { bruteForce, cellsOf, EXTREME, gridOf, lineOf, PUZZLE, SIZES, SOLUTION } from '../../support/grids.js';
import { generated } from '../../support/variants.js';

/** A generated puzzle with a few cells blanked or overwritten, which gives all three answers. */
function spoiled(size) {
  const edit = fc.tuple(fc.nat(size * size - 1), fc.oneof({ arbitrary: fc.constant(0), weight: 4 }, fc.nat(size)));
  return fc.tuple(fc.nat(), fc.array(edit, { maxLength: 6 })).map(([seed, edits]) => {
    const puzzle = generate({ size, seed, difficulty: size === 9 ? 'hard' : 'easy' }).puzzle;
    return edits.reduce((cells, [cell, digit]) => cells.with(cell, digit), cellsOf(puzzle));
  });
}

test('a known puzzle', () => {
  expect(solve(PUZZLE)).toEqual({ puzzle: PUZZLE, status: 'unique', solution: SOLUTION });
  expect(solve(SOLUTION).solution).toBe(SOLUTION);
});

test.each(SIZES)('at size %d, an empty grid has many solutions, and clashing givens none', (size) => {
  const empty = new Array(size * size).fill(0);
  expect(solve(lineOf(empty)).status).toBe('multiple');
  for (const other of [size - 1, size * (size - 1), size + 1])
    expect(solve(lineOf(empty.with(0, 1).with(other, 1))).status).toBe('none');
});

test.each([4, 6])('the general solver agrees with brute force at size %d', (size) => {
  const seen = new Set();
  fc.assert(
    fc.property(spoiled(size), (cells) => {
      const expected = bruteForce(cells);
      const { status, solution } = solveGrid(classicGrid(size, cells));
      seen.add(status);
      expect([status, solution]).toEqual([
        ['none', 'unique', 'multiple'][expected.length],
        expected.length === 1 ? expected[0] : undefined,
      ]);
    }),
    { numRuns: 200 },
  );
  expect(seen.size).toBe(3);
});

test('the band solver agrees with the general one', () => {
  const limits = { solutions: 30, guesses: 1e6 };
  const seen = new Set();
  fc.assert(
    fc.property(spoiled(9), (cells) => {
      const [bands, general] = [searchBands(cells, limits), searchGeneral(classicGrid(9, cells), limits)];
      seen.add(Math.min(general.count, 2));
      expect(bands.count).toBe(general.count);
      if (general.count === 1) expect(bands.solution).toEqual(general.solution);
    }),
    { numRuns: 400 },
  );
  expect(seen.size).toBe(3);
});

test('there are 288 4×4 solutions, restarts and all', () => {
  const solutionsOf = (line) => searchGeneral(gridOf(line.padEnd(16, '.')), { solutions: 1000, guesses: 1e6 }).all;
  expect(['', '3', '31', '314'].map((line) => new Set(solutionsOf(line).map(lineOf)).size)).toEqual([288, 72, 24, 12]);
});

test.each([...'bgh'])("an empty jigsaw with a knight's move is filled in few guesses (%s)", (seed) => {
  const { regions } = generated(['jigsaw'], { seed }).rules;
  const rules = makeRules({ size: 9, regions, clues: [{ kind: 'anti-knight', cells: [] }] });
  const { all } = searchGeneral({ size: 9, rules, cells: new Array(81).fill(0) }, { solutions: 2, guesses: 20_000 });
  expect(all.map((cells) => check(codeOf({ size: 9, rules, cells })).verdict)).toEqual(['VALID', 'VALID']);
});

test('a search that is out of guesses gives up, and does not claim an answer', () => {
  expect(solveGrid(gridOf(EXTREME), 2)).toEqual({ status: 'gave-up' });
  expect(solveGrid(gridOf('.'.repeat(256)), 5)).toEqual({ status: 'gave-up' });
  expect(solveGrid(gridOf(EXTREME)).status).toBe('unique');
});
