/** A key is a printable character or a name such as `up`, `ctrl-c` or `alt-b`. Clicks count from 0. */
export type Input =
  | { readonly type: 'key'; readonly key: string }
  | { readonly type: 'paste'; readonly text: string | undefined }
  | { readonly type: 'click' | 'drag'; readonly x: number; readonly y: number }
  | { readonly type: 'wheel'; readonly key: 'up' | 'down' };

/** The terminal's answer when it is asked for its background, its name, its size in pixels or its attributes. */
export type Reply =
  | { readonly type: 'background'; readonly isLight: boolean }
  | { readonly type: 'name'; readonly name: string }
  | { readonly type: 'pixels'; readonly isOfCell: boolean; readonly width: number; readonly height: number }
  | { readonly type: 'attributes' };

const ESC = '\x1b';
const ESCAPE: Input = { type: 'key', key: 'escape' };
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
const MOST_PASTE_BYTES = 1024 * 1024;
const LONGEST_SEQUENCE = 4096;

/** A lone ESC is the Esc key, or the start of Alt with a key, or of a sequence whose rest is still on its way. */
const ESCAPE_WAIT = 50;
const SEQUENCE_WAIT = 500;
const PASTE_WAIT = 3000;

const FINALS: Record<string, string> = { A: 'up', B: 'down', C: 'right', D: 'left', H: 'home', F: 'end' };
const SEQUENCES: Record<string, string> = {
  ...Object.fromEntries(
    Object.entries(FINALS).flatMap(([final, key]) => ['[', 'O'].map((start) => [start + final, key])),
  ),
  // With Shift, as xterm and rxvt send them.
  ...Object.fromEntries(
    [...'ABCD'].flatMap((final) =>
      [`[1;2${final}`, `[${final.toLowerCase()}`].map((sequence) => [sequence, `shift-${FINALS[final]}`]),
    ),
  ),
  // The keypad, in application mode.
  ...Object.fromEntries([...'*+,-./0123456789'].map((key, index) => [`O${'jklmnopqrstuvwxy'[index]}`, key])),
  '[1;3C': 'alt-right',
  '[1;3D': 'alt-left',
  '[1;5C': 'ctrl-right',
  '[1;5D': 'ctrl-left',
  '[3;3~': 'alt-delete',
  '[1~': 'home',
  '[7~': 'home',
  '[4~': 'end',
  '[8~': 'end',
  '[3~': 'delete',
  '[5~': 'page-up',
  '[6~': 'page-down',
  '[Z': 'shift-tab',
  OM: 'enter',
};
const CONTROLS: Record<string, string> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x7f': 'backspace',
  '\b': 'backspace',
};

// After ESC: an old-style mouse report, a Linux console key, CSI, SS3, or a string such as a terminal's reply.
const WHOLE =
  /\[M[^\x1b]{3}|\[\[[A-E]|\[(?!M|\[)(?:\d+\$(?!y)|[0-?]*[ -/]*[@-~])|O\d*[@-~]|[\]P_^X][^\x00-\x1f]*(?:\x07|\x1b\\)/y;
const UNFINISHED = /(?:\[M[^\x1b]{0,2}|\[\[|\x1b?(?:\[[0-?]*[ -/]*|O\d*)?|[\]P_^X][^\x00-\x1f]*\x1b?)$/y;
/** Some terminals send Alt with an arrow as ESC and then the arrow. */
const ALT_SEQUENCE = /\x1b(?:[[O][A-DFH]|\[\d~)/y;
/** Ctrl-C and its like are never swallowed as part of Alt. */
const ALT_CHARACTER = /[^\x00-\x07\x0b\x0c\x0e-\x1f]/uy;
const BROKEN = /\[[0-?]*[ -/]*/y;

function matchAt(pattern: RegExp, text: string, index: number): string | undefined {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0];
}

function mouseInput(button: number, column: number, row: number): Input | undefined {
  // A click with Ctrl adds to a selection, as a drag does.
  if ([0, 16, 32, 48].includes(button)) return { type: button === 0 ? 'click' : 'drag', x: column - 1, y: row - 1 };
  return button === 64 || button === 65 ? { type: 'wheel', key: button === 64 ? 'up' : 'down' } : undefined;
}

function sequenceInput(sequence: string): Input | Reply | undefined {
  const levels = /^\]11;rgba?:(\w\w)\w*\/(\w\w)\w*\/(\w\w)/
    .exec(sequence)
    ?.slice(1)
    .map((level) => Number.parseInt(level, 16));
  if (levels) return { type: 'background', isLight: 0.3 * levels[0] + 0.6 * levels[1] + 0.1 * levels[2] > 128 };
  if (/^\[\?[\d;]*c$/.test(sequence)) return { type: 'attributes' };
  if (sequence.startsWith('P>|')) return { type: 'name', name: sequence.slice(3) };
  const pixels = /^\[([46]);(\d+);(\d+)t$/.exec(sequence);
  if (pixels)
    return { type: 'pixels', isOfCell: pixels[1] === '6', height: Number(pixels[2]), width: Number(pixels[3]) };
  const press = /^\[<(\d+);(\d+);(\d+)M$/.exec(sequence);
  if (press) return mouseInput(Number(press[1]), Number(press[2]), Number(press[3]));
  const byteAt = (index: number): number => sequence.charCodeAt(index) - 32;
  if (sequence.startsWith('[M')) return mouseInput(byteAt(2), byteAt(3), byteAt(4));
  return SEQUENCES[sequence] ? { type: 'key', key: SEQUENCES[sequence] } : undefined;
}

function characterInput(character: string): Input | undefined {
  const code = character.charCodeAt(0);
  const key = CONTROLS[character] ?? (code >= 1 && code <= 26 ? `ctrl-${String.fromCharCode(code + 96)}` : character);
  return /^[\x00-\x1f\x80-\x9f]/.test(key) ? undefined : { type: 'key', key };
}

function withAlt(input: Input | Reply | undefined): Input | undefined {
  return input?.type === 'key' ? { type: 'key', key: `alt-${input.key}` } : undefined;
}

/** Splits what a terminal sends into inputs, however it is cut into reads. Unknown sequences are dropped. */
export class InputParser {
  private pending = '';
  private endedInReturn = false;
  private paste: { text: string; bytes: number } | undefined;

  /** How long to wait for more before calling `giveUp`, or undefined where nothing is held. */
  get timeout(): number | undefined {
    if (this.paste) return PASTE_WAIT;
    if (this.pending === '') return undefined;
    return /^\x1b[^[O]?$/.test(this.pending) ? ESCAPE_WAIT : SEQUENCE_WAIT;
  }

  push(chunk: string): (Input | Reply)[] {
    const text = this.pending + (this.endedInReturn && !this.paste ? chunk.replace(/^\n/, '') : chunk);
    this.endedInReturn = chunk.endsWith('\r');
    const inputs: (Input | Reply | undefined)[] = [];
    this.pending = '';
    for (let index = 0; index < text.length; ) {
      if (this.paste) index = this.readPaste(this.paste, text, index, inputs);
      else if (text[index] === ESC) index = this.readEscape(text, index, inputs);
      else {
        const character = String.fromCodePoint(text.codePointAt(index) ?? 0);
        inputs.push(characterInput(character));
        index += text.startsWith('\r\n', index) ? 2 : character.length;
      }
    }
    return inputs.filter((input) => input !== undefined);
  }

  giveUp(): (Input | Reply)[] {
    const { pending, paste } = this;
    this.pending = '';
    if (paste) return [this.endPaste(paste)];
    if (pending.startsWith(ESC + ESC)) return [ESCAPE, ...this.push(pending.slice(1)), ...this.giveUp()];
    if (pending === ESC) return [ESCAPE];
    // Alt with some characters starts like a sequence.
    return pending.length === 2 ? [{ type: 'key', key: `alt-${pending[1]}` }] : [];
  }

  private readEscape(text: string, index: number, inputs: (Input | Reply | undefined)[]): number {
    if (text.startsWith(PASTE_START, index)) {
      this.paste = { text: '', bytes: 0 };
      return index + PASTE_START.length;
    }
    const whole = matchAt(WHOLE, text, index + 1);
    if (whole) {
      inputs.push(sequenceInput(whole));
      return index + 1 + whole.length;
    }
    if (matchAt(UNFINISHED, text, index + 1) !== undefined) {
      this.pending = text.slice(index, index + LONGEST_SEQUENCE);
      return text.length;
    }
    const broken = matchAt(BROKEN, text, index + 1);
    if (broken) return index + 1 + broken.length;
    const sequence = matchAt(ALT_SEQUENCE, text, index + 1);
    const character = matchAt(ALT_CHARACTER, text, index + 1);
    if (sequence) inputs.push(withAlt(sequenceInput(sequence.slice(1))));
    else inputs.push(character ? withAlt(characterInput(character)) : ESCAPE);
    return index + 1 + (sequence ?? character ?? '').length;
  }

  private readPaste(
    paste: { text: string; bytes: number },
    text: string,
    index: number,
    inputs: (Input | Reply | undefined)[],
  ): number {
    const end = text.indexOf(PASTE_END, index);
    const lastEscape = text.lastIndexOf(ESC);
    const isEndCut = end < 0 && lastEscape >= index && PASTE_END.startsWith(text.slice(lastEscape));
    const piece = text.slice(index, end >= 0 ? end : isEndCut ? lastEscape : text.length);
    paste.bytes += Buffer.byteLength(piece);
    paste.text = paste.bytes > MOST_PASTE_BYTES ? '' : paste.text + piece;
    if (isEndCut) this.pending = text.slice(lastEscape);
    if (end < 0) return text.length;
    inputs.push(this.endPaste(paste));
    return end + PASTE_END.length;
  }

  private endPaste({ text, bytes }: { text: string; bytes: number }): Input {
    this.paste = undefined;
    return { type: 'paste', text: bytes > MOST_PASTE_BYTES ? undefined : text };
  }
}
