// Three techniques serve every rule: what a clue allows by itself, what it allows now, and what it keeps from its neighbours.

import { capitalised, listOf, rememberedFor } from '../../../common.js';
import { maskOf } from '../../grid/bits.js';
import { allDiffer, allDigits, bitCount, cellName, digitBit, Fillings, lowestBit, sees } from '../../grid/index.js';
import { type Clue, kindOfClue, type Limited } from '../../rules/index.js';
import type { Candidate, Finder, Finding, Position, Reasons } from '../basis.js';
import { cellList, digitList, digitRange, isAmong, pointAt } from '../basis.js';
import type { ClueRelation } from './relations.js';
import { drawnRelationsOf, isVast, limitsOf, masksOf, ruleSentence, unusableIn, usableIn } from './relations.js';

/** The same relation, where cells that see each other may still be equal. */
function unaware({ relation, unit }: ClueRelation): Fillings {
  return new Fillings(relation, unit.size, () => false);
}

/** Which of a relation's cells see each other. */
function whoSees({ geometry }: Position, { cells, relation }: ClueRelation): string {
  const groups = relation.type === 'sum' ? [relation.added, relation.subtracted] : [cells];
  return groups.every((group) => allDiffer(geometry, group)) ? 'see each other' : 'partly see each other';
}

/** `known` are the cells whose candidates the sentences rest on. */
function reasonsFor(at: Position, each: ClueRelation, gone: Candidate[], idea: string, known: number[]): Reasons {
  const { unit, cells } = each;
  const candidates = at.heldIn([...new Set(known)]).filter((held) => !isAmong(gone, held));
  const pointer = unit.isGlobal ? { text: `Look at ${cellList(at, cells)}.`, cells } : pointAt(unit);
  return { idea, parts: [{ role: 'clue', candidates, cells }], pointer };
}

function limitReasons(position: Position, each: ClueRelation, eliminate: Candidate[]): Reasons {
  const { size } = position;
  const { unit, cells } = each;
  const clue = unit.clue as Clue;
  const victims = [...new Set(eliminate.map(({ cell }) => cell))];
  const loose = unaware(each).usable(cells.map(() => allDigits(size)));
  const limited = victims.map((cell): Limited => {
    const mask = limitsOf(each)[cells.indexOf(cell)];
    const sees = loose[cells.indexOf(cell)] !== mask ? whoSees(position, each) : undefined;
    const [left, lost, least] = [digitRange(mask), digitList(allDigits(size) & ~mask, 'or'), lowestBit(mask) + 1];
    return { clue, size, name: cellName(cell, size), at: clue.cells.indexOf(cell), left, lost, least, sees };
  });
  const own = limited.flatMap((one) => kindOfClue(clue).whyLimited?.(one) ?? []);
  const sees = limited.find((one) => one.sees)?.sees;
  const idea =
    own.length === limited.length
      ? own.map((text) => `${/^r\d/.test(text) ? text : capitalised(text)}.`).join(' ')
      : `${ruleSentence(each)} ${sees ? `Its cells ${sees}, so` : 'So'} ${listOf(limited.map(({ name, left }) => `${name} is ${left}`))}.`;
  return reasonsFor(position, each, eliminate, idea, victims);
}

/** A clue's first limits, which hold before any digit is placed. */
export function* clueLimits(position: Position): Iterable<Finding> {
  for (const each of drawnRelationsOf(position.rules)) {
    const eliminate = unusableIn(position, each.cells, limitsOf(each));
    if (eliminate.length > 0) yield { eliminate, reasons: () => limitReasons(position, each, eliminate) };
  }
}

/** "r1c1 is 3 to 7". */
function factOf(position: Position, cell: number): string {
  return `${cellName(cell, position.size)} is ${digitRange(masksOf(position, [cell])[0])}`;
}

/** For each cell that loses a digit, the fewest facts about the others that show it, and all that those facts show. */
function fitReasons(position: Position, each: ClueRelation, eliminate: Candidate[]): Reasons {
  const { size } = position;
  const { cells, fillings } = each;
  const masks = masksOf(position, cells);
  const distinct = [...new Set(cells)];
  const under = (facts: readonly number[], ways = fillings): readonly number[] =>
    ways.usable(masks.map((mask, at) => (facts.includes(cells[at]) ? mask : allDigits(size))));
  const isShown = (usable: readonly number[], { cell, digit }: Candidate): boolean =>
    !(usable[cells.indexOf(cell)] & digitBit(digit));
  const [sentences, used] = [[ruleSentence(each)], [] as number[]];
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
    const causes = facts.map((cell) => factOf(position, cell));
    if (!shown.every((gone) => isShown(loose, gone))) causes.push(`the cells ${whoSees(position, each)}`);
    const victims = [...new Set(shown.map(({ cell }) => cell))];
    const lostBy = (cell: number): number => maskOf(shown.flatMap((gone) => (gone.cell === cell ? gone.digit : [])));
    const results = victims.map((cell) => `${cellName(cell, size)} is not ${digitList(lostBy(cell), 'or')}`);
    sentences.push(`${causes.length > 0 ? `As ${listOf(causes)},` : 'So'} ${results.join(', and ')}.`);
    used.push(...facts, ...victims);
    left = left.filter((gone) => !shown.includes(gone));
  }
  return reasonsFor(position, each, eliminate, sentences.join(' '), used);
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
function victimsOfDigit(position: Position, each: ClueRelation, masks: readonly number[], digit: number): Candidate[] {
  const { cells, fillings } = each;
  const bit = digitBit(digit);
  const canAvoid = (isSeen: (cell: number) => boolean): boolean =>
    fillings.findWay(masks.map((mask, at) => (isSeen(cells[at]) ? mask & ~bit : mask)));
  if (!masks.some((mask) => mask & bit) || cells.some((cell) => position.cells[cell] === digit) || canAvoid(() => true))
    return [];
  // A way that has been found clears every cell that sees none of its places.
  const ways: number[][] = [];
  const near = cells.flatMap((cell, at) => (masks[at] & bit ? position.seenByAll([cell], digit) : []));
  return [...new Set(near.map(({ cell }) => cell))].flatMap((victim) => {
    const isSeen = (cell: number): boolean => sees(position.geometry, victim, cell);
    if (cells.includes(victim) || ways.some((places) => !places.some(isSeen))) return [];
    if (!canAvoid(isSeen)) return { cell: victim, digit };
    ways.push(cells.filter((_cell, at) => fillings.way[at] === bit));
    return [];
  });
}

function digitReasons(position: Position, each: ClueRelation, eliminate: readonly Candidate[]): Reasons {
  const { size, geometry, candidates } = position;
  const [{ cell: victim, digit }] = eliminate;
  const open = [...new Set(each.cells)];
  const places = open.filter((cell) => position.has(cell, digit) && sees(geometry, victim, cell));
  const facts = open.flatMap((cell) => (candidates[cell] === allDigits(size) ? [] : factOf(position, cell)));
  const given = facts.length > 0 && facts.length < 6 ? `As ${listOf(facts)}` : 'With the candidates that are left';
  const idea = `${ruleSentence(each)} ${given}, it needs the ${digit} in ${cellList(position, places, 'or')}.`;
  const others = eliminate.length > 1 ? ', as do the other cells that lose it' : '';
  const conclusion = `Cell ${cellName(victim, size)} sees ${places.length > 1 ? 'all of those' : 'that cell'}${others}.`;
  return { ...reasonsFor(position, each, [], idea, open), conclusion };
}

/** Candidates only go, so a relation that gave nothing gives nothing until it changes. */
const fruitlessIn = rememberedFor((_position: Position) => new Map<ClueRelation, readonly number[]>());

export function* clueDigits(position: Position): Iterable<Finding> {
  const fruitless = fruitlessIn(position);
  for (const each of drawnRelationsOf(position.rules)) {
    const masks = usableIn(position, each);
    let isFruitful = false;
    for (let digit = 1; digit <= position.size && !isVast(each) && fruitless.get(each) !== masks; digit++) {
      const eliminate = victimsOfDigit(position, each, masks, digit);
      isFruitful ||= eliminate.length > 0;
      if (eliminate.length > 0) yield { eliminate, reasons: () => digitReasons(position, each, eliminate) };
    }
    if (!isFruitful) fruitless.set(each, masks);
  }
}
