import { expect, test } from 'vitest';
import { INITIAL_SETTINGS } from '../../source/logic/profile/settings.js';
import { codeOf } from '../../source/logic/sudoku/codes/write-code.js';
import { makeRules } from '../../source/logic/sudoku/grid/rules.js';
import { upTo } from '../support/grids.js';
import { cellsOf, KEYS, pasted, terminalShowing } from '../support/pty.js';
import { openScreen, playing } from '../support/screen.js';
import { generated, peersOf, VARIANTS } from '../support/variants.js';

const KILLER = generated(['killer'], { level: 'medium' });
const cagesOf = ({ rules }) => rules.clues.filter(({ kind }) => kind === 'cage');

test.each(VARIANTS)('a %s is chosen in the dialog, states its rules, and is finished by hints', (variant) => {
  const screen = openScreen({ screen: 'menu' }).click('Play sudoku').click('Variants').click(variant).click('Medium');
  expect(screen.text.split('\n')[0]).toContain(`9×9 ${variant}`);
  expect(screen.text.split('\n').at(-2)).toMatch(/cage|diagonal|region|window|knight|king/i);
  expect(screen.press('H'.repeat(1200)).text).toContain('Solved!');
});

test.each(['dark', 'colourless'])(
  '%s: at 80×24 a killer with all its notes shows every sum in its cage',
  (themeName) => {
    const screen = playing(KILLER, { themeName }).press('m').goTo(80);
    const lines = screen.text.split('\n');
    for (const { cells, value: sum } of cagesOf(KILLER)) {
      const { x, y } = screen.findPick(cells[0]);
      expect(lines[y].slice(x - 1, x + 3)).toContain(String(sum));
    }
  },
);

test("the cursor tints every cell that it sees, a knight's move included", async () => {
  const grid = generated(['anti-knight']);
  const screen = playing(grid).goTo(grid.cells.indexOf(0, 30));
  const points = upTo(81).map((cell) => screen.findPick(cell));
  const cells = cellsOf(await terminalShowing(screen.frame));
  const isBlue = (colour) => (colour & 255) - (colour >> 16) > 40;
  const { cursor } = screen.state.session;
  expect(
    upTo(81).filter((cell) => cell !== cursor && isBlue(cells[points[cell].y][points[cell].x].background)),
  ).toEqual(peersOf(grid.rules)[cursor]);
});

const SMALL = generated(['killer'], { size: 6, level: 'medium' });

test('the panel does the arithmetic of a cage, unless a setting hides it, and a wrong total is told', () => {
  const { cells, value: sum } = cagesOf(KILLER).find((cage) => cage.cells.length === 2 && cage.value < 16);
  const pairs = upTo(10)
    .filter((low) => low > 0 && 2 * low < sum && sum - low < 10)
    .map((low) => `${low}${sum - low}`);
  const screen = playing(KILLER).goTo(cells[0]);
  expect(screen.text).toContain(`${sum} in 2`);
  expect(screen.text).toContain(pairs.join(' '));
  expect(screen.press('8').goTo(cells[1]).press('9').text).toMatch(new RegExp(`The ${sum} cage .*has 17`));
  expect(screen.text).toMatch(/(Row|Column) \d +28 left/);
  expect(playing(KILLER, { profile: { settings: { ...INITIAL_SETTINGS, sums: 'hidden' } } }).text).not.toContain(
    ' left',
  );
});

test('the checker opens a variant, and its walk comes to the cages', () => {
  const screen = openScreen({ screen: 'checker' }).press(pasted(codeOf(SMALL)));
  expect(screen.text).toContain('6×6 killer');
  expect(screen.press(`w${KEYS.right.repeat(18)}`).text).toContain('CAGE-1:OPEN');
});

test('the same givens under other rules are another game', () => {
  const diagonal = generated(['diagonal'], { size: 6 });
  const saved = playing(diagonal).press('m').state.session.game;
  const cage = { kind: 'cage', cells: [0, 1] };
  const other = { ...diagonal, rules: makeRules({ size: 6, clues: [...diagonal.rules.clues, cage] }) };
  const isResumed = (grid) => playing(grid, { games: [{ ...saved, id: 'saved' }] }).state.session.game.id === 'saved';
  expect([isResumed(diagonal), isResumed(other)]).toEqual([true, false]);
});
