import {
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { expect, onTestFinished, test, vi } from 'vitest';
import { record, redo, toList, undo } from '../../source/logic/history.js';
import { withTimeOf } from '../../source/logic/profile/best-times.js';
import { boxMarksOf } from '../../source/logic/sudoku/game/board.js';
import { replay } from '../../source/logic/sudoku/game/game.js';
import { parseFile } from '../../source/system/saves/file-format.js';
import { formatGame, GAMES, unfinishedGameOf } from '../../source/system/saves/game-format.js';
import { SavedFolder } from '../../source/system/saves/saved-folder.js';
import { SavedProfile } from '../../source/system/saves/saved-profile.js';
import { WriteQueue } from '../../source/system/saves/write-queue.js';
import { gridOf, lineOf } from '../support/grids.js';
import { scratchFolder } from '../support/pty.js';

// The fixtures are files of a released format. They never change, and must always open.
const fixture = (name) => readFileSync(`test/system/fixtures/${name}.json`, 'utf8');
const FORMAT_1 = fixture('format-1-game');
const FORMAT_2 = fixture('format-2-game');

function folderWith(games) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'games'));
  for (const [name, text] of Object.entries(games)) writeFileSync(join(folder, 'games', name), text);
  return folder;
}

function copyOn(folder) {
  const heard = [];
  const warn = (text) => heard.push(text);
  const queue = new WriteQueue(warn);
  const profile = new SavedProfile(folder, queue, warn);
  const saves = new SavedFolder(GAMES, folder, queue, { warn, renamed: () => {} });
  return Object.assign(saves, { heard, profile });
}

const any = () => true;
const filesIn = (folder) => readdirSync(join(folder, 'games')).sort();
const moved = (game, digit) => ({ ...game, history: record(game.history, { kind: 'set', cell: 6, digits: [digit] }) });

function saveNow(saves, game) {
  saves.save(game);
  saves.queue.flush();
}

test('a game of format 1 opens whole', () => {
  const game = copyOn(folderWith({ 'old.json': FORMAT_1 })).resume(any);
  const board = replay(game, game.history);
  expect(game).toMatchObject({
    id: 'old',
    level: 'easy',
    elapsed: 83_250,
    hints: 1,
    canSetRecord: false,
    mistakes: 'solution',
    hinted: [],
    hasSeenSolution: true,
  });
  expect(lineOf(board.cells)).toBe('32.1.1..1.2....4');
  expect([board.notes[4], board.notes[14], board.eliminated[14]]).toEqual([0b1001, 0b0001, 0b0100]);
  expect(replay(game, redo(game.history)).cells[12]).toBe(2);
});

test('a game that the first release wrote has the boards that it showed, through undo and redo', () => {
  const game = copyOn(folderWith({ 'old.json': fixture('format-1-game-with-hints') })).resume(any);
  const after = (...steps) =>
    replay(
      game,
      steps.reduce((history, step) => step(history), game.history),
    );
  expect(
    [after(), after(undo, undo, undo, undo, undo), after(redo, redo, redo)].map(({ cells }) => lineOf(cells)),
  ).toEqual([
    '1.7..4.2..421....7.962371.4..9....4242839675175.42.6982...4.87.9....241..745..2.9',
    '1.7..4.2..421....7.962371.4..9....424283.67.175.42.6..2...4.87.9....241..745..2.9',
    '1....4.2..421....7..6.3......9....42..83.67..75....6......4.8..9....241..7.5....9',
  ]);
  expect(after().notes.slice(0, 18).join()).toBe('0,132,0,416,176,0,276,0,36,148,0,0,0,176,400,276,164,0');
  expect(game).toMatchObject({ hints: 26, hasSeenSolution: false });
});

test('a game of format 2 opens whole, and is written back with nothing lost', () => {
  const folder = folderWith({ 'new.json': FORMAT_2 });
  const saves = copyOn(folder);
  const game = saves.resume(any);
  const board = replay(game, game.history);
  expect(game).toMatchObject({
    daily: '2026-03-10',
    hinted: [{ cell: 14, technique: 'pointing' }, { cell: 2 }],
    hasSeenSolution: true,
    mistakes: 'off',
    elapsed: 61_500,
  });
  expect([lineOf(board.cells), !!board.checkpoint]).toEqual(['3.41.1..1.2....4', true]);
  // Cell 9 lacks a 3 in the pencil grid, cell 4 had its 2 struck out, and a hint took the 3 from cell 14.
  expect([9, 4, 14].map((cell) => board.notes[cell])).toEqual([0b1000, 0b1000, 0b0001]);
  expect([board.paint[1], board.paint[6]]).toEqual([{}, { 3: 2 }]);
  expect(replay(game, redo(game.history)).cells[12]).toBe(2);
  saveNow(saves, { ...game, elapsed: 70_000 });
  expect(JSON.parse(readFileSync(join(folder, 'games/new.json'), 'utf8'))).toEqual({
    ...JSON.parse(FORMAT_2),
    format: 4,
    elapsed: 70_000,
  });
});

test('a game of format 3 opens with its rules and its log, and is written back with nothing lost', () => {
  const saved = fixture('format-3-game');
  const game = copyOn(folderWith({ 'killer.json': saved })).resume(any);
  const board = replay(game, game.history);
  expect([lineOf(board.cells), boxMarksOf(board, 14), board.struck[12]]).toEqual(['.2.4.4..4..1....', 0b1000, 0b0100]);
  expect(replay(game, redo(game.history)).cells[0]).toBe(1);
  const { rules, ...rest } = JSON.parse(saved);
  const clues = [
    { kind: 'diagonal-down', cells: [] },
    { kind: 'cage', cells: [0, 1], value: 3 },
    { kind: 'cage', cells: [2, 6] },
  ];
  expect(JSON.parse(formatGame(game))).toEqual({ ...rest, format: 4, rules: { regions: rules.regions, clues } });
});

test('an unfinished game is found by its puzzle, which a pencil grid of the same givens is not', () => {
  const solved = FORMAT_1.replace('"cell":2,"digits":[0]', '"cell":0,"digits":[3,2,4,1,4,1,3,2,1,4,2,3,2,3,1,4]');
  const givens = gridOf('3..1.1..1.2....4');
  const saves = copyOn(folderWith({ 'old.json': FORMAT_1, 'pencil.json': FORMAT_2, 'solved.json': solved }));
  const { candidates } = JSON.parse(FORMAT_2);
  const found = [givens, { ...givens, candidates }, gridOf('32.1.1..1.2....4')].map(
    (grid) => unfinishedGameOf(saves, grid)?.id,
  );
  expect(found).toEqual(['old', 'pencil', undefined]);
  expect(unfinishedGameOf(copyOn(folderWith({ 'solved.json': solved })), givens)).toBeUndefined();
});

test('the game that was written last is the one resumed', () => {
  const folder = folderWith({ 'a.json': FORMAT_1, 'b.json': FORMAT_1, 'c.json': FORMAT_1 });
  for (const [name, time] of Object.entries({ a: 2000, b: 3000, c: 1000 }))
    utimesSync(join(folder, `games/${name}.json`), time, time);
  expect(copyOn(folder).resume(any).id).toBe('b');
});

test('best times of format 1 open, and only a better time replaces one', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'best-times.json'), fixture('format-1-best-times'));
  const [first, second] = [copyOn(folder), copyOn(folder)];
  const solve = ({ profile }, size, elapsed) =>
    profile.change('times', (times) =>
      withTimeOf(times, { givens: gridOf('.'.repeat(size * size)), level: 'easy', elapsed, canSetRecord: true }),
    );
  solve(first, 4, 8000);
  solve(first, 9, 252_001);
  solve(second, 6, 50_000.5);
  for (const { queue } of [first, second]) queue.flush();
  expect(first.profile.load().times.best).toEqual({ '9-easy': 252_000, '4-easy': 8000, '6-easy': 50_000 });
});

test('a file goes through the migrations from its own format onward', () => {
  const step = (name) => (older) => ({ steps: [...older.steps, name] });
  const format = { migrations: [step('to 2'), step('to 3')], schema: v.object({ steps: v.array(v.string()) }) };
  expect([0, 1, 2, 3, 4].map((version) => parseFile(format, `{"format":${version},"steps":[]}`))).toEqual([
    'damaged',
    { steps: ['to 2', 'to 3'] },
    { steps: ['to 3'] },
    { steps: [] },
    'newer',
  ]);
});

test.each([
  ['cut off', FORMAT_1.slice(0, 100)],
  ['empty', ''],
  ['a move off the board', FORMAT_1.replace('"cell":12', '"cell":16')],
  ['a position past the moves', FORMAT_1.replace('"position":7', '"position":9')],
  ['a false elimination', FORMAT_1.replace('"digit":3', '"digit":1')],
  ['a given that the solution lacks', FORMAT_1.replace('"3..1', '"2..1')],
  ['an unknown move', FORMAT_1.replace('restart', 'resign')],
  ['a move that is null', FORMAT_1.replace('{"kind":"restart"}', 'null')],
  ['a digit too large', FORMAT_1.replace('[2,4]', '[2,5]')],
  ['a false solution', FORMAT_1.replace('3241413', '3441413')],
  ['a paint that does not exist', FORMAT_2.replace('"colour":2', '"colour":5')],
  ['a paint on a digit too large', FORMAT_2.replace('"digit":3,"colour"', '"digit":5,"colour"')],
  ['a paint off the board', FORMAT_2.replace('"cell":6', '"cell":16')],
  ['too few candidates', FORMAT_2.replace('[0,10,', '[')],
  ['a hint off the board', FORMAT_2.replace('{"cell":2}', '{"cell":16}')],
  ['a daily puzzle with no date', FORMAT_2.replace('2026-03-10', 'today')],
])('a damaged save (%s) is set aside and named', (_name, text) => {
  const folder = folderWith({ 'bad.json': text, 'bad.json.damaged': 'earlier' });
  const saves = copyOn(folder);
  expect(saves.resume(any)).toBeUndefined();
  expect(saves.heard).toEqual([expect.stringContaining('bad.json.damaged-2')]);
  expect(filesIn(folder).map((name) => readFileSync(join(folder, 'games', name), 'utf8'))).toEqual(['earlier', text]);
});

test('a save of a newer format is left alone', () => {
  const folder = folderWith({ 'new.json': '{"format":99}' });
  const saves = copyOn(folder);
  expect([saves.list(), filesIn(folder), saves.heard]).toEqual([[], ['new.json'], [expect.stringContaining('newer')]]);
});

test("two copies never overwrite each other's moves", () => {
  const folder = folderWith({ 'both.json': FORMAT_1 });
  const [first, second] = [copyOn(folder), copyOn(folder)];
  const [game] = [first.resume(any), second.resume(any)];
  saveNow(first, moved(game, 3));
  saveNow(second, { ...game, elapsed: 99_000 });
  second.delete(game, () => true);
  second.queue.flush();
  expect(filesIn(folder)).toEqual(['both.json']);
  saveNow(second, moved(game, 4));
  expect(
    first
      .list()
      .map(({ saved }) => toList(saved.history).moves.at(-1).digits[0])
      .sort(),
  ).toEqual([3, 4]);
  expect([first.heard, second.heard]).toEqual([[], [expect.stringContaining('separate game')]]);
});

test('an idle copy does not bring back a solved game, but one with moves of its own keeps them', () => {
  const folder = folderWith({ 'both.json': FORMAT_1 });
  const [first, second] = [copyOn(folder), copyOn(folder)];
  const [game] = [first.resume(any), second.resume(any)];
  first.delete(moved(game, 3), () => true);
  first.queue.flush();
  saveNow(second, { ...game, elapsed: 99_000 });
  expect(filesIn(folder)).toEqual([]);
  saveNow(second, moved(game, 4));
  expect(filesIn(folder)).toEqual(['both.json']);
});

test("a file that is spelled otherwise is still this copy's game", () => {
  const folder = folderWith({ 'old.json': FORMAT_1 });
  const saves = copyOn(folder);
  const game = saves.resume(any);
  const { moves, ...rest } = JSON.parse(FORMAT_1);
  writeFileSync(join(folder, 'games/old.json'), JSON.stringify({ moves, ...rest, elapsed: 5 }, null, 2));
  saveNow(saves, moved(game, 3));
  expect([filesIn(folder), saves.heard]).toEqual([['old.json'], []]);
});

test("a live lock holds a save back without blocking, and a killed copy's does not", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const folder = folderWith({ 'old.json': FORMAT_1 });
  const saves = copyOn(folder);
  mkdirSync(join(folder, 'games/old.json.lock'));
  utimesSync(join(folder, 'games/old.json.lock'), new Date(), new Date());
  saveNow(saves, moved(saves.resume(any), 3));
  vi.advanceTimersByTime(200);
  expect(readFileSync(join(folder, 'games/old.json'), 'utf8')).toBe(FORMAT_1);
  vi.advanceTimersByTime(100);
  expect([filesIn(folder), copyOn(folder).resume(any).history.done.top.digits]).toEqual([['old.json'], [3]]);
});

test("a killed copy's files are cleared away, but not a running copy's or the user's", () => {
  const kept = ['old.json', 'old.json.20261229', `old.json.gridtui-${process.ppid}.tmp`, 'old.json.lock'];
  const folder = folderWith({
    ...Object.fromEntries(kept.map((name) => [name, FORMAT_1])),
    'old.json.gridtui-3999999999.tmp': '{',
  });
  mkdirSync(join(folder, 'games/gone.json.lock'));
  for (const lock of ['gone', 'old']) utimesSync(join(folder, `games/${lock}.json.lock`), 1, 1);
  const saves = copyOn(folder);
  saveNow(saves, moved(saves.resume(any), 3));
  expect([filesIn(folder), copyOn(folder).resume(any).history.done.top.digits]).toEqual([kept, [3]]);
});

test('a save that is a link stays a link, and keeps its mode', () => {
  const folder = folderWith({});
  writeFileSync(join(folder, 'mine.json'), FORMAT_1, { mode: 0o600 });
  symlinkSync('../mine.json', join(folder, 'games/old.json'));
  const saves = copyOn(folder);
  saveNow(saves, moved(saves.resume(any), 3));
  const target = join(folder, 'mine.json');
  expect([JSON.parse(readFileSync(target, 'utf8')).position, statSync(target).mode & 0o777]).toEqual([8, 0o600]);
});

test('a save that is dated in the future is not taken for the last one played', () => {
  const folder = folderWith({ 'a.json': FORMAT_1, 'b.json': FORMAT_1 });
  const soon = new Date(Date.now() + 3_600_000);
  utimesSync(join(folder, 'games/b.json'), soon, soon);
  expect(copyOn(folder).resume(any).id).toBe('a');
  vi.useFakeTimers({ now: Date.now() + 7_200_000 });
  onTestFinished(() => vi.useRealTimers());
  expect(copyOn(folder).resume(any).id).toBe('a');
});

test('a folder that cannot be written is reported once, its games stay listed, and they are saved once it can be', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const game = copyOn(folderWith({ 'old.json': FORMAT_1 })).resume(any);
  const folder = join(scratchFolder(), 'blocked');
  writeFileSync(folder, '');
  const saves = copyOn(folder);
  saveNow(saves, game);
  saveNow(saves, moved(game, 3));
  expect([saves.heard, saves.list().length]).toEqual([['part of the path is not a folder'], 1]);
  rmSync(folder);
  vi.advanceTimersByTime(5000);
  expect([filesIn(folder), saves.heard.slice(1)]).toEqual([['old.json'], [undefined]]);
});
