import { attempt, counted, InputError, listOf, quote } from '../../common.js';
import { boxRegions, boxShapeOf, boxShapesOf, type Grid, makeRules, requireDigits } from '../grid/index.js';
import { edgesOf, groupsOf, patchesAlike, patchesOf } from '../grid/patches.js';
import { cellName, isSize, SIZES, type Size, sizeName } from '../grid/size.js';
import { type Clue, cageClue, cluesOf, type Rules } from '../rules/index.js';

// The game IDs of Simon Tatham's Solo: `PARAMETERS:GIVENS[,REGIONS][,CAGES,SUMS]`.
// In values, a letter is a run of blanks and `_` parts two numbers. In edges, `_` is a wall, `a` to `y` are 1 to 25
// open edges and then a wall, and `z` is 26 with no wall. One more wall closes the list.

const GAME_ID = /^(\d{1,2})(?:x(\d{1,2}))?([a-z][a-z\d]{0,15})?(?:#\S+|:(\S+?)\.?)$/;
/** The difficulty and the symmetry, which matter only to Solo's generator. */
const GENERATOR_OPTIONS = /d[a-z]|md?\d+|r\d+|a/g;

const runLength = (letter: string): number => letter.charCodeAt(0) - 96;
const runLetter = (length: number): string => String.fromCharCode(96 + length);

function readValues(text: string, size: Size, part: string): number[] {
  const values = (text.match(/\d+|[a-z]/g) ?? []).flatMap((piece) =>
    /\d/.test(piece) ? [Number(piece)] : new Array<number>(runLength(piece)).fill(0),
  );
  if (values.length === size * size) return values;
  const found = `${part} for ${counted(values.length, 'cell')}`;
  throw new InputError(`the Solo ID has ${found}; a ${sizeName(size)} needs ${size * size}`);
}

function writeValues(values: readonly number[]): string {
  const spelled = values.map((value, cell) => (value === 0 ? '.' : `${values[cell - 1] ? '_' : ''}${value}`));
  return spelled.join('').replace(/\.{1,26}/g, (run) => runLetter(run.length));
}

function readPatches(text: string, size: Size, noun: string): number[] {
  const edges = edgesOf(size);
  const marks = text.replace(/[a-z]/g, (letter) => ' '.repeat(runLength(letter)) + (letter === 'z' ? '' : '_'));
  const open = edges.filter((_edge, index) => marks[index] === ' ');
  if (marks.length === edges.length + 1 && /^[ _]*_$/.test(marks)) return patchesOf(size, open);
  throw new InputError(`the borders of the Solo ID's ${noun} do not fit a ${sizeName(size)}`);
}

function writePatches(size: Size, labels: readonly number[]): string {
  const marks = edgesOf(size).map(([first, second]) => (labels[first] === labels[second] ? ' ' : '_'));
  return `${marks.join('')}_`.replace(/ {26}/g, 'z').replace(/ +_/g, (run) => runLetter(run.length - 1));
}

function readGame(rows: number, columns: number, options: string, description?: string): Grid {
  if (description === undefined) throw new InputError('a Solo random seed holds no grid; copy the game ID instead');
  const flags = options.replace(GENERATOR_OPTIONS, '');
  const unknown = /[^xjk]/.exec(flags)?.[0];
  if (unknown) throw new InputError(`the Solo ID has the unknown option ${quote(unknown)}`);
  const size = rows * columns;
  const isJigsaw = flags.includes('j') || columns === 1;
  if (!isSize(size) || !(isJigsaw || boxShapesOf(size).some((shape) => shape.rows === rows))) {
    const shapes = SIZES.flatMap(boxShapesOf).map((shape) => `${shape.rows}×${shape.columns}`);
    const what = isJigsaw ? `is a ${sizeName(size)}` : `has regions of ${rows}×${columns}`;
    throw new InputError(`the Solo ID ${what}; only the sizes with boxes of ${listOf(shapes, 'or')} are read`);
  }
  const stray = /[^\da-z_,]/.exec(description)?.[0];
  if (stray) throw new InputError(`${quote(stray)} has no place in a Solo ID`);
  const names = ['givens', ...(isJigsaw ? ['regions'] : []), ...(flags.includes('k') ? ['cages', 'sums'] : [])];
  const parts = description.split(',');
  if (parts.length !== names.length) {
    throw new InputError(`the Solo ID has ${counted(parts.length, 'part')}, and needs just its ${listOf(names)}`);
  }
  const cells = readValues(parts[0], size, 'values');
  const regions = isJigsaw ? readPatches(parts[1], size, 'regions') : boxRegions(size, { rows, columns });
  const clues = flags.includes('x') ? cluesOf('diagonal', size) : [];
  if (flags.includes('k')) {
    const [cages, sums] = parts.slice(-2);
    clues.push(...cagesOf(size, readPatches(cages, size, 'cages'), readValues(sums, size, 'sums')));
  }
  return requireDigits({ size, rules: makeRules({ size, regions, clues }), cells });
}

/** Makes a cage of each patch. Its sum stands on one of its cells, and the others have 0. */
export function cagesOf(size: Size, patches: readonly number[], sums: readonly number[]): Clue[] {
  return groupsOf(patches).map((cells) => {
    const written = cells.map((cell) => sums[cell]).filter((sum) => sum !== 0);
    if (written.length === 1) return cageClue(cells, written[0]);
    const found = written.length > 1 ? 'several sums' : 'no sum';
    throw new InputError(`the cage at ${cellName(cells[0], size)} has ${found}`);
  });
}

/** Undefined for text that is no Solo ID. */
export function readSoloId(text: string): Grid | undefined {
  const match = GAME_ID.exec(text);
  if (!match) return undefined;
  const [, rows, columns, options = '', description] = match;
  const impliedColumns = options.includes('j') ? 1 : rows;
  const read = (): Grid => readGame(Number(rows), Number(columns ?? impliedColumns), options, description);
  const isVariant = /^[xjk]+$/.test(options.replace(GENERATOR_OPTIONS, ''));
  const hasRuns = description === undefined || /^(?=.*\d)(?=.*[a-z_])[\da-z_,]+$/.test(description);
  if (isVariant || (columns !== undefined && hasRuns)) return read();
  // `3x3:easy`, `3x3:5300700…` and `3:53__7…` may be a title, or a line with a label. They count only if they read whole.
  const grid = attempt(read);
  return grid instanceof InputError ? undefined : grid;
}

function cagesIn({ clues }: Rules): Clue[] {
  return clues.filter(({ kind }) => kind === 'cage');
}

function cageLabels(rules: Rules): number[] {
  const cages = cagesIn(rules);
  return rules.regions.map((_region, cell) => cages.findIndex(({ cells }) => cells.includes(cell)));
}

/** What Solo cannot hold of these rules, if anything. */
export function beyondSolo(rules: Rules): string | undefined {
  const { size, regions, clues } = rules;
  const diagonals = clues.filter(({ kind }) => kind.startsWith('diagonal'));
  const foreign = clues.find((clue) => clue.kind !== 'cage' && !diagonals.includes(clue));
  if (foreign) return `the ${foreign.kind} rule`;
  if (diagonals.length === 1) return 'one diagonal alone';
  if (rules.partial) return 'a cell that is in no region';
  if (!boxShapeOf(rules) && new Set(patchesAlike(size, regions)).size > size) return 'a region that is in pieces';
  const cages = cagesIn(rules);
  if (cages.length === 0) return undefined;
  const labels = cageLabels(rules);
  if (labels.includes(-1)) return `a killer in which ${cellName(labels.indexOf(-1), size)} has no cage`;
  if (cages.flatMap(({ cells }) => cells).length > size * size) return 'cages that overlap';
  if (cages.some(({ value }) => value === undefined)) return 'a cage with no sum';
  if (cages.some(({ cells }) => cells.length === 1)) return 'a cage of one cell';
  return groupsOf(patchesAlike(size, labels)).length > cages.length ? 'a cage that is in pieces' : undefined;
}

/** For rules of which nothing is `beyondSolo`. */
export function writeSoloId({ size, rules, cells }: Grid): string {
  const shape = boxShapeOf(rules);
  const cages = cagesIn(rules);
  const hasDiagonals = rules.clues.some(({ kind }) => kind.startsWith('diagonal'));
  const parameters = `${shape ? `${shape.rows}x${shape.columns}` : `${size}j`}${hasDiagonals ? 'x' : ''}`;
  const parts = [writeValues(cells), ...(shape ? [] : [writePatches(size, rules.regions)])];
  if (cages.length === 0) return `${parameters}:${parts}`;
  const sums = cells.map((_value, cell) => cages.find((cage) => cage.cells[0] === cell)?.value ?? 0);
  return `${parameters}k:${parts},${writePatches(size, cageLabels(rules))},${writeValues(sums)}`;
}
