// The New game dialog, and the puzzles that a player brings to it.

import { capitalised, clamp, clockText, shortened } from '../../logic/common.js';
import { bestTime } from '../../logic/profile/best-times.js';
import { type Grid, SIZES, type Size, sizeName, VARIANT_SIZES } from '../../logic/sudoku/grid/index.js';
import { COURSE_TECHNIQUES } from '../../logic/sudoku/learn/course.js';
import { KILLER, VARIANTS, type Variant } from '../../logic/sudoku/rules/variants.js';
import { type Level, levelsOf } from '../../logic/sudoku/techniques/level.js';
import { chooseFrom, listAction, waitFor } from '../core/dialogs.js';
import type { Context, GridLoader, Outcome } from '../core/index.js';
import { askForFile, chooseVariant, LEFT_RIGHT_KEYS, moveInList, say } from '../core/index.js';
import { begin, generateGame } from './begin-game.js';
import { listGames } from './game-list.js';
import type { PlayState } from './session.js';

type Result = Outcome<PlayState>;

type Row = readonly [label: string, detail: string, choose: (state: PlayState, context: Context) => Result];

/** What the dialog is set to. */
interface Choices {
  readonly size?: Size;
  readonly variants?: readonly Variant[];
  readonly index?: number;
}

const LEVEL_DETAILS: Record<Level, readonly [classic: string, killer: string]> = {
  easy: ['singles only', 'cage sums, and a few givens'],
  medium: ['locked candidates or subsets', 'innies, outies or the like'],
  hard: ['a fish, a wing or the like', 'a hidden cage or the like'],
  expert: ['needs a chain', 'differences, or a chain'],
};

export const REFUSALS = {
  none: 'This puzzle has no solution',
  multiple: 'This puzzle has several solutions',
  'gave-up': 'The search for a solution gave up',
};

function refuse(title: string, grid: Grid): Result {
  const items = ["Mend it on the setter's desk", 'Start a new game'].map((label) => ({ label, preview: grid }));
  const choose = (_state: PlayState, index: number, context: Context): Result =>
    index === 0 ? { go: { screen: 'setter', grid } } : chooseNewGame(context);
  return chooseFrom(title, items, choose);
}

export const PLAY_LOADER: GridLoader<PlayState> = {
  anyValues: false,
  load: (_state, grid) =>
    waitFor('Checking the puzzle', { kind: 'prepare', grid }, (_: PlayState, puzzle) => {
      if (typeof puzzle === 'string') return refuse(REFUSALS[puzzle], grid);
      return grid.cells.includes(0)
        ? begin(puzzle, { canSetRecord: false })
        : refuse('This grid is already solved', grid);
    }),
};

function chooseTechnique(): Result {
  const items = COURSE_TECHNIQUES.map(({ name, level, need }) => ({
    label: name,
    detail: [need?.variant, level].filter(Boolean).join(' '),
  }));
  const choose = (_state: PlayState, at: number, { seed }: Context): Result =>
    generateGame({ technique: COURSE_TECHNIQUES[at].id }, seed);
  return chooseFrom('A new game that needs', items, choose);
}

export function chooseNewGame(context: Context, choices: Choices = {}): Result {
  const { settings, times } = context.profile;
  const { size = settings.size } = choices;
  const variants = VARIANT_SIZES.includes(size) ? (choices.variants ?? []) : [];
  const levels = levelsOf(size);
  const toggle = (variant: Variant): Result =>
    chooseNewGame(context, {
      size,
      variants: VARIANTS.filter((each) => variants.includes(each) !== (each === variant)),
    });
  const chooseVariants = (): Result =>
    size > 9
      ? { ...chooseNewGame(context, choices), ...say('A variant can be 4×4, 6×6 or 9×9.') }
      : chooseVariant('Switch a variant on or off', variants, toggle);
  const levelRow = (level: Level): Row => {
    const best = bestTime(times, { size, level, variants });
    const detail =
      LEVEL_DETAILS[level][Number(variants.includes(KILLER))].padEnd(30) +
      (best === undefined ? '' : `best ${clockText(best)}`);
    return [
      capitalised(level),
      detail,
      (_state, { seed }) => generateGame({ size, difficulty: level, variants }, seed),
    ];
  };
  const typeIn = ({ session }: PlayState): Result => ({
    go: { screen: 'setter', size, variants, playing: session?.game.givens },
  });
  const rows: Row[] = [
    ...levels.map(levelRow),
    ['Variants', shortened(variants.join(', '), 44) || `none yet, of ${VARIANTS.length} to pick from`, chooseVariants],
    ['By technique', 'a 9×9 that needs one you pick', chooseTechnique],
    ['Type in a puzzle', 'from a newspaper or a book', typeIn],
  ];
  const index = Math.min(choices.index ?? clamp(levels.indexOf(settings.level), 0, levels.length - 1), rows.length - 1);
  const resize = (at: number, row: number): Result =>
    chooseNewGame(context, { ...choices, size: SIZES[at], index: row });
  const actions = [
    listAction(['←→', LEFT_RIGHT_KEYS], 'size', (at, key) =>
      resize(moveInList(SIZES.indexOf(size), SIZES.length, key), at),
    ),
    listAction('v', 'variants', chooseVariants),
    listAction('o', 'open', () => askForFile(PLAY_LOADER)),
    listAction('L', 'games', () => listGames(chooseNewGame)),
  ];
  const tabs = {
    labels: SIZES.map(sizeName),
    index: SIZES.indexOf(size),
    select: (_: PlayState, at: number) => resize(at, index),
  };
  const items = rows.map(([label, detail]) => ({ label, detail: detail.padEnd(30) }));
  return chooseFrom('New game', items, (state, at, now) => rows[at][2](state, now), { index, tabs, actions });
}
