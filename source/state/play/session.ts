import { type History, record } from '../../logic/history.js';
import type { Profile } from '../../logic/profile/index.js';
import { isRecord, wasSolved, withPractice, withSolved, withSpoiler, withTimeOf } from '../../logic/profile/index.js';
import { type Board, candidatesOn, isSameBoard, type Move } from '../../logic/sudoku/game/board.js';
import { type Game, isSolutionShown, isSolved, replay } from '../../logic/sudoku/game/game.js';
import type { Hint, LogEntry } from '../../logic/sudoku/game/index.js';
import { entryFor, hardPlaces, liveNotes, reviewGame } from '../../logic/sudoku/game/index.js';
import { digitBit } from '../../logic/sudoku/grid/bits.js';
import type { Context, Effect, Flash, Outcome, ShownStep } from '../core/index.js';
import { flashOf, remember } from '../core/index.js';
import type { Desk, DeskHost } from '../desk/desk.js';
import { NO_SELECTION } from '../desk/selection.js';

export const CELEBRATION_MILLISECONDS = 1400;
/** Moves are saved at once. The clock alone is saved this often. */
const CLOCK_SAVE_MILLISECONDS = 2000;

export interface ShownHint extends Hint, ShownStep {}

/** A game on screen. */
export interface Session extends Desk {
  readonly game: Game;
  /** What a digit key writes. */
  readonly mode: 'digits' | 'notes' | 'box-marks';
  readonly isPaused: boolean;
  readonly hint?: ShownHint;
  readonly flash?: Flash;
  /** The milliseconds of celebration left. */
  readonly celebration: number;
  readonly isNewRecord: boolean;
}

export interface PlayState {
  readonly session?: Session;
}

/** The screen's state while it has a game. */
export interface Playing extends PlayState {
  readonly session: Session;
}

export function sessionOf(game: Game): Session {
  const board = replay(game, game.history);
  const cursor = Math.max(0, board.cells.indexOf(0));
  return { game, board, cursor, ...NO_SELECTION, mode: 'digits', isPaused: false, celebration: 0, isNewRecord: false };
}

export function openGame(game: Game): Outcome<PlayState> {
  return { state: { session: sessionOf(game) }, effects: [{ kind: 'open-game', game }] };
}

export function withSession(state: Playing, change: Partial<Session>, gameChange?: Partial<Game>): Playing {
  const { session } = state;
  return {
    ...state,
    session: { ...session, ...change, game: gameChange ? { ...session.game, ...gameChange } : session.game },
  };
}

export function isOver({ board, game }: Session): boolean {
  return isSolved(board, game);
}

export function isWon(session: Session): boolean {
  return isOver(session) && !isSolutionShown(session.game);
}

export function reasonIfPaused({ session }: Playing): string | undefined {
  return session.isPaused ? 'The game is paused. Press p to go on.' : undefined;
}

export function reasonIfStopped(state: Playing): string | undefined {
  const over = 'This game is over. Press n for a new one, or u to go back.';
  return reasonIfPaused(state) ?? (isOver(state.session) ? over : undefined);
}

export function reasonIfNoSolution({ session }: Playing): string | undefined {
  return session.game.solution.length === 0
    ? 'This puzzle stores no solution, so gridtui has nothing to tell.'
    : undefined;
}

export function isClockRunning(session: Session): boolean {
  return !session.isPaused && !isOver(session);
}

/** The notes that a board shows. */
export function shownNotes(board: Board, { settings }: Profile): readonly number[] {
  return settings.notes === 'live' ? liveNotes(board) : board.notes;
}

export function withLogEntry({ log }: Game, entry: LogEntry): Pick<Game, 'log'> {
  return { log: log && [...log, entry] };
}

/** Mixed practice draws more on what held a game up. */
function rememberStalls(game: Game): Effect[] {
  const ids = hardPlaces(game).flatMap(({ technique }) => technique ?? []);
  return ids.length > 0
    ? [remember('progress', (progress) => ids.reduce((all, id) => withPractice(all, id, { stalls: 1 }), progress))]
    : [];
}

export function rememberSpoiler(game: Game): Effect {
  return remember('solved', (solved) => withSpoiler(solved, game));
}

/** Shows the board that a history leads to, and finishes the game if that solves it. */
export function goToHistory(state: Playing, history: History<Move>, context: Context): Outcome<Playing> {
  const { profile, isAnimated, today } = context;
  const board = replay(state.session.game, history);
  const old = state.session.game;
  const flash = flashOf(reviewGame(old, state.session.board), reviewGame(old, board), context);
  const logged = history === old.history ? {} : withLogEntry(old, entryFor(old.history, history, old.elapsed));
  const shown = { board, flash, hint: undefined, isHeld: false, celebration: 0, isNewRecord: false };
  const next = withSession(state, shown, { history, ...logged });
  const { game } = next.session;
  if (!isOver(next.session)) return { state: next };
  const isNewRecord = isWon(next.session) && isRecord(profile.times, game);
  const celebration = isWon(next.session) && isAnimated ? CELEBRATION_MILLISECONDS : 0;
  const hasSeenSolution = game.hasSeenSolution || isSolutionShown(game);
  const atRest = { celebration, isNewRecord, flash: undefined, brush: undefined, focus: undefined, ...NO_SELECTION };
  const wins = [
    ...(isNewRecord ? [remember('times', (times) => withTimeOf(times, game))] : []),
    remember('solved', (solved) => withSolved(solved, game, today)),
  ];
  const stalls = (): Effect[] => (wasSolved(profile.solved, game) ? [] : rememberStalls(game));
  const effects = game.isTrial
    ? []
    : isWon(next.session)
      ? [...wins, ...stalls()]
      : [rememberSpoiler({ ...game, hasSeenSolution })];
  return { state: withSession(next, atRest, { canSetRecord: false, hasSeenSolution }), effects };
}

/** A move that changes nothing stays out of the history. */
export function makeMove(state: Playing, move: Move, context: Context): Outcome<Playing> {
  const { board, game } = state.session;
  const history = record(game.history, move);
  return isSameBoard(board, replay(game, history)) ? { state } : goToHistory(state, history, context);
}

export const GAME_DESK: DeskHost<Playing> = {
  deskOf: ({ session }) => session,
  withDesk: withSession,
  notesOf: ({ session }, { profile }) => shownNotes(session.board, profile),
  move: makeMove,
};

/** What must be written to disk after an event. */
export function saveEffects(
  { session: before }: PlayState,
  { session: after }: PlayState,
  hasClockStopped: boolean,
): Effect[] {
  if (!after || !before || before.game.id !== after.game.id) return [];
  const { game } = after;
  if (isWon(after)) return isWon(before) ? [] : [{ kind: 'finish-game', game }];
  const period = ({ elapsed }: Game): number => Math.floor(elapsed / CLOCK_SAVE_MILLISECONDS);
  const hasChanged = (['history', 'hints', 'mistakes'] as const).some((field) => before.game[field] !== game[field]);
  return hasChanged || hasClockStopped || period(before.game) !== period(game) ? [{ kind: 'save-game', game }] : [];
}

/** A proof shows the true candidates of the cells that it uses. All other cells keep the player's notes. */
export function notesInHint(board: Board, profile: Profile, hint: ShownHint | undefined): readonly number[] {
  const { digit = 0 } = hint?.stage === 'where' ? hint.step.pointer : {};
  return shownNotes(board, profile).map((own, cell) =>
    digit
      ? own | (candidatesOn(board)[cell] & digitBit(digit))
      : (hint?.stage === 'proof' && hint.candidates?.[cell]) || own,
  );
}
