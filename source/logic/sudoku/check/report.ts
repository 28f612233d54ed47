import type { Grid, Unit } from '../grid/index.js';
import { KINDS, kindOfClue, type Rules } from '../rules/index.js';
import { type CheckRule, checkUnits, type UnitCheck, verdictOf } from './check.js';

const LABELS: Record<string, string> = { region: 'REG', row: 'ROW', column: 'COL' };

/** "REG-1". A rule over the whole grid has no number, and a label may bring its own. */
export function unitId({ kind, clue, number, isGlobal }: Unit): string {
  const label = clue ? (kindOfClue(clue).label ?? kind.toUpperCase()) : LABELS[kind];
  return isGlobal || /\d$/.test(label) ? label : `${label}-${number}`;
}

/** "REG-1:GOOD". */
export function unitLabel({ unit, status }: UnitCheck): string {
  return `${unitId(unit)}:${status}`;
}

/** The regions, the rows, the columns and then the rules in the registry's order. Rows that stand in for regions are left out. */
export function inReportOrder(checks: readonly UnitCheck[], { partial }: Rules): UnitCheck[] {
  const rank = ({ unit }: UnitCheck): number =>
    unit.clue ? KINDS.indexOf(kindOfClue(unit)) : Object.keys(LABELS).indexOf(unit.kind) - 3;
  return checks.filter(({ unit }) => !partial || unit.index >= unit.size).sort((a, b) => rank(a) - rank(b));
}

/** The exercise's report, from `REG-1` to `SUDO`, with a paragraph for each kind of unit. */
export function formatReport(grid: Grid, rule: CheckRule): string {
  const checks = inReportOrder(checkUnits(grid, rule), grid.rules);
  const labels = checks.map(unitLabel);
  const kindAt = (at: number): string | undefined => labels[at]?.replace(/(-\d+)?:.*/, '');
  return `${labels.map((label, at) => (kindAt(at) === kindAt(at + 1) ? label : `${label}\n`)).join('\n')}\nSUDO:${verdictOf(checks)}`;
}
