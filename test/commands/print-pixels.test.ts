// These look at a sheet as a printer would, through Poppler's pdftoppm. Where that is not installed they are skipped.
import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { emptyGrid, makeRules } from '../../source/logic/sudoku/grid/index.js';
import { KINDS } from '../../source/logic/sudoku/rules/registry.js';
import { sampleClue } from '../../source/logic/sudoku/rules/samples.js';
import { writePdf } from '../../source/system/paper/pdf.js';
import { upTo } from '../support/grids.js';
import { linkOf } from './links.js';
import { pagesOf, print } from './sheets.js';

/** The first page in grey, at a pixel a point. */
function firstPage(input) {
  const { stdout } = spawnSync('pdftoppm', '-gray -r 72 -l 1 -'.split(' '), { input });
  const [header, width, height] = /^P5\s(\d+) (\d+)\s255\s/.exec(stdout.toString('latin1', 0, 20));
  const at = (x, y) => stdout[header.length + Math.round(y) * width + Math.round(x)];
  const darkest = (left, top, right, bottom) =>
    Math.min(...upTo(bottom - top).map((y) => Math.min(...upTo(right - left).map((x) => at(left + x, top + y)))));
  return { width: Number(width), height: Number(height), at, darkest };
}

const gridWith = (kinds) => emptyGrid(makeRules({ size: 4, clues: kinds.map((kind) => sampleClue(kind)) }, true));

describe.skipIf(spawnSync('pdftoppm', ['-v']).error)('on paper', () => {
  test('there are walls, lines between cells, a cage with its sum, a thermometer and a pale thin line', () => {
    const link = linkOf('.'.repeat(16), {
      killercage: [{ cells: ['R1C1', 'R1C2'], value: '5' }],
      thermometer: [{ lines: [['R3C1', 'R3C2', 'R4C2']] }],
      line: [{ lines: [['R4C3', 'R4C4']], outlineC: '#dddddd', width: 0.01 }],
    });
    const { at, darkest, width } = firstPage(print('--output - --as-is', link).stdout);
    // A lone grid fills the width between the margins.
    const [left, top, pitch] = [42, 60, (width - 1 - 84) / 4];
    const point = (x, y) => [left + x * pitch, top + y * pitch].map(Math.round);
    const near = (x, y) => darkest(...point(x - 0.02, y - 0.02), ...point(x + 0.02, y + 0.02));
    for (const line of [0, 2, 4]) expect([near(line, 1.5), near(2.5, line)], `wall ${line}`).toEqual([0, 0]);
    for (const grey of [near(1, 1.5), near(3, 1.5), near(2.5, 1), near(2.5, 3)]) expect(grey).toBeCloseTo(128, -2);
    const cage = upTo(200).map((step) => at(...point(0.1 + step * 0.009, 0.91)) < 128);
    expect(cage.filter((isInk, step) => isInk && !cage[step - 1]).length, 'dashes').toBeGreaterThan(10);
    expect(darkest(...point(0.08, 0.14), ...point(0.2, 0.28)), 'the sum').toBeLessThan(64);
    const tube = [near(0.5, 2.2), near(1.25, 2.5), near(1.5, 3.3)];
    for (const grey of [...tube, near(3.25, 3.5) + 40]) expect(grey).toBeCloseTo(196, -1);
    expect([near(2.5, 0.91), near(1.5, 2.2), near(0.5, 3.5)]).toEqual([255, 255, 255]);
  });

  test.each([
    [6, 2, 3],
    [2, 1, 2],
  ])(
    'at %d to a page of Letter, no rules run into the next puzzle, and none are lost',
    async (perPage, across, down) => {
      const withText = (text) => ({ ...gridWith([]), source: { title: 'W'.repeat(99), text } });
      const grids = [
        gridWith(KINDS),
        withText('AVAWAY '.repeat(perPage > 2 ? 3 : 120)),
        withText(`${'A line.\n'.repeat(40)}Its end.`),
        withText(''),
        gridWith(KINDS.slice(0, 4)),
        gridWith(KINDS),
      ];
      const bytes = await writePdf(
        grids.map((givens) => ({ givens })),
        { perPage, paper: 'letter' },
      );
      const { darkest, width, height } = firstPage(bytes);
      // Puzzles stand 22 points apart, within margins of 42.
      const gaps = (length, count) => upTo(count).map((at) => Math.round(20 + ((at + 1) * (length - 62)) / count));
      const inGaps = [
        ...gaps(width, across).map((x) => darkest(x + 3, 0, x + 18, height)),
        ...gaps(height, down).map((y) => darkest(0, y + 5, width, y + 20)),
      ];
      expect(inGaps).toEqual(inGaps.map(() => 255));
      const text = (await pagesOf(bytes)).map((page) => page.text.replaceAll(' ', '')).join('');
      for (const { kind, ...clue } of grids[0].rules.clues) {
        const { house, sentence } = KINDS.find(({ id }) => id === kind);
        expect(text).toContain((house ?? sentence({ kind, ...clue }, 4)).replaceAll(' ', ''));
      }
      expect(text).toContain('Itsend.');
    },
  );
});
