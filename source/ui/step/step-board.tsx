import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { ShownStep } from '../../state/core/shown-step.js';
import { type BoardContent, boardLayout, type Drawn, SudokuBoard } from '../board/index.js';
import { type ButtonKeys, Panel, type Space, useTheme } from '../components/index.js';
import { stepFigures, withStep } from './step-marks.js';
import { StepPanel } from './step-panel.js';

interface StepBoardProps extends Omit<BoardContent, 'layout'> {
  readonly puzzle: Drawn;
  readonly space: Space;
  readonly shown?: ShownStep;
  /** With these buttons, the step has the panel. The first is the one to press. */
  readonly keys?: ButtonKeys | false;
  /** Draws the panel's content otherwise, given the room inside it. */
  children(inner: Space): ReactNode;
}

const [LEAST_PANEL, WIDEST_PANEL] = [21, 48];
/** A panel beside a low board is still this tall, where the terminal is. */
const LEAST_PANEL_ROWS = 21;

/** The layout of every screen that has a puzzle with notes: the board as large as it can be, and a panel beside it. */
export function StepBoard({ puzzle, space, children, ...rest }: StepBoardProps): ReactElement {
  const { looks, shown, keys, checks, figures = [] } = rest;
  const theme = useTheme();
  const gap = space.columns >= 110 ? 2 : 1;
  const room = { ...space, columns: space.columns - Math.max(LEAST_PANEL, Math.floor(space.columns * 0.2)) - gap };
  const layout = boardLayout(puzzle, room, theme, { isNumbered: true, hasNotes: true });
  const width = Math.min(WIDEST_PANEL, space.columns - layout.outer.columns - 2 * gap + (gap === 1 ? 1 : -2));
  const rows = Math.min(space.rows, Math.max(layout.outer.rows, LEAST_PANEL_ROWS));
  const top = rows > 17 ? 1 : 0;
  const padding = rows > LEAST_PANEL_ROWS + 3 ? 1 : 0;
  const inner = { columns: width - 2, rows: rows - top - 2 * padding };
  const drawn = {
    layout,
    looks: withStep(looks, shown, theme),
    figures: [...stepFigures(shown, puzzle.size), ...figures],
  };
  return (
    <Box columnGap={gap} alignItems="center">
      <SudokuBoard isLive {...drawn} checks={checks} hasPixels={shown?.stage !== 'proof'} />
      <Panel width={width} height={rows - top} marginTop={top} paddingY={padding}>
        {shown && keys ? <StepPanel {...{ shown, keys }} size={puzzle.size} space={inner} /> : children(inner)}
      </Panel>
    </Box>
  );
}
