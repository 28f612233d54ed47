import { expect, test } from 'vitest';
import { generate } from '../../../source/logic/index.js';
import { createRandom } from '../../../source/logic/random.js';
import { exampleOf } from '../../../source/logic/sudoku/learn/exercise.js';
import { solutionFor } from '../../../source/logic/sudoku/learn/puzzles-by-technique.js';
import { KINDS } from '../../../source/logic/sudoku/rules/registry.js';
import { deductionOf, deductions } from '../../../source/logic/sudoku/techniques/deduce.js';
import { proofOf } from '../../../source/logic/sudoku/techniques/finding.js';
import { Position } from '../../../source/logic/sudoku/techniques/position.js';
import { TECHNIQUES } from '../../../source/logic/sudoku/techniques/table.js';
import { stepLines, workStep } from '../../../source/logic/sudoku/techniques/worked-step.js';
import { FIENDISH, gridOf, upTo } from '../../support/grids.js';
import {
  gridFrom,
  housesOf,
  lines,
  linkOf,
  mixedPuzzle,
  named,
  ORACLES,
  oddPuzzle,
  peersOf,
  randomClue,
  solutionsOf,
} from '../../support/variants.js';

const FINDINGS_A_TECHNIQUE = 4;

/** The rules of the puzzle in hand, as the oracles see them. */
let houses = [];
let peers = [];
let drawn = [];

/** Whether a link follows, by the rules alone, from the links that it names. Of one through a drawn clue, only the clue is looked for. */
function follows(position, links, { after, off, on, isNarrowing }) {
  if (after.length === 0 || isNarrowing) return true;
  const earlier = new Set(after);
  for (const number of earlier) for (const each of links[number - 1].after) earlier.add(each);
  const known = [...earlier].map((number) => links[number - 1]);
  const isRuledOut = (cell, digit) =>
    known.some(
      (link) =>
        (link.isNarrowing && isIn(link.off, cell, digit)) ||
        link.on?.cells.every((other) => (link.on.digit === digit ? peers[cell].includes(other) : other === cell)) ||
        link.on?.cells.every((other) => drawn.some((cells) => cells.includes(cell) && cells.includes(other))),
    );
  const isIn = (spots, cell, digit) => spots.some((spot) => spot.digit === digit && spot.cells.includes(cell));
  if (!off.every(({ cells, digit }) => cells.every((cell) => isRuledOut(cell, digit)))) return false;
  return !on || isForced(position, on, (cell, digit) => isIn(off, cell, digit));
}

/** Whether a spot is all that is left of a cell, or of a digit in a unit. */
function isForced(position, { cells, digit }, isOff) {
  const { size } = position;
  const isOpen = (cell, each) => position.has(cell, each) && !isOff(cell, each);
  const isAlone = cells.length === 1 && upTo(size).every((each) => each + 1 === digit || !isOpen(cells[0], each + 1));
  return (
    isAlone ||
    houses.some(
      (house) =>
        house.every((cell) => (cells.includes(cell) ? true : !isOpen(cell, digit))) && house.includes(cells[0]),
    )
  );
}

function faultOf(position, step, truth) {
  const { place, eliminate, links, pointer } = step;
  const text = stepLines(position.size, step).join(' ');
  const isTrue = ({ cell, digit }) => truth[cell] === digit;
  const isOpen = ({ cell, digit }) => position.has(cell, digit);
  if (place ? !isTrue(place) : eliminate.length === 0 || eliminate.some(isTrue) || !eliminate.every(isOpen))
    return `a false move: ${text}`;
  if (!/r\d+c\d+/.test(text) || /undefined|NaN/.test(text)) return `bad words: ${text}`;
  const isPointedAt = ({ cell, digit }) =>
    pointer.cells.includes(cell) || digit === pointer.digit || position.cells[cell];
  if (!proofOf(step).every(isPointedAt)) return `"${pointer.text}" misses part of: ${text}`;
  if (!links.every((link) => follows(position, links, link))) return `a link does not follow: ${text}`;
  // A branch ends in what goes, or else joins an earlier branch at a link that says the same.
  const isOpenEnded = ({ on, reason }, index) =>
    on &&
    !links.some(({ after }) => after.includes(index + 1)) &&
    JSON.stringify(links[/link (\d+) .*again/.exec(reason)?.[1] - 2]?.on) !== JSON.stringify(on);
  return step.technique === 'forcing-chain' && links.some(isOpenEnded) ? `a branch leads nowhere: ${text}` : undefined;
}

/** Wherever the singles run out, every technique gets its say, not only the easiest. */
function tryEveryTechnique(puzzle, tried = new Set(), truth = solutionFor(puzzle), mostStalls = undefined) {
  let stalls = 0;
  [houses, peers] = [housesOf(puzzle.rules), peersOf(puzzle.rules)];
  const clues = puzzle.rules.clues.map((clue) => ({ clue, tests: ORACLES[clue.kind](clue, puzzle.rules) }));
  drawn = clues.flatMap(({ clue, tests }) => [
    clue.cells,
    ...tests.flatMap(({ cells, isApart }) => (isApart ? [] : [cells])),
  ]);
  if (clues.every(({ clue, tests }) => clue.kind === 'cage' || tests.every(({ isApart }) => isApart))) drawn = [];
  const position = new Position(puzzle);
  for (const next of deductions(position)) {
    if (next.technique.level !== 'easy' && ++stalls > mostStalls) return;
    for (const technique of next.technique.level === 'easy' ? [next.technique] : TECHNIQUES) {
      let count = 0;
      for (const finding of technique.find(position)) {
        tried.add(technique.id);
        const fault = faultOf(position, workStep(position, deductionOf(technique, finding)), truth);
        if (fault) expect.fail(`${technique.id}: ${fault}`);
        if (++count === FINDINGS_A_TECHNIQUE) break;
      }
    }
  }
  if (!mostStalls) expect(position.cells).toEqual(truth);
}

test('on a 9×9 every technique is sound, points at its whole pattern, and has links that follow', () => {
  const tried = new Set();
  // The fiendish one is walked to its end. Each of the others is taken up where it needs its own technique.
  tryEveryTechnique(gridOf(FIENDISH), tried);
  for (const { board, givens } of TECHNIQUES.map((technique) => exampleOf(technique)))
    tryEveryTechnique(board, tried, solutionFor(givens), 4);
  expect([...tried].sort()).toEqual(TECHNIQUES.map(({ id }) => id).sort());
});

test.each([
  [6, 'hard', 10],
  [6, 'expert', 3],
  [12, 'expert', 2],
  [16, 'hard', 1],
])('at size %d, every technique is sound on %s puzzles', (size, difficulty, count) => {
  for (const seed of upTo(count)) tryEveryTechnique(gridOf(generate({ size, difficulty, seed }).puzzle));
});

test.each([
  [4, 20],
  [6, 40],
  [9, 12],
])('at size %d, no technique makes a false step under odd regions, houses and cages', (size, count) => {
  for (const seed of upTo(count)) {
    const puzzle = oddPuzzle(seed, size);
    const solutions = solutionsOf(puzzle);
    expect(solutions.length, `seed ${seed}`).toBe(1);
    tryEveryTechnique(puzzle, new Set(), solutions[0], 4);
  }
});

test.each([4, 6])('at size %d, no technique makes a false step under any mix of rules', (size) => {
  const tried = new Set();
  for (const seed of upTo(2 * KINDS.length)) {
    const puzzle = mixedPuzzle(seed, size);
    const solutions = solutionsOf(puzzle);
    expect(solutions.length, `seed ${seed}`).toBe(1);
    tryEveryTechnique(puzzle, tried, solutions[0], 2);
  }
  expect([...tried]).toEqual(expect.arrayContaining(['clue-limit', 'clue-fit', 'clue-sum', 'clue-digit']));
});

test.each(['unique-rectangle', 'hidden-rectangle', 'bug-plus-one'])('%s is off under any clue but a house', (id) => {
  const technique = TECHNIQUES.find((each) => each.id === id);
  const { board } = exampleOf(technique);
  const finds = (clues) => [...technique.find(new Position({ ...board, rules: { ...board.rules, clues } }))].length > 0;
  const random = createRandom(id);
  const HOUSES = ['diagonal-down', 'diagonal-up', 'extra-region', 'disjoint'];
  const others = KINDS.filter((kind) => !HOUSES.includes(kind.id));
  expect(finds([])).toBe(true);
  expect(others.filter((kind) => finds([randomClue(kind, 9, random)])).map((kind) => kind.id)).toEqual([]);
});

/** The first step of a technique on an empty 9×9 with some clues. */
function firstStep(id, fields) {
  const position = new Position(gridFrom(linkOf(fields, '.'.repeat(81))));
  const technique = TECHNIQUES.find((each) => each.id === id);
  const [finding] = technique.find(position);
  return stepLines(9, workStep(position, deductionOf(technique, finding))).join(' ');
}

test.each([
  [{ thermometer: lines('31 32 33 34 35') }, 'r3c3 is third of five on a thermometer, so it is 3 to 7'],
  [{ whispers: lines('11 12') }, '5 is never on a whisper line'],
  [
    { arrow: [{ cells: named('21'), ...lines('21 12 13 14')[0] }] },
    "The arrow's three cells see each other, so its circle, r2c1, is at least 6",
  ],
  [{ odd: [{ cell: 'R1C1' }] }, 'r1c1 has a grey circle, so it is odd: 1, 3, 5, 7 or 9'],
])("the limits of %j are told in the rule's own words", (fields, sentence) => {
  expect(firstStep('clue-limit', fields)).toContain(sentence);
});

test('an arrow takes part in the rule of 45', () => {
  // The cage leaves 45 - 37 = 8 for the two cells of the arrow, and so for its circle.
  const killercage = [{ cells: named('11 12 13 14 15 16 17'), value: '37' }];
  const text = firstStep('innies-and-outies', { killercage, arrow: [{ cells: named('27'), ...lines('27 18 19')[0] }] });
  expect(text).toMatch(/^Row 1 adds up to 45\..*the arrow at r2c7.* So r2c7 = 8\.$/);
});
