// Each fixture folder is what that release's program wrote in a short session, and boards.json has the boards that its own
// code made of those games. They never change.
import { cpSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { redo } from '../../../source/logic/history.js';
import { wasSolved } from '../../../source/logic/profile/solved-games.js';
import { replay } from '../../../source/logic/sudoku/game/game.js';
import { variantsOf } from '../../../source/logic/sudoku/rules/variants.js';
import { parseFile } from '../../../source/system/saves/file-format.js';
import { loadFinished } from '../../../source/system/saves/finished-games.js';
import { formatGame, GAME_FORMAT } from '../../../source/system/saves/game-format.js';
import { loadProfile, SavedProfile } from '../../../source/system/saves/saved-profile.js';
import { WriteQueue } from '../../../source/system/saves/write-queue.js';
import { scratchFolder } from '../../support/pty.js';

const FIXTURES = 'test/system/fixtures';
const jsonIn = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
const PARTS = {
  'settings.json': 'settings',
  'best-times.json': 'times',
  'solved.json': 'solved',
  'progress.json': 'progress',
};

function copyOf(release) {
  const folder = scratchFolder();
  cpSync(join(FIXTURES, release), folder, { recursive: true });
  return folder;
}

test.each(Object.entries(jsonIn(FIXTURES, 'boards.json')))(
  '%s replays to the same board, also after a redo, and is written back with nothing lost',
  (path, boards) => {
    const game = parseFile(GAME_FORMAT, readFileSync(join(FIXTURES, path), 'utf8'));
    const written = formatGame(game);
    for (const { history, ...puzzle } of [game, parseFile(GAME_FORMAT, written)])
      expect([history, redo(history)].slice(0, boards.length).map((each) => replay(puzzle, each))).toMatchObject(
        boards,
      );
    const { format: _format, rules, ...fields } = jsonIn(FIXTURES, path);
    expect(JSON.parse(written)).toMatchObject(fields);
    expect(game.givens.rules.clues).toHaveLength(rules?.constraints.length ?? 0);
  },
);

test.each(['release-1.0.0', 'release-1.1.0', 'release-2.0.0'])('the profile of %s opens whole', (release) => {
  const folder = copyOf(release);
  const profile = loadProfile(folder, expect.fail);
  for (const name of readdirSync(folder).filter((each) => each.endsWith('.json'))) {
    const { format: _format, ...content } = jsonIn(folder, name);
    expect(profile[PARTS[name]]).toMatchObject(content);
  }
});

test('solved puzzles keep their fingerprints and the names of their variants', () => {
  const folder = copyOf('release-2.0.0');
  const { games } = loadProfile(folder, expect.fail).solved;
  expect(games.flatMap(({ variants = [] }) => variants)).toEqual([
    'killer',
    'jigsaw',
    'anti-king',
    'diagonal',
    'windoku',
  ]);
  for (const record of games) {
    const game = loadFinished(folder, record.id, expect.fail);
    expect(games.filter((each) => wasSolved({ games: [each] }, game))).toEqual([record]);
    expect(variantsOf(game.givens.rules)).toEqual(record.variants ?? []);
  }
});

test('a damaged solved.json is set aside, and made again from the finished games, in their order', () => {
  const folder = copyOf('release-2.0.0');
  const { games } = jsonIn(folder, 'solved.json');
  for (const [day, { id }] of games.entries()) {
    const noon = new Date(2020, 0, day + 1, 12);
    utimesSync(join(folder, `finished/${id}.json`), noon, noon);
  }
  writeFileSync(join(folder, 'solved.json'), '{"format":2,"games":[{"id"');
  const heard = [];
  const queue = new WriteQueue(expect.fail);
  const profile = new SavedProfile(folder, queue, (text) => heard.push(text));
  const rebuilt = games.map((record, day) => ({ ...record, date: `2020-01-0${day + 1}`, isTimed: false }));
  expect([profile.load().solved.games, heard]).toEqual([rebuilt, [expect.stringContaining('solved.json.damaged')]]);
  profile.change('solved', (solved) => solved);
  queue.finish();
  expect(jsonIn(folder, 'solved.json')).toEqual({ format: 3, games: rebuilt, spoilt: {} });
});
