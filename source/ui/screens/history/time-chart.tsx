import type { ReactElement } from 'react';
import { range } from '../../../logic/numbers.js';
import type { HardPlace, TimedStep } from '../../../logic/sudoku/game/hard-places.js';
import type { Replay } from '../../../state/history/replay.js';
import type { Mark } from '../../board/cell-look.js';
import type { Space } from '../../components/index.js';
import { Canvas, Clickable, Drawing, drawBar, pickClick, spanAt, useTheme } from '../../components/index.js';

export const PLACE_MARKS: Record<HardPlace['kind'], Mark> = {
  mistake: { role: 'bad', sign: '✗' },
  stall: { role: 'accent', sign: '▲' },
  hint: { role: 'dailyDay', sign: '?' },
};

/** A bar for the time of each digit, or of the slowest of a few where there are many. Hard places have signs below. */
export function TimeChart({
  replay: { steps, places, position },
  space,
}: {
  readonly replay: Replay;
  readonly space: Space;
}): ReactElement {
  const theme = useTheme();
  const canvas = new Canvas(space, theme.panel);
  const height = space.rows - 1;
  const longest = Math.max(1, ...steps.map(({ time }) => time));
  const stepsAt = (x: number): readonly TimedStep[] => spanAt(steps, x, space.columns);
  for (const x of steps.length > 0 ? range(space.columns) : []) {
    const own = stepsAt(x);
    const holds = (at: number): boolean => at >= own[0].from && at < own[own.length - 1].to;
    const place = places.findLast((each) => holds(each.position));
    const mark = place && PLACE_MARKS[place.kind];

    const style = theme.on(holds(position) ? 'peerTile' : 'panel', mark?.role ?? 'faint');
    drawBar(canvas, x, height, Math.max(...own.map(({ time }) => time)) / longest, style);
    canvas.write(x, height, mark?.sign ?? (holds(position) ? '↑' : ' '), style);
  }
  return (
    <Clickable action={(x) => pickClick(stepsAt(x)[0]?.from ?? 0, 'chart')} flexShrink={0}>
      <Drawing canvas={canvas} />
    </Clickable>
  );
}
