// The words that stand beside a grid on paper.

import { creditOf, isAsDrawn, ruleTextOf } from '../../logic/sudoku/codes/index.js';
import { figuresOf, type Grid, legendOf } from '../../logic/sudoku/grid/index.js';
import { variantsOf } from '../../logic/sudoku/rules/variants.js';
import { needsCandidates } from '../../logic/sudoku/solve/solve.js';
import { letteredFigures } from './figures.js';

/** "killer hard". A puzzle that goes as it is drawn has no known kind or level. */
export function kindOf(givens: Grid, level = ''): string {
  const variants = variantsOf(givens.rules);
  return isAsDrawn(givens) ? '' : [...(variants.length > 1 ? ['variant'] : variants), level].join(' ').trim();
}

/** What the sheet's own marks mean, as the rules do not speak of them. */
function keyToMarks(givens: Grid): string[] {
  const figures = figuresOf(givens);
  const unnamed = new Set(letteredFigures(figures).map(({ letter }) => letter));
  const names = legendOf(givens).flatMap(({ name, figures: own }) =>
    own.flatMap((each) => (each.shape === 'line' && unnamed.delete(each.letter) ? `${each.letter}: ${name}` : [])),
  );
  const hasPieces = figures.some((figure) => figure.shape === 'outline' && figure.letter);
  return [
    names.length > 0 && `The lines' letters are ${names.join('; ')}.`,
    unnamed.size > 0 && `A colour is marked by its initial: ${[...unnamed].join(', ')}.`,
    hasPieces && 'Cells with the same letter in their top left corner belong together.',
    needsCandidates(givens) && 'A cell holds one of its small digits.',
  ].flatMap((sentence) => sentence || []);
}

/** The credit and the rules, with a paragraph a line. A classic puzzle needs none. */
export function rulesText(givens: Grid): string {
  const rules = givens.source?.text || variantsOf(givens.rules).length > 0 ? ruleTextOf(givens) : '';
  return [creditOf(givens), rules, keyToMarks(givens).join(' ')].filter(Boolean).join('\n');
}
