// The ways into a game: a new puzzle, the daily one, or one that the player brings.

import { INITIAL_SETTINGS } from '../../logic/profile/settings.js';
import { levelsOf } from '../../logic/sudoku/techniques/level.js';
import { type Context, type GameStart, type Outcome, offerFile, pasteGrid } from '../core/index.js';
import { dailyGame, generateGame, retry } from './begin-game.js';
import { chooseNewGame, PLAY_LOADER } from './new-game.js';
import { isOver, type PlayState } from './session.js';

type Result = Outcome<PlayState>;

/** What is left unsaid is as in the last game, but a seed gives the same puzzle to everyone. */
function generateAsAsked(
  { size, level, seed, technique, variants }: Extract<GameStart, { start: 'generate' }>,
  context: Context,
): Result {
  if (technique) return generateGame({ technique }, seed ?? context.seed);
  const last = seed === undefined ? context.profile.settings : INITIAL_SETTINGS;
  const side = size ?? (variants || (level && !levelsOf(last.size).includes(level)) ? 9 : last.size);
  const difficulty = level ?? (levelsOf(side).includes(last.level) ? last.level : 'easy');
  return generateGame({ size: side, difficulty, variants }, seed ?? context.seed);
}

export function startGame(state: PlayState, route: GameStart, context: Context): Result {
  switch (route.start) {
    case 'resume':
      if (state.session && !isOver(state.session)) return {};
      return route.otherwise === 'ask' ? chooseNewGame(context) : generateAsAsked({ start: 'generate' }, context);
    case 'generate':
      return generateAsAsked(route, context);
    case 'daily':
      return dailyGame(
        route.level ?? context.profile.settings.daily,
        route.date ?? context.today,
        route.variants ?? [],
        context,
      );
    case 'retry':
      return retry(route.game, route.position, context);
    case 'paste':
      return pasteGrid(route.text, PLAY_LOADER);
    case 'puzzle':
      return PLAY_LOADER.load(state, route.grid, context);
    case 'file':
      return offerFile(state, route.file, PLAY_LOADER, context);
  }
}
