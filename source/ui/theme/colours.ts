import { clamp, range, sum } from '../../logic/numbers.js';
import { BLACK, mixColours, WHITE } from '../../logic/sudoku/grid/figures.js';

type Rgb = readonly number[];

/** The least contrast for text, by the Web Content Accessibility Guidelines. */
const LEAST_CONTRAST = 4.5;
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
/** A colour whose channels differ by more than this has a hue that means something. */
const GREYISH = 24;

/** The 256-colour palette from entry 16. The first 16 are the user's to change. */
const PALETTE: readonly Rgb[] = [
  ...range(216).map((index) => [36, 6, 1].map((step) => CUBE_LEVELS[Math.floor(index / step) % 6])),
  ...range(24).map((step) => [0, 0, 0].fill(8 + 10 * step)),
];

/** Reads `#14171c` or `ansi256(22)`. */
function rgbOf(colour: string): Rgb {
  if (!colour.startsWith('#')) return PALETTE[Number(colour.slice('ansi256('.length, -1)) - 16];
  return [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
}

function luminance(colour: string): number {
  const [red, green, blue] = rgbOf(colour).map((level) => (level <= 10 ? level / 3294 : (level / 269 + 0.0521) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** A tint never becomes a grey, though that may be nearer: GOOD and BAD would then look alike. */
export function nearestOf256(colour: string): string {
  const wanted = rgbOf(colour);
  const spread = (rgb: Rgb): number => Math.max(...rgb) - Math.min(...rgb);
  // The themes' greys lean to blue.
  const hasHue = spread(wanted) > GREYISH * (wanted[0] < wanted[1] && wanted[1] < wanted[2] ? 1.4 : 1);
  const distances = PALETTE.map((entry) =>
    hasHue === spread(entry) > 0
      ? Math.hypot(...entry.map((level, channel) => level - wanted[channel]))
      : Number.POSITIVE_INFINITY,
  );
  return `ansi256(${16 + distances.indexOf(Math.min(...distances))})`;
}

/** The colour, moved towards white or black as far as it must be to be read on a background. */
export function readableOn(background: string, colour: string, toShown: (colour: string) => string): string {
  const behind = luminance(background) + 0.05;
  const extreme = behind < 0.23 ? '#ffffff' : '#000000';
  for (let share = 0; ; share += 0.1) {
    const shown = toShown(mixColours(colour, extreme, Math.min(1, share)));
    const ratio = (luminance(shown) + 0.05) / behind;
    if (share >= 1 || Math.max(ratio, 1 / ratio) > LEAST_CONTRAST + 0.05) return shown;
  }
}

export function isGrey(colour: string): boolean {
  return Math.max(...rgbOf(colour)) - Math.min(...rgbOf(colour)) <= GREYISH;
}

export function nearestOf16(colour: string): string {
  const levels = rgbOf(colour);
  const middle = (Math.max(...levels) + Math.min(...levels)) / 2;
  const index = sum(levels.map((level, channel) => Number(level > middle) << channel));
  return ['white', 'red', 'green', 'yellow', 'blueBright', 'magenta', 'cyan', 'white'][index];
}

/** A colour meant for paper, as a band that stands out from a theme's tiles and can be written on. */
export function bandOf(colour: string, isLight: boolean): string {
  const own = luminance(colour);
  const wanted = isLight ? clamp(own, 0.25, 0.45) : 0.135 + 0.04 * own;
  const steps = range(51).map((step) => mixColours(colour, own > wanted ? BLACK : WHITE, step / 50));
  return steps.find((each) => (luminance(each) - wanted) * (own - wanted) <= 0) ?? colour;
}
