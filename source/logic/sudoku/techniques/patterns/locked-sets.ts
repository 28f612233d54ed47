import { bitCount, lowestBit } from '../../grid/bits.js';

/** The indices of some masks, as a mask, and all the bits that those have between them. */
type Visit = (members: number, union: number) => void;

function extend(
  masks: readonly number[],
  open: number,
  missing: number,
  most: number,
  members: number,
  union: number,
  visit: Visit,
): void {
  for (let rest = open; bitCount(rest) >= missing; rest &= rest - 1) {
    const wider = union | masks[lowestBit(rest)];
    if (bitCount(wider) > most) continue;
    if (missing === 1) visit(members | (rest & -rest), wider);
    else extend(masks, rest & (rest - 1), missing - 1, most, members | (rest & -rest), wider, visit);
  }
}

/** Visits every choice of `count` masks, none of them empty, that has at most `most` bits. */
export function visitSets(masks: readonly number[], count: number, most: number, visit: Visit): void {
  let open = 0;
  for (let index = 0; index < masks.length; index++) {
    if (masks[index] !== 0 && bitCount(masks[index]) <= most) open |= 1 << index;
  }
  extend(masks, open, count, most, 0, 0, visit);
}

/**
 * Every choice of `count` masks with only `count` bits among them, where another mask has one of those bits too.
 * Naked subsets, hidden subsets and fish are all this, on different masks.
 */
export function lockedSets(masks: readonly number[], count: number): { members: number; union: number }[] {
  const found: { members: number; union: number }[] = [];
  visitSets(masks, count, count, (members, union) => {
    let others = 0;
    for (let index = 0; index < masks.length; index++) if ((members & (1 << index)) === 0) others |= masks[index];
    if (others & union) found.push({ members, union });
  });
  return found;
}
