import { clockText, shortened } from '../../logic/common.js';
import { kindOf, recordName } from '../../logic/profile/index.js';
import { creditOf } from '../../logic/sudoku/codes/understanding.js';
import { type Game, isSolutionShown, replay } from '../../logic/sudoku/game/game.js';
import type { Grid } from '../../logic/sudoku/grid/grid.js';
import { type Context, type ListItem, listSaved, type Outcome, say, waitFor } from '../core/index.js';
import { openGame, type PlayState, rememberSpoiler } from './session.js';

type Result = Outcome<PlayState>;

export function describeGame(game: Game): ListItem & { readonly detail: string } {
  const board = replay(game, game.history);
  const blanks = ({ cells }: Grid): number => cells.filter((digit) => !digit).length;
  const done = Math.floor(100 - (100 * blanks(board)) / blanks(game.givens));
  return {
    label: shortened(creditOf(game.givens), 28) || recordName({ ...kindOf(game), daily: game.daily }),
    about: creditOf(game.givens),
    detail: `${clockText(game.elapsed)}, ${isSolutionShown(game) ? 'solution shown' : `${done}% done`}`,
    preview: { ...board, source: game.givens.source },
  };
}

function remove(state: PlayState, game: Game): Result {
  const spoilers = game.history.done || game.history.undone || game.hints ? [rememberSpoiler(game)] : [];
  return {
    state: state.session?.game.id === game.id ? {} : state,
    effects: [...spoilers, { kind: 'delete-game', game }],
  };
}

export function listGames(otherwise: (context: Context) => Result): Result {
  const whenEmpty = (context: Context): Result => ({ ...otherwise(context), ...say('There is no unfinished game.') });
  const list = { title: 'Unfinished games', describe: describeGame, open: openGame, remove, whenEmpty };
  return waitFor('Looking for saved games', { kind: 'list-games' }, (_state, games, context) =>
    listSaved(list, games, context),
  );
}
