import { listOf, printable, range, shortened } from '../../logic/common.js';
import { isOwnText, mayHideRules, parseClueValue, ruleTextOf, usedFields } from '../../logic/sudoku/codes/index.js';
import type { Grid } from '../../logic/sudoku/grid/index.js';
import { boxShapeOf, isWrong, makeRules, requireVariantSize, valueText } from '../../logic/sudoku/grid/index.js';
import type { Clue, ClueKind, Rules } from '../../logic/sudoku/rules/index.js';
import { drawnRegions, isKind, JIGSAW, KINDS, kindOfClue, variantOf } from '../../logic/sudoku/rules/index.js';
import type { Analysis } from '../../logic/sudoku/set/analysis.js';
import { cluesFrom, selectionOf, withRegion } from '../../logic/sudoku/set/gestures.js';
import type { Blame } from '../../logic/sudoku/set/solutions.js';
import { ask, chooseFrom, describeKinds, type Outcome, say, searchList } from '../core/index.js';
import { targetsOf } from '../desk/selection.js';
import { type Editor, type Sheet, sheetOf, withSheet } from '../editor/editor.js';

export interface SetterState extends Editor {
  /** The name of the draft's file. */
  readonly id: string;
  /** A kind of clue, or the jigsaw's regions. */
  readonly tool: string;
  /** The clue that Enter changes, and X removes. */
  readonly picked?: Clue;
  /** What is known of a sheet. It counts only while that is the sheet on the desk. */
  readonly known?: { readonly sheet: Sheet; readonly analysis?: Analysis; readonly spare?: Blame };
  /** The step of the solving path that is on the board. */
  readonly walk?: number;
  readonly hidesDigits?: boolean;
}

type Result = Outcome<SetterState>;

export function knownOf(state: SetterState): { readonly analysis?: Analysis; readonly spare?: Blame } {
  return state.known?.sheet === sheetOf(state) ? state.known : {};
}

export function toolKind({ tool }: SetterState): ClueKind | undefined {
  return isKind(tool) ? kindOfClue({ kind: tool }) : undefined;
}

/** The clue that is picked, for as long as it is there and some cells are selected. */
export function pickedClue(state: SetterState): Clue | undefined {
  return state.selection.length > 0 ? sheetOf(state).rules.clues.find((clue) => clue === state.picked) : undefined;
}

export function withRules(state: SetterState, rules: Rules, cursor = state.cursor): SetterState {
  return { ...withSheet(state, { ...sheetOf(state), rules }, cursor), picked: undefined };
}

function withOnly(state: SetterState, clues: readonly Clue[]): SetterState {
  return withRules(state, makeRules({ ...sheetOf(state).rules, clues }, true));
}

/** A new clue takes the place of one of its shape that stands just there, and a cage of the cages that it overlaps. */
function withClues(state: SetterState, added: readonly Clue[]): Result {
  const { size, rules } = sheetOf(state);
  // This refuses a clue that no grid could keep.
  const { clues: made } = makeRules({ ...rules, clues: added });
  const isReplaced = (old: Clue): boolean =>
    old === pickedClue(state) ||
    made.some((clue) => {
      const { shape, value } = kindOfClue(clue);
      if (shape === 'area' && value)
        return old.kind === clue.kind && old.cells.some((cell) => clue.cells.includes(cell));
      return (
        kindOfClue(old).shape === shape &&
        `${old.cells} ${old.outside}` === `${clue.cells} ${clue.outside}` &&
        (old.kind === clue.kind || !shape.endsWith('path'))
      );
    });
  const next = makeRules({ ...rules, clues: [...rules.clues.filter((old) => !isReplaced(old)), ...made] }, true);
  // In a killer, the cursor goes on to the first cell that has no cage.
  const isFree = (cell: number): boolean =>
    !next.clues.some(({ kind, cells }) => kind === made[0].kind && cells.includes(cell));
  const onward = toolKind(state)?.shape === 'area' && !pickedClue(state) ? range(size * size).find(isFree) : undefined;
  return { state: withRules(state, next, onward) };
}

/** Makes the selection a clue of the tool in hand. It asks for a value first where the rule has one, starting from `typed`. */
export function addClue(state: SetterState, typed = ''): Result {
  const { size, rules } = sheetOf(state);
  const [kind, cells] = [toolKind(state), targetsOf(state)];
  requireVariantSize(size);
  if (!kind) {
    const next = withRegion(rules, cells);
    return { state: withRules(state, next, Math.max(0, drawnRegions(next).indexOf(-1))) };
  }
  const { value, name, shape } = kind;
  const pill = shape === 'pill path' ? Number(typed) || pickedClue(state)?.partners?.length : 1;
  const clues = cluesFrom(kind, cells, size, pill);
  // A gesture that makes no clue is refused before any question.
  makeRules({ ...rules, clues }, true);
  if (!value || !(typed || value.isNeeded || shape === 'area' || pickedClue(state))) return withClues(state, clues);
  const submit = (current: SetterState, text: string): Result => {
    const own = text === 'none' && !value.isNeeded ? '' : text.replaceAll(' ', '');
    const valued = clues.map((clue) => ({ ...clue, value: parseClueValue(kind, own, `the ${value.name}`) }));
    return withClues(current, valued);
  };
  const old = state.picked && pickedClue(state) && valueText(state.picked);
  const placeholder =
    old || (value.letters ? listOf(Object.keys(value.letters), 'or') : `a number${value.isNeeded ? '' : ', or none'}`);
  return ask(
    {
      label: `The ${value.name} of this ${name}`,
      placeholder,
      fallback: old || (value.isNeeded ? undefined : 'none'),
      submit,
    },
    typed,
  );
}

/** The clues at the cursor, the smallest first. */
export function cluesHere(state: SetterState): Clue[] {
  const here = sheetOf(state).rules.clues.filter((clue) => selectionOf(clue).includes(state.cursor));
  return here.sort((a, b) => a.cells.length - b.cells.length);
}

export function pickNext(state: SetterState): Result {
  const here = cluesHere(state);
  const picked = here[(here.indexOf(pickedClue(state) as Clue) + 1) % here.length];
  return picked
    ? { state: { ...state, picked, tool: picked.kind, selection: selectionOf(picked), isHeld: false } }
    : say('There is no clue here.');
}

export function removeClue(state: SetterState): Result {
  const { rules } = sheetOf(state);
  const clue = pickedClue(state) ?? (toolKind(state) || boxShapeOf(rules) ? cluesHere(state)[0] : undefined);
  if (clue)
    return {
      state: withOnly(
        state,
        rules.clues.filter((each) => each !== clue),
      ),
    };
  if (boxShapeOf(rules)) return say('There is no clue here.');
  const hasRegions = drawnRegions(rules).some((region) => region >= 0);
  const boxes = makeRules({ size: rules.size, clues: rules.clues }, true);
  return { state: withRules(state, hasRegions ? withRegion(rules, targetsOf(state), true) : boxes) };
}

/** Every rule is a tool. One that binds the whole grid, or has clues of its own, is switched on or off at once. */
export function chooseTool(state: SetterState): Result {
  const { size, rules } = sheetOf(state);
  requireVariantSize(size);
  const without = (some: readonly Clue[]): Clue[] =>
    rules.clues.filter((clue) => !some.some(({ kind, cells }) => clue.kind === kind && `${cells}` === `${clue.cells}`));
  const isOn = (some: readonly Clue[]): boolean => without(some).length < rules.clues.length;
  const tools = KINDS.flatMap((kind) => {
    const own = rules.clues.filter((clue) => clue.kind === kind.id);
    const switched = (label: string, clues: Clue[]) => ({
      ...describeKinds(label, [kind]),
      detail: isOn(clues) ? '✓' : '',
      tool: state.tool,
      clues,
    });
    if (kind.shape === 'global') return [switched(kind.name, [{ kind: kind.id, cells: [] }])];
    const drawn = { ...describeKinds(kind.name, [kind]), detail: String(own.length || ''), tool: kind.id, clues: [] };
    return [drawn, ...(kind.fixed ? [switched(variantOf(kind), kind.fixed(size))] : [])];
  }).sort((a, b) => Number(a.clues.length > 0) - Number(b.clues.length > 0));
  const regions = { ...describeKinds('jigsaw region', []), tool: JIGSAW, clues: [] };
  return searchList('Tools', [...tools, regions], (current, { tool, clues }) => {
    if (clues.length === 0) return { state: { ...current, tool, picked: undefined } };
    return { state: withOnly(current, isOn(clues) ? without(clues) : [...rules.clues, ...clues]) };
  });
}

/** The title, the setter and the rule text, each in a field. */
export function editWords(state: SetterState): Result {
  const sheet = sheetOf(state);
  const fields = [
    { name: 'title', label: 'Title', text: sheet.source?.title ?? '' },
    { name: 'setter', label: 'Setter', text: sheet.source?.setter ?? '' },
    { name: 'text', label: 'Rule text', text: ruleTextOf(sheet).replaceAll('\n', ' ') },
  ];
  const items = fields.map(({ label, text }) => ({ label, detail: shortened(printable(text), 44) }));
  return chooseFrom('The title, the setter and the rules', items, (_state, index) => {
    const { name, label, text } = fields[index];
    const submit = (current: SetterState, typed: string): Result => {
      // The text goes on following the clues until it is changed, and again once it is emptied.
      const own = isOwnText(typed.trim(), sheet.rules) ? '' : typed.trim();
      return typed === text
        ? {}
        : { state: withSheet(current, { ...sheet, source: usedFields({ ...sheet.source, [name]: own }) }) };
    };
    return ask({ label, fallback: ' ', submit }, printable(text));
  });
}

/** The draft as a puzzle for others. It holds its solution where that is known to be the only one. */
export function publishable(state: SetterState): Grid {
  const { size, rules, cells, candidates, source } = sheetOf(state);
  const { count, isExact, solution } = knownOf(state).analysis ?? {};
  // A solution that came with the puzzle may rest on a rule that only its text states.
  const stored =
    source?.solution?.every((digit, cell) => !isWrong(cells, cell, digit)) && (rules === state.first.rules || !isExact)
      ? source.solution
      : undefined;
  const own = (mayHideRules(sheetOf(state)) && stored) || (isExact && count === 1 ? solution : stored);
  return { size, rules, cells, candidates, source: usedFields({ ...source, solution: own }) };
}
