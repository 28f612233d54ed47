// What one written cell, or one word, looks like.

/** Any known blank but `0`. */
export function isBlankMark(cell: string): boolean {
  return cell === '.' || /^([._*x-]?|null|none|nil|nan|undefined)$/i.test(cell);
}

/** A number that could be a row, a column or a value. */
export function isSmallNumber(cell: string): boolean {
  return /^(1[0-6]|0?\d)$/.test(cell);
}

/** `5`, and `5.0` or `5.` as spreadsheets and NumPy write it. */
export function isWholeNumber(cell: string): boolean {
  return /^-?\d+(\.0*)?$/.test(cell);
}

/** The number that a cell spells, with A to G for 10 to 16 where `hasLetters`. Otherwise NaN. */
export function numberOf(cell: string, hasLetters: boolean): number {
  if (cell.length === 1) return cell === '.' ? Number.NaN : Number.parseInt(cell, hasLetters ? 17 : 10);
  return isWholeNumber(cell) ? Number(cell) : Number.NaN;
}

/** A checksum or a UUID, whose characters could all be cells. */
export function isHash(text: string): boolean {
  return /^(?=.*[a-f])([\da-f]{32}|[\da-f]{40}|[\da-f]{64}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})$/i.test(text);
}

/** Whether these labels count up from 0, 1 or A, each perhaps after a word, as `r1` does. */
export function countsUp(labels: readonly string[]): boolean {
  const numberIn = (label: string): number => Number(/^[a-z_]*(\d+)[.)]?$/i.exec(label)?.[1]);
  const numbers = labels.map((label) => (/^[a-z]$/i.test(label) ? Number.parseInt(label, 36) - 9 : numberIn(label)));
  // After nine, letters often skip the I, and digits go on from A.
  const isNext = (number: number, at: number): boolean =>
    number - numbers[0] === at || (at > 7 && [number - 2, numberOf(labels[at], true) - numbers[0]].includes(at));
  return numbers[0] <= 1 && numbers.every(isNext);
}
