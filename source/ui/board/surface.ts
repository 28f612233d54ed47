import { rememberedFor, sum } from '../../logic/common.js';
import { bitCount } from '../../logic/sudoku/grid/bits.js';
import { Canvas, type Ground, type Ink, type Run, type Space, type Style } from '../components/index.js';
import type { Characters, Glyph } from './characters.js';

/** The block for each set of a character's quarters, with the top left as bit 0. */
const QUARTERS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

const underlined = rememberedFor((style: Style): Style => ({ ...style, underline: true }));

/** The two colours that cover most of a character, and the quarters of the first. */
const coloursOf = rememberedFor((quarters: readonly (string | undefined)[]) => {
  const maskOf = (colour: string | undefined): number =>
    sum(quarters.map((each, quarter) => Number(each === colour) << quarter));
  const [first, second] = [...new Set(quarters)].sort(
    (a, b) => Number(!a) - Number(!b) || bitCount(maskOf(b)) - bitCount(maskOf(a)),
  );
  return { first, second, mask: maskOf(first) };
});

/** A board's characters while it is drawn. Whatever is written keeps the ground that lies under it. */
export class Surface {
  readonly grounds: Ground[];
  readonly glyphs: string[];
  /** Whether a character has writing that notes and walls must leave alone. */
  readonly isTaken: Uint8Array;
  /** The ink of a line along a character's foot. */
  readonly floors: (Ink | undefined)[] = [];
  private readonly inks: Ink[];
  private readonly bands = new Map<number, (string | undefined)[]>();

  constructor(
    readonly space: Space,
    ground: Ground,
  ) {
    const length = space.columns * space.rows;
    this.grounds = new Array(length).fill(ground);
    this.glyphs = new Array(length).fill(' ');
    this.inks = new Array(length).fill('note');
    this.isTaken = new Uint8Array(length);
  }

  at(x: number, y: number): number {
    return y * this.space.columns + x;
  }

  write(x: number, y: number, text: string, ink: Ink, isTaken = true): void {
    for (let offset = 0; offset < text.length; offset++) {
      if (x + offset < 0 || x + offset >= this.space.columns || y < 0 || text[offset] === ' ') continue;
      const at = this.at(x + offset, y);
      this.glyphs[at] = text[offset];
      this.inks[at] = ink;
      this.isTaken[at] = Number(isTaken);
    }
  }

  lay({ bands, glyphs, inPixels }: Characters, inkOf: (glyph: Glyph) => Ink = ({ ink }) => ink): void {
    for (const [at, quarters] of inPixels?.bands ?? [])
      this.grounds[at] = this.grounds[at].behind(quarters.find(Boolean));
    for (const [at, { ink }] of inPixels?.glyphs ?? []) this.isTaken[at] |= Number(ink.endsWith('Dot'));
    for (const [at, quarters] of bands) {
      const lower = this.bands.get(at);
      this.bands.set(at, lower ? quarters.map((colour, quarter) => colour ?? lower[quarter]) : quarters);
    }
    const { columns } = this.space;
    for (const [at, glyph] of glyphs)
      if (this.glyphs[at] === ' ' || !this.isTaken[at])
        this.write(at % columns, Math.floor(at / columns), glyph.text, inkOf(glyph), glyph.isMark);
  }

  /** A character has two colours. Where it has writing, the band that covers most of it covers all. */
  private banded(at: number, quarters: readonly (string | undefined)[]): Run {
    const [ground, glyph] = [this.grounds[at], this.glyphs[at]];
    const { first, second, mask } = coloursOf(quarters);
    const groundOf = (colour: string | undefined): Ground => (colour ? ground.under(colour) : ground);

    if (glyph === ' ' && mask !== 15) return { text: QUARTERS[mask], style: groundOf(second).beside(groundOf(first)) };
    return {
      text: glyph,
      style: groundOf(bitCount(mask) > 1 ? first : undefined).with(
        glyph === ' ' ? (this.floors[at] ?? 'note') : this.inks[at],
      ),
    };
  }

  toCanvas(page: Style): Canvas {
    const canvas = new Canvas(this.space, page);
    const { columns } = this.space;
    for (let at = 0; at < this.grounds.length; at++) {
      const [quarters, floor, glyph] = [this.bands.get(at), this.floors[at], this.glyphs[at]];
      const run = quarters && this.banded(at, quarters);
      const style = run ? run.style : this.grounds[at].with(glyph === ' ' ? (floor ?? 'note') : this.inks[at]);
      canvas.write(at % columns, Math.floor(at / columns), run ? run.text : glyph, floor ? underlined(style) : style);
    }
    return canvas;
  }
}
