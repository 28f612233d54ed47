// The words that stand beside a grid on paper.

import { creditOf, isAsDrawn, ruleTextOf } from '../../logic/sudoku/codes/index.js';
import { figuresOf, type Grid, legendOf } from '../../logic/sudoku/grid/index.js';
import { variantsOf } from '../../logic/sudoku/rules/variants.js';
import { needsCandidates } from '../../logic/sudoku/solve/solve.js';
import { capitalised } from '../../logic/words.js';
import { letteredFigures } from './figures.js';

/** "killer hard". A puzzle that goes as it is drawn has no known kind or level. */
export function kindOf(givens: Grid, level = ''): string {
  const variants = variantsOf(givens.rules);
  return isAsDrawn(givens) ? '' : [...(variants.length > 1 ? ['variant'] : variants), level].join(' ').trim();
}

/** What the rules may not say: the meaning of the sheet's own marks, and those rules that nothing draws. */
function keyToMarks(givens: Grid): string[] {
  const figures = figuresOf(givens);
  const unnamed = new Set(letteredFigures(figures).map(({ letter }) => letter));
  const legend = legendOf(givens.rules).flatMap(({ name, brief, figures: own }) => {
    const letter = own.find((figure) => figure.shape === 'line')?.letter;
    if (unnamed.delete(letter)) return `${letter}: ${name} (${brief}).`;
    return own.length === 0 && givens.source?.text ? `${capitalised(name)}: ${brief}.` : [];
  });
  const hasPieces = figures.some((figure) => figure.shape === 'outline' && figure.letter);
  return [
    ...legend,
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
