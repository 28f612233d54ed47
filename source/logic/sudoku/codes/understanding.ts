// Prose and drawings can hold any rule at all. They are taken to add none only if our rules give the setter's answer.

import { InputError, listOf, oneLine, quote, shortened } from '../../common.js';
import { isWrong } from '../grid/grid.js';
import { canBeMet, cellName, differ, type Grid, geometryOf, makeRules, type Source, type Unit } from '../grid/index.js';
import { solveGrid } from '../solve/solve.js';
import { DRAWING_FIELDS, readDrawings } from './drawings.js';
import { itemsOf, objectsOf, textOf } from './json.js';

const LONGEST_QUOTE = 400;

/** The fields of a link that are neither rules of ours nor drawings. */
function unknownFields({ fields = {} }: Source): string[] {
  const inCells = objectsOf(fields.grid).flatMap((cell) => Object.keys(cell).filter((key) => !/^c(Array)?$/.test(key)));
  const names = Object.keys(fields).filter((field) => field !== 'grid' && !DRAWING_FIELDS.includes(field));
  const isNames = (field: string): boolean => itemsOf(fields[field]).some((item) => typeof item === 'string');
  const told = names.map((field) => (isNames(field) ? `${field}: ${itemsOf(fields[field]).map(textOf)}` : field));
  return [...new Set([...told, ...inCells])];
}

/** Whether a puzzle brings anything in which a rule of its own could stand. */
export function mayHideRules({ source = {}, size }: Grid): boolean {
  return !!source.text || unknownFields(source).length > 0 || readDrawings(source.fields ?? {}, size).length > 0;
}

/** Why our rules cannot be all that a puzzle has, if they cannot. */
export function whyNotUnderstood(grid: Grid): string | undefined {
  const { source } = grid;
  const mayHide = source && mayHideRules(grid);
  if (!source || !(mayHide || source.solution)) return undefined;
  const solved = solveGrid(grid);
  const ours = solved.status === 'unique' ? solved.solution : [];
  const differs = ours.findIndex((digit, cell) => isWrong(source.solution ?? [], cell, digit));
  if (differs < 0 && (solved.status === 'unique' || !mayHide)) return undefined;
  const cause =
    differs < 0
      ? 'the puzzle has no single solution by the rules that gridtui knows'
      : `the link stores a solution that differs in ${cellName(differs, grid.size)} from the one that gridtui's rules give`;
  if (!mayHide) return cause;
  const text = oneLine(source.text ?? '');
  const unknown = unknownFields(source).slice(0, 8).map(quote);
  const places = [
    unknown.length > 0 && `its ${unknown.length > 1 ? 'fields' : 'field'} ${listOf(unknown)}`,
    text && `its text, "${shortened(text, LONGEST_QUOTE)}"`,
  ].filter(Boolean);
  return `${cause}, so another rule may stand in ${places.join(' or ') || 'its drawings or colours'}; gridtui sudoku plays it as drawn`;
}

export function requireUnderstood(grid: Grid): void {
  const why = whyNotUnderstood(grid);
  if (why) throw new InputError(why);
}

/** The puzzle with no rule but those regions, rows and columns that its stored solution, if any, also obeys. */
export function asDrawn(grid: Grid): Grid {
  const { size, rules, source } = grid;
  const { houses } = geometryOf(makeRules({ ...rules, clues: [], trusted: undefined }));
  const isObeyed = ({ cells }: Unit): boolean => canBeMet([differ(cells)], size, source?.solution ?? grid.cells);
  return { ...grid, rules: makeRules({ ...rules, trusted: houses.filter(isObeyed).map(({ index }) => index) }, true) };
}

export function isAsDrawn({ rules }: Pick<Grid, 'rules'>): boolean {
  return rules.trusted !== undefined;
}

/** "Warm Front, by A. Setter", on one line and safe to show. */
export function creditOf({ source }: Pick<Grid, 'source'>): string {
  return oneLine([source?.title, source?.setter && `by ${source.setter}`].filter(Boolean).join(', '));
}
