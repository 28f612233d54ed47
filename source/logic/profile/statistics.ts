import { clockText, sum } from '../common.js';
import { SIZES } from '../sudoku/grid/size.js';
import { RATED_LEVELS } from '../sudoku/techniques/level.js';
import { bestTime, type GameKind, kindKey } from './best-times.js';
import type { Profile } from './profile.js';
import { countedGames, type SolvedGame, type SolvedGames, streakOf } from './solved-games.js';

/** Times are in milliseconds, and null where no game's time counts. */
export interface LevelStatistics extends GameKind {
  readonly solved: number;
  readonly best: number | null;
  readonly median: number | null;
}

export interface Statistics {
  /** This and `levels` are of classic games alone. */
  readonly solved: number;
  readonly streak: number;
  /** Only those that have a solved game or a best time. */
  readonly levels: readonly LevelStatistics[];
  /** Only a player of variants has these. */
  readonly variants?: readonly LevelStatistics[];
}
type Records = Pick<Profile, 'solved' | 'times'>;

function isOfKind(game: SolvedGame, kind: GameKind): boolean {
  return game.size === kind.size && game.level === kind.level && kindKey(game) === kindKey(kind);
}

/** The times that count, the oldest first. */
export function timesOf({ games }: SolvedGames, kind: GameKind): number[] {
  return games.filter((game) => game.isTimed && isOfKind(game, kind)).map(({ time }) => time);
}

function medianOf(times: readonly number[]): number | null {
  const sorted = times.toSorted((a, b) => a - b);
  return times.length === 0 ? null : Math.round((sorted[(times.length - 1) >> 1] + sorted[times.length >> 1]) / 2);
}

/** A row for each kind of game that has been played, the classic ones first. */
export function statisticsRows({ solved, times }: Records): LevelStatistics[] {
  const games = countedGames(solved);
  const mixes = new Map(games.flatMap(({ variants }) => (variants ? [[variants.join(), variants] as const] : [])));
  const kinds = [undefined, ...mixes.values()].flatMap((variants) =>
    SIZES.flatMap((size) => RATED_LEVELS.map((level): GameKind => ({ size, level, ...(variants && { variants }) }))),
  );
  return kinds.flatMap((kind) => {
    const own = games.filter((game) => isOfKind(game, kind));
    const best = bestTime(times, kind) ?? null;
    return own.length > 0 || best !== null
      ? { ...kind, solved: own.length, best, median: medianOf(timesOf({ ...solved, games: own }, kind)) }
      : [];
  });
}

export function statisticsOf(records: Records, today: string): Statistics {
  const rows = statisticsRows(records);
  const levels = rows.filter(({ variants }) => !variants);
  const variants = rows.slice(levels.length);
  const solved = sum(levels.map((row) => row.solved));
  return { solved, streak: streakOf(records.solved, today), levels, ...(variants.length > 0 && { variants }) };
}

/** The game of a best time that is cleared still counts as solved, but its time does not. */
export function withoutTime(solved: SolvedGames, kind: GameKind, time: number): SolvedGames {
  const isCleared = (game: SolvedGame): boolean => isOfKind(game, kind) && game.time <= time;
  return { ...solved, games: solved.games.map((game) => (isCleared(game) ? { ...game, isTimed: false } : game)) };
}

export function timeText(time: number | null | undefined): string {
  return typeof time === 'number' ? clockText(time) : '-';
}
