import lz from 'lz-string';
import { grouped, InputError } from '../../common.js';

/** lz-string cannot be stopped part way. What bounds its work is the length of a link: 16,000 make 40 million. */
export const LONGEST_JSON = 200_000;

export function pack(value: unknown): string {
  return lz.compressToBase64(JSON.stringify(value));
}

/** The text in a link's data. */
export function unpack(data: string): string {
  let text: string | null = null;
  try {
    // The data ends where its alphabet does. A space in it was a `+` until some program took it for a form's field.
    text = lz.decompressFromBase64(data.replaceAll(' ', '+').replace(/[^\w+/].*/, ''));
  } catch {
    // It is damaged, as is data that unpacks to nothing.
  }
  if (text && text.length > LONGEST_JSON)
    throw new InputError(`the link unpacks to more than ${grouped(LONGEST_JSON)} characters`);
  return text ?? '';
}

export function parseLinkData(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new InputError("the link's data is cut short or damaged; copy the whole link again");
  }
}
