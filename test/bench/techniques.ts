import { Position } from '../../source/logic/sudoku/techniques/position.js';
import { TECHNIQUES } from '../../source/logic/sudoku/techniques/table.js';
import { setText } from './engine.js';
import { report } from './measure.js';

/** HoDoKu's codes for the techniques that gridtui has. */
const CODES = {
  'hidden-single': /^000[02]$/,
  'naked-single': /^0003$/,
  pointing: /^0100$/,
  claiming: /^0101$/,
  'naked-pair': /^(0200|0110-1)$/,
  'naked-triple': /^(0201|0111-1)$/,
  'naked-quad': /^0202$/,
  'hidden-pair': /^0210$/,
  'hidden-triple': /^0211$/,
  'hidden-quad': /^0212$/,
  'x-wing': /^0300$/,
  swordfish: /^0301$/,
  jellyfish: /^0302$/,
  skyscraper: /^0400$/,
  'two-string-kite': /^0401$/,
  'unique-rectangle': /^060[0-4]-1$/,
  'bug-plus-one': /^0610$/,
  'xy-wing': /^0800$/,
  'xyz-wing': /^0801$/,
  'w-wing': /^0803$/,
  'x-chain': /^0701$/,
  'xy-chain': /^070[23]$/,
  'alternating-inference-chain': /^070[678](-\d)?$/,
};

/** HoDoKu writes a candidate as digit, row and column. */
const candidatesIn = (field) => (field.match(/\d{3}/g) ?? []).map(([digit, row, column]) => ({ digit: Number(digit), cell: (row - 1) * 9 + (column - 1) }));

function effectsOf(position, { place, eliminate = [] }) {
  if (!place) return eliminate;
  return position.candidatesIn([place.cell]).filter(({ digit }) => digit !== place.digit);
}

/** Whether the technique alone reaches what the case lists. A chain finder gives its shortest, so it may need several turns. */
function reaches({ find, level }, [, , , givens, deleted, eliminations, placements]) {
  const position = new Position({ size: 9, cells: [...givens.replaceAll('+', '')].map((symbol) => Number(symbol) || 0) });
  for (const { cell, digit } of candidatesIn(deleted)) position.eliminate(cell, digit);
  let findings = [...find(position)];
  const isPlaced = ({ cell, digit }) => findings.some(({ place }) => place?.cell === cell && place.digit === digit);
  if (level === 'easy') return candidatesIn(placements).every(isPlaced);
  for (; findings.length > 0; findings = level === 'expert' ? [...find(position)] : []) {
    for (const { cell, digit } of findings.flatMap((finding) => effectsOf(position, finding))) position.eliminate(cell, digit);
  }
  return candidatesIn(eliminations).every(({ cell, digit }) => !position.has(cell, digit));
}

export function benchTechniques(folder) {
  const cases = setText(folder, 'techniques.txt')?.split(/\r?\n/).filter((line) => line.startsWith(':')).map((line) => line.split(':'));
  for (const technique of cases ? TECHNIQUES.filter(({ id }) => CODES[id]) : []) {
    const own = cases.filter(([, code]) => CODES[technique.id].test(code));
    report(`techniques.txt: ${technique.name}`, `${own.filter((each) => reaches(technique, each)).length} of ${own.length}`);
  }
}
