// The tools to think with, which the game and practice share: selection, focus and paint.

import { range } from '../../logic/numbers.js';
import { type Board, batchOf, type Move } from '../../logic/sudoku/game/board.js';
import { digitBit, type Size, SYMBOLS } from '../../logic/sudoku/grid/index.js';
import type { Binding, Context, Keys, Outcome, Picked } from '../core/index.js';
import { bind, DIGIT_KEYS, digitKeys, digitOfKey, say, under, when } from '../core/index.js';
import { endSelection, NO_SELECTION, type Selecting, selectedBy, targetsOf } from './selection.js';

/** A digit that stays lit, or the cells that have two candidates. */
export type Focus = number | 'pairs';

/** Paint that stays on. Digit 0 paints cells, and any other paints that note. */
interface Brush {
  readonly colour: number;
  readonly digit: number;
}

export interface Desk extends Selecting {
  readonly board: Board;
  readonly focus?: Focus;
  readonly brush?: Brush;
}

export interface DeskHost<State> {
  deskOf(state: State): Desk;
  withDesk(state: State, change: Partial<Desk>): State;
  /** The notes that a cell shows. */
  notesOf(state: State, context: Context): readonly number[];
  move(state: State, move: Move, context: Context): Outcome<State>;
}

/** A sign for each colour of paint, from colour 1. */
export const PAINT_SIGNS = ['●', '▲', '■', '◆'];
export const PAINT_NAMES = ['teal', 'orange', 'purple', 'green'];

/** An answer to a question that one key settles. */
function answer<State>(keys: Keys<State>, word: string, run: Binding<State>['run']): Binding<State> {
  return bind(keys, word, word, run);
}

export function digitAnswer<State>(
  size: Size,
  word: string,
  run: (state: State, digit: number, context: Context) => Outcome<State>,
): Binding<State> {
  const keys = DIGIT_KEYS.filter((key) => digitOfKey(key) <= size);
  const [label] = digitKeys<State>(() => size);
  return answer<State>([label, keys], word, (state, key, context) => run(state, digitOfKey(key), context));
}

/** Paints the selection, and leaves the brush in hand. With `toggles`, cells that all have its colour lose it. */
function paintWith<State>(
  host: DeskHost<State>,
  state: State,
  brush: Brush,
  context: Context,
  toggles = false,
): Outcome<State> {
  const desk = host.deskOf(state);
  const { digit } = brush;
  const notes = host.notesOf(state, context);
  const cells = targetsOf(desk).filter((cell) => digit === 0 || notes[cell] & digitBit(digit));
  const holding = host.withDesk(state, { brush: brush.colour > 0 ? brush : desk.brush, isHeld: false });
  if (cells.length === 0) return { state: holding, ...say(`There is no note ${SYMBOLS[digit]} here to paint.`) };
  const colour = toggles && cells.every((cell) => desk.board.paint[cell][digit] === brush.colour) ? 0 : brush.colour;
  return host.move(holding, batchOf(cells.map((cell) => ({ kind: 'paint', cell, digit, colour }))), context);
}

function colourAnswers<State>(host: DeskHost<State>, digitOf: (state: State) => number): Binding<State>[] {
  const paint =
    (colour: number): Binding<State>['run'] =>
    (state, _key, context) =>
      paintWith(host, state, { colour, digit: digitOf(state) }, context);
  return [
    ...PAINT_SIGNS.map((sign, index) => answer(String(index + 1), `${sign} ${PAINT_NAMES[index]}`, paint(index + 1))),
    answer('0', 'none', paint(0)),
    answer<State>('X', 'clear all', (state, _key, context) => host.move(state, { kind: 'clear-paint' }, context)),
  ];
}

/** While paint is on, these keys come before a screen's own. */
export function brushBindings<State>(host: DeskHost<State>): Binding<State>[] {
  const brushOf = (state: State): Brush => host.deskOf(state).brush ?? { colour: 1, digit: 0 };
  const answers = colourAnswers(host, (state) => brushOf(state).digit);
  const run: Binding<State>['run'] = (state, key, context) =>
    answers.find(({ keys }) => keys.includes(key === 'x' ? '0' : key))?.run(state, key, context) ??
    say('Paint is on, and has the colours 1 to 4. Press w to switch it off.');
  return when(
    (state: State) => host.deskOf(state).brush,
    [
      bind('space enter', 'paint', 'paint, or unpaint', (state, _key, context) =>
        paintWith(host, state, brushOf(state), context, true),
      ),
      bind(['1-4', DIGIT_KEYS], 'colour', 'paint in that colour', run),
      bind('0 x', '', 'take the paint off (also x)', run),
      bind('X', 'clear all', 'clear all paint', run),
      bind('w', 'stop', 'switch paint off', (state) => ({ state: host.withDesk(state, { brush: undefined }) })),
    ],
  );
}

export function toolBindings<State>(host: DeskHost<State>): Binding<State>[] {
  const question = (label: string, answers: Binding<State>[]): Outcome<State> => ({
    dialog: { kind: 'next-key', label, answers },
  });
  const focusOn = (state: State, focus: Focus | undefined): Outcome<State> => ({
    state: host.withDesk(state, { focus }),
  });
  const askForColour = (_state: State, digit: number): Outcome<State> =>
    question(
      `Paint ${digit ? `the ${SYMBOLS[digit]} ` : ''}in which colour?`,
      colourAnswers(host, () => digit),
    );
  return under<State>('Tools', [
    bind('/', '', 'focus on a digit, or pairs', (state) =>
      question('Focus on which digit?', [
        digitAnswer(host.deskOf(state).board.size, 'a digit', focusOn),
        answer('/', 'cells with two candidates', (current) => focusOn(current, 'pairs')),
        answer('0', 'nothing', (current) => focusOn(current, undefined)),
      ]),
    ),
    bind(['w W', ['w', 'W']], '', 'paint cells, or notes', (state, key) => {
      const { board, focus } = host.deskOf(state);
      if (key === 'w' || typeof focus === 'number') return askForColour(state, key === 'w' ? 0 : Number(focus));
      return question('Paint which note?', [digitAnswer(board.size, 'a note', askForColour)]);
    }),
  ]);
}

/** Esc puts the tools down one at a time. */
export function toolEscapes<State>(host: DeskHost<State>): Binding<State>[] {
  const ending = (tool: 'brush' | 'focus', name: string): Binding<State>[] =>
    when(
      (state: State) => host.deskOf(state)[tool],
      [
        bind('esc', `end ${name}`, `end the ${name}`, (state) => ({
          state: host.withDesk(state, { [tool]: undefined }),
        })),
      ],
    );
  return [...endSelection(host), ...ending('brush', 'paint'), ...ending('focus', 'focus')];
}

/** A click or a drag on a cell. With paint on, it paints. A double click selects the cells with the same digit or paint. */
export function pickCell<State>(host: DeskHost<State>, state: State, picked: Picked, context: Context): Outcome<State> {
  const desk = host.deskOf(state);
  const { cells, paint } = desk.board;
  const isAlike = (cell: number): boolean =>
    cells[picked.index] ? cells[cell] === cells[picked.index] : paint[cell][0] === paint[picked.index][0];
  if (!desk.brush && picked.isDouble && !desk.isHeld && (cells[picked.index] || paint[picked.index][0]))
    return { state: host.withDesk(state, { cursor: picked.index, selection: range(cells.length).filter(isAlike) }) };
  if (!desk.brush) return { state: host.withDesk(state, selectedBy(desk, picked)) };
  if (picked.part === 'drag' && picked.index === desk.cursor) return {};
  const moved = host.withDesk(state, { cursor: picked.index, ...NO_SELECTION });
  return paintWith(host, moved, desk.brush, context, picked.part !== 'drag');
}
