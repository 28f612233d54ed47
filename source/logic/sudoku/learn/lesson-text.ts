import { capitalised, range, wrapText } from '../../common.js';
import { rulesInWords } from '../codes/rules-in-words.js';
import { boxShapeOf, cellName, digitBit, digitsOf, type Grid, geometryOf, isClassic } from '../grid/index.js';
import { kindOfClue } from '../rules/registry.js';
import { isAmong, techniqueOf } from '../techniques/index.js';
import { lessonName } from './course.js';
import type { Exercise } from './exercise.js';
import { lessonExample } from './lesson-examples.js';
import type { LessonStep } from './lesson-steps.js';

/** A position as text. A candidate that goes has a `-` before it, and one that is placed a `=`. */
function positionText({ board }: Exercise, { shown: step, notes }: LessonStep): string {
  const sign = (cell: number, digit: number): string =>
    isAmong(step.eliminate, { cell, digit }) ? '-' : step.place && isAmong([step.place], { cell, digit }) ? '=' : '';
  const words = board.cells.map((value, cell) => {
    const digits = digitsOf(notes[cell] | (step.place?.cell === cell ? digitBit(step.place.digit) : 0));
    return value ? `[${value}]` : digits.map((digit) => sign(cell, digit) + digit).join('') || '.';
  });
  const every = boxShapeOf(board.rules) ? 3 : 9;
  const widths = range(9).map((column) => Math.max(...range(9).map((row) => words[row * 9 + column].length)));
  const line = (label: string, wordAt: (column: number) => string): string =>
    label + widths.map((width, at) => `${at % every === 0 ? ' |' : ''} ${wordAt(at).padEnd(width)}`).join('');
  const rule = line('', () => '').replace(/./g, (sign) => (sign === '|' ? '+' : '-'));
  const rows = range(9).flatMap((row) => [
    ...(row % every === 0 ? [`--${rule}`] : []),
    line(`r${row + 1}`, (column) => words[row * 9 + column]),
  ]);
  return [line('  ', (column) => `c${column + 1}`), ...rows].map((each) => each.trimEnd()).join('\n');
}

/** What a frame of boxes does not show of the rules. */
function rulesText({ rules }: Grid): string[] {
  if (isClassic(rules)) return [];
  const drawn = geometryOf(rules).units.filter(({ isBox, isGlobal, clue, index }) =>
    clue ? !isGlobal && clue.cells.length > 0 : index < 9 && !isBox,
  );
  const lists = drawn.map(({ clue, cells }) => {
    const name = [capitalised(clue ? kindOfClue(clue).name : 'region'), clue?.value].join(' ').trim();
    return `${name}: ${(clue?.cells ?? cells).map((cell) => cellName(cell, 9)).join(' ')}`;
  });
  return ['', rulesInWords(rules), ...lists];
}

const POSITION_KEY = 'Placed digits are in brackets. A candidate after - goes, and one after = is placed.';

function wrapped(text: string, indent = ''): string {
  return wrapText(text, 80 - indent.length).join(`\n${indent}`);
}

/** A lesson's first example as text: its position, and then the steps that the screen shows. */
export function lessonText(id: string): string {
  const { exercise, steps } = lessonExample(id, 0);
  const level = techniqueOf(id)?.level;
  const told = steps.flatMap(({ answers, text, link, reason }) =>
    answers ? [] : link ? `(${link}) ${text}: ${reason}.` : text,
  );
  const lines = told.map((text, index) => `${String(index + 1).padStart(2)}. ${wrapped(text, '    ')}`);
  const rules = rulesText(exercise.board).map((line) => wrapped(line));
  const position = [positionText(exercise, steps[steps.length - 1]), ...rules].join('\n');
  return [lessonName(id) + (level ? ` (${level})` : ''), wrapped(POSITION_KEY), position, lines.join('\n')].join(
    '\n\n',
  );
}
