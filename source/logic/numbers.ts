import { InputError } from './input-error.js';
import { grouped, quote } from './words.js';

/** The bounds of a whole number, and what to call it in a message. */
export interface Limit {
  readonly name: string;
  readonly least: number;
  readonly most: number;
}

/** Reads a whole number, typed or given, and refuses one outside the limit. */
export function wholeNumber(given: string | number, { name, least, most }: Limit): number {
  const text = String(given).trim();
  const value = /^(\d+|\d{1,3}(,\d{3})+)$/.test(text) ? Number(text.replaceAll(',', '')) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw new InputError(`${name} must be a whole number from ${grouped(least)} to ${grouped(most)}, not ${quote(text)}`);
}

export function range(length: number, start = 0): number[] {
  const numbers: number[] = [];
  for (let offset = 0; offset < length; offset++) numbers.push(start + offset);
  return numbers;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
