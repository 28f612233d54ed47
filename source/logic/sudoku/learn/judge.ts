// Whether a learner has found a technique in a position.

import { bitCount, cellName, digitBit, type Grid, placeName, type Unit } from '../grid/index.js';
import type { Candidate, Technique, WorkedStep } from '../techniques/index.js';
import { candidatesOf, deductionOf, digitList, isAmong, Position, whyApart, workStep } from '../techniques/index.js';
import type { Exercise } from './exercise.js';

/** The empty cells that a learner must point at. A chain's victims are not among them. */
export function patternCells({ cells }: Grid, { technique, parts, links }: WorkedStep): number[] {
  const nodes = links.flatMap(({ off, on }) => (on ? [on, ...(technique === 'contradiction-net' ? [] : off)] : []));
  const all = [...parts.flatMap(({ candidates }) => candidates), ...nodes.flatMap(candidatesOf)].map(
    ({ cell }) => cell,
  );
  return [...new Set(all)].filter((cell) => cells[cell] === 0);
}

function stepsOf(technique: Technique, position: Position, target?: Candidate): WorkedStep[] {
  return Array.from(technique.find(position, target), (finding) => workStep(position, deductionOf(technique, finding)));
}

/** The uses of a technique that lie among some cells. A chain is looked for against each candidate that those cells see. */
export function usesAmong(board: Grid, technique: Technique, chosen: readonly number[]): WorkedStep[] {
  const position = Object.assign(new Position(board), { chainCells: chosen });
  const near = [...new Set(chosen.flatMap((cell) => [cell, ...position.geometry.peers[cell]]))];
  const targets = /chain|net$/.test(technique.id) ? position.candidatesIn(near) : [undefined];
  const steps = targets.flatMap((target) => stepsOf(technique, position, target));
  return steps.filter((step) => patternCells(board, step).every((cell) => chosen.includes(cell)));
}

/** The uses of some techniques whose pattern is just the chosen cells. */
export function usesAt(exercise: Exercise, among: readonly Technique[], chosen: readonly number[]): WorkedStep[] {
  const { board, step } = exercise;
  const isExact = (use: WorkedStep): boolean => {
    const cells = patternCells(board, use);
    return cells.length === chosen.length && cells.every((cell) => chosen.includes(cell));
  };
  return [step, ...among.flatMap((technique) => usesAmong(board, technique, chosen))].filter(isExact);
}

/** The use of one of some techniques that places a digit. */
export function usePlacing({ board }: Exercise, among: readonly Technique[], place: Candidate): WorkedStep | undefined {
  const steps = among.flatMap((technique) => stepsOf(technique, new Position(board)));
  return steps.find((step) => step.place && isAmong([step.place], place));
}

/** What is missing from a try at placing a digit. */
export function whyNotPlaced({ board, step }: Exercise, { cell, digit }: Candidate): string {
  const position = new Position(board);
  const { geometry } = position;
  const name = cellName(cell, 9);
  const peer = geometry.peers[cell].find((other) => board.cells[other] === digit);
  if (peer !== undefined) return `${cellName(peer, 9)} is ${digit} already, and ${whyApart(geometry, cell, peer)}`;
  if (step.technique === 'hidden-single') {
    const countIn = (house: Unit): number => bitCount(position.placesIn(house, digit));
    const [house] = geometry.housesOf[cell].toSorted((a, b) => countIn(a) - countIn(b));
    const others = position.cellsFor(house, digit).filter((other) => other !== cell);
    if (others.length > 0)
      return `${placeName(house)} has another place for the ${digit}, in ${cellName(others[0], 9)}`;
  }
  const rest = position.candidates[cell] & ~digitBit(digit);
  if (!rest) return 'that is true, but another technique shows it';
  return `nothing here shows that yet: ${name} could also be ${digitList(rest, 'or')}`;
}
