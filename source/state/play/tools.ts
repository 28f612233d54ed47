// The game's own tools: writing the digit in focus, checkpoints, and going back to before a mistake.

import { counted, type History, record, toList } from '../../logic/common.js';
import { firstMistake, type Move, replay, undoUntil } from '../../logic/sudoku/game/index.js';
import { type Binding, bind, type Context, type Outcome, say, under, unless, when } from '../core/index.js';
import { toolBindings } from '../desk/desk.js';
import { enterDigits } from './digits.js';
import { askWhichDigit, withHintTaken } from './hints.js';
import { GAME_DESK, goToHistory, type Playing, reasonIfNoSolution } from './session.js';

type Result = Outcome<Playing>;

/** Places or notes the digit in focus. Where it is already there, it goes. */
export function writeFocus(state: Playing, context: Context): Result {
  const { board, cursor, focus, selection } = state.session;
  return enterDigits(state, [board.cells[cursor] === focus && selection.length === 0 ? 0 : Number(focus)], context);
}

function isAtCheckpoint({ done }: History<Move>): boolean {
  return done?.top.kind === 'checkpoint';
}

function setCheckpoint(state: Playing, _key: string, context: Context): Result {
  const { history } = state.session.game;
  const marked = isAtCheckpoint(history) ? history : record<Move>(history, { kind: 'checkpoint' });
  return { ...goToHistory(state, marked, context), ...say('Checkpoint set. Press Z to come back to it.') };
}

function backToNoMistake(state: Playing, _key: string, context: Context): Result {
  const { game, board, cursor } = state.session;
  const mistake = firstMistake(board, game);
  const taken = withHintTaken(state, { cell: mistake < 0 ? cursor : mistake });
  if (mistake < 0) return { state: taken, ...say('There is no mistake so far. Asking counts as a hint.', 'good') };
  const history = undoUntil(game.history, (earlier) => firstMistake(replay(game, earlier), game) < 0);
  const undone = toList(game.history).position - toList(history).position;
  return {
    ...goToHistory(taken, history, context),
    ...say(`Went back ${counted(undone, 'move')}. That counts as a hint.`),
  };
}

function backToCheckpoint(state: Playing, _key: string, context: Context): Result {
  if (!state.session.board.checkpoint) return say('There is no checkpoint. Press z to set one.');
  return {
    ...goToHistory(state, undoUntil(state.session.game.history, isAtCheckpoint), context),
    ...say('Back at the checkpoint. Press r to redo a move.'),
  };
}

export const TOOL_BINDINGS: readonly Binding<Playing>[] = under<Playing>('Tools', [
  ...toolBindings(GAME_DESK),
  ...when(
    ({ session }: Playing) => typeof session.focus === 'number',
    [bind('i', '', 'write the digit in focus', (state, _key, context) => writeFocus(state, context))],
  ),
  bind('z', '', 'set a checkpoint', setCheckpoint),
  bind('Z', '', 'back to the checkpoint', backToCheckpoint),
  ...unless(reasonIfNoSolution, [bind('U', '', 'back to before a mistake', backToNoMistake)]),
  bind('Y', '', 'ask why not a digit here', askWhichDigit),
]);
