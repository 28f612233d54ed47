import { Box } from 'ink';
import type { ReactElement } from 'react';
import { attempt, InputError } from '../../../logic/input-error.js';
import { type CheckRule, faultNear, type Verdict } from '../../../logic/sudoku/check/index.js';
import { houseTotal, isClassic, type Size, SYMBOLS } from '../../../logic/sudoku/grid/index.js';
import { kindName, variantsOf } from '../../../logic/sudoku/rules/variants.js';
import { TASKS } from '../../../logic/tasks.js';
import { type CheckerState, reviewOf } from '../../../state/checker/checker.js';
import { isEmptyCell, sheetOf } from '../../../state/editor/editor.js';
import { typeValues } from '../../../state/editor/numbers.js';
import { leastBoardRows, rulesInBrief } from '../../board/index.js';
import type { ContentProps, FieldText, PanelLine, Role, Space, Status, View } from '../../components/index.js';
import { Banner, Lines, Panel, useTheme, wrapped } from '../../components/index.js';
import { CheckerBoard, checkerLayout } from './checker-board.js';
import { cursorLines, labelColumns, tableLines, workLines } from './report-lines.js';

const VERDICT_ROLES: Record<Verdict, Role> = { VALID: 'goodBadge', INVALID: 'badBadge', INCOMPLETE: 'button' };

/** The state as it would be if the text in the inline field were entered now. */
function previewed(state: CheckerState, field: FieldText | undefined): CheckerState {
  const typed = field && attempt(() => typeValues(state, field.text));
  return !typed || typed instanceof InputError ? state : { ...typed, cursor: state.cursor };
}

function panelLines(state: CheckerState, { columns, rows }: Space): PanelLine[] {
  const { watch, rule } = state;
  const sheet = sheetOf(state);
  const review = reviewOf(state);
  const table = tableLines(review, sheet.size, columns, watch?.index);
  const task = wrapped(`The task: ${TASKS[rule === 'sum' ? 'sums' : 'strict'].text}`, columns, 'faint');
  const gap: PanelLine[] = rows - table.length >= 5 ? [[]] : [];
  const spare = rows - table.length - 2 * gap.length;
  const work = watch && workLines(state, review.checks[watch.index], columns);
  // The work for a unit takes the table's place where there is no room for both.
  if (work && work.length > spare) return [...gap, ...work];
  const isBlank =
    isClassic(sheet.rules) && sheet.cells.every((_value, cell) => isEmptyCell(sheet, cell)) && task.length <= spare;
  return [
    ...gap,
    ...table,
    ...gap,
    ...(work ?? (isBlank ? task : cursorLines(state, { columns, rows: spare }).slice(0, spare))),
  ];
}

function Checker({ state: typed, space, field }: ContentProps<CheckerState>): ReactElement {
  const theme = useTheme();
  const state = previewed(typed, field);
  const sheet = sheetOf(state);
  const { checks, verdict } = reviewOf(state);
  const { watch } = state;
  const gap = space.columns > 100 ? 3 : 1;
  const hasLabels = space.columns - labelColumns(sheet.size) - 4 >= (isClassic(sheet.rules) ? 3 : 6) * sheet.size;
  const width = Math.max(
    hasLabels ? labelColumns(sheet.size) + 2 : 23,
    gap > 1 ? Math.min(Math.floor(space.columns * 0.26), 42) : 0,
  );
  const layout = checkerLayout(
    sheet,
    { ...space, columns: space.columns - width - 2 * gap + Number(sheet.size > 4) },
    theme,
  );
  // The panel is no taller than what it has to say.
  const height = Math.min(space.rows - Number(space.rows > 17), sheet.size + (state.rule === 'sum' ? 16 : 19));
  const top = Number(height >= sheet.size + 15);
  const inner = { columns: width - 2, rows: height - 1 - top };
  const isJudged = !watch || watch.index === checks.length - 1;
  return (
    <Box columnGap={gap} alignItems="center">
      <CheckerBoard state={state} field={field} layout={layout} />
      <Panel width={width} height={height} marginTop={Number(space.rows > 17)} paddingTop={top}>
        <Banner
          text={isJudged ? `SUDO:${verdict}` : `Checking ${watch.index + 1} of ${checks.length}`}
          look={isJudged ? VERDICT_ROLES[verdict] : 'button'}
        />
        <Lines lines={panelLines(state, inner)} {...inner} />
      </Panel>
    </Box>
  );
}

function howToType(size: Size, rule: CheckRule): string {
  if (size > 9)
    return `Type the rows, or paste a grid. The keys a to ${SYMBOLS[size].toLowerCase()} are 10 to ${size}.`;
  return `Type the rows, or paste a grid. For a value above 9, use spaces: ${rule === 'sum' ? '10 0 0 0' : '10 2 3'}.`;
}

function messageOf(state: CheckerState): Status {
  const [{ watch, rule, cursor }, sheet] = [state, sheetOf(state)];
  const others = sheet.rules.clues.length > 0 ? ', then the other rules' : '';
  if (watch) return `The report checks regions, then rows, then columns${others}.`;
  const review = reviewOf(state);
  const fault = faultNear(review, cursor);
  if (fault) return { text: fault.sentence, tone: 'bad' };
  if (review.verdict !== 'VALID') return isClassic(sheet.rules) ? howToType(sheet.size, rule) : rulesInBrief(sheet);
  return reviewOf(state, 'strict').verdict === 'VALID'
    ? { text: `Every region, row and column is GOOD${others && ', and so is the rest'}.`, tone: 'good' }
    : 'This passes by sums, but not as a true sudoku. Press R to see why.';
}

export const checkerView: View<CheckerState> = {
  title: 'Checker',
  detail: (state) => {
    const { size, rules } = sheetOf(state);
    return `${kindName(size, variantsOf(rules))} · rule: ${state.rule === 'sum' ? `sums to ${houseTotal(size)}` : 'each digit once'}`;
  },
  status: messageOf,
  leastRows: (state) => leastBoardRows(sheetOf(state)),
  Content: Checker,
};
