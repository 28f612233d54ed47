import { cellName, digitBit, isClassic, isLine, isSingleBit } from '../grid/index.js';
import type { Candidate, Part, WorkedStep } from '../techniques/index.js';
import { linesName, parseTechnique, passagesOf, proofOf } from '../techniques/index.js';
import type { Exercise } from './exercise.js';
import { LESSONS } from './lessons.js';

/** A sentence or two, and what the board shows beside them. */
export interface LessonStep {
  readonly text: string;
  readonly reason?: string;
  /** The number of the link that it reads. */
  readonly link?: number;
  /** As much of the example's step as has been told. */
  readonly shown: WorkedStep;
  /** For each cell, the notes to draw. */
  readonly notes: readonly number[];
  /** It asks the learner for a move, and any of these is right. */
  readonly answers?: readonly Candidate[];
}

export interface LessonExample {
  readonly exercise: Exercise;
  readonly steps: readonly LessonStep[];
}

const ASK_FOR_A_DIGIT = 'Your turn: move to the cell that this settles, and type its digit.';
const ASK_FOR_A_CANDIDATE = 'Your turn: find a candidate that this rules out. Move to its cell, and type the digit.';

/** A step that marks nothing. */
export function unmarked(step: WorkedStep): WorkedStep {
  return { ...step, idea: '', parts: [], links: [], conclusion: '', place: undefined, eliminate: [] };
}

/** Singles are found with no notes, and a pattern of one digit is plainest with only that digit's. */
export function notesFor({ board, step }: Exercise): number[] {
  const digits = proofOf(step).reduce((mask, { digit }) => mask | digitBit(digit), 0);
  const isOneDigit = isSingleBit(digits) && step.eliminate.length > 0 && isClassic(board.rules);
  return board.candidates.map((mask) => (needsNoNotes(step) ? 0 : isOneDigit ? mask & digits : mask));
}

export function needsNoNotes({ place, technique }: WorkedStep): boolean {
  return place !== undefined && technique !== 'bug-plus-one';
}

/** The parts of a pattern, as far as some sentences have named them. What no sentence names is there from the start. */
function partsNamedIn(told: string, { idea, conclusion, parts }: WorkedStep): Part[] {
  const isDue = (name: string): boolean => told.includes(name) || !`${idea} ${conclusion}`.includes(name);
  const isTold = ({ cell }: Candidate): boolean =>
    told.includes(cellName(cell, 9)) || !idea.includes(cellName(cell, 9));
  return parts.map((part) => {
    const candidates = part.candidates.filter(isTold);
    if (part.candidates.length > 0) return { ...part, candidates, figures: candidates.length > 0 ? part.figures : [] };
    return !part.units?.every(isLine) || isDue(linesName(part.units)) ? part : { ...part, figures: [], units: [] };
  });
}

export function techniqueSteps(exercise: Exercise): LessonStep[] {
  const { step } = exercise;
  const { what, spot, why } = LESSONS[parseTechnique(step.technique).id];
  const notes = notesFor(exercise);
  const passages = passagesOf(9, step);
  const bare = unmarked(step);
  const told = passages.map(({ part, text, link, reason }, index): LessonStep => {
    const sofar = passages.flatMap((each, at) => (at <= index ? each.text : [])).join(' ');
    const parts = part === 'idea' ? partsNamedIn(sofar, step) : step.parts;
    const links = part === 'idea' ? [] : step.links.slice(0, link);
    return { text, link, reason, notes, shown: index === passages.length - 1 ? step : { ...bare, parts, links } };
  });
  // A single is all there to see once its rays are drawn, so the learner is asked before it is told.
  const isPlaced = ({ cell }: Candidate): boolean => exercise.board.cells[cell] !== 0;
  const method = step.place
    ? step.parts.map((part) => ({ ...part, candidates: part.candidates.filter(isPlaced) }))
    : [];
  const where = { ...bare, parts: [{ role: 'where', candidates: [], cells: step.pointer.cells }, ...method] };
  const ask: LessonStep = step.place
    ? { text: ASK_FOR_A_DIGIT, notes, shown: where, answers: [step.place] }
    : { text: ASK_FOR_A_CANDIDATE, notes, shown: { ...step, eliminate: [] }, answers: step.eliminate };
  return [
    { text: what, notes, shown: bare },
    { text: `${spot} Here, ${step.pointer.text[0].toLowerCase()}${step.pointer.text.slice(1)}`, notes, shown: where },
    ...(step.place ? [ask, ...told] : told.toSpliced(-1, 0, ask)),
    { text: `Why it works: ${why[0].toLowerCase()}${why.slice(1)}`, notes, shown: step },
  ];
}
