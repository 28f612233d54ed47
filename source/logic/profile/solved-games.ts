import { addDays, counted, fingerprint } from '../common.js';
import { creditOf, isAsDrawn } from '../sudoku/codes/understanding.js';
import { type Game, mistakeCount } from '../sudoku/game/index.js';
import { isClassic, rulesKey, toLine } from '../sudoku/grid/index.js';
import { AS_DRAWN, kindName, type Variant } from '../sudoku/rules/variants.js';
import type { RatedLevel } from '../sudoku/techniques/level.js';
import { type GameKind, kindOf } from './best-times.js';

export interface SolvedGame extends GameKind {
  readonly id: string;
  readonly date: string;
  /** In milliseconds. */
  readonly time: number;
  /** Whether its time counts: the puzzle was generated, and solved without help. */
  readonly isTimed: boolean;
  /** The date whose daily puzzle it was. */
  readonly daily?: string;
  /** That daily puzzle was solved too late for a streak. */
  readonly isLate?: boolean;
  /** Format 1 kept none of these, and so a game without its hints has no file of its own. */
  readonly hints?: number;
  readonly mistakes?: number;
  /** The puzzle's fingerprint. */
  readonly puzzle?: string;
  /** The puzzle had been solved before, or its solution seen, so this game counts for nothing but a streak. */
  readonly isRepeat?: boolean;
  /** The puzzle's title and setter. */
  readonly credit?: string;
}

/** How much of an unsolved puzzle the player has seen. After either, it sets no time; after its solution, it does not count. */
export type Spoiler = 'part' | 'solution';

export interface SolvedGames {
  /** The oldest first. */
  readonly games: readonly SolvedGame[];
  /** By each puzzle's fingerprint. This outlasts the puzzle's game, which may be deleted and begun again. */
  readonly spoilt: Readonly<Record<string, Spoiler>>;
}

type Played = Pick<Game, 'givens' | 'solution' | 'level' | 'daily'>;

function fingerprintOf({ givens, solution }: Played): string {
  const drawing = isAsDrawn(givens) ? JSON.stringify(givens.source) : '';
  return fingerprint(toLine(givens.cells) + toLine(solution) + rulesKey(givens.rules) + drawing);
}

export function wasSolved({ games }: SolvedGames, game: Played): boolean {
  const puzzle = fingerprintOf(game);
  return games.some((known) =>
    known.puzzle
      ? known.puzzle === puzzle
      : game.daily && known.daily === game.daily && known.level === game.level && isClassic(game.givens.rules),
  );
}

export function spoilerOf({ spoilt }: SolvedGames, game: Played): Spoiler | undefined {
  return spoilt[fingerprintOf(game)];
}

export function withSpoiler(solved: SolvedGames, game: Game): SolvedGames {
  const spoiler = game.hasSeenSolution ? 'solution' : (spoilerOf(solved, game) ?? 'part');
  return { ...solved, spoilt: { ...solved.spoilt, [fingerprintOf(game)]: spoiler } };
}

/** Solving a game again, after an undo or in another running copy, adds nothing. */
export function withSolved(solved: SolvedGames, game: Game, date: string): SolvedGames {
  const { id, canSetRecord, hasSeenSolution, hints, daily } = game;
  if (solved.games.some((known) => known.id === id)) return solved;
  const [time, credit] = [Math.floor(game.elapsed), creditOf(game.givens) || undefined];
  const facts = { id, date, ...kindOf(game), time, hints, mistakes: mistakeCount(game), credit };
  if (hasSeenSolution)
    return { ...withSpoiler(solved, game), games: [...solved.games, { ...facts, isTimed: false, isRepeat: true }] };
  const puzzle = fingerprintOf(game);
  const { [puzzle]: _spoiler, ...spoilt } = solved.spoilt;
  const isRepeat = wasSolved(solved, game) || undefined;
  // A game that runs past midnight is still in time.
  const isLate = game.isLate || (daily && date > addDays(daily, 1)) || undefined;
  const record = { ...facts, isTimed: canSetRecord && !isRepeat, daily, isLate, puzzle, isRepeat };
  return { ...solved, games: [...solved.games, record], spoilt };
}

/** "9×9 killer hard", or "daily medium". */
export function recordName({ size, level, variants = [], daily }: GameKind & Pick<SolvedGame, 'daily'>): string {
  return `${daily ? ['daily', ...variants].join(' ') : kindName(size, variants)}${variants.includes(AS_DRAWN) ? '' : ` ${level}`}`;
}

/** "1 mistake, 2 hints", as far as they were kept. */
export function tallyOf({ mistakes, hints }: Pick<SolvedGame, 'mistakes' | 'hints'>): string {
  return [mistakes !== undefined && counted(mistakes, 'mistake'), hints !== undefined && counted(hints, 'hint')]
    .filter(Boolean)
    .join(', ');
}

export function countedGames({ games }: SolvedGames): SolvedGame[] {
  return games.filter(({ isRepeat }) => !isRepeat);
}

export function dailyDates({ games }: SolvedGames): Set<string> {
  return new Set(games.flatMap(({ daily }) => daily ?? []));
}

export function solvedDaily(
  { games }: SolvedGames,
  date: string,
  level: RatedLevel,
  variants: readonly Variant[] = [],
): SolvedGame | undefined {
  const dailies = games.filter(({ daily }) => daily === date);
  return dailies.find((game) => game.level === level && `${game.variants ?? ''}` === `${variants}`);
}

/** The days in a row whose daily puzzle is solved. Today's does not break it until the day is over. */
export function streakOf({ games }: SolvedGames, today: string): number {
  const done = new Set(games.filter(({ daily, isLate }) => daily && !isLate).map(({ daily }) => daily));
  let streak = 0;
  for (let date = done.has(today) ? today : addDays(today, -1); done.has(date); date = addDays(date, -1)) streak++;
  return streak;
}
