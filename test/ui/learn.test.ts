import { expect, test } from 'vitest';
import { rate } from '../../source/logic/index.js';
import { drawTechnique } from '../../source/logic/profile/progress.js';
import { createRandom } from '../../source/logic/random.js';
import { LESSON_IDS } from '../../source/logic/sudoku/learn/course.js';
import { exampleOf } from '../../source/logic/sudoku/learn/exercise.js';
import { patternCells, usePlacing, usesAt } from '../../source/logic/sudoku/learn/judge.js';
import { lessonExample } from '../../source/logic/sudoku/learn/lesson-examples.js';
import { lessonText } from '../../source/logic/sudoku/learn/lesson-text.js';
import { patternFault } from '../../source/logic/sudoku/learn/pattern-faults.js';
import { solutionFor } from '../../source/logic/sudoku/learn/puzzles-by-technique.js';
import { parseTechnique, TECHNIQUES } from '../../source/logic/sudoku/techniques/table.js';
import { candidatesAt, lineOf, upTo } from '../support/grids.js';
import { KEYS } from '../support/pty.js';
import { cellTexts, openScreen } from '../support/screen.js';
import { housesOf } from '../support/variants.js';

const IDS = TECHNIQUES.map(({ id }) => id);
const lesson = (technique, options) => openScreen({ screen: 'lesson', technique }, { isTextOnly: true, ...options });
const practice = (technique, options) => lesson(technique, options).press('p');
const progressOf = (screen) => screen.app.profile.progress.techniques;
const letters = (text) => text.replace(/[^a-z\d]/gi, '');
const panelOf = ({ text }) =>
  letters(
    text
      .split('\n')
      .map((line) => line.slice(58))
      .join(''),
  );
const select = (screen, cells) => cells.reduce((_, cell) => screen.goTo(cell).press(' '), screen).press('\r');

/** Gives the whole answer, as a learner would. */
function answer(screen) {
  const { board, step } = screen.state.attempt.exercise;
  if (!step.place) select(screen, patternCells(board, step));
  for (const { cell, digit } of step.place ? [step.place] : step.eliminate) {
    if (!screen.state.attempt.isDone) screen.goTo(cell).press(String(digit));
  }
  return screen;
}

test.each(LESSON_IDS)('each step of %s can be read whole at 80×24, and the plain form has the same steps', (id) => {
  const screen = lesson(id);
  const plain = letters(lessonText(id));
  for (const { text, answers } of lessonExample(id, 0).steps) {
    expect(panelOf(screen)).toContain(letters(text));
    expect(plain.includes(letters(text))).toBe(!answers);
    if (answers) screen.goTo(answers[0].cell).press(String(answers[0].digit));
    else screen.press(KEYS.right);
  }
});

test.each(IDS)('%s has three examples, each of which ends with why', (id) => {
  const examples = upTo(3).map((index) => lessonExample(id, index));
  expect(new Set(examples.map(({ exercise }) => exercise.step.conclusion + exercise.board.cells)).size).toBe(3);
  for (const { exercise, steps } of examples)
    expect([exercise.step.technique, steps.at(-1).text]).toEqual([id, expect.stringMatching(/^Why/)]);
});

test('the course has every technique, and no lesson uses a term before the one that explains it', () => {
  expect(LESSON_IDS.filter((id) => IDS.includes(id)).sort()).toEqual(IDS.toSorted());
  const wordsOf = (id) =>
    lessonExample(id, 0)
      .steps.map(({ text, reason = '' }) => `${text} ${reason}`)
      .join(' ');
  const terms = {
    candidate: 'basics',
    'strong link': 'links',
    'weak link': 'links',
    '\\bfins?\\b': 'finned-x-wing',
    'almost locked': 'als-xz',
    '\\bhouses?\\b': 'basics',
    '\\bcage': 'cage-total',
    pivot: 'xy-wing',
  };
  for (const [term, first] of Object.entries(terms))
    expect(
      LESSON_IDS.find((id) => new RegExp(term, 'i').test(wordsOf(id))),
      term,
    ).toBe(first);
  expect(LESSON_IDS.indexOf('skyscraper')).toBeLessThan(LESSON_IDS.indexOf('jellyfish'));
});

test('singles are taught and practised with no notes, and the list says what comes next', () => {
  for (const id of ['hidden-single', 'naked-single']) {
    for (const screen of [lesson(id).press(KEYS.right), practice(id)])
      expect(cellTexts(screen).join()).not.toMatch(/[¹²³⁴⁵⁶⁷⁸⁹]/);
  }
  const screen = openScreen({ screen: 'learn' });
  expect(screen.text).toContain('Next: read "The basics"');
  expect(screen.press(`n${KEYS.escape}`).text).toContain('Next: read "Hidden single"');
});

test.each(IDS)('a fresh position for %s is solved by its pattern, and then by what follows', (id) => {
  const screen = practice(id).wait(7000);
  expect(answer(screen).text).toContain('Right, with no help!');
  expect(progressOf(screen)[id]).toMatchObject({ tries: 1, right: 1, time: 7000 });
});

test('every hidden single counts, not only the first that the engine found', () => {
  const technique = parseTechnique('hidden-single');
  const exercise = exampleOf(technique);
  const { cells, rules } = exercise.board;
  const verdicts = solutionFor(exercise.board).flatMap((digit, cell) => {
    const isOnly = (house) =>
      house.includes(cell) && house.filter((each) => candidatesAt(cells, each).includes(digit)).length === 1;
    return cells[cell] ? [] : [[housesOf(rules).some(isOnly), !!usePlacing(exercise, [technique], { cell, digit })]];
  });
  expect(verdicts.filter(([isHidden]) => isHidden).length).toBeGreaterThan(1);
  expect(verdicts.filter(([isHidden, isRight]) => isHidden !== isRight)).toEqual([]);
});

test('a strike before the pattern counts for nothing, and the tools are no answers', () => {
  const screen = practice('xy-chain');
  const [{ cell, digit }] = screen.state.attempt.exercise.step.eliminate;
  expect(screen.goTo(cell).press(String(digit)).text).toContain('First select the cells');
  expect(screen.press('/5//w1wu').state.attempt).toMatchObject({
    hasMissed: false,
    isDone: false,
    focus: 'pairs',
    history: { done: undefined },
  });
});

test('a wrong pattern is told what it lacks, and is a miss', () => {
  const screen = practice('x-wing');
  const { board, step } = screen.state.attempt.exercise;
  const cells = patternCells(board, step);
  expect(select(screen, cells.slice(1)).text).toMatch(/Not yet: .*(4|four) /);
  expect(answer(screen.press(KEYS.escape)).text).toContain('That is it. It took help');
  expect(progressOf(screen)['x-wing']).toMatchObject({ tries: 1, right: 0 });
});

test('a rectangle whose line has a third place is told so', () => {
  const technique = parseTechnique('x-wing');
  const exercise = exampleOf(technique);
  const holds = (cell) => exercise.board.candidates[cell] & (1 << (exercise.step.eliminate[0].digit - 1));
  const rectangles = upTo(81).flatMap((a) => upTo(81).map((d) => [a, a - (a % 9) + (d % 9), d - (d % 9) + (a % 9), d]));
  const wrong = rectangles.filter(
    (cells) =>
      cells[0] < cells[1] &&
      cells[1] < cells[2] &&
      cells.every(holds) &&
      usesAt(exercise, [technique], cells).length === 0,
  );
  expect(wrong.length).toBeGreaterThan(0);
  for (const cells of wrong)
    expect(patternFault(exercise, technique, cells)).toMatch(
      /(row|column) \d has (a third|another) place for the \d|remove nothing/,
    );
});

test('a lesson leads to a game that needs its technique', () => {
  expect(rate(lineOf(lesson('xy-wing').press('P').state.session.game.givens.cells)).technique).toBe('xy-wing');
});

test('hints come in stages and make a try a miss, and n gives another position', () => {
  const screen = practice('pointing');
  const { board } = screen.state.attempt.exercise;
  expect(screen.press('H').text).toContain('Look at');
  expect(screen.press('H').text).toContain('Remove');
  expect(screen.press('n').state.attempt.exercise.board).not.toEqual(board);
  expect(progressOf(screen.press('n')).pointing).toMatchObject({ tries: 1, right: 0 });
});

test('mixed practice draws from the techniques met so far, and does not name them', () => {
  const met = ['pointing', 'naked-pair', 'x-wing'];
  const techniques = Object.fromEntries(met.map((id) => [id, { tries: 0, right: 0, time: 0, stalls: 0 }]));
  const screen = openScreen({ screen: 'learn' }, { profile: { progress: { techniques } } }).press('m');
  const drawn = upTo(12).map(() => screen.press('n').state.attempt.exercise.step);
  expect([...new Set(drawn.map(({ technique }) => technique))].sort()).toEqual(met.toSorted());
  expect(screen.text).not.toContain(drawn.at(-1).title);
});

test('mixed practice leans to what is missed', () => {
  const techniques = { missed: { tries: 10, right: 1, stalls: 0 }, known: { tries: 10, right: 10, stalls: 0 } };
  const random = createRandom('mixed');
  const missed = upTo(1000).filter(() => drawTechnique({ techniques }, ['known', 'missed'], random) === 'missed');
  expect([missed.length > 700, missed.length < 950]).toEqual([true, true]);
});

test('the list, a lesson and practice work by mouse alone, without colour', () => {
  const screen = openScreen({ screen: 'menu' }, { themeName: 'colourless' }).click('Learn').click('Claiming');
  const { board, step } = screen.click('practise').state.attempt.exercise;
  for (const cell of patternCells(board, step)) screen.click(screen.findPick(cell));
  screen.click('Check');
  for (const { cell, digit } of step.eliminate.slice(0, 3))
    screen.click(screen.findPick(cell)).click(screen.findPick(digit, 'keypad'));
  expect(screen.text).toContain('Right');
  expect(screen.click('esc').text).toMatch(/Claiming +1\/1/);
});

test('a lesson waits for the right move, and practice offers the next lesson after three right in a row', () => {
  const screen = lesson('hidden-single').press(KEYS.end);
  const [{ cell, digit }] = lessonExample('hidden-single', 0).steps[screen.state.step].answers;
  expect(
    screen
      .press('\r')
      .goTo(cell)
      .press(String((digit % 9) + 1)).text,
  ).toMatch(/Your turn[\s\S]*Not yet/);
  expect(screen.press(String(digit)).text).toContain('Right!');
  screen.press('p');
  const offers = upTo(3).map((round) =>
    answer(round ? screen.press('n') : screen).text.includes('next lesson, Naked single'),
  );
  expect(offers).toEqual([false, false, true]);
});
