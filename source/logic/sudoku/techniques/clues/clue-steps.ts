// Three techniques serve every rule: what a clue allows by itself, what it allows now, and what it keeps from its neighbours.

import { capitalised, listOf } from '../../../words.js';
import { allDiffer, allDigits, bitCount, cellName, digitBit, Fillings, lowestBit, sees } from '../../grid/index.js';
import { type Clue, kindOfClue, type Limited } from '../../rules/index.js';
import type { Candidate, Finder, Finding, Position, Reasons } from '../basis.js';
import { cellList, digitList, isAmong, pointAt } from '../basis.js';
import { unusableIn } from '../variants/sum-options.js';
import type { ClueRelation } from './relations.js';
import { digitRange, drawnRelationsOf, isVast, limitsOf, masksOf, ruleSentence, usableIn } from './relations.js';

/** The same relation, where cells that see each other may still be equal. */
function unaware({ relation, unit }: ClueRelation): Fillings {
  return new Fillings(relation, unit.size, () => false);
}

/** Which of a relation's cells see each other. */
function whoSees({ geometry }: Position, { cells, relation }: ClueRelation): string {
  const groups = relation.type === 'sum' ? [relation.added, relation.subtracted] : [cells];
  return groups.every((group) => allDiffer(geometry, group)) ? 'see each other' : 'partly see each other';
}

function reasonsFor(
  position: Position,
  { unit, cells }: ClueRelation,
  gone: readonly Candidate[],
  sentences: readonly string[],
  known = cells,
): Reasons {
  const held = [...new Set(known)].flatMap((cell) =>
    position.cells[cell] ? { cell, digit: position.cells[cell] } : position.candidatesIn([cell]),
  );
  return {
    idea: sentences.join(' '),
    parts: [{ role: 'clue', candidates: held.filter((each) => !isAmong(gone, each)), cells }],
    pointer: unit.isGlobal ? { text: `Look at ${cellList(position, cells)}.`, cells } : pointAt(unit),
  };
}

function limitSentences(position: Position, each: ClueRelation, victims: readonly number[]): string[] {
  const { size } = position;
  const { unit, cells } = each;
  const clue = unit.clue as Clue;
  const loose = unaware(each).usable(cells.map(() => allDigits(size)));
  const limited = victims.map((cell): Limited => {
    const mask = limitsOf(each)[cells.indexOf(cell)];
    const sees = loose[cells.indexOf(cell)] !== mask ? whoSees(position, each) : undefined;
    const [left, lost] = [digitRange(mask), digitList(allDigits(size) & ~mask, 'or')];
    return {
      clue,
      size,
      name: cellName(cell, size),
      at: clue.cells.indexOf(cell),
      left,
      lost,
      least: lowestBit(mask) + 1,
      sees,
    };
  });
  const own = limited.flatMap((one) => kindOfClue(clue).whyLimited?.(one) ?? []);
  if (own.length === limited.length) return own.map((text) => `${/^r\d/.test(text) ? text : capitalised(text)}.`);
  const sees = limited.find((one) => one.sees)?.sees;
  return [
    ruleSentence(each),
    `${sees ? `Its cells ${sees}, so` : 'So'} ${listOf(limited.map(({ name, left }) => `${name} is ${left}`))}.`,
  ];
}

/** A clue's first limits, which hold before any digit is placed. */
export function* clueLimits(position: Position): Iterable<Finding> {
  for (const each of drawnRelationsOf(position.rules)) {
    const eliminate = unusableIn(position, each.cells, limitsOf(each));
    const victims = (): number[] => [...new Set(eliminate.map(({ cell }) => cell))];
    if (eliminate.length > 0)
      yield {
        eliminate,
        reasons: () => reasonsFor(position, each, eliminate, limitSentences(position, each, victims()), victims()),
      };
  }
}

/** For each cell that loses a digit, the fewest facts about the others that show it, and all that those facts show. */
function fitReasons(position: Position, each: ClueRelation, eliminate: readonly Candidate[]): Reasons {
  const { size } = position;
  const { cells, fillings } = each;
  const masks = masksOf(position, cells);
  const distinct = [...new Set(cells)];
  const under = (facts: readonly number[], ways = fillings): number[] =>
    ways.usable(masks.map((mask, at) => (facts.includes(cells[at]) ? mask : allDigits(size))));
  const isShown = (usable: readonly number[], { cell, digit }: Candidate): boolean =>
    !(usable[cells.indexOf(cell)] & digitBit(digit));
  const [sentences, used] = [[ruleSentence(each)], new Set<number>()];
  for (let left = eliminate; left.length > 0; ) {
    const own = left.filter(({ cell }) => cell === left[0].cell);
    let facts = distinct.filter((cell) => cell !== own[0].cell);
    // The vaguest facts are the first to be tried without.
    for (const cell of facts.toSorted((a, b) => bitCount(position.candidates[b]) - bitCount(position.candidates[a]))) {
      const fewer = facts.filter((other) => other !== cell);
      if (own.every((gone) => isShown(under(fewer), gone))) facts = fewer;
    }
    const [usable, loose] = [under(facts), under(facts, unaware(each))];
    const shown = left.filter((gone) => own.includes(gone) || (!facts.includes(gone.cell) && isShown(usable, gone)));
    const stated = (some: readonly number[], from: readonly number[]): string[] =>
      some.map((cell) => `${cellName(cell, size)} is ${digitRange(from[cells.indexOf(cell)])}`);
    const causes = [
      ...stated(facts, masks),
      ...(shown.every((gone) => isShown(loose, gone)) ? [] : [`the cells ${whoSees(position, each)}`]),
    ];
    const results = [...new Set(shown.map(({ cell }) => cell))].map(
      (cell) =>
        `${cellName(cell, size)} is not ${listOf(
          shown.filter((gone) => gone.cell === cell).map(({ digit }) => digit),
          'or',
        )}`,
    );
    sentences.push(`${causes.length > 0 ? `As ${listOf(causes)},` : 'So'} ${results.join(', and ')}.`);
    for (const cell of [...facts, ...shown.map((gone) => gone.cell)]) used.add(cell);
    left = left.filter((gone) => !shown.includes(gone));
  }
  return reasonsFor(position, each, eliminate, sentences, [...used]);
}

/** With more empty cells than this, a sum or a scan is too much to try out in the head. */
const FEW_CELLS = 3;

/** A candidate that goes with nothing that the rest of its clue can be. A person finds each sort in another way. */
export function clueFits(sort: 'short' | 'sum' | 'long'): Finder {
  return function* (position) {
    for (const each of drawnRelationsOf(position.rules)) {
      let empty = 0;
      for (const cell of each.cells) if (position.cells[cell] === 0) empty++;
      const { type, cells } = each.relation;
      const own = type !== 'along' && empty > FEW_CELLS ? 'long' : type === 'sum' && cells.length > 2 ? 'sum' : 'short';
      if (empty === 0 || own !== sort) continue;
      const eliminate = unusableIn(position, each.cells, usableIn(position, each));
      if (eliminate.length > 0) yield { eliminate, reasons: () => fitReasons(position, each, eliminate) };
    }
  };
}

/** The cells outside a relation that cannot have a digit, as it always has that digit in their sight. */
function victimsOfDigit(
  position: Position,
  { cells, fillings }: ClueRelation,
  masks: readonly number[],
  digit: number,
): Candidate[] {
  const bit = digitBit(digit);
  const canAvoid = (isSeen: (cell: number) => boolean): boolean =>
    fillings.findWay(masks.map((mask, at) => (isSeen(cells[at]) ? mask & ~bit : mask)));
  if (!masks.some((mask) => mask & bit) || cells.some((cell) => position.cells[cell] === digit) || canAvoid(() => true))
    return [];
  // A way that has been found clears every cell that sees none of its places.
  const ways: number[][] = [];
  const near = new Set(cells.flatMap((cell, at) => (masks[at] & bit ? position.cellsSeeingAll([cell], digit) : [])));
  return [...near].flatMap((victim) => {
    const isSeen = (cell: number): boolean => sees(position.geometry, victim, cell);
    if (cells.includes(victim) || ways.some((places) => !places.some(isSeen))) return [];
    if (!canAvoid(isSeen)) return { cell: victim, digit };
    ways.push(cells.filter((_cell, at) => fillings.way[at] === bit));
    return [];
  });
}

const triedDigits = new WeakMap<Position, Map<ClueRelation, readonly number[]>>();

export function* clueDigits(position: Position): Iterable<Finding> {
  const { size, geometry } = position;
  // Candidates only go, so a relation that gave nothing gives nothing until it changes.
  const fruitless = triedDigits.get(position) ?? new Map<ClueRelation, readonly number[]>();
  triedDigits.set(position, fruitless);
  for (const each of drawnRelationsOf(position.rules)) {
    const masks = usableIn(position, each);
    let isFruitful = false;
    for (let digit = 1; digit <= size && !isVast(each) && fruitless.get(each) !== masks; digit++) {
      const eliminate = victimsOfDigit(position, each, masks, digit);
      if (eliminate.length === 0) continue;
      isFruitful = true;
      const reasons = (): Reasons => {
        const [{ cell: victim }] = eliminate;
        const open = [...new Set(each.cells)];
        const places = open.filter((cell) => position.has(cell, digit) && sees(geometry, victim, cell));
        const facts = open.flatMap((cell) =>
          position.candidates[cell] === allDigits(size)
            ? []
            : `${cellName(cell, size)} is ${digitRange(masksOf(position, [cell])[0])}`,
        );
        const must = `${facts.length > 0 && facts.length < 6 ? `As ${listOf(facts)}, it` : 'With the candidates that are left, it'} needs the ${digit} in ${cellList(position, places, 'or')}.`;
        const others = eliminate.length > 1 ? ', as do the other cells that lose it' : '';
        return {
          ...reasonsFor(position, each, [], [ruleSentence(each), must]),
          conclusion: `Cell ${cellName(victim, size)} sees ${places.length > 1 ? 'all of those' : 'that cell'}${others}.`,
        };
      };
      yield { eliminate, reasons };
    }
    if (!isFruitful) fruitless.set(each, masks);
  }
}
