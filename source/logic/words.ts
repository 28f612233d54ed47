/** Replaces control, direction and line-break codes, so that outside text cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(
    // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the codes to remove
    /[\u0000-\u001f\u007f-\u009f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g,
    '?',
  );
}

/** Outside text on one line, and safe to show. */
export function oneLine(text: string): string {
  return printable(text.replace(/\s+/g, ' ').trim());
}

/** Outside text as a message cites it: safe, short and in quotes. */
export function quote(text: string): string {
  return `"${printable(shortened(text, 24))}"`;
}

/** "1, 2 and 3". */
export function listOf(items: readonly (string | number)[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** "10,000". `toLocaleString` would load ICU, which slows the start. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 card", "2 cards". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Breaks text between its words. A word that is too long for a line is cut. */
export function wrapText(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S{${width}}`, 'g')) ?? [];
}

const NUMBER_WORDS = 'no one two three four five six seven eight nine'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth'.split(' ');

export function numberWord(count: number): string {
  return NUMBER_WORDS[count] ?? String(count);
}

export function ordinal(place: number): string {
  return ORDINALS[place - 1] ?? `number ${place}`;
}

/** A letter for the nth of some things, from 1. It leaves out those that look like digits or walls. */
export function letterOf(place: number): string {
  const letters = 'abcdefghjkmnpqrstuwyz';
  return letters[(place - 1) % letters.length];
}

/** Text that is cut to a length, with a sign of more. */
export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 3).replace(/\p{Surrogate}$/u, '')}...` : text;
}
