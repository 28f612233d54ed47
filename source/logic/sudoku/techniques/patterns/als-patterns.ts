import { digitBit, digitsOf, isSingleBit, lowestBit, maskOf, SYMBOLS, sees } from '../../grid/index.js';
import { type Candidate, cellList, digitList, type Finding, isAmong, type Part, type Position } from '../basis.js';
import { type Reasons, withoutRepeats } from '../finding.js';
import type { AlmostLockedSet } from './almost-locked-sets.js';
import { almostLockedSets, possibleVictims, restrictedCommons, tiesAmong, victimsOf } from './almost-locked-sets.js';

type Sets = readonly AlmostLockedSet[];

const NAMES = ['A', 'B', 'C'];

/** Sets may share cells, but those that do are far harder to follow. */
function effortOf(sets: Sets): number {
  const cells = ([] as number[]).concat(...sets.map((set) => set.cells));
  return cells.length + (cells.some((cell, at) => cells.indexOf(cell) < at) ? 100 : 0);
}

function smallestFirst(likely: Sets[]): Sets[] {
  return likely
    .map((sets) => ({ sets, effort: effortOf(sets) }))
    .sort((a, b) => a.effort - b.effort)
    .map(({ sets }) => sets);
}

function findingOf(position: Position, sets: Sets, eliminate: Candidate[], because: (held: string) => string): Finding {
  const describe = ({ cells, digits }: AlmostLockedSet, index: number): string =>
    `Set ${NAMES[index]}, ${cellList(position, cells)}, holds all but one of ${digitList(digits)}.`;
  const partOf = ({ cells }: AlmostLockedSet, index: number): Part => ({
    role: `set ${NAMES[index]}`,
    candidates: position.candidatesIn(cells).filter((own) => !isAmong(eliminate, own)),
  });
  const reasons = (): Reasons => {
    const held = digitList(maskOf(eliminate.map(({ digit }) => digit)));
    return { idea: sets.map(describe).join(' '), parts: sets.map(partOf), conclusion: because(held) };
  };
  return { eliminate, reasons };
}

function tiedPair(position: Position, sets: Sets, tied: number): Finding {
  if (isSingleBit(tied)) {
    const because = (held: string): string =>
      `Their ${digitList(tied)}s all see each other, so one set goes without, and holds ${held}.`;
    return findingOf(position, sets, victimsOf(position, sets, ~tied), because);
  }
  const all = [...victimsOf(position, sets, tied), ...sets.flatMap((set) => victimsOf(position, [set], ~tied))];
  const because = (): string =>
    `Only one set can hold each of ${digitList(tied)}. So each holds one of those, and all its other digits.`;
  return findingOf(position, sets, withoutRepeats(all), because);
}

export function* alsXz(position: Position, target?: Candidate): Iterable<Finding> {
  const sets = almostLockedSets(position);
  const likely: Sets[] = [];
  const tiesOf = tiesAmong(sets);
  // A victim sees all of its digit's places in one of the two sets, at least.
  const isFirst = sets.map(
    ({ cells, exposed }) =>
      !target ||
      ((exposed & digitBit(target.digit)) !== 0 &&
        cells.every((cell) => !position.has(cell, target.digit) || sees(position.geometry, cell, target.cell))),
  );
  for (let i = 0; i < sets.length; i++) {
    const ties = isFirst[i] ? tiesOf(sets[i]) : undefined;
    for (let j = target ? 0 : i + 1; ties && j < sets.length; j++) {
      const tied = ties[j];
      if (tied === 0 || (j < i && isFirst[j]) || isSingleBit(sets[i].exposed & sets[j].exposed)) continue;
      const digits = isSingleBit(tied)
        ? possibleVictims(sets[i], sets[j]) & ~tied
        : (possibleVictims(sets[i], sets[j]) & tied) |
          ((possibleVictims(sets[i], sets[i]) | possibleVictims(sets[j], sets[j])) & ~tied);
      if (digits !== 0) likely.push([sets[Math.min(i, j)], sets[Math.max(i, j)]]);
    }
  }
  for (const pair of smallestFirst(likely)) {
    const tied = restrictedCommons(position, pair[0], pair[1]);
    const finding = tied === 0 ? undefined : tiedPair(position, pair, tied);
    if (finding?.eliminate?.length) yield finding;
  }
}

/** For each candidate, the smallest two sets that it seems to see, and that different digits tie to a middle set. */
function wingsAround(middle: AlmostLockedSet, sets: Sets, tiesTo: Uint16Array): Sets[] {
  const likely: Sets[] = [];
  const tied: { set: AlmostLockedSet; tie: number }[] = [];
  const reached = middle.seen.map(() => 0);
  const used = reached.slice();
  for (let index = 0; index < sets.length; index++) {
    if (tiesTo[index] === 0) continue;
    const set = sets[index];
    for (let ties = tiesTo[index]; ties !== 0; ties &= ties - 1) {
      const tie = ties & -ties;
      for (let rest = set.exposed & ~tie; rest !== 0; rest &= rest - 1) {
        const digit = lowestBit(rest) + 1;
        const shared = set.seen[digit] & reached[digit] & ~used[digit];
        reached[digit] |= set.seen[digit];
        if (shared === 0) continue;
        const other = tied.find(
          (each) =>
            each.tie !== tie && each.tie !== digitBit(digit) && each.set !== set && each.set.seen[digit] & shared,
        );
        if (!other) continue;
        used[digit] |= other.set.seen[digit] & shared;
        likely.push([other.set, set, middle]);
      }
      tied.push({ set, tie });
    }
  }
  return likely;
}

export function* alsXyWings(position: Position): Iterable<Finding> {
  const sets = almostLockedSets(position);
  const tiesOf = tiesAmong(sets);
  for (const three of smallestFirst(sets.flatMap((middle) => wingsAround(middle, sets, tiesOf(middle))))) {
    const [first, second, middle] = three;
    for (const x of digitsOf(restrictedCommons(position, middle, first))) {
      for (const y of digitsOf(restrictedCommons(position, middle, second) & ~digitBit(x))) {
        const eliminate = victimsOf(position, [first, second], ~digitBit(x) & ~digitBit(y));
        const because = (held: string): string =>
          `A and C cannot both hold ${SYMBOLS[x]}, nor B and C ${SYMBOLS[y]}. C holds one of the two, so A or B goes without, and holds ${held}.`;
        if (eliminate.length > 0) yield findingOf(position, three, eliminate, because);
      }
    }
  }
}
