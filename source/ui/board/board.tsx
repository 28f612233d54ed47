import { Box, type DOMElement } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { clamp, rememberedFor } from '../../logic/common.js';
import type { Click } from '../../state/core/screen.js';
import { type Canvas, Clickable, Drawing, OPAQUE, TextField, type Theme, useTheme } from '../components/index.js';
import { type BoardLayout, cellAt } from './board-layout.js';
import { type BoardContent, drawBoard } from './draw-board.js';

interface PlacedBoard {
  readonly layout: BoardLayout;
  readonly hasPixels?: boolean;
  readonly x: number;
  readonly y: number;
}

interface BoardProps extends BoardContent {
  /** It is played on, so its cells take clicks. */
  readonly isLive?: boolean;
  /** The board that is played on may have pixels, unless they would cover the marks of a proof. */
  readonly hasPixels?: boolean;
  /** Draws in the margin. */
  drawMargin?(canvas: Canvas): void;
}

/** A text field over its cell. It grows to the right, and at the board's edge to the left. */
function InlineField({ layout: { size, cell, xs, ys }, looks }: BoardProps): ReactNode {
  const theme = useTheme();
  const index = looks.findIndex((look) => look.field);
  const field = looks[index]?.field;
  if (!field) return undefined;
  const width = clamp(field.text.length + 3, cell.columns, size * cell.columns);
  const style = { ...theme.on('cursorTile', 'given'), inverse: false };
  return (
    <Box
      position="absolute"
      marginLeft={Math.min(xs[index % size], xs[size - 1] + cell.columns - width)}
      marginTop={ys[Math.floor(index / size)]}
      width={width}
      height={cell.rows}
      justifyContent="center"
      alignItems="center"
      backgroundColor={style.backgroundColor ?? OPAQUE}
    >
      <TextField field={field} width={Math.max(3, width - 1)} style={style} />
    </Box>
  );
}

/** A sudoku under any rules. */
export function SudokuBoard(props: BoardProps): ReactElement {
  const theme = useTheme();
  const { layout, isLive, hasPixels = isLive, drawMargin } = props;
  const canvas = drawBoard(props, hasPixels ? theme : withoutPixels(theme));
  drawMargin?.(canvas);
  const clickOf = (x: number, y: number): Click | undefined => {
    const index = cellAt(layout, x, y);
    const across = x - layout.xs[(index ?? 0) % layout.size];
    return index === undefined
      ? undefined
      : { type: 'pick', index, isAtSide: across === 0 || across >= layout.cell.columns - 1 };
  };
  return (
    <Clickable action={isLive ? clickOf : undefined} flexShrink={0}>
      <Box ref={(element) => void (element && liveBoards.set(element, isLive ? { layout, hasPixels } : undefined))}>
        <Drawing canvas={canvas} />
      </Box>
      <InlineField {...props} />
    </Clickable>
  );
}

const liveBoards = new WeakMap<DOMElement, Omit<PlacedBoard, 'x' | 'y'> | undefined>();

/** The board that is played on, and where it stands on the screen. */
export function boardIn(element: DOMElement, outerX = 0, outerY = 0): PlacedBoard | undefined {
  const { left = 0, top = 0 } = element.yogaNode?.getComputedLayout() ?? {};
  const [board, x, y] = [liveBoards.get(element), outerX + left, outerY + top];
  if (board) return { ...board, x, y };
  return element.childNodes
    .map((child) => (child.nodeName === 'ink-box' ? boardIn(child, x, y) : undefined))
    .find(Boolean);
}

const withoutPixels = rememberedFor((theme: Theme): Theme => ({ ...theme, hasPixels: false }));
