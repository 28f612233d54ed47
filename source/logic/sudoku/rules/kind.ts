import type { Demand } from '../grid/demands.js';
import type { Figure, Point } from '../grid/figures.js';
import type { Size } from '../grid/size.js';

/** One use of a rule. It is plain data, so it goes to the worker and into a save as it is. */
export interface Clue {
  readonly kind: string;
  /** None for a rule over the whole grid. An outside clue has the cells that it looks at, the nearest first. */
  readonly cells: readonly number[];
  readonly value?: number;
  /** A second list, for the shapes that have one: the cells of a pill, or of a copy. */
  readonly partners?: readonly number[];
  /** Where an outside clue stands. */
  readonly outside?: Point;
  /** A value that is no number. Such a clue is drawn, and only the setter's text says what it means. */
  readonly label?: string;
}

/** What a solution must keep to. */
export interface Rules {
  readonly size: Size;
  /** For each cell, its region. They count from 0, in the order met going down each column in turn. */
  readonly regions: readonly number[];
  readonly clues: readonly Clue[];
  /** Where the regions do not fill the grid: those that there are, and -1 for none. The rows then stand in above. */
  readonly partial?: readonly number[];
  /** Only a puzzle that is played as drawn has this: the regions, rows and columns that bind it. Nothing else does. */
  readonly trusted?: readonly number[];
}

/** It settles which cells a clue may have, its layout in a link, the setter's gesture, and how the generator places it. */
export type Shape = 'global' | 'cell' | 'edge' | 'corner' | 'path' | 'pill path' | 'area' | 'copy' | 'side' | 'slant';

/** A clue, with the places that its drawing needs. */
export interface PlacedClue extends Clue {
  readonly size: Size;
  /** The centres of its cells, and where a mark for all of them goes. */
  readonly points: readonly Point[];
  readonly at: Point;
  /** Its value or its label. */
  readonly text?: string;
  /** Counts from 1 among the clues of its kind. */
  readonly number: number;
}

/** A cell of a clue, and the digits that the clue leaves it on an empty grid. */
export interface Limited {
  readonly clue: Clue;
  readonly size: Size;
  /** "r3c3", its place among the clue's cells, "3 to 7", and "1, 2, 8 or 9". */
  readonly name: string;
  readonly at: number;
  readonly left: string;
  readonly lost: string;
  readonly least: number;
  /** "see each other", or the like, where it matters that some of the clue's cells must differ. */
  readonly sees?: string;
}

/** A rule. docs/contributing.md shows how to add one. */
export interface ClueKind {
  /** Saves hold it, so it never changes. */
  readonly id: string;
  /** Its name in `--variant` and in JSON, and its label in the report, where they are not its id. */
  readonly variant?: string;
  readonly label?: string;
  /** What a sentence calls one: "thermometer". */
  readonly name: string;
  /** Where some of its clues have a name of their own. */
  nameOf?(clue: Clue, size: Size): string | undefined;
  /** A few words for a legend, and the whole rule for a stranger. */
  readonly brief: string;
  sentence(clue: Clue, size: Size): string;
  /** For a rule that makes houses: what the list of houses calls one, in place of its sentence. */
  readonly house?: string;
  readonly shape: Shape;
  /** Its field in f-puzzles' JSON. A rule that is one item of a list has that after a space. */
  readonly field: string;
  /** The name under which f-puzzles exports a picture of it, as SudokuPad needs, where it has none of its own. */
  readonly picture?: string;
  /** The number that a clue may have. One that is needed and missing makes no clue. */
  readonly value?: {
    readonly name: string;
    readonly most: number;
    readonly least?: number;
    readonly isNeeded?: boolean;
    readonly letters?: Readonly<Record<string, number>>;
  };
  /** The clues that the variant's name stands for by itself, where it is not global. */
  fixed?(size: Size): Clue[];
  /** Whether the generator places it. A path has from `least` to `most` cells. */
  readonly generated?: { readonly least?: number; readonly most?: number };
  demands(clue: Clue, rules: Rules): Demand[];
  draw?(clue: PlacedClue): Figure[];
  /** Why a cell loses digits before any is placed, where the rule has a better way to say it than its clause. */
  whyLimited?(limited: Limited): string | undefined;
}

/** For each cell, the region that is drawn, or -1. */
export function drawnRegions({ regions, partial }: Rules): readonly number[] {
  return partial ?? regions;
}
