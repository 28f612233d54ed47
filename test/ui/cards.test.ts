import { expect, test } from 'vitest';
import { deal } from '../../source/logic/index.js';
import { seatingOf } from '../../source/ui/screens/cards/seating.js';
import { upTo } from '../support/grids.js';
import { cellsOf, KEYS, terminalShowing } from '../support/pty.js';
import { openScreen } from '../support/screen.js';

const table = (players, options) => openScreen({ screen: 'cards', players, seed: 'k3x9' }, options);
const SUITS = { '♣': 'C', '♥': 'H', '♠': 'S', '♦': 'D' };

/** The cards whose corners show: a rank, and the nearest suit below it. From the top, and from the left. */
function corners({ text }) {
  const lines = text.split('\n');
  return lines.flatMap((line, y) =>
    [...line.matchAll(/(?<=▏)(10|[2-9JQKA])/g)].map(({ 0: rank, index: x }) => ({
      card:
        rank +
        SUITS[
          /[♣♥♠♦]/.exec(
            lines
              .slice(y + 1, y + 4)
              .map((below) => below.slice(x, x + 7))
              .join(''),
          )?.[0]
        ],
      x,
      y,
    })),
  );
}

const cardsShown = (screen) => corners(screen).map(({ card }) => card);

/** The cards of a hand, in reading order. */
const inOrderShown = (screen, hand) => cardsShown(screen).filter((card) => hand.includes(card));

test('the deal takes some seconds, a card at a time, and then names the winner', () => {
  const screen = table(5);
  expect(screen.text).toContain('Whoever gets the Ace of Spades wins');
  expect(cardsShown(screen.wait(4400).press(' '))).toHaveLength(25);
  expect(screen.text).toContain('27 left');
  expect(cardsShown(screen.wait(9000).press('..,'))).toHaveLength(26);
  expect(screen.press(' ').wait(6500).text).toContain(`Player ${deal(5, 'k3x9').winner} wins with`);
});

test('the deck is shuffled, and then one card at a time flies, and slows down', () => {
  const screen = table(2, { columns: 200, rows: 55 });
  const backs = () => screen.text.match(/╳/g).length;
  const atRest = backs();
  screen.wait(190);
  expect(backs()).toBeGreaterThan(atRest);
  const [first] = deal(2, 'k3x9').piles[0];
  const places = [680, 45, 45].map((time) => corners(screen.wait(time)));
  expect(places.map((cards) => cards.map(({ card }) => card))).toEqual([[first], [first], [first]]);
  const [a, b, c] = places.map(([{ x }]) => x);
  expect([a - b > b - c, b > c]).toEqual([true, true]);
});

test('stepping names each call and both counts, and ends with find on each pile', () => {
  const screen = table(4).press('.....');
  expect(screen.text).toMatch(/piles\[0\]\.addToBottom\(deck\.remove\(0\)\).*47.*2/);
  const { piles, winner } = deal(4, 'k3x9');
  screen.press('.'.repeat(47));
  for (const [seat, cards] of piles.entries()) {
    expect(screen.press('.').text).toContain(`piles[${seat}].find(SPADES, ACE) gives ${cards.indexOf('AS')}`);
    expect(screen.text).not.toContain('wins with');
  }
  expect(screen.press('.').text).toContain(`♛ Player ${winner} wins`);
});

test.each(['', '\r'])('after %j, every arrow picks a seat and keeps the deal', (keys) => {
  const screen = table(4)
    .wait(2000)
    .press(keys + KEYS.home);
  const { hands, beat } = screen.state;
  const picked = [KEYS.right, KEYS.down, KEYS.left, KEYS.up].map((key) => screen.press(key).state.seat);
  expect([picked, screen.state.beat]).toEqual([[1, 2, 1, 0], beat]);
  expect(screen.state.hands).toBe(hands);
});

const SIZES = [
  [80, 20],
  [80, 24],
  [100, 30],
  [120, 36],
  [160, 45],
];

test.each([2, 3, 4, 5, 6, 7, 8])(
  '%d players: each seat has its name and count, and the banner covers no card',
  (players) => {
    const { text } = table(players, { isAnimated: false });
    const { piles, winner } = deal(players, 'k3x9');
    expect(cardsShown({ text }).sort()).toEqual(piles.flat().sort());
    for (const [seat, pile] of piles.entries()) expect(text).toContain(`Player ${seat + 1}  ${pile.length} cards`);
    expect(text.split('\n').slice(8, 14).join('')).toMatch(new RegExp(`Player ${winner} wins with.*the Ace of Spades`));
  },
);

test.each(SIZES)('at %d×%d, 2 to 8 seats go evenly and clockwise round the middle', (columns, rows) => {
  for (let players = 2; players <= 8; players++) {
    const angles = seatingOf(players, { columns, rows: rows - 3 }).seats.map((seat) =>
      Math.atan2((seat.y + seat.rows / 2) / (rows - 3) - 0.5, (seat.x + seat.columns / 2) / columns - 0.5),
    );
    const shares = angles.map(
      (angle, seat) => (((angles[(seat + 1) % players] - angle) / (2 * Math.PI) + 1) % 1) * players,
    );
    expect([shares.length, Math.min(...shares) > 0.55, Math.max(...shares) < 1.45], String(shares)).toEqual([
      players,
      true,
      true,
    ]);
  }
});

test('for any number of players, no seat overlaps another, the centre or the rim', () => {
  const meet = (a, b) => a.x < b.x + b.columns && b.x < a.x + a.columns && a.y < b.y + b.rows && b.y < a.y + a.rows;
  for (const [columns, rows] of SIZES) {
    for (const players of [...upTo(53).map((count) => count + 2), 1000]) {
      const { seats, centre } = seatingOf(players, { columns, rows: rows - 3 });
      const boxes = [...seats, centre];
      const isOff = (box) => box.x < 2 || box.y < 1 || box.x + box.columns > columns - 2 || box.y + box.rows > rows - 4;
      const wrong = boxes.filter((box) => isOff(box) || boxes.some((other) => other !== box && meet(box, other)));
      expect(wrong, `${players} at ${columns}×${rows}`).toEqual([]);
    }
  }
});

test('any way of watching ends in the same picture', () => {
  const ways = [
    table(5).press('\r'),
    table(5).press('.'.repeat(58)),
    table(5).press('++').wait(2600).press('--'),
    table(5, { isAnimated: false }),
  ];
  expect(new Set(ways.map(({ frame }) => frame)).size).toBe(1);
});

test.each([13, 20, 26, 52, 53])('%d players: every card can be seen, tens whole', (players) => {
  const screen = table(players).press('\r');
  const deck = deal(players, 'k3x9').piles.flat().sort();
  expect(cardsShown(screen).sort()).toEqual(deck);
  expect(cardsShown(screen.resize(120, 36)).sort()).toEqual(deck);
});

test.each([8, 13, 20])('%d players: felt shows between every two hands', async (players) => {
  const screen = table(players).press('\r');
  const cells = cellsOf(await terminalShowing(screen.frame));
  const firsts = deal(players, 'k3x9').piles.map(([first]) => first);
  const beside = corners(screen).flatMap(({ card, x, y }) => (firsts.includes(card) ? cells[y][x - 2].background : []));
  expect(beside).toHaveLength(players);
  expect(beside.filter((colour) => colour >> 16 > ((colour >> 8) & 255))).toEqual([]);
});

test('where there is room, a card has as many pips as its rank, or a large letter', () => {
  const screen = table(52, { columns: 200, rows: 55, isAnimated: false });
  const lines = screen.text.split('\n');
  expect(corners(screen)).toHaveLength(52);
  for (const { card, x, y } of corners(screen)) {
    const middle = lines.slice(y + 1, y + 6).map((line) => line.slice(x + 1, x + 8));
    const rank = card.slice(0, -1);
    if ('JQKA'.includes(rank)) expect(middle.join(''), card).toMatch(/█/);
    else expect(middle.join('').match(/[♣♥♠♦]/g), card).toHaveLength(Number(rank));
  }
});

test('1,000 players: the winner is in view, and the last seat can be reached', () => {
  const screen = table(1000).press(`${KEYS.end}\r`);
  expect(screen.text).toContain(`♛${deal(1000, 'k3x9').winner} `);
  expect(screen.press(KEYS.end).text).toMatch(/▸1000[\s\S]*-1,000 of 1,000/);
});

test('a hand shows as dealt, or sorted', () => {
  const screen = table(4).press('\r');
  const [, dealt] = deal(4, 'k3x9').piles;
  const order = (card) => 'CHSD'.indexOf(card.at(-1)) * 13 + '234567891JQKA'.indexOf(card[0]);
  expect(inOrderShown(screen, dealt)).toEqual(dealt);
  expect(inOrderShown(screen.press('t'), dealt)).toEqual(dealt.toSorted((a, b) => order(a) - order(b)));
});

test('players and seed can be changed, and a bad count stays to be mended', () => {
  const screen = table(4);
  expect(screen.press('p5\r').text).toContain('5 players · seed k3x9');
  expect(screen.press('p1\r').text).toMatch(/from 2 to 1,000[\s\S]*Players: 1/);
  expect(screen.press('3\rSmy seed\r').state.hands.map((hand) => hand.map(String))).toEqual(deal(13, 'my seed').piles);
  expect(screen.press('n').text).not.toContain('my seed');
});

test('a new deal keeps the speed', () => {
  expect(table(4).press('+n').wait(1000).text).toContain('2× speed');
});

test('a click picks a seat, and a second opens its pile, where find is shown', () => {
  const screen = table(4).press('\r');
  const loser = (deal(4, 'k3x9').winner % 4) + 1;
  expect(screen.click(`Player ${loser} `).text).toContain(`▸Player ${loser}`);
  expect(screen.text).not.toContain('find');
  expect(screen.click(`▸Player ${loser}`).text).toContain('find(SPADES, ACE) → -1');
});

test('the chart counts up to 10,000 deals beside the exact odds', () => {
  const screen = table(5).press('o');
  expect(screen.wait(1500).text).toMatch(/in 1,2\d\d of 10,000/);
  const rows = [...screen.wait(1600).text.matchAll(/Player \d .* ([\d,]+) +[\d.]+% +(\d+)\/52/g)];
  expect(rows.map((row) => Number(row[2]))).toEqual([11, 11, 10, 10, 10]);
  expect(rows.reduce((total, row) => total + Number(row[1].replace(',', '')), 0)).toBe(10_000);
});

const [PILE, NEXT_PILE] = deal(5, 'k3x9').piles;
const pile = () => table(5).press(`\r${KEYS.home}v`);

test('a pile shows as its array of 52 slots, with numCards and toString', () => {
  const screen = pile();
  expect(cardsShown(screen)).toEqual(PILE);
  expect(screen.text.match(/null(?!\.)/g)).toHaveLength(52 - 11);
  expect(screen.text).toMatch(/numCards = 11[\s\S]*\[0\] +1 +2 [\s\S]* 50 +51/);
  expect(screen.text).toContain(`toString() → "0.${PILE[0]} 1.${PILE[1]} 2.${PILE[2]} `);
  expect(cardsShown(screen.press('\t'))).toEqual(NEXT_PILE);
  expect(screen.press('\x1b[Z\x1b[Z').text).toContain("player 5's pile");
});

test('remove shifts the later cards left one by one, and leaves the table as it was', () => {
  const screen = pile();
  const slots = corners(screen).map(({ x }) => x);
  const gap = () => {
    const taken = corners(screen).map(({ x }) => x);
    return slots.findIndex((slot) => !taken.includes(slot));
  };
  screen.press(`${KEYS.right.repeat(6)}x`);
  expect(screen.text).toContain(`remove(6) → ${PILE[6]}`);
  const gaps = new Set();
  for (let frame = 0; frame < 16; frame++) gaps.add(gap(screen.wait(45)));
  expect([...gaps]).toEqual([6, 7, 8, 9, 10]);
  expect([cardsShown(screen), screen.text.includes('numCards = 10')]).toEqual([PILE.toSpliced(6, 1), true]);
  expect(cardsShown(screen.press(KEYS.escape))).toHaveLength(52);
});

test('addToBottom, find and undo are written out, with the error for a null slot', () => {
  const screen = pile().press('x+\r');
  expect(screen.text).toContain(`addToBottom(${PILE[0]}) → numCards = 11`);
  expect(cardsShown(screen)).toEqual([...PILE.slice(1), PILE[0]]);
  expect(screen.press('/\r').text).toMatch(/\[0\][\s\S]*find\(SPADES, ACE\) → 0/);
  expect(screen.press('/9d\r').text).toContain('find(DIAMONDS, NINE) → -1');
  expect(screen.press(`${KEYS.down}x`).text).toContain('remove(13) → RangeError');
  expect(cardsShown(screen.press('uuuuu'))).toEqual(PILE);
});
