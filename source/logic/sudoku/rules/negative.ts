// Rules about the neighbours that have no mark between them.

import { listOf } from '../../words.js';
import { blackDot, whiteDot, xv } from './dots.js';
import { type Along, along, type ClueKind, type Demand, edgesOf, type Rules } from './parts.js';

function unmarked({ size, clues }: Rules, marks: readonly ClueKind[], says: string, allows: Along['allows']): Demand[] {
  const marked = new Set(clues.flatMap(({ kind, cells }) => (marks.some(({ id }) => id === kind) ? `${cells}` : [])));
  return edgesOf(size).flatMap((cells) => (marked.has(`${cells}`) ? [] : along(cells, says, allows)));
}

export const nonConsecutive: ClueKind = {
  id: 'non-consecutive',
  label: 'NONCONSECUTIVE',
  name: 'non-consecutive',
  brief: 'no neighbours differ by 1',
  sentence: () => 'Digits that share a side, with no dot between them, never differ by 1.',
  shape: 'global',
  field: 'nonconsecutive',
  generated: {},
  demands: (_clue, rules) =>
    unmarked(rules, [whiteDot, blackDot], 'unmarked neighbours never differ by 1', (a, b) => Math.abs(a - b) !== 1),
};

export const negativeRatio: ClueKind = {
  id: 'negative-ratio',
  name: 'negative ratio',
  brief: 'all black dots are given',
  sentence: () =>
    'Digits that share a side, with no dot between them, are never in a ratio that black dots show, normally 1 to 2.',
  shape: 'global',
  field: 'negative ratio',
  demands: (_clue, rules) => {
    const used = rules.clues.flatMap(({ kind, value = 2 }) => (kind === blackDot.id ? value : []));
    const ratios = used.length > 0 ? [...new Set(used)].sort() : [2];
    const says = `of unmarked neighbours, neither is ${listOf(ratios, 'or')} times the other`;
    return unmarked(rules, [whiteDot, blackDot], says, (a, b) => !ratios.includes(a / b) && !ratios.includes(b / a));
  },
};

export const negativeXv: ClueKind = {
  id: 'negative-xv',
  name: 'negative XV',
  brief: 'all Xs and Vs are given',
  sentence: () => 'Digits that share a side, with no X or V between them, never add up to 10 or 5.',
  shape: 'global',
  field: 'negative xv',
  demands: (_clue, rules) =>
    unmarked(rules, [xv], 'unmarked neighbours never make 5 or 10', (a, b) => a + b !== 5 && a + b !== 10),
};
