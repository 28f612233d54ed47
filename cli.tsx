#!/usr/bin/env node
import { displayOptions, hasScreen } from './source/commands/environment.js';
import { lacksWasmFlag, restartWithWasmFlag } from './source/system/address-limit.js';

// The build makes each of these imports a bundle of its own, so a run loads only what it needs.
async function start(words: string[]): Promise<void> {
  if ((hasScreen() || words.includes('--fetch')) && lacksWasmFlag()) return restartWithWasmFlag();
  if (words.length > 0 || !hasScreen()) return (await import('./source/commands/program.js')).main(words);
  (await import('./source/runtime/run-screen.js')).runScreen({ screen: 'menu' }, displayOptions());
}

// Left to itself, Node would print the line that failed, which is the whole bundle.
process.on('unhandledRejection', (error: Error | undefined) => {
  // An open screen listens for this, and first gives the terminal back.
  if (process.listenerCount('uncaughtException') > 0) throw error;
  process.stderr.write(`gridtui: it could not start: ${error?.message}\n`);
  process.exit(2);
});

start(process.argv.slice(2));
