import { range } from '../../numbers.js';
import { type ClueKind, differ, drawnRegions, groupsOf } from './parts.js';

export const disjoint: ClueKind = {
  id: 'disjoint',
  name: 'disjoint group',
  brief: 'same place in a box differs',
  sentence: () => 'Cells at the same place in their boxes have different digits.',
  shape: 'global',
  field: 'disjointgroups',
  generated: {},
  // In a jigsaw, a place is counted through its region in reading order.
  demands: (_clue, rules) => {
    const labels = drawnRegions(rules);
    const regions = groupsOf(labels).filter(([first]) => labels[first] >= 0);
    return range(rules.size).map((place) => differ(regions.flatMap((cells) => cells[place] ?? [])));
  },
};
