import { fromList, printable } from '../../logic/common.js';
import { solvedDaily, spoilerOf, wasSolved } from '../../logic/profile/solved-games.js';
import type { PuzzleRequest } from '../../logic/sudoku/api/puzzle-source.js';
import { isAsDrawn } from '../../logic/sudoku/codes/understanding.js';
import { type Game, historiesOf, type Move, type RatedPuzzle } from '../../logic/sudoku/game/index.js';
import { isClassic } from '../../logic/sudoku/grid/rules.js';
import { kindName, type Variant } from '../../logic/sudoku/rules/variants.js';
import { lostCandidates } from '../../logic/sudoku/solve/solve.js';
import { type Level, parseTechnique } from '../../logic/sudoku/techniques/index.js';
import { type Context, changeSettings, type Outcome, rulesPage, say, waitFor } from '../core/index.js';
import { openGame, type PlayState, sessionOf } from './session.js';

type Result = Outcome<PlayState>;

type Terms = Pick<Game, 'canSetRecord' | 'daily' | 'isLate'>;

const SEEN_BEFORE = {
  begun: 'You have begun this puzzle before. Press R to start it again.',
  solved: 'You have solved this puzzle. Here it is again, for no record.',
  part: 'You have played this puzzle before, so its time will not count.',
  solution: "You have seen this puzzle's solution, so it will not count.",
};

export function freshGame({ givens, solution, level, rating }: RatedPuzzle, { seed, profile }: Context): Game {
  const unplayed = { history: {}, log: [], elapsed: 0, hints: 0, hinted: [], hasSeenSolution: false };
  const { mistakes } = profile.settings;
  return { id: seed, givens, solution, level, rating, mistakes, canSetRecord: false, ...unplayed };
}

/** Resumes the unfinished game of a puzzle, or else begins one and says `news`. */
export function begin(puzzle: RatedPuzzle, terms: Terms, news?: string): Result {
  return waitFor('Looking for a saved game', { kind: 'find-game', givens: puzzle.givens }, (state, saved, context) => {
    if (saved) return { ...(state.session?.game.id !== saved.id && openGame(saved)), ...say(SEEN_BEFORE.begun) };
    const { solved } = context.profile;
    const game = { ...freshGame(puzzle, context), ...terms };
    const seen = wasSolved(solved, game) ? 'solved' : spoilerOf(solved, game);
    const lost = lostCandidates(game.givens, game.solution);
    const text = lost ? `In these notes, ${lost}.` : seen ? SEEN_BEFORE[seen] : news;
    const { source = {} } = game.givens;
    return {
      ...openGame({ ...game, canSetRecord: terms.canSetRecord && !seen, hasSeenSolution: seen === 'solution' }),
      ...(text && say(text)),
      ...((source.title || source.setter || source.text || isAsDrawn(game.givens)) && rulesPage(game.givens)),
    };
  });
}

export function generateGame(request: PuzzleRequest, seed: string): Result {
  const { size = 9, difficulty = '', variants = [], technique } = request;
  const what = technique
    ? `a puzzle for ${parseTechnique(technique).name}`
    : `${/^e/.test(difficulty) ? 'an' : 'a'} ${difficulty} ${kindName(size, variants)}`;
  return waitFor(`Making ${what}`, { kind: 'generate', request, seed }, (_state: PlayState, puzzle) => {
    // A variant's first message is its rules.
    const news = isClassic(puzzle.givens.rules) ? `A new game, from seed ${printable(seed)}.` : undefined;
    const { dialog, effects = [] } = begin(puzzle, { canSetRecord: true }, news);
    return {
      dialog,
      effects: [...(technique ? [] : [changeSettings({ size, level: puzzle.level as Level })]), ...effects],
    };
  });
}

/** A daily puzzle that is solved opens as its result. An older release kept only its time, so its board is made again. */
export function dailyGame(level: Level, daily: string, variants: readonly Variant[], context: Context): Result {
  const record = solvedDaily(context.profile.solved, daily, level, variants);
  const isLate = daily < context.today || undefined;
  const showResult = (game: Game): Result => ({ state: { session: sessionOf(game) } });
  const job = { kind: 'generate', request: { difficulty: level, variants }, seed: `daily-${daily}` } as const;
  const make = (): Result =>
    waitFor('Making the daily puzzle', job, (_state, puzzle) => {
      if (!record)
        return begin(puzzle, { canSetRecord: true, daily, isLate }, isLate && 'A past day counts for no streak.');
      const history = fromList<Move>([{ kind: 'write', cell: 0, digits: puzzle.solution }], 1);
      const { id, time: elapsed } = record;
      return showResult({ ...freshGame(puzzle, context), id, daily, elapsed, history, log: undefined });
    });
  if (!record) return make();
  return waitFor('Opening the result', { kind: 'load-finished', id: record.id }, (_state: PlayState, game) =>
    game ? showResult(game) : make(),
  );
}

/** A new game that has come as far as a finished one had. */
export function retry(game: Game, position: number, context: Context): Result {
  const log = game.log?.slice(0, position) ?? [];
  const hints = log.filter((entry) => 'hint' in entry).length;
  const progress = { log, hints, history: historiesOf(log)[log.length], elapsed: log.at(-1)?.at ?? 0 };
  const again = { ...freshGame(game, context), ...progress, hasSeenSolution: game.hasSeenSolution };
  return { ...openGame(again), ...say('Here is that position again, for no record.') };
}
