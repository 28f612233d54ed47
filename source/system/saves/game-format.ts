import * as v from 'valibot';
import { fromList, toList } from '../../logic/history.js';
import { checkUnits, verdictOf } from '../../logic/sudoku/check/check.js';
import { isAsDrawn, isObject } from '../../logic/sudoku/codes/index.js';
import type { Game } from '../../logic/sudoku/game/game.js';
import { isSamePuzzle, isSolutionShown, isSolved, MISTAKE_MODES, replay } from '../../logic/sudoku/game/game.js';
import { historiesOf, type LogEntry, type Move, PAINT_COLOURS } from '../../logic/sudoku/game/index.js';
import { allDigits, type Grid, toLine } from '../../logic/sudoku/grid/index.js';
import { RATED_LEVELS } from '../../logic/sudoku/techniques/level.js';
import { count, date, type FileFormat, formatFile } from './file-format.js';
import { cellLine, PUZZLE_FIELDS, puzzleFields, puzzleIn } from './puzzle-format.js';
import type { FolderKind, SavedFolder } from './saved-folder.js';

const fields = v.object({
  ...PUZZLE_FIELDS,
  rating: v.optional(v.number()),
  level: v.picklist(RATED_LEVELS),
  /** A puzzle that is played as drawn may have none, or only some of one. */
  solution: cellLine,
  elapsed: count,
  hints: count,
  hinted: v.array(v.object({ cell: count, technique: v.optional(v.string()) })),
  canSetRecord: v.boolean(),
  hasSeenSolution: v.boolean(),
  daily: v.optional(date),
  mistakes: v.picklist(MISTAKE_MODES),
  isLate: v.optional(v.boolean()),
  // Checked by `isMoveOf`: a schema takes ten times as long, and moves are nearly all of a save.
  log: v.optional(v.custom<LogEntry[]>(Array.isArray)),
  /** A game that an older release began has these in place of a log. */
  moves: v.optional(v.custom<Move[]>(Array.isArray)),
  position: v.optional(count),
});

type Fields = v.InferOutput<typeof fields>;

function isMoveOf(saved: Fields, move: Move): boolean {
  const { size, solution, givens } = saved;
  const isWithin = (value: number, least: number, most: number): boolean =>
    Number.isInteger(value) && value >= least && value <= most;
  const isCell = (cell: number): boolean => isWithin(cell, 0, givens.length - 1);
  const areAll = <Item>(items: readonly Item[], test: (item: Item) => boolean): boolean =>
    Array.isArray(items) && items.every(test);
  switch (move?.kind) {
    case 'set':
    case 'write':
      return (
        isCell(move.cell) &&
        areAll(move.digits, (digit) => isWithin(digit, 0, size)) &&
        move.cell + move.digits.length <= givens.length
      );
    case 'batch':
      return areAll(move.moves, (each) => each?.kind !== 'batch' && isMoveOf(saved, each));
    case 'notes':
    case 'strike':
    case 'box-marks':
      return isCell(move.cell) && areAll(move.digits, (digit) => isWithin(digit, 1, size)) && move.digits.length > 0;
    case 'eliminate':
      // Hints build on eliminations, so a false one would make them teach nonsense.
      return areAll(
        move.candidates,
        (gone) => isCell(gone?.cell) && isWithin(gone.digit, 1, size) && solution[gone.cell] !== gone.digit,
      );
    case 'fill-open':
      return [move.notes, move.limits].every(
        (masks) => areAll(masks, (mask) => isWithin(mask, 0, allDigits(size))) && masks.length === givens.length,
      );
    case 'paint':
      return isCell(move.cell) && isWithin(move.digit, 0, size) && isWithin(move.colour, 0, PAINT_COLOURS);
    case 'fill-notes':
    case 'refill-notes':
    case 'finish':
    case 'clear-paint':
    case 'checkpoint':
    case 'show-solution':
    case 'restart':
      return true;
    default:
      move satisfies never;
      return false;
  }
}

function isEntryOf(saved: Fields, entry: LogEntry): boolean {
  if (!Number.isInteger(entry?.at)) return false;
  if ('move' in entry) return isMoveOf(saved, entry.move);
  return 'hint' in entry ? typeof entry.hint === 'string' : Number.isInteger(entry.position);
}

function isConsistentSave(saved: Fields): boolean {
  const { givens, solution, hinted, log, moves, position } = saved;
  const grid = puzzleIn(saved);
  return (
    !!grid &&
    (solution.length === 0
      ? isAsDrawn(grid)
      : solution.length === givens.length && givens.every((digit, cell) => !digit || digit === solution[cell])) &&
    (isAsDrawn(grid) || verdictOf(checkUnits({ ...grid, cells: solution }, 'strict')) === 'VALID') &&
    hinted.every(({ cell }) => cell < givens.length) &&
    (log?.every((entry) => isEntryOf(saved, entry)) ??
      (!!moves && position !== undefined && position <= moves.length && moves.every((move) => isMoveOf(saved, move))))
  );
}

function fromFormat1(older: { readonly moves?: unknown }): object {
  const hasSeenSolution = Array.isArray(older.moves) && older.moves.some((move) => move?.kind === 'show-solution');
  return { ...older, hinted: [], hasSeenSolution };
}

/** Each kind of rule had fields of its own. */
function fromFormat3(older: { readonly rules?: unknown }): object {
  if (!isObject(older.rules) || !Array.isArray(older.rules.constraints)) return older;
  const clues = older.rules.constraints.map((each) => {
    const { kind, direction, cells = [], sum } = each ?? {};
    return { kind: direction ? `${kind}-${direction}` : kind, cells, value: sum };
  });
  return { ...older, rules: { regions: older.rules.regions, clues } };
}

/** A game's id is the name of its file. */
export const GAME_FORMAT: FileFormat<Omit<Game, 'id'>> = {
  migrations: [fromFormat1, (older) => older, fromFormat3],
  schema: v.pipe(
    fields,
    v.check(isConsistentSave),
    v.transform(({ size, rules, givens, candidates, source, moves = [], position = 0, ...rest }) => ({
      ...rest,
      givens: puzzleIn({ size, rules, givens, candidates, source }) as Grid,
      history: rest.log ? historiesOf(rest.log)[rest.log.length] : fromList(moves, position),
    })),
  ),
};

function fieldsOf({ id: _id, givens, solution, elapsed, history, log, ...rest }: Game): object {
  const moves = log ? { log } : toList(history);
  return { ...puzzleFields(givens), solution: toLine(solution), ...rest, elapsed: Math.floor(elapsed), ...moves };
}

export function formatGame(game: Game): string {
  return formatFile(GAME_FORMAT, fieldsOf(game));
}

export const GAMES: FolderKind<Game> = { folder: 'games', noun: 'game', format: GAME_FORMAT, fieldsOf };

/** A game whose solution was shown counts as unfinished, as that can be undone. */
export function unfinishedGameOf(games: SavedFolder<Game>, givens: Grid): Game | undefined {
  const listed = games.list((text) => text.includes(toLine(givens.cells))).map(({ saved }) => saved);
  return listed.find(
    (game) =>
      isSamePuzzle(game.givens, givens) && (isSolutionShown(game) || !isSolved(replay(game, game.history), game)),
  );
}
