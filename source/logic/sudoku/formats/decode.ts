const SNIFFED_BYTES = 4;
const LINE_FEED = 10;

/** UTF-16 shows in its byte order mark, or in a zero byte beside each of the first two characters. */
function encodingOf([a, b, c, d]: Uint8Array): string {
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return 'utf-16be';
  return 'utf-8';
}

export function* decode(chunks: Iterable<Uint8Array>): Iterable<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let held: Uint8Array = new Uint8Array(0);
  for (const chunk of chunks) {
    const bytes = held.length > 0 ? Uint8Array.from([...held, ...chunk]) : chunk;
    // A short typed line must not wait for more.
    if (!decoder && bytes.length < SNIFFED_BYTES && bytes.at(-1) !== LINE_FEED) {
      held = Uint8Array.from(bytes);
      continue;
    }
    held = new Uint8Array(0);
    decoder ??= new TextDecoder(encodingOf(bytes));
    yield decoder.decode(bytes, { stream: true });
  }
  yield (decoder ?? new TextDecoder(encodingOf(held))).decode(held);
}
