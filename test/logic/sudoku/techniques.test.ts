import { expect, test } from 'vitest';
import { generate } from '../../../source/logic/index.js';
import { solutionFor, stockOf } from '../../../source/logic/sudoku/learn/puzzles-by-technique.js';
import { deductionOf, deductions } from '../../../source/logic/sudoku/techniques/deduce.js';
import { proofOf } from '../../../source/logic/sudoku/techniques/finding.js';
import { Position } from '../../../source/logic/sudoku/techniques/position.js';
import { TECHNIQUES } from '../../../source/logic/sudoku/techniques/table.js';
import { stepLines, workStep } from '../../../source/logic/sudoku/techniques/worked-step.js';
import { FIENDISH, gridOf, upTo } from '../../support/grids.js';
import { housesOf, oddPuzzle, peersOf, solutionsOf } from '../../support/variants.js';

const FINDINGS_A_TECHNIQUE = 4;

/** The rules of the puzzle in hand, as the oracles see them. */
let houses = [];
let peers = [];

/** Whether a link follows, by the rules alone, from the links that it names. */
function follows(position, links, { after, off, on }) {
  if (after.length === 0) return true;
  const earlier = new Set(after);
  for (const number of earlier) for (const each of links[number - 1].after) earlier.add(each);
  const known = [...earlier].map((number) => links[number - 1]);
  const isRuledOut = (cell, digit) =>
    known.some(({ on: truth }) =>
      truth?.cells.every((other) => (truth.digit === digit ? peers[cell].includes(other) : other === cell)),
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
  for (const puzzle of [gridOf(FIENDISH), ...TECHNIQUES.map((technique) => stockOf(technique)[0])])
    tryEveryTechnique(puzzle, tried);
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
  [4, 40],
  [6, 80],
  [9, 24],
])('at size %d, no technique makes a false step under odd regions, houses and cages', (size, count) => {
  for (const seed of upTo(count)) {
    const puzzle = oddPuzzle(seed, size);
    const solutions = solutionsOf(puzzle);
    expect(solutions.length, `seed ${seed}`).toBe(1);
    tryEveryTechnique(puzzle, new Set(), solutions[0], 4);
  }
});
