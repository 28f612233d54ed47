import { expect, test } from 'vitest';
import { deal } from '../../source/logic/index.js';
import { KEYS } from '../support/pty.js';
import { openScreen } from '../support/screen.js';

const table = (players, options) => openScreen({ screen: 'cards', players, seed: 'k3x9' }, options);
const SUITS = { '♣': 'C', '♥': 'H', '♠': 'S', '♦': 'D' };
const cardsShown = ({ text }) =>
  [...text.matchAll(/(10|[2-9JQKA])([♣♥♠♦])/g)].map(([, value, suit]) => value + SUITS[suit]);

test('the deal takes about five seconds, a card at a time, and then names the winner', () => {
  const screen = table(5);
  expect(screen.text).toContain('52 left');
  expect(cardsShown(screen.wait(2500).press(' '))).toHaveLength(25);
  expect(cardsShown(screen.wait(9000).press('..,'))).toHaveLength(26);
  expect(screen.press(' ').wait(2500).text).toContain(`Player ${deal(5, 'k3x9').winner} wins with the Ace of Spades.`);
});

test('any way of watching ends in the same picture', () => {
  const ways = [
    table(5).press('\r'),
    table(5).press('.'.repeat(52)),
    table(5).press('++').wait(1300),
    table(5, { isAnimated: false }),
  ];
  expect(new Set(ways.map(({ frame }) => frame)).size).toBe(1);
});

test.each([2, 3, 4, 5, 7, 13, 20, 26, 52, 53])('%d players: every card can be seen at 80×24', (players) => {
  expect(new Set(cardsShown(table(players).press('\r'))).size).toBe(52);
});

test('1,000 players: the winner is in view, and the last seat can be reached', () => {
  const screen = table(1000).press(`${KEYS.end}\r`);
  expect(screen.text).toContain(`Player ${deal(1000, 'k3x9').winner}★`);
  expect(screen.press(KEYS.end).text).toContain('▸Player 1000');
});

test('a hand shows as dealt, or sorted', () => {
  const screen = table(4).press(`\r${KEYS.home}v`);
  const [dealt] = deal(4, 'k3x9').piles;
  const order = (card) => 'CHSD'.indexOf(card.at(-1)) * 13 + '234567891JQKA'.indexOf(card[0]);
  expect([...new Set(cardsShown(screen))]).toEqual(dealt);
  expect([...new Set(cardsShown(screen.press('t')))]).toEqual(dealt.toSorted((a, b) => order(a) - order(b)));
});

test('players and seed can be changed, and a bad count stays to be mended', () => {
  const screen = table(4);
  expect(screen.press(KEYS.right).text).toContain('5 players · seed k3x9');
  expect(screen.press('p1\r').text).toMatch(/from 2 to 1,000[\s\S]*Players: 1/);
  expect(screen.press('3\rSmy seed\r').state.hands.map((hand) => hand.map(String))).toEqual(deal(13, 'my seed').piles);
  expect(screen.press('n').text).not.toContain('my seed');
});

test('the chart counts up to 10,000 deals beside the exact odds', () => {
  const screen = table(5).press('o');
  expect(screen.wait(1500).text).toMatch(/in 1,2\d\d of 10,000/);
  const rows = [...screen.wait(1600).text.matchAll(/([\d,]+) +[\d.]+% +(\d+)\/52/g)];
  expect(rows.map((row) => Number(row[2]))).toEqual([11, 11, 10, 10, 10]);
  expect(rows.reduce((total, row) => total + Number(row[1].replace(',', '')), 0)).toBe(10_000);
});
