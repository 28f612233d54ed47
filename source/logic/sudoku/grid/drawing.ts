import { letterOf, rememberedFor } from '../../common.js';
import { readDrawings } from '../codes/drawings.js';
import { type Clue, type ClueKind, drawnRegions, type Rules } from '../rules/kind.js';
import { kindOfClue } from '../rules/registry.js';
import { centreOf, type Figure, middleOf, type Outline, type Spot } from './figures.js';
import type { Grid, Source } from './grid.js';
import { groupsOf, isJoined } from './patches.js';
import type { Size } from './size.js';

/** A letter for each outline that is in pieces or shares a cell with another, as its border then tells too little. */
function withLetters(outlines: readonly Outline[], size: Size): Outline[] {
  let count = 0;
  return outlines.map((outline) => {
    const isOverlapped = ({ cells }: Outline): boolean => cells.some((cell) => outline.cells.includes(cell));
    if (outlines.filter(isOverlapped).length === 1 && isJoined(size, outline.cells)) return outline;
    const letter = letterOf(++count);
    return { ...outline, letter: outline.isRegion ? letter.toUpperCase() : letter };
  });
}

/** A clue's value as it is written. */
export function valueText(clue: Clue): string | undefined {
  const letters = kindOfClue(clue).value?.letters ?? {};
  return clue.label ?? Object.keys(letters).find((letter) => letters[letter] === clue.value) ?? clue.value?.toString();
}

export function figuresOfClue(clue: Clue, size: Size, number = 1): Figure[] {
  const points = clue.cells.map((cell) => centreOf(cell, size));
  const at = clue.outside ?? middleOf(points);
  return kindOfClue(clue).draw?.({ ...clue, size, points, at, text: valueText(clue), number }) ?? [];
}

/** What hides more lies lower: shades, thick lines, thin ones, rings, filled shapes, and then marks and words. */
function depthOf(figure: Figure): number {
  if (figure.shape === 'line') return figure.width > 0.1 ? 1 : 2;
  if (!('width' in figure)) return 6;
  return isShade(figure) ? 0 : isSmall(figure) ? 5 : figure.edge ? 3 : 4;
}

/** A colour for whole cells. */
export function isShade({ shape, width, height, fill }: Spot): boolean {
  return shape === 'box' && fill !== undefined && Math.min(width, height) >= 0.95;
}

/** A mark, such as a dot, that has no room for a cell's digit. */
export function isSmall({ width, height }: Spot): boolean {
  return Math.min(width, height) < 0.55;
}

const drawings = new WeakMap<Rules, { readonly source?: Source; readonly figures: Figure[] }>();

/** All that is drawn of a puzzle but its digits and its cells' lines, from the lowest up. The regions come first. */
export function figuresOf({ size, rules, source }: Pick<Grid, 'size' | 'rules' | 'source'>): readonly Figure[] {
  const known = drawings.get(rules);
  if (known && known.source?.fields === source?.fields) return known.figures;
  const labels = drawnRegions(rules);
  const regions = groupsOf(labels).flatMap((cells): Outline[] =>
    labels[cells[0]] < 0 ? [] : [{ shape: 'outline', cells, isRegion: true }],
  );
  const own = rules.clues.flatMap((clue, at) =>
    figuresOfClue(clue, size, at + 1 - rules.clues.findIndex(({ kind }) => kind === clue.kind)),
  );
  const drawn = readDrawings(source?.fields ?? {}, size);
  // A setter's shapes keep their order, as one may be meant to cover another.
  const depth = (figure: Figure): number => (drawn.includes(figure) && depthOf(figure) === 4 ? 3 : depthOf(figure));
  const all = [...drawn, ...own].sort((a, b) => depth(a) - depth(b));
  const outlines = all.flatMap((figure) => (figure.shape === 'outline' && figure.cells.length > 0 ? figure : []));
  const others = all.filter((figure) => figure.shape !== 'outline');
  const figures = [...withLetters(regions, size), ...withLetters(outlines, size), ...others];
  drawings.set(rules, { source, figures });
  return figures;
}

export interface LegendEntry {
  readonly kind: ClueKind;
  readonly name: string;
  /** What it demands, in a few words. */
  readonly brief: string;
  /** How the first of its kind is drawn. */
  readonly figures: readonly Figure[];
}

/** A line for each rule that a puzzle has. Clues of one kind that are drawn in other colours have a line each. */
export const legendOf: (rules: Rules) => readonly LegendEntry[] = rememberedFor((rules: Rules) => {
  const entries = (rules.trusted ? [] : rules.clues).map((clue) => {
    const kind = kindOfClue(clue);
    return { kind, name: kind.name, brief: kind.brief, figures: figuresOfClue(clue, rules.size) };
  });
  const keyOf = ({ kind, figures }: LegendEntry): string =>
    `${kind.id} ${figures.find((figure) => figure.shape === 'line')?.letter}`;
  return entries.filter((entry, at) => entries.findIndex((each) => keyOf(each) === keyOf(entry)) === at);
});
