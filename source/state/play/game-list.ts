import { clockText, shortDate, shortened } from '../../logic/common.js';
import type { Listed } from '../../logic/jobs.js';
import { kindOf, recordName } from '../../logic/profile/index.js';
import { creditOf } from '../../logic/sudoku/codes/understanding.js';
import { type Game, isSolutionShown, replay } from '../../logic/sudoku/game/game.js';
import type { Grid } from '../../logic/sudoku/grid/grid.js';
import { type Context, chooseFrom, type ListAction, type ListItem, type Outcome, say, waitFor } from '../core/index.js';
import { openGame, type PlayState, rememberSpoiler } from './session.js';

type Result = Outcome<PlayState>;

/** What is shown where there is no game to list. */
type WhenEmpty = (context: Context) => Result;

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

function confirmDelete(games: readonly Listed<Game>[], index: number, context: Context, whenEmpty: WhenEmpty): Result {
  const game = games[index].saved;
  const { label, detail, preview } = describeGame(game);
  const choose = (state: PlayState, answer: number): Result => {
    if (answer === 0) return gameList(games, index, context, whenEmpty);
    const rest = games.toSpliced(index, 1);
    return {
      ...(rest.length > 0 ? gameList(rest, Math.min(index, rest.length - 1), context, whenEmpty) : whenEmpty(context)),
      ...say('Deleted.'),
      state: state.session?.game.id === game.id ? {} : state,
      effects: [
        ...(game.history.done || game.history.undone || game.hints ? [rememberSpoiler(game)] : []),
        { kind: 'delete-game', game },
      ],
    };
  };
  const items = [
    { label: 'Keep it', preview },
    { label: 'Delete it for good', preview },
  ];
  return chooseFrom(`Delete this ${label} (${detail})?`, items, choose);
}

function gameList(games: readonly Listed<Game>[], index: number, context: Context, whenEmpty: WhenEmpty): Result {
  const remove: ListAction<PlayState> = {
    keys: ['x', 'delete'],
    label: 'x',
    help: 'delete',
    run: (_state, at) => confirmDelete(games, at, context, whenEmpty),
  };
  const items = games.map(({ saved: game, date }) => (): ListItem => {
    const item = describeGame(game);
    return { ...item, label: `${shortDate(date, context.today).padStart(6)}  ${item.label}` };
  });
  const choose = (_state: PlayState, at: number): Result => openGame(games[at].saved);
  return { dialog: { kind: 'list', title: 'Unfinished games', items, index, choose, actions: [remove] } };
}

export function listGames(whenEmpty: WhenEmpty): Result {
  return waitFor('Looking for saved games', { kind: 'list-games' }, (_state: PlayState, games, context) =>
    games.length > 0
      ? gameList(games, 0, context, whenEmpty)
      : { ...whenEmpty(context), ...say('There is no unfinished game.') },
  );
}
