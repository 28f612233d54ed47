// The only use of the network. It is made only where the user has agreed.

import { InputError, printable, quote } from '../logic/common.js';
import { readFetched } from '../logic/sudoku/codes/read-code.js';
import type { ShortLink } from '../logic/sudoku/formats/reading.js';
import type { Grid } from '../logic/sudoku/grid/grid.js';
import { withVariants } from '../logic/sudoku/rules/variants.js';

const WAIT_MILLISECONDS = 10_000;
const MOST_BYTES = 1_000_000;
const MOST_REDIRECTS = 3;

export function sudokuPadAddress(): string {
  return (process.env.GRIDTUI_SUDOKUPAD_URL || 'https://sudokupad.app').replace(/\/+$/, '');
}

async function textAt(address: URL, signal: AbortSignal, redirects = 0): Promise<string> {
  const response = await fetch(address, { redirect: 'manual', signal });
  if (!response.ok) {
    await response.body?.cancel();
    const location = response.headers.get('location');
    const next = location ? new URL(location, address) : undefined;
    if (next?.origin === address.origin && redirects < MOST_REDIRECTS) return textAt(next, signal, redirects + 1);
    if (next) throw new InputError(`it redirects to ${quote(next.host)}, which is not followed`);
    const { status } = response;
    throw new InputError(status === 404 ? 'it has no puzzle of that id' : `it answers with the status ${status}`);
  }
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
    const address = new URL(`${sudokuPadAddress()}/api/puzzle/${parts.map(encodeURIComponent).join('/')}`);
    const grid = readFetched(await textAt(address, signal));
    return { ...grid, rules: withVariants(grid.rules, variant) };
  } catch (error) {
    const silence = signal.aborted ? 'it gave no answer in 10 seconds' : 'it cannot be reached; you may be offline';
    const cause = error instanceof InputError ? error.message : silence;
    throw new InputError(`${quote(id)} was not fetched from ${printable(sudokuPadAddress())}: ${cause}`);
  }
}
