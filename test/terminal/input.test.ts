import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputParser } from '../../source/terminal/input.js';
import { pasted } from '../support/pty.js';

function parse(...reads) {
  const parser = new InputParser();
  return [...reads.flatMap((read) => parser.push(read)), ...parser.giveUp()];
}

const key = (name) => [{ type: 'key', key: name }];

const SEQUENCES = [
  ['5', key('5')],
  ['é', key('é')],
  ['\r', key('enter')],
  ['\x7f', key('backspace')],
  ['\b', key('backspace')],
  ['\x03', key('ctrl-c')],
  ['\x1b[A', key('up')],
  ['\x1bOD', key('left')],
  ['\x1b[3~', key('delete')],
  ['\x1b[1~', key('home')],
  ['\x1bOF', key('end')],
  ['\x1b\x1b[D', key('alt-left')],
  ['\x1b[1;5C', key('ctrl-right')],
  ['\x1b5', key('alt-5')],
  ['\x1b\x7f', key('alt-backspace')],
  ['\x1b\x03', [...key('escape'), ...key('ctrl-c')]],
  ['\x1bOp', key('0')],
  ['\x1bOy', key('9')],
  ['\x1bOn', key('.')],
  ['\x1b\x1b[<65;1;1M', [...key('escape'), { type: 'wheel', key: 'down' }]],
  ['\x1b[<0;120;7M', [{ type: 'click', x: 119, y: 6 }]],
  ['\x1b[<65;1;1M', [{ type: 'wheel', key: 'down' }]],
  ['\x1b[M #$', [{ type: 'click', x: 2, y: 3 }]],
  ['\x1b]11;rgb:00/00/00\x07', [{ type: 'background', isLight: false }]],
  ['\x1b]11;rgb:fdfd/f6f6/e3e3\x1b\\', [{ type: 'background', isLight: true }]],
  ['\x1b[?1;2c', [{ type: 'attributes' }]],
  [pasted('q\x03\x1b[A\r'), [{ type: 'paste', text: 'q\x03\x1b[A\r' }]],
  ...[
    '\x1b[1;5P',
    '\x1bOQ',
    '\x1b[[A',
    '\x1b[<0;1;1m',
    '\x1b[?2026;2$y',
    '\x1b[I',
    '\x1b]10;rgb:00/00/00\x07',
    '\x1bP1$r0m\x1b\\',
    '\0',
  ].map((unknown) => [unknown, []]),
];

test('no input is lost, reordered or made up, wherever the reads are cut', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...SEQUENCES)), fc.array(fc.nat(60)), (sequences, cuts) => {
      const text = sequences.map(([sent]) => sent).join('');
      const reads = [0, ...cuts.sort((a, b) => a - b)].map((from, at, all) => text.slice(from, all[at + 1]));
      expect(parse(...reads)).toEqual(sequences.flatMap(([, inputs]) => inputs));
    }),
    { numRuns: 1000 },
  );
});

test('a lone Esc is a key, and half a sequence is nothing', () => {
  expect([parse('\x1b'), parse('\x1b[1;')]).toEqual([key('escape'), []]);
  expect([parse('\x1b\x1b'), parse('\x1bP')]).toEqual([[...key('escape'), ...key('escape')], key('alt-P')]);
});

test('a paste may be 1 MiB and no more', () => {
  expect(parse(pasted('q'.repeat(2 ** 20)))[0].text).toHaveLength(2 ** 20);
  expect(parse(pasted('q'.repeat(2 ** 20 + 1)), '5')).toEqual([{ type: 'paste', text: undefined }, ...key('5')]);
});

test('a CRLF that is split between two reads is one Enter', () => {
  expect(parse('\r', '\n')).toEqual(key('enter'));
});
