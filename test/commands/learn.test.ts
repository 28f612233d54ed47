import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gridtui } from '../support/command.js';

test('learn lists each technique as its id, level and name', () => {
  const lines = gridtui('learn').stdout.trimEnd().split('\n');
  expect([lines.length, lines[0]]).toEqual([52, 'hidden-single easy Hidden single']);
  expect(lines).toContain('two-string-kite hard Two-String Kite');
});

test('a lesson is text of 80 columns, found by its id or its name', () => {
  const { stdout } = gridtui('learn xy-wing --plain');
  expect(stdout).toMatch(/^XY-Wing \(hard\)\n\n[\s\S]*Remove \d from[\s\S]*Why it works: /);
  expect(Math.max(...stdout.split('\n').map(({ length }) => length))).toBeLessThanOrEqual(80);
  expect(gridtui(['learn', 'XY Wing']).stdout).toBe(stdout);
});

test.each([
  ['learn z-wing', 'there is no technique "z-wing"'],
  ['generate --technique x-wing --size 6', 'are 9×9'],
  ['generate --technique x-wing --difficulty easy', 'x-wing is hard, not easy'],
  ['sudoku --daily --seed 1', '--daily cannot go with'],
  ['sudoku --daily --date 2999-01-01', 'future'],
  ['sudoku --daily --date 2026-02-30', '2026-02-30'],
  ['sudoku --technique z-wing', 'there is no technique "z-wing"'],
  ['sudoku --variant samurai', '"samurai"'],
  ['generate --variant killer --size 12', 'not 12×12'],
  ['solve --jobs 0', 'from 1 to 256'],
  ['--graphics sixel', 'auto, on or off'],
  ['set', 'needs a terminal'],
  ['print', '--output'],
  ['print --output a.pdf --per-page 3', '1, 2, 4 or 6'],
])('%s is refused', (words, cause) => {
  expect(gridtui(words)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('stats reads the record, with a best time that has no game', () => {
  const game = (time) => ({ id: `${time}`, date: '2020-01-01', size: 6, level: 'hard', time, isTimed: true });
  const files = {
    'gridtui/best-times.json': JSON.stringify({ format: 1, best: { '9-easy': 83_000, '6-hard': 60_000 } }),
    'gridtui/solved.json': JSON.stringify({ format: 1, games: [game(60_000), game(70_000)] }),
  };
  expect(JSON.parse(gridtui('stats --json', '', files).stdout)).toEqual({
    solved: 2,
    streak: 0,
    levels: [
      { size: 6, level: 'hard', solved: 2, best: 60_000, median: 65_000 },
      { size: 9, level: 'easy', solved: 0, best: 83_000, median: null },
    ],
  });
  expect(gridtui('stats', '', files).stdout).toMatch(
    /^Solved: 2\n[\s\S]*6x6 +hard +2 +01:00 +01:05\n9x9 +easy +0 +01:23 +-\n$/,
  );
});

test('history lists the newest first, with null for what an older release did not keep', () => {
  const saves = Object.fromEntries(
    [
      ['solved.json', 'format-2-solved'],
      ['finished/k7.json', 'format-3-finished'],
    ].map(([name, fixture]) => [`gridtui/${name}`, readFileSync(`test/system/fixtures/${fixture}.json`)]),
  );
  const lines = gridtui('history --json', '', saves).stdout.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toEqual([
    {
      id: 'k7',
      date: '2026-12-02',
      puzzle: '.241413214232314',
      size: 4,
      level: 'easy',
      time: 9000,
      hints: 0,
      mistakes: 1,
    },
    { id: 'old', date: '2026-03-01', puzzle: null, size: 9, level: 'hard', time: 61_000, hints: null, mistakes: null },
  ]);
});

test("with solved.json damaged, history lists the finished games, and a title's control codes do nothing", () => {
  const game = JSON.parse(readFileSync('test/system/fixtures/format-3-finished.json', 'utf8'));
  const source = { title: 'Warm\x1b[2J\x9b', setter: 'A. Setter' };
  const saves = {
    'gridtui/solved.json': '{"format":3,"games":[{"id"',
    'gridtui/finished/k7.json': JSON.stringify({ ...game, format: 4, source }),
  };
  expect(gridtui('history', '', saves)).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^\S+ +4x4 easy +00:09 +1 mistake, 0 hints +Warm\?\[2J\?, by A\. Setter\n$/),
    stderr: 'gridtui: A damaged save was set aside as solved.json.damaged.\n',
  });
  expect(JSON.parse(gridtui('history --json', '', saves).stdout)).toMatchObject({ id: 'k7', ...source });
});
