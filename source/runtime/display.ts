import chalk from 'chalk';
import { createSupportsColor } from 'supports-color';
import type { Settings } from '../logic/profile/settings.js';
import { createTheme, type Theme } from '../ui/theme/theme.js';

/** What the flags and the locale say of the display. */
export interface DisplayOptions {
  readonly hasColour: boolean;
  readonly isAscii: boolean;
  /** Flags that stand in for remembered settings, for this run. */
  readonly settings: Partial<Settings>;
}

const LEVEL_256 = 2;
const LEVEL_TRUE_COLOUR = 3;

/** Any terminal has colour, unless it or the user says otherwise. Over ssh, its name is all that is known of it. */
function colourLevel(): number {
  const { TERM = '', FORCE_COLOR } = process.env;
  // A screen is always at a terminal, which the library would take for a log where CI is set.
  delete process.env.CI;
  // GNU screen garbles true colour, whatever it has inherited from the terminal that it runs in.
  if (process.env.STY || (TERM.startsWith('screen') && !process.env.TMUX))
    return FORCE_COLOR === '0' ? 0 : process.env.COLORTERM || TERM.includes('256') ? LEVEL_256 : 1;
  const { level } = createSupportsColor(process.stdout, { sniffFlags: false }) || { level: 0 };
  if (FORCE_COLOR !== undefined) return level;
  if (/^vt\d+$|-(m|mono)$/.test(TERM) && !process.env.COLORTERM) return 0;
  return Math.max(level, /-direct|^(alacritty|foot|wezterm|contour|rio)/.test(TERM) ? LEVEL_TRUE_COLOUR : 1);
}

/** Chooses the theme from the setting and from what the terminal can show. */
export class Display {
  /** From COLORFGBG at first, and from the terminal itself once it has answered. */
  isLight = /;(7|9|1[0-5])$/.test(process.env.COLORFGBG ?? '');
  private readonly options: DisplayOptions;
  private readonly level: number;
  private readonly themes: Record<string, Theme> = {};

  constructor(options: DisplayOptions) {
    this.options = options;
    this.level = colourLevel();
    // The theme decides what is drawn, so Ink's chalk must pass all of it on.
    chalk.level = LEVEL_TRUE_COLOUR;
  }

  /** Whether the terminal's background can make a difference. */
  followsBackground(choice: Settings['theme']): boolean {
    return choice === 'auto' && this.options.hasColour && this.level >= LEVEL_256;
  }

  theme(choice: Settings['theme'], hasPixels: boolean): Theme {
    const automatic =
      this.level >= LEVEL_256 ? (this.isLight ? 'light' : 'dark') : this.level > 0 ? 'terminal' : 'colourless';
    const name = this.options.hasColour ? (choice === 'auto' ? automatic : choice) : 'colourless';
    const key = `${name} ${hasPixels} ${this.isLight}`;
    this.themes[key] ??= createTheme(name, {
      hasPixels,
      isLight: this.isLight,
      hasTrueColour: this.level === LEVEL_TRUE_COLOUR,
      isAscii: this.options.isAscii,
    });
    return this.themes[key];
  }
}
