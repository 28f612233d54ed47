export { Card, Suit, Value } from './cards/card.js';
export { CardPile } from './cards/card-pile.js';
export { type Deal, deal } from './cards/deal.js';
export { seatOdds } from './cards/odds.js';
export { findUniformLines, type UniformLine } from './matrix/lines.js';
export { createMatrix, formatMatrix } from './matrix/matrix.js';
export { type MatrixOdds, matrixOdds } from './matrix/odds.js';
export type { GeneratedPuzzle } from './sudoku/api/puzzle-source.js';
export type { CheckResult, Explanation, NotUnique, Rating, SolveResult, Step } from './sudoku/api/results.js';
export {
  check,
  convert,
  explain,
  type GenerateOptions,
  generate,
  hint,
  rate,
  type Sudoku,
  solve,
} from './sudoku/api/tools.js';
export { type CheckRule as Rule, isSudoku } from './sudoku/check/check.js';
export { SudokuChecker, type SudokuCheckerOptions } from './sudoku/check/sudoku-checker.js';
export type { Form } from './sudoku/formats/write.js';
export { flatten, getColumn, sort, subGrid, uniqueEntries } from './sudoku/grid/arrays.js';
export type { Size } from './sudoku/grid/size.js';
export type { Variant } from './sudoku/rules/variants.js';
export type { Level } from './sudoku/techniques/level.js';
