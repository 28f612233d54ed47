import { makeRules } from '../../source/logic/sudoku/grid/index.js';
import { analyse } from '../../source/logic/sudoku/set/analysis.js';
import { gridsIn, linesOf, report, spread, timeSpeller } from './measure.js';
import { drawnPuzzles } from './variants.js';

/** How long the desk waits for a draft's count, and for its true candidates. */
function waitsFor(grid) {
  const started = performance.now();
  let count = 0;
  for (const analysis of analyse(grid)) {
    if (analysis) count ||= performance.now() - started;
    if (analysis?.digits) break;
  }
  return [count, performance.now() - started];
}

/** A draft that has only the first part of a puzzle's givens and clues. */
function partOf({ size, rules, cells }, share) {
  const clues = rules.clues.slice(0, Math.ceil(share * rules.clues.length));
  const givens = cells.map((digit, cell) => (cell < share * cells.length ? digit : 0));
  return { size, rules: makeRules({ ...rules, clues }), cells: givens };
}

export async function benchSetter() {
  const spell = timeSpeller();
  const puzzles = gridsIn(linesOf(await drawnPuzzles()));
  for (const [name, share] of Object.entries({ finished: 1, 'nearly finished': 0.8, 'nearly empty': 0.1 })) {
    const waits = puzzles.map((grid) => waitsFor(partOf(grid, share)));
    for (const [at, what] of ['the count', 'the true candidates'].entries())
      report(
        `${what} of a ${name} draft`,
        spread(
          waits.map((pair) => pair[at]),
          spell,
        ),
      );
  }
}
