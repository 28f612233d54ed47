// npm run stock: keeps the puzzles of the stock that still need their technique, and finds more where there are too few.
// It is seeded. From nothing it takes some minutes. Ids after `--` name the only techniques to work on.
import { writeFileSync } from 'node:fs';
import { createRandom } from '../source/logic/random.js';
import { codeOf } from '../source/logic/sudoku/codes/write-code.js';
import { type Digging, drafts, setPair } from '../source/logic/sudoku/generate/drafts.js';
import type { Grid } from '../source/logic/sudoku/grid/grid.js';
import { exerciseIn } from '../source/logic/sudoku/learn/exercise.js';
import {
  EXAMPLE_COUNT,
  generateByTechnique,
  hasAsHardestStep,
  isRare,
  stockOf,
} from '../source/logic/sudoku/learn/puzzles-by-technique.js';
import { shuffledCopy } from '../source/logic/sudoku/learn/shuffled-copy.js';
import { proofOf } from '../source/logic/sudoku/techniques/finding.js';
import { isSingle, TECHNIQUES, type Technique } from '../source/logic/sudoku/techniques/table.js';
import { stepLines, type WorkedStep } from '../source/logic/sudoku/techniques/worked-step.js';

const RARE_STOCK = 6;
/** The examples are the clearest of so many puzzles. */
const CHOICES = 14;

const random = createRandom('stock');

/** Gives back pairs of cells that leave the technique needed, until nothing harder is. */
function eased(original: Digging, technique: Technique): Grid | undefined {
  const draft = { ...original, cells: [...original.cells] };
  for (const cell of draft.emptied) {
    if (hasAsHardestStep(draft, technique)) return draft;
    setPair(draft, cell, true);
    if (!exerciseIn(draft, technique)) setPair(draft, cell, false);
  }
  return undefined;
}

function findRare(technique: Technique): Grid {
  for (const draft of drafts(9, technique.level === 'expert' ? 'extreme' : 'hard', random)) {
    const puzzle = exerciseIn(draft, technique) && eased(draft, technique);
    if (puzzle) return puzzle;
  }
  throw new Error('the drafts ran out');
}

/** Whether a step has the shape that its lesson describes first. */
function isTypical({ technique = '', parts, links, eliminate, idea, conclusion }: WorkedStep): boolean {
  const cells = [...new Set(parts[0]?.candidates.map(({ cell }) => cell))];
  const linesOf = (line: (cell: number) => number): number[] =>
    cells.map((cell) => cells.filter((other) => line(other) === line(cell)).length);
  if (/x-wing|fish/.test(technique)) return parts[0].units?.[0].kind === 'row';
  if (technique === 'empty-rectangle')
    return (
      linesOf((cell) => cell % 9).some((count) => count > 1) &&
      linesOf((cell) => Math.floor(cell / 9)).some((count) => count > 1)
    );
  if (technique === 'unique-rectangle') return conclusion.startsWith('Only') && parts[0].candidates.length === 6;
  if (technique === 'hidden-single') return /box, \d fits/.test(idea) && parts[1]?.candidates.length > 1;
  if (technique === 'simple-colouring') return conclusion.includes('sees both');
  if (/^(innie|hidden-cage)/.test(technique)) return /^\w+ \S+( box)? adds/.test(idea) && !idea.includes(' As ');
  if (/clue/.test(technique)) return eliminate.length > 1 && !idea.includes('partly');
  if (technique === 'common-peer') return conclusion.includes('knight');
  if (technique === 'alternating-inference-chain')
    return (
      links.some(({ off, on }) => off[0].digit !== on?.digit) && links.some(({ off, on }) => off[0].digit === on?.digit)
    );
  return technique !== 'cage-combination' || eliminate.length > 5;
}

/** A lesson is easiest to follow with a short proof of the usual shape, on a board with few candidates. */
function clutterOf(puzzle: Grid, technique: Technique): number {
  const use = exerciseIn(puzzle, technique);
  if (!use || !hasAsHardestStep(puzzle, technique)) return Number.POSITIVE_INFINITY;
  const { step, board } = use;
  const size = isSingle(technique) ? 0 : 4 * proofOf(step).length + stepLines(9, step).join(' ').length / 8;
  return (isTypical(step) ? 0 : 1000) + size + board.cells.filter((digit) => digit === 0).length;
}

function clearestFirst(puzzles: readonly Grid[], technique: Technique): Grid[] {
  const different = new Map(puzzles.map((puzzle) => [codeOf(puzzle), puzzle]));
  const judged = [...different.values()].map((puzzle) => ({ puzzle, clutter: clutterOf(puzzle, technique) }));
  return judged
    .filter(({ clutter }) => Number.isFinite(clutter))
    .sort((a, b) => a.clutter - b.clutter)
    .map(({ puzzle }) => puzzle);
}

function stockFor(technique: Technique): Grid[] {
  const kept = stockOf(technique);
  if (!isRare(technique)) {
    const fresh = Array.from({ length: CHOICES }, () => generateByTechnique(technique, random).puzzle);
    return clearestFirst([...kept, ...fresh], technique).slice(0, EXAMPLE_COUNT);
  }
  // A shuffled copy may have the typical shape where its original does not.
  const best = (puzzle: Grid): Grid[] =>
    clearestFirst([puzzle, ...Array.from({ length: 5 }, () => shuffledCopy(puzzle, random))], technique).slice(0, 1);
  const stock = kept.flatMap(best);
  while (stock.length < RARE_STOCK)
    stock.push(...best(stock.length > 1 ? shuffledCopy(stock[random(stock.length)], random) : findRare(technique)));
  return clearestFirst(stock, technique);
}

const wanted = process.argv.slice(2);
const stock = TECHNIQUES.map((technique) => {
  const puzzles = wanted.length === 0 || wanted.includes(technique.id) ? stockFor(technique) : stockOf(technique);
  console.error(technique.id, clutterOf(puzzles[0], technique) < 1000 ? '' : 'has no typical example');
  return [technique.id, puzzles.map(codeOf)];
});
writeFileSync('source/logic/sudoku/learn/stock.json', `${JSON.stringify(Object.fromEntries(stock), undefined, 2)}\n`);
