// The entry point of a screen's worker thread.

import { parentPort } from 'node:worker_threads';
import { analyse } from '../../logic/sudoku/set/analysis.js';
import { causeOf } from '../causes.js';
import { runJob, type WorkerTask } from './run-job.js';

let latest = 0;

async function perform(id: number, task: WorkerTask): Promise<void> {
  if (task.kind !== 'analyse') return parentPort?.postMessage({ id, result: await runJob(task) });
  // Each pause lets a newer draft arrive, whose analysis then takes this one's place.
  const pause = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));
  await pause();
  for (const steps = analyse(task.grid); id === latest; await pause()) {
    const { value, done } = steps.next();
    if (value) parentPort?.postMessage({ id, result: value });
    if (done) return;
  }
}

parentPort?.on('message', ({ id, task }) => {
  latest = id;
  perform(id, task).catch((error) => parentPort?.postMessage({ id, cause: causeOf(error) }));
});
