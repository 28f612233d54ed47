// Shared servers often limit each process's addresses, with `ulimit -v`.

import { readFileSync } from 'node:fs';

const FLAG = '--disable-wasm-trap-handler';

/** Left to itself, Node may reserve 512 MB of addresses for each thread's compiled code. Ours needs a few. */
export const THREAD_LIMITS = { resourceLimits: { codeRangeSizeMb: 64 } };

/** In bytes. Only Linux tells it. */
export function addressLimit(): number {
  try {
    return Number(/^Max address space +(\d+)/m.exec(readFileSync('/proc/self/limits', 'utf8'))?.[1] ?? Infinity);
  } catch {
    return Infinity;
  }
}

/** Ink's layout and `fetch` are WebAssembly, for which Node reserves 10 GB of addresses unless it starts with a flag. */
export function lacksWasmFlag(): boolean {
  return addressLimit() < Infinity && !process.execArgv.includes(FLAG) && process.allowedNodeEnvironmentFlags.has(FLAG);
}

/** Runs the same command with that flag, and ends as it does. */
export async function restartWithWasmFlag(): Promise<void> {
  const words = process.argv.slice(1);
  // A shell's `<(command)` is an open file, which must be handed on.
  const stdio = [0, 1, 2];
  for (const [, open] of words.join(' ').matchAll(/ \/(?:dev|proc\/self)\/fd\/(\d+)/g)) stdio[+open] = +open;
  const { spawn } = require('node:child_process');
  // glibc would reserve 64 MB or more for each of Node's many threads.
  const env = { MALLOC_ARENA_MAX: '2', ...process.env };
  const child = spawn(process.execPath, [...process.execArgv, FLAG, ...words], { stdio: [...stdio], env });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']) process.on(signal, () => child.kill(signal));
  const [status, signal] = await require('node:events').once(child, 'exit');
  if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
  else process.exitCode = status;
}
