import { isAsDrawn } from '../codes/understanding.js';
import type { Grid } from '../grid/index.js';
import { bitCount, cellName, digitBit, geometryOf, isClassic, isWrong, SYMBOLS, sees } from '../grid/index.js';
import type { Candidate, Deduction, Finding, Position, WorkedStep } from '../techniques/index.js';
import { isAmong, nextDeduction, pointAt, proofOf, usefulSteps, workStep } from '../techniques/index.js';
import { parseTechnique, TECHNIQUES, type Technique } from '../techniques/table.js';
import { type Board, candidatesOn, type Move, type Puzzle, positionOf } from './board.js';

export interface Hint {
  readonly step: WorkedStep;
  /** The candidates of the cells that the proof speaks of, and 0 for the others. */
  readonly candidates?: readonly number[];
  readonly move: Move;
  /** Where the move is made. */
  readonly cell: number;
}

const NO_PROOF = { parts: [], links: [], conclusion: '', eliminate: [] };

/** The first cell with a wrong entry, or else with its true digit struck out. -1 where there is none. */
export function firstMistake({ cells, struck }: Board, { solution }: Puzzle): number {
  const wrong = cells.findIndex((digit, cell) => isWrong(solution, cell, digit));
  if (wrong >= 0) return wrong;
  return struck.findIndex((digits, cell) => !cells[cell] && solution[cell] && digits & digitBit(solution[cell]));
}

function mistakeHint({ size, rules, cells }: Board, cell: number, { solution }: Puzzle): Hint {
  const pointer = pointAt(geometryOf(rules).unitsOf[cell][1]);
  const name = cellName(cell, size);
  if (cells[cell] !== 0) {
    const idea = `The ${SYMBOLS[cells[cell]]} in ${name} does not lead to the solution. Erase it.`;
    const step = { ...NO_PROOF, title: 'A wrong entry', pointer, idea, eliminate: [{ cell, digit: cells[cell] }] };
    return { step, cell, move: { kind: 'write', cell, digits: [0] } };
  }
  const digit = solution[cell];
  const idea = `The ${SYMBOLS[digit]} was struck out of ${name}, but nothing rules it out. Put it back.`;
  const step = { ...NO_PROOF, title: 'A wrong strike', pointer, idea, place: { cell, digit } };
  return { step, cell, move: { kind: 'notes', cell, digits: [digit] } };
}

function revealHint(board: Board, { solution }: Puzzle): Hint {
  const { size, rules, cells } = board;
  const counts = candidatesOn(board).map((mask, cell) => (cells[cell] || !solution[cell] ? Infinity : bitCount(mask)));
  const cell = counts.indexOf(Math.min(...counts));
  const title = isAsDrawn(board) ? 'One cell' : 'Beyond the techniques';
  const idea = `No technique that gridtui knows applies here. One more hint copies ${cellName(cell, size)} from the solution, with no proof.`;
  const step = { ...NO_PROOF, title, pointer: pointAt(geometryOf(rules).unitsOf[cell][1]), idea };
  return { step, cell, move: { kind: 'write', cell, digits: [solution[cell]] } };
}

/** Mends a mistake first. Otherwise it shows the step that `find` gives. */
function hintFrom(board: Board, puzzle: Puzzle, find: (position: Position) => Deduction | undefined): Hint | undefined {
  const mistake = firstMistake(board, puzzle);
  if (mistake >= 0) return mistakeHint(board, mistake, puzzle);
  if (isAsDrawn(board)) return undefined;
  const position = positionOf(board);
  const deduction = find(position);
  if (!deduction) return undefined;
  const step = workStep(position, deduction);
  const { place, eliminate } = step;
  const used = new Set([...proofOf(step), ...eliminate].map(({ cell }) => cell));
  const candidates = position.candidates.map((digits, cell) => (used.has(cell) && !place ? digits : 0));
  const { cell, digit } = place ?? eliminate[0];
  const move: Move = place ? { kind: 'write', cell, digits: [digit] } : { kind: 'eliminate', candidates: eliminate };
  return { step, candidates, cell, move };
}

/** The techniques that are quick enough to try between two keys. */
function quickTechniques({ size, rules }: Grid): Technique[] {
  const firstSlow = parseTechnique(size > 9 || rules.clues.length > 0 ? 'naked-quad' : 'als-xy-wing');
  return TECHNIQUES.slice(0, TECHNIQUES.indexOf(firstSlow));
}

export function easiestStep(board: Board, puzzle: Puzzle): Hint | undefined {
  return hintFrom(board, puzzle, (position) => nextDeduction(position, quickTechniques(board)));
}

/** A step that the player's notes already show is passed over. It is still proved first, so a guess is never trusted. */
function firstNewStep(position: Position, among: readonly Technique[], notes: Board['notes']): Deduction | undefined {
  const isShown = ({ cell, digit }: Candidate): boolean => !!notes[cell] && !(notes[cell] & digitBit(digit));
  for (const step of usefulSteps(position, among)) if (!step.finding.eliminate?.every(isShown)) return step;
  return undefined;
}

/** A hint that needs no wait, if there is one. */
export function quickHint(board: Board, puzzle: Puzzle, notes: readonly number[] = []): Hint | undefined {
  const techniques = isClassic(board.rules) && board.size <= 9 ? TECHNIQUES : quickTechniques(board);
  return hintFrom(board, puzzle, (position) => firstNewStep(position, techniques, notes));
}

/** The next thing to learn on a board that is not solved. Its move always makes progress. */
export function hintFor(board: Board, puzzle: Puzzle, notes: readonly number[] = []): Hint {
  return hintFrom(board, puzzle, (position) => firstNewStep(position, TECHNIQUES, notes)) ?? revealHint(board, puzzle);
}

function rulesOut(position: Position, { place, eliminate = [] }: Finding, target: Candidate): boolean {
  if (!place) return isAmong(eliminate, target);
  if (place.cell === target.cell) return place.digit !== target.digit;
  return place.digit === target.digit && sees(position.geometry, place.cell, target.cell);
}

/** The simplest one step that rules a candidate out, if there is one yet. */
export function whyNot(board: Board, puzzle: Puzzle, target: Candidate): Hint | undefined {
  return hintFrom(board, puzzle, (position) => {
    const only = (technique: Technique): Technique => ({
      ...technique,
      yieldsTo: undefined,
      *find() {
        for (const finding of technique.find(position, target)) if (rulesOut(position, finding, target)) yield finding;
      },
    });
    return position.has(target.cell, target.digit) ? nextDeduction(position, TECHNIQUES.map(only)) : undefined;
  });
}
