/**
 * A frame makes much short-lived garbage and keeps next to none, so V8's habit of growing its heap for speed only
 * costs memory here. Call it after the first frame: once a flag changes, Node's own modules load more slowly.
 * Call it again after a worker has run, as starting one resets the growth factor.
 */
export async function keepHeapSmall(): Promise<void> {
  const { setFlagsFromString } = await import('node:v8');
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--optimize-for-size');
}
