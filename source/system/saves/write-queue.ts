import { sleep } from '../blocking-io.js';
import { causeOf, errorCode } from '../causes.js';

/** A burst of keys makes one write. With the write itself, a move is on disk well within a quarter of a second. */
const DELAY_MILLISECONDS = 80;
const RETRY_AFTER_ERROR_MILLISECONDS = 2000;
const LONGEST_EXIT_MILLISECONDS = 2000;
const REMOVAL = '\0removal';

/** Gives false where another copy was in the way, and `later` where it must follow a write that has not succeeded. */
type Write = () => boolean | 'later';

/** On Windows, a rename fails for as long as a virus scanner or an indexer has the file open. */
function isPassing(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).syscall === 'rename' && /^E(PERM|BUSY|ACCES)$/.test(errorCode(error) ?? '');
}

/** Writes that wait their turn. One that fails stays until it succeeds, and play goes on meanwhile. */
export class WriteQueue {
  /** Why a write has failed, for as long as it has not succeeded. */
  trouble: string | undefined;
  private readonly writes = new Map<string, Write>();
  private timer: NodeJS.Timeout | undefined;
  private retryTimer: NodeJS.Timeout | undefined;

  constructor(private readonly onTrouble: (trouble: string | undefined) => void) {}

  /** It takes the place of any write that is waiting for the same file. */
  add(path: string, write: Write): void {
    this.writes.set(path, write);
    this.timer ??= setTimeout(() => this.flush(), DELAY_MILLISECONDS);
  }

  /** A removal comes after the writes, one of which may hold what replaces the file. */
  addRemoval(path: string, remove: Write): void {
    this.add(path + REMOVAL, remove);
  }

  drop(path: string): void {
    this.writes.delete(path);
  }

  /** Tries each write once. It gives false where one was held up, and may succeed in a moment. */
  flush(): boolean {
    clearTimeout(this.timer);
    clearTimeout(this.retryTimer);
    this.timer = undefined;
    let trouble: string | undefined;
    let isHeldUp = false;
    const isRemoval = (path: string): number => Number(path.endsWith(REMOVAL));
    for (const [path, write] of [...this.writes].sort(([a], [b]) => isRemoval(a) - isRemoval(b))) {
      try {
        const isDone = write();
        if (isDone === true) this.writes.delete(path);
        isHeldUp ||= !isDone;
      } catch (error) {
        trouble = causeOf(error);
        isHeldUp ||= isPassing(error);
      }
    }
    const wait = isHeldUp && !trouble ? DELAY_MILLISECONDS / 4 : RETRY_AFTER_ERROR_MILLISECONDS;
    if (this.writes.size > 0) this.retryTimer = setTimeout(() => this.flush(), wait).unref();
    if (trouble !== this.trouble && (trouble || !isHeldUp)) {
      this.trouble = trouble;
      this.onTrouble(trouble);
    }
    return !isHeldUp;
  }

  /** For the way out, where there is no later: it waits for what is held up. */
  finish(): void {
    const deadline = Date.now() + LONGEST_EXIT_MILLISECONDS;
    while (!this.flush()) {
      if (Date.now() > deadline) {
        this.trouble ??= 'another gridtui keeps the file locked';
        return;
      }
      sleep(10);
    }
  }
}
