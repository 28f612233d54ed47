const FLAG = '--disable-wasm-trap-handler';

// Only the browser's types have this.
declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number }) => unknown };

/**
 * Ink's layout is WebAssembly, for which Node reserves 10 GB of addresses unless it is started with a flag.
 * Under `ulimit -v`, this runs the same command with that flag, and says that it did.
 */
export function restartIfShortOfAddresses(): boolean {
  try {
    new WebAssembly.Memory({ initial: 0, maximum: 1 });
    return false;
  } catch (error) {
    if (!(error instanceof RangeError) || process.execArgv.includes(FLAG)) return false;
  }
  const child = require('node:child_process').spawn(process.execPath, [FLAG, ...process.argv.slice(1)], {
    stdio: 'inherit',
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
  child.on('exit', (status: number | null, signal: string) => {
    if (status === null) process.removeAllListeners(signal).kill(process.pid, signal);
    else process.exitCode = status;
  });
  return true;
}
