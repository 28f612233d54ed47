import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check } from '../../source/logic/index.js';
import { checkerCases } from '../../source/logic/sudoku/check/cases.js';
import { gridtui } from '../support/command.js';
import { SIZES } from '../support/grids.js';
import { scratchFolder } from '../support/pty.js';

const filesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

function written(words) {
  const folder = join(scratchFolder(), 'week 1', 'tests');
  return { ...gridtui(['cases', '--output', folder, ...words.split(' ').filter(Boolean)]), files: filesIn(folder) };
}

test('the seven 4×4 examples and twenty more grids are written, and the seed shown repeats them', () => {
  const { status, stdout, stderr, files } = written('');
  expect([status, stdout, Object.keys(files).length]).toEqual([0, expect.stringContaining('Wrote 27 cases'), 54]);
  expect(files['example-tens-and-zeros.in']).toBe('10 0 0 0\n0 0 10 0\n0 10 0 0\n0 0 0 10\n');
  expect(written(`--seed ${/^Seed: (\w+)\n$/.exec(stderr)[1]}`).files).toEqual(files);
});

test('the cases for isSudoku are rows, and true or false', () => {
  const { files } = written('--exercise is-sudoku --count 1');
  expect([files['01-valid.out'], files['no-rows.in'], files['no-rows.out']]).toEqual(['true\n', '', 'false\n']);
  expect(files['01-valid.in']).toMatch(/^([1-9]( [1-9]){8}\n){9}$/);
});

/** What a name says of the report: the BAD rows and columns, and how many regions are BAD. */
function promised(name) {
  const [first, second] = name.match(/\d+/g).slice(1);
  if (/r\d+c\d+$/.test(name)) return { lines: [`ROW-${first}`, `COL-${second}`], regions: [1] };
  if (name.includes('bad-rows')) return { lines: [`ROW-${first}`, `ROW-${second}`], regions: [0] };
  if (name.includes('bad-columns')) return { lines: [`COL-${first}`, `COL-${second}`], regions: [0] };
  return { lines: [], regions: name.endsWith('valid') ? [0] : [2, 4, 6, 8] };
}

test.each(SIZES.flatMap((size) => ['sum', 'strict'].map((rule) => [size, rule])))(
  'size %d by %s: each fresh grid is new, and has just the fault that its name tells',
  (size, rule) => {
    const fresh = checkerCases(size, rule, 56, 'class').filter(({ name }) => !name.startsWith('example'));
    expect(new Set(fresh.map(({ input }) => input)).size).toBe(56);
    expect(new Set(fresh.map(({ name }) => name.replace(/\d/g, ''))).size).toBe(rule === 'sum' ? 8 : 7);
    for (const { name, input, output } of fresh) {
      expect(output, name).toMatch(name.endsWith('-valid') ? /SUDO:VALID\n$/ : /SUDO:INVALID\n$/);
      if (name.includes('every-sum')) {
        const total = input
          .split('\n')[0]
          .split(' ')
          .reduce((sum, value) => sum + Number(value), 0);
        expect([total - (size * (size + 1)) / 2, output.includes('GOOD')], name).toEqual([
          name.endsWith('high') ? 1 : -1,
          false,
        ]);
        continue;
      }
      const values = input.split(/\s/).filter(Boolean).map(Number);
      expect([Math.min(...values), Math.max(...values)], name).toEqual([1, size + Number(name.includes('range'))]);
      if (name.endsWith('right-sums')) {
        expect(check(input, 'sum').verdict).toBe('VALID');
        continue;
      }
      expect(output.match(/(ROW|COL)-\d+(?=:BAD)/g) ?? [], name).toEqual(promised(name).lines);
      expect(promised(name).regions, name).toContain(output.match(/REG-\d+:BAD/g)?.length ?? 0);
    }
  },
);

test.each([
  ['a file', (path) => writeFileSync(path, 'mine')],
  ['a link to nothing', (path) => symlinkSync('elsewhere', path)],
])('%s in the way stops every case from being written', (_kind, make) => {
  const folder = scratchFolder();
  make(join(folder, '05-valid.out'));
  const { status, stderr } = gridtui(['cases', '--output', folder]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^gridtui: .*already holds 05-valid\.out.*\n$/)]);
  expect(readdirSync(folder)).toEqual(['05-valid.out']);
});

test.each([
  ['cases', '--output'],
  ['cases --output notes', 'a file stands where a folder should be'],
  ['cases --output -', 'the name of a folder'],
  ['cases --output t --count 10001', 'from 0 to 10,000'],
  ['cases --output t --exercise is-sudoku --size 4', 'only with the checker'],
  ['cases --output t --size 6 --count 0', 'no 6×6 examples'],
])('gridtui %s is one line and exit 2', (words, cause) => {
  const { status, stderr } = gridtui(words, '', { notes: 'mine' });
  expect([status, stderr.split('\n')]).toEqual([2, [expect.stringContaining(cause), '']]);
});
