import { expect, test } from 'vitest';
import { applyMoves, firstBoard } from '../../../source/logic/sudoku/game/board.js';
import { fillMove, hardPlaces, hintFor, preparePuzzle } from '../../../source/logic/sudoku/game/index.js';
import { LESSON_IDS } from '../../../source/logic/sudoku/learn/course.js';
import { exampleOf } from '../../../source/logic/sudoku/learn/exercise.js';
import { exampleCount, lessonExample } from '../../../source/logic/sudoku/learn/lesson-examples.js';
import { solutionFor } from '../../../source/logic/sudoku/learn/puzzles-by-technique.js';
import { parseTechnique } from '../../../source/logic/sudoku/techniques/table.js';
import { candidatesAt, cellsOf, gridOf, PUZZLE, SOLUTION, upTo } from '../../support/grids.js';
import { gridFrom, lines, linkOf } from '../../support/variants.js';

const maskOf = (digits) => digits.reduce((mask, digit) => mask | (1 << (digit - 1)), 0);
const write = (cell, digit, kind = 'write') => ({ kind, cell, digits: [digit] });

test("filling the notes heeds the clues, and leaves the player's own notes alone", () => {
  const puzzle = { givens: gridFrom(linkOf({ thermometer: lines('11 12 13') })), solution: [] };
  const filled = (board) => applyMoves(board, [fillMove(board, puzzle.givens)], puzzle);
  const board = filled(applyMoves(firstBoard(puzzle.givens), [write(15, 3, 'notes'), write(8, 1)], puzzle));
  expect([0, 1, 2, 7, 15].map((cell) => board.notes[cell])).toEqual([[2], [3], [4], [1, 2, 3, 4], [3]].map(maskOf));
  const erased = filled(applyMoves(board, [write(8, 0)], puzzle));
  expect([0, 1, 2, 8].map((cell) => erased.notes[cell])).toEqual(
    [
      [1, 2],
      [2, 3],
      [3, 4],
      [1, 2, 3, 4],
    ].map(maskOf),
  );
});

test('a hint skips a step that the notes already show, but never trusts them', () => {
  const {
    board: { cells },
    givens,
  } = exampleOf(parseTechnique('pointing'));
  const puzzle = preparePuzzle(givens);
  const board = { ...firstBoard(givens), cells };
  const all = upTo(81).map((cell) => maskOf(candidatesAt(cells, cell)));
  const first = hintFor(board, puzzle, all).step;
  const struck = first.eliminate.reduce(
    (notes, { cell, digit }) => notes.with(cell, notes[cell] & ~maskOf([digit])),
    all,
  );
  expect([first.technique, hintFor(board, puzzle, struck).step.eliminate]).toEqual([
    'pointing',
    expect.not.arrayContaining(first.eliminate),
  ]);
  const cell = upTo(81).find((at) => !cells[at] && first.eliminate.every((gone) => gone.cell !== at));
  expect(hintFor(board, puzzle, all.with(cell, maskOf([puzzle.solution[cell]]))).step).toEqual(first);
});

const EMPTY = upTo(81).filter((cell) => PUZZLE[cell] === '.');
const right = (index) => write(EMPTY[index], Number(SOLUTION[EMPTY[index]]));

/** The hard places of a game, from each move and the seconds before it. */
function placesOf(...moves) {
  let at = 0;
  const log = moves.map(([seconds, move]) => {
    at += 1000 * seconds;
    return { at, move };
  });
  return hardPlaces({ givens: gridOf(PUZZLE), solution: cellsOf(SOLUTION), log, elapsed: at }).map(
    ({ title }) => title,
  );
}

test('a wrong digit that is mended within five seconds is a slip, and no hard place', () => {
  const mendedAfter = (seconds) => placesOf([1, write(2, 9)], [seconds, right(0)]);
  expect([mendedAfter(4.9), mendedAfter(5)]).toEqual([[], ['A wrong 9 in r1c3']]);
});

test("a stall is long by the clock and by the player's own pace", () => {
  const paced = (usual, longest) =>
    placesOf(...[usual, usual, longest, usual, usual].map((time, at) => [time, right(at)]));
  expect([paced(2, 29), paced(2, 60), paced(20, 60), paced(20, 80)]).toEqual([
    [],
    ['Stuck for 60 seconds'],
    [],
    ['Stuck for 80 seconds'],
  ]);
});

test.each(LESSON_IDS.slice(0, LESSON_IDS.indexOf('x-wing') + 1))(
  'the lesson %s asks for a move that is sound',
  (id) => {
    for (const index of upTo(exampleCount(id))) {
      const { exercise, steps } = lessonExample(id, index);
      const [{ answers, shown }, ...others] = steps.filter((step) => step.answers);
      const solution = solutionFor(exercise.givens);
      expect([others, shown.place, shown.eliminate]).toEqual([[], undefined, []]);
      expect(answers.length).toBeGreaterThan(0);
      for (const { cell, digit } of answers) {
        expect(candidatesAt(exercise.board.cells, cell)).toContain(digit);
        if (id !== 'basics') expect(solution[cell] === digit).toBe(id.endsWith('single'));
      }
    }
  },
);
