import { ALL_LINKS, Links, X_LINKS, XY_LINKS } from '../../source/logic/sudoku/techniques/links.js';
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

const CHAIN_LINKS = { 'x-chain': X_LINKS, 'xy-chain': XY_LINKS, 'alternating-inference-chain': ALL_LINKS };

/** HoDoKu writes a candidate as digit, row and column. */
const candidatesIn = (field) =>
  (field.match(/\d{3}/g) ?? []).map(([digit, row, column]) => ({
    digit: Number(digit),
    cell: (row - 1) * 9 + (column - 1),
  }));

function effectsOf(position, { place, eliminate = [] }) {
  if (!place) return eliminate;
  return position.candidatesIn([place.cell]).filter(({ digit }) => digit !== place.digit);
}

/** A chain finder gives only the shortest chain, so look in its graph for one that leads from "true" to "false". */
function hasChain(links, { cell, digit }) {
  links.spread(links.claim(cell, digit, true), links.follows.length);
  return links.distance[links.claim(cell, digit, false)] > 0;
}

/** Whether the technique finds all that a case lists, in the case's own position. */
function reaches({ id, find, level }, [, , , givens, deleted, eliminations, placements]) {
  const position = new Position({
    size: 9,
    cells: [...givens.replaceAll('+', '')].map((symbol) => Number(symbol) || 0),
  });
  for (const { cell, digit } of candidatesIn(deleted)) position.eliminate(cell, digit);
  const findings = [...find(position)];
  const found =
    level === 'easy' ? findings.map(({ place }) => place) : findings.flatMap((finding) => effectsOf(position, finding));
  const isFound = (wanted) =>
    CHAIN_LINKS[id]
      ? hasChain(new Links(position, CHAIN_LINKS[id]), wanted)
      : found.some(({ cell, digit }) => cell === wanted.cell && digit === wanted.digit);
  return findings.length > 0 && candidatesIn(level === 'easy' ? placements : eliminations).every(isFound);
}

export function benchTechniques(folder) {
  const cases = setText(folder, 'techniques.txt')
    ?.split(/\r?\n/)
    .filter((line) => line.startsWith(':'))
    .map((line) => line.split(':'));
  for (const technique of cases ? TECHNIQUES.filter(({ id }) => CODES[id]) : []) {
    const own = cases.filter(([, code]) => CODES[technique.id].test(code));
    report(
      `techniques.txt: ${technique.name}`,
      `${own.filter((each) => reaches(technique, each)).length} of ${own.length}`,
    );
  }
}
