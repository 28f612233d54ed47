import { counted, InputError, quote, wholeNumber } from '../common.js';
import { MATRIX_SIZE, sizeOf } from './matrix.js';

/** The lines that can be rows. A saved run has a title, the size or the findings around them. */
function withoutText(text: string): string {
  const lines = text.split(/[\r\n]+/).filter((line) => /[^\s,;]/.test(line));
  const isRow = (line: string): boolean => (line.match(/[b-y]/gi)?.length ?? 0) <= Math.max(2, line.length / 4);
  if (!lines.some(isRow)) return text;
  const rows = lines.slice(lines.findIndex(isRow), lines.findLastIndex(isRow) + 1);
  const hasSize = rows[0].trim() === String(rows.length - 1);
  return rows.slice(Number(hasSize && rows.length > 1)).join('\n');
}

function splitRows(text: string): string[] {
  const lines = text.split(/[/\r\n]/).filter((line) => line.trim() !== '');
  // On a single line, spaces and commas part the rows; on several, they part the letters.
  const rows = lines.length === 1 && /[az]{2}/i.test(text) ? lines[0].split(/[\s,;]+/) : lines;
  return rows.map((row) => row.replace(/[\s,;]+/g, '')).filter((row) => row !== '');
}

/** Reads rows parted by `/` or line breaks, or all the letters in one run, in either case. 0 and 1 are A and Z. */
export function parseMatrix(text: string): string {
  const plain = withoutText(text.normalize('NFKC').replace(/["'[\]{}|]/g, ''));
  const isBinary = /^[01\s,;/]*$/.test(plain);
  const rows = splitRows(isBinary ? plain.replaceAll('0', 'A').replaceAll('1', 'Z') : plain);
  if (rows.length === 0) throw new InputError('the matrix has no letters');
  rows.forEach((row, index) => {
    const stray = /[^azAZ]/u.exec(row);
    if (stray)
      throw new InputError(`row ${index + 1} has ${quote(stray[0])}; a matrix holds only A and Z, or only 0 and 1`);
  });
  const matrix = rows.join('').toUpperCase();
  const isOneRun = rows.length === 1 && Number.isInteger(sizeOf(matrix));
  const uneven = isOneRun ? -1 : rows.findIndex((row) => row.length !== rows.length);
  if (uneven >= 0) {
    throw new InputError(
      `row ${uneven + 1} has ${counted(rows[uneven].length, 'letter')}; ` +
        `a square matrix of ${counted(rows.length, 'row')} needs ${rows.length}`,
    );
  }
  wholeNumber(sizeOf(matrix), MATRIX_SIZE);
  return matrix;
}
