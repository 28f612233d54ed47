// The parts of the panel beside the matrix.

import { capitalised, grouped, range } from '../../../logic/common.js';
import { describeLines, lineAt, lineCount, lineName, pathOf, placeOf } from '../../../logic/matrix/lines.js';
import { describeChance, matrixOdds } from '../../../logic/matrix/odds.js';
import { decidedCount, readsOf, type WalkStep } from '../../../logic/matrix/walk.js';
import type { Click } from '../../../state/core/screen.js';
import type { MatrixState } from '../../../state/matrix/letters.js';
import { type LinesProps, moreText, type PanelLine, pickClick, spread, windowOf } from '../../components/index.js';
import { letterInk } from './lit-letters.js';

const titled = (title: string, lines: readonly PanelLine[]): PanelLine[] => [[[title, 'strong']], ...lines];

function decidedLines({ matrix, size, watch }: MatrixState): number {
  return watch ? decidedCount(matrix, watch) : lineCount(size);
}

export function oddsLines(size: number, columns: number): PanelLine[] {
  const odds = Object.entries(matrixOdds(size));
  return titled(
    'Odds at this size',
    odds.map(([kind, chance]) => spread(`  some ${kind}`, describeChance(chance), columns)),
  );
}

/** The exercise's sentences, as far as they are known. One that names a line takes a click, which lights the line. */
export function findings(state: MatrixState, rows: number): Pick<LinesProps, 'lines' | 'action'> {
  const { size, lines, lineIndex, watch } = state;
  const decided = decidedLines(state);
  const found = lines.filter((line) => placeOf(line, size) < decided);
  const sentences = describeLines(found, decided < lineCount(size) ? lineAt(decided, size) : undefined);
  const picked = lineIndex === undefined || watch ? -1 : sentences.findIndex(({ line }) => line === lines[lineIndex]);
  const { length } = sentences;
  const shown = windowOf(watch ? length : picked, length, rows - 1 - Number(length >= rows));
  const title = watch ? `Found so far (line ${grouped(watch.line + 1)} of ${grouped(lineCount(size))})` : 'Found';
  const lineOf = (index: number, { text, line } = sentences[index]): PanelLine => [
    index === picked ? [`▸ ${text}`, 'selected'] : line ? [`✓ ${text}`, 'good'] : [`  ${text}`, 'faint'],
  ];
  const more: PanelLine[] = shown.length < length ? [[[`  ${moreText(shown, length)}`, 'faint']]] : [];
  const action = (_x: number, y: number, line = sentences[shown[y - 1]]?.line): Click | undefined =>
    line && pickClick(lines.indexOf(line), 'finding');
  return { lines: titled(title, [...shown.map((index) => lineOf(index)), ...more]), action };
}

/** Every line that is decided: where it lies in the string, and the letters that the search had to read. */
export function lineList(state: MatrixState): PanelLine[] {
  const { matrix, size } = state;
  const lines = range(decidedLines(state)).map((place): PanelLine => {
    const line = lineAt(place, size);
    const { start, stride } = pathOf(line.kind, line.index, size);
    const letters = readsOf(matrix, line).map((index) => matrix[index]);
    const path = lineName(line).padEnd(18) + String(start).padStart(5) + String(stride).padStart(5);
    return [[`${path}  ${letters.join('')}`, new Set(letters).size === 1 ? 'good' : 'faint']];
  });
  return titled('Line              start step  letters read', lines);
}

/** How one line is found in the string: where it starts, its stride, and each letter that is read. */
export function searchWork({ matrix, size }: MatrixState, step: WalkStep, rows: number): PanelLine[] {
  const line = lineAt(step.line, size);
  const { start, stride } = pathOf(line.kind, line.index, size);
  const formula = { row: '', column: 'N = ', diagonal: line.index === 1 ? 'N + 1 = ' : 'N - 1 = ' }[line.kind];
  const reads = readsOf(matrix, line).slice(0, step.read + 1);
  const shown = reads.slice(reads.length > rows - 2 ? 3 - rows : 0);
  const calls = shown.map((index, at): PanelLine => {
    const ground = at === shown.length - 1 ? 'selected' : 'panel';
    const same = ground === 'selected' && reads.length === size ? 'all the same' : 'the same';
    const verdict =
      matrix[index] !== matrix[start] ? 'differs: stop' : index === start && size > 1 ? 'the first' : same;
    const call = `charAt(${index})`.padEnd(`charAt(${matrix.length})  `.length);
    return [
      [call, 'text', ground],
      [matrix[index], letterInk(matrix[index]), ground],
      [`   ${verdict} `, 'faint', ground],
    ];
  });
  const notes = [
    `Start at ${start}. Step by ${formula}${stride}.`,
    shown.length < reads.length && `↑ ${grouped(reads.length - shown.length)} more`,
  ];
  return titled(capitalised(lineName(line)), [
    ...notes.flatMap((text): PanelLine[] => (text ? [[[text, 'faint']]] : [])),
    ...calls,
  ]);
}
