import { expect, test } from 'vitest';
import { exampleOf } from '../../source/logic/sudoku/learn/exercise.js';
import { parseTechnique } from '../../source/logic/sudoku/techniques/table.js';
import { gridOf, PUZZLE, SOLUTION, upTo } from '../support/grids.js';
import { cellsOf, KEYS, terminalShowing } from '../support/pty.js';
import { cellTexts, openScreen, playing, signed } from '../support/screen.js';
import { generated } from '../support/variants.js';

const KILLER = generated(['killer'], { level: 'medium' });
const JIGSAW = generated(['jigsaw']);
const cageOf = (cell) => KILLER.rules.clues.findIndex(({ cells }) => cells.includes(cell));
const pairs = (step) => upTo(81).filter((cell) => (step === 1 ? cell % 9 < 8 : cell < 72));

/** For a cell, whether a wall stands at its right, and whether one lies at its foot. */
async function wallsOf(screen) {
  const { layout, x, y } = screen.board;
  const cells = cellsOf(await terminalShowing(screen.frame, 120, 36));
  return (cell) => {
    const [left, foot] = [x + layout.xs[cell % 9], y + layout.ys[Math.floor(cell / 9)] + layout.cell.rows - 1];
    const floor = cells[foot].slice(left, left + layout.inside.columns);
    return {
      1: /[▕▐│┃╎]/.test(cells[foot - 1][left + layout.inside.columns].glyph),
      9: floor.every(({ glyph, underline }) => underline || /[_▂▃╌]/.test(glyph)),
    };
  };
}

test.each(
  ['dark', 'light', 'terminal', 'colourless'].flatMap((theme) => [
    [theme, 80, 24],
    [theme, 120, 36],
  ]),
)(
  '%s at %d×%d: cages and regions have walls, under notes, paint, focus, a selection and a hint',
  async (themeName, columns, rows) => {
    const hasBoxWalls = themeName === 'terminal' || themeName === 'colourless';
    for (const [grid, patchOf] of [
      [KILLER, (cell) => `${cageOf(cell)} ${hasBoxWalls && KILLER.rules.regions[cell]}`],
      [JIGSAW, (cell) => JIGSAW.rules.regions[cell]],
    ]) {
      const screen = playing(grid, { themeName, columns, rows });
      for (const keys of ['', `mw1w/5${KEYS.shiftRight}${KEYS.shiftDown}`, `${KEYS.escape}HHH`]) {
        const walls = await wallsOf(screen.press(keys));
        for (const step of [1, 9])
          expect(
            pairs(step).filter((cell) => walls(cell)[step] !== (patchOf(cell) !== patchOf(cell + step))),
            screen.text,
          ).toEqual([]);
      }
    }
  },
);

test("a box mark never runs into a cage's sum, and a hint leaves the sum and shows only its own cells' candidates", () => {
  const { cells, value } = KILLER.rules.clues.find((cage) => cage.value > 9 && cage.value < 16);
  expect(cellTexts(playing(KILLER).goTo(cells[0]).press('M3'))[cells[0]]).toMatch(new RegExp(`^${value}\\D[^]*³`));
  const screen = playing(KILLER).press('HHH');
  const texts = cellTexts(screen);
  const cage = KILLER.rules.clues[cageOf(screen.state.session.hint.step.eliminate[0].cell)];
  expect(upTo(81).filter((cell) => /[¹²³⁴-⁹]/.test(texts[cell]))).toEqual(cage.cells);
  expect(texts[cage.cells[0]]).toMatch(new RegExp(`^${cage.value}\\D`));
});

test('eight notes that have no room beside a sum name the digit that they lack', () => {
  const [cell] = KILLER.rules.clues.find((cage) => cage.value > 9).cells;
  expect(cellTexts(playing(KILLER).goTo(cell).press(' 12346789'))[cell]).toContain('not ⁵');
});

test("in a killer, the panel gives what is left of the cursor's houses, and a selection's total", () => {
  const screen = playing(KILLER).press('4');
  expect(screen.text).toMatch(/Box +41 left[\s\S]*Row 1 +41 left[\s\S]*Column 1 +41 left/);
  expect(screen.press('\x01').text).toMatch(new RegExp(`${KILLER.rules.clues.length} cages +405`));
});

test('a finished row flashes and then rests, and a BAD one stays', () => {
  const screen = playing(gridOf(PUZZLE), { themeName: 'colourless' });
  for (const cell of upTo(9)) if (PUZZLE[cell] === '.') screen.goTo(cell).press(SOLUTION[cell]);
  expect(screen.text).toContain('1✓');
  expect(screen.wait(1000).text).not.toContain('1✓');
  expect(screen.press('2').wait(1000).text).toContain('1✗');
});

test('m leaves hand-made notes alone, and a hint does not tell what the notes show', () => {
  expect(playing(gridOf(PUZZLE)).press(' 36m').state.session.board.notes[2]).toBe(0b100100);
  const screen = playing(KILLER).press('H');
  const { eliminate } = screen.state.session.hint.step;
  expect(screen.press(`${KEYS.escape}mH`).state.session.hint.step.eliminate).not.toContainEqual(eliminate[0]);
});

test('the help is in groups, with the everyday keys first', () => {
  expect(playing(gridOf(PUZZLE), { columns: 120, rows: 36 }).press('?').text).toMatch(/Everyday.*\n.*move/);
});

test("a hidden single's lesson crosses out what is blocked, and an X-Wing's draws its rows and its columns", () => {
  const lesson = (technique) => openScreen({ screen: 'lesson', technique }, { themeName: 'colourless' });
  const { board, step } = exampleOf(parseTechnique('hidden-single'));
  const boxOf = (cell) => board.rules.regions[cell];
  const blocked = upTo(81).filter(
    (cell) => boxOf(cell) === boxOf(step.place.cell) && !board.cells[cell] && cell !== step.place.cell,
  );
  expect(signed(lesson('hidden-single').press(KEYS.end), '×')).toEqual(blocked);
  const fish = lesson('x-wing').press(`${KEYS.end}H`);
  expect([signed(fish, '═').length > 8, signed(fish, '║').length > 8]).toEqual([true, true]);
});

test('under the sum rule no cell is blamed, and ↓ stays in the column where the cursor is seen', () => {
  const screen = openScreen({ screen: 'checker' }, { themeName: 'colourless' }).press('1234342112344321');
  expect([screen.text.includes('COL-1:BAD'), signed(screen, '✗')]).toEqual([true, []]);
  const cursorAfter = (keys) => openScreen({ screen: 'checker' }).press(keys).state.cursor;
  expect(['1', `1${KEYS.down}`, `1${KEYS.right}`, '12', `12${KEYS.down}${KEYS.up}`].map(cursorAfter)).toEqual([
    0, 4, 1, 1, 1,
  ]);
});
