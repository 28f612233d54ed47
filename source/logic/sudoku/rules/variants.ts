import { InputError, oneOf, rememberedFor } from '../../common.js';
import { boxShapeOf, makeRules, requireVariantSize } from '../grid/rules.js';
import { type Size, sizeName } from '../grid/size.js';
import type { Clue, ClueKind, Rules } from './kind.js';
import { KINDS, kindOfClue } from './registry.js';

/** The name of a kind of rule beyond classic sudoku's, such as `killer` or `thermo`. Later releases may add more. */
export type Variant = string;

export const JIGSAW: Variant = 'jigsaw';
/** It stands for all the rules of a puzzle that is played as drawn. */
export const AS_DRAWN: Variant = 'as-drawn';
export const KILLER: Variant = 'killer';

export function variantOf({ variant, id }: ClueKind): Variant {
  return variant ?? id;
}

export function kindsOf(variant: Variant): ClueKind[] {
  return KINDS.filter((kind) => variantOf(kind) === variant);
}

const NAMES = KINDS.flatMap((kind) => [variantOf(kind), ...(kind.fixed ? [kind.id] : [])]);
/** Every name. Best times are kept under lists of these, so the first six keep their order. */
const ALL_VARIANTS: readonly Variant[] = [...new Set(['diagonal', JIGSAW, KILLER, ...NAMES])];

/** What a variant's name says by itself. Regions, cages and lines differ from puzzle to puzzle. */
export function cluesOf(variant: Variant, size: Size): Clue[] {
  return kindsOf(variant).flatMap(
    ({ id, shape, fixed }) => fixed?.(size) ?? (shape === 'global' ? { kind: id, cells: [] } : []),
  );
}

/** Those that can be asked for. */
export const VARIANTS: readonly Variant[] = ALL_VARIANTS.filter(
  (variant) => variant === JIGSAW || kindsOf(variant).some(({ generated, fixed }) => generated || fixed),
);

/** Reads names parted by commas or spaces, or a list of names. They come back once each, in the usual order. */
export function parseVariants(given: string | readonly string[]): Variant[] {
  const names = typeof given === 'string' ? given.split(/[\s,+]+/).filter(Boolean) : given;
  const named = (names.length === 0 && typeof given === 'string' ? [given] : names).map((name) =>
    oneOf(VARIANTS, String(name).toLowerCase(), 'a variant'),
  );
  return VARIANTS.filter((variant) => named.includes(variant));
}

const OTHER_NAMES: Record<string, Variant> = { x: 'diagonal', hyper: 'windoku', irregular: JIGSAW };

/** The variant that another program's name means, such as "Sudoku X" or "anti_knight". */
export function variantCalled(name: string): Variant | undefined {
  const word = name.toLowerCase().replace(/sudoku|^main|s$|[\s\d_]|-(?=.)/g, '');
  return VARIANTS.find((known) => known.replace('-', '') === (OTHER_NAMES[word] ?? word));
}

/** Extra regions are a windoku only where all its windows are among them. Upright boxes are no variant. */
export const variantsOf: (rules: Rules) => Variant[] = rememberedFor((rules: Rules) => {
  if (rules.trusted) return [AS_DRAWN];
  const has = ({ kind, cells }: Clue): boolean =>
    rules.clues.some((clue) => clue.kind === kind && `${clue.cells}` === `${cells}`);
  const names = [...new Set(rules.clues.map(kindOfClue))].map((kind) =>
    kind.fixed?.(rules.size).every(has) === false ? kind.id : variantOf(kind),
  );
  return ALL_VARIANTS.filter((variant) => (variant === JIGSAW ? !boxShapeOf(rules) : names.includes(variant)));
});

/** Adds named rules to a grid's own. One that is drawn needs the grid to bring its drawing. */
export function withVariants(rules: Rules, variants: readonly Variant[]): Rules {
  if (variants.length === 0) return rules;
  requireVariantSize(rules.size);
  const clues = variants.flatMap((variant) => {
    const own = cluesOf(variant, rules.size);
    if (own.length > 0 || variantsOf(rules).includes(variant)) return own;
    const parts = variant === JIGSAW ? 'region' : kindsOf(variant)[0].name;
    throw new InputError(`the variant ${variant} needs its ${parts}s, and this grid brings none`);
  });
  return makeRules({ ...rules, clues: [...rules.clues, ...clues] }, true);
}

/** The same rules less one variant's. A jigsaw gets boxes for its regions. */
export function withoutVariant({ size, regions, clues }: Rules, variant: Variant): Rules {
  const others = clues.filter((clue) => variantOf(kindOfClue(clue)) !== variant);
  return makeRules({ size, regions: variant === JIGSAW ? undefined : regions, clues: others }, true);
}

/** "9×9", or "6×6 diagonal killer". */
export function kindName(size: Size, variants: readonly Variant[]): string {
  return [sizeName(size), ...variants].join(' ');
}
