import { VARIANTS, variantsOf } from '../../logic/sudoku/rules/variants.js';
import { bind, commonBindings, fadeFlash, goBack, having, say, under, waitFor, when } from '../core/index.js';
import { askForFile, holdsGrid, pasteGrid } from '../core/load-grid.js';
import { FRAME_MILLISECONDS, type Screen } from '../core/screen.js';
import { toolEscapes } from '../desk/desk.js';
import { freshGame } from './begin-game.js';
import { GAME_BINDINGS, pickInGame } from './game-keys.js';
import { listGames } from './game-list.js';
import { CLOSE_HINT, SHOWN_HINT_BINDINGS } from './hints.js';
import { chooseNewGame, PLAY_LOADER, REFUSALS } from './new-game.js';
import type { Playing, PlayState } from './session.js';
import { GAME_DESK, isClockRunning, reasonIfPaused, saveEffects, sessionOf, withSession } from './session.js';
import { startGame } from './start-game.js';

function isPlaying(state: PlayState): state is Playing {
  return state.session !== undefined;
}

const KEYS_IN_GAME = having<PlayState, 'session'>('session', [...SHOWN_HINT_BINDINGS, ...GAME_BINDINGS]);
const ESCAPES = having<PlayState, 'session'>('session', [
  ...CLOSE_HINT,
  ...when((state: Playing) => !reasonIfPaused(state), toolEscapes(GAME_DESK)),
]);

const IN_PLAY: Pick<Screen<PlayState, never>, 'takesDrags' | 'pick' | 'passTime' | 'nextTick'> = {
  takesDrags: true,
  pick: (state, picked, context) => (isPlaying(state) ? pickInGame(state, picked, context) : {}),
  passTime: (state, milliseconds) => {
    if (!isPlaying(state)) return state;
    const { celebration, game, flash } = state.session;
    if (celebration > 0) return withSession(state, { celebration: Math.max(0, celebration - milliseconds) });
    if (!isClockRunning(state.session)) return state;
    return withSession(state, { flash: fadeFlash(flash, milliseconds) }, { elapsed: game.elapsed + milliseconds });
  },
  nextTick: ({ session }) => {
    if (session?.celebration || (session?.flash && isClockRunning(session))) return FRAME_MILLISECONDS;
    return session && isClockRunning(session) ? 1000 - (session.game.elapsed % 1000) : undefined;
  },
};

export const playScreen: Screen<PlayState, 'play'> = {
  ...IN_PLAY,
  initial: (_context, { game }) => ({ session: game && sessionOf(game) }),
  bindings: [
    ...KEYS_IN_GAME,
    ...under<PlayState>('The puzzle', [
      bind('n s', 'new', 'new game: size and level', ({ session }, _key, context) =>
        chooseNewGame(context, {
          variants: session && variantsOf(session.board.rules).filter((each) => VARIANTS.includes(each)),
        }),
      ),
      bind('L', 'games', 'list unfinished games', () => listGames(chooseNewGame)),
      bind('o', 'open', 'open a file (or paste)', () => askForFile(PLAY_LOADER)),
    ]),
    ...commonBindings(...ESCAPES),
  ],
  enter: startGame,
  onNotice: (state, notice) => {
    if (!isPlaying(state) || notice.kind === 'analysed') return state;
    const { kind, from, to } = notice;
    if (kind === 'renamed') return state.session.game.id === from ? withSession(state, {}, { id: to }) : state;
    // A game keeps its own way of showing mistakes, until the setting is changed.
    return from.mistakes === to.mistakes ? state : withSession(state, {}, { mistakes: to.mistakes });
  },
  save: saveEffects,
  isPaste: holdsGrid,
  paste: (_state, text) => pasteGrid(text, PLAY_LOADER),
  leaveIfEmpty: ({ session }) => (session ? undefined : { screen: 'menu' }),
};

/** The same game, for a setter's try at a draft. Nothing of it is saved, and Esc goes back to the desk. */
export const trialScreen: Screen<PlayState, 'trial'> = {
  ...IN_PLAY,
  initial: () => ({}),
  bindings: [...KEYS_IN_GAME, ...commonBindings(...ESCAPES, goBack())],
  enter: (_state, { grid }) => ({
    state: {},
    ...waitFor('Checking the puzzle', { kind: 'prepare', grid }, (_: PlayState, puzzle, context) =>
      typeof puzzle === 'string'
        ? say(`${REFUSALS[puzzle]}.`, 'bad')
        : {
            state: { session: sessionOf({ ...freshGame(puzzle, context), isTrial: true }) },
            ...say('This is a trial, and counts for nothing. Esc goes back to the desk.'),
          },
    ),
  }),
  leaveIfEmpty: ({ session }) => (session ? undefined : 'back'),
};
