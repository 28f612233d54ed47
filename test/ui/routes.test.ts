import { expect, test } from 'vitest';
import { KEYS } from '../support/pty.js';
import { openScreen } from '../support/screen.js';

const GAME = { screen: 'play', start: 'generate', size: 4, seed: 'routes' };

test.each([
  [{ screen: 'lesson', technique: 'pointing' }, '', 'lesson learn menu'],
  [{ screen: 'learn' }, 'j\rp', 'practice learn menu'],
  [{ screen: 'learn' }, 'jpt', 'lesson practice learn menu'],
  [{ screen: 'learn' }, 'jptptptp', 'practice learn menu'],
  [GAME, 'Htp', 'practice play play menu'],
  [GAME, `S${KEYS.down}\rtt`, 'lesson replay play menu'],
  [GAME, `n${KEYS.end}\r`, 'setter menu'],
  [{ screen: 'cards' }, '\rv', 'pile cards menu'],
])('from %j and %j, Esc leads through %s', (route, keys, way) => {
  const screen = openScreen(route).press(keys);
  const passed = way.split(' ').map((_, step) => screen.press(step > 0 ? KEYS.escape : '').app.screen);
  expect(passed.join(' ')).toBe(way);
  expect(screen.app.stack).toEqual([]);
});
