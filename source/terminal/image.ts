// One image under the text, by kitty's graphics protocol. No command asks for an answer.

/** Other terminals claim the protocol and then cover the image, or lose it. So they are allowed by name. */
export const IMAGE_TERMINALS = /^(kitty|ghostty|iTerm2)\b/i;

const ID = 7109;
const CHUNK = 4096;

export const REMOVE_IMAGE = `\x1b_Ga=d,d=I,i=${ID},q=2\x1b\\`;

export interface Image {
  /** Its place and its size, in characters. */
  readonly x: number;
  readonly y: number;
  readonly columns: number;
  readonly rows: number;
  /** An image is sent again only when this changes. */
  readonly key: readonly unknown[];
  /** Its RGBA bytes, with so many pixels to a character. */
  draw(pitch: readonly [number, number]): Uint8Array;
}

export function imageCodes({ x, y, columns, rows, draw }: Image, pitch: readonly [number, number]): string {
  const data: string = require('node:zlib').deflateSync(draw(pitch), { level: 3 }).toString('base64');
  const first = `a=T,f=32,o=z,s=${columns * pitch[0]},v=${rows * pitch[1]},c=${columns},r=${rows},z=-1,C=1,i=${ID},`;
  let codes = `${REMOVE_IMAGE}\x1b[${y + 1};${x + 1}H`;
  for (let at = 0; at < data.length; at += CHUNK)
    codes += `\x1b_G${at === 0 ? first : ''}q=2,m=${Number(at + CHUNK < data.length)};${data.slice(at, at + CHUNK)}\x1b\\`;
  return codes;
}
