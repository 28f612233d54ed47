import { spellSeed } from '../logic/random.js';

/** The library's `drawSeed` uses Web Crypto, which would add a tenth to the time a command takes to start. */
export function freshSeed(): string {
  return spellSeed(Math.random());
}
