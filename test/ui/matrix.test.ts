import { expect, test } from 'vitest';
import { createMatrix, findUniformLines } from '../../source/logic/index.js';
import { KEYS, pasted } from '../support/pty.js';
import { openScreen } from '../support/screen.js';

const matrix = (launch) => openScreen({ screen: 'matrix', ...launch });

test("the exercise's sentences and the odds stand beside the letters, and follow each flip", () => {
  const screen = matrix({ letters: 'AZZZAAAAAZAAZZZZ' });
  for (const part of ['All As on row 2', 'All Zs on row 4', 'No same letters on a column', '41.4%', '23.4%'])
    expect(screen.text).toContain(part);
  expect(screen.press(' ').text).toContain('All Zs on row 1');
  expect(screen.press('u').text).not.toContain('All Zs on row 1');
});

test('the size is typed, and a bad one stays to be mended', () => {
  const screen = matrix({ seed: 'first' });
  expect(screen.press('s2.5\r').text).toMatch(/whole number from 1 to 1,000[\s\S]*matrix: 2\.5/);
  expect(screen.press(`${KEYS.left}${KEYS.backspace}\r`).text).toContain('25×25');
  expect(screen.press('Sabc\r').state.matrix).toBe(createMatrix(25, 'abc'));
  expect(screen.press('uu').state.matrix).toBe(createMatrix(4, 'first'));
});

test('a paste is a matrix in either case, or a message that names the row', () => {
  const screen = matrix();
  expect(screen.press(pasted('az\rza')).state.matrix).toBe('AZZA');
  expect(screen.press(pasted('az\rzq')).text).toContain('Row 2 has "q"');
  expect(screen.state.matrix).toBe('AZZA');
});

test('at size 1,000 the view and the findings follow a jump to a line', () => {
  const screen = matrix({ letters: 'A'.repeat(1_000_000) }).press('\x1b[Z'.repeat(3));
  expect(screen.text).toMatch(/All As on column 1000[\s\S]*Row 1, column 1000/);
});

test('rolling until a line appears counts its tries, gives a seed that replays, and is one undo', () => {
  const screen = matrix({ size: 12, seed: 'first' }).press('w');
  while (screen.state.hunt.status === 'rolling') screen.wait(33);
  const { seed, matrix: letters, hunt } = screen.state;
  expect(screen.text).toContain(`A line appeared after ${hunt.tries} tries`);
  expect(findUniformLines(letters)).not.toEqual([]);
  expect(createMatrix(12, seed)).toBe(letters);
  expect(screen.press('u').state.seed).toBe('first');
});

test('a hopeless roll says so first, and can be stopped', () => {
  const screen = matrix({ size: 40 }).press('w');
  expect(screen.text).toContain('Hopeless: at this size a line takes about 6.7 × 10^9 rolls');
  expect(screen.press(`${KEYS.down}\r`).wait(33).press(' ').wait(999).text).toContain('Stopped after 2 tries');
});
