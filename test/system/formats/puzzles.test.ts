// A game and a draft hold a puzzle in the same fields, and get the same care.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { record, redo, undo } from '../../../source/logic/history.js';
import { readGrids } from '../../../source/logic/sudoku/formats/read.js';
import { entryFor, preparePuzzle, replay } from '../../../source/logic/sudoku/game/index.js';
import { emptyGrid, makeRules } from '../../../source/logic/sudoku/grid/index.js';
import { KINDS } from '../../../source/logic/sudoku/rules/registry.js';
import { sampleClue } from '../../../source/logic/sudoku/rules/samples.js';
import { DRAFTS } from '../../../source/system/saves/draft-format.js';
import { formatFile } from '../../../source/system/saves/file-format.js';
import { GAMES } from '../../../source/system/saves/game-format.js';
import { SavedFolder } from '../../../source/system/saves/saved-folder.js';
import { WriteQueue } from '../../../source/system/saves/write-queue.js';
import { AS_DRAWN, linkOf, PENCIL, SMALL } from '../../commands/links.js';
import { homeWith, scratchFolder } from '../../support/pty.js';

const gridIn = (text) => [...readGrids([text])][0].grid;
const CREDIT = { title: 'Warm \x1b界', author: 'A. Setter', ruleset: 'Digits rise.\nDots differ by 1.' };
const CLUES = { thermometer: [{ lines: [['R1C2', 'R1C3']] }], difference: [{ cells: ['R2C3', 'R2C4'] }] };
const DRAWN = gridIn(linkOf(SMALL, { ...CREDIT, ...CLUES }));

function gameOf(grid) {
  const unplayed = { history: {}, log: [], elapsed: 0, hints: 0, hinted: [], mistakes: 'off' };
  return { id: 'a', ...preparePuzzle(grid), ...unplayed, canSetRecord: false, hasSeenSolution: false };
}

function copyOn(kind, folder) {
  const heard = [];
  const warn = (text) => heard.push(text);
  return Object.assign(new SavedFolder(kind, folder, new WriteQueue(warn), { warn, renamed: () => {} }), { heard });
}

function reopened(kind, saved) {
  const folder = scratchFolder();
  const saves = copyOn(kind, folder);
  saves.open(saved);
  saves.queue.finish();
  return copyOn(kind, folder).resume(() => true);
}

test.each([
  ['drawn clues and credit', DRAWN],
  ['rules of its own', gridIn(AS_DRAWN)],
  ['rules of its own and no solution', gridIn(linkOf('.'.repeat(16), { ...CREDIT, ...CLUES, mystery: [1] }))],
  ['candidates', gridIn(PENCIL)],
])('a game with %s comes back whole', (_name, grid) => {
  const game = gameOf(grid);
  expect(game.givens).toBeDefined();
  expect(reopened(GAMES, game)).toEqual(game);
});

test('a redo that was logged is still in force after reopening, and one that was not can still be made', () => {
  const write = (cell, digit) => (history) => record(history, { kind: 'write', cell, digits: [digit] });
  const game = gameOf(DRAWN);
  for (const step of [write(1, 2), write(2, 4), undo, undo, redo]) {
    const after = step(game.history);
    game.log.push(entryFor(game.history, after, 0));
    game.history = after;
  }
  const { history } = reopened(GAMES, game);
  expect([history, redo(history)].map((each) => replay(game, each).cells.slice(1, 3))).toEqual([
    [2, 0],
    [2, 4],
  ]);
});

test('a draft comes back whole: with every rule, with half its regions, with clues that clash, or from a link', () => {
  const draw = (rules) => emptyGrid(makeRules({ size: 4, ...rules }, true));
  const puzzles = [
    draw({ clues: KINDS.map((kind) => sampleClue(kind)) }),
    draw({ regions: [...'aabbaa.b........'].map((label) => (label === '.' ? null : label)) }),
    { ...draw({ clues: [{ kind: 'cage', cells: [0, 1], value: 99 }] }), cells: new Array(16).fill(4) },
    ...[AS_DRAWN, PENCIL].map(gridIn),
  ];
  for (const puzzle of puzzles) expect(reopened(DRAFTS, { id: 'a', puzzle })).toEqual({ id: 'a', puzzle });
});

describe.each([
  ['game', GAMES, gameOf],
  ['draft', DRAFTS, (puzzle) => ({ id: 'a', puzzle })],
])('a %s', (noun, kind, make) => {
  const text = formatFile(kind.format, kind.fieldsOf(make(DRAWN)));
  const folderWith = (content) => homeWith({ [`${kind.folder}/a.json`]: content });
  const filesIn = (folder) =>
    readdirSync(join(folder, kind.folder)).map((name) => [name, readFileSync(join(folder, kind.folder, name), 'utf8')]);

  test.each([
    ['is cut off', text.slice(0, 150)],
    ['has an unknown rule', text.replace('"thermo"', '"kettle"')],
    ['has a line that leaves the grid', text.replace('"cells":[1,2]', '"cells":[1,16]')],
    ['has too few givens', text.replace('"3..1', '"3.1')],
    ['has a given too large', text.replace('"3..1', '"5..1')],
    ['has a title that is no text', text.replace(/"title":".*?"/, '"title":7')],
  ])('that %s is set aside and named', (_name, damaged) => {
    const folder = folderWith(damaged);
    const saves = copyOn(kind, folder);
    expect([saves.list(), saves.heard, filesIn(folder)]).toEqual([
      [],
      [expect.stringContaining('a.json.damaged')],
      [['a.json.damaged', damaged]],
    ]);
  });

  test('of a later release is left alone, even by a save of the same name', () => {
    const later = text.replace(/"format":(\d)/, (_field, format) => `"format":${Number(format) + 1}`);
    const folder = folderWith(later);
    const saves = copyOn(kind, folder);
    expect([saves.list(), saves.heard]).toEqual([[], [expect.stringContaining('newer')]]);
    saves.open(make(gridIn(SMALL)));
    saves.save(make(DRAWN));
    saves.queue.finish();
    expect(filesIn(folder)).toEqual(
      expect.arrayContaining([
        ['a.json', later],
        [expect.any(String), text],
      ]),
    );
  });

  test('that two copies change is kept twice', () => {
    const folder = folderWith(text);
    const copies = [copyOn(kind, folder), copyOn(kind, folder)];
    for (const saves of copies) saves.resume(() => true);
    for (const [at, saves] of copies.entries()) {
      saves.save(make({ ...DRAWN, source: { title: `Copy ${at}` } }));
      saves.queue.finish();
    }
    expect(
      filesIn(folder)
        .map(([, saved]) => JSON.parse(saved).source.title)
        .sort(),
    ).toEqual(['Copy 0', 'Copy 1']);
    expect(copies[1].heard).toEqual([expect.stringContaining(`separate ${noun}`)]);
  });
});
