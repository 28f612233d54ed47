// The New game dialog, and the puzzles that a player brings to it.

import { capitalised, clamp, clockText, shortened } from '../../logic/common.js';
import { bestTime } from '../../logic/profile/best-times.js';
import { type Grid, SIZES, type Size, sizeName, VARIANT_SIZES } from '../../logic/sudoku/grid/index.js';
import { COURSE_TECHNIQUES } from '../../logic/sudoku/learn/course.js';
import { KILLER, VARIANTS, type Variant } from '../../logic/sudoku/rules/variants.js';
import { type Level, levelsOf } from '../../logic/sudoku/techniques/level.js';
import type { Context, GridLoader, List, ListAction, Outcome } from '../core/index.js';
import { askForFile, chooseFrom, chooseVariant, LEFT_RIGHT_KEYS, moveInList, say, waitFor } from '../core/index.js';
import { begin, generateGame } from './begin-game.js';
import { listGames } from './game-list.js';
import type { PlayState } from './session.js';

type Result = Outcome<PlayState>;

/** What the dialog is set to. */
interface Choices {
  readonly size?: Size;
  readonly variants?: readonly Variant[];
  readonly index?: number;
}

/** The first variants have keys of their own. */
const NUMBERED_VARIANTS = 6;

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
  const items = [
    { label: "Mend it on the setter's desk", preview: grid },
    { label: 'Start a new game', preview: grid },
  ];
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
  const { size = settings.size, index } = choices;
  const variants = VARIANT_SIZES.includes(size) ? (choices.variants ?? []) : [];
  const levels = levelsOf(size);
  const items = levels.map((level) => {
    const best = bestTime(times, { size, level, variants });
    const detail = LEVEL_DETAILS[level][Number(variants.includes(KILLER))].padEnd(30);
    return { label: capitalised(level), detail: detail + (best === undefined ? '' : `best ${clockText(best)}`) };
  });
  const toggle = (variant: Variant, at: number): Result => ({
    ...chooseNewGame(context, {
      size,
      variants: VARIANTS.filter((each) => variants.includes(each) !== (each === variant)),
      index: at,
    }),
    ...(size > 9 && say('A variant can be 4×4, 6×6 or 9×9.')),
  });
  const further = variants.filter((variant) => VARIANTS.indexOf(variant) >= NUMBERED_VARIANTS);
  const switches = [
    ...VARIANTS.slice(0, NUMBERED_VARIANTS).map((label, at) => ({
      key: String(at + 1),
      label,
      isOn: variants.includes(label),
    })),
    {
      key: 'v',
      label: shortened(further.join(', '), 50) || `all ${VARIANTS.length} variants, with lines, arrows and dots`,
      isOn: further.length > 0,
    },
  ];
  const resize = (at: number, row: number): Result =>
    chooseNewGame(context, { ...choices, size: SIZES[at], index: row });
  const actions: ListAction<PlayState>[] = [
    {
      keys: LEFT_RIGHT_KEYS,
      label: '←→',
      help: 'size',
      run: (_state, at, key) => resize(moveInList(SIZES.indexOf(size), SIZES.length, key), at),
    },
    {
      keys: [...'123456'],
      label: '1-6',
      help: 'rules',
      run: (_state, at, key) => toggle(VARIANTS[Number(key) - 1], at),
    },
    {
      keys: ['v'],
      label: 'v',
      help: 'all variants',
      run: (_state, at) => chooseVariant('Switch a variant on or off', variants, (variant) => toggle(variant, at)),
    },
    { keys: ['o'], label: 'o', help: 'open', run: () => askForFile(PLAY_LOADER) },
    { keys: ['L'], label: 'L', help: 'games', run: () => listGames(chooseNewGame) },
  ];
  const others = [
    { label: 'By technique', detail: 'a 9×9 that needs one you pick'.padEnd(30) },
    { label: 'Type in a puzzle', detail: 'from a newspaper or a book'.padEnd(30) },
  ];
  const row =
    index === undefined
      ? clamp(levels.indexOf(settings.level), 0, levels.length - 1)
      : Math.min(index, levels.length + 1);
  const choose: List<PlayState>['choose'] = ({ session }, at, { seed }) => {
    if (levels[at]) return generateGame({ size, difficulty: levels[at], variants }, seed);
    return at === levels.length
      ? chooseTechnique()
      : { go: { screen: 'setter', size, variants, playing: session?.game.givens } };
  };
  const tabs = {
    labels: SIZES.map(sizeName),
    index: SIZES.indexOf(size),
    select: (_state: PlayState, at: number) => resize(at, row),
  };
  return {
    dialog: {
      kind: 'list',
      title: 'New game',
      tabs,
      switches,
      items: [...items, ...others],
      index: row,
      actions,
      choose,
    },
  };
}
