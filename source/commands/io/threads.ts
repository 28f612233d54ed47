// Shares a long batch among threads. Each helper thread runs the same command line, and so comes to the same `work`.
// This thread reads and writes with blocking calls, so it never waits for a helper: what is late, it does itself.

import { join } from 'node:path';
import type { MessagePort, Worker } from 'node:worker_threads';
import { InputError } from '../../logic/input-error.js';
import { addressLimit, THREAD_LIMITS } from '../../system/address-limit.js';
import { causeOf } from '../../system/causes.js';

/** A helper may start after each this much work, so a short batch has none. */
const MILLISECONDS_A_HELPER = 250;
/** Under `ulimit -v`, a thread that finds no addresses ends the whole process. */
const ADDRESSES_A_JOB = 1.3e9;
/** Copying an item to a helper takes about as long as this. */
const LEAST_MILLISECONDS_TO_SHARE = 0.015;
const LEAST_FREE_CORE = 0.5;
const MILLISECONDS_A_SHARE = 3;
const SHARES_A_HELPER = 32;
/** Answers that wait for an earlier one are kept in memory. */
const MOST_SHARES_WAITING = 200;

interface Share<Item, Answer> {
  readonly items: Item[];
  /** Set by the thread that takes the share on, so that a helper skips what this thread has begun. */
  readonly isTaken: Uint8Array;
  answers?: Answer[];
}

interface Helper<Item, Answer> {
  readonly thread: Worker;
  readonly port: MessagePort;
  readonly shares: Share<Item, Answer>[];
}

const threads = (): typeof import('node:worker_threads') => require('node:worker_threads');
const jobsUnasked = (): number => Math.min(require('node:os').availableParallelism(), 8);

/** Gives `take` the answer of `work` to each item, in order. `work` must depend on the item and the flags alone. */
export class Team<Item, Answer> {
  private readonly helpers: Helper<Item, Answer>[] = [];
  private readonly shares: Share<Item, Answer>[] = [];
  private next: Item[] = [];
  private spent = 0;
  private done = 0;
  private mostJobs: number | undefined;
  private lastLook = { spent: 0, at: Date.now(), usage: process.cpuUsage() };
  private readonly failures: unknown[] = [];

  constructor(
    private readonly jobs: number | undefined,
    private readonly work: (item: Item) => Answer,
    private readonly take: (answer: Answer, item: Item) => void,
  ) {}

  /** Runs `feed`, which adds the items. In a helper, it answers what it is sent instead. */
  async run(feed: () => Promise<void> | void): Promise<void> {
    if (!threads().isMainThread) {
      const port: MessagePort = threads().workerData;
      return new Promise(() =>
        port.on('message', ({ items, isTaken }: Share<Item, Answer>) =>
          port.postMessage(Atomics.exchange(isTaken, 0, 1) ? undefined : items.map(this.work)),
        ),
      );
    }
    try {
      await feed();
      this.catchUp();
    } finally {
      // A helper's failure is only heard of now, once events can run.
      if (this.helpers.length > 0) await new Promise((resolve) => setImmediate(resolve));
      for (const { thread } of this.helpers) thread.terminate();
    }
    const [failure] = this.failures;
    if (failure) throw new InputError(`a thread failed, and its share was done again: ${causeOf(failure)}`);
  }

  add(item: Item): void {
    const each = this.spent / this.done;
    if (this.next.push(item) * each < MILLISECONDS_A_SHARE && this.next.length < Math.min(this.done, 256)) return;
    this.receive();
    if (each > LEAST_MILLISECONDS_TO_SHARE && this.spent > this.lastLook.spent + MILLISECONDS_A_HELPER) this.hire();
    const helper = this.helpers
      .sort((a, b) => a.shares.length - b.shares.length)
      .find(({ shares }) => shares.length < SHARES_A_HELPER);
    const share = this.closeShare();
    helper?.shares.push(share);
    if (helper) helper.port.postMessage(share);
    else this.answer(share);
    if (this.shares.length > MOST_SHARES_WAITING) this.answer(this.shares[0]);
    this.receive();
  }

  /** Has every item so far answered. The helpers go on from the first that is open, and this thread from the last. */
  readonly catchUp = (): void => {
    this.closeShare();
    for (const share of this.shares.toReversed()) {
      this.receive();
      this.answer(share);
    }
    this.receive();
  };

  private closeShare(): Share<Item, Answer> {
    this.shares.push({ items: this.next, isTaken: new Uint8Array(new SharedArrayBuffer(1)) });
    this.next = [];
    return this.shares[this.shares.length - 1];
  }

  private answer(share: Share<Item, Answer>): void {
    if (share.answers) return;
    Atomics.store(share.isTaken, 0, 1);
    const started = Date.now();
    share.answers = share.items.map(this.work);
    this.spent += Date.now() - started;
    this.done += share.items.length;
  }

  private receive(): void {
    for (const { port, shares } of this.helpers) {
      for (let reply = threads().receiveMessageOnPort(port); reply; reply = threads().receiveMessageOnPort(port))
        shares.splice(0, 1)[0].answers ??= reply.message;
    }
    while (this.shares[0]?.answers) {
      const [{ items, answers = [] }] = this.shares.splice(0, 1);
      for (let at = 0; at < items.length; at++) this.take(answers[at], items[at]);
    }
  }

  private hire(): void {
    this.mostJobs ??= Math.min(this.jobs ?? jobsUnasked(), Math.floor(addressLimit() / ADDRESSES_A_JOB));
    const { at, usage } = this.lastLook;
    this.lastLook = { spent: this.spent, at: Date.now(), usage: process.cpuUsage() };
    // At first V8's compiler fills a core of its own, and a helper would only slow both down.
    const busyCores = process.cpuUsage(usage).user / 1000 / (Date.now() - at);
    if (this.helpers.length + 1 >= this.mostJobs || (!this.jobs && busyCores + LEAST_FREE_CORE > jobsUnasked())) return;
    const { port1: port, port2: workerData } = new (threads().MessageChannel)();
    const options = { ...THREAD_LIMITS, argv: process.argv.slice(2), workerData, transferList: [workerData] };
    const thread = new (threads().Worker)(join(__dirname, 'cli.js'), options);
    const fail = (cause: unknown): unknown => this.failures.push(cause);
    thread.on('error', fail).on('exit', () => fail('it ended early'));
    this.helpers.push({ thread, port, shares: [] });
  }
}
