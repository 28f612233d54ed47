import { expect, test } from 'vitest';
import { gridOf, PUZZLE, SOLUTION } from '../support/grids.js';
import { DRAWN } from '../support/links.js';
import { KEYS } from '../support/pty.js';
import { openScreen } from '../support/screen.js';
import { gridFrom } from '../support/variants.js';

// A picture that differs is not wrong in itself: look at it, and accept it with `npx vitest run -u`.

const GAME = { screen: 'play', start: 'file', file: { name: 'mine', readings: [{ line: 1, grid: gridOf(PUZZLE) }] } };
const CARDS = { screen: 'cards', players: 5, seed: 'k3x9' };
const MATRIX = { screen: 'matrix', letters: 'AAZZAAAAZAAZZAZA' };
const FAILING = '1234342112344321';
const LARGE = { columns: 120, rows: 36 };
const PLAIN = { themeName: 'colourless' };

test.each([
  ['menu', { screen: 'menu' }, ''],
  ['menu-cards', { screen: 'menu' }, 'j'],
  ['settings', { screen: 'menu' }, `${KEYS.end}k\r`],
  ['settings-no-colour', { screen: 'menu' }, `${KEYS.end}k\rjl`, PLAIN],
  ['checker-4', { screen: 'checker' }, FAILING],
  ['checker-4-no-colour', { screen: 'checker' }, FAILING, PLAIN],
  ['checker-9', { screen: 'checker', size: 9 }, `${SOLUTION}4`],
  ['checker-9-watched', { screen: 'checker', size: 9 }, `${SOLUTION}wl`, LARGE],
  ['checker-16', { screen: 'checker', size: 16 }, '123456789abcdef1'],
  ['dialog-examples', { screen: 'checker' }, 'Ljjjjj'],
  ['dialog-size', { screen: 'checker' }, 's'],
  ['dialog-help', { screen: 'checker' }, '?'],
  ['dialog-prompt', CARDS, 'p1\r'],
  ['dialog-question', GAME, 'S'],
  ['too-small', { screen: 'checker' }, '', { columns: 50, rows: 8 }],
  ['cards', CARDS, '', LARGE],
  ['cards-4', { ...CARDS, players: 4 }, ''],
  ['cards-paused', CARDS, ','.repeat(20)],
  ['cards-1000', { ...CARDS, players: 1000 }, '', PLAIN],
  ['cards-odds', CARDS, 'o'],
  ['pile', CARDS, 'vllx/\r'],
  ['game', GAME, 'mlj5'],
  ['game-no-colour', GAME, 'ml7', PLAIN],
  ['game-large', GAME, 'm', LARGE],
  ['game-hint', GAME, 'HHH'],
  ['game-won', GAME, 'H'.repeat(200)],
  ['replay', GAME, `${'H'.repeat(200)}t`],
  ['killer', { screen: 'play', start: 'generate', variants: ['killer'], seed: 'a' }, 'm'],
  ['killer-no-colour', { screen: 'play', start: 'generate', variants: ['killer'], seed: 'a' }, '', PLAIN],
  ['jigsaw-no-colour', { screen: 'play', start: 'generate', variants: ['diagonal', 'jigsaw'], seed: 'a' }, '', PLAIN],
  ['dialog-new-game', GAME, 'n'],
  ['setter', { screen: 'setter', grid: gridFrom(DRAWN) }, ''],
  ['drawn', { screen: 'play', start: 'paste', text: DRAWN }, '\r'],
  ['drawn-no-colour', { screen: 'play', start: 'paste', text: DRAWN }, '\r', PLAIN],
  ['dialog-variants', GAME, 'nvarr'],
  ['learn', { screen: 'learn' }, 'jjjj'],
  ['lesson', { screen: 'lesson', technique: 'xy-wing' }, ''],
  ['lesson-chain', { screen: 'lesson', technique: 'xy-chain' }, KEYS.end],
  ['practice', { screen: 'lesson', technique: 'naked-pair' }, 'p'],
  ['stats', { screen: 'stats' }, '', { profile: { times: { best: { '9-easy': 83_000 } } } }],
  ['matrix', MATRIX, '\t'],
  ['matrix-no-colour', MATRIX, '\t', PLAIN],
  ['matrix-40', { screen: 'matrix', size: 40, seed: 'a' }, 'a'.repeat(40)],
])('%s', async (name, route, keys, options = {}) => {
  const { text } = openScreen(route, { isAnimated: false, isTextOnly: true, ...options }).press(keys);
  await expect(`${text.replace(/ +$/gm, '')}\n`).toMatchFileSnapshot(`pictures/${name}.txt`);
});
