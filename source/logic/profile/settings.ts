import { MISTAKE_MODES } from '../sudoku/game/game.js';
import { SIZES } from '../sudoku/grid/size.js';
import { LEVELS } from '../sudoku/techniques/level.js';

function setting<const Choices extends readonly (string | number)[]>(
  label: string,
  choices: Choices,
  about: string,
  initial: Choices[number] = choices[0],
): { label: string; choices: Choices; initial: Choices[number]; about: string } {
  return { label, choices, initial, about };
}

export const THEME_CHOICES = ['dark', 'light', 'terminal'] as const;
const SHOWN = ['shown', 'hidden'] as const;

/** The settings screen, its file and its page of the manual all come from this table. */
export const SETTINGS = {
  theme: setting(
    'Theme',
    ['auto', ...THEME_CHOICES],
    "Auto follows the terminal's background. Terminal uses its own colours.",
  ),
  mistakes: setting(
    'Mistakes',
    MISTAKE_MODES,
    'A game marks repeated digits, digits that differ from the solution, or nothing.',
  ),
  notes: setting('Notes', ['own', 'live'], 'Live notes are all the candidates, less those that you strike out.'),
  sums: setting('Cage sums', SHOWN, "In a killer, the panel works out the cursor's cage and its combinations."),
  clock: setting('Clock', SHOWN, 'A hidden clock still runs, and shows when the game is solved.'),
  animation: setting('Animation', ['on', 'off'], 'With it off, cards are dealt at once and nothing flashes.'),
  graphics: setting('Graphics', ['auto', 'on', 'off'], 'Auto draws lines as an image in kitty, Ghostty and iTerm2.'),
  mouse: setting('Mouse', ['on', 'off'], 'With it off, the terminal keeps the mouse for selecting text.'),
  paper: setting('Paper', ['a4', 'letter'], 'The paper that P prints a game for.'),
  size: setting('Size', SIZES, 'The size of the next game. Starting a game sets it too.', 9),
  level: setting('Level', LEVELS, 'The level of the next game. Starting a game sets it too.'),
  daily: setting('Daily', LEVELS, 'The level of the daily puzzle. The menu sets it too.', 'medium'),
};

export type SettingName = keyof typeof SETTINGS;
export type Settings = { readonly [Name in SettingName]: (typeof SETTINGS)[Name]['initial'] };

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];
export const INITIAL_SETTINGS = Object.fromEntries(
  SETTING_NAMES.map((name) => [name, SETTINGS[name].initial]),
) as Settings;
