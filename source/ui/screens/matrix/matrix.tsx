import { Box } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { clamp, printable } from '../../../logic/common.js';
import { describeLines, lineAt, lineCount, lineName } from '../../../logic/matrix/lines.js';
import { sizeName } from '../../../logic/sudoku/grid/size.js';
import { TASKS } from '../../../logic/tasks.js';
import type { MatrixState } from '../../../state/matrix/letters.js';
import { type ContentProps, dotted, Lines, Panel, Paragraph, useTheme, type View } from '../../components/index.js';
import { Letters, tileSize } from './letters.js';
import { litLetters } from './lit-letters.js';
import { findings, lineList, oddsLines, searchWork } from './sections.js';
import { StringStrip } from './string-strip.js';

const PANEL_COLUMNS = { narrow: 38, wide: 48 };
const LEAST_PANEL_ROWS = 16;
/** The task and the odds each take so many. */
const SECTION_ROWS = 4;

function Matrix(props: ContentProps<MatrixState>): ReactElement {
  const theme = useTheme();
  const { state, space } = props;
  const { size, watch, lines } = state;
  const isWide = space.columns >= 110;
  const width = PANEL_COLUMNS[isWide ? 'wide' : 'narrow'];
  const columns = width - 2;
  const margin = Number(space.rows > 20);
  const room = { columns: space.columns - width - 4, rows: space.rows - 3 - margin };
  const height = Math.min(room.rows - 1, Math.max(LEAST_PANEL_ROWS, size * tileSize(size, room, theme).rows));
  const workRows = watch ? 2 + Math.min(size, (height - 6) >> 1) : SECTION_ROWS;
  const sentences = useMemo(() => describeLines(lines).length, [lines]);
  const gap = height > 30 ? 2 : 1;
  const foundRows = clamp(1 + sentences, 3, height - workRows - gap);
  // What is left goes to the list of lines, and then to the task.
  const spare = height - workRows - foundRows - 2 * gap;
  const listRows = isWide && spare > lineCount(size) ? lineCount(size) + 1 : 0;
  const hasTask = !watch && spare - (listRows > 0 ? listRows + gap : 0) >= SECTION_ROWS;
  return (
    <Box flexDirection="column" alignItems="center" rowGap={1} marginBottom={margin}>
      <Box columnGap={2} alignItems="center">
        <Letters state={state} space={room} />
        <Panel width={width} height={height} marginTop={1} rowGap={gap} justifyContent="center">
          {watch && <Lines lines={searchWork(state, watch, workRows)} columns={columns} rows={workRows} />}
          {hasTask && <Paragraph text={TASKS.matrix.text} style={theme.faint} />}
          <Lines {...findings(state, foundRows)} columns={columns} rows={foundRows} />
          {listRows > 0 && <Lines lines={lineList(state)} columns={columns} rows={listRows} />}
          {!watch && <Lines lines={oddsLines(size, columns)} columns={columns} />}
        </Panel>
      </Box>
      <StringStrip {...props} />
    </Box>
  );
}

function commentary(state: MatrixState): string {
  const { matrix, size, cursor, watch } = state;
  const [row, column] = [Math.floor(cursor / size), cursor % size];
  if (!watch)
    return `Row ${row + 1}, column ${column + 1} is index ${row} × ${size} + ${column} = ${cursor}, as indices count from 0.`;
  const { focus, read } = litLetters(state);
  const name = lineName(lineAt(watch.line, size));
  if (matrix[focus] !== matrix[read[0]])
    return `Index ${focus} is ${matrix[focus]}, and index ${read[0]} is ${matrix[read[0]]}: ${name} is mixed.`;
  return read.length === size
    ? `No letter differs, so ${name} is all ${matrix[focus]}s.`
    : `Index ${focus} is ${matrix[focus]}, so the search goes on.`;
}

export const matrixView: View<MatrixState> = {
  title: 'Letter matrix',
  detail: ({ size, seed, isEdited }) =>
    dotted(sizeName(size), isEdited && 'edited', seed !== undefined && `seed ${printable(seed)}`),
  status: (state) => commentary(state),
  Content: Matrix,
};
