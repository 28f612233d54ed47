import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkerCases, isSudokuCases } from '../../source/logic/sudoku/check/cases.js';
import { markCases } from '../../source/logic/sudoku/check/marking.js';
import { gridtui } from '../support/command.js';
import { bareEnvironment, CLI, eventually, homeWith } from '../support/pty.js';

const SEEDS = ['a', 'b', 'c'];
const CASES = {
  checker: SEEDS.map((seed) => checkerCases(4, 'sum', 20, seed)),
  'is-sudoku': SEEDS.map((seed) => isSudokuCases(20, seed)),
};

/** How many cases a program fails with each seed. The program is a function from rows to its output. */
async function failures(exercise, program) {
  const rowsIn = (input) => (input.match(/.+/g) ?? []).map((row) => row.split(' ').map(Number));
  const run = async (input) => ({ stdout: String(program(rowsIn(input))), stderr: '' });
  const counts = [];
  for (const cases of CASES[exercise]) {
    let count = 0;
    for await (const { passed } of markCases(cases, exercise, run)) count += Number(!passed);
    counts.push(count);
  }
  return counts;
}

/** A student's checker, with the faults that it is given. It stands alone, so that it can run as a file too. */
function checker(rows, { isAcross, first = 1, isGood = (sum) => sum === 10, ignored = '', unprinted = '' } = {}) {
  const sums = { REG: [0, 0, 0, 0], ROW: [0, 0, 0, 0], COL: [0, 0, 0, 0] };
  for (let cell = 0; cell < 16; cell++) {
    const [row, column] = [cell >> 2, cell & 3];
    sums.REG[isAcross ? (row & 2) + (column >> 1) : (column & 2) + (row >> 1)] += rows[row][column];
    sums.ROW[row] += rows[row][column];
    sums.COL[column] += rows[row][column];
  }
  const units = Object.entries(sums).flatMap(([kind, all]) => all.map((sum, at) => [`${kind}-${at + first}`, sum]));
  const isValid = units.every(([id, sum]) => id.slice(0, 3) === ignored || isGood(sum, id));
  const lines = units
    .filter(([id]) => id !== unprinted)
    .map(([id, sum]) => `${id}:${isGood(sum, id) ? 'GOOD' : 'BAD'}`);
  return `${lines.join('\n')}\nSUDO:${isValid ? 'VALID' : 'INVALID'}\n`;
}

const KINDS = ['REG', 'ROW', 'COL'];
const IDS = KINDS.flatMap((kind) => [1, 2, 3, 4].map((number) => `${kind}-${number}`));

test.each([
  ['as the exercise does', (report) => `Welcome!\nEnterRow1:EnterRow2:EnterRow3:EnterRow4:${report}`],
  ['in lower case, with spaces', (report) => report.toLowerCase().replace(/[-:]/g, ' $& ')],
  ['on one line, after a friendly prompt', (report) => `Enter Row 4: Good. ${report.replaceAll('\n', '')}`],
  ['backwards and twice, with CRLF', (report) => report.repeat(2).split('\n').reverse().join('\r\n')],
])('a right checker passes, printing %s', async (_style, restyle) => {
  expect(await failures('checker', (rows) => restyle(checker(rows)))).toEqual([0, 0, 0]);
});

test('every usual fault of a checker is caught, with any seed', async () => {
  const faults = [
    { isAcross: true },
    { first: 0 },
    { isGood: (sum) => sum >= 10 },
    ...KINDS.map((ignored) => ({ ignored })),
    ...IDS.flatMap((one) => [
      { unprinted: one },
      { isGood: (sum, id) => id === one || sum === 10 },
      { isGood: (sum, id) => (id === one ? sum >= 10 : sum === 10) },
      { isGood: (sum, id) => (id === one ? sum <= 10 : sum === 10) },
    ]),
  ];
  for (const [at, fault] of faults.entries())
    expect(await failures('checker', (rows) => checker(rows, fault)), `fault ${at}`).not.toContain(0);
  expect(await failures('checker', (rows) => `SUDO:VALID SUDO:INVALID ${checker(rows)}`)).toEqual([27, 27, 27]);
});

const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const neighboursDiffer = (values) => values.every((value, at) => value !== values[at + 1]);
const sorted = (values) => values.toSorted((a, b) => a - b);

/** A student's isSudoku, with any of its parts replaced. */
function isSudoku(rows, parts = {}) {
  const {
    hasRows = rows.length === 9,
    hasLength = (row) => row.length === 9,
    isInRange = (value) => value >= 1 && value <= 9,
    isUnique = (values) => neighboursDiffer(sorted(values)),
    kinds = ['row', 'column', 'box'],
    indices = NINE,
  } = parts;
  const at = (row, column) => rows[row]?.[column];
  const boxOf = (row, column) => row - (row % 3) + Math.floor(column / 3);
  const cellOf = { row: at, column: (i, j) => at(j, i), box: (i, j) => at(boxOf(i, j), (i % 3) * 3 + (j % 3)) };
  return (
    hasRows &&
    rows.every(hasLength) &&
    NINE.every((row) => NINE.every((column) => isInRange(at(row, column), { row, column, box: boxOf(row, column) }))) &&
    kinds.every((kind) => indices.every((i) => isUnique(NINE.map((j) => cellOf[kind](i, j)))))
  );
}

test.each([
  (answer) => answer,
  (answer) => `Is it true or false?\r\nisSudoku=${answer ? 'True' : 'False'}, as construed.\r\n`,
])('a right isSudoku passes, in style %#', async (restyle) => {
  expect(await failures('is-sudoku', (rows) => restyle(isSudoku(rows)))).toEqual([0, 0, 0]);
});

test('every usual fault of isSudoku is caught, with any seed', async () => {
  const kinds = ['row', 'column', 'box'];
  const faults = [
    { hasRows: true },
    { hasLength: () => true },
    { isInRange: () => true },
    { isInRange: (value) => value >= 0 && value <= 9 },
    { isInRange: (value) => value >= 1 },
    { isInRange: (value) => value !== 0 && value <= 9 },
    { isUnique: neighboursDiffer },
    { isUnique: (values) => values.reduce((sum, value) => sum + value) === 45 },
    { isUnique: (values) => neighboursDiffer(sorted(values).slice(0, -1)) },
    { isUnique: (values) => neighboursDiffer(sorted(values).slice(1)) },
    { indices: NINE.slice(0, -1) },
    { indices: NINE.slice(1) },
    ...kinds.map((left) => ({ kinds: kinds.filter((kind) => kind !== left) })),
    ...NINE.flatMap((missed) => [
      { hasLength: (row, at) => at === missed || row.length === 9 },
      ...kinds.map((kind) => ({ isInRange: (value, place) => place[kind] === missed || (value >= 1 && value <= 9) })),
    ]),
  ];
  for (const [at, fault] of faults.entries())
    expect(await failures('is-sudoku', (rows) => isSudoku(rows, fault)), `fault ${at}`).not.toContain(0);
});

const mark = (flags, ...command) => gridtui(['mark', '--count', '0', '--seed', 's', ...flags, '--', ...command]);

test('a real program gets its own flags, may print in colour, and is told what it got wrong', () => {
  const code = `const rows = require('fs').readFileSync(0, 'utf8').split('\\n').map((row) => row.split(' ').map(Number));
    const report = (${checker})(rows, { isAcross: process.argv[1] === '--help' });
    console.log(report.replaceAll(':', ':\\x1b[32m'));`;
  const { status, stdout } = mark([], process.execPath, '-e', code, '--', '--help');
  expect(status).toBe(1);
  expect(stdout).toMatch(/^Failed: .*Numbering across.*\n +Input +3 2 4 1\n/);
  expect(stdout).toMatch(/Expected +REG-2:BAD REG-3:GOOD\n +Got +REG-2:GOOD REG-3:BAD\n\n6 of 7 cases passed\.\n$/);
});

test('a right program has status 0, and the JSON has a line for each case', () => {
  const code = `{ for (c = 1; c <= 4; c++) { s["ROW-" NR] += $c; s["COL-" c] += $c; s["REG-" (1 + (NR > 2) + 2 * (c > 2))] += $c } }
    END { for (id in s) { print id ":" (s[id] == 10 ? "GOOD" : "BAD"); if (s[id] != 10) no = "IN" } print "SUDO:" no "VALID" }`;
  const { status, stdout } = mark(['--json'], 'awk', code);
  const lines = stdout.match(/.+/g).map((line) => JSON.parse(line));
  expect([status, lines.length]).toEqual([0, 7]);
  expect(lines[0]).toEqual({
    name: 'example-valid-sample-1',
    input: '3 2 4 1\n4 1 3 2\n1 4 2 3\n2 3 1 4\n',
    expected: `${IDS.map((id) => `${id}:GOOD`).join(' ')} SUDO:VALID`,
    got: expect.stringContaining('SUDO:VALID'),
    passed: true,
  });
});

test.each([
  ['printf "oh\\033[2J \\010no" >&2; exit 3', /crashed with status 3\.\n +Output +oh \?no\n/],
  ['true', /printed nothing/],
  ['yes Enter a row of four numbers:', /flooded its output/],
])('%s fails with the reason, shown as text', (script, reason) => {
  const { status, stdout } = mark([], 'sh', '-c', script);
  expect([status, stdout.length < 4000, stdout.endsWith('0 of 7 cases passed.\n')]).toEqual([1, true, true]);
  expect(stdout).toMatch(reason);
});

test.each([
  ['mark', 'COMMAND'],
  ['mark -- no-such-program', 'cannot start "no-such-program"'],
  ['mark --exercise cards -- true', 'checker or is-sudoku'],
])('gridtui %s is one line and exit 2', (words, cause) => {
  const { status, stderr } = gridtui(words);
  expect([status, stderr.split('\n')]).toEqual([2, [expect.stringContaining(cause), '']]);
});

/** Makes the time limit pass as soon as a file `late` is there. */
const EARLY_LIMIT = `const wait = setTimeout;
  globalThis.setTimeout = (then, time) =>
    time < 10000 ? wait(then, time) : setInterval(() => require('fs').existsSync('late') && then(), 5);`;

test.each([
  ['the time limit', 'wait', 4, 1, /ran past 10 seconds[\s\S]*was not run again[\s\S]*0 of 7/],
  ['Ctrl-C', 'wait', 4, 130, /^$/],
  ['the end of the program', 'exit', 7, 1, /printed nothing/],
])('%s leaves no grandchild behind', async (ending, last, runs, status, output) => {
  const cwd = homeWith({ 'limit.cjs': EARLY_LIMIT });
  const words = [
    '-r',
    './limit.cjs',
    CLI,
    'mark',
    '--count',
    '0',
    '--',
    'sh',
    '-c',
    `sleep 50 & echo $! >> pids; ${last}`,
  ];
  const child = spawn(process.execPath, words, { cwd, env: bareEnvironment(cwd) });
  const closed = new Promise((done) => child.on('close', done));
  const printed = child.stdout.toArray();
  const pids = () => (existsSync(join(cwd, 'pids')) && readFileSync(join(cwd, 'pids'), 'utf8').match(/\d+/g)) || [];
  await eventually(() => pids().length === runs);
  if (ending === 'Ctrl-C') child.kill('SIGINT');
  if (ending === 'the time limit') writeFileSync(join(cwd, 'late'), '');
  expect([await closed, pids().length, (await printed).join('')]).toEqual([
    status,
    runs,
    expect.stringMatching(output),
  ]);
  // A process that has ended may wait as a zombie, in state Z.
  await eventually(() => !/^[^Z\n]/m.test(spawnSync('ps', ['-o', 'stat=', '-p', pids().join()]).stdout));
});
