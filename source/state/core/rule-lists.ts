import type { ClueKind, Variant } from '../../logic/sudoku/rules/index.js';
import { kindOfClue, kindsOf, samplePuzzle, VARIANTS } from '../../logic/sudoku/rules/index.js';
import { searchList } from './dialogs.js';
import type { ListItem, Outcome } from './outcome.js';

/** A rule as a list shows it, with a small picture and its sentence. */
export function describeKinds(label: string, kinds: readonly ClueKind[]): ListItem {
  const preview = samplePuzzle(kinds);
  const sentences = preview.rules.clues.map((clue) => kindOfClue(clue).sentence(clue, 9));
  return {
    label,
    preview,
    about: [...new Set(sentences)].join(' ') || 'Regions of any shape take the place of the boxes.',
  };
}

export function chooseVariant<State>(
  title: string,
  ticked: readonly Variant[],
  choose: (variant: Variant) => Outcome<State>,
): Outcome<State> {
  const items = VARIANTS.map((variant) => ({
    ...describeKinds(variant, kindsOf(variant)),
    detail: ticked.includes(variant) ? '✓' : '',
  }));
  return searchList(title, items, (_state, { label }) => choose(label));
}
