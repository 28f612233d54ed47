// What is pinned here is promised for good. A pinned file may gain lines; it may not lose or change any.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gridtui } from '../support/command.js';

const COMMANDS = [
  '',
  ...'sudoku checker cards matrix check solve explain rate generate convert learn stats print history cases'.split(' '),
  'mark',
];

/** The declarations that the two entry points export, and all that those mention. */
function publicDeclarations() {
  const files = readdirSync('dist/lib', { recursive: true })
    .filter((name) => name.endsWith('.d.ts'))
    .sort();
  const texts = Object.fromEntries(files.map((name) => [name, readFileSync(`dist/lib/${name}`, 'utf8')]));
  const statement = /^(\/\*\*(?:(?!\*\/)[\s\S])*\*\/\n)?export (?:declare )?\w+ (\w+)(?:.*;$|[\s\S]*?^\}.*$)/gm;
  const declared = new Map();
  for (const [whole, comment, name] of Object.values(texts).flatMap((text) => [...text.matchAll(statement)])) {
    // A function's overloads are several statements.
    const earlier = whole.includes('declare function') ? declared.get(name) : undefined;
    declared.set(name, { comment, whole: earlier ? `${earlier.whole}\n${whole}` : whole });
  }
  const exported = ['index.d.ts', 'warmups/index.d.ts'].flatMap((entry) =>
    [...texts[entry].matchAll(/\{(.*)\}/g)].flatMap(([, list]) => list.match(/\b(?!type\b)\w+/g)),
  );
  const code = (name) => declared.get(name).whole.replace(/^ *\/\*\*[\s\S]*?\*\/\n|^ *private .*\n/gm, '');
  const reached = new Set(exported);
  for (const name of reached)
    for (const word of code(name).match(/\b[A-Z]\w+/g) ?? []) if (declared.has(word)) reached.add(word);
  return {
    exported,
    declared,
    text: [...reached]
      .sort()
      .map((name) => `${exported.includes(name) ? '' : '// Not exported.\n'}${code(name)}\n`)
      .join('\n'),
  };
}

test('the declarations', async () => {
  await expect(publicDeclarations().text).toMatchFileSnapshot('pinned/declarations.txt');
});

test('every export has a doc comment', () => {
  const { exported, declared } = publicDeclarations();
  expect(exported.filter((name) => !declared.get(name).comment)).toEqual([]);
});

test('the commands and their flags', async () => {
  const usage = (name) =>
    gridtui(`${name} --help`)
      .stdout.match(/(?<=^Usage: ).*|(?<=^ {2})(-\w, )?--[\w-]+( <\w+>)?/gm)
      .join('\n  ');
  await expect(`${COMMANDS.map(usage).join('\n')}\n`).toMatchFileSnapshot('pinned/flags.txt');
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
