import type { TextProps } from 'ink';
import { createContext, useContext } from 'react';
import { remembered } from '../../logic/remembered.js';
import { mixColours } from '../../logic/sudoku/grid/figures.js';
import { bandOf, isGrey, nearestOf16, nearestOf256, readableOn } from './colours.js';
import { ROLES, type Role } from './roles.js';

/** Props for Ink's `<Text>`. */
export type Style = Omit<TextProps, 'children'>;

/** In the order of the columns of ROLES. */
const THEME_NAMES = ['dark', 'light', 'terminal', 'colourless'] as const;
type ThemeName = (typeof THEME_NAMES)[number];

/** What a character is written on. */
export interface Ground {
  /** The style of a role, or of a figure's colour, made readable here. */
  with(ink: Ink): Style;
  /** This ground, under a figure's colour. One that ends in an alpha, `#rrggbb80`, is a pale wash. */
  under(colour: string): Ground;
  /** This ground, where an image puts a colour between it and its text. */
  behind(colour: string | undefined): Ground;
  /** The style of a block that draws another ground over this one. */
  beside(other: Ground): Style;
  readonly colour?: string;
}

export type Ink = Role | `#${string}`;

export type Theme = Readonly<Record<Role, Style>> & {
  /** Whether cells and panels are told apart by their shades. Otherwise they need rules and borders. */
  readonly hasTiles: boolean;
  readonly hasLargeDigits: boolean;
  readonly hasColour: boolean;
  /** Whether the terminal draws a puzzle's lines and shapes as an image under the text. */
  readonly hasPixels: boolean;
  readonly isLight: boolean;
  readonly isAscii: boolean;
  /** The style of `ink` written on `ground`. Every second tile is shaded, like a chessboard's. */
  on(ground: Role, ink: Role, isShaded?: boolean): Style;
  /** A tile, from shade 0 up. */
  ground(role: Role, shade?: number): Ground;
  /** A figure's colour on paper, as it shows as a band under text. */
  band(colour: string): string;
};

/** As a box's background, a name that is no colour: Ink then covers what lies under the box with plain spaces. */
export const OPAQUE = 'opaque';

const SHADE = 0.04;
const QUIET_TILES: readonly Role[] = ['page', 'panel', 'tile', 'peerTile'];

function parseStyle(text: string): Style {
  const color = /^(?!on |bold|dim|struck|inverse|underline)\S+/.exec(text)?.[0];
  const has = (word: string): true | undefined => text.includes(word) || undefined;
  const style = {
    color,
    backgroundColor: /\bon (\S+)/.exec(text)?.[1],
    bold: has('bold'),
    dimColor: has('dim'),
    inverse: has('inverse'),
    underline: has('underline'),
    strikethrough: has('struck'),
  };
  return Object.fromEntries(Object.entries(style).filter(([, value]) => value !== undefined));
}

/** How much of a figure shows on a tile that has a colour of its own, such as the cursor's. */
const OVER_TINT = 0.8;

export function createTheme(
  name: ThemeName,
  { hasTrueColour = true, isAscii = false, hasPixels = false, isLight = false } = {},
): Theme {
  const isPainted = name === 'dark' || name === 'light';
  const toShown = (colour: string): string => (hasTrueColour ? colour : nearestOf256(colour));
  const written = remembered((role: Role): Style => parseStyle(ROLES[role][THEME_NAMES.indexOf(name)]));
  const band = remembered((colour: string) => bandOf(colour, name === 'light'));

  function inkOf(ink: Ink): Style {
    if (!ink.startsWith('#')) return written(ink as Role);
    if (isGrey(ink) || name === 'colourless') return { color: written('text').color };
    return { color: isPainted ? ink : nearestOf16(ink) };
  }

  function groundOf(under: Style, isTint: boolean, image?: string): Ground {
    const colour = isPainted && under.backgroundColor ? toShown(under.backgroundColor) : under.backgroundColor;
    return {
      colour,
      with: remembered((ink: Ink) => {
        const over = inkOf(ink);
        // An ink with a background of its own is a chip. A ground with a colour of its own is too strong for any other.
        const style = over.backgroundColor ? over : { ...under, ...over, color: under.color ?? over.color };
        // Many terminals show bold black as grey.
        if (!isPainted)
          return { ...style, bold: style.bold && style.color !== 'black', inverse: !!under.inverse !== !!over.inverse };
        const backgroundColor = toShown(style.backgroundColor ?? '');
        return { ...style, backgroundColor, color: readableOn(image ?? backgroundColor, style.color ?? '', toShown) };
      }),
      under: remembered((figure: string) =>
        groundOf(
          {
            ...under,
            backgroundColor: mixColours(
              under.backgroundColor ?? '',
              figure.slice(0, 7),
              (figure.length > 7 ? 0.45 : 1) * (isTint ? OVER_TINT : 1),
            ),
          },
          isTint,
        ),
      ),
      behind: remembered((band: string | undefined) => groundOf(under, isTint, band)),
      beside: remembered((other: Ground) => ({ color: other.colour, backgroundColor: colour })),
    };
  }

  const grounds = remembered((role: Role) =>
    remembered((shade: number) => {
      const style = written(role);
      const shaded = (share: number): string =>
        mixColours(style.backgroundColor ?? '', written('shade').color ?? '', share);
      if (!isPainted || !style.backgroundColor) return groundOf(style, false);
      // Boxes must differ under any tint, even in 256 colours.
      let share = SHADE * shade;
      while (shade > 1 && share < 0.5 && toShown(shaded(share)) === toShown(shaded(SHADE * (shade % 2))))
        share += SHADE;
      return groundOf({ ...style, backgroundColor: shaded(share) }, !QUIET_TILES.includes(role));
    }),
  );

  function alone(role: Role): Style {
    const style = written(role);
    if (!isPainted) return style;
    if (style.backgroundColor) return grounds(role)(0).with('text');
    // It is written on the page, a panel or a bar, of which a bar gives the least contrast.
    return { ...style, color: grounds('bar')(0).with(role).color };
  }

  return {
    ...(Object.fromEntries(Object.keys(ROLES).map((role) => [role, alone(role as Role)])) as Record<Role, Style>),
    hasTiles: isPainted && !isAscii,
    hasLargeDigits: !isAscii,
    hasColour: name !== 'colourless',
    hasPixels: hasPixels && isPainted && !isAscii,
    isLight: isPainted ? name === 'light' : isLight,
    isAscii,
    on: (ground, ink, isShaded = false) => grounds(ground)(Number(isShaded && !written(ground).color)).with(ink),
    ground: (role, shade = 0) => grounds(role)(shade),
    band,
  };
}

export const ThemeContext = createContext<Theme | undefined>(undefined);

export function useTheme(): Theme {
  return useContext(ThemeContext) ?? createTheme('colourless');
}
