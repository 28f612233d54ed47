import { Box } from 'ink';
import type { ReactElement } from 'react';
import { counted, range } from '../../../logic/common.js';
import { ruleTextOf } from '../../../logic/sudoku/codes/rules-in-words.js';
import { cellName, figuresOfClue, isSingleBit, type Size } from '../../../logic/sudoku/grid/index.js';
import { sampleClue } from '../../../logic/sudoku/rules/samples.js';
import type { Analysis, SolvingPath } from '../../../logic/sudoku/set/analysis.js';
import { MOST_SOLUTIONS } from '../../../logic/sudoku/set/solutions.js';
import { sheetOf } from '../../../state/editor/editor.js';
import { knownOf, type SetterState, toolKind } from '../../../state/setter/draft.js';
import { ruleLines, sampleOf } from '../../board/legend.js';
import type { Bar, ButtonKeys, InSpace, PanelLine, Role } from '../../components/index.js';
import { Banner, Bars, Buttons, Lines, pickClick, spansOf, spread, useTheme, wrapped } from '../../components/index.js';

/** With no more open cells than this, they are marked. */
export const FEW_OPEN = 16;

export function openCells({ digits = [], unsure = [] }: Analysis): number[] {
  return range(digits.length).filter((cell) => !isSingleBit(digits[cell] | (unsure[cell] ?? 0)));
}

function verdictOf(analysis: Analysis | undefined): { banner: string; look: Role; text: string } {
  if (!analysis) return { banner: 'Counting ...', look: 'button', text: '' };
  const { count, isExact, isDone, conflict, digits, unsure } = analysis;
  if (count === 0 && isExact) {
    const { givens = [], clues = [], sentence } = conflict ?? {};
    const parts = [
      givens.length > 0 && counted(givens.length, 'given'),
      clues.length > 0 && counted(clues.length, 'clue'),
    ];
    const marked = `What is marked cannot all hold: ${parts.filter(Boolean).join(' and ') || 'the regions'}.`;
    return { banner: 'No solution', look: 'badBadge', text: conflict ? (sentence ?? marked) : '' };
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
function pathBars({ steps, hardest }: SolvingPath, columns: number): Bar[] {
  return spansOf(steps, Math.min(columns, steps.length)).map((own) => ({
    share: (Math.max(...own.map(({ rating }) => rating)) - 10) / 60,
    ink: own.includes(steps[hardest]) ? 'dailyDay' : 'plot',
    click: pickClick(steps.indexOf(own[0]), 'step'),
  }));
}

function pathText({ steps, hardest, isStuck }: SolvingPath, size: Size): string {
  if (steps.length === 0) return isStuck ? 'No step opens it yet.' : 'The grid is full.';
  const { place, eliminate } = steps[0].step;
  const end = isStuck ? ` Stuck after step ${steps.length}.` : '';
  return `Opens at ${cellName((place ?? eliminate[0]).cell, size)}. Hardest: ${steps[hardest].step.title}, step ${hardest + 1}.${end}`;
}

export function SetterPanel({ state, space }: InSpace<{ state: SetterState }>): ReactElement {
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
    ...ruleLines(ruleTextOf(sheet), columns),
  ];
  const keys = {
    Tool: 't',
    ...(state.selection.length > 0 ? { Add: 'enter' } : { Try: 'P' }),
    Undo: 'u',
  } as ButtonKeys;
  const heading = spread(columns < 30 ? 'Path' : 'Solving path', level, columns, ['strong', 'faint']);
  return (
    <Box flexDirection="column" flexGrow={1}>
      <Banner text={banner} look={look} />
      <Lines lines={wrapped(text, columns)} columns={columns} rows={rows} />
      <Lines lines={[heading]} columns={columns} />
      <Bars bars={path ? pathBars(path, columns) : []} space={{ columns, rows: 1 }} />
      <Lines lines={rest} columns={columns} rows={space.rows - rows - 4} />
      <Buttons keys={keys} lit={['enter']} columns={Math.min(columns, 29)} />
    </Box>
  );
}
