import type { ReactNode } from 'react';
import { lessonExample } from '../../logic/sudoku/learn/lesson-examples.js';
import { showStep } from '../../state/core/shown-step.js';
import { type CellLook, GridPreview, valueLooks } from '../board/index.js';
import { type Space, useTheme } from '../components/index.js';
import { marksOf } from './step-marks.js';

/** With more rows than this, the digits round the pattern grow heavy enough to hide it. */
const PREVIEW_ROWS = 22;

/** A lesson's first example in outline: the cells of its pattern have their roles' colours, and only placed digits are written. */
export function StepPreview({ lesson, space }: { readonly lesson: string; readonly space: Space }): ReactNode {
  const { hasColour } = useTheme();
  const { exercise, steps } = lessonExample(lesson, 0);
  const marked = marksOf(showStep(steps[steps.length - 1].shown, 'proof'));
  const looks = valueLooks(exercise.board).map(({ text }, cell): CellLook => {
    const mark = marked.findLast(({ candidates }) => candidates.some((each) => each.cell === cell))?.mark;
    return { text: text || (!hasColour && mark?.sign) || '', ink: 'note', tile: mark?.role };
  });
  return (
    <GridPreview grid={exercise.board} looks={looks} space={{ ...space, rows: Math.min(space.rows, PREVIEW_ROWS) }} />
  );
}
