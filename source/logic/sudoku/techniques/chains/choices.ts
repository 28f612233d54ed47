import { digitsOf, type Unit } from '../../grid/index.js';
import type { Position } from '../position.js';
import type { Graph } from './graph.js';

/** Candidates of which exactly one is true: a cell's digits, or with `unit`, a digit's places there. */
export interface Choice {
  /** Their numbers in the graph. */
  readonly cases: readonly number[];
  readonly unit?: Unit;
}

export function choicesIn(position: Position, graph: Graph): Choice[] {
  const choices: Choice[] = position.candidates.map((digits, cell) => ({
    cases: digitsOf(digits).map((digit) => graph.numberOf(cell, digit)),
  }));
  for (const unit of position.geometry.houses) {
    for (let digit = 1; digit <= position.size; digit++) {
      choices.push({ cases: position.cellsFor(unit, digit).map((cell) => graph.numberOf(cell, digit)), unit });
    }
  }
  return choices.filter(({ cases }) => cases.length > 0);
}
