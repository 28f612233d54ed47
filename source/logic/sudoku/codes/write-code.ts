import { InputError, range } from '../../common.js';
import type { Grid, Size } from '../grid/index.js';
import { allDigits, digitsOf, figuresOfClue, isClassic, requireDigits, toLine } from '../grid/index.js';
import { type Clue, drawnRegions, kindOfClue } from '../rules/index.js';
import { needsCandidates } from '../solve/solve.js';
import { writeClueEntry } from './clue-entries.js';
import { entryOfFigure, gathered } from './drawings.js';
import { defaultRegion } from './fpuzzles.js';
import { itemsOf, type Json } from './json.js';
import { pack } from './packing.js';
import { rulesInWords } from './rules-in-words.js';
import { beyondSolo, writeSoloId } from './solo.js';
import { whyNotUnderstood } from './understanding.js';

/** What a link holds besides the puzzle. */
export interface LinkOptions {
  /** A player's digits, which are not given. */
  readonly entries?: readonly number[];
  /** SudokuPad shows no given pencil marks, so it gets them as a player's too. */
  readonly isForSudokuPad?: boolean;
}

function fpuzzlesCell({ size, rules, cells, candidates, source }: Grid, cell: number, options: LinkOptions): object {
  const mask = cells[cell] === 0 ? candidates?.[cell] : undefined;
  const marks = mask === undefined || mask === allDigits(size) ? undefined : mask === 0 ? [0] : digitsOf(mask);
  // Numbered as f-puzzles numbers boxes, classic regions need not be written.
  const labels = drawnRegions(rules);
  const region = labels[cell] < 0 ? null : [...new Set(labels)].filter((label) => label >= 0).indexOf(labels[cell]);
  return {
    ...(itemsOf(source?.fields?.grid)[cell] as Json),
    value: cells[cell] || options.entries?.[cell] || undefined,
    given: cells[cell] !== 0 || undefined,
    region: region === defaultRegion(cell, size) ? undefined : region,
    givenPencilMarks: marks,
    centerPencilMarks: options.isForSudokuPad ? marks : undefined,
  };
}

function clueFields(clue: Clue, size: Size, number: number): [string, unknown][] {
  const { field, shape, picture } = kindOfClue(clue);
  const [name, item] = field.split(' ');
  if (shape === 'global') return item ? [[name, item]] : [];
  const drawn = picture ? figuresOfClue(clue, size, number).map((figure) => entryOfFigure(figure, size)) : [];
  const pictures = drawn.map(([drawing, entry]): [string, Json] => [drawing, { ...entry, fromConstraint: picture }]);
  return [[name, writeClueEntry(clue, size)], ...pictures];
}

/** The rules are also in words, since neither site draws anything for some of them. */
function packed(grid: Grid, options: LinkOptions): string {
  const { size, rules, source: { title, setter, text, solution, fields = {} } = {} } = requireDigits(grid);
  const kept = Object.entries(fields).flatMap(([field, value]) =>
    field === 'grid' ? [] : itemsOf(value).map((entry) => [field, entry] as const),
  );
  const switches = rules.clues.map(kindOfClue).filter(({ shape, field }) => shape === 'global' && !field.includes(' '));
  return pack({
    size,
    title,
    author: setter,
    ruleset: text ?? rulesInWords(rules),
    solution,
    ...fields,
    grid: range(size).map((row) => range(size, row * size).map((cell) => fpuzzlesCell(grid, cell, options))),
    ...Object.fromEntries(switches.map(({ field }) => [field, true])),
    ...gathered([...kept, ...rules.clues.flatMap((clue, at) => clueFields(clue, size, at + 1))]),
  });
}

export function toFpuzzles(grid: Grid, options: LinkOptions = {}): string {
  return `https://www.f-puzzles.com/?load=${packed(grid, options)}`;
}

export function toSudokuPad(grid: Grid): string {
  return `https://sudokupad.app/fpuzzles${encodeURIComponent(packed(grid, { isForSudokuPad: true }))}`;
}

/** Throws an InputError where Solo cannot hold the rules. */
export function toSolo(grid: Grid): string {
  const beyond = beyondSolo(grid.rules);
  if (beyond) throw new InputError(`a Solo ID cannot hold ${beyond}; an f-puzzles link can`);
  return writeSoloId(requireDigits(grid));
}

/** What only a link can hold of a puzzle, and it cannot be solved without. */
export function neededExtras(grid: Grid): string | undefined {
  if (needsCandidates(grid)) return 'the candidates that this puzzle needs';
  return whyNotUnderstood(grid) && "this puzzle's own text, drawings or solution";
}

/** One line that holds all that is needed to solve a puzzle. It is for a grid whose values are in range. */
export function codeOf(grid: Grid): string {
  if (neededExtras(grid)) return toFpuzzles(grid);
  if (isClassic(grid.rules)) return toLine(grid.cells);
  return grid.candidates || beyondSolo(grid.rules) ? toFpuzzles(grid) : toSolo(grid);
}
