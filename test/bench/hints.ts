import { createRandom } from '../../source/logic/random.js';
import { applyMoves, firstBoard } from '../../source/logic/sudoku/game/board.js';
import { hintFor } from '../../source/logic/sudoku/game/hint.js';
import { makeExercise } from '../../source/logic/sudoku/learn/exercise.js';
import { solveGrid } from '../../source/logic/sudoku/solve/solve.js';
import { deductions } from '../../source/logic/sudoku/techniques/deduce.js';
import { gradeOf } from '../../source/logic/sudoku/techniques/grade.js';
import { Position } from '../../source/logic/sudoku/techniques/position.js';
import { TECHNIQUES } from '../../source/logic/sudoku/techniques/table.js';
import { usefulSteps } from '../../source/logic/sudoku/techniques/useful-steps.js';
import { CLI } from '../support/pty.js';
import { gridsIn, median, NODE, percent, report, setText, spread, timeCommand, timed, timeSpeller } from './measure.js';

function spearman(pairs) {
  const [first, second] = [0, 1].map((side) => {
    const sorted = pairs.map((pair) => pair[side]).sort((a, b) => a - b);
    return pairs.map((pair) => (sorted.indexOf(pair[side]) + sorted.lastIndexOf(pair[side]) - pairs.length + 1) / 2);
  });
  const dot = (a, b) => a.reduce((total, value, index) => total + value * b[index], 0);
  return (dot(first, second) / Math.sqrt(dot(first, first) * dot(second, second))).toFixed(3);
}

export function benchRate() {
  for (const name of ['rated-mixed.txt', 'rated-diabolical.txt', 'top1465.txt']) {
    const text = setText(name);
    if (!text) continue;
    const grids = gridsIn(text);
    const grades = grids.map((grid) => gradeOf(grid));
    report(
      `${name} explained to the end`,
      percent(grades, ({ level }) => level !== 'extreme'),
    );
    if (!name.startsWith('rated')) continue;
    const pairs = text
      .trim()
      .split('\n')
      .map((line, index) => [Number(line.trim().split(/\s+/).at(-1)), grades[index].rating]);
    report(
      '  within 0.2 of its ratings',
      percent(pairs, ([theirs, ours]) => Math.abs(theirs - ours) < 0.25),
    );
    report(
      '  Spearman: all, and from 2.5 up',
      `${spearman(pairs)}, ${spearman(pairs.filter(([rating]) => rating >= 2.5))}`,
    );
    report(
      '  within 0.2, of those rated from 7.0 up',
      percent(
        pairs.filter(([theirs]) => theirs >= 7),
        ([theirs, ours]) => Math.abs(theirs - ours) < 0.25,
      ),
    );
  }
}

/** The time of every hint, where a puzzle is played by hints alone. */
function hintTimes(givens) {
  const puzzle = { givens, solution: solveGrid(givens).solution };
  const times = [];
  for (let board = firstBoard(givens); board.cells.includes(0); )
    times.push(
      timed(() => {
        board = applyMoves(board, [hintFor(board, puzzle).move], puzzle);
      }),
    );
  return times;
}

export function benchHints() {
  const spell = timeSpeller();
  for (const name of ['rated-diabolical.txt', 'top1465.txt', 'solo-killer.tsv', 'links.tsv', 'drawn-links.tsv']) {
    const text = setText(name);
    if (!text) continue;
    const grids = gridsIn(text.replace(/\t.*/g, '')).filter(Boolean);
    // A hard drawn puzzle takes hundreds of slow hints, so only every twelfth is played.
    const played = name.endsWith('links.tsv') ? grids.filter((_grid, at) => at % 12 === 0) : grids.slice(0, 100);
    const times = played.flatMap(hintTimes);
    report(`${times.length} hints on ${played.length} of ${name}`, spread(times, spell));
    if (!name.startsWith('rated')) continue;
    const [all, useful] = [deductions, usefulSteps].map(
      (stepsOf) =>
        grids
          .flatMap((grid) => Array.from(stepsOf(new Position(grid)), ({ finding }) => !finding.place))
          .filter(Boolean).length,
    );
    report(
      '  eliminating steps: the easiest each time, and those kept',
      `${all}, ${useful}: ${Math.round(100 - (100 * useful) / all)}% fewer`,
    );
  }
}

export function benchLearn() {
  const random = createRandom('bench');
  const measures = {
    'a practice position': (technique) =>
      Math.max(...[1, 2, 3].map(() => timed(() => makeExercise(technique, random)))),
    'generate --technique': ({ id }) => timeCommand([NODE, CLI, 'generate', '--technique', id, '--seed', 'bench']),
  };
  for (const [name, measure] of Object.entries(measures)) {
    const times = TECHNIQUES.map(measure);
    const worst = Math.max(...times);
    report(
      name,
      `median ${median(times).toFixed(0)} ms, worst ${worst.toFixed(0)} ms (${TECHNIQUES[times.indexOf(worst)].id})`,
    );
  }
}
