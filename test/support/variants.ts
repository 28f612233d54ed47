import lz from 'lz-string';
import { generate } from '../../source/logic/index.js';
import { createRandom, shuffle } from '../../source/logic/random.js';
import { readGrids } from '../../source/logic/sudoku/formats/read.js';
import { makeRules } from '../../source/logic/sudoku/grid/rules.js';
import { KINDS } from '../../source/logic/sudoku/rules/registry.js';
import { search, solveGrid } from '../../source/logic/sudoku/solve/solve.js';
import { cellsOf, rowsOf, upTo } from './grids.js';

// Plain oracles for any rules, and puzzles under rules that no generator would choose.

export const VARIANTS = ['diagonal', 'jigsaw', 'killer', 'windoku', 'anti-knight', 'anti-king'];

export const gridFrom = (text) => [...readGrids([text])][0].grid;
export const generated = (variants, options) => gridFrom(generate({ variants, seed: 1, ...options }).puzzle);

/** An f-puzzles link. `givens` is a line. */
export function linkOf(fields, givens = '.'.repeat(16)) {
  const grid = rowsOf(cellsOf(givens).map((value) => (value ? { value, given: true } : {})));
  return `https://www.f-puzzles.com/?load=${lz.compressToBase64(JSON.stringify({ size: grid.length, grid, ...fields }))}`;
}

/** "11 23" as f-puzzles names those cells. */
export const named = (cells) => cells.split(' ').map(([row, column]) => `R${row}C${column}`);
export const lines = (...paths) => [{ lines: paths.map(named) }];

const total = (digits) => digits.reduce((a, b) => a + b, 0);
const areDifferent = (items) => new Set(items).size === items.length;
const runsOf = (cells, length) =>
  upTo(Math.max(1, cells.length - length + 1)).map((at) => cells.slice(at, at + length));
const pairsOf = (cells) => cells.flatMap((a, at) => cells.slice(at + 1).map((b) => [a, b]));
const steps = (a, b, size) => [
  Math.abs(Math.floor(a / size) - Math.floor(b / size)),
  Math.abs((a % size) - (b % size)),
];
const pairsApart = (size, ...moves) =>
  pairsOf(upTo(size * size)).filter(([a, b]) => moves.includes(steps(a, b, size).sort().join('')));
const cluesOf = ({ clues }, ...kinds) => clues.filter(({ kind }) => kinds.includes(kind));
const unmarked = (rules, ...kinds) =>
  pairsApart(rules.size, '01').filter((pair) =>
    cluesOf(rules, ...kinds).every(({ cells }) => !pair.every((cell) => cells.includes(cell))),
  );

/** The digits of each list of cells pass a test. */
const each = (lists, holds) => lists.map((cells) => ({ cells, holds }));
const whole = (cells, holds) => each([cells], holds);
const along = (cells, holds) => each(cells.length > 1 ? runsOf(cells, 2) : [], holds);
const differ = (pairs) => pairs.map((cells) => ({ cells, holds: ([a, b]) => a !== b, isApart: true }));
const fromEnds = (cells, holds) =>
  whole(cells, (digits) => holds(...[digits[0], digits.at(-1)].sort(), digits.slice(1, -1)));
const extreme =
  (holds) =>
  ({ kind, cells: [cell] }, rules) =>
    each(
      upTo(rules.size ** 2)
        .filter((other) => total(steps(cell, other, rules.size)) === 1)
        .filter((other) => cluesOf(rules, kind).every(({ cells }) => cells[0] !== other))
        .map((other) => [cell, other]),
      holds,
    );
const indexer =
  (lineOf) =>
  ({ cells }, { size }) =>
    cells.flatMap((cell) => {
      const line = lineOf(cell, size);
      return upTo(size).flatMap((at) =>
        whole([cell, line[at]], ([named, there]) => named !== at + 1 || there === line.indexOf(cell) + 1),
      );
    });
const diagonal = (size, isDown) => upTo(size).map((row) => row * size + (isDown ? row : size - 1 - row));
const regionsOf = ({ size, regions }) =>
  upTo(size).map((region) => upTo(size * size).filter((cell) => regions[cell] === region));
const placesOf = (rules) => upTo(rules.size).map((place) => regionsOf(rules).map((cells) => cells[place]));

/** Each rule by its definition: what the digits of some cells must satisfy. */
export const ORACLES = {
  'diagonal-down': (_, { size }) => differ(pairsOf(diagonal(size, true))),
  'diagonal-up': (_, { size }) => differ(pairsOf(diagonal(size, false))),
  'extra-region': ({ cells }) => differ(pairsOf(cells)),
  cage: ({ cells, value }) => [
    ...differ(pairsOf(cells)),
    ...whole(cells, (digits) => !value || total(digits) === value),
  ],
  'anti-knight': (_, { size }) => differ(pairsApart(size, '12')),
  'anti-king': (_, { size }) => differ(pairsApart(size, '01', '11')),
  thermo: ({ cells }) => along(cells, ([a, b]) => a < b),
  arrow: ({ cells, partners }) =>
    whole(
      [...partners, ...cells.slice(1)],
      (digits) => Number(digits.slice(0, partners.length).join('')) === total(digits.slice(partners.length)),
    ),
  'white-dot': ({ cells, value = 1 }) => whole(cells, ([a, b]) => Math.abs(a - b) === value),
  'black-dot': ({ cells, value = 2 }) => whole(cells, ([a, b]) => a === b * value || b === a * value),
  xv: ({ cells, value }) => whole(cells, ([a, b]) => a + b === value),
  whisper: ({ cells, value }, { size }) => along(cells, ([a, b]) => Math.abs(a - b) >= (value ?? Math.ceil(size / 2))),
  renban: ({ cells }) =>
    whole(cells, (digits) => areDifferent(digits) && Math.max(...digits) - Math.min(...digits) === digits.length - 1),
  palindrome: ({ cells }) => whole(cells, (digits) => `${digits}` === `${digits.toReversed()}`),
  between: ({ cells }) => fromEnds(cells, (low, high, inner) => inner.every((digit) => digit > low && digit < high)),
  'region-sum': ({ cells }, { regions, partial = regions }) => {
    const kept = cells.filter((cell) => partial[cell] >= 0);
    return whole(kept, (digits) => {
      const sums = [];
      for (const [at, cell] of kept.entries())
        sums.push(digits[at] + (partial[cell] === partial[kept[at - 1]] ? sums.pop() : 0));
      return new Set(sums).size < 2;
    });
  },
  quadruple: ({ cells, value }) => {
    const times = (items, digit) => items.filter((item) => Number(item) === Number(digit)).length;
    return whole(cells, (digits) =>
      [...`${value}`].every((digit, _, all) => times(digits, digit) >= times(all, digit)),
    );
  },
  odd: ({ cells }) => whole(cells, ([digit]) => digit % 2 === 1),
  even: ({ cells }) => whole(cells, ([digit]) => digit % 2 === 0),
  'little-killer': ({ cells, value }) => whole(cells, (digits) => total(digits) === value),
  sandwich: ({ cells, value }, { size }) =>
    whole(cells, (digits) => {
      const [first, last] = [digits.indexOf(1), digits.indexOf(size)].sort();
      return total(digits.slice(first + 1, last)) === value;
    }),
  disjoint: (_, rules) => differ(placesOf(rules).flatMap(pairsOf)),
  'non-consecutive': (_, rules) => each(unmarked(rules, 'white-dot', 'black-dot'), ([a, b]) => Math.abs(a - b) !== 1),
  'negative-ratio': (_, rules) => {
    const used = cluesOf(rules, 'black-dot').map(({ value = 2 }) => value);
    return each(unmarked(rules, 'white-dot', 'black-dot'), ([a, b]) =>
      (used.length > 0 ? used : [2]).every((ratio) => a !== b * ratio && b !== a * ratio),
    );
  },
  'negative-xv': (_, rules) => each(unmarked(rules, 'xv'), ([a, b]) => a + b !== 5 && a + b !== 10),
  minimum: extreme(([own, other]) => own < other),
  maximum: extreme(([own, other]) => own > other),
  clone: ({ cells, partners }) =>
    each(
      cells.map((cell, at) => [cell, partners[at]]),
      ([a, b]) => a === b,
    ),
  entropic: ({ cells }, { size }) => {
    const groups = { 4: ' 1223', 6: ' 112233', 9: ' 111222333' }[size];
    return each(runsOf(cells, 3), (digits) => areDifferent(digits.map((digit) => groups[digit])));
  },
  modular: ({ cells }) => each(runsOf(cells, 3), (digits) => areDifferent(digits.map((digit) => digit % 3))),
  'x-sum': ({ cells, value }) => whole(cells, (digits) => total(digits.slice(0, digits[0])) === value),
  skyscraper: ({ cells, value }) =>
    whole(cells, (digits) => digits.filter((digit, at) => digit > Math.max(...digits.slice(0, at))).length === value),
  'column-indexer': indexer((cell, size) => upTo(size).map((column) => cell - (cell % size) + column)),
  'row-indexer': indexer((cell, size) => upTo(size).map((row) => row * size + (cell % size))),
  lockout: ({ cells }, { size }) =>
    fromEnds(
      cells,
      (low, high, inner) => high - low >= Math.floor(size / 2) && inner.every((digit) => digit < low || digit > high),
    ),
  zipper: ({ cells }) =>
    whole(cells, (digits) => {
      const last = digits.length - 1;
      return new Set(digits.map((digit, at) => digit + (2 * at === last ? 0 : digits[last - at]))).size === 1;
    }),
  'double-arrow': ({ cells }) =>
    fromEnds(cells, (low, high, inner) => inner.length === 0 || low + high === total(inner)),
  nabner: ({ cells }) => each(pairsOf(cells), ([a, b]) => Math.abs(a - b) > 1),
  'slow-thermo': ({ cells }) => along(cells, ([a, b]) => a <= b),
};

const passes = ({ cells, holds }, digits) => holds(cells.map((cell) => digits[cell]));

/** Whether a full grid keeps one of its rules' clues. */
export const keeps = (clue, rules, digits) => ORACLES[clue.kind](clue, rules).every((test) => passes(test, digits));

const linesOf = (size) => [
  ...upTo(size).map((row) => upTo(size).map((column) => row * size + column)),
  ...upTo(size).map((column) => upTo(size).map((row) => row * size + column)),
];

/** The sets of cells that hold every digit. */
export function housesOf(rules) {
  const { size } = rules;
  const further = ({ kind, cells }) => {
    if (kind.startsWith('diagonal')) return [diagonal(size, kind === 'diagonal-down')];
    if (kind === 'disjoint') return placesOf(rules);
    return kind === 'extra-region' ? [cells] : [];
  };
  return [...linesOf(size), ...regionsOf(rules), ...rules.clues.flatMap(further)];
}

const testsOf = (rules) => [
  ...differ([...linesOf(rules.size), ...regionsOf(rules)].flatMap(pairsOf)),
  ...rules.clues.flatMap((clue) => ORACLES[clue.kind](clue, rules)),
];

/** For each cell, those that a house, a cage or a chess move keeps from having its digit. */
export function peersOf(rules) {
  const peers = upTo(rules.size ** 2).map(() => new Set());
  for (const { cells, isApart } of testsOf(rules))
    for (const [a, b] of isApart ? [cells, cells.toReversed()] : []) peers[a].add(b);
  return peers.map((own) => [...own].sort((a, b) => a - b));
}

/** Solutions by plain backtracking, up to a limit. */
export function solutionsOf({ size, rules, cells: given, candidates }, most = 2) {
  const cells = [...given];
  const peers = peersOf(rules);
  const others = testsOf(rules).filter(({ isApart }) => !isApart);
  const tests = cells.map((_, cell) => others.filter((test) => test.cells.includes(cell)));
  const fits = (cell, digit) => {
    if (peers[cell].some((other) => cells[other] === digit)) return false;
    const before = cells[cell];
    cells[cell] = digit;
    const isSound = tests[cell].every((test) => test.cells.some((other) => !cells[other]) || passes(test, cells));
    cells[cell] = before;
    return isSound;
  };
  const digits = upTo(size + 1).slice(1);
  // A test bites only when its cells are full, so a cell that nearly fills one counts as having fewer options.
  const nearness = (cell) =>
    Math.max(0, ...tests[cell].map((test) => 3 / test.cells.filter((other) => !cells[other]).length));
  const found = [];
  const extend = () => {
    let best = null;
    for (let cell = 0; cell < cells.length && !(best?.options.length < 2); cell++) {
      if (cells[cell]) continue;
      const options = digits.filter(
        (digit) => (!candidates || candidates[cell] & (1 << (digit - 1))) && fits(cell, digit),
      );
      const cost = options.length < 2 ? -9 : options.length - nearness(cell);
      if (!best || cost < best.cost) best = { cell, options, cost };
    }
    if (!best) return found.push([...cells]);
    for (const digit of best.options) {
      cells[best.cell] = digit;
      if (found.length < most) extend();
    }
    cells[best.cell] = 0;
  };
  if (cells.every((digit, cell) => !digit || fits(cell, digit))) extend();
  return found;
}

/** A solution, and odd rules that it keeps: regions in pieces, stray houses, and cages that are scattered or have no sum. */
export function oddRules(seed, size) {
  const random = createRandom(`odd ${seed}`);
  const pick = (items) => items[random(items.length)];
  const variants = size === 9 ? [[], ['anti-knight'], [], ['anti-king'], [], ['diagonal']][seed % 6] : [];
  const made = generate({ size, variants, seed });
  const { rules } = gridFrom(made.puzzle);
  const solution = cellsOf(made.solution);
  const placeFor = (digit) => pick(upTo(size * size).filter((cell) => solution[cell] === digit));
  const scattered = (count) =>
    shuffle(upTo(size), random)
      .slice(0, count)
      .map((digit) => placeFor(digit + 1));
  const regions = [...rules.regions];
  for (const digit of upTo(pick([0, 0, 1, 4]))) {
    const [a, b] = [placeFor(digit + 1), placeFor(digit + 1)];
    [regions[a], regions[b]] = [regions[b], regions[a]];
  }
  const cage = (cells, hasSum) => ({
    kind: 'cage',
    cells,
    value: hasSum ? cells.reduce((sum, cell) => sum + solution[cell], 0) : undefined,
  });
  const inRow = () => {
    const first = size * random(size) + random(size - 3);
    return upTo(2 + random(3)).map((step) => first + step);
  };
  const clues = [
    ...rules.clues,
    ...upTo(pick([0, 0, 1, 2])).map(() => ({ kind: 'extra-region', cells: scattered(size) })),
    ...upTo(pick([0, 0, 3])).map(() => cage(scattered(2 + random(2)), random(2))),
    ...upTo(pick([0, 0, size + 3])).map(() => cage(inRow(), true)),
  ];
  return { rules: makeRules({ size, regions, clues }), solution, random };
}

/** A puzzle with no given to spare, or as few as plain backtracking can cope with. */
function dug(rules, solution, random) {
  const { size } = rules;
  let cells = solution;
  for (const cell of shuffle(upTo(size * size), random)) {
    if (size === 9 && cells.filter(Boolean).length <= 18) break;
    if (solveGrid({ size, rules, cells: cells.with(cell, 0) }).status === 'unique') cells = cells.with(cell, 0);
  }
  return { size, rules, cells };
}

export function oddPuzzle(seed, size) {
  const { rules, solution, random } = oddRules(seed, size);
  return dug(rules, solution, random);
}

/** A clue of some kind, in any place that its shape allows. */
export function randomClue({ id: kind, shape, value }, size, random) {
  const pick = (items) => items[random(items.length)];
  const some = (count) => shuffle(upTo(size * size), random).slice(0, count);
  const path = () => {
    const cells = some(1);
    for (let left = 1 + random(size - 1); left > 0; left--) {
      const isNext = (cell) => Math.max(...steps(cell, cells.at(-1), size)) === 1 && !cells.includes(cell);
      cells.push(...shuffle(upTo(size * size).filter(isNext), random).slice(0, 1));
    }
    return cells;
  };
  const fromOutside = (slant) => {
    const [start, isFlipped, isTurned] = [random(size), random(2), random(2)];
    const places = upTo(size + 1).map((step) => {
      const place = [start + slant * (step - 1), isFlipped ? size - step : step - 1];
      return isTurned ? place.reverse() : place;
    });
    const inside = places.filter((place) => place.every((at) => at >= 0 && at < size));
    return { cells: inside.map(([x, y]) => y * size + x), outside: places[0].map((at) => at + 0.5) };
  };
  const corner = size * random(size - 1) + random(size - 1);
  const place = {
    global: () => ({ cells: [] }),
    cell: () => ({ cells: some(1) }),
    edge: () => ({ cells: pick(pairsApart(size, '01')) }),
    corner: () => ({ cells: [corner, corner + 1, corner + size, corner + size + 1] }),
    path: () => ({ cells: path() }),
    'pill path': (cells = path(), pill = cells.length > 4 ? 1 + random(2) : 1) => ({
      cells: cells.slice(pill - 1),
      partners: cells.slice(0, pill),
    }),
    area: () => ({ cells: some(value ? 2 + random(3) : kind === 'extra-region' ? size : 1 + random(2)) }),
    copy: () => ({ cells: some(2), partners: some(2) }),
    side: () => fromOutside(0),
    slant: () => fromOutside(pick([1, -1])),
  }[shape]();
  if (!value || (!value.isNeeded && shape !== 'area' && random(2))) return { kind, ...place };
  const { least = 1, most, letters } = value;
  if (letters) return { kind, ...place, value: pick(Object.values(letters)) };
  if (shape === 'corner')
    return {
      kind,
      ...place,
      value: Number(
        some(1 + random(4))
          .map((at) => 1 + (at % size))
          .join(''),
      ),
    };
  return {
    kind,
    ...place,
    value: least + random(Math.min(most, most > 9 ? place.cells.length * size * 0.7 : size) | 0),
  };
}

/** Random clues of some kinds, less those that leave no solution, and one solution of the rest. */
export function drawnRules(kinds, size, random) {
  const fill = (clues) => {
    const rules = makeRules({ size, clues }, true);
    const limits = { solutions: 1, guesses: 200, prefer: () => 1 << random(size) };
    const { solution } = search({ size, rules, cells: Array(size * size).fill(0) }, limits);
    return solution && { rules, solution };
  };
  return kinds.reduce((last, kind) => fill([...last.rules.clues, randomClue(kind, size, random)]) ?? last, fill([]));
}

/** A puzzle under a mix of the registry's rules, of which seeds in a row take each in turn. */
export function mixedPuzzle(seed, size) {
  const random = createRandom(`mix ${seed}`);
  const mix = [KINDS[seed % KINDS.length], ...shuffle([...KINDS], random).slice(0, 1 + random(3))];
  const { rules, solution } = drawnRules(
    upTo(size + 4).map((at) => mix[at % mix.length]),
    size,
    random,
  );
  return dug(rules, solution, random);
}
