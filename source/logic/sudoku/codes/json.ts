// A link's JSON is anyone's, so nothing of its shape is taken on trust.

export type Json = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Absent, `false`, an empty text and an empty list all mean "not used". */
export function isUsed(value: unknown): boolean {
  if (typeof value === 'object') return value !== null && Object.keys(value).length > 0;
  return value !== undefined && value !== false && value !== '';
}

/** A number or a string as text, and anything else as text that is no number. */
export function textOf(value: unknown): string {
  return typeof value === 'object' && value !== null ? (Array.isArray(value) ? '[…]' : '{…}') : String(value ?? '');
}

export function itemsOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function objectsOf(value: unknown): Json[] {
  return itemsOf(value).filter(isObject);
}

export function numberOr(value: unknown, otherwise: number): number {
  return isUsed(value) && Number.isFinite(Number(textOf(value))) ? Number(textOf(value)) : otherwise;
}

/** The fields that are used. Undefined where there is none. */
export function usedFields<Own extends object>(object: Own, isWanted = (_field: string) => true): Own | undefined {
  const entries = Object.entries(object).filter(([field, value]) => isUsed(value) && isWanted(field));
  return entries.length > 0 ? (Object.fromEntries(entries) as Own) : undefined;
}
