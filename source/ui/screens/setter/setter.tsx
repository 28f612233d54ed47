import type { ReactElement } from 'react';
import { creditOf } from '../../../logic/sudoku/codes/understanding.js';
import { allDigits, digitBit, digitsOf, isClassic, sizeName } from '../../../logic/sudoku/grid/index.js';
import { kindOfClue } from '../../../logic/sudoku/rules/registry.js';
import { boardBefore } from '../../../logic/sudoku/set/analysis.js';
import { GESTURES, selectionOf } from '../../../logic/sudoku/set/gestures.js';
import type { Blame } from '../../../logic/sudoku/set/solutions.js';
import { linkLine } from '../../../logic/sudoku/techniques/step-figures.js';
import { counted } from '../../../logic/words.js';
import { showStep } from '../../../state/core/shown-step.js';
import { sheetOf } from '../../../state/editor/editor.js';
import { knownOf, pickedClue, type SetterState, toolKind } from '../../../state/setter/draft.js';
import { type CellLook, leastBoardRows, SELECTED_SIGN, STATUS_SIGNS, valueLooks } from '../../board/index.js';
import { type ContentProps, type Role, type Theme, useTheme, type View } from '../../components/index.js';
import { StepBoard } from '../../step/step-board.js';
import { FEW_OPEN, openCells, SetterPanel } from './setter-panel.js';

function deskLooks(state: SetterState, { hasColour }: Theme): CellLook[] {
  const sheet = sheetOf(state);
  const { analysis, spare } = knownOf(state);
  const cellsOf = (blame: Blame | undefined): number[] =>
    blame ? [...blame.givens, ...blame.clues.flatMap((index) => selectionOf(sheet.rules.clues[index]))] : [];
  const [blamed, unneeded, open] = [cellsOf(analysis?.conflict), cellsOf(spare), analysis ? openCells(analysis) : []];
  return valueLooks(sheet).map((look, cell) => {
    const unsure = analysis?.unsure?.[cell] ?? 0;
    const digits = (analysis?.digits?.[cell] ?? 0) | unsure;
    const marks = Object.fromEntries(
      digitsOf(digits).flatMap((digit) =>
        unsure
          ? [[digit, digitBit(digit) & unsure ? { role: 'rule' as const, sign: '?' } : { role: 'strong' as const }]]
          : [],
      ),
    );
    const tinted = (tile: Role, sign: string): Partial<CellLook> => ({
      tile,
      sign: !hasColour || cell === state.cursor ? sign : undefined,
    });
    return {
      ...look,
      // A cell that can still be anything has nothing to tell.
      ...(!state.hidesDigits && digits !== allDigits(sheet.size) && { notes: digits, marks }),
      isCursor: cell === state.cursor,
      ...(open.length <= FEW_OPEN && open.includes(cell) && tinted('litTile', ':')),
      ...(unneeded.includes(cell) && tinted('linkTile', '-')),
      ...(blamed.includes(cell) && tinted('faultTile', STATUS_SIGNS.BAD)),
      ...(state.selection.includes(cell) && tinted('selectedTile', SELECTED_SIGN)),
    };
  });
}

function Setter({ state, space }: ContentProps<SetterState>): ReactElement {
  const theme = useTheme();
  const [puzzle, { selection, walk = -1 }] = [sheetOf(state), state];
  const path = knownOf(state).analysis?.path;
  const shown = path?.steps[walk] && showStep(path.steps[walk].step, 'proof');
  const position = shown && boardBefore(puzzle, path, walk);
  const notes = position?.candidates.map((digits) => (digits === allDigits(puzzle.size) ? 0 : digits));
  const looks = position ? valueLooks(position, puzzle.cells, notes) : deskLooks(state, theme);
  // A path shows its order as it is drawn.
  const drawn = !shown && toolKind(state)?.shape.endsWith('path') ? selection.slice(1) : [];
  const figures = drawn.map((cell, at) => linkLine(puzzle, selection[at], cell, true));
  return (
    <StepBoard {...{ puzzle, space, looks, shown, figures }} keys={{ Next: 'right', Back: 'left', Stop: 'escape' }}>
      {(inner) => <SetterPanel state={state} space={inner} />}
    </StepBoard>
  );
}

function howTo(state: SetterState): string {
  const sheet = sheetOf(state);
  const { steps = [], isStuck } = knownOf(state).analysis?.path ?? {};
  const { walk = -1 } = state;
  if (steps[walk])
    return `Step ${walk + 1} of ${steps.length}, rated ${(steps[walk].rating / 10).toFixed(1)}.${isStuck && walk === steps.length - 1 ? ' After it, the path is stuck.' : ''}`;
  const [kind, picked] = [toolKind(state), pickedClue(state)];
  if (picked)
    return `This ${kindOfClue(picked).name} is picked. Enter changes it, X removes it, and Tab picks the next.`;
  if (!kind) return `Select the ${sheet.size} cells of a region: drag, Shift and arrows, or V. Then Enter.`;
  if (state.selection.length > 0 && kind.value) return `Type its ${kind.value.name}, or press Enter.`;
  if (isClassic(sheet.rules) && kind.shape === 'area' && state.selection.length === 0)
    return 'Type the givens row by row; Space skips a cell. Press t to draw a rule.';
  return GESTURES[kind.shape];
}

export const setterView: View<SetterState> = {
  title: (state) => creditOf(sheetOf(state)) || 'Set a puzzle',
  detail: (state) => {
    const { size, rules, cells } = sheetOf(state);
    return `${sizeName(size)} · ${counted(cells.filter(Boolean).length, 'given')} · ${counted(rules.clues.length, 'clue')}`;
  },
  status: (state) => howTo(state),
  leastRows: (state) => leastBoardRows(sheetOf(state)),
  Content: Setter,
};
