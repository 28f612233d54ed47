// The only use of the network. It is made only where the user has agreed.

import { InputError, printable, quote } from '../logic/common.js';
import { readFetched } from '../logic/sudoku/codes/read-code.js';
import type { Failure, Reading, ShortLink } from '../logic/sudoku/formats/reading.js';
import type { Grid } from '../logic/sudoku/grid/grid.js';
import { withVariants } from '../logic/sudoku/rules/variants.js';
import { causeOf } from './causes.js';

const WAIT_MILLISECONDS = 10_000;
const MOST_BYTES = 1_000_000;
const MOST_REDIRECTS = 3;

export function sudokuPadAddress(): string {
  return (process.env.GRIDTUI_SUDOKUPAD_URL || 'https://sudokupad.app').replace(/\/+$/, '');
}

async function textAt(address: URL, signal: AbortSignal, redirects = 0): Promise<string> {
  const response = await fetch(address, { redirect: 'manual', signal });
  const location = response.headers.get('location');
  if (!response.ok) await response.body?.cancel();
  if (location && !response.ok) {
    const next = new URL(location, address);
    if (next.origin === address.origin && redirects < MOST_REDIRECTS) return textAt(next, signal, redirects + 1);
    throw new InputError(`it redirects to ${quote(next.host)}, which is not followed`);
  }
  if (!response.ok)
    throw new InputError(
      response.status === 404 ? 'it has no puzzle of that id' : `it answers with the status ${response.status}`,
    );
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of response.body ?? []) {
    length += chunk.length;
    if (length > MOST_BYTES) throw new InputError('its answer is over 1 MB');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** Gets the puzzle of a short link. Throws an InputError that names the host and the cause. */
export async function fetchPuzzle({ id, variant = [] }: ShortLink): Promise<Grid> {
  const parts = id.split('/').filter(Boolean);
  const signal = AbortSignal.timeout(WAIT_MILLISECONDS);
  try {
    // Dots would lead to another page than that of puzzles.
    if (parts.some((part) => /^\.+$/.test(part))) throw new InputError('that is no id of a puzzle');
    const grid = readFetched(
      await textAt(new URL(`${sudokuPadAddress()}/api/puzzle/${parts.map(encodeURIComponent).join('/')}`), signal),
    );
    return { ...grid, rules: withVariants(grid.rules, variant) };
  } catch (error) {
    const cause =
      error instanceof InputError
        ? error.message
        : signal.aborted
          ? 'it gave no answer in 10 seconds'
          : 'it cannot be reached; you may be offline';
    throw new InputError(`${quote(id)} was not fetched from ${printable(sudokuPadAddress())}: ${cause}`);
  }
}

/** A short link's reading, once it is fetched. */
export async function fetchedReading({ line = 0, shortLink = { id: '' } }: Failure): Promise<Reading> {
  return fetchPuzzle(shortLink).then(
    (grid) => ({ line, grid }),
    (error) => ({ line, error: `line ${line}: ${causeOf(error)}` }),
  );
}
