import type { History } from '../../logic/history.js';
import { codeOf, toFpuzzles } from '../../logic/sudoku/codes/write-code.js';
import { cellOfMove, fillMove, MISTAKE_MODES, type MistakeMode, type Move } from '../../logic/sudoku/game/index.js';
import { isClassic, parseValues, toLine } from '../../logic/sudoku/grid/index.js';
import { askToPrint, copy, digitKeys, digitOfKey, rulesPage, undoBindings } from '../core/common-keys.js';
import type { Binding, Context, Outcome, Picked } from '../core/index.js';
import { ask, bind, changeSettings, confirm, pickPassage, say, under, unless, when } from '../core/index.js';
import { brushBindings, pickCell } from '../desk/desk.js';
import { NO_SELECTION, selectionBindings } from '../desk/selection.js';
import { enterDigits } from './digits.js';
import { HINT_BINDING } from './hints.js';
import type { Playing, Session } from './session.js';
import {
  GAME_DESK,
  goToHistory,
  makeMove,
  reasonIfNoSolution,
  reasonIfPaused,
  reasonIfStopped,
  withSession,
} from './session.js';
import { TOOL_BINDINGS, writeFocus } from './tools.js';

type Result = Outcome<Playing>;

const MISTAKE_SENTENCES: Record<MistakeMode, string> = {
  repeats: 'Mistakes show where a digit repeats.',
  solution: 'Mistakes show where a digit differs from the solution.',
  off: 'Mistakes do not show.',
};

function wholeBoardMove(moveFor: (session: Session) => Move, sentence: string): Binding<Playing>['run'] {
  return (state, _key, context) => ({ ...makeMove(state, moveFor(state.session), context), ...say(sentence) });
}

const typeDigit: Binding<Playing>['run'] = (state, key, context) =>
  enterDigits(state, [key.length === 1 ? digitOfKey(key) : 0], context);

function typeInline({ session }: Playing): Result {
  return ask({
    label: `Type ${session.mode === 'digits' ? 'a number' : 'a note'}, or several with spaces between them.`,
    isInline: true,
    submit: (state, text, context) => enterDigits(state, parseValues(text, session.board.size), context),
  });
}

function switchMode(state: Playing, key: string): Result {
  const wanted = key === 'M' ? 'box-marks' : 'notes';
  const isOn = key === 'M' ? state.session.mode === wanted : state.session.mode !== 'digits';
  return { state: withSession(state, { mode: isOn ? 'digits' : wanted, brush: undefined }) };
}

function nextMistakeMode(state: Playing): Result {
  const mistakes = MISTAKE_MODES[(MISTAKE_MODES.indexOf(state.session.game.mistakes) + 1) % MISTAKE_MODES.length];
  return {
    state: withSession(state, {}, { mistakes }),
    effects: [changeSettings({ mistakes })],
    ...say(MISTAKE_SENTENCES[mistakes]),
  };
}

function askToShowSolution(): Result {
  const show = wholeBoardMove(() => ({ kind: 'show-solution' }), 'This is the solution. Press u to go back.');
  return confirm('Show the solution? The game then sets no record.', ['Keep playing', 'Show it'], (state, context) =>
    show(state, '', context),
  );
}

/** A line has no way to tell an entry from a given, so only a classic grid is copied as one. */
function copyBoard({ session: { game, board } }: Playing): Result {
  const code = codeOf(game.givens);
  if (code === toLine(game.givens.cells)) return copy(toLine(board.cells));
  return copy(`${board.cells}` === `${game.givens.cells}` ? code : toFpuzzles(game.givens, { entries: board.cells }));
}

function travel(state: Playing, history: History<Move>, move: Move, context: Context): Result {
  const cursor = cellOfMove(move) ?? state.session.cursor;
  return goToHistory(withSession(state, { cursor, ...NO_SELECTION }), history, context);
}

function pause(state: Playing): Result {
  const reason = !state.session.isPaused && reasonIfStopped(state);
  return reason ? say(reason) : { state: withSession(state, { isPaused: !state.session.isPaused }) };
}

const digitWord = ({ session: { mode, selection } }: Playing): string =>
  mode === 'box-marks' ? 'mark' : mode === 'notes' || selection.length > 1 ? 'note' : 'set';
const fillNotes = wholeBoardMove(
  ({ board, game }) => fillMove(board, game.givens),
  'Every cell without notes of yours now has its own.',
);

const restart = wholeBoardMove(() => ({ kind: 'restart' }), 'Back to the givens. Press u to undo that.');
const finish: Binding<Playing>['run'] = (state, _key, context) => makeMove(state, { kind: 'finish' }, context);
const rulesWord = ({ session }: Playing): string | false => !isClassic(session.board.rules) && 'rules';
const historyOf = ({ session }: Playing): History<Move> => session.game.history;
const DIGITS = digitKeys(({ session }: Playing) => session.board.size);

/** The keys that need a game on screen. */
export const GAME_BINDINGS: readonly Binding<Playing>[] = [
  ...unless(reasonIfPaused, selectionBindings(GAME_DESK)),
  ...unless(reasonIfStopped, [
    ...brushBindings(GAME_DESK),
    bind(DIGITS, digitWord, 'set a digit, or a note', typeDigit),
    bind(['0 x Del', ['0', '.', 'x', 'backspace', 'delete']], '', 'erase (also . Backspace)', typeDigit),
    bind('space', ({ session: { mode } }) => (mode === 'digits' ? 'notes' : 'digits'), 'notes on or off', switchMode),
    HINT_BINDING,
    ...when(reasonIfNoSolution, [bind('!', 'done', 'say that it is solved', finish)]),
    ...under<Playing>('Notes and selections', [
      bind('m', '', 'fill in the notes', fillNotes),
      bind('M', '', 'switch box marks on or off', switchMode),
      bind('enter', '', 'type one number or several', typeInline),
    ]),
    ...TOOL_BINDINGS,
  ]),
  ...unless(reasonIfPaused, undoBindings(historyOf, travel)),
  bind('p', ({ session }) => session.isPaused && 'go on', 'pause, and hide the board', pause),
  ...under<Playing>('The puzzle', [
    ...unless(reasonIfPaused, [
      bind('I', rulesWord, 'the rules, title and setter', ({ session }) => rulesPage(session.game.givens)),
      bind('R', '', 'restart this puzzle', restart),
      bind(['y O', ['y', 'O']], '', 'copy all, or just givens', (state, key) =>
        key === 'y' ? copyBoard(state) : copy(codeOf(state.session.game.givens)),
      ),
    ]),
    ...unless(reasonIfStopped, unless(reasonIfNoSolution, [bind('S', '', 'show the solution', askToShowSolution)])),
    bind('v', '', 'change how mistakes show', nextMistakeMode),
    bind('P', '', 'print this puzzle to a PDF', ({ session: { game } }) =>
      askToPrint(game.givens, game.daily ?? game.id, game.daily),
    ),
  ]),
];

export function pickInGame(state: Playing, picked: Picked, context: Context): Result {
  const { focus, game, cursor, hint, brush, isHeld, selection } = state.session;
  const { index, part } = picked;
  if (part === 'passage') return { state: withSession(state, { hint: pickPassage(hint, picked) }) };
  const reason = part === 'keypad' ? reasonIfStopped(state) : reasonIfPaused(state);
  if (reason) return say(reason);
  // On a given the keypad has nothing to write, so it focuses.
  if (part === 'keypad' && selection.length === 0 && (focus || game.givens.cells[cursor])) {
    return { state: withSession(state, { focus: index === focus ? undefined : index }) };
  }
  // The digit that is there erases itself, so a mouse needs no button for that.
  if (part === 'keypad')
    return enterDigits(
      state,
      [selection.length === 0 && state.session.board.cells[cursor] === index ? 0 : index],
      context,
    );
  const isOpen = [0, focus].includes(state.session.board.cells[index]) && !game.givens.cells[index];
  if (typeof focus !== 'number' || !isOpen || part || brush || isHeld)
    return pickCell(GAME_DESK, state, picked, context);
  return writeFocus(withSession(state, { cursor: index, ...NO_SELECTION }), context);
}
