import { capitalised, range, sum } from '../../../logic/common.js';
import { isCheckedBySum, type Review, type UnitCheck, unitId, unitLabel } from '../../../logic/sudoku/check/index.js';
import { addition, strictSummary, strictWork } from '../../../logic/sudoku/check/work.js';
import { geometryOf, houseTotal, type Size, unitName } from '../../../logic/sudoku/grid/index.js';
import { type CheckerState, reviewOf } from '../../../state/checker/checker.js';
import { sheetOf } from '../../../state/editor/editor.js';
import { STATUS_ROLES, STATUS_SIGNS } from '../../board/cell-look.js';
import { callLine, type PanelLine, type Space, wrapped } from '../../components/index.js';

/** The columns that the exercise's labels need. */
export function labelColumns(size: Size): number {
  return 3 * `REG-${size}:GOOD`.length + 2;
}

/** The exercise's report, as a column for each kind of unit. Where its labels do not fit, kinds and numbers are headings. */
export function tableLines({ checks }: Review, size: Size, columns: number, upTo = checks.length): PanelLine[] {
  const hasLabels = columns >= labelColumns(size);
  const entry = ({ unit, status }: UnitCheck): PanelLine[number] => {
    const word = unit.index > upTo ? '?' : status;
    const role = unit.index === upTo ? 'selected' : unit.index > upTo ? 'faint' : STATUS_ROLES[status];
    return [hasLabels ? `${unitId(unit)}:${word}`.padEnd((labelColumns(size) - 2) / 3) : word.padEnd(5), role];
  };
  const rows = range(size).map(
    (row): PanelLine => [
      [hasLabels ? '' : `${String(row + 1).padStart(2)}  `, 'faint'],
      ...range(3).flatMap((kind): PanelLine => [[kind > 0 ? ' ' : ''], entry(checks[kind * size + row])]),
    ],
  );
  const further = checks.slice(3 * size);
  const bad = further.filter(({ status }) => status === 'BAD');
  const good = further.filter(({ status }) => status === 'GOOD').length;
  const others: PanelLine =
    bad.length > 0
      ? [[`${unitLabel(bad[0])}${bad.length > 1 ? `, ${bad.length - 1} more` : ''}`, 'bad']]
      : [[`Others: ${good} of ${further.length} GOOD`, good === further.length ? 'good' : 'faint']];
  return [
    ...(hasLabels ? [] : [[['    REG   ROW   COL', 'strong']] as const]),
    ...rows,
    ...(further.length > 0 ? [others] : []),
  ];
}

/** The sum or the repeats of each of the cursor's units, in as many rows each as there is room for. */
export function cursorLines(state: CheckerState, { columns, rows }: Space): PanelLine[] {
  const { rules, size } = sheetOf(state);
  const units = geometryOf(rules).unitsOf[state.cursor];
  const each = Math.floor((rows + 1) / units.length);
  return units.flatMap(({ index }): PanelLine[] => {
    const check = reviewOf(state).checks[index];
    const { unit, values, status } = check;
    const ink = status === 'OPEN' ? 'text' : STATUS_ROLES[status];
    const brief = `adds to ${sum(values)}${status === 'BAD' ? `, not ${houseTotal(size)}` : ''}`;
    const isLong = each < 2 || addition(check).length > columns * Math.max(1, each - 2);
    const text = !isCheckedBySum(unit, state.rule) ? strictSummary(check, size) : isLong ? brief : addition(check);
    if (each < 2)
      return [
        [
          [`${unitId(unit)} `, 'strong'],
          [text, ink],
        ],
      ];
    const lines: PanelLine[] = [
      [[unit.clue ? unitId(unit) : capitalised(unitName(unit)), 'strong']],
      ...(each > 3 ? wrapped(text, columns, ink) : [[[text, ink]] as const]),
      [],
      [],
    ];
    return lines.slice(0, Math.min(each, size > 6 ? 4 : 3));
  });
}

/** The whole work for one unit: its addition, or the calls of the exercise's helpers. */
export function workLines(state: CheckerState, check: UnitCheck, columns: number): PanelLine[] {
  const { unit, status } = check;
  const calls = isCheckedBySum(unit, state.rule)
    ? [{ call: 'add them up', result: addition(check) + (status === 'OPEN' ? ', so far' : '') }]
    : strictWork(sheetOf(state), unit);
  const lines = calls.flatMap(({ call, result }): PanelLine[] =>
    call.length + result.length + 3 <= columns
      ? [callLine({ call, result })]
      : [...wrapped(`${call} →`, columns, 'accent'), ...wrapped(result, columns)],
  );
  return [...lines, [[`${unitLabel(check)} ${STATUS_SIGNS[status]}`, STATUS_ROLES[status]]]];
}
