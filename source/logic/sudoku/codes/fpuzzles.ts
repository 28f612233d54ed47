import { grouped, InputError, quote, range, wholeNumber } from '../../common.js';
import type { Grid, Size, Source } from '../grid/index.js';
import { allDigits, CLASSIC_BOXES, cellName, digitBit, makeRules, maskOf, parseSize } from '../grid/index.js';
import { type Clue, KINDS } from '../rules/index.js';
import { ENTRY_FIELDS, readClueEntry } from './clue-entries.js';
import { DRAWING_FIELDS, readDrawings } from './drawings.js';
import { isObject, isUsed, itemsOf, type Json, objectsOf, textOf, usedFields } from './json.js';
import { isOwnText } from './rules-in-words.js';

/** These say nothing of the rules. Any other field that we do not read is kept, and may be a rule that we lack. */
const HARMLESS_FIELDS = [
  ...['size', 'grid', 'title', 'author', 'ruleset', 'solution', 'metadata', 'successMessage'],
  ...['disabledlogic', 'truecandidatesoptions', 'highlightConflicts'],
];
const HARMLESS_CELL_FIELDS = [
  ...['value', 'given', 'region', '_region', 'givenPencilMarks'],
  ...['centerPencilMarks', 'cornerPencilMarks', 'candidates', 'highlight', 'highlightArray'],
];
const MOST_FIGURES = 2000;

/** The region of a cell that names none. These count across, and then down. */
export function defaultRegion(cell: number, size: Size): number {
  const { rows, columns } = CLASSIC_BOXES[size];
  return Math.floor(cell / size / rows) * rows + Math.floor((cell % size) / columns);
}

export function refuseFog(puzzle: Json, cages: unknown): void {
  const isFog = ({ value }: Json): boolean => /^(FOW$|FOGLIGHT)/i.test(textOf(value));
  if (['foglight', 'fogofwar', 'triggereffect'].some((field) => isUsed(puzzle[field])) || objectsOf(cages).some(isFog))
    throw new InputError('the puzzle has fog, which gridtui does not play');
}

function readCells(rows: unknown, size: Size): Json[] {
  const isLine = (line: unknown): line is unknown[] => Array.isArray(line) && line.length === size;
  const cells = isLine(rows) && rows.every(isLine) ? rows.flat() : [];
  if (cells.length === size * size && cells.every(isObject)) return cells;
  throw new InputError(`the puzzle's grid does not have the ${size} rows of ${size} cells that its size needs`);
}

/** Takes the fields of the rules that we have out of `rest`, and leaves there what we cannot read of them. */
function takeClues(rest: Record<string, unknown>, size: Size, hasText: boolean): Clue[] {
  return KINDS.flatMap((kind): Clue[] => {
    const [field, item] = kind.field.split(' ');
    const given = rest[field];
    const isList = item !== undefined || kind.shape !== 'global';
    if (!isUsed(given)) return [];
    if (isList ? !Array.isArray(given) : given !== true)
      throw new InputError(`${quote(field)} must be ${isList ? 'a list' : 'true or false'}`);
    rest[field] = item && itemsOf(given).filter((each) => each !== item);
    if (kind.shape === 'global') return item && !itemsOf(given).includes(item) ? [] : [{ kind: kind.id, cells: [] }];
    const known = [...ENTRY_FIELDS, ...(kind.value ? ['value', 'values'] : [])];
    return itemsOf(given).flatMap((entry) => {
      if (!isObject(entry)) throw new InputError(`an entry of ${quote(field)} has no cells`);
      for (const name in usedFields(entry, (each) => !known.includes(each))) rest[`${field}.${name}`] = entry[name];
      return readClueEntry(kind, entry, size, hasText);
    });
  });
}

/** The picture that a script exports beside a rule's own field. Where we have the rule, we draw it ourselves. */
function withoutPictures(rest: Json): Json {
  const isPicture = (entry: Json): boolean => !!(entry.fromConstraint || entry.isNewConstraint || entry.isLLConstraint);
  if (usedFields(rest, (field) => !DRAWING_FIELDS.includes(field) && field !== 'grid')) return rest;
  const kept = DRAWING_FIELDS.map((field) => [field, objectsOf(rest[field]).filter((entry) => !isPicture(entry))]);
  return { ...rest, ...Object.fromEntries(kept) };
}

/** Undefined unless it has a digit of the grid's for some cell. */
export function readSolution(value: unknown, size: Size): number[] | undefined {
  const symbols = Array.isArray(value) ? value.flat() : [...textOf(value)];
  const digits = symbols.map((symbol) => (range(size, 1).includes(Number(textOf(symbol))) ? Number(symbol) : 0));
  return digits.length === size * size && digits.some(Boolean) ? digits : undefined;
}

/** A setter's words are kept whole, and made safe wherever they are shown. */
export function sourceOf(title: unknown, setter: unknown, text: unknown, rest: Source, size: Size): Source | undefined {
  if (readDrawings(rest.fields ?? {}, size).length > MOST_FIGURES)
    throw new InputError(`the puzzle has more than ${grouped(MOST_FIGURES)} drawings`);
  return usedFields({ title: textOf(title).trim(), setter: textOf(setter).trim(), text: textOf(text).trim(), ...rest });
}

function readCandidates(written: readonly Json[], cells: readonly number[], size: Size): number[] | undefined {
  const masks = written.map(({ givenPencilMarks: given }, cell) => {
    const name = `a pencil mark of ${cellName(cell, size)}`;
    const marks = isUsed(given) && !Array.isArray(given) ? [[]] : itemsOf(given);
    // An empty list allows every digit, so a cell that allows none has the mark 0.
    const limit = { name, least: Number(marks.length > 1), most: size };
    const digits = marks.map((mark) => wholeNumber(textOf(mark), limit));
    const mask = digits.length > 0 ? maskOf(digits.filter(Boolean)) : allDigits(size);
    if (cells[cell] === 0) return mask;
    if (mask & digitBit(cells[cell])) return 0;
    throw new InputError(`${cellName(cell, size)} is given as ${cells[cell]}, which its pencil marks rule out`);
  });
  return masks.some((mask, cell) => !cells[cell] && mask !== allDigits(size)) ? masks : undefined;
}

/** Whether parsed JSON is f-puzzles': its cells are objects, and it has a size or some cell has f-puzzles' own field. */
export function isFpuzzles(value: unknown): boolean {
  const cells = isObject(value) ? itemsOf(value.grid).flatMap(objectsOf) : [];
  const isOwn = (cell: Json): boolean => !isUsed(cell) || 'given' in cell || 'region' in cell;
  return cells.length > 0 && ('size' in (value as Json) || cells.every(isOwn));
}

/** Reads f-puzzles' JSON, parsed. Throws an InputError for a grid or a clue that is malformed. */
export function readFpuzzles(puzzle: unknown): Grid {
  if (!isObject(puzzle)) throw new InputError('the data is no puzzle of f-puzzles');
  refuseFog(puzzle, puzzle.cage);
  const size = parseSize(textOf(puzzle.size ?? itemsOf(puzzle.grid).length));
  const written = readCells(puzzle.grid, size);
  const numberAt = (cell: number, what: string, value: unknown, least: number, most: number): number =>
    wholeNumber(textOf(value), { name: `the ${what} of ${cellName(cell, size)}`, least, most });
  const regions = written.map(({ region }, cell) =>
    region === null ? null : numberAt(cell, 'region', region ?? defaultRegion(cell, size), 0, size * size),
  );
  // A value that is not given is a player's, and often the whole solution.
  const cells = written.map(({ given, value }, cell) =>
    given && isUsed(value) ? numberAt(cell, 'value', value, 1, size) : 0,
  );
  const about = { ...(isObject(puzzle.metadata) && puzzle.metadata), ...usedFields(puzzle) };
  const text = about.ruleset ?? about.rules;
  const extras = written.map((cell) => usedFields(cell, (field) => !HARMLESS_CELL_FIELDS.includes(field)) ?? null);
  const unread = usedFields(puzzle, (field) => !HARMLESS_FIELDS.includes(field));
  const rest = { ...unread, grid: extras.some(Boolean) && extras };
  const rules = makeRules({ size, regions, clues: takeClues(rest, size, isUsed(text)) }, isUsed(text));
  const kept = { solution: readSolution(about.solution, size), fields: usedFields(withoutPictures(rest)) };
  const source = sourceOf(about.title, about.author, isOwnText(textOf(text), rules) ? '' : text, kept, size);
  const candidates = readCandidates(written, cells, size);
  return { size, rules, cells, ...(candidates && { candidates }), ...(source && { source }) };
}
