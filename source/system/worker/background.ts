import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import { THREAD_LIMITS } from '../address-limit.js';
import { causeOf } from '../causes.js';
import type { WorkerReply, WorkerTask } from './run-job.js';

/** A thread that runs one task at a time off the main one, which in raw mode must stay free to see Ctrl-C. */
export class Background {
  private worker: Worker | undefined;
  private taskId = 0;
  private isBusy = false;
  private onReply: ((reply: WorkerReply) => void) | undefined;

  /** The last task's replies are no longer passed on. An analysis gives way by itself, so the thread stays warm. */
  start(task: WorkerTask, onReply: (reply: WorkerReply) => void): void {
    if (task.kind !== 'analyse') this.cancel();
    // The build puts the worker beside this file's bundle.
    const path = join(__dirname, 'worker.js');
    this.worker ??= this.listenTo(new (require('node:worker_threads').Worker)(path, THREAD_LIMITS));
    [this.isBusy, this.onReply] = [true, onReply];
    this.worker.postMessage({ id: ++this.taskId, task });
  }

  /** Ends the thread, if it is at work. */
  cancel(): void {
    this.taskId++;
    if (!this.isBusy) return;
    this.worker?.terminate();
    [this.worker, this.isBusy] = [undefined, false];
  }

  private listenTo(worker: Worker): Worker {
    const receive = (reply: WorkerReply): void => {
      this.isBusy = false;
      this.onReply?.(reply);
    };
    worker.on('message', ({ id, ...reply }) => id === this.taskId && receive(reply));
    return worker.on('error', (error) => {
      if (this.worker !== worker) return;
      this.worker = undefined;
      receive({ cause: causeOf(error) });
    });
  }
}
