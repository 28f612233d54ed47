import stringWidth from 'string-width';
import { clamp } from '../logic/numbers.js';

/** A room in terminal cells. */
export interface Space {
  readonly columns: number;
  readonly rows: number;
}

/** The title, the message line and the footer. */
export const FRAME_ROWS = 3;

export function spaces(count: number): string {
  return ' '.repeat(Math.max(0, count));
}

export function padded(text: string, width: number): string {
  return text + spaces(width - stringWidth(text));
}

export function centred(text: string, width: number): string {
  return padded(spaces(Math.floor((width - stringWidth(text)) / 2)) + text, width);
}

/** As much of the start of unstyled text as fits. */
export function headOf(text: string, width: number): string {
  const characters = [...text].slice(0, Math.max(0, width));
  while (characters.length > 0 && stringWidth(characters.join('')) > width) characters.pop();
  return characters.join('');
}

export function shortened(text: string, width: number): string {
  return stringWidth(text) > width ? `${headOf(text, width - 1)}…` : text;
}

/** Breaks unstyled text at spaces, and inside a word that is longer than a line. */
export function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  let rest = text;
  while (stringWidth(rest) > width) {
    const head = headOf(rest, width);
    const space = rest.lastIndexOf(' ', head.length);
    lines.push(space > 0 ? rest.slice(0, space) : head);
    rest = rest.slice(space > 0 ? space + 1 : head.length);
  }
  return [...lines, rest];
}

/**
 * The first item to show so that `focus` is in view. It depends on nothing but the focus, so no scroll position
 * is kept, and it moves half a window at a time, so that most steps leave the picture still.
 */
export function windowStart(focus: number, count: number, visible: number): number {
  const step = Math.max(1, Math.floor(visible / 2));
  const start = Math.floor(focus / step) * step - Math.floor((visible - step) / 2);
  return clamp(start, 0, Math.max(0, count - visible));
}

/** "↑ 3 more  ↓ 12 more", or nothing where all is in view. */
export function moreNote(start: number, visible: number, count: number): string {
  const below = count - start - visible;
  return [start > 0 ? `↑ ${start} more` : '', below > 0 ? `↓ ${below} more` : ''].filter(Boolean).join('  ');
}
