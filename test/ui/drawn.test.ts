import { expect, test } from 'vitest';
import { KINDS } from '../../source/logic/sudoku/rules/registry.js';
import { samplePuzzle } from '../../source/logic/sudoku/rules/samples.js';
import { VARIANTS } from '../../source/logic/sudoku/rules/variants.js';
import { toAscii } from '../../source/ui/theme/ascii.js';
import { cellsOf, upTo } from '../support/grids.js';
import {
  AS_DRAWN,
  AS_DRAWN_FIELDS,
  DRAWN,
  DRAWN_FIELDS,
  DRAWN_GIVENS,
  DRAWN_SOLUTION,
  linkOf,
} from '../support/links.js';
import { KEYS, pasted } from '../support/pty.js';
import { cellTexts, openScreen } from '../support/screen.js';
import { gridFrom } from '../support/variants.js';

const PLAIN = { themeName: 'colourless' };
const open = (link, options) => openScreen({ screen: 'menu' }, options).press(pasted(link));
const play = (link, options) => open(link, options).press(KEYS.escape);
const copied = (screen) => screen.effects.findLast(({ kind }) => kind === 'copy').text;
const fill = (screen) => {
  for (const cell of upTo(36)) if (DRAWN_GIVENS[cell] === '.') screen.goTo(cell, 6).press(DRAWN_SOLUTION[cell]);
  return screen;
};

test('a pasted link shows its credit and rules once, and then on a key', () => {
  const screen = open(DRAWN);
  expect(screen.text).toMatch(/Warm Front[\s\S]*by A\. Setter[\s\S]*rise\s+from\s+the\s+bulb/);
  expect(screen.press(KEYS.escape).text).toMatch(/^.*Warm Front, by A\. Setter[\s\S]*adds to its/);
  expect(screen.text).not.toContain('Each row');
  expect(screen.press('I').text).toContain('Each row');
  const games = [screen.state.session.game];
  expect(open(DRAWN, { games }).text).not.toContain('Each row');
});

test("a setter's words are never control codes", () => {
  const screen = open(linkOf(DRAWN_GIVENS, { ...DRAWN_FIELDS, title: 'a\x1b]0;b\x07', ruleset: '\x9b2J\x1b[2J界' }));
  for (const keys of ['', KEYS.escape, 'H'.repeat(400), 'Y', `${KEYS.escape}jjjj\r`])
    expect(screen.press(keys).frame.replace(/\x1b\[[\d;]*m/g, '')).not.toMatch(/[\x07\x1b\x9b]/);
  expect(copied(screen)).not.toMatch(/[\x07\x1b]/);
});

test('a broken clue says why, the cursor names its clues, and a pause hides them', () => {
  const screen = play(DRAWN, PLAIN);
  expect(screen.text).toContain('r1c1 is on the thermometer at r1c1.');
  expect(screen.press('3l2').text).toMatch(/thermometer at r1c1.*rise/);
  expect(cellTexts(screen).join()).toMatch(/[t●○]/);
  expect(cellTexts(screen.press('p')).join()).not.toMatch(/[t●○⠁-⣿]/);
});

test('notes and why-not heed a clue, and hints finish the game, which History replays', () => {
  const screen = play(DRAWN).press('m');
  expect(screen.text).toContain('r1c1 1 2  ');
  expect(screen.press('uY4').text).toMatch(/first of four/);
  expect(screen.press('H'.repeat(400)).text).toContain('Solved!');
  expect(screen.press(KEYS.escape).click('History').text).toContain('Warm Front, by A. Setter');
  expect(gridFrom(copied(screen.press('y'))).cells).toEqual(cellsOf(DRAWN_GIVENS));
  expect(screen.press('\r').text).toMatch(/Replay[\s\S]*Hint/);
});

test('a copy marks only the givens as givens', () => {
  const screen = play(DRAWN).press('3');
  for (const key of 'yO') expect(gridFrom(copied(screen.press(key))).cells).toEqual(cellsOf(DRAWN_GIVENS));
  expect(gridFrom(copied(fill(screen).press('Y')).split(' ').at(-1)).cells).toEqual(cellsOf(DRAWN_GIVENS));
});

test('the checker judges each clue', () => {
  const screen = openScreen({ screen: 'checker' }).press(pasted(linkOf(DRAWN_SOLUTION, DRAWN_FIELDS)));
  expect(screen.text).toMatch(/SUDO:VALID[\s\S]*4 of 4 GOOD/);
  expect(screen.press('4').text).toContain('THERMO-1:BAD');
});

test('a puzzle with a rule of its own is played as drawn, with its stored solution and no technique', () => {
  const screen = open(AS_DRAWN);
  expect(screen.text).toMatch(/multiply to 6[\s\S]*does not know these rules/);
  expect(screen.press(`${KEYS.escape}4`).text).not.toMatch(/two|wrong/);
  expect(screen.press('5').text).toContain('Row 1 has two 5s');
  expect(screen.press('4vlh').text).toContain('The 4 in r1c1 is wrong');
  expect(screen.press('xH').state.session.hint.step.technique).toBeUndefined();
  expect(fill(screen.press(KEYS.escape)).text).toContain('Solved!');
  expect(screen.app.profile.times.best).toEqual({});
});

test('with no stored solution, the player says when it is done', () => {
  const screen = play(linkOf(DRAWN_GIVENS, AS_DRAWN_FIELDS));
  expect(screen.press('H').text).toContain('stores no solution');
  expect(fill(screen).text).toContain('Press ! if');
  expect(screen.press('!').text).toContain('Solved!');
});

test('a short link is fetched only once the player agrees, and the question names the host', () => {
  const screen = open('https://sudokupad.app/abc123', { fetched: gridFrom(DRAWN) });
  expect(screen.text).toContain('Fetch it from puzzles.test?');
  expect(screen.press('\r').app.screen).toBe('menu');
  expect(screen.press(pasted('https://sudokupad.app/abc123')).press('j\r').text).toContain('Warm Front');
});

test('New game finds any variant by typing, with its picture and its sentence', () => {
  const screen = openScreen({ screen: 'menu' }).click('Play sudoku').press(`${KEYS.left}v`);
  expect(screen.app.panes.play.dialog.items.map(({ label }) => label)).toEqual(VARIANTS);
  expect(screen.press('arr').text).toMatch(/▸ arrow[\s\S]*[⠁-⣿][\s\S]*along an arrow/);
  expect(screen.press('\r\r').text).toContain('6×6 arrow');
});

test("a variant's daily puzzle is the same for everyone, and counts for the streak", () => {
  const daily = () => openScreen({ screen: 'menu' }).press('jjjjvdisj\r');
  const screen = daily();
  expect(screen.state.session.game.givens).toEqual(daily().state.session.game.givens);
  expect(screen.text).toContain('disjoint');
  expect(screen.press('H'.repeat(400)).text).toMatch(/Streak +1 day/);
});

const drawnKinds = KINDS.filter(({ shape, draw }) => draw && shape !== 'global');

test.each([
  ['dark', false],
  ['colourless', false],
  ['colourless', true],
])('%s, ASCII %j: no two kinds of clue look alike', (themeName, isAscii) => {
  const pictures = drawnKinds.map((kind) => {
    const { text, frame } = openScreen(
      { screen: 'setter', grid: samplePuzzle([kind]) },
      { themeName, isAscii, analyses: false },
    );
    const board = (isAscii ? text : frame).split('\n').slice(1, -2);
    return isAscii
      ? board.map((line) => [...line.slice(0, 50)].map(toAscii).join('')).join('\n')
      : board.map((line) => line.replace(/(│|\x1b\[48;2;27;).*/, '')).join('\n');
  });
  const alike = drawnKinds.filter((_kind, at) => pictures.indexOf(pictures[at]) < at).map(({ id }) => id);
  // These differ from a sandwich, and from each other, only by their rule text, as on paper.
  expect(alike.filter((id) => !/x-sum|skyscraper/.test(id))).toEqual([]);
});
