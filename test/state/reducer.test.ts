import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createMatrix, findUniformLines } from '../../source/logic/index.js';
import { NEW_PROFILE } from '../../source/logic/profile/profile.js';
import { sheetOf } from '../../source/state/editor/editor.js';
import { nextTick, reduce } from '../../source/state/reducer.js';
import { start } from '../../source/state/router.js';
import { parseFile } from '../../source/system/saves/file-format.js';
import { formatGame, GAME_FORMAT } from '../../source/system/saves/game-format.js';
import { cellsOf, gridOf, PUZZLE, SOLUTION } from '../support/grids.js';

const context = { now: 0, seed: 'seed', today: '2026-03-11' };
const GAME = {
  id: 'game',
  givens: gridOf(PUZZLE),
  solution: cellsOf(SOLUTION),
  level: 'easy',
  history: {},
  elapsed: 0,
  hints: 0,
  hinted: [],
  hasSeenSolution: false,
  canSetRecord: true,
  mistakes: 'repeats',
};

const keysOf = (characters) =>
  fc.array(fc.constantFrom(...characters, 'backspace', 'delete', 'home', 'end', 'tab'), {
    maxLength: 120,
    size: 'max',
  });
const started = (route) => start(route, { game: GAME, profile: NEW_PROFILE }, context).state;
const pressed = (app, keys) => keys.reduce((state, key) => reduce(state, { type: 'key', key }, context).state, app);
const many = (key) => new Array(120).fill(key);
const sessionOf = (app) => app.panes.play.state.session;

test('in a game, any keys keep the givens, save whole, and undo to the start', () => {
  fc.assert(
    fc.property(keysOf('0123456789agx. mHHHurvRhjkl/iwWzZU'), (keys) => {
      const first = started({ screen: 'play', start: 'resume' });
      const app = pressed(first, [...keys, 'X', ...many('r')]);
      const { board, game } = sessionOf(app);
      expect(board.cells.map((digit, cell) => GAME.givens.cells[cell] && digit)).toEqual(GAME.givens.cells);
      const undone = pressed(app, many('u'));
      expect(sessionOf(undone).board).toEqual(sessionOf(first).board);
      expect(sessionOf(pressed(undone, many('r'))).board).toEqual(board);
      expect({ ...parseFile(GAME_FORMAT, formatGame(game)), id: 'game' }).toEqual(game);
    }),
    { numRuns: 60 },
  );
});

test('in the checker and the matrix, undoing everything gives the start', () => {
  fc.assert(
    fc.property(keysOf('0123456789ag.xnurhjkl'), keysOf(' aznwurhjkl'), (checkerKeys, matrixKeys) => {
      const checker = pressed(started({ screen: 'checker' }), [...checkerKeys, ...many('u')]);
      expect(sheetOf(checker.panes.checker.state).cells).toEqual(new Array(16).fill(0));
      const matrix = pressed(started({ screen: 'matrix', seed: 'first' }), [...matrixKeys, ...many('u')]);
      expect(matrix.panes.matrix.state.matrix).toBe(createMatrix(4, 'first'));
    }),
  );
});

test('after any keys, the findings on screen are those of a fresh search', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 4 }), keysOf('  aaznurhjkl'), (size, keys) => {
      const { matrix, lines } = pressed(started({ screen: 'matrix', size }), keys).panes.matrix.state;
      expect(lines).toEqual(findUniformLines(matrix));
    }),
  );
});

test('an idle screen asks for no tick, and a game for one a second', () => {
  const dealt = pressed(started({ screen: 'cards' }), ['enter']);
  const idle = [
    dealt,
    pressed(started({ screen: 'play', start: 'resume' }), ['p']),
    ...['menu', 'checker', 'matrix', 'learn', 'stats'].map((screen) => started({ screen })),
  ];
  expect(idle.map((app) => nextTick(app))).toEqual(new Array(7).fill(undefined));
  expect(nextTick(started({ screen: 'play', start: 'resume' }))).toBe(1000);
});

test("a job that was cancelled cannot answer the next one's dialog", () => {
  const paste = (app) => reduce(app, { type: 'paste', text: PUZZLE }, context);
  const first = paste(started({ screen: 'checker' }));
  const cancelled = reduce(first.state, { type: 'key', key: 'escape' }, context);
  const second = paste(cancelled.state);
  const answer = ({ effects }) =>
    reduce(second.state, { type: 'job-done', id: effects[0].id, result: [{ line: 1, grid: gridOf(PUZZLE) }] }, context)
      .state;
  expect(cancelled.effects).toEqual([{ kind: 'cancel-job' }]);
  expect([first, second].map((job) => sheetOf(answer(job).panes.checker.state).size)).toEqual([4, 9]);
});
