import { codeOf, isAsDrawn } from '../../logic/sudoku/codes/index.js';
import { type Hint, quickHint, shareLine, type TakenHint } from '../../logic/sudoku/game/index.js';
import { cellName, digitBit, geometryOf, SYMBOLS } from '../../logic/sudoku/grid/index.js';
import { whyApart } from '../../logic/sudoku/techniques/phrases.js';
import { type Binding, bind, type Context, copy, type Outcome, say, unless, waitFor, when } from '../core/index.js';
import type { ShownStep } from '../core/shown-step.js';
import { NEXT_STAGE_WORDS, nextStage, openLesson, proofBindings, showStep } from '../core/shown-step.js';
import { digitAnswer } from '../desk/desk.js';
import type { Playing, ShownHint } from './session.js';
import { isOver, isWon, makeMove, reasonIfNoSolution, shownNotes, withLogEntry, withSession } from './session.js';

type Result = Outcome<Playing>;

export function withHintTaken(state: Playing, taken: TakenHint): Playing {
  const { game } = state.session;
  const logged = withLogEntry(game, { at: Math.floor(game.elapsed), hint: taken.technique ?? '' });
  const counts = { hints: game.hints + 1, hinted: [...game.hinted, taken], canSetRecord: false };
  return withSession(state, {}, { ...counts, ...logged });
}

function showHint(state: Playing, hint: Hint, stage: ShownStep['stage'] = 'name'): Result {
  const taken = withHintTaken(state, { cell: hint.cell, technique: hint.step.technique });
  return { state: withSession(taken, { hint: { ...hint, ...showStep(hint.step, stage) } }) };
}

function advanceHint(state: Playing, _key: string, context: Context): Result {
  const { board, game, hint } = state.session;
  if (hint?.stage === 'proof') return makeMove(withSession(state, { cursor: hint.cell }), hint.move, context);
  if (hint) return { state: withSession(state, { hint: nextStage(hint) }) };
  const notes = shownNotes(board, context.profile);
  const quick = quickHint(board, game, notes);
  if (quick) return showHint(state, quick);
  const puzzle = { givens: game.givens, solution: game.solution };
  const show = (current: Playing, found: Hint): Result => showHint(current, found);
  return waitFor('Looking for a step', { kind: 'hint', board, puzzle, notes }, show, true);
}

function askWhyNot(state: Playing, digit: number): Result {
  const { board, game, cursor: cell } = state.session;
  const [name, symbol] = [cellName(cell, board.size), SYMBOLS[digit]];
  const geometry = geometryOf(board.rules);
  const peer = geometry.peers[cell].find((other) => board.cells[other] === digit);
  if (peer !== undefined)
    return say(`${cellName(peer, board.size)} is ${symbol}, and ${whyApart(geometry, cell, peer)}.`);
  if (board.eliminated[cell] & digitBit(digit)) return say(`An earlier hint ruled the ${symbol} out of ${name}.`);
  if (isAsDrawn(board))
    return say(`No repeat rules the ${symbol} out, and gridtui does not know this puzzle's other rules.`);
  // The player may have struck it out on a hunch.
  const asked = { ...board, struck: board.struck.with(cell, board.struck[cell] & ~digitBit(digit)) };
  const puzzle = { givens: game.givens, solution: game.solution };
  const noStep = `No one step rules out the ${symbol} in ${name} yet. Asking counts as a hint.`;
  const finish = (current: Playing, hint: Hint | undefined): Result =>
    hint ? showHint(current, hint, 'proof') : { state: withHintTaken(current, { cell }), ...say(noStep) };
  const job = { kind: 'why-not', board: asked, puzzle, target: { cell, digit } } as const;
  return waitFor('Looking for a proof', job, finish, true);
}

export function askWhichDigit({ session: { board, cursor } }: Playing): Result {
  if (board.cells[cursor]) return say('Ask in an empty cell.');
  const label = `Why not which digit in ${cellName(cursor, board.size)}?`;
  return { dialog: { kind: 'next-key', label, answers: [digitAnswer(board.size, 'a digit', askWhyNot)] } };
}

function hintOf({ session }: Playing): ShownHint | undefined {
  return session.isPaused ? undefined : session.hint;
}

const hintWord = ({ session: { hint } }: Playing): string =>
  !hint ? 'hint' : hint.stage === 'proof' ? 'apply' : NEXT_STAGE_WORDS[hint.stage];

export const [HINT_BINDING] = unless(reasonIfNoSolution, [
  bind('H', hintWord, 'hint: what, where, why, do', advanceHint),
]);

export const CLOSE_HINT: readonly Binding<Playing>[] = when(hintOf, [
  bind('esc', 'close', 'put the hint away', (state) => ({ state: withSession(state, { hint: undefined }) })),
]);

/** While a hint or a win is on show, its keys come first. */
export const SHOWN_HINT_BINDINGS: readonly Binding<Playing>[] = [
  ...proofBindings<Playing, ShownHint>(hintOf, (state, hint) => withSession(state, { hint })),
  ...when(hintOf, [HINT_BINDING]),
  ...when(
    (state: Playing) => hintOf(state)?.step.technique,
    [bind('t', 'lesson', 'the lesson of this hint', (state) => openLesson(hintOf(state)?.step))],
  ),
  ...when(
    ({ session }: Playing) => isOver(session),
    [bind('t', 'replay', 'replay your solve', ({ session }) => ({ go: { screen: 'replay', game: session.game } }))],
  ),
  ...when(
    ({ session }: Playing) => isWon(session),
    [
      bind('Y', 'share', 'copy a line to share', ({ session: { game } }) =>
        copy(`${shareLine(game)} ${codeOf(game.givens)}`),
      ),
    ],
  ),
];
