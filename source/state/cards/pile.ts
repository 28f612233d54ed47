import { Card, parseCard, Suit, Value } from '../../logic/cards/card.js';
import { CardPile, DECK_SIZE } from '../../logic/cards/card-pile.js';
import { type History, movesBack, record } from '../../logic/history.js';
import type { Call } from '../../logic/sudoku/check/work.js';
import { commonBindings, moveBindings, undoBindings } from '../core/common-keys.js';
import { ask, bind, type Context, FRAME_MILLISECONDS, moveInGrid, type Outcome, type Screen } from '../core/index.js';

const SHIFT_MILLISECONDS = 90;

/** A method of CardPile that the learner called. */
interface PileCall extends Call {
  /** The pile after it. */
  readonly cards: readonly Card[];
  readonly removed?: Card;
}

/** A copy of a seat's pile, to try the exercise's methods on. */
export interface PileState {
  readonly seat: number;
  /** Every seat's cards, as the table has them. */
  readonly hands: readonly (readonly Card[])[];
  readonly calls: History<PileCall>;
  /** An index of the array, which may be that of a null. */
  readonly cursor: number;
  /** After a `remove`, the index of the gap as the cards shift left one by one. */
  readonly gap?: number;
}

type Result = Outcome<PileState>;

/** The array is shown, and walked, in rows of this many. */
export const SLOTS_A_ROW = 13;

export function pileOf({ calls, hands, seat }: PileState): CardPile {
  const pile = new CardPile();
  for (const card of calls.done?.top.cards ?? hands[seat]) pile.addToBottom(card);
  return pile;
}

function copyOf(hands: PileState['hands'], seat: number): PileState {
  return { hands, seat, calls: {}, cursor: 0 };
}

/** Runs a method of the library's real CardPile. What it throws is its result too. */
function run(state: PileState, call: string, method: (pile: CardPile) => unknown): PileState {
  const pile = pileOf(state);
  let made: Omit<PileCall, 'call' | 'cards'>;
  try {
    const result = method(pile) ?? `numCards = ${[...pile].length}`;
    made = { result: String(result), removed: result instanceof Card ? result : undefined };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    made = { result: `RangeError: ${error.message}` };
  }
  return { ...state, gap: undefined, calls: record(state.calls, { ...made, call, cards: [...pile] }) };
}

function remove(state: PileState, _key: string, { isAnimated }: Context): Result {
  const next = run(state, `remove(${state.cursor})`, (pile) => pile.remove(state.cursor));
  // The gap rests where it opened for a moment, before the first card moves.
  return { state: { ...next, gap: isAnimated && next.calls.done?.top.removed ? state.cursor - 3 : undefined } };
}

/** Enter alone takes the card that the field suggests. */
function askForCard(label: string, suggested: string, use: (state: PileState, card: Card) => PileState): Result {
  return ask({
    label,
    placeholder: suggested,
    fallback: suggested,
    submit: (state, text) => ({ state: use(state, parseCard(text)) }),
  });
}

function addToBottom(state: PileState): Result {
  const lastRemoved = [...movesBack(state.calls)].find(({ removed }) => removed)?.removed;
  return askForCard('Add which card', String(lastRemoved ?? '10H'), (current, card) => {
    const cursor = Math.min([...pileOf(current)].length, DECK_SIZE - 1);
    return { ...run(current, `addToBottom(${card})`, (pile) => pile.addToBottom(card)), cursor };
  });
}

function find(): Result {
  return askForCard('Find which card', 'AS', (state, card) => {
    const [suit, value] = [card.getSuit(), card.getValue()];
    const next = run(state, `find(${Suit[suit]}, ${Value[value]})`, (pile) => pile.find(suit, value));
    const index = Number(next.calls.done?.top.result);
    return { ...next, cursor: index < 0 ? state.cursor : index };
  });
}

const back = (): Result => ({ go: 'back' });

export const pileScreen: Screen<PileState, 'pile'> = {
  initial: () => copyOf([[]], 0),
  bindings: [
    ...moveBindings<PileState>((state, key) => ({
      state: { ...state, gap: undefined, cursor: moveInGrid(state.cursor, SLOTS_A_ROW, DECK_SIZE / SLOTS_A_ROW, key) },
    })),
    bind('x delete', ({ cursor }) => `remove(${cursor})`, 'remove(i) at the cursor', remove),
    bind('+ =', 'addToBottom', 'addToBottom(card)', addToBottom),
    bind('/', 'find', 'find(suit, value)', find),
    ...undoBindings<PileState, PileCall>(
      ({ calls }) => calls,
      (state, calls) => ({ state: { ...state, calls, gap: undefined } }),
    ),
    bind('tab shift-tab', 'next seat', "copy the next seat's pile", ({ hands, seat }, key) => ({
      state: copyOf(hands, (seat + hands.length + (key === 'tab' ? 1 : -1)) % hands.length),
    })),
    bind('v', '', 'back to the table', back),
    ...commonBindings<PileState>(bind('esc', 'table', 'back to the table', back)),
  ],
  enter: (_state, { hands, seat }) => ({ state: copyOf(hands, seat) }),
  pick: (state, { index }) => ({ state: { ...state, gap: undefined, cursor: index } }),
  passTime: (state, milliseconds) => {
    const gap = (state.gap ?? DECK_SIZE) + milliseconds / SHIFT_MILLISECONDS;
    return { ...state, gap: gap < [...pileOf(state)].length ? gap : undefined };
  },
  nextTick: ({ gap }) => (gap === undefined ? undefined : FRAME_MILLISECONDS),
};
