// What is pinned here is promised for good. A pinned file may gain lines; it may not lose or change any.
import { expect, test } from 'vitest';
import { gridtui } from '../support/command.js';

const COMMANDS = [
  '',
  ...'sudoku checker cards matrix check solve explain rate generate convert learn stats print history cases'.split(' '),
  'mark',
  'set',
];

test('the commands and their flags, and an example of each', async () => {
  const usages = COMMANDS.map((name) => {
    const { status, stdout, stderr } = gridtui(`${name} --help`);
    expect([status, stderr, stdout]).toEqual([0, '', expect.stringMatching(`Example:\n.*gridtui ${name}`)]);
    return stdout.match(/(?<=^Usage: ).*|(?<=^ {2})(-\w, )?--[\w-]+( <\w+>)?/gm).join('\n  ');
  });
  await expect(`${usages.join('\n')}\n`).toMatchFileSnapshot('pinned/flags.txt');
});

test('golden seeds give the same deals and matrices', async () => {
  const runs = ['k3x9', '42', '', 'café 界'].flatMap((seed) =>
    ['cards 5 --plain', 'cards 2 --json', 'cards 3 --deals 1000 --json', 'matrix 3 --plain', 'matrix 9 --json'].map(
      (words) => `$ ${words} --seed '${seed}'\n${gridtui([...words.split(' '), '--seed', seed]).stdout}`,
    ),
  );
  await expect(runs.join('')).toMatchFileSnapshot('pinned/seeds.txt');
});

test("the tools' JSON", () => {
  const [puzzle, solution, empty] = ['.241413214232314', '3241413214232314', '.'.repeat(16)];
  const json = (words, input = puzzle) => JSON.parse(gridtui(`${words} --json`, input).stdout);
  const units = ['REG', 'ROW', 'COL'].flatMap((kind) =>
    [1, 2, 3, 4].map((number) => ({ id: `${kind}-${number}`, status: number === 1 ? 'OPEN' : 'GOOD' })),
  );
  const place = [{ row: 1, column: 1, digit: 3 }];
  expect(json('check')).toEqual({ puzzle, rule: 'strict', verdict: 'INCOMPLETE', units });
  expect(json('solve')).toEqual({ puzzle, status: 'unique', solution });
  expect(json('solve', empty)).toEqual({ puzzle: empty, status: 'multiple', solution: null });
  expect(json('explain')).toEqual({
    puzzle,
    solved: true,
    steps: [
      {
        technique: 'hidden-single',
        place,
        eliminate: [],
        proof: place,
        text: expect.any(String),
        pattern: { roles: [{ role: 'single', candidates: place }], links: [] },
      },
    ],
  });
  expect(json('rate')).toEqual({ puzzle, rating: 1.2, level: 'easy', technique: 'hidden-single', solved: true });
  expect(json('rate', empty)).toEqual({ puzzle: empty, status: 'multiple' });
  expect(json('generate --size 4', '')).toEqual({
    puzzle: expect.stringMatching(/^[.1-4]{16}$/),
    solution: expect.stringMatching(/^[1-4]{16}$/),
    rating: expect.any(Number),
    level: 'easy',
  });
  expect(json('stats', '')).toEqual({ solved: 0, streak: 0, levels: [] });
  expect(json('matrix --letters AZ/AA', '')).toEqual({
    seed: null,
    size: 2,
    matrix: 'AZAA',
    lines: [
      { kind: 'row', index: 2, letter: 'A' },
      { kind: 'column', index: 1, letter: 'A' },
      { kind: 'diagonal', index: 1, letter: 'A' },
    ],
  });
});
