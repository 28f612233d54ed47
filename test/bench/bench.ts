// docs/performance.md has the options and the method.
import { cpus } from 'node:os';
import { cleanUp } from '../support/pty.js';
import { benchGenerate, benchSolve, benchStream, benchThreads } from './engine.js';
import { benchHints, benchLearn, benchRate } from './hints.js';
import { options, report } from './measure.js';
import { benchPackage } from './package.js';
import { benchHistory, benchPrint, benchSaves } from './saves.js';
import { benchCards, benchKeys, benchMemory, benchNewGame, benchStart } from './screens.js';
import { benchSetter } from './setter.js';
import { benchTechniques } from './techniques.js';
import { benchDrawnGenerate, benchDrawnSolve, benchVariantGenerate, benchVariantSolve } from './variants.js';

const PARTS = {
  start: benchStart,
  keys: benchKeys,
  memory: benchMemory,
  cards: benchCards,
  solve: benchSolve,
  rate: benchRate,
  hints: benchHints,
  techniques: benchTechniques,
  learn: benchLearn,
  saves: benchSaves,
  history: benchHistory,
  print: benchPrint,
  generate: benchGenerate,
  threads: benchThreads,
  stream: benchStream,
  'solve-variants': benchVariantSolve,
  'generate-variants': benchVariantGenerate,
  'solve-drawn': benchDrawnSolve,
  'generate-drawn': benchDrawnGenerate,
  'new-game': benchNewGame,
  setter: benchSetter,
  package: benchPackage,
};

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
try {
  for (const name of options.only?.split(',') ?? Object.keys(PARTS)) {
    if (!PARTS[name]) throw new Error(`--only takes ${Object.keys(PARTS).join(', ')}`);
    console.log(`\n${name}`);
    const started = performance.now();
    await PARTS[name]();
    report('(this part took)', `${((performance.now() - started) / 1000).toFixed(0)} s`);
  }
} finally {
  await cleanUp();
}
