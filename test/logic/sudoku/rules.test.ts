import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { check, solve } from '../../../source/logic/index.js';
import { createRandom } from '../../../source/logic/random.js';
import { checkUnits } from '../../../source/logic/sudoku/check/check.js';
import { reviewRepeats } from '../../../source/logic/sudoku/check/review.js';
import { toFpuzzles, toSudokuPad } from '../../../source/logic/sudoku/codes/write-code.js';
import { makeRules } from '../../../source/logic/sudoku/grid/rules.js';
import { KINDS } from '../../../source/logic/sudoku/rules/registry.js';
import { searchGeneral } from '../../../source/logic/sudoku/solve/general-solver.js';
import { PUZZLE_FIELDS, puzzleFields, puzzleIn } from '../../../source/system/saves/puzzle-format.js';
import { cellsOf, gridOf, rowsOf, SOLUTION, upTo } from '../../support/grids.js';
import {
  drawnRules,
  gridFrom,
  keeps,
  lines,
  linkOf,
  named,
  ORACLES,
  randomClue,
  solutionsOf,
} from '../../support/variants.js';

const MOST = 300;
const FULL_GRIDS = {
  4: solutionsOf(gridOf('.'.repeat(16)), MOST).filter((_, at) => at % 29 === 0),
  6: solutionsOf(gridOf('.'.repeat(36)), MOST).filter((_, at) => at % 99 === 0),
  9: [cellsOf(SOLUTION)],
};
const MARKS = KINDS.filter(({ shape }) => shape === 'edge');

/** Puzzles with a few clues of one kind. A rule over the whole grid gets marks on borders, which may exempt cells. */
function puzzlesOf(kind) {
  const random = createRandom(kind.id);
  return [4, 4, 4, 4, 6, 6, 6, 9].map((size, at) => {
    const kinds = kind.shape === 'global' ? [kind, ...(at % 2 ? [...MARKS, ...MARKS] : [])] : [kind, kind, kind];
    const { rules, solution } = drawnRules(kinds, size, random);
    const cells = solution.map((digit) => (random(100) < { 4: 0, 6: 30, 9: 45 }[size] ? digit : 0));
    return { grid: { size, rules, cells }, solution };
  });
}

describe.each(KINDS)('$id', (kind) => {
  const puzzles = puzzlesOf(kind);

  test('the solver finds the solutions that brute force does', () => {
    expect(ORACLES, 'each rule needs its definition in the oracles').toHaveProperty([kind.id]);
    for (const { grid } of puzzles) {
      const expected = solutionsOf(grid, MOST).map(String).sort();
      const found = searchGeneral(grid, { solutions: MOST, guesses: 1e6 }).all.map(String).sort();
      expect(found.length, JSON.stringify(grid.rules.clues)).toBe(expected.length);
      if (found.length < MOST) expect(found).toEqual(expected);
    }
  });

  test('the checker agrees with the definition, and says why', () => {
    const random = createRandom(kind.id);
    const seen = new Set();
    for (const { grid, solution } of puzzles) {
      expect(checkUnits(grid, 'strict').filter(({ status }) => status === 'BAD')).toEqual([]);
      const { size } = grid;
      for (const rules of [grid.rules, makeRules({ size, clues: [randomClue(kind, size, random)] }, true)]) {
        for (const cells of [solution, ...FULL_GRIDS[size]]) {
          const { checks, faults } = reviewRepeats({ size, rules, cells });
          const broken = rules.clues.filter((clue) => !keeps(clue, rules, cells));
          const bad = new Set(checks.flatMap(({ unit, status }) => (status === 'GOOD' ? [] : [unit.clue])));
          expect(bad, `${cells}`).toEqual(new Set(broken));
          for (const { sentence } of faults) expect(sentence).toMatch(/^(?!.*(undefined|NaN))[A-Z].*r\dc\d.*\.$/);
          for (const clue of rules.clues) if (clue.kind === kind.id) seen.add(broken.includes(clue));
        }
      }
    }
    expect(seen).toEqual(new Set([true, false]));
  });

  test('it survives a link and a save', () => {
    for (const { grid } of puzzles.slice(3)) {
      const saved = v.parse(v.object(PUZZLE_FIELDS), JSON.parse(JSON.stringify(puzzleFields(grid))));
      expect([gridFrom(toFpuzzles(grid)), gridFrom(toSudokuPad(grid)), puzzleIn(saved)]).toEqual([grid, grid, grid]);
    }
  });
});

/** A 9×9 with some digits: "11=5 12=3". */
function withDigits(digits) {
  const cells = [...'.'.repeat(81)];
  for (const [row, column, , digit] of digits.split(' ')) cells[(row - 1) * 9 + (column - 1)] = digit;
  return cells.join('');
}
const inRow = (digits) => [...digits].map((digit, at) => `1${at + 1}=${digit}`).join(' ');
const on = (cells, value) => [{ cells: named(cells), value }];
const at = (cell, value) => [{ cell: named(cell)[0], value }];
const pill = (cells, ...paths) => [{ cells: named(cells), lines: paths.map(named) }];
const JIGSAW = rowsOf(upTo(81).map((cell) => ({ region: Math.floor(((cell + 1) % 81) / 9) })));

/** Each has the digits that keep the rule, and then digits that break it. */
test.each([
  ['a thermometer rises by any step', { thermometer: lines('13 24 35') }, '13=1 24=5 35=9', '13=5 24=5'],
  ['a fork is two thermometers', { thermometer: lines('13 14', '13 24') }, '13=1 14=3 24=2', '13=2 14=3 24=1'],
  ['an arrow may repeat a digit', { arrow: pill('12', '12 13 24') }, '12=4 13=2 24=2', '12=5 13=2 24=2'],
  ['two arrows add up apart', { arrow: pill('33', '33 34', '33 43 53') }, '33=5 43=2 53=3', '33=5 43=1 53=3'],
  ['a pill is read in its order', { arrow: pill('12 11', '11 21 31') }, '12=1 11=2 21=5 31=7', '12=2 11=1 21=5 31=7'],
  ['a white dot has a value', { difference: on('11 12', '3') }, inRow('14'), inRow('12')],
  ['a black dot has a value', { ratio: on('11 12', '3') }, inRow('62'), inRow('24')],
  ['1 and 2 fit both dots', { ratio: on('11 12'), difference: on('11 12') }, inRow('12'), inRow('23')],
  ['XV is in either case, or blank', { xv: [...on('11 12', 'v'), ...on('12 13')] }, inRow('149'), inRow('19')],
  ['negative XV needs no mark', { negative: ['xv'] }, inRow('12'), inRow('19')],
  ['a dot does not exempt from it', { negative: ['xv'], difference: on('11 12') }, inRow('34'), inRow('23')],
  ['negative ratio is 2 by default', { negative: ['ratio'] }, inRow('13'), inRow('24')],
  ['or the ratios that are used', { negative: ['ratio'], ratio: on('98 99', '3') }, inRow('24'), inRow('13')],
  ['a white dot exempts from it', { negative: ['ratio'], difference: on('11 12') }, inRow('12'), inRow('124')],
  ['a black dot may be consecutive', { nonconsecutive: true, ratio: on('11 12') }, inRow('12'), inRow('123')],
  ['disjoint groups', { disjointgroups: true }, '11=5 45=5', '11=5 44=5'],
  ['a minimum is not below another', { minimum: [...at('11'), ...at('12')] }, inRow('213'), inRow('132')],
  ['a maximum is above a minimum', { maximum: at('11'), minimum: at('12') }, inRow('52'), inRow('25')],
  [
    'a quadruple may list a digit twice',
    { quadruple: [{ cells: named('13 14 23 24'), values: [2, 2] }] },
    '13=2 24=2',
    '13=2 24=3 14=4 23=5',
  ],
  [
    'a clone goes by index, and skips a cell that is its own',
    { clone: [{ cells: named('12 11 99'), cloneCells: named('44 45 99') }] },
    '12=3 44=3 11=4 45=4',
    '11=3 44=3 12=4',
  ],
  ["a palindrome's middle is free", { palindrome: lines('13 24 35') }, '13=2 24=9 35=2', '13=2 35=3'],
  ['either end of a between line is low', { betweenline: lines('12 13 24') }, '12=7 13=5 24=2', '12=7 13=2 24=2'],
  [
    'a little killer may repeat, or be blank',
    {
      littlekillersum: [
        { ...at('05', '6')[0], direction: 'DL' },
        { cell: 'R0C1', direction: 'DR' },
      ],
    },
    '14=1 23=1 32=2 41=2',
    '14=1 23=1 32=2 41=3',
  ],
  ['a sandwich of 0 is a clue', { sandwichsum: at('10', '0') }, inRow('291'), inRow('921')],
  ['a sandwich on the far side', { sandwichsum: [{ cell: 'R1C10', value: '5' }] }, inRow('9231'), inRow('9241')],
  ['a renban has no repeat', { renban: lines('12 13 24') }, '12=4 13=2 24=3', '12=3 13=2 24=2'],
  ['a whisper is 5 apart', { whispers: lines('11 12') }, inRow('16'), inRow('15')],
  ['a Dutch one 4', { whispers: [{ ...lines('11 12')[0], value: '4' }] }, inRow('15'), inRow('14')],
  [
    'a region sum line that comes back starts a new piece',
    { regionsumline: lines('13 14 24 23 33') },
    '13=7 14=3 24=4 23=1 33=6',
    '13=1 14=3 24=4 23=2 33=5',
  ],
  ['two entropic cells differ in group', { entropicline: lines('11 12') }, inRow('34'), inRow('13')],
  ['a modular line', { modularline: lines('11 12 13 14') }, inRow('1264'), inRow('1265')],
  ['an X-sum counts its first digit', { xsum: at('10', '8') }, inRow('314'), inRow('326')],
  ['a skyscraper', { skyscraper: at('10', '3') }, inRow('21539'), inRow('23159')],
  ['a column indexer', { columnindexer: on('12') }, '12=5 15=2', '12=5 15=1'],
  ['a row indexer', { rowindexer: on('21') }, '21=5 51=2', '21=5 51=1'],
  ['the ends of a lockout are 4 apart', { lockout: lines('11 12 13') }, inRow('216'), inRow('215')],
  ['and its line is outside them', { lockout: lines('11 12 13') }, inRow('672'), inRow('632')],
  ['a zipper adds up to its middle', { zipperline: lines('11 12 13') }, inRow('253'), inRow('263')],
  ['or has none', { zipperline: lines('11 12 13 14') }, inRow('1234'), inRow('1235')],
  ['a double arrow', { doublearrow: lines('11 12 13') }, inRow('154'), inRow('164')],
  ['a nabner binds distant cells', { nabner: lines('11 12 13') }, inRow('153'), inRow('152')],
  ['a slow thermometer may stay level', { slowthermometer: lines('13 24') }, '13=4 24=4', '13=4 24=3'],
])('%s', (_name, fields, good, bad) => {
  const verdicts = [good, bad].map((digits) => check(linkOf(fields, withDigits(digits))).verdict);
  expect([check(withDigits(bad)).verdict, ...verdicts]).toEqual(['INCOMPLETE', 'INCOMPLETE', 'INVALID']);
});

test("a jigsaw's regions count for disjoint groups and for region sum lines, and a cell in none is skipped", () => {
  const verdict = (fields, regions, digits) => {
    const cells = cellsOf(withDigits(digits));
    const grid = rowsOf(regions.flat().map((cell, at) => ({ ...cell, value: cells[at] || '', given: true })));
    return check(linkOf({ ...fields, size: 9, grid })).verdict;
  };
  const holed = JIGSAW.with(0, JIGSAW[0].with(7, { region: null }));
  expect([
    verdict({ disjointgroups: true }, JIGSAW, '11=5 29=5'),
    verdict({ disjointgroups: true }, JIGSAW, '11=5 44=5'),
    verdict({ regionsumline: lines('17 18 19') }, JIGSAW, '17=1 18=2 19=3'),
    verdict({ regionsumline: lines('17 18 19') }, JIGSAW, '17=1 18=2 19=4'),
    verdict({ regionsumline: lines('16 17 18 19') }, holed, '16=1 17=2 18=9 19=3'),
  ]).toEqual(['INVALID', 'INCOMPLETE', 'INCOMPLETE', 'INVALID', 'INCOMPLETE']);
});

test('an open cage that cannot reach its sum is BAD, and each clue is a unit, in reading order', () => {
  const fields = { killercage: [...on('11 12 13', '20'), ...on('91 92', '9')], thermometer: lines('55 56', '21 22') };
  const { units } = check(linkOf(fields, withDigits('11=2 91=8 21=3 22=4')));
  expect(units.slice(27).map(({ id, status }) => `${id}:${status}`)).toEqual([
    'CAGE-1:BAD',
    'CAGE-2:OPEN',
    'THERMO-1:GOOD',
    'THERMO-2:OPEN',
  ]);
});

test.each([
  [{ thermometer: lines('14 15') }, /thermometer.*"R1C5".*no cell/],
  [{ renban: lines('11 12 34') }, 'the renban line at r1c1 jumps from r1c2 to r3c4'],
  [{ thermometer: lines('11 12 13 14 24') }, 'the thermometer at r1c1 has 5 cells'],
  [{ difference: on('11 22') }, 'the white dot at r1c1 is not between two cells'],
  [{ ratio: on('14 21') }, 'the black dot at r1c4 is not between two cells'],
  [{ xv: on('11 12', 'Q') }, /XV pair at r1c1 must be X or V/],
  [{ quadruple: [{ cells: named('11 12 13 14'), values: [1] }] }, 'the quadruple at r1c1 is not on the corner'],
  [{ quadruple: [{ cells: named('11 12 21 22'), values: [7] }] }, 'the quadruple at r1c1 cannot'],
  [{ clone: [{ cells: named('11 12'), cloneCells: named('33') }] }, 'the clone at r1c1 has a copy of another size'],
  [{ sandwichsum: at('22', '5') }, /sandwich at "R2C2" does not look into the grid/],
  [{ littlekillersum: [{ ...at('01', '99')[0], direction: 'DR' }] }, /little killer at r1c2/],
  [{ negative: ['knights'] }, 'negative: knights'],
])('%j is refused by its rule and its cell', (fields, cause) => {
  expect(() => solve(linkOf(fields))).toThrow(cause);
});
