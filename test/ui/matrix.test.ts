import { expect, test } from 'vitest';
import { createMatrix } from '../../source/logic/index.js';
import { KEYS, pasted } from '../support/pty.js';
import { openScreen } from '../support/screen.js';

const matrix = (route, options) => openScreen({ screen: 'matrix', ...route }, options);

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

test('w plays the search and pauses it, and keeps the matrix', () => {
  const screen = matrix({ letters: 'AZZZAAAAAZAAZZZZ' }).press('w');
  expect(screen.text).toContain('charAt(0)');
  expect(screen.wait(1500).press('w').wait(5000).text).toMatch(/Row 2[\s\S]*charAt\(4\)[\s\S]*line 2 of 10/);
  expect(screen.press(KEYS.escape).state.matrix).toBe('AZZZAAAAAZAAZZZZ');
});

test('a large panel lists every line with the letters that were read', () => {
  const { text } = matrix({ letters: 'AZZZAAAAAZAAZZZZ' }, { columns: 120, rows: 36 });
  for (const line of [/row 2 +4 +1 +AAAA/, /column 3 +2 +4 +ZA /, /anti-diagonal +3 +3 +ZA /])
    expect(text).toMatch(line);
});

test('a Z is two bars and a slant', () => {
  const lines = matrix({ letters: 'Z'.repeat(16) }).text.split('\n');
  expect(lines.slice(3, 6).map((line) => line.slice(5, 10))).toEqual(['▀▀▀█▀', ' ▄▀  ', '▀▀▀▀▀']);
});

/** Row 2, column 2 and the main diagonal are uniform, and all pass through one letter. */
const CROSSED = 'AAZZ' + 'AAAA' + 'ZAAZ' + 'ZAZA';

/** The sign in the corner of each letter, without colour. */
function signs({ text }) {
  const lines = text
    .split('\n')
    .slice(2, 19)
    .map((line) => line.slice(3, 40));
  return [...lines.join('\n').matchAll(/(\d+) *([✓*◂])/g)].map(([, index, sign]) => index + sign).join(' ');
}

test('the letters of every uniform line are marked, and those of a picked line apart from them', () => {
  const screen = matrix({ letters: CROSSED }, { themeName: 'colourless' });
  expect(signs(screen)).toBe('0◂ 1✓ 4✓ 5✓ 6✓ 7✓ 9✓ 10✓ 13✓ 15✓');
  expect(signs(screen.click('All As on column 2'))).toBe('0✓ 1◂ 4✓ 5* 6✓ 7✓ 9* 10✓ 13* 15✓');
});

test("the cursor's index is worked out, and the string stands beneath", () => {
  const { text } = matrix({ letters: 'AAAAAAAAAZAAAAAA' }).press(KEYS.down + KEYS.down + KEYS.right);
  expect(text).toContain('Row 3, column 2 is index 2 × 4 + 1 = 9');
  expect(/string(.*)/.exec(text)[1].replaceAll(' ', '')).toBe('AAAAAAAAAZAAAAAA');
});

test('the walk gives the start, the stride and each charAt, and stops at the first difference', () => {
  const screen = matrix({ letters: CROSSED }).press(`w${KEYS.right.repeat(2)}`);
  expect(screen.text).toMatch(
    /Start at 0\. Step by 1\.[\s\S]*charAt\(1\) +A +the same[\s\S]*charAt\(2\) +Z +differs: stop/,
  );
  expect(screen.press(KEYS.right).text).toContain('Start at 4.');
  expect(screen.press(KEYS.down.repeat(4)).text).toMatch(
    /Start at 1\. Step by N = 4[\s\S]*charAt\(13\) +A +all the same/,
  );
  expect(screen.press(KEYS.end).text).toMatch(/Start at 3\. Step by N - 1 = 3/);
});

test('letters grow with the terminal', () => {
  const inked = (columns, rows) => matrix({ letters: CROSSED }, { columns, rows }).text.match(/[▀▄█]/g).length;
  expect(inked(120, 36)).toBeGreaterThan(1.5 * inked(80, 24));
  expect(inked(200, 55)).toBeGreaterThan(1.5 * inked(120, 36));
});

test('0s and 1s are read as As and Zs', () => {
  const screen = matrix().press(pasted('0 1 1\r0 0 0\r1 0 1'));
  expect([screen.state.matrix, screen.text.includes('All As on row 2')]).toEqual(['AZZAAAZAZ', true]);
});

test('undo over a new roll brings back the flips made before it', () => {
  const screen = matrix({ letters: 'AAAA' }).press(` ${KEYS.down} nu`);
  expect([screen.state.matrix, screen.text.includes('edited')]).toEqual(['ZAZA', true]);
});
