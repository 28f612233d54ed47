import { Box } from 'ink';
import type { ReactElement } from 'react';
import { counted, range, shortened } from '../../../logic/common.js';
import { ruleTextOf } from '../../../logic/sudoku/codes/rules-in-words.js';
import { cellName, figuresOfClue, isSingleBit, type Size } from '../../../logic/sudoku/grid/index.js';
import { sampleClue } from '../../../logic/sudoku/rules/samples.js';
import type { Analysis, SolvingPath } from '../../../logic/sudoku/set/analysis.js';
import { MOST_SOLUTIONS } from '../../../logic/sudoku/set/solutions.js';
import { sheetOf } from '../../../state/editor/editor.js';
import { knownOf, type SetterState, toolKind } from '../../../state/setter/draft.js';
import { sampleOf } from '../../board/legend.js';
import { Clickable, pickClick } from '../../components/clickable.js';
import type { Role, Space } from '../../components/index.js';
import { Banner, ButtonRows, Canvas, Drawing, drawBar, spanAt, useTheme } from '../../components/index.js';
import { Lines, type PanelLine, spread, wrapped } from '../../components/lines.js';

/** With no more open cells than this, they are marked. */
export const FEW_OPEN = 16;

export function openCells({ digits = [], unsure = [] }: Analysis): number[] {
  return range(digits.length).filter((cell) => !isSingleBit(digits[cell] | (unsure[cell] ?? 0)));
}

function verdictOf(analysis: Analysis | undefined): { banner: string; look: Role; text: string } {
  if (!analysis) return { banner: 'Counting ...', look: 'button', text: '' };
  const { count, isExact, isDone, conflict, digits, unsure } = analysis;
  if (count === 0 && isExact) {
    const parts =
      conflict &&
      [
        conflict.givens.length > 0 && counted(conflict.givens.length, 'given'),
        conflict.clues.length > 0 && counted(conflict.clues.length, 'clue'),
      ].filter(Boolean);
    return {
      banner: 'No solution',
      look: 'badBadge',
      text:
        conflict?.sentence ?? (parts ? `What is marked cannot all hold: ${parts.join(' and ') || 'the regions'}.` : ''),
    };
  }
  if (count === 1 && isExact)
    return { banner: 'One solution', look: 'goodBadge', text: 'It is ready. Enter plays it, and Y copies a link.' };
  const open = openCells(analysis).length;
  const gaveUp = (!isExact && count < MOST_SOLUTIONS) || unsure?.some(Boolean);
  const text = [
    digits && `${counted(open, 'cell is', 'cells are')} open.`,
    gaveUp &&
      (isDone || digits
        ? `The search gave up${unsure?.some(Boolean) ? ' on digits marked ?' : ''}.`
        : 'Still searching.'),
    digits && '+ adds a given.',
  ];
  return {
    banner: count === 0 ? 'Not known' : `${count}${isExact ? '' : '+'} solutions`,
    look: count > 1 ? 'triumph' : 'button',
    text: text.filter(Boolean).join(' '),
  };
}

/** How hard each step is. A click walks from there. */
function PathChart({
  path: { steps, hardest },
  columns,
}: {
  readonly path: SolvingPath;
  readonly columns: number;
}): ReactElement {
  const theme = useTheme();
  const width = Math.min(columns, steps.length);
  const canvas = new Canvas({ columns, rows: 1 }, theme.panel);
  for (const x of range(width)) {
    const own = spanAt(steps, x, width);
    drawBar(
      canvas,
      x,
      1,
      (Math.max(...own.map(({ rating }) => rating)) - 10) / 60,
      theme.on('panel', own.includes(steps[hardest]) ? 'dailyDay' : 'plot'),
    );
  }
  return (
    <Clickable
      action={(x) => (x < width ? pickClick(steps.indexOf(spanAt(steps, x, width)[0]), 'step') : undefined)}
      flexShrink={0}
    >
      <Drawing canvas={canvas} />
    </Clickable>
  );
}

function pathText({ steps, hardest, isStuck }: SolvingPath, size: Size): string {
  if (steps.length === 0) return isStuck ? 'No step opens it yet.' : 'The grid is full.';
  const { place, eliminate } = steps[0].step;
  const end = isStuck ? ` Stuck after step ${steps.length}.` : '';
  return `Opens at ${cellName((place ?? eliminate[0]).cell, size)}. Hardest: ${steps[hardest].step.title}, step ${hardest + 1}.${end}`;
}

export function SetterPanel({ state, space }: { readonly state: SetterState; readonly space: Space }): ReactElement {
  const theme = useTheme();
  const sheet = sheetOf(state);
  const { analysis } = knownOf(state);
  const { banner, look, text } = verdictOf(analysis);
  const { columns } = space;
  const [path, kind, rows] = [analysis?.path, toolKind(state), columns < 30 ? 4 : 3];
  const sample = kind ? sampleOf(figuresOfClue(sampleClue(kind), 4), theme) : [];
  const level = path
    ? path.steps.length === 0
      ? ''
      : path.isStuck
        ? `${path.level} so far`
        : path.level
    : analysis?.isDone
      ? ''
      : '...';
  const rest: PanelLine[] = [
    ...range(rows).map((row) => (path && wrapped(pathText(path, sheet.size), columns)[row]) || []),
    [['Tool ', 'strong'], ...sample, [` ${kind?.name ?? 'jigsaw region'}`]],
    [],
    ...(columns < 30 ? [] : [[['Rules, as solvers will read them', 'strong']] as const]),
    ...wrapped(
      shortened(ruleTextOf(sheet), 800).replace(/[^ -~\u00a1-\u017f\u2010-\u2027]/gu, (each) =>
        each === '\n' ? ' ' : '?',
      ),
      columns,
      'faint',
    ),
  ];
  return (
    <Box flexDirection="column" flexGrow={1}>
      <Banner text={banner} look={look} />
      <Lines lines={wrapped(text, columns)} space={{ columns, rows }} />
      <Lines
        lines={[spread(columns < 30 ? 'Path' : 'Solving path', level, columns, ['strong', 'faint'])]}
        space={{ columns, rows: 1 }}
      />
      {path ? <PathChart path={path} columns={columns} /> : <Box height={1} flexShrink={0} />}
      <Lines lines={rest} space={{ columns, rows: space.rows - rows - 4 }} />
      <ButtonRows
        rows={[[['Tool', 't'], state.selection.length > 0 ? ['Add', 'enter', true] : ['Try', 'P'], ['Undo', 'u']]]}
        columns={Math.min(columns, 29)}
      />
    </Box>
  );
}
