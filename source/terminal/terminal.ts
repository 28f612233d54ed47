import { writeSync } from 'node:fs';
import type { CellRows } from './cells.js';
import { IMAGE_TERMINALS, type Image, imageCodes, REMOVE_IMAGE } from './image.js';
import { type Input, InputParser, type Reply } from './input.js';
import { Painter } from './painter.js';

interface TerminalListener {
  input(inputs: readonly Input[]): void;
  /** It has answered, with its background if that was the question. */
  answered(isLight?: boolean): void;
  /** The screen was cleared, and its size may be new. */
  redraw(): void;
  /** The app is leaving the screen, for a while or for good. */
  suspend(): void;
  resume(): void;
  /** A line for the user to read once the shell is back. */
  exitMessage(): string | undefined;
}

// The alternate screen, a hidden cursor, no wrapping at the edge, and bracketed paste.
const MODES_ON = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
// The screen is wiped first: where there is no alternate screen, the shell would print over the board.
const MODES_OFF = '\x1b[?2004l\x1b[?7h\x1b[m\x1b[H\x1b[J\x1b[?25h\x1b[?1049l';
const MOUSE_ON = '\x1b[?1000h\x1b[?1002h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1006l\x1b[?1002l\x1b[?1000l';
const EXIT_SIGNALS = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143, SIGBREAK: 149 };
/** How long the way out waits for an answer, and how old a question must be for none to be expected. */
const ANSWER_WAIT_MILLISECONDS = 800;
const ANSWER_DUE_MILLISECONDS = 5000;
const CRASH_STATUS = 70;

function ignoringErrors(act: () => void): void {
  try {
    act();
  } catch {
    // The terminal is gone, and with it anything to restore or anyone to tell.
  }
}

/** Owns the real terminal: its modes, its input, its signals and every way out. */
export class Terminal {
  private readonly listener: TerminalListener;
  private readonly parser = new InputParser();
  private readonly painter = new Painter();
  private inputTimer: NodeJS.Timeout | undefined;
  private hasMouse = false;
  private isActive = false;
  private isClosing = false;
  private readonly asked = new Set<string>();
  private answersDue = 0;
  /** What the terminal has said of images: whether it can show one, and the pixels of a character. */
  hasImages = false;
  private pitch: [number, number] = [10, 20];
  private imageKey: readonly unknown[] | undefined;
  private answerDueUntil = 0;
  /** What is left of the way out, while it waits for an answer. */
  private onAnswer: (() => void) | undefined;

  constructor(listener: TerminalListener) {
    this.listener = listener;
  }

  get size(): { columns: number; rows: number } {
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  open(): void {
    for (const [signal, status] of Object.entries(EXIT_SIGNALS)) process.on(signal, () => this.close(status));
    process.on('uncaughtException', (error) => this.crash(error));
    // Node makes a file's size limit an error of the write. Ink's exit hook, if it listened alone, would die of it.
    process.on('SIGXFSZ', () => {});
    process.on('SIGTSTP', this.suspend);
    // After a stop that could not be caught, the shell has had the terminal.
    process.on('SIGCONT', this.reclaim);
    const hangUp = (): void => this.close(EXIT_SIGNALS.SIGHUP);
    process.stdout.on('error', hangUp).on('resize', () => this.repaint());
    process.stdin.setEncoding('utf8').on('error', hangUp).on('end', hangUp);
    process.stdin.on('data', (chunk: string) => this.receive(this.parser.push(chunk)));
    this.enter();
  }

  show(frame: CellRows): void {
    const update = this.isActive ? this.painter.update(frame) : '';
    if (update !== '') process.stdout.write(update);
  }

  setMouse(hasMouse: boolean): void {
    if (this.isActive && hasMouse !== this.hasMouse) process.stdout.write(hasMouse ? MOUSE_ON : MOUSE_OFF);
    this.hasMouse = hasMouse;
  }

  askForBackground(): void {
    this.ask('\x1b]11;?\x07');
  }

  /** For its name, and for the size of its window and of a character. Not all terminals know the last. */
  askForImages(): void {
    this.ask('\x1b[>0q\x1b[14t\x1b[16t');
  }

  /** Shows an image under the text in place of the last, or none. */
  showImage(image: Image | undefined): void {
    const isSame = image?.key.every((part, at) => part === this.imageKey?.[at]) ?? !this.imageKey;
    if (!this.isActive || isSame) return;
    this.imageKey = image?.key;
    process.stdout.write(image ? imageCodes(image, this.pitch) : REMOVE_IMAGE);
  }

  /**
   * Asks once. Some terminals never answer, but all answer in order, so the answer to the device-attributes query
   * after it shows that nothing more is coming. No frame waits for either.
   */
  private ask(question: string): void {
    if (this.asked.has(question) || !this.isActive) return;
    this.asked.add(question);
    this.answersDue++;
    this.answerDueUntil = Date.now() + ANSWER_DUE_MILLISECONDS;
    process.stdout.write(`${question}\x1b[c`);
  }

  /** Asks the terminal to put text on the clipboard, by OSC 52. */
  copy(text: string): void {
    process.stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  close(status: number, cause?: string): void {
    if (this.isClosing) return;
    this.isClosing = true;
    try {
      this.listener.suspend();
    } finally {
      if (status === EXIT_SIGNALS.SIGHUP) this.answerDueUntil = 0;
      this.leave(() => {
        for (const line of [this.listener.exitMessage(), cause].filter(Boolean))
          ignoringErrors(() => writeSync(2, `${line}\n`));
        // Ink draws once more on the way out, which fails again if drawing was what crashed.
        ignoringErrors(() => process.exit(status));
        process.exit(status);
      });
    }
  }

  crash(error: unknown): void {
    const cause = (error instanceof Error ? error.message : String(error)).replace(/[\x00-\x1f\x7f-\x9f]+/g, ' ');
    const frames = error instanceof Error && process.env.GRIDTUI_DEBUG ? error.stack?.match(/^ +at .*/gm) : undefined;
    this.close(CRASH_STATUS, [`gridtui: internal error: ${cause}`, ...(frames ?? [])].join('\n'));
  }

  private enter(): void {
    process.stdin.setRawMode(true);
    process.stdout.write(MODES_ON + (this.hasMouse ? MOUSE_ON : ''));
    this.painter.reset();
    this.imageKey = undefined;
    this.isActive = true;
  }

  /** An answer that came after raw mode had ended would be typed into the shell. */
  private leave(then: () => void): void {
    ignoringErrors(() => this.showImage(undefined));
    if (this.isActive) ignoringErrors(() => process.stdout.write((this.hasMouse ? MOUSE_OFF : '') + MODES_OFF));
    this.isActive = false;
    const finish = (): void => {
      if (this.onAnswer !== finish) return;
      this.onAnswer = undefined;
      this.answerDueUntil = 0;
      ignoringErrors(() => process.stdin.setRawMode(false));
      then();
    };
    this.onAnswer = finish;
    if (Date.now() < this.answerDueUntil) setTimeout(finish, ANSWER_WAIT_MILLISECONDS);
    else finish();
  }

  private repaint(): void {
    this.showImage(undefined);
    this.painter.reset();
    this.listener.redraw();
  }

  private readonly reclaim = (): void => {
    if (this.isClosing) return;
    // libuv skips a change to the mode that it believes is in force.
    process.stdin.setRawMode(false);
    this.enter();
    // The size may have changed unseen; this makes Node read it again.
    process.emit('SIGWINCH');
    this.listener.resume();
  };

  private readonly suspend = (): void => {
    if (process.platform === 'win32' || !this.isActive) return;
    this.listener.suspend();
    this.leave(() => {
      process.off('SIGTSTP', this.suspend).off('SIGCONT', this.reclaim);
      // The whole group stops, as with a shell's own Ctrl-Z, or `npm start` would keep the terminal. The call returns on `fg`.
      process.kill(0, 'SIGTSTP');
      process.on('SIGTSTP', this.suspend).on('SIGCONT', this.reclaim);
      this.reclaim();
    });
  };

  private receive(inputs: readonly (Input | Reply)[]): void {
    const batch: Input[] = [];
    const passOn = (): unknown => batch.length > 0 && this.isActive && this.listener.input(batch.splice(0));
    for (const input of inputs) {
      if (input.type === 'background') this.listener.answered(input.isLight);
      else if (input.type === 'name') this.hasImages = IMAGE_TERMINALS.test(input.name);
      else if (input.type === 'pixels') {
        const { columns, rows } = input.isOfCell ? { columns: 1, rows: 1 } : this.size;
        // The terminal scales the image, so a very fine one would only cost time.
        this.pitch = [
          Math.min(16, Math.floor(input.width / columns)) || 10,
          Math.min(32, Math.floor(input.height / rows)) || 20,
        ];
      } else if (input.type === 'attributes') {
        if (--this.answersDue <= 0) this.answerDueUntil = 0;
        if (this.answersDue <= 0) this.onAnswer?.();
        if (this.hasImages) this.listener.answered();
      } else if (input.type !== 'key' || (input.key !== 'ctrl-z' && input.key !== 'ctrl-l')) batch.push(input);
      else {
        passOn();
        if (input.key === 'ctrl-z') this.suspend();
        else this.repaint();
      }
    }
    passOn();
    clearTimeout(this.inputTimer);
    const { timeout } = this.parser;
    if (timeout !== undefined) this.inputTimer = setTimeout(() => this.receive(this.parser.giveUp()), timeout);
  }
}
