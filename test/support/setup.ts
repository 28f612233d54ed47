import childProcess from 'node:child_process';
import { syncBuiltinESMExports } from 'node:module';
import pty from '@lydell/node-pty';
import fc from 'fast-check';
import { afterEach } from 'vitest';
import { cleanUp } from './pty.js';

fc.configureGlobal({ seed: 2026 });
afterEach(cleanUp);

// No test may reach SudokuPad. This port is one that `fetch` refuses, so not even the loopback is asked.
const OFFLINE = { GRIDTUI_SUDOKUPAD_URL: 'http://127.0.0.1:9' };
Object.assign(process.env, OFFLINE);

// A child that is given an environment of its own gets that address too, unless it has another.
const withAddress = (argument) => (argument?.env ? { ...argument, env: { ...OFFLINE, ...argument.env } } : argument);
const STARTERS = [
  [childProcess, ['spawn', 'spawnSync', 'fork', 'execSync', 'execFile', 'execFileSync']],
  [pty, ['spawn']],
];
for (const [module, names] of STARTERS) {
  for (const name of names)
    module[name] = new Proxy(module[name], { apply: (start, _, all) => start(...all.map(withAddress)) });
}
syncBuiltinESMExports();
