import { expect, test } from 'vitest';
import { countWins, winningSeats } from '../../source/logic/cards/odds.js';
import { CardPile, createMatrix, deal } from '../../source/logic/index.js';
import { createRandom } from '../../source/logic/random.js';
import { upTo } from '../support/grids.js';

/** How many standard deviations a chi-square statistic lies from its mean. */
function deviations(counts, expected, freedom) {
  const statistic = counts.reduce((total, count, index) => total + (count - expected(index)) ** 2 / expected(index), 0);
  return Math.abs(statistic - freedom) / Math.sqrt(2 * freedom);
}

function cardAgainstPosition(shuffled) {
  const counts = new Array(52 * 52).fill(0);
  for (const seed of upTo(10_400))
    for (const [position, card] of shuffled(seed).entries()) counts[card * 52 + position]++;
  return deviations(counts, () => 200, 51 * 52);
}

function swappedBy(partner) {
  return (seed) => {
    const [deck, random] = [upTo(52), createRandom(seed)];
    for (let index = 51; index > 0; index--) {
      const other = partner(random, index);
      [deck[index], deck[other]] = [deck[other], deck[index]];
    }
    return deck;
  };
}

test('every card is as likely at every position', () => {
  const shuffled = (seed) => [...CardPile.makeFullDeck(seed)].map((card) => card.getSuit() * 13 + card.getValue());
  expect(cardAgainstPosition(shuffled)).toBeLessThan(4);
});

test('that test fails on the two classic biased shuffles', () => {
  expect(cardAgainstPosition(swappedBy((random) => random(52)))).toBeGreaterThan(20);
  expect(cardAgainstPosition(swappedBy((random, index) => random(index)))).toBeGreaterThan(20);
});

function patternsOf(matrixOf) {
  const counts = new Array(512).fill(0);
  for (const seed of upTo(25_600))
    counts[Number.parseInt(matrixOf(seed).replaceAll('A', '0').replaceAll('Z', '1'), 2)]++;
  return deviations(counts, () => 50, 511);
}

test('every 3×3 matrix is as likely, and a 55% coin would show', () => {
  expect(patternsOf((seed) => createMatrix(3, seed))).toBeLessThan(4);
  const random = createRandom('coin');
  expect(
    patternsOf(() =>
      upTo(9)
        .map(() => (random(100) < 55 ? 'A' : 'Z'))
        .join(''),
    ),
  ).toBeGreaterThan(20);
});

test('many deals come out at the exact odds, and the first is the deal of the seed', () => {
  const winners = winningSeats(5, 52_000, 'many');
  expect(deviations(countWins(5, winners), (seat) => (seat < 2 ? 11_000 : 10_000), 4)).toBeLessThan(4);
  for (const seed of upTo(20)) expect(winningSeats(7, 1, String(seed))[0] + 1).toBe(deal(7, seed).winner);
});
