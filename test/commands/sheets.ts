import { spawnSync } from 'node:child_process';
import { decodePDFRawStream, PDFDocument } from '@cantoo/pdf-lib';
import { bareEnvironment, CLI, scratchFolder } from '../support/pty.js';

export function print(words, input, cwd = scratchFolder()) {
  const options = { cwd, input, env: bareEnvironment(cwd) };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, 'print', ...words.split(' ')], options);
  return { status, stdout, stderr: String(stderr) };
}

/** Each page's width, and its pieces of text in the order in which they are drawn. One with a rim is drawn twice. */
export async function pagesOf(bytes) {
  const document = await PDFDocument.load(bytes);
  const decoded = (hex) => Buffer.from(hex, 'hex').toString('latin1');
  return document.getPages().map((page) => {
    const content = Buffer.from(decodePDFRawStream(page.node.Contents().lookup(0)).decode()).toString();
    const pieces = [...content.matchAll(/<(\w+)> Tj/g)].map(([, hex]) => decoded(hex));
    return { width: Math.round(page.getWidth()), text: pieces.join('') };
  });
}
