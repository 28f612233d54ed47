import type { Review, UnitStatus } from '../../logic/sudoku/check/index.js';
import { type Grid, geometryOf, valueName } from '../../logic/sudoku/grid/index.js';
import type { Rules } from '../../logic/sudoku/rules/kind.js';
import { type Flash, isFlashing } from '../../state/core/flash.js';
import type { FieldText, Role } from '../components/index.js';

/** What sets a candidate or a cell apart: a colour, and a sign for where there is none. */
export interface Mark {
  readonly role: Role;
  readonly sign?: string;
}

/** For each digit that is set apart, its mark. */
export type NoteMarks = Readonly<Record<number, Mark>>;

/** What a cell shows. */
export interface CellLook {
  /** Empty for no value. */
  readonly text: string;
  readonly tile?: Role;
  readonly ink?: Role;
  readonly notes?: number;
  readonly marks?: NoteMarks;
  /** A character in the corner, which says without colour what the tile says with it. */
  readonly sign?: string;
  readonly isCursor?: boolean;
  /** The text field, while the cell is being edited. */
  readonly field?: FieldText;
}

export const STATUS_SIGNS: Record<UnitStatus, string> = { GOOD: '✓', BAD: '✗', OPEN: '' };
export const STATUS_ROLES: Record<UnitStatus, Role> = { GOOD: 'good', BAD: 'bad', OPEN: 'faint' };
export const FAULT_LOOK: Partial<CellLook> = { tile: 'faultTile', sign: STATUS_SIGNS.BAD };

/** A grid's values, with those that are no givens in the player's ink. */
export function valueLooks(
  { size, cells }: Grid,
  givens: readonly number[] = cells,
  notes: readonly number[] = [],
): CellLook[] {
  return cells.map((value, cell) => ({
    text: value ? valueName(value, size) : '',
    ink: givens[cell] ? 'given' : 'entry',
    notes: notes[cell],
  }));
}

/** Each cell's tile by its units. BAD comes before GOOD, and the cells at fault stand out. In a game, GOOD only flashes. */
export function statusLooks(
  rules: Rules,
  { checks, faults }: Review,
  flash?: Flash,
  showsGood = true,
): Partial<CellLook>[] {
  const blamed = new Set(faults.flatMap(({ cells }) => cells));
  return geometryOf(rules).unitsOf.map((units, cell) => {
    const has = (status: UnitStatus): boolean => units.some(({ index }) => checks[index]?.status === status);
    if (blamed.has(cell)) return FAULT_LOOK;
    if (flash && units.some((unit) => isFlashing(flash, unit, cell))) return { tile: 'flashTile' };
    return { tile: has('BAD') ? 'badTile' : showsGood && has('GOOD') ? 'goodTile' : undefined };
  });
}
