import { fstatSync } from 'node:fs';
import type { Settings } from '../logic/profile/settings.js';
import type { DisplayOptions } from '../runtime/display.js';

export const [STDIN, STDOUT, STDERR] = [0, 1, 2];

export function isTerminal(descriptor: number): boolean {
  // node:tty brings in Node's whole network stack, which a command in a pipe can do without.
  return fstatSync(descriptor).isCharacterDevice() && require('node:tty').isatty(descriptor);
}

export function hasScreen(): boolean {
  return isTerminal(STDIN) && isTerminal(STDOUT) && process.env.TERM !== 'dumb';
}

export function isUtf8Locale(): boolean {
  const { LC_ALL, LC_CTYPE, LANG } = process.env;
  if (process.platform === 'win32') return true;
  // Half of glibc's UTF-8 locales, such as en_IN, name no encoding.
  return /utf-?8|^[a-z]{2,3}_[A-Z]{2}($|@(?!euro))/i.test(LC_ALL || LC_CTYPE || LANG || '');
}

/** The display flags, as commander names them. */
type DisplayFlags = Partial<Record<'color' | 'ascii' | 'mouse' | 'animation', boolean>> &
  Partial<Pick<Settings, 'theme' | 'graphics'>>;

export function displayOptions({ color, ascii, mouse, animation, theme, graphics }: DisplayFlags = {}): DisplayOptions {
  return {
    hasColour: color !== false && !process.env.NO_COLOR,
    // The Linux console's fonts lack the small figures and three of the suits.
    isAscii: ascii ?? (!isUtf8Locale() || process.env.TERM === 'linux'),
    settings: {
      ...(theme && { theme }),
      ...(graphics && { graphics }),
      ...(mouse === false && { mouse: 'off' }),
      ...(animation === false && { animation: 'off' }),
    },
  };
}
