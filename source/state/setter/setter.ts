// The desk on which a puzzle is set, or typed in from a newspaper.

import { counted, range, shortened } from '../../logic/common.js';
import type { Draft } from '../../logic/jobs.js';
import { creditOf, toFpuzzles, toSudokuPad } from '../../logic/sudoku/codes/index.js';
import { isSamePuzzle } from '../../logic/sudoku/game/game.js';
import { emptyGrid, type Grid, SYMBOLS, valueName } from '../../logic/sudoku/grid/grid.js';
import { cellName, classicRules, isClassic, makeRules, type Size, sizeName } from '../../logic/sudoku/grid/index.js';
import type { Variant } from '../../logic/sudoku/rules/variants.js';
import { cluesOf, JIGSAW, KILLER, kindName, kindsOf, variantsOf } from '../../logic/sudoku/rules/variants.js';
import type { Blame } from '../../logic/sudoku/set/solutions.js';
import { askToPrint, chooseSize, commonBindings, copy, digitKeys, digitOfKey, endOf } from '../core/common-keys.js';
import { chooseFrom, listSaved, type SavedList, waitFor } from '../core/dialogs.js';
import type { Context, Effect, Outcome, Screen } from '../core/index.js';
import { ARROW_KEYS, bind, JUMP_KEYS, moveInList, say, under, when } from '../core/index.js';
import { type GridLoader, holdsGrid, offerFile, pasteGrid } from '../core/load-grid.js';
import { endSelection, selectedBy, selectionBindings } from '../desk/selection.js';
import {
  editorBindings,
  editorHost,
  sheetOf,
  startEditor,
  typeValue,
  withSheet,
  withValues,
} from '../editor/editor.js';
import {
  addClue,
  chooseTool,
  cluesHere,
  editWords,
  knownOf,
  pickedClue,
  pickNext,
  publishable,
  removeClue,
  type SetterState,
  toolKind,
} from './draft.js';

type Result = Outcome<SetterState>;

function deskWith({ id, puzzle }: Draft, variants = variantsOf(puzzle.rules)): SetterState {
  const tools = variants.flatMap((variant) =>
    variant === JIGSAW && puzzle.rules.partial
      ? JIGSAW
      : kindsOf(variant).flatMap(({ id: kind, shape }) => (shape === 'global' ? [] : kind)),
  );
  return { ...startEditor(puzzle), id, tool: tools[0] ?? kindsOf(KILLER)[0].id };
}

function openDraft(draft: Draft, variants?: Variant[]): Result {
  const isBlank = isClassic(draft.puzzle.rules) && !draft.puzzle.cells.some(Boolean) && !draft.puzzle.source;
  // A blank grid gets a file only once something is on it.
  return { state: deskWith(draft, variants), effects: isBlank ? [] : [{ kind: 'open-draft', draft }] };
}

function newDraft(size: Size, variants: readonly Variant[], { seed }: Context): Result {
  const regions = variants.includes(JIGSAW) ? range(size * size).map(() => null) : undefined;
  const rules = makeRules({ size, regions, clues: variants.flatMap((variant) => cluesOf(variant, size)) });
  return { state: deskWith({ id: seed, puzzle: emptyGrid(rules) }, [...variants]) };
}

const LOADER: GridLoader<SetterState> = {
  anyValues: false,
  load: (state, grid, { seed }) => {
    const sheet = sheetOf(state);
    // Bare digits fill the rules that have been drawn. Any other puzzle is a draft of its own.
    const isBare = isClassic(grid.rules) && grid.size === sheet.size && !grid.candidates && !grid.source;
    if (!isBare) return openDraft({ id: seed, puzzle: grid });
    const givens = grid.cells.map((digit) => digit || null);
    return { state: withSheet(state, withValues(sheet, 0, givens), 0) };
  },
};

const DRAFTS: SavedList<SetterState, Draft> = {
  title: 'Drafts',
  describe: ({ puzzle }) => ({
    label: shortened(creditOf(puzzle) || kindName(puzzle.size, variantsOf(puzzle.rules)), 30),
    preview: puzzle,
  }),
  open: openDraft,
  remove: (state, draft, context) => ({
    ...(state.id === draft.id && newDraft(sheetOf(state).size, [], context)),
    effects: [{ kind: 'delete-draft', draft }],
  }),
  whenEmpty: () => say('There is no saved draft.'),
};

function listDrafts(): Result {
  return waitFor('Looking for drafts', { kind: 'list-drafts' }, (_state, all, context) =>
    listSaved(DRAFTS, all, context),
  );
}

function typeGiven(state: SetterState, digit: number): Result {
  const { size } = sheetOf(state);
  return digit > size
    ? say(`A ${sizeName(size)} holds only 1 to ${valueName(size, size)}.`, 'bad')
    : { state: typeValue(state, digit || null) };
}

function addBestGiven(state: SetterState): Result {
  const { analysis } = knownOf(state);
  if (!analysis?.bestGiven)
    return say(analysis?.isDone ? 'No cell is known to be open.' : 'That is still being worked out.');
  const { cell, digit } = analysis.bestGiven;
  return {
    state: withSheet(state, withValues(sheetOf(state), cell, [digit]), cell),
    ...say(`${cellName(cell, sheetOf(state).size)} is now ${SYMBOLS[digit]}.`),
  };
}

function markSpare(state: SetterState): Result {
  const sheet = sheetOf(state);
  const mark = (current: SetterState, spare: Blame | undefined): Result => {
    if (!spare) return say('A puzzle needs one solution first.');
    const count = spare.givens.length + spare.clues.length;
    const some = `Any one of these ${counted(count, 'part')} can go, and one solution is left.`;
    const known = { ...knownOf(current), sheet, spare };
    return { state: { ...current, known }, ...say(count > 0 ? some : 'It needs every given and every clue.') };
  };
  return waitFor('Trying it without each part', { kind: 'spare', grid: sheet }, mark, true);
}

function walk(state: SetterState, key: string): Result {
  const { length = 0 } = knownOf(state).analysis?.path?.steps ?? {};
  if (length === 0) return say('There is no solving path to walk yet.');
  return { state: { ...state, walk: state.walk === undefined ? 0 : moveInList(state.walk, length, key) } };
}

function copyLink(state: SetterState): Result {
  const items = [{ label: 'A SudokuPad link' }, { label: 'An f-puzzles link' }];
  return chooseFrom('Copy it with its solution', items, (_state, index) =>
    copy((index === 0 ? toSudokuPad : toFpuzzles)(publishable(state))),
  );
}

const HOST = editorHost<SetterState>();
const [ARROWS, ...EDITS] = editorBindings(selectionBindings(HOST), LOADER);
const withTool = (tool: string) => (state: SetterState) => addClue({ ...state, tool });
const isWalking = (state: SetterState): boolean => !!knownOf(state).analysis?.path?.steps[state.walk ?? -1];
const takesValue = (state: SetterState): boolean =>
  state.selection.length > 0 && (!!toolKind(state)?.value || toolKind(state)?.shape === 'pill path');
const valueWord = (state: SetterState): string => toolKind(state)?.value?.name ?? 'pill';
const addWord = (state: SetterState): string => (pickedClue(state) ? 'change' : 'add');
const GIVEN_KEYS = digitKeys((state: SetterState) => sheetOf(state).size);
const canAdd = (state: SetterState): boolean =>
  state.selection.length > 0 || ['cell', 'corner'].includes(toolKind(state)?.shape ?? '');

export const setterScreen: Screen<SetterState, 'setter'> = {
  initial: () => deskWith({ id: '', puzzle: emptyGrid(classicRules(9)) }),
  bindings: [
    ...when(isWalking, [bind(['←→', [...ARROW_KEYS, ...JUMP_KEYS, ',', '.']], 'step', 'walk the solving path', walk)]),
    ARROWS,
    ...when(takesValue, [bind(['0-9', [...'0123456789']], valueWord, "the clue's number, or pill", addClue)]),
    bind(GIVEN_KEYS, 'given', 'type a given, and move on', (state, key) => typeGiven(state, digitOfKey(key))),
    bind('space 0 .', '', 'skip a cell (also 0 .)', (state) => typeGiven(state, 0)),
    bind('t v', 'tool', 'choose a rule to draw', chooseTool),
    ...when(canAdd, [bind('enter', addWord, 'make the selection a clue', (state) => addClue(state))]),
    bind('enter', '', 'play it as a game', (state) => ({
      go: { screen: 'play', start: 'puzzle', grid: publishable(state) },
    })),
    bind('tab', (state) => cluesHere(state).length > 0 && 'pick', 'pick a clue here, to change', pickNext),
    bind('X', (state) => cluesHere(state).length > 0 && 'remove', 'remove the clue here', removeClue),
    ...EDITS,
    ...under<SetterState>('Tools', [
      bind('K', '', 'make the selection a cage', withTool(kindsOf(KILLER)[0].id)),
      bind('J', '', 'make it a jigsaw region', withTool(JIGSAW)),
      bind('w', 'walk', 'walk the solving path', (state) => walk({ ...state, walk: undefined }, '')),
      bind('+', '', 'add the most telling given', addBestGiven),
      bind('-', '', 'mark what is not needed', markSpare),
      bind('m', '', 'show or hide the candidates', (state) => ({
        state: { ...state, hidesDigits: !state.hidesDigits },
      })),
    ]),
    ...under<SetterState>('The puzzle', [
      bind('P', 'try', 'try it, for no record', (state) => ({ go: { screen: 'trial', grid: publishable(state) } })),
      bind('Y', 'link', 'copy a link with a solution', copyLink),
      bind('I', 'title', 'title, setter and rule text', editWords),
      bind('p', '', 'print it to a PDF', (state) => askToPrint(publishable(state), state.id)),
      bind('L', '', 'list the drafts', listDrafts),
      bind('n s', '', 'begin a new draft', () =>
        chooseSize('A new draft', 9, (_, size, now) => newDraft(size, [], now)),
      ),
      bind('R', '', 'clear the grid', (state) => ({
        state: withSheet(state, emptyGrid(classicRules(sheetOf(state).size)), 0),
      })),
    ]),
    ...commonBindings(...endOf<SetterState>('walk', 'stop', 'stop the walk'), ...endSelection(HOST)),
  ],
  // What was typed before is kept, unless it became the game at hand.
  enter: (state, { size, variants = [], playing, grid, file }, context) => {
    if (grid) return openDraft({ id: context.seed, puzzle: grid });
    const fresh = newDraft(size ?? 9, variants, context);
    if (file) return { ...fresh, ...offerFile(fresh.state as SetterState, file, LOADER, context) };
    const isWanted = (puzzle: Grid): boolean =>
      (size ?? puzzle.size) === puzzle.size &&
      !(playing && isSamePuzzle(playing, puzzle)) &&
      variants.every((each) => variantsOf(puzzle.rules).includes(each));
    if (state.id) return isWanted(sheetOf(state)) ? {} : fresh;
    return waitFor('Looking for the last draft', { kind: 'list-drafts' }, (_state: SetterState, [last]) =>
      last && isWanted(last.saved.puzzle) ? openDraft(last.saved) : fresh,
    );
  },
  leaveIfEmpty: ({ id }) => (id ? undefined : 'back'),
  save: (before, after) => {
    const puzzle = sheetOf(after);

    if (sheetOf(before) === sheetOf(after)) return [];
    const saving: Effect[] = before.id === after.id ? [{ kind: 'save-draft', draft: { id: after.id, puzzle } }] : [];
    return [...saving, { kind: 'analyse', grid: sheetOf(after) }];
  },
  onNotice: (state, notice) => {
    if (notice.kind === 'renamed') return state.id === notice.from ? { ...state, id: notice.to } : state;
    if (notice.kind !== 'analysed' || notice.grid !== sheetOf(state)) return state;
    return {
      ...state,
      walk: notice.analysis.path && state.walk,
      known: { ...knownOf(state), sheet: notice.grid, analysis: notice.analysis },
    };
  },
  isPaste: holdsGrid,
  paste: (_state, text) => pasteGrid(text, LOADER),
  takesDrags: true,
  pick: (state, picked) => {
    if (picked.part === 'step') return { state: { ...state, walk: picked.index } };
    if (picked.isDouble && !state.isHeld) return pickNext({ ...state, cursor: picked.index });
    // A drag that only clips the side of a cell is on its way to the one beyond the corner.
    const isClipped =
      picked.part === 'drag' &&
      picked.isAtSide &&
      (toolKind(state)?.shape.endsWith('path') || toolKind(state)?.shape === 'slant');
    return isClipped || (picked.part && picked.part !== 'drag')
      ? {}
      : { state: { ...HOST.withDesk(state, selectedBy(state, picked)), walk: undefined } };
  },
};
