// One position of practice: first its pattern, and then what follows from that.

import { type History, record } from '../../logic/history.js';
import { withPractice } from '../../logic/profile/progress.js';
import { batchOf, candidatesOn, firstBoard, type Move, replay } from '../../logic/sudoku/game/index.js';
import { cellName, digitBit } from '../../logic/sudoku/grid/index.js';
import { type Exercise, LESSON_IDS, lessonName, patternFault } from '../../logic/sudoku/learn/index.js';
import { patternCells, usePlacing, usesAt, whyNotPlaced } from '../../logic/sudoku/learn/judge.js';
import type { Technique, WorkedStep } from '../../logic/sudoku/techniques/index.js';
import { isAmong, parseTechnique, TECHNIQUES } from '../../logic/sudoku/techniques/index.js';
import { type Effect, type Outcome, remember, type ShownStep, say, showStep } from '../core/index.js';
import type { Desk, DeskHost } from '../desk/desk.js';
import { NO_SELECTION, targetsOf } from '../desk/selection.js';

export interface Attempt extends Desk {
  readonly exercise: Exercise;
  /** Paint and strikes. */
  readonly history: History<Move>;
  /** The uses of the technique that the learner's pattern makes, once it has been found. */
  readonly found?: readonly WorkedStep[];
  readonly shown?: ShownStep;
  /** A hint was taken, or an answer was wrong. */
  readonly hasMissed: boolean;
  /** It was answered. */
  readonly isDone: boolean;
  readonly elapsed: number;
}

export interface PracticeState {
  /** Without one, practice is mixed. */
  readonly technique?: string;
  readonly attempt?: Attempt;
  /** The right answers in a row. */
  readonly run?: number;
}

export interface Practising extends PracticeState {
  readonly attempt: Attempt;
}

type Result = Outcome<Practising>;

/** Striking out more than this would show no more. */
const MOST_TO_STRIKE = 3;

export function startAttempt(exercise: Exercise): Attempt {
  const board = firstBoard(exercise.board);
  const cursor = board.cells.indexOf(0);
  return { exercise, board, history: {}, cursor, ...NO_SELECTION, hasMissed: false, isDone: false, elapsed: 0 };
}

export function withAttempt(state: Practising, change: Partial<Attempt>): Practising {
  return { ...state, attempt: { ...state.attempt, ...change } };
}

export function withMoves(state: Practising, history: History<Move>): Practising {
  return withAttempt(state, {
    history,
    board: replay({ givens: state.attempt.exercise.board, solution: [] }, history),
  });
}

/** What the learner is asked for now. A digit that can be placed needs no pattern first. */
export function taskOf({ attempt: { exercise, found } }: Practising): 'place' | 'pattern' | 'strike' {
  return exercise.step.place ? 'place' : found ? 'strike' : 'pattern';
}

export function recordTry({ exercise, hasMissed, elapsed }: Attempt): Effect {
  const tried = { tries: 1, right: hasMissed ? 0 : 1, time: elapsed };
  return remember('progress', (progress) => withPractice(progress, parseTechnique(exercise.step.technique).id, tried));
}

function finish(state: Practising, step: WorkedStep): Result {
  const done = { isDone: true, shown: showStep(step, 'proof'), brush: undefined, focus: undefined, ...NO_SELECTION };
  return { state: withAttempt(withMoves(state, {}), done), effects: [recordTry(state.attempt)] };
}

/** After so many right in a row, practice offers the next lesson. */
const RUN_TO_GO_ON = 3;

export function nextLesson({ technique = '', run = 0 }: PracticeState): string | undefined {
  return technique && run >= RUN_TO_GO_ON ? LESSON_IDS[LESSON_IDS.indexOf(technique) + 1] : undefined;
}

function right(state: Practising, step: WorkedStep): Result {
  const { hasMissed } = state.attempt;
  const counted = { ...state, run: hasMissed ? 0 : (state.run ?? 0) + 1 };
  const next = nextLesson(counted);
  const praise = hasMissed ? 'That is it. It took help, so it does not count.' : 'Right, with no help!';
  const text = next
    ? `${counted.run} right in a row! Press N for the next lesson, ${lessonName(next)}.`
    : `${praise} Press n for the next one.`;
  return { ...finish(counted, step), ...say(text, 'good') };
}

function wrong(state: Practising, lack: string): Result {
  return { state: withAttempt(state, { hasMissed: true }), ...say(`Not yet: ${lack}.`, 'bad') };
}

/** Mixed practice takes any pattern short of a chain. */
function accepted({ technique, attempt }: Practising): Technique[] {
  return TECHNIQUES.filter(
    ({ id, level }) => id === attempt.exercise.step.technique || (!technique && level !== 'expert'),
  );
}

export function checkPattern(state: Practising): Result {
  const { exercise, selection } = state.attempt;
  const cells = selection.filter((cell) => exercise.board.cells[cell] === 0);
  if (cells.length === 0) return say('Select the empty cells of the pattern first, with Space or the mouse.');
  const found = usesAt(exercise, accepted(state), cells);
  if (found.length > 0)
    return {
      state: withAttempt(state, { found, shown: undefined, ...NO_SELECTION }),
      ...say('That is the pattern. Now strike out what it removes.', 'good'),
    };
  // What it lacks would give the technique away.
  if (!state.technique && !state.attempt.shown)
    return wrong(state, 'these cells make no pattern that removes anything');
  return wrong(state, patternFault(exercise, parseTechnique(exercise.step.technique), cells));
}

function strike(state: Practising, digit: number): Result {
  const { board, found = [], history } = state.attempt;
  const targets = targetsOf(state.attempt).filter((cell) => candidatesOn(board)[cell] & digitBit(digit));
  if (targets.length === 0) return say(`There is no candidate ${digit} here.`);
  const kept = targets.find((cell) => !found.some(({ eliminate }) => isAmong(eliminate, { cell, digit })));
  if (kept !== undefined) {
    const isOwn = patternCells(board, found[0]).includes(kept);
    const why = isOwn ? 'can stay, as part of the pattern' : 'could still be true, whichever way the pattern turns out';
    return wrong(state, `the ${digit} in ${cellName(kept, 9)} ${why}`);
  }
  const strikes = batchOf(targets.map((cell) => ({ kind: 'strike', cell, digits: [digit] })));
  const next = withMoves(state, record(history, strikes));
  const left = ({ eliminate }: WorkedStep): number =>
    Math.min(MOST_TO_STRIKE, eliminate.length) -
    eliminate.filter((each) => next.attempt.board.struck[each.cell] & digitBit(each.digit)).length;
  const [nearest] = found.toSorted((a, b) => left(a) - left(b));
  return left(nearest) > 0
    ? { state: withAttempt(next, { isHeld: false }), ...say(`Yes. Strike out ${left(nearest)} more.`, 'good') }
    : right(state, nearest);
}

export function answerWith(state: Practising, digit: number): Result {
  const { exercise, cursor: cell } = state.attempt;
  const task = taskOf(state);
  if (task === 'strike') return strike(state, digit);
  if (task === 'pattern') return say('First select the cells of the pattern with Space, and press Enter.');
  if (exercise.board.cells[cell]) return say(`${cellName(cell, 9)} is filled already.`);
  const step = usePlacing(exercise, accepted(state), { cell, digit });
  return step ? right(state, step) : wrong(state, whyNotPlaced(exercise, { cell, digit }));
}

export const PRACTICE_DESK: DeskHost<Practising> = {
  deskOf: ({ attempt }) => attempt,
  withDesk: withAttempt,
  notesOf: ({ attempt }) => candidatesOn(attempt.board),
  move: (state, move) => ({ state: withMoves(state, record(state.attempt.history, move)) }),
};
