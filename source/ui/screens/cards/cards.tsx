import { DECK_SIZE } from '../../../logic/cards/card-pile.js';
import { cardsAtSeat, percent } from '../../../logic/cards/odds.js';
import { grouped, printable } from '../../../logic/words.js';
import type { CardsState } from '../../../state/cards/table.js';
import { aceIndex, flightOf, isDealt, landedCount, searchedCount } from '../../../state/cards/table.js';
import type { View } from '../../view.js';
import { Chart } from './chart.js';
import { Table } from './table.js';

const WHO_WINS = 'Whoever gets the Ace of Spades wins.';

/** The call that a paused deal made last, and what came of it. */
function lastCall(state: CardsState): string {
  const [dealt, searched] = [landedCount(state), searchedCount(state) - 1];
  if (searched >= 0) {
    const index = aceIndex(state, searched);
    return `piles[${searched}].find(SPADES, ACE) gives ${index}: ${index < 0 ? 'it is not in this pile' : 'the index of the ace'}.`;
  }
  if (dealt === 0) return `The deck has all ${DECK_SIZE} cards.`;
  const seat = (dealt - 1) % state.players;
  const count = cardsAtSeat(seat, state.players, dealt);
  return `piles[${seat}].addToBottom(deck.remove(0)) moves ${state.hands[seat][count - 1]}. Deck: ${DECK_SIZE - dealt}, player ${seat + 1}: ${count}.`;
}

function commentary(state: CardsState): string {
  const [flight, cards] = [flightOf(state), state.hands[state.seat].length];
  if (state.view === 'odds') return "A seat's chance is its share of the 52 cards.";
  if (isDealt(state))
    return `Player ${state.seat + 1} has ${cards} of the ${DECK_SIZE} cards, so the chance of the ace was ${percent(cards / DECK_SIZE, 0)}.`;
  if (state.isPaused) return lastCall(state);
  if (flight) return `Card ${landedCount(state) + 1} of ${DECK_SIZE} goes to player ${flight.seat + 1}. ${WHO_WINS}`;
  return `${landedCount(state) === 0 ? 'The deck is shuffled' : 'Each pile is searched'}. ${WHO_WINS}`;
}

export const cardsView: View<CardsState> = {
  title: 'Card table',
  detail: ({ players, order, isSorted, speed }) =>
    `${grouped(players)} players${isSorted ? ' · sorted' : ''}${speed === 1 ? '' : ` · ${speed}× speed`} · ` +
    (typeof order === 'string' ? `seed ${printable(order)}` : 'your deck'),
  status: (state) => commentary(state),
  Content: (props) => (props.state.view === 'odds' ? <Chart {...props} /> : <Table {...props} />),
};
