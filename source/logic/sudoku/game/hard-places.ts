import { clockText, counted, type History, range } from '../../common.js';
import { cellName, isWrong, SYMBOLS } from '../grid/index.js';
import { techniqueOf } from '../techniques/table.js';
import type { Move } from './board.js';
import { type Game, replay } from './game.js';
import { easiestStep } from './hint.js';
import { historiesOf, type LogEntry, placedBy } from './log.js';

/** The time that it took to place one digit. */
export interface TimedStep {
  /** The entries of the log that came before the search for it began, and those up to and with the digit. */
  readonly from: number;
  readonly to: number;
  readonly time: number;
}

/** A place in a solve that is worth a second look. */
export interface HardPlace {
  readonly kind: 'mistake' | 'stall' | 'hint';
  /** The entries of the log that lead to its position. */
  readonly position: number;
  readonly at: number;
  readonly title: string;
  readonly detail?: string;
  readonly technique?: string;
}

/** A stall is long by the clock, and by this player's pace in this game. */
const SHORTEST_STALL = 30_000;
const TIMES_THE_USUAL = 4;
/** A wrong digit that is gone sooner than this was a slip of the finger. */
const LONGEST_SLIP = 5000;

export function timedSteps(log: readonly LogEntry[]): TimedStep[] {
  const ends = range(log.length, 1).filter((count) => placedBy(log[count - 1]).length > 0);
  return ends.map((to, index) => {
    const from = ends[index - 1] ?? 0;
    return { from, to, time: log[to - 1].at - (log[from - 1]?.at ?? 0) };
  });
}

function spoken(milliseconds: number): string {
  return milliseconds < 90_000 ? counted(Math.round(milliseconds / 1000), 'second') : clockText(milliseconds);
}

function mistakesIn(game: Game, log: readonly LogEntry[], histories: readonly History<Move>[]): HardPlace[] {
  return log.flatMap((entry, position) =>
    placedBy(entry).flatMap(({ cell, digit }): HardPlace[] => {
      if (!isWrong(game.solution, cell, digit)) return [];
      const end = log.find((_later, at) => at > position && replay(game, histories[at + 1]).cells[cell] !== digit);
      const stood = (end?.at ?? game.elapsed) - entry.at;
      if (stood < LONGEST_SLIP) return [];
      const title = `A wrong ${SYMBOLS[digit]} in ${cellName(cell, game.givens.size)}`;
      return [{ kind: 'mistake', position, at: entry.at, title, detail: `It stood for ${spoken(stood)}.` }];
    }),
  );
}

function stallsIn(game: Game, log: readonly LogEntry[], histories: readonly History<Move>[]): HardPlace[] {
  const steps = timedSteps(log);
  const usual = steps.map(({ time }) => time).sort((a, b) => a - b)[(steps.length - 1) >> 1];
  const stalls = steps.filter(({ time }) => time >= Math.max(SHORTEST_STALL, TIMES_THE_USUAL * usual));
  return stalls.map(({ from, time }) => {
    const { title: name, technique } = easiestStep(replay(game, histories[from]), game)?.step ?? {};
    const detail = name ? `${technique ? 'Easiest step' : 'In the way'}: ${name}.` : 'No quick step was there.';
    const title = `Stuck for ${spoken(time)}`;
    return { kind: 'stall', position: from, at: log[from - 1]?.at ?? 0, title, detail, technique };
  });
}

/** Each mistake, each long stall and each hint, in the order in which they came. */
export function hardPlaces(game: Game): HardPlace[] {
  const { log = [] } = game;
  const histories = historiesOf(log);
  const hints = log.flatMap((entry, position): HardPlace[] => {
    if (!('hint' in entry)) return [];
    const technique = techniqueOf(entry.hint);
    const title = technique ? `Hint: ${technique.name}` : 'A hint';
    return [{ kind: 'hint', position, at: entry.at, title, technique: technique?.id }];
  });
  const places = [...stallsIn(game, log, histories), ...mistakesIn(game, log, histories), ...hints];
  return places.sort((a, b) => a.position - b.position);
}
