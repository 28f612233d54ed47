import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { generate } from '../../source/logic/index.js';
import { readCode } from '../../source/logic/sudoku/codes/read-code.js';
import { writePdf } from '../../source/system/paper/pdf.js';
import { inShell } from '../support/command.js';
import { gridOf, PUZZLE, SOLUTION } from '../support/grids.js';
import { homeWith, launch, scratchFolder, spawnGridtui } from '../support/pty.js';
import { AS_DRAWN, linkOf, PENCIL, SMALL, SMALL_SOLUTION } from './links.js';
import { pagesOf, print } from './sheets.js';

const CLUES = PUZZLE.replaceAll('.', '');

test('each puzzle has its number, level and clues, and solutions have pages of their own', async () => {
  const { stdout, status } = print('--output - --solutions --paper letter', `${PUZZLE}\n`.repeat(3));
  expect([status, await pagesOf(stdout)]).toEqual([
    0,
    [
      { width: 612, text: `Puzzle 1easy${CLUES}Puzzle 2easy${CLUES}` },
      { width: 612, text: `Puzzle 3easy${CLUES}` },
      { width: 612, text: [1, 2, 3].map((number) => `Solution ${number}easy${SOLUTION}`).join('') },
    ],
  ]);
});

test.each([
  [1, 7],
  [4, 2],
  [6, 2],
])('seven puzzles at %d a page take %d pages of A4', async (perPage, count) => {
  const pages = await pagesOf(await writePdf(new Array(7).fill({ givens: gridOf(PUZZLE) }), { perPage, paper: 'a4' }));
  expect(pages.map(({ width }) => width)).toEqual(new Array(count).fill(595));
});

test.each([
  ['too many puzzles', `${PUZZLE}\n`.repeat(10_001), 2, /at most 10,000 puzzles/],
  ['an unreadable line', `${PUZZLE}\n${PUZZLE.slice(1)}\n`, 2, /line 2/],
  ['two solutions', `${PUZZLE}\n${'.'.repeat(80)}1\n`, 1, /line 2: the puzzle has several solutions/],
  ['no input', '', 2, /stdin/],
])('with %s, an existing file is left as it was', (_name, input, status, message) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'week.pdf'), '%PDF-last week');
  expect(print('--output week.pdf', input, folder)).toMatchObject({ status, stderr: expect.stringMatching(message) });
  expect([readdirSync(folder), readFileSync(join(folder, 'week.pdf'), 'utf8')]).toEqual([
    ['week.pdf'],
    '%PDF-last week',
  ]);
});

test('--as-is prints any grid with no level, and --solutions adds a key', async () => {
  const grids = [
    '1 2 3 4\n3 4 2 1\n1 2 3 4\n4 3 2 1',
    '10 0 0 0\n0 0 10 0\n0 10 0 0\n0 0 0 10',
    SMALL_SOLUTION,
    AS_DRAWN,
  ];
  const pages = await pagesOf(print('--output - --as-is --solutions', grids.join('\n\n')).stdout);
  expect(pages[0].text).toBe('Puzzle 11234342112344321Puzzle 210101010');
  expect(pages.at(-1).text.split(/Puzzle \d: /)).toEqual([
    'Key',
    'INVALID. BAD: COL-1, COL-2, COL-3, COL-4. By sums alone: INVALID. BAD: COL-1, COL-2.',
    expect.stringMatching(/^INVALID\. BAD: REG-1, .* By sums alone: ?VALID\.$/),
    'VALID.',
    expect.stringMatching(/^No verdict/),
  ]);
});

test('a sheet has all that its puzzle needs, and says what its own marks mean', async () => {
  const killer = generate({ size: 6, variants: ['killer', 'diagonal'], difficulty: 'medium', seed: 'paper' }).puzzle;
  const sums = readCode(killer).rules.clues.flatMap(({ value }) => value ?? []);
  const lines = { thermometer: [{ lines: [['R1C2', 'R1C3']] }], renban: [{ lines: [['R3C3', 'R3C4']] }] };
  const puzzles = [
    killer,
    linkOf(SMALL, { title: 'Café Plzeň 界\x1b[2J', author: 'A. Setter' }),
    AS_DRAWN,
    linkOf(SMALL, { killercage: [{ cells: ['R1C2', 'R4C2'], value: '5' }] }),
    linkOf(SMALL, { ruleset: 'Enjoy.', negative: ['xv'], ...lines }),
    PENCIL,
  ];
  const pages = await pagesOf(print('--output - --per-page 1 --as-is', puzzles.join('\n\n')).stdout);
  expect([sums.reduce((total, sum) => total + sum), pages[0].text]).toEqual([
    126,
    expect.stringContaining(sums.join('')),
  ]);
  expect(pages.map(({ width }) => width)).toEqual(puzzles.map(() => 595));
  expect(pages.map(({ text }) => text)).toEqual([
    expect.stringMatching(/diagonal.*cage/),
    expect.stringContaining('Café Plzen ??[2J, by A. Setter'),
    expect.stringContaining('Odd Line, by A. SetterThe green line is a secret.'),
    expect.stringMatching(/same letter.*5aa/),
    expect.stringMatching(/Enjoy\.t: thermometer \(rises from the bulb\)\. r: renban.*all Xs and Vs.*ttrr/),
    `Puzzle 6A cell holds one of its small digits.${PENCIL.replace(/\s/g, '')}`,
  ]);
});

test('a puzzle that goes as it is drawn has no level, and the solution that it stores', async () => {
  const pages = await pagesOf(print('--output - --solutions', AS_DRAWN).stdout);
  expect(pages.map(({ text }) => text)).toEqual([
    expect.stringMatching(/^Puzzle 1Odd Line/),
    `Solution 1${SMALL_SOLUTION}`,
  ]);
});

/** Runs a script in a folder that has the puzzle in q.txt, and gives what it prints. */
const withPuzzle = (script) => inShell(`print() { gridtui print "$@"; }; ${script}`, { 'q.txt': PUZZLE });

test('a file that is no PDF is never replaced', () => {
  const printed = withPuzzle('cp q.txt p1.txt; cp q.txt p2.txt; print --output p*.txt; echo $?; cat p1.txt');
  expect(printed.split('\n')).toEqual([expect.stringContaining('p1.txt is there already, and is no PDF'), '2', PUZZLE]);
});

test.each([
  'print q.txt --output ./q.txt',
  'ln q.txt r; print q.txt --output r',
  'ln -s q.txt r; print --output r <q.txt',
  'print q.txt --output - >>q.txt',
])('%s is refused', (script) =>
  expect(withPuzzle(`${script}; cat q.txt`).split('\n')).toEqual([
    expect.stringContaining('one of the inputs'),
    PUZZLE,
  ]),
);

test.each([
  [
    'a link to a private file with a second name',
    'seq -f %%PDF-%g 9999 >real; chmod 600 real; ln real other; ln -s other p; print q.txt --output p; tail -c5 real; stat -c%a real',
    '%%EOF600',
  ],
  [
    'a named pipe',
    'mkfifo f; ln -s f p; head -c4 f & print q.txt --output p; wait; test -p f && echo pipe',
    '%PDFpipe',
  ],
  [
    'a short file on a full disk',
    'echo %PDF-old >p; ulimit -f 1; print q.txt --output p 2>/dev/null; cat p',
    '%PDF-old',
  ],
  [
    'a long file on a full disk',
    'seq -f %%PDF-x%g 9999 >p; ulimit -f 1; print q.txt --output p 2>/dev/null; head -1 p',
    '%PDF-x1',
  ],
  ['a new file on a full disk', 'ulimit -f 1; print q.txt --output p 2>/dev/null; ls', 'q.txt'],
])('--output treats %s as it should', (_name, script, printed) => expect(withPuzzle(script)).toBe(printed));

test('a PDF never goes to a terminal', async () => {
  const app = spawnGridtui(['print', PUZZLE, '--output', '-']);
  await app.until('cannot go to a terminal');
  expect(app.output).not.toContain('%PDF');
});

test('P in a game prints the puzzle on the paper of the settings, and replaces no file', async () => {
  const path = join(scratchFolder(), 'mine.pdf');
  const app = await (
    await launch(['sudoku', PUZZLE], { home: homeWith({ 'gridtui/settings.json': '{"format":1,"paper":"letter"}' }) })
  ).until('9×9');
  await app.send(`1P${path}\r`).until('Printed to');
  expect(await pagesOf(readFileSync(path))).toEqual([{ width: 612, text: `Puzzle 1easy${CLUES}` }]);
  await app.send(`P${path}\r`).until('already a file of that name');
});
