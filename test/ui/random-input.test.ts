import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeOf } from '../../source/logic/sudoku/codes/write-code.js';
import { PUZZLE } from '../support/grids.js';
import { AS_DRAWN, DRAWN } from '../support/links.js';
import { click, drag, KEYS, pasted } from '../support/pty.js';
import { openScreen } from '../support/screen.js';
import { generated, gridFrom } from '../support/variants.js';

/** Each run is 12 inputs from each start. */
const RUNS = Number(process.env.GRIDTUI_RANDOM_RUNS ?? 2);
const KILLER = codeOf(generated(['killer']));

/** A route, and the keys that lead on to a screen. */
const STARTS = [
  [{ screen: 'menu' }, ''],
  [{ screen: 'menu' }, `${KEYS.end}k\r`],
  [{ screen: 'checker' }, ''],
  [{ screen: 'checker', size: 9 }, ''],
  [{ screen: 'play', start: 'generate', size: 6, seed: 'random' }, 'm'],
  [{ screen: 'play', start: 'generate', level: 'expert', seed: 'random' }, 'HHH'],
  [{ screen: 'play', start: 'generate', size: 16, seed: 'random' }, ''],
  [{ screen: 'play', start: 'generate', size: 4, seed: 'random' }, `${'H'.repeat(60)}t`],
  [{ screen: 'play', start: 'generate', seed: 'random' }, `n${KEYS.end}\r`],
  [{ screen: 'learn' }, ''],
  [{ screen: 'lesson', technique: 'x-chain' }, '\r'],
  [{ screen: 'lesson', technique: 'pointing' }, 'p'],
  [{ screen: 'lesson', technique: 'innies-and-outies' }, 'p'],
  [{ screen: 'lesson', technique: 'basics' }, ''],
  ...['jigsaw', 'killer', 'anti-knight'].map((variant) => [
    { screen: 'play', start: 'generate', variants: [variant], seed: 'random' },
    'm',
  ]),
  [{ screen: 'play', start: 'generate', size: 6, variants: ['jigsaw', 'killer'], seed: 'random' }, 'HHH'],
  [{ screen: 'setter', size: 6, variants: ['jigsaw', 'killer'] }, 'VlV'],
  [{ screen: 'checker' }, pasted(KILLER)],
  [{ screen: 'play', start: 'paste', text: DRAWN }, 'HHH'],
  [{ screen: 'play', start: 'paste', text: AS_DRAWN }, '\r'],
  [{ screen: 'setter', grid: gridFrom(DRAWN) }, '\t'],
  [{ screen: 'setter', size: 6 }, 't'],
  [{ screen: 'play', start: 'generate', size: 4, seed: 'random' }, `${'H'.repeat(60)}${KEYS.escape}jjj`],
  [{ screen: 'matrix' }, 'W'],
  [{ screen: 'stats' }, '\t'],
  [{ screen: 'cards', players: 5 }, ''],
  [{ screen: 'cards', players: 5 }, '\rv'],
  [{ screen: 'matrix' }, ''],
];

const key = fc.constantFrom(
  ...'\r\r\r\t  \x7f0123459agimnosSpPHHHLRtuUrvwWxXyzZVVMKJYTIO!/?.,+-jjkhl界😀',
  ...Object.values(KEYS),
);
const point = fc.record({ x: fc.nat(119), y: fc.nat(35) }, { noNullPrototype: true });
const paste = fc.constantFrom(
  PUZZLE,
  KILLER,
  DRAWN,
  '3..1.1..1.2....4',
  '1'.repeat(16),
  'AZ\nZA',
  '1 2 3 4',
  '\x07\u202e界',
  '',
);
const size = fc.constantFrom([80, 24], [80, 20], [81, 25], [120, 36], [100, 21], [40, 10]);
const action = fc.oneof(
  { weight: 12, arbitrary: key },
  { weight: 5, arbitrary: fc.noBias(point).map(click) },
  { weight: 2, arbitrary: fc.array(fc.noBias(point), { minLength: 2, maxLength: 4 }).map(drag) },
  { weight: 1, arbitrary: paste.map(pasted) },
  { weight: 2, arbitrary: size },
);
const themeName = fc.constantFrom('dark', 'light', 'terminal', 'colourless');

test.each(STARTS)(
  'from %j and %j, any input leaves a screen that fits and equals a fresh drawing',
  (route, keys) => {
    fc.assert(
      fc.property(themeName, fc.array(action, { minLength: 12, maxLength: 12 }), (themeName, actions) => {
        const screen = openScreen(route, { themeName }).press(keys);
        let rows = 24;
        for (const each of actions) {
          if (typeof each === 'string') screen.press(each);
          else rows = screen.resize(...each) && each[1];
          expect(screen.wait(150).frame.split('\n')).toHaveLength(rows);
        }
        expect(screen.frame).toBe(screen.freshFrame);
      }),
      { numRuns: RUNS, endOnFailure: true },
    );
  },
  RUNS * 60_000,
);
